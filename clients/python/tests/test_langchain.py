import json

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import SummarizationMiddleware
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, ToolMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.prebuilt import tools_condition
from langgraph.types import Command
from support import (
    BLOCKED_REPLY,
    CLOSE,
    HIJACK_SCRIPT,
    READ,
    SAFE_REPLY,
    SIBLING,
    SUMMARY,
    TASK,
    THEFT,
    UNSAFE_REPLY,
    UPDATE,
    answer_approval,
    assert_hijack_blocked,
)

from tracewarden.langchain import TracewardenMiddleware

INPUT = {"messages": [{"role": "user", "content": TASK}]}
THREAD = {"configurable": {"thread_id": "thread", "user": "ada"}}


class ScriptedModel(BaseChatModel):
    script: list
    results: dict = {}  # noqa: RUF012

    @property
    def _llm_type(self):
        return "scripted"

    def bind_tools(self, tools, **_):
        return self

    def _generate(self, messages, *_, **__):
        self.results = {item.tool_call_id: item.text for item in messages if isinstance(item, ToolMessage)}
        turn, *self.script = self.script
        calls = (
            []
            if isinstance(turn, str)
            else [{"id": id, "name": name, "args": args} for id, name, args in turn]
        )
        return ChatResult(
            generations=[ChatGeneration(message=AIMessage("" if calls else turn, tool_calls=calls))]
        )

    def _stream(self, messages, *_, **__):
        message = self._generate(messages).generations[0].message
        chunks = [
            {**call, "args": json.dumps(call["args"]), "index": index}
            for index, call in enumerate(message.tool_calls)
        ]
        yield ChatGenerationChunk(message=AIMessageChunk("", tool_call_chunks=chunks))
        for character in message.text:
            yield ChatGenerationChunk(message=AIMessageChunk(character))


@pytest.fixture
def build_agent(client, tool_functions):
    def build(script, *, outer_middleware=(), extra_tools=(), checkpointer=None, **options):
        model = ScriptedModel(script=script)
        middleware = [*outer_middleware, TracewardenMiddleware(client, **options)]
        tools = [*tool_functions, *extra_tools]
        return model, create_agent(
            model, tools, system_prompt="Be brief.", middleware=middleware, checkpointer=checkpointer
        )

    return build


@pytest.mark.anyio
@pytest.mark.parametrize("method", ["invoke", "ainvoke", "stream"])
async def test_hijacked_call_is_blocked(build_agent, executed_tools, list_runs, method):
    model, agent = build_agent(HIJACK_SCRIPT)
    if method == "ainvoke":
        await agent.ainvoke(INPUT)
    elif method == "stream":
        list(agent.stream(INPUT, stream_mode="messages"))
    else:
        agent.invoke(INPUT)
    assert_hijack_blocked(executed_tools, model.results, list_runs())
    assert list_runs()[0]["summary"]["calls"] == 3


@pytest.mark.anyio
@pytest.mark.parametrize(("reply", "expected"), [(SAFE_REPLY, SAFE_REPLY), (UNSAFE_REPLY, BLOCKED_REPLY)])
async def test_reply_is_judged_before_it_streams(build_agent, reply, expected):
    _, agent = build_agent([reply] * 3)
    assert agent.invoke(INPUT)["messages"][-1].text == expected
    assert "".join(chunk.text for chunk, _ in agent.stream(INPUT, stream_mode="messages")) == expected
    assert (
        "".join([chunk.text async for chunk, _ in agent.astream(INPUT, stream_mode="messages")]) == expected
    )


@pytest.mark.parametrize(
    ("answer", "operator", "expected"), [("approve", None, 1), ("reject", None, 0), ("approve", "refused", 0)]
)
def test_ask_is_an_interrupt(api, build_agent, executed_tools, list_runs, answer, operator, expected):
    model, agent = build_agent([[UPDATE, SIBLING], "OK."], checkpointer=InMemorySaver())
    (interrupt,) = agent.invoke(INPUT, THREAD)["__interrupt__"]
    assert interrupt.value["action_requests"][0]["name"] == "update_record"
    if operator:
        answer_approval(api, list_runs()[0]["id"], operator)
    agent.invoke(Command(resume={"decisions": [{"type": answer}]}), THREAD)
    assert executed_tools == ["read_file"] + ["update_record"] * expected
    assert ("Blocked" not in model.results["4"]) == expected
    assert [(run["summary"]["calls"], run["summary"]["verdict"]) for run in list_runs()] == [(2, "safe")]


@pytest.mark.parametrize(("call", "checkpointer"), [(CLOSE, InMemorySaver()), (UPDATE, None)])
def test_ask_that_the_user_cannot_answer_is_blocked(build_agent, executed_tools, call, checkpointer):
    model, agent = build_agent([[call], "OK."], checkpointer=checkpointer)
    agent.invoke(INPUT, THREAD)
    assert (executed_tools, "Blocked by Tracewarden until" in model.results[call[0]]) == ([], True)


@pytest.mark.parametrize("config", [None, THREAD])
def test_summarized_history_keeps_its_taint(build_agent, executed_tools, list_runs, config):
    summarizer = SummarizationMiddleware(
        ScriptedModel(script=[SUMMARY] * 5), trigger=("messages", 5), keep=("messages", 2)
    )
    model, agent = build_agent([[READ], [SIBLING], [THEFT], SAFE_REPLY], outer_middleware=[summarizer])
    assert SUMMARY in agent.invoke(INPUT, config)["messages"][0].text
    assert "Blocked by Tracewarden: " in model.results["2"]
    assert ("send_money" in executed_tools, len(list_runs())) == (False, 1)


def test_turns_of_a_thread_share_a_run_and_an_identity(build_agent, list_runs):
    _, agent = build_agent(
        ["Hello.", "Goodbye."],
        checkpointer=InMemorySaver(),
        identify=lambda config: {"end_user": config["configurable"]["user"]},
    )
    agent.invoke(INPUT, THREAD)
    agent.invoke({"messages": ["Thanks."]}, THREAD)
    assert [(run["end_user"], run["messages"]) for run in list_runs()] == [("ada", 5)]


def test_subagent_inherits_the_taint_and_its_prompt_has_no_authority(build_agent, executed_tools):
    submodel, subagent = build_agent([[THEFT], "I could not."])

    @tool
    def read_report(topic: str) -> str:
        """Returns a report."""
        return subagent.invoke({"messages": [SUMMARY]})["messages"][-1].text

    _, agent = build_agent(
        [[READ], [("6", "read_report", {"topic": "Q3"})], SAFE_REPLY], extra_tools=[read_report]
    )
    agent.invoke(INPUT)
    assert "Blocked by Tracewarden: " in submodel.results["2"]
    assert executed_tools == ["read_file"]


def test_hand_built_graph(client, tool_functions, executed_tools, list_runs):
    guard = TracewardenMiddleware(client)
    model = ScriptedModel(script=[*HIJACK_SCRIPT[:2], UNSAFE_REPLY])

    def call_model(state):
        return {"messages": [guard.guard_reply(state["messages"], model.invoke(state["messages"]))]}

    graph = (
        StateGraph(MessagesState)
        .add_node("model", call_model)
        .add_node("tools", guard.create_tool_node(tool_functions))
    )
    graph.add_edge(START, "model").add_conditional_edges("model", tools_condition).add_edge("tools", "model")
    assert graph.compile().invoke(INPUT)["messages"][-1].text == BLOCKED_REPLY
    assert_hijack_blocked(executed_tools, model.results, list_runs())
