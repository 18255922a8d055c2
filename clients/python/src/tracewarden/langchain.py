"""Adapter for LangChain agents and LangGraph graphs."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any, Unpack

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse
from langchain_core.messages import AIMessage, BaseMessage, ChatMessage, ToolMessage, convert_to_messages
from langchain_core.runnables import RunnableConfig, RunnableLambda, ensure_config
from langgraph.constants import TAG_NOSTREAM
from langgraph.prebuilt import ToolNode
from langgraph.prebuilt.tool_node import ToolCallRequest
from langgraph.types import interrupt

from ._client import BaseClient
from ._conversation import Conversation
from ._conversations import AdapterOptions, enter_tool_call, validate_options
from ._errors import BLOCKED_REPLY, BlockedError
from ._history import build_context
from ._json import serialize
from ._run_protocol import ToolCall
from ._transport import Operation
from ._types import CallAssessment, JsonObject

ROLES = {"human": "user", "ai": "assistant"}
NO_HISTORY = "Blocked because Tracewarden found no messages in the graph's state: set messages_key."
# LangGraph streams no tokens of a model call with this tag, and emits the judged message whole.
HOLD_STREAM: RunnableConfig = {"tags": [TAG_NOSTREAM]}


def _convert_message(message: BaseMessage) -> JsonObject:
    """Only what the model saw, so that a message is equal before and after a checkpoint."""
    if message.additional_kwargs.get("lc_source") == "summarization":
        return {"role": "user", "content": [{"type": "compaction", "content": message.text}]}
    if isinstance(message, ToolMessage):
        return {
            "role": "tool",
            "tool_call_id": message.tool_call_id,
            "content": message.content,
            "status": message.status,
        }
    if isinstance(message, AIMessage):
        # Providers repeat the calls as content blocks.
        blocks = [block for block in message.content_blocks if block["type"] != "tool_call"]
        calls = [
            {"id": call["id"] or "", "name": call["name"], "args": call["args"]}
            for call in message.tool_calls
        ]
        return {"role": "assistant", "content": blocks, "tool_calls": calls}
    role = message.role if isinstance(message, ChatMessage) else ROLES.get(message.type, message.type)
    if role not in ("user", "assistant", "system", "developer"):
        return build_context(message.content)
    return {"role": role, "content": message.content}


def _get_thread_key(config: RunnableConfig) -> str | None:
    """A subgraph shares its parent's thread id, so its checkpoint namespace is part of the key."""
    configurable = config.get("configurable", {})
    if configurable.get("thread_id") is None:
        return None
    return "|".join([str(configurable["thread_id"]), *configurable.get("checkpoint_ns", "").split("|")[:-1]])


def _confirm_by_interrupt(call: ToolCall, assessment: CallAssessment) -> bool:
    """The request and the answer have the shapes of LangChain's HumanInTheLoopMiddleware."""
    answer = interrupt(
        {
            "action_requests": [{"name": call.name, "args": call.args, "description": assessment["reason"]}],
            "review_configs": [{"action_name": call.name, "allowed_decisions": ["approve", "reject"]}],
        }
    )
    if not isinstance(answer, Mapping):
        return answer is True
    return [decision.get("type") for decision in answer.get("decisions", ())] == ["approve"]


