import uuid
from typing import Literal, Self, Unpack
from urllib.parse import quote

from ._conversations import Conversations
from ._json import serialize_fields
from ._run import AsyncRun, Run
from ._run_protocol import GateSettings, RunProtocol
from ._transport import Operation, Transport
from ._types import Assessment, Diagnosis, Identity, merge_identity, validate_identity

DIAGNOSIS_WAIT_MS = 120_000


class CheckOptions(Identity, total=False):
    format: str | None
    timeout_ms: float | None


class BaseClient:
    """The adapters accept either client, and use blocking or asynchronous I/O as their framework does."""

    def __init__(
        self,
        url: str | None = None,
        api_key: str | None = None,
        *,
        timeout_ms: float = 10_000,
        failure_mode: Literal["closed", "open"] = "closed",
        approval_wait_ms: float = 0,
        max_history_bytes: int = 8 * 1024 * 1024,
        **identity: Unpack[Identity],
    ) -> None:
        """`url` and `api_key` default to TRACEWARDEN_URL and TRACEWARDEN_API_KEY."""
        if failure_mode not in ("closed", "open"):
            raise ValueError(f"failure_mode must be 'closed' or 'open', but is {failure_mode!r}.")
        validate_identity(identity)
        self._transport = Transport(url, api_key, timeout_ms)
        self._settings = GateSettings(failure_mode, approval_wait_ms, max_history_bytes)
        self._identity = identity
        self._conversations = Conversations(lambda overrides: self._create_run(None, 0, overrides))

    def _create_run(self, run_id: str | None, offset: int, identity: Identity) -> RunProtocol:
        validate_identity(identity)
        identity = merge_identity(self._identity, identity)
        return RunProtocol(run_id or str(uuid.uuid4()), self._transport, self._settings, identity, offset)

    def _post_trajectory[Result](
        self, path: str, trajectory: object, options: CheckOptions, key: str | None = None
    ) -> Operation[Result]:
        deadline = self._transport.compute_deadline(options.pop("timeout_ms", None))
        fields = {"trajectory": trajectory, "format": options.pop("format", None)}
        validate_identity(options)
        body = serialize_fields({**fields, **merge_identity(self._identity, options)})
        return self._transport.request(path, deadline, body, key)

    def _diagnose(
        self, trajectory: object, wait_ms: float, key: str | None, options: CheckOptions
    ) -> Operation[Diagnosis]:
        key = key or str(uuid.uuid4())
        queued: Diagnosis = yield from self._post_trajectory("/v1/diagnoses", trajectory, options, key)
        return (yield from self._poll_diagnosis(queued["id"], wait_ms)) if wait_ms else queued

    def _poll_diagnosis(self, diagnosis_id: str, wait_ms: float) -> Operation[Diagnosis]:
        return self._transport.poll(
            f"/v1/diagnoses/{quote(diagnosis_id, safe='')}", ("queued", "running"), wait_ms
        )


class Tracewarden(BaseClient):
    """The blocking client. Threads may share it and its runs."""

    def run(self, id: str | None = None, *, offset: int = 0, **identity: Unpack[Identity]) -> Run:
        """A handle on a new run, or on an existing one by its id. Nothing is sent yet.

        `offset` is `run.offset` of an earlier handle. If the service has fewer messages, no call is allowed.
        """
        return Run(self._create_run(id, offset, identity))

    def check(self, trajectory: object, **options: Unpack[CheckOptions]) -> Assessment:
        """Assesses a whole run in any known format. Raises ServiceError if there is no verdict."""
        return self._transport.execute(self._post_trajectory("/v1/checks", trajectory, options))

    def diagnose(
        self,
        trajectory: object,
        *,
        wait_ms: float = DIAGNOSIS_WAIT_MS,
        idempotency_key: str | None = None,
        **options: Unpack[CheckOptions],
    ) -> Diagnosis:
        """Queues a diagnosis and waits. After `wait_ms`, its status may still be `queued` or `running`."""
        return self._transport.execute(self._diagnose(trajectory, wait_ms, idempotency_key, options))

    def diagnosis(self, id: str, wait_ms: float = 0) -> Diagnosis:
        return self._transport.execute(self._poll_diagnosis(id, wait_ms))

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncTracewarden(BaseClient):
    """`Tracewarden` for asyncio."""

    def run(self, id: str | None = None, *, offset: int = 0, **identity: Unpack[Identity]) -> AsyncRun:
        return AsyncRun(self._create_run(id, offset, identity))

    async def check(self, trajectory: object, **options: Unpack[CheckOptions]) -> Assessment:
        return await self._transport.execute_async(self._post_trajectory("/v1/checks", trajectory, options))

    async def diagnose(
        self,
        trajectory: object,
        *,
        wait_ms: float = DIAGNOSIS_WAIT_MS,
        idempotency_key: str | None = None,
        **options: Unpack[CheckOptions],
    ) -> Diagnosis:
        return await self._transport.execute_async(
            self._diagnose(trajectory, wait_ms, idempotency_key, options)
        )

    async def diagnosis(self, id: str, wait_ms: float = 0) -> Diagnosis:
        return await self._transport.execute_async(self._poll_diagnosis(id, wait_ms))

    async def aclose(self) -> None:
        await self._transport.close_async()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
