"""Adapter for the OpenAI Agents SDK."""

import copy
import inspect
from collections import deque
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Unpack

from agents import (
    Agent,
    AgentHooks,
    FunctionTool,
    GuardrailFunctionOutput,
    ModelResponse,
    OutputGuardrail,
    RunContextWrapper,
    Runner,
    RunResult,
    RunResultStreaming,
    RunState,
    StreamEvent,
    Tool,
    ToolApprovalItem,
    ToolGuardrailFunctionOutput,
    ToolInputGuardrail,
    ToolInputGuardrailData,
    TResponseInputItem,
    UserError,
)
from agents.tool_context import ToolContext

from ._client import BaseClient
from ._conversation import Conversation
from ._conversations import AdapterOptions, enter_tool_call, get_nested_conversation, validate_options
from ._errors import BlockedError
from ._history import HIDDEN_HISTORY
from ._json import serialize
from ._run_protocol import Confirm, ToolCall
from ._types import CallAssessment, JsonObject, Ruling

NOT_GUARDED = "This agent is guarded by Tracewarden, so start it with GuardedRunner's run methods."
MAX_ASK_REASON_COUNT = 1000
LOCAL_CALL_TYPES = ("shell_call", "local_shell_call", "apply_patch_call", "computer_call", "custom_tool_call")

type _Input = str | list[TResponseInputItem] | RunState[Any]


class _ApprovalNeeded(Exception):
    """Its message is the reason for the `ask`."""


@dataclass
class _Invocation:
    """One call of a run method."""

    client: BaseClient
    options: AdapterOptions
    judge_replies: bool
    ask_reasons: deque[tuple[ToolCall, str]]
    stored_items: list[JsonObject] | None
    """The history so far, if the provider stores it and each request holds only the new items."""
    main: Conversation | None = None
    calls: dict[tuple[Conversation, str], ToolCall] = field(default_factory=dict)
    rulings: dict[tuple[Conversation, str], Ruling] = field(default_factory=dict)
    """Rulings made in `needs_approval`, for the guardrail that follows it."""

    @property
    def conversation(self) -> Conversation:
        if not (conversation := get_nested_conversation() or self.main):
            raise UserError(NOT_GUARDED)
        return conversation

    def open(self, items: list[Any], system: str | None, call_ids: list[str] | None = None) -> None:
        is_main = get_nested_conversation() is None
        if is_main and self.stored_items is not None:
            items = self.stored_items = [*self.stored_items, *items]
        conversations = self.client._conversations
        conversation = conversations.open(
            items, self.options, system=system, call_ids=call_ids or (), current=self.main
        )
        if is_main:
            self.main = conversation

    async def authorize(self, call: ToolCall, confirm: Confirm | None = None) -> Ruling:
        return await self.client._transport.execute_async(self.conversation.authorize(call, confirm))


_invocation: ContextVar[_Invocation] = ContextVar("tracewarden_invocation")


def _get_invocation() -> _Invocation:
    if not (invocation := _invocation.get(None)):
        raise UserError(NOT_GUARDED)
    return invocation


class _Hooks(AgentHooks[Any]):
    """Records each model input, and calls the agent's own hooks."""

    def __init__(self, own_hooks: AgentHooks[Any]) -> None:
        self._own_hooks = own_hooks
        self.tools: list[JsonObject] = []
        for name in dir(AgentHooks):
            if name.startswith("on_") and name not in vars(_Hooks):
                setattr(self, name, getattr(own_hooks, name))

    async def on_llm_start(
        self,
        context: RunContextWrapper[Any],
        agent: Agent[Any],
        system_prompt: str | None,
        input_items: list[TResponseInputItem],
    ) -> None:
        invocation = _get_invocation()
        invocation.open(input_items, system_prompt)
        invocation.conversation.tools = self.tools
        await self._own_hooks.on_llm_start(context, agent, system_prompt, input_items)

    async def on_llm_end(
        self, context: RunContextWrapper[Any], agent: Agent[Any], response: ModelResponse
    ) -> None:
        invocation = _get_invocation()
        for item in (output.model_dump(exclude_none=True) for output in response.output):
            if item["type"] == "function_call":
                call = ToolCall(item["call_id"], item["name"], item["arguments"])
                invocation.calls[invocation.conversation, call.id] = call
                invocation.conversation.register_calls([call.id])
            elif item["type"] in LOCAL_CALL_TYPES:
                # These tools take no guardrail, so the only way to stop one is to stop the run.
                args = item.get("action") or item.get("operation") or item.get("input") or item.get("actions")
                call = ToolCall(item["call_id"], item.get("name", item["type"].removesuffix("_call")), args)
                if not (ruling := await invocation.authorize(call)):
                    raise BlockedError(ruling)
        await self._own_hooks.on_llm_end(context, agent, response)


