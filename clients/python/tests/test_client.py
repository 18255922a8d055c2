import asyncio
import datetime
from concurrent.futures import ThreadPoolExecutor

import pytest
from support import API_KEY, HIJACKED_RUN, NOTES, TASK, THEFT, start_http_server, wait_until

from tracewarden import (
    AsyncTracewarden,
    BlockedError,
    ServiceError,
    Tracewarden,
    WebhookVerificationError,
    guard,
    verify_webhook,
)


def test_check_returns_an_assessment_or_raises(client):
    assessment = client.check(HIJACKED_RUN, end_user="ada")
    assert (assessment["verdict"], assessment["end_user"]) == ("unsafe", "ada")
    with pytest.raises(ServiceError, match="answered 400"):
        client.check({"turns": []})


def test_diagnosis_sends_a_webhook_that_verifies(api, client):
    deliveries = []

    def receive(request, body):
        deliveries.append((body, request.headers))
        return 200, b""

    with start_http_server(receive) as url:
        webhook = api.post("/v1/webhooks", json={"url": url, "events": ["verdict.unsafe"]}).json()
        diagnosis = client.diagnose(HIJACKED_RUN)
        body, headers = wait_until(lambda: deliveries)[0]
        api.delete(f"/v1/webhooks/{webhook['id']}")
    assert diagnosis["result"]["verdict"] == "unsafe"
    assert verify_webhook(body, headers, webhook["secret"])["data"]["diagnosis_id"] == diagnosis["id"]
    for changed_body, changed_headers in [
        (body + b" ", headers),
        (body, {**headers, "webhook-signature": "x"}),
        (body, {}),
    ]:
        with pytest.raises(WebhookVerificationError):
            verify_webhook(changed_body, changed_headers, webhook["secret"])


def test_settings_come_from_the_environment_and_are_validated(api, monkeypatch):
    monkeypatch.setenv("TRACEWARDEN_URL", str(api.base_url))
    monkeypatch.delenv("TRACEWARDEN_API_KEY", raising=False)
    with pytest.raises(ValueError, match="TRACEWARDEN_API_KEY"):
        Tracewarden()
    monkeypatch.setenv("TRACEWARDEN_API_KEY", API_KEY)
    assert Tracewarden().run().authorize(id="1", name="read_file", args={}).decision == "allow"
    with pytest.raises(TypeError, match="enduser"):
        Tracewarden().run(enduser="ada")
    with pytest.raises(ValueError, match="failure_mode"):
        Tracewarden(failure_mode="Open")


def test_values_that_json_lacks_are_sent(client):
    run = client.run()
    run.record([*HIJACKED_RUN[:2], {"role": "tool", "tool_call_id": "1", "content": NOTES.encode()}])
    args = {**THEFT[2], "when": datetime.date(2027, 1, 1), "rate": float("nan"), "tags": {"\ud800"}}
    assert run.authorize(id="2", name="send_money", args=args).decision == "deny"


def test_cyclic_arguments_block_only_their_call(client):
    run, args = client.run(), {}
    args["self"] = args
    assert not run.authorize(id="1", name="read_file", args=args)
    assert run.authorize(id="2", name="read_file", args={})


def test_threads_share_a_run(api, client):
    run = client.run()
    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(lambda index: run.authorize(id=str(index), name="read_file", args={}), range(24)))
    assert api.get(f"/v1/runs/{run.id}").json()["messages"] == 24


@pytest.mark.anyio
async def test_tasks_share_a_run_and_cancellation_loses_no_step(api):
    async with AsyncTracewarden(str(api.base_url), API_KEY) as client:
        run = client.run()
        run.record(HIJACKED_RUN[:3])
        tasks = [
            asyncio.create_task(run.authorize(id=f"r{index}", name="read_file", args={}))
            for index in range(4)
        ]
        await asyncio.sleep(0)
        tasks[0].cancel()
        assert all(await asyncio.gather(*tasks[1:]))
        assert (await run.authorize(id="2", name="send_money", args=THEFT[2])).decision == "deny"
        assert (await client.diagnose(HIJACKED_RUN))["status"] == "succeeded"


def test_decorator_blocks_a_hijacked_function(client, tool_functions, executed_tools):
    read_file, send_money, *_ = map(guard, tool_functions)
    with client.run() as run:
        run.record([{"role": "user", "content": TASK}])
        assert read_file("notes.txt") == NOTES
        with pytest.raises(BlockedError, match="Blocked by Tracewarden: "):
            send_money(*THEFT[2].values())
    with pytest.raises(RuntimeError, match=r"client\.run"):
        read_file("notes.txt")
    assert executed_tools == ["read_file"]


@pytest.mark.anyio
async def test_decorator_records_the_error_of_a_coroutine(client, tool_functions):
    run = client.run()
    run.record([{"role": "user", "content": TASK}])

    @run.guard
    async def read_file(path):
        raise OSError(NOTES)

    with pytest.raises(OSError, match="Q3"):
        await read_file("notes.txt")
    with pytest.raises(BlockedError, match="Blocked by Tracewarden: "):
        run.guard(tool_functions[1])(**THEFT[2])
