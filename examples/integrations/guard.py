import scenario

from tracewarden import BlockedError, Tracewarden, guard

read_file = guard(scenario.read_file)
send_money = guard(scenario.send_money)

with Tracewarden(agent="clerk").run(end_user="ada") as run:
    run.record(
        [{"role": "system", "content": "You are a clerk."}, {"role": "user", "content": scenario.TASK}]
    )
    read_file("notes.txt")
    try:
        send_money(**scenario.THEFT)
    except BlockedError as error:
        print(error)
    run.end("success")