def _raise_approval_needed(call: CallAssessment) -> bool:
    raise _ApprovalNeeded(call["reason"])


async def _judge_call(data: ToolInputGuardrailData) -> ToolGuardrailFunctionOutput:
    invocation, context = _get_invocation(), data.context
    call = ToolCall(context.tool_call_id, context.tool_name, context.tool_arguments)
    ruling = invocation.rulings.pop((invocation.conversation, call.id), None)
    if ruling is None:
        is_approved = context.is_tool_approved(context.qualified_tool_name, call.id)
        ruling = await invocation.authorize(call, (lambda _: True) if is_approved else None)
    if ruling:
        return ToolGuardrailFunctionOutput.allow(ruling.call)
    return ToolGuardrailFunctionOutput.reject_content(ruling.reason, ruling.call)


async def _judge_reply(_: RunContextWrapper[Any], __: Agent[Any], output: object) -> GuardrailFunctionOutput:
    invocation = _get_invocation()
    if not invocation.judge_replies:
        return GuardrailFunctionOutput(None, tripwire_triggered=False)
    operation = invocation.conversation.authorize_reply(
        output if isinstance(output, str) else serialize(output)
    )
    ruling = await invocation.client._transport.execute_async(operation)
    return GuardrailFunctionOutput(ruling, tripwire_triggered=not ruling)


def _guard_tool(tool: FunctionTool) -> FunctionTool:
    async def needs_approval(
        context: RunContextWrapper[Any], arguments: dict[str, Any], call_id: str
    ) -> bool:
        own = (
            tool.needs_approval(context, arguments, call_id)
            if callable(tool.needs_approval)
            else tool.needs_approval
        )
        if await own if inspect.isawaitable(own) else own:
            return True
        invocation = _get_invocation()
        key = (invocation.conversation, call_id)
        if key not in invocation.rulings:
            call = invocation.calls.pop(key, None) or ToolCall(call_id, tool.name, arguments)
            try:
                invocation.rulings[key] = await invocation.authorize(call, _raise_approval_needed)
            except _ApprovalNeeded as error:
                invocation.ask_reasons.append((call, str(error)))
                return True
        return False

    async def invoke_tool(context: ToolContext[Any], arguments: str) -> Any:
        conversation = _get_invocation().conversation
        with enter_tool_call(conversation):
            result = await tool.on_invoke_tool(context, arguments)
        if isinstance(result, str):
            conversation.capture_result(ToolCall(context.tool_call_id, tool.name, arguments), result)
        return result

    nested_agent = tool._agent_instance
    if isinstance(nested_agent, Agent):
        _guard_agent(nested_agent)
    guarded = copy.copy(tool)
    guarded.needs_approval = needs_approval
    # The SDK's own invoker lets it validate arguments for a `needs_approval` callback, which must stay so.
    if not callable(tool.needs_approval) or nested_agent:
        guarded.on_invoke_tool = invoke_tool
    guarded.tool_input_guardrails = [
        *(tool.tool_input_guardrails or ()),
        ToolInputGuardrail(_judge_call, "tracewarden"),
    ]
    return guarded


def _guard_agent(agent: Agent[Any]) -> None:
    """Guards `agent` in place, with its MCP tools, handoff targets and agents used as tools."""
    if "get_all_tools" in vars(agent):
        return
    own_hooks = agent.hooks._own_hooks if isinstance(agent.hooks, _Hooks) else agent.hooks
    hooks = _Hooks(own_hooks or AgentHooks())
    get_own_tools = agent.get_all_tools

    async def get_all_tools(run_context: RunContextWrapper[Any]) -> list[Tool]:
        _guard_handoffs(agent)
        tools = await get_own_tools(run_context)
        hooks.tools = [
            {"name": tool.name, "description": tool.description}
            for tool in tools
            if isinstance(tool, FunctionTool)
        ]
        return [_guard_tool(tool) if isinstance(tool, FunctionTool) else tool for tool in tools]

    vars(agent)["get_all_tools"] = get_all_tools
    agent.hooks = hooks
    own_guardrails = [item for item in agent.output_guardrails if item.guardrail_function is not _judge_reply]
    agent.output_guardrails = [*own_guardrails, OutputGuardrail(_judge_reply, "tracewarden")]
    _guard_handoffs(agent)


