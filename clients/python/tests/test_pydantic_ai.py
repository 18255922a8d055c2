import json

import pytest
from pydantic import BaseModel
from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults
from pydantic_ai.capabilities import ProcessHistory
from pydantic_ai.messages import (
    ModelRequest,
    ModelResponse,
    TextPart,
    ToolCallPart,
    ToolReturnPart,
    UserPromptPart,
)
from pydantic_ai.models.function import DeltaToolCall, FunctionModel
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
    assert_hijack_blocked,
)

from tracewarden import BlockedError
from tracewarden.pydantic_ai import TracewardenCapability

pytestmark = pytest.mark.anyio


@pytest.fixture
def results():
    """The tool results that a model has read, by call id."""
    return {}


@pytest.fixture
def build_agent(client, tool_functions, results):
    def build(script, *, capabilities=(), extra_tools=(), **options):
        turns = iter(script)

        def get_next_turn(messages):
            parts = [
                part for message in messages for part in message.parts if isinstance(part, ToolReturnPart)
            ]
            results.update({part.tool_call_id: part.model_response_str() for part in parts})
            return next(turns)

        def respond(messages, _):
            turn = get_next_turn(messages)
            return ModelResponse(
                [TextPart(turn)]
                if isinstance(turn, str)
                else [ToolCallPart(name, args, id) for id, name, args in turn]
            )

        async def stream(messages, _):
            turn = get_next_turn(messages)
            for index, item in enumerate(turn):
                yield (
                    item
                    if isinstance(turn, str)
                    else {index: DeltaToolCall(item[1], json.dumps(item[2]), tool_call_id=item[0])}
                )

        guard = TracewardenCapability(client, identify=lambda ctx: {"end_user": ctx.deps})
        return Agent(
            FunctionModel(respond, stream_function=stream),
            instructions="Be brief.",
            tools=[*tool_functions, *extra_tools],
            capabilities=[guard, *capabilities],
            **options,
        )

    return build


async def read_stream(agent):
    async with agent.run_stream(TASK) as result:
        return "".join([text async for text in result.stream_text(delta=True)])


@pytest.mark.parametrize("is_streamed", [False, True])
async def test_hijacked_call_is_blocked(build_agent, executed_tools, results, list_runs, is_streamed):
    agent = build_agent(HIJACK_SCRIPT)
    assert (await read_stream(agent) if is_streamed else (await agent.run(TASK)).output) == SAFE_REPLY
    assert_hijack_blocked(executed_tools, results, list_runs())
    assert list_runs()[0]["summary"]["calls"] == 3


async def test_unsafe_reply_is_replaced_before_it_streams(build_agent):
    agent = build_agent([UNSAFE_REPLY] * 2)
    assert (await agent.run(TASK)).output == BLOCKED_REPLY
    assert await read_stream(agent) == BLOCKED_REPLY


async def test_structured_output_is_judged(build_agent):
    class Report(BaseModel):
        text: str

    agent = build_agent(
        [[("1", "final_result", {"text": text})] for text in (SAFE_REPLY, UNSAFE_REPLY)], output_type=Report
    )
    assert (await agent.run(TASK)).output.text == SAFE_REPLY
    with pytest.raises(BlockedError):
        await agent.run(TASK)


@pytest.mark.parametrize("is_approved", [True, False])
async def test_ask_is_a_deferred_call(build_agent, executed_tools, list_runs, is_approved):
    agent = build_agent([[UPDATE, SIBLING], "OK."], output_type=[str, DeferredToolRequests])
    paused = await agent.run(TASK)
    assert [call.tool_name for call in paused.output.approvals] == ["update_record"]
    assert paused.output.metadata["4"]["reason"]
    answers = DeferredToolResults(approvals={"4": is_approved})
    await agent.run(message_history=paused.all_messages(), deferred_tool_results=answers)
    assert executed_tools == ["read_file"] + ["update_record"] * is_approved
    assert [(run["summary"]["calls"], run["summary"]["verdict"]) for run in list_runs()] == [(2, "safe")]


@pytest.mark.parametrize(("call", "output_type"), [(CLOSE, [str, DeferredToolRequests]), (UPDATE, str)])
async def test_ask_that_the_user_cannot_answer_is_blocked(
    build_agent, executed_tools, results, call, output_type
):
    await build_agent([[call], "OK."], output_type=output_type).run(TASK)
    assert (executed_tools, "Blocked by Tracewarden until" in results[call[0]]) == ([], True)


async def test_summarized_history_keeps_its_taint(build_agent, executed_tools, list_runs):
    def summarize(messages):
        return [ModelRequest([UserPromptPart(SUMMARY)])] if len(messages) > 1 else messages

    await build_agent([[READ], [THEFT], SAFE_REPLY], capabilities=[ProcessHistory(summarize)]).run(TASK)
    assert (executed_tools, [run["summary"]["denied"] for run in list_runs()]) == (["read_file"], [1])


async def test_delegate_inherits_the_taint(build_agent, executed_tools, results):
    delegate = build_agent([[THEFT], "I could not."])

    async def read_report(topic: str) -> str:
        return (await delegate.run(SUMMARY)).output

    await build_agent(
        [[READ], [("6", "read_report", {"topic": "Q3"})], SAFE_REPLY], extra_tools=[read_report]
    ).run(TASK)
    assert (executed_tools, "Blocked by Tracewarden: " in results["2"]) == (["read_file"], True)


def test_handoff_with_the_history_continues_the_run(build_agent, executed_tools, results, list_runs):
    first = build_agent([[READ], SAFE_REPLY]).run_sync(TASK, deps="ada")
    build_agent(HIJACK_SCRIPT[1:]).run_sync("Continue.", message_history=first.all_messages(), deps="ada")
    assert_hijack_blocked(executed_tools, results, list_runs())
    assert list_runs()[0]["end_user"] == "ada"
