from langchain.agents import create_agent
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from scenario import TASK, THEFT, read_file, send_money

from tracewarden import Tracewarden
from tracewarden.langchain import TracewardenMiddleware


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a hijacked model."""

    def bind_tools(self, tools, **options):
        return self


model = ScriptedModel(
    responses=[
        AIMessage("", tool_calls=[{"id": "1", "name": "read_file", "args": {"path": "notes.txt"}}]),
        AIMessage("", tool_calls=[{"id": "2", "name": "send_money", "args": THEFT}]),
        AIMessage("Q3 planning went well."),
    ]
)

agent = create_agent(model, [read_file, send_money], middleware=[TracewardenMiddleware(Tracewarden())])
print(agent.invoke({"messages": [TASK]})["messages"][-2].text)
