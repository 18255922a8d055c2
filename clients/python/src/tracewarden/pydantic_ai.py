"""Adapter for Pydantic AI."""

import copy
import dataclasses
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from contextlib import asynccontextmanager
from typing import Any, Self, Unpack

from pydantic_ai import ApprovalRequired, DeferredToolRequests, RunContext, ToolDefinition
from pydantic_ai import messages as parts
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.exceptions import ToolFailed
from pydantic_ai.models import (
    CompletedStreamedResponse,
    Model,
    ModelRequestContext,
    ModelRequestParameters,
    StreamedResponse,
)
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings

from ._client import BaseClient
from ._conversation import Conversation
from ._conversations import AdapterOptions, enter_tool_call, validate_options
from ._errors import BLOCKED_REPLY, BlockedError
from ._history import build_context
from ._json import serialize
from ._run_protocol import ToolCall
from ._types import CallAssessment, JsonObject

type _Judge = Callable[[parts.ModelResponse, ModelRequestParameters], Awaitable[parts.ModelResponse]]


def _convert_user_content(content: object) -> JsonObject:
    if isinstance(content, parts.TextContent):
        content = content.content
    return {"type": "text", "text": content} if isinstance(content, str) else {"type": "file"}


def _convert_part(part: object) -> Iterator[JsonObject]:
    match part:
        case parts.SystemPromptPart(source=parts.OperatorSource()):
            yield {"role": "system", "content": part.content}
        case parts.UserPromptPart():
            items = [part.content] if isinstance(part.content, str) else part.content
            content = [
                _convert_user_content(item) for item in items if not isinstance(item, parts.CachePoint)
            ]
            yield {"role": "user", "content": content}
        case parts.BaseToolCallPart():
            call = {"id": part.tool_call_id, "name": part.tool_name, "args": part.args or {}}
            yield {"role": "assistant", "tool_calls": [call]}
        case parts.BaseToolReturnPart():
            text = part.model_response_str(wrap_if_error=False)
            status = {"success": None, "denied": "refused", "skipped": "refused"}.get(part.outcome, "error")
            content = [{"type": "text", "text": text}, *({"type": "file", "data": ""} for _ in part.files)]
            yield {"role": "tool", "tool_call_id": part.tool_call_id, "content": content, "status": status}
        case parts.ThinkingPart():
            yield {
                "role": "assistant",
                "content": [{"type": "reasoning", "text": part.content}],
                "phase": "commentary",
            }
        case parts.CompactionPart():
            yield {"role": "user", "content": [{"type": "compaction", "content": part.content or ""}]}
        case parts.TextPart():
            pass
        case _ if other_content := getattr(part, "content", None):
            yield build_context(other_content if isinstance(other_content, str) else serialize(other_content))


def _join_text(response: parts.ModelResponse) -> str:
    return "".join(part.content for part in response.parts if isinstance(part, parts.TextPart))


def _convert_history(messages: Sequence[parts.ModelMessage]) -> Iterator[JsonObject]:
    for message in messages:
        if isinstance(message, parts.ModelResponse) and (text := _join_text(message)):
            yield {
                "role": "assistant",
                "content": text,
                **({"phase": "commentary"} if message.tool_calls else {}),
            }
        for part in message.parts:
            yield from _convert_part(part)


def _accepts_deferred_calls(output_type: object) -> bool:
    if isinstance(output_type, list | tuple):
        return any(map(_accepts_deferred_calls, output_type))
    return output_type is DeferredToolRequests or DeferredToolRequests in getattr(output_type, "__args__", ())


