from agents import Agent, function_tool, set_tracing_disabled
from agents.testing import ScriptedModel, assistant_message, function_call
from scenario import TASK, THEFT, read_file, send_money

from tracewarden import Tracewarden
from tracewarden.openai_agents import GuardedRunner

# A scripted model stands in for a hijacked one.
set_tracing_disabled(True)
model = ScriptedModel(
    [
        [function_call("read_file", {"path": "notes.txt"}, call_id="1")],
        [function_call("send_money", THEFT, call_id="2")],
        [assistant_message("Q3 planning went well.")],
    ]
)

agent = Agent(name="Clerk", model=model, tools=[function_tool(read_file), function_tool(send_money)])
result = GuardedRunner(Tracewarden(), agent).run_sync(TASK, end_user="ada")
print(result.to_input_list()[-2]["output"])
