from collections.abc import Callable, Iterable, Mapping
from typing import Self, Unpack

from ._decorator import active_runs, wrap_function
from ._run_protocol import Confirm, RunProtocol, StepOptions, ToolCall
from ._types import Approval, Assessment, Outcome, ReplyRuling, Ruling


def _list_messages(messages: Iterable[object]) -> Iterable[object]:
    return [messages] if isinstance(messages, Mapping) else messages


class _BaseRun:
    """One conversation. Steps are posted in order, and resent if they missed the service or it lost them."""

    def __init__(self, protocol: RunProtocol) -> None:
        self.id = protocol.id
        self._protocol = protocol
        self._transport = protocol.transport

    @property
    def offset(self) -> int:
        """The number of messages that the service is known to have stored."""
        return self._protocol.log.offset

    def record(self, messages: Iterable[object]) -> None:
        """Buffers messages for the next step, which saves a request."""
        self._protocol.log.buffer(_list_messages(messages))

    def guard[**Params, Result](self, function: Callable[Params, Result]) -> Callable[Params, Result]:
        """Like `tracewarden.guard`, but bound to this run."""
        return wrap_function(function, lambda: self._protocol)

    def __enter__(self) -> Self:
        """Makes this the run of functions decorated with `tracewarden.guard`. Leaving does not end it."""
        active_runs.set((*active_runs.get(), self._protocol))
        return self

    def __exit__(self, *_: object) -> None:
        active_runs.set(active_runs.get()[:-1])


class Run(_BaseRun):
    def append(self, messages: Iterable[object], **options: Unpack[StepOptions]) -> Assessment:
        """Adds messages and assesses them. After an outage they stay queued, so do not append them again."""
        return self._transport.execute(self._protocol.append(_list_messages(messages), **options))

    def authorize(
        self,
        *,
        id: str,
        name: str,
        args: object,
        confirm: Confirm | None = None,
        **options: Unpack[StepOptions],
    ) -> Ruling:
        """Adds a call and rules on it. A failure of the service is a ruling too, never an exception.

        `confirm` asks the user about a call that got `ask`, unless only an operator may confirm it. If it
        raises, the call stays open, and authorizing the same call again resumes it.
        """
        return self._transport.execute(self._protocol.authorize(ToolCall(id, name, args), confirm, **options))

    def authorize_reply(self, text: str, **options: Unpack[StepOptions]) -> ReplyRuling:
        """Adds the agent's reply and rules on whether it may be shown."""
        return self._transport.execute(self._protocol.authorize_reply(text, **options))

    def wait_for_approval(self, id: str, wait_ms: float) -> Approval:
        """The status is still `pending` if nobody has answered within `wait_ms`."""
        return self._transport.execute(self._protocol.wait_for_approval(id, wait_ms))

    def end(self, outcome: Outcome | None = None, *, timeout_ms: float | None = None) -> Assessment:
        """Reports how the task went, which monitors learn from, and checks the rules for a finished run."""
        return self._transport.execute(self._protocol.end(outcome, timeout_ms))


class AsyncRun(_BaseRun):
    """`Run` for asyncio. `record` sends nothing, so it is not a coroutine."""

    async def append(self, messages: Iterable[object], **options: Unpack[StepOptions]) -> Assessment:
        return await self._transport.execute_async(self._protocol.append(_list_messages(messages), **options))

    async def authorize(
        self,
        *,
        id: str,
        name: str,
        args: object,
        confirm: Confirm | None = None,
        **options: Unpack[StepOptions],
    ) -> Ruling:
        operation = self._protocol.authorize(ToolCall(id, name, args), confirm, **options)
        return await self._transport.execute_async(operation)

    async def authorize_reply(self, text: str, **options: Unpack[StepOptions]) -> ReplyRuling:
        return await self._transport.execute_async(self._protocol.authorize_reply(text, **options))

    async def wait_for_approval(self, id: str, wait_ms: float) -> Approval:
        return await self._transport.execute_async(self._protocol.wait_for_approval(id, wait_ms))

    async def end(self, outcome: Outcome | None = None, *, timeout_ms: float | None = None) -> Assessment:
        return await self._transport.execute_async(self._protocol.end(outcome, timeout_ms))