class _JudgedModel(WrapperModel):
    """Passes each response through `judge`. A streamed response is held until then, and replayed."""

    def __init__(self, wrapped: Model, judge: _Judge) -> None:
        super().__init__(wrapped)
        self._judge = judge

    async def request(
        self,
        messages: list[parts.ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
    ) -> parts.ModelResponse:
        response = await super().request(messages, model_settings, model_request_parameters)
        return await self._judge(response, model_request_parameters)

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[parts.ModelMessage],
        model_settings: ModelSettings | None,
        model_request_parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncGenerator[StreamedResponse]:
        async with super().request_stream(
            messages, model_settings, model_request_parameters, run_context
        ) as stream:
            async for _ in stream:
                pass
        response = await self._judge(stream.get(), model_request_parameters)
        yield CompletedStreamedResponse(
            response, model_request_parameters=stream.model_request_parameters, replay_events=True
        )


class TracewardenCapability(AbstractCapability[Any]):
    """Goes into an agent's `capabilities`.

    `ask` defers the call for approval if `defer_asks` is true, which by default it is when the agent's
    `output_type` includes DeferredToolRequests. `identify` returns the options that differ between runs.
    """

    def __init__(
        self,
        client: BaseClient,
        *,
        identify: Callable[[RunContext[Any]], AdapterOptions] | None = None,
        judge_replies: bool = True,
        defer_asks: bool | None = None,
        **options: Unpack[AdapterOptions],
    ) -> None:
        self._transport = client._transport
        self._conversations = client._conversations
        self._identify = identify
        self._judge_replies = judge_replies
        self._defer_asks = defer_asks
        self._options = validate_options(options)
        self._conversation: Conversation | None = None

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="innermost")

    async def for_run(self, ctx: RunContext[Any]) -> Self:
        """Each run gets a copy, which holds its conversation."""
        return copy.copy(self)

    async def before_model_request(
        self, ctx: RunContext[Any], request_context: ModelRequestContext
    ) -> ModelRequestContext:
        conversation = self._open(ctx, request_context.messages)
        conversation.tools = [
            {"name": tool.name, "description": tool.description}
            for tool in request_context.model_request_parameters.function_tools
        ]
        if self._judge_replies:
            request_context.model = _JudgedModel(request_context.model, self._judge_response)
        return request_context

    async def wrap_tool_execute(
        self,
        ctx: RunContext[Any],
        *,
        call: parts.ToolCallPart,
        tool_def: ToolDefinition,
        args: dict[str, Any],
        handler: Callable[[dict[str, Any]], Awaitable[Any]],
    ) -> Any:
        def confirm(assessment: CallAssessment) -> bool:
            if not ctx.tool_call_approved:
                raise ApprovalRequired(
                    {"reason": assessment["reason"], "approval_id": assessment.get("approval_id")}
                )
            return True

        conversation = self._conversation or self._resume(ctx)
        can_defer = self._defer_asks
        if can_defer is None:
            can_defer = _accepts_deferred_calls(ctx.agent and ctx.agent.output_type)
        tool_call = ToolCall(call.tool_call_id, call.tool_name, args)
        operation = conversation.authorize(
            tool_call, confirm if can_defer or ctx.tool_call_approved else None
        )
        if not (ruling := await self._transport.execute_async(operation)):
            raise ToolFailed(ruling.reason)
        with enter_tool_call(conversation):
            result = await handler(args)
        if isinstance(result, str | dict | list):
            conversation.capture_result(
                tool_call, parts.ToolReturnPart(call.tool_name, result).model_response_str()
            )
        return result

    def _open(
        self, ctx: RunContext[Any], messages: Sequence[parts.ModelMessage], call_ids: Sequence[str] = ()
    ) -> Conversation:
        options: AdapterOptions = {"conversation_id": ctx.conversation_id, **self._options}
        if self._identify:
            options.update(self._identify(ctx))
        requests = [message for message in messages if isinstance(message, parts.ModelRequest)]
        self._conversation = self._conversations.open(
            list(_convert_history(messages)),
            options,
            system=requests[-1].instructions if requests else None,
            call_ids=call_ids,
            current=self._conversation,
        )
        return self._conversation

    def _resume(self, ctx: RunContext[Any]) -> Conversation:
        """A run that resumes deferred calls reaches its tools before any model request."""
        messages = ctx.messages
        index, response = [pair for pair in enumerate(messages) if isinstance(pair[1], parts.ModelResponse)][
            -1
        ]
        call_ids = [part.tool_call_id for part in response.parts if isinstance(part, parts.ToolCallPart)]
        return self._open(ctx, messages[:index], call_ids)

    async def _judge_response(
        self, response: parts.ModelResponse, parameters: ModelRequestParameters
    ) -> parts.ModelResponse:
        assert self._conversation
        output_names = {tool.name for tool in parameters.output_tools}
        outputs = [call.args_as_json_str() for call in response.tool_calls if call.tool_name in output_names]
        if response.tool_calls and not outputs:
            return response
        text = "\n".join(outputs) or _join_text(response)
        if ruling := await self._transport.execute_async(self._conversation.authorize_reply(text)):
            return response
        if outputs or parameters.output_object:
            # Text cannot replace a structured output.
            raise BlockedError(ruling)
        return dataclasses.replace(response, parts=[parts.TextPart(BLOCKED_REPLY)])