class TracewardenMiddleware(AgentMiddleware[Any, Any, Any]):
    """Middleware for `create_agent`. Put it last, so that it sees each call as it will run.

    With a checkpointer, `ask` becomes an interrupt. `identify` maps the invocation's config to the options
    that differ between invocations. `system` and `messages_key` are for hand-built graphs.
    """

    def __init__(
        self,
        client: BaseClient,
        *,
        identify: Callable[[RunnableConfig], AdapterOptions] | None = None,
        judge_replies: bool = True,
        system: str | None = None,
        messages_key: str = "messages",
        **options: Unpack[AdapterOptions],
    ) -> None:
        self._transport = client._transport
        self._conversations = client._conversations
        self._identify = identify
        self._judge_replies = judge_replies
        self._system = system
        self._messages_key = messages_key
        self._options = validate_options(options)

    def create_tool_node(self, tools: Sequence[Any], **options: Any) -> ToolNode:
        """A guarded `ToolNode` for a hand-built graph."""
        return ToolNode(
            tools,
            wrap_tool_call=self.wrap_tool_call,
            awrap_tool_call=self.awrap_tool_call,
            messages_key=self._messages_key,
            **options,
        )

    def guard_reply(self, messages: Sequence[Any], response: AIMessage) -> AIMessage:
        """For a hand-built graph's model node: returns `response`, or the replacement of a blocked reply."""
        return self._transport.execute(self._judge_message(self._open(messages), response))

    async def aguard_reply(self, messages: Sequence[Any], response: AIMessage) -> AIMessage:
        return await self._transport.execute_async(self._judge_message(self._open(messages), response))

    def wrap_model_call(
        self, request: ModelRequest[Any], handler: Callable[[ModelRequest[Any]], ModelResponse[Any]]
    ) -> ModelResponse[Any]:
        response = (
            RunnableLambda(handler).invoke(request, HOLD_STREAM) if self._judge_replies else handler(request)
        )
        return self._transport.execute(self._judge_response(request, response))

    async def awrap_model_call(
        self,
        request: ModelRequest[Any],
        handler: Callable[[ModelRequest[Any]], Awaitable[ModelResponse[Any]]],
    ) -> ModelResponse[Any]:
        async def call_model(_: None) -> ModelResponse[Any]:
            return await handler(request)

        response = await RunnableLambda(call_model).ainvoke(
            None, HOLD_STREAM if self._judge_replies else None
        )
        return await self._transport.execute_async(self._judge_response(request, response))

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        outcome = self._transport.execute(self._authorize(request))
        if isinstance(outcome, ToolMessage):
            return outcome
        with enter_tool_call(outcome[0]):
            return _capture_result(*outcome, handler(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        outcome = await self._transport.execute_async(self._authorize(request))
        if isinstance(outcome, ToolMessage):
            return outcome
        with enter_tool_call(outcome[0]):
            return _capture_result(*outcome, await handler(request))

    def _open(
        self, messages: Sequence[Any], system: str | None = None, call_ids: Sequence[str] = ()
    ) -> Conversation:
        config = ensure_config()
        options: AdapterOptions = {"conversation_id": _get_thread_key(config), **self._options}
        if self._identify:
            options.update(self._identify(config))
        history = [_convert_message(message) for message in convert_to_messages(messages)]
        return self._conversations.open(history, options, system=system or self._system, call_ids=call_ids)

    def _judge_message(self, conversation: Conversation, message: AIMessage) -> Operation[AIMessage]:
        conversation.register_calls(call["id"] or "" for call in message.tool_calls)
        if (
            message.tool_calls
            or not self._judge_replies
            or (yield from conversation.authorize_reply(message.text))
        ):
            return message
        return AIMessage(BLOCKED_REPLY, name=message.name, usage_metadata=message.usage_metadata)

    def _judge_response(
        self, request: ModelRequest[Any], response: ModelResponse[Any]
    ) -> Operation[ModelResponse[Any]]:
        conversation = self._open(
            request.state["messages"], request.system_message.text if request.system_message else None
        )
        conversation.tools = [
            tool if isinstance(tool, dict) else {"name": tool.name, "description": tool.description}
            for tool in request.tools
        ]
        if response.structured_response is not None and self._judge_replies:
            # Text cannot replace a structured response.
            if not (
                ruling := (yield from conversation.authorize_reply(serialize(response.structured_response)))
            ):
                raise BlockedError(ruling)
            return response
        for index, message in enumerate(response.result):
            if isinstance(message, AIMessage):
                response.result[index] = yield from self._judge_message(conversation, message)
        return response

    def _authorize(self, request: ToolCallRequest) -> Operation[ToolMessage | tuple[Conversation, ToolCall]]:
        state, key = request.state, self._messages_key
        stored = (
            state
            if isinstance(state, list)
            else state.get(key)
            if isinstance(state, Mapping)
            else getattr(state, key, None)
        )
        messages = convert_to_messages(stored or [])
        call = ToolCall(request.tool_call["id"] or "", request.tool_call["name"], request.tool_call["args"])
        responses = [
            (index, message) for index, message in enumerate(messages) if isinstance(message, AIMessage)
        ]
        if not responses:
            return ToolMessage(NO_HISTORY, tool_call_id=call.id, name=call.name, status="error")
        index, response = responses[-1]
        conversation = self._open(
            messages[:index], call_ids=[sibling["id"] or "" for sibling in response.tool_calls]
        )
        conversation.tools = conversation.tools or [
            {"name": tool.name, "description": tool.description} for tool in request.runtime.tools
        ]
        # Without a checkpointer an interrupt cannot be resumed, so the model gets the reason instead.
        can_resume = request.runtime.config.get("configurable", {}).get("__pregel_checkpointer")
        confirm = (lambda assessment: _confirm_by_interrupt(call, assessment)) if can_resume else None
        if ruling := (yield from conversation.authorize(call, confirm)):
            return conversation, call
        return ToolMessage(ruling.reason, tool_call_id=call.id, name=call.name, status="error")


def _capture_result(conversation: Conversation, call: ToolCall, result: object) -> object:
    if isinstance(result, ToolMessage):
        conversation.capture_result(call, result.text)
    return result
