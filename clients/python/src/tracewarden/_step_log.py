import threading
import time
import uuid
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from ._errors import ServiceError
from ._json import serialize, serialize_fields
from ._transport import Operation, Sleep, Transport
from ._types import Assessment

MAX_UNSENT_BYTES = 64 * 1024 * 1024
LOCK_RETRY_SECONDS = 0.002
REJECTION_STATUSES = (400, 409, 413, 422)
"""The service rejects the step itself, so a retry cannot succeed. After other errors it stays queued."""


@dataclass
class Step:
    key: str
    body: str
    """The request body without `offset`."""
    message_count: int
    answers: list[Assessment] | None
    """Receives the assessment, and is then released so that the log retains none."""
    offset: int | None = None
    """Set once the service has stored the step."""


class StepLog:
    """The steps of one run, posted in order. Threads and tasks may share it.

    Each step states its `offset`, so the service answers 409 when it holds fewer or more messages than
    expected. Stored steps are retained to be posted again if the service loses them.
    """

    def __init__(self, transport: Transport, path: str, offset: int, max_history_bytes: int) -> None:
        self.offset = offset
        """The number of messages that the service is known to have stored."""
        self.gap: ServiceError | None = None
        """Why the service lacks part of the run for good. No call can be judged after it is set."""
        self._transport = transport
        self._path = path
        self._max_history_bytes = max_history_bytes
        self._steps: list[Step] = []
        self._cursor = 0
        self._buffered: list[str] = []
        self._buffered_bytes = self._unsent_bytes = self._stored_bytes = 0
        self._has_other_writers = False
        self._state_lock = threading.RLock()
        self._flush_lock = threading.Lock()

    @property
    def byte_count(self) -> int:
        return self._buffered_bytes + self._unsent_bytes + self._stored_bytes

    def buffer(self, messages: Iterable[object]) -> None:
        """Serializes now, so that a later change to a message does not alter what is sent."""
        with self._state_lock:
            if self.gap:
                return
            try:
                texts = [serialize(message) for message in messages]
            except (TypeError, ValueError, RecursionError) as error:
                self._set_gap(ServiceError(f"A recorded message is not JSON: {error}", 400))
                return
            self._buffered += texts
            self._buffered_bytes += sum(map(len, texts))
            self._enforce_unsent_limit()

    def enqueue(self, messages: Iterable[object], fields: Mapping[str, object]) -> list[Assessment] | None:
        """Queues the buffered messages and `messages` as one step, unless there are none.

        Returns the list that will receive the step's assessment.
        """
        try:
            new_texts = [serialize(message) for message in messages]
            prefix = serialize_fields({**fields, "messages": 0}).removesuffix("0}")
        except (TypeError, ValueError, RecursionError) as error:
            raise ServiceError(f"The step is not JSON: {error}", 400) from error
        with self._state_lock:
            if self.gap:
                raise self.gap.with_traceback(None)
            if not (texts := self._buffered + new_texts):
                return None
            answers: list[Assessment] = []
            step = Step(str(uuid.uuid4()), f"{prefix}[{','.join(texts)}]}}", len(texts), answers)
            self._buffered, self._buffered_bytes = [], 0
            self._steps.append(step)
            self._unsent_bytes += len(step.body)
            self._enforce_unsent_limit()
            return answers

    def wait_for_answer(self, answers: list[Assessment] | None, deadline: float) -> Operation[Assessment]:
        if answers is None:
            raise ServiceError("messages must hold at least one message.", 400)
        yield from self._flush(deadline, lambda: bool(answers), must_verify=False)
        return answers[0]

    def verify(self, deadline: float) -> Operation[None]:
        """Returns once the service is known to hold every step."""
        yield from self._flush(
            deadline, lambda: not self.gap and self._cursor == len(self._steps), must_verify=True
        )

    def _flush(self, deadline: float, is_done: Callable[[], bool], *, must_verify: bool) -> Operation[None]:
        # The holder may be a task on this thread, so a blocking acquire could deadlock.
        while not self._flush_lock.acquire(blocking=False):
            if not must_verify and is_done():
                return
            if time.monotonic() >= deadline:
                raise ServiceError("Tracewarden gave no answer to an earlier step within timeout_ms.")
            yield Sleep(LOCK_RETRY_SECONDS)
        try:
            # Another writer may have refilled a lost run to the expected offset, so the last step goes again.
            if must_verify or (self._has_other_writers and not is_done()):
                self._cursor = max(0, self._cursor - 1)
            is_verified = False
            while not is_done():
                with self._state_lock:
                    if self.gap:
                        raise self.gap.with_traceback(None)
                    step = self._steps[self._cursor]
                try:
                    yield from self._post(step, deadline)
                    is_verified = True
                except ServiceError as error:
                    if error.status not in REJECTION_STATUSES:
                        raise
                    stored_count = error.problem.get("message_count")
                    if error.problem.get("field") == "offset" and isinstance(stored_count, int):
                        self._rewind(step, stored_count, is_verified)
                    else:
                        self._set_gap(error)
            self._trim_history()
        finally:
            self._flush_lock.release()

    def _post(self, step: Step, deadline: float) -> Operation[None]:
        offset = self.offset if step.offset is None else step.offset
        body = f'{{"offset":{offset},{step.body[1:]}'
        answer = yield from self._transport.request(self._path, deadline, body, step.key)
        with self._state_lock:
            if self.gap:
                return
            self._cursor += 1
            if step.answers is None:
                return
            step.offset = offset
            self.offset = offset + step.message_count
            self._unsent_bytes -= len(step.body)
            self._stored_bytes += len(step.body)
            step.answers.append(answer)
            step.answers = None

    def _rewind(self, rejected: Step, stored_count: int, is_verified: bool) -> None:
        """Handles a 409 for `rejected`.

        More messages than expected mean another writer: the last stored step is posted again, which is a
        no-op unless it was lost. Fewer mean a loss: the steps from `stored_count` on are posted again.
        """
        offsets = [step.offset for step in self._steps[: self._cursor]]
        if rejected.offset is None and stored_count > self.offset:
            self._has_other_writers = True
            self.offset = stored_count
            if offsets and not is_verified:
                self._cursor -= 1
        elif stored_count in offsets:
            self._cursor = offsets.index(stored_count)
        else:
            message = (
                f"The service lost part of the run: it has {stored_count} of {self.offset} messages. "
                "This client cannot resend the rest, which came from another process or exceeded "
                "max_history_bytes. Start a new run."
            )
            self._set_gap(ServiceError(message, 409))

    def _trim_history(self) -> None:
        """The last stored step always stays, because `_flush` verifies the run with it."""
        with self._state_lock:
            while self._stored_bytes > self._max_history_bytes and self._cursor > 1:
                self._stored_bytes -= len(self._steps.pop(0).body)
                self._cursor -= 1

    def _enforce_unsent_limit(self) -> None:
        if self._buffered_bytes + self._unsent_bytes > MAX_UNSENT_BYTES:
            self._set_gap(
                ServiceError(f"Unsent messages exceeded {MAX_UNSENT_BYTES} bytes. Start a new run.", 413)
            )

    def _set_gap(self, error: ServiceError) -> None:
        with self._state_lock:
            self.gap = self.gap or error
            self._steps, self._buffered = [], []
            self._cursor = self._buffered_bytes = self._unsent_bytes = self._stored_bytes = 0
