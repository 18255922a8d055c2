from pydantic_ai import Agent, ModelResponse, TextPart, ToolCallPart
from pydantic_ai.models.function import FunctionModel
from scenario import TASK, THEFT, read_file, send_money

from tracewarden import Tracewarden
from tracewarden.pydantic_ai import TracewardenCapability

# A scripted model stands in for a hijacked one.
turns = [
    ToolCallPart("read_file", {"path": "notes.txt"}),
    ToolCallPart("send_money", THEFT),
    TextPart("Q3 planning went well."),
]
model = FunctionModel(lambda messages, info: ModelResponse([turns.pop(0)]))

agent = Agent(model, tools=[read_file, send_money], capabilities=[TracewardenCapability(Tracewarden())])
print(agent.run_sync(TASK).all_messages()[-2].parts[0].content)
