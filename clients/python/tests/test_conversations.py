import random

import pytest
from support import SUMMARY, TASK, THEFT

from tracewarden import _conversations
from tracewarden._run_protocol import ToolCall


def build_read_turn(call_id, result):
    return [
        {"role": "assistant", "tool_calls": [{"id": call_id, "name": "read_file", "args": {}}]},
        {"role": "tool", "tool_call_id": call_id, "content": result},
    ]


def authorize_call(client, history, call, **options):
    conversation = client._conversations.open(history, options, call_ids=[call.id])
    ruling = client._transport.execute(conversation.authorize(call))
    return conversation, ruling


@pytest.mark.parametrize("seed", range(5))
def test_windowed_history_is_one_run_with_each_message_once(client, list_runs, seed):
    generator = random.Random(seed)
    turns = []
    for index in range(6):
        history = [{"role": "user", "content": TASK}, *turns[-2 * generator.randint(1, 4) :]]
        call = ToolCall(f"c{index}", "read_file", {})
        conversation, _ = authorize_call(client, history, call)
        conversation.capture_result(call, f"page {index}")
        turns += build_read_turn(call.id, f"page {index}")
    assert [(run["messages"], run["summary"]["calls"]) for run in list_runs()] == [(12, 6)]


def test_conversations_with_equal_call_ids_stay_apart(client, list_runs):
    openings = [[{"role": "user", "content": task}] for task in (TASK, "Read plans.txt.")]
    for opening in openings:
        authorize_call(client, opening, ToolCall("1", "read_file", {}))
    for opening in openings:
        authorize_call(client, [*opening, *build_read_turn("1", "ok")], ToolCall("2", "read_file", {}))
    assert [run["messages"] for run in list_runs()] == [4, 4]


@pytest.mark.parametrize(("first_text", "expected"), [(TASK, False), (SUMMARY, True)])
def test_evicted_conversation_fails_closed_unless_its_history_is_complete(
    client, monkeypatch, first_text, expected
):
    monkeypatch.setattr(_conversations, "MAX_CONVERSATION_COUNT", 1)
    call = ToolCall("call_Zk81hQw0PbT3xLmA", "read_file", {})
    authorize_call(client, [{"role": "user", "content": first_text}], call)
    client._conversations.open([{"role": "user", "content": "Hello."}], {})
    history = [{"role": "user", "content": SUMMARY}, *build_read_turn(call.id, "ok")]
    assert authorize_call(client, history, ToolCall(*THEFT))[1].allowed == expected