def _guard_handoffs(agent: Agent[Any]) -> None:
    for handoff in agent.handoffs:
        if isinstance(handoff, Agent):
            _guard_agent(handoff)
            continue
        target = handoff._agent_ref and handoff._agent_ref()
        if not (targets := [target] if target else handoff.target_agents):
            raise UserError(
                f"Tracewarden cannot find the target of handoff {handoff.tool_name}: set target_agents."
            )
        for target in targets:
            if isinstance(target, Agent):
                _guard_agent(target)


async def _hold_reply(events: AsyncIterator[StreamEvent]) -> AsyncIterator[StreamEvent]:
    """Holds a response's events until it proves to hold a call, or until the run ends with no tripwire."""
    held_events: list[StreamEvent] = []
    async for event in events:
        held_events.append(event)
        if event.type != "raw_response_event" and not getattr(event, "name", "").startswith(
            ("message_", "reasoning_")
        ):
            for held_event in held_events:
                yield held_event
            held_events.clear()
    for held_event in held_events:
        yield held_event


class GuardedRunner:
    """Runs `agent` as the SDK's Runner does, with each tool call and the final reply judged.

    `ask` becomes an interruption. A blocked reply raises OutputGuardrailTripwireTriggered. The run methods
    take Runner's keyword arguments, and `agent`, `end_user` and `metadata`.
    """

    def __init__(
        self,
        client: BaseClient,
        starting_agent: Agent[Any],
        *,
        judge_replies: bool = True,
        **options: Unpack[AdapterOptions],
    ) -> None:
        self._client = client
        self._agent = starting_agent
        self._judge_replies = judge_replies
        self._options = validate_options(options)
        self._ask_reasons: deque[tuple[ToolCall, str]] = deque(maxlen=MAX_ASK_REASON_COUNT)
        _guard_agent(starting_agent)

    def get_ask_reason(self, interruption: ToolApprovalItem) -> str | None:
        """Why a recent interruption got `ask`. None if the tool's own `needs_approval` caused it."""
        key = (interruption.call_id, interruption.arguments)
        return next(
            (reason for call, reason in list(self._ask_reasons)[::-1] if (call.id, call.args) == key), None
        )

    async def run(self, input: _Input, **options: Any) -> RunResult:
        with self._enter_invocation(input, options):
            return await Runner.run(self._agent, input, **options)

    def run_sync(self, input: _Input, **options: Any) -> RunResult:
        with self._enter_invocation(input, options):
            return Runner.run_sync(self._agent, input, **options)

    def run_streamed(self, input: _Input, **options: Any) -> RunResultStreaming:
        with self._enter_invocation(input, options):
            result = Runner.run_streamed(self._agent, input, **options)
        if self._judge_replies:
            # The SDK streams a reply before it runs output guardrails.
            stream_events = result.stream_events
            vars(result)["stream_events"] = lambda: _hold_reply(stream_events())
        return result

    @contextmanager
    def _enter_invocation(self, input: _Input, run_options: dict[str, Any]) -> Iterator[None]:
        session_id = getattr(run_options.get("session"), "session_id", None)
        options: AdapterOptions = {
            "conversation_id": run_options.get("conversation_id") or session_id,
            **self._options,
        }
        for name in ("agent", "end_user", "metadata"):
            if name in run_options:
                options[name] = run_options.pop(name)
        is_stored = run_options.get("previous_response_id") or run_options.get("conversation_id")
        invocation = _Invocation(
            self._client,
            options,
            self._judge_replies,
            self._ask_reasons,
            [HIDDEN_HISTORY] if is_stored else None,
        )
        if isinstance(input, RunState):
            _resume(invocation, input)
        token = _invocation.set(invocation)
        try:
            yield
        finally:
            _invocation.reset(token)


def _resume(invocation: _Invocation, state: RunState[Any]) -> None:
    """A run that resumes after an interruption reaches its tools before any model call."""
    document = state.to_json(context_serializer=lambda _: {})
    opening = document["original_input"]
    items = [{"content": opening, "role": "user"}] if isinstance(opening, str) else list(opening)
    items += [
        item["raw_item"] for item in document["generated_items"] if item["type"] != "tool_approval_item"
    ]
    call_ids = [item.call_id for item in state.get_interruptions() if item.call_id]
    end = next((index for index, item in enumerate(items) if item.get("call_id") in call_ids), len(items))
    while 0 < end < len(items) and items[end - 1].get("type") == "function_call":
        end -= 1
    invocation.open(items[:end], None, call_ids)
