import functools
import inspect
import uuid
from collections.abc import Callable
from contextvars import ContextVar
from typing import Any, cast

from ._errors import BlockedError
from ._run_protocol import RunProtocol, ToolCall
from ._transport import Operation

active_runs: ContextVar[tuple[RunProtocol, ...]] = ContextVar("tracewarden_active_runs", default=())


def guard[**Params, Result](function: Callable[Params, Result]) -> Callable[Params, Result]:
    """Authorizes each call of `function` in the run of the enclosing `with` block, and records its result.

    A call that is not allowed raises BlockedError. A call outside such a block raises RuntimeError.
    """

    def get_active_run() -> RunProtocol:
        if not (runs := active_runs.get()):
            raise RuntimeError(
                f"{function.__name__} is guarded, so call it inside `with client.run() as run:`."
            )
        return runs[-1]

    return wrap_function(function, get_active_run)


def wrap_function[**Params, Result](
    function: Callable[Params, Result], get_run: Callable[[], RunProtocol]
) -> Callable[Params, Result]:
    if inspect.isgeneratorfunction(function) or inspect.isasyncgenfunction(function):
        raise TypeError(f"{function.__name__} is a generator, so its result cannot be recorded.")
    signature = inspect.signature(function)
    name = function.__name__
    tools = [{"name": name, "description": inspect.getdoc(function) or ""}]

    def authorize_call(run: RunProtocol, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Operation[str]:
        bound = signature.bind(*args, **kwargs)
        bound.apply_defaults()
        arguments = {}
        for key, value in bound.arguments.items():
            if signature.parameters[key].kind is inspect.Parameter.VAR_KEYWORD:
                arguments.update(value)
            elif key not in ("self", "cls"):
                arguments[key] = value
        call = ToolCall(str(uuid.uuid4()), name, arguments)
        if not (ruling := (yield from run.authorize(call, tools=tools))):
            raise BlockedError(ruling)
        return call.id

    def record_result(run: RunProtocol, call_id: str, content: object, status: str | None = None) -> None:
        content = "" if content is None else content
        run.log.buffer([{"role": "tool", "tool_call_id": call_id, "content": content, "status": status}])

    def call_blocking(*args: Any, **kwargs: Any) -> object:
        run = get_run()
        call_id = run.transport.execute(authorize_call(run, args, kwargs))
        try:
            result = function(*args, **kwargs)
        except Exception as error:
            record_result(run, call_id, str(error), "error")
            raise
        record_result(run, call_id, result)
        return result

    async def call_async(*args: Any, **kwargs: Any) -> object:
        run = get_run()
        call_id = await run.transport.execute_async(authorize_call(run, args, kwargs))
        try:
            result = await cast(Any, function(*args, **kwargs))
        except Exception as error:
            record_result(run, call_id, str(error), "error")
            raise
        record_result(run, call_id, result)
        return result

    wrapper = call_async if inspect.iscoroutinefunction(function) else call_blocking
    return cast(Callable[Params, Result], functools.wraps(function)(wrapper))
