"""HTTP for both clients.

The protocol is written once, as generators (`Operation`) that yield the I/O that they need.
`execute` performs that I/O with blocking calls, and `execute_async` with asyncio.
"""

import asyncio
import inspect
import math
import os
import random
import time
from collections.abc import Awaitable, Generator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import httpx

from ._errors import ServiceError

DEFAULT_URL = "http://127.0.0.1:8080"
MAX_ATTEMPT_COUNT = 3
BASE_DELAY_SECONDS = 0.1
MAX_POLL_SECONDS = 25


@dataclass(frozen=True)
class Send:
    request: httpx.Request
    timeout_seconds: float


@dataclass(frozen=True)
class Sleep:
    seconds: float


type Operation[Result] = Generator[Send | Sleep | Awaitable[object], Any, Result]


class Transport:
    def __init__(self, url: str | None, api_key: str | None, timeout_ms: float) -> None:
        api_key = (api_key or os.environ.get("TRACEWARDEN_API_KEY", "")).strip()
        if not api_key:
            raise ValueError("Tracewarden needs an API key: pass api_key or set TRACEWARDEN_API_KEY.")
        self._url = (url or os.environ.get("TRACEWARDEN_URL") or DEFAULT_URL).strip().rstrip("/")
        if httpx.URL(self._url).scheme not in ("http", "https"):
            raise ValueError(f"url must start with http:// or https://, but is {self._url!r}.")
        self._authorization = f"Bearer {api_key}"
        self._timeout_ms = timeout_ms
        self._ssl_context = httpx.create_ssl_context()
        # A connection belongs to one event loop, and frameworks' blocking entry points start new loops.
        self._async_clients: dict[asyncio.AbstractEventLoop, httpx.AsyncClient] = {}

    def compute_deadline(self, timeout_ms: float | None = None) -> float:
        return time.monotonic() + (self._timeout_ms if timeout_ms is None else timeout_ms) / 1000

    def request(
        self, path: str, deadline: float, body: str | None = None, key: str | None = None
    ) -> Operation[Any]:
        """POSTs `body`, or GETs without one. Outages are retried, so a POST that writes needs `key`."""
        headers = {"authorization": self._authorization}
        if body:
            headers["content-type"] = "application/json"
        if key:
            headers["idempotency-key"] = key
        request = httpx.Request("POST" if body else "GET", self._url + path, headers=headers, content=body)
        attempt = 0
        while True:
            attempt += 1
            try:
                return (yield from self._send(request, deadline - time.monotonic()))
            except ServiceError as error:
                backoff = BASE_DELAY_SECONDS * 2 ** (attempt - 1) * random.uniform(0.5, 1.5)
                delay = max(error.retry_after_seconds, backoff)
                if (
                    not error.is_outage
                    or attempt == MAX_ATTEMPT_COUNT
                    or time.monotonic() + delay >= deadline
                ):
                    raise
            yield Sleep(delay)

    def poll(self, path: str, open_statuses: tuple[str, ...], wait_ms: float) -> Operation[Any]:
        """Long-polls while `status` is in `open_statuses`, for up to `wait_ms`. Returns the last state."""
        end_time = self.compute_deadline(wait_ms)
        while True:
            seconds = max(0, min(MAX_POLL_SECONDS, math.ceil(end_time - time.monotonic())))
            state = yield from self.request(f"{path}?wait={seconds}", self.compute_deadline() + seconds)
            if state.get("status") not in open_statuses or time.monotonic() >= end_time:
                return state
            # A draining server answers at once.
            yield Sleep(BASE_DELAY_SECONDS)

    def _send(self, request: httpx.Request, timeout_seconds: float) -> Operation[Any]:
        try:
            if timeout_seconds <= 0:
                raise TimeoutError
            request.extensions["timeout"] = httpx.Timeout(timeout_seconds).as_dict()
            response: httpx.Response = yield Send(request, timeout_seconds)
        except (httpx.HTTPError, TimeoutError) as error:
            cause = str(error) or type(error).__name__
            raise ServiceError(f"Tracewarden at {self._url} gave no answer: {cause}") from error
        try:
            document = response.json()
        except ValueError:
            document = None
        if response.is_success:
            if isinstance(document, dict):
                return document
            raise ServiceError(f"{self._url} did not answer in JSON.")
        problem = document if isinstance(document, dict) else {}
        retry_after = response.headers.get("retry-after", "")
        raise ServiceError(
            f"Tracewarden answered {response.status_code}: {problem.get('detail') or response.reason_phrase}",
            response.status_code,
            problem,
            int(retry_after) if retry_after.isdecimal() else 0,
        )

    @cached_property
    def _sync_client(self) -> httpx.Client:
        return httpx.Client(verify=self._ssl_context)

    def _get_async_client(self) -> httpx.AsyncClient:
        loop = asyncio.get_running_loop()
        if (client := self._async_clients.get(loop)) is None:
            client = httpx.AsyncClient(verify=self._ssl_context)
            open_clients = {key: value for key, value in self._async_clients.items() if not key.is_closed()}
            self._async_clients = {**open_clients, loop: client}
        return client

    def _perform(self, effect: Send | Sleep | Awaitable[object]) -> object:
        if isinstance(effect, Send):
            return self._sync_client.send(effect.request)
        if isinstance(effect, Sleep):
            time.sleep(effect.seconds)
            return None
        if inspect.iscoroutine(effect):
            effect.close()
        raise TypeError("confirm returned an awaitable, which needs AsyncTracewarden.")

    async def _perform_async(self, effect: Send | Sleep | Awaitable[object]) -> object:
        if isinstance(effect, Send):
            async with asyncio.timeout(effect.timeout_seconds):
                return await self._get_async_client().send(effect.request)
        return await (asyncio.sleep(effect.seconds) if isinstance(effect, Sleep) else effect)

    def execute[Result](self, operation: Operation[Result]) -> Result:
        try:
            effect = next(operation)
            while True:
                try:
                    value = self._perform(effect)
                except BaseException as error:
                    effect = operation.throw(error)
                else:
                    effect = operation.send(value)
        except StopIteration as stop:
            result: Result = stop.value
            return result

    async def execute_async[Result](self, operation: Operation[Result]) -> Result:
        try:
            effect = next(operation)
            while True:
                try:
                    value = await self._perform_async(effect)
                except BaseException as error:
                    effect = operation.throw(error)
                else:
                    effect = operation.send(value)
        except StopIteration as stop:
            result: Result = stop.value
            return result

    def close(self) -> None:
        if client := self.__dict__.pop("_sync_client", None):
            client.close()

    async def close_async(self) -> None:
        self.close()
        if client := self._async_clients.pop(asyncio.get_running_loop(), None):
            await client.aclose()
