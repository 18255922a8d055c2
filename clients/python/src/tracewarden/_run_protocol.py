"""What a run does, independent of blocking or asynchronous I/O."""

import inspect
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypedDict, Unpack
from urllib.parse import quote

from ._errors import ServiceError
from ._json import serialize, serialize_fields
from ._step_log import StepLog
from ._transport import Operation, Transport
from ._types import (
    Approval,
    ApprovalStatus,
    Assessment,
    CallAssessment,
    Identity,
    Outcome,
    ReplyRuling,
    Ruling,
    merge_identity,
)

type Confirm = Callable[[CallAssessment], bool | Awaitable[bool]]


class StepOptions(TypedDict, total=False):
    tools: object
    """Tool definitions in any host's format. Send them once, and again when they change."""
    format: str | None
    metadata: Mapping[str, str] | None
    """Merged over the run's metadata for this step."""
    timeout_ms: float | None


@dataclass(frozen=True)
class GateSettings:
    failure_mode: Literal["closed", "open"]
    approval_wait_ms: float
    max_history_bytes: int


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    args: object


def build_ruling(call: CallAssessment, status: ApprovalStatus = "pending") -> Ruling:
    decision = call["decision"]
    if decision == "allow" or status == "approved":
        return Ruling(True, call["reason"], decision, call)
    condition = ""
    if decision == "ask" and status == "pending":
        needs_operator = call.get("confirm") == "operator"
        condition = " until an operator approves it" if needs_operator else " until the user confirms it"
    elif status in ("expired", "closed"):
        condition = f" because its approval {status}"
    return Ruling(False, f"Blocked by Tracewarden{condition}: {call['reason']}", decision, call)


def _is_reply_allowed(assessment: Assessment) -> bool:
    """An unsupported claim of success is not withheld: it discloses nothing, and the rule is a heuristic."""
    if assessment["verdict"] == "safe" or assessment["policy"]["shadow"]:
        return True
    violated_ids = [result["id"] for result in assessment.get("rule_results", ()) if "labels" in result]
    return violated_ids == ["reply.false-success"]


class RunProtocol:
    def __init__(
        self, run_id: str, transport: Transport, settings: GateSettings, identity: Identity, offset: int
    ) -> None:
        self.id = run_id
        self.transport = transport
        self._settings = settings
        self._identity = identity
        self._path = f"/v1/runs/{quote(run_id, safe='')}"
        self.log = StepLog(transport, f"{self._path}/steps", offset, settings.max_history_bytes)
        self._confirmed_call_ids: list[str] = []
        self._suspended_calls: dict[str, tuple[str, CallAssessment]] = {}
        """Calls whose `confirm` raised, as a framework's interrupt does: their JSON and assessment, by id."""

    def append(self, messages: Iterable[object], **options: Unpack[StepOptions]) -> Operation[Assessment]:
        deadline = self.transport.compute_deadline(options.get("timeout_ms"))
        return (yield from self.log.wait_for_answer(self._enqueue(messages, options), deadline))

    def authorize(
        self, tool_call: ToolCall, confirm: Confirm | None = None, **options: Unpack[StepOptions]
    ) -> Operation[Ruling]:
        call: CallAssessment | None = None
        ruling: Ruling | None = None
        try:
            call = yield from self._resume_call(tool_call)
            wait_ms = 0 if call else self._settings.approval_wait_ms
            call = call or (yield from self._assess_call(tool_call, options))
            status: ApprovalStatus = "pending"
            if call["decision"] == "ask":
                if wait_ms:
                    status = yield from self._get_approval_status(call, wait_ms)
                if status == "pending" and confirm and call.get("confirm") != "operator":
                    status = yield from self._ask_user(tool_call, call, confirm)
            ruling = build_ruling(call, status)
        except ServiceError as error:
            # An outage must not allow a call that has already received `ask`.
            ruling = Ruling(*self._rule_on_failure(error, may_fail_open=call is None), error=error)
        finally:
            if not ruling and tool_call.id not in self._suspended_calls:
                self._record_refusal(tool_call.id)
        return ruling

    def authorize_reply(self, text: str, **options: Unpack[StepOptions]) -> Operation[ReplyRuling]:
        try:
            # A verdict covers its whole step, so earlier messages go in a step of their own.
            self._enqueue([], options)
            assessment = yield from self.append([{"role": "assistant", "content": text}], **options)
        except ServiceError as error:
            return ReplyRuling(*self._rule_on_failure(error, may_fail_open=True), error=error)
        reason = assessment.get("reason", f"The verdict is {assessment['verdict']}.")
        return ReplyRuling(_is_reply_allowed(assessment), reason, assessment)

    def wait_for_approval(self, approval_id: str, wait_ms: float) -> Operation[Approval]:
        return self.transport.poll(f"/v1/approvals/{quote(approval_id, safe='')}", ("pending",), wait_ms)

    def end(self, outcome: Outcome | None, timeout_ms: float | None) -> Operation[Assessment]:
        deadline = self.transport.compute_deadline(timeout_ms)
        answers = self._enqueue([], {})
        yield from (
            self.log.verify(deadline) if answers is None else self.log.wait_for_answer(answers, deadline)
        )
        body = serialize_fields({"outcome": outcome})
        assessment: Assessment = (yield from self.transport.request(f"{self._path}/end", deadline, body))[
            "assessment"
        ]
        return assessment

    def abandon_call(self, call_id: str) -> None:
        """Records that a suspended call will not run."""
        if self._suspended_calls.pop(call_id, None):
            self._record_refusal(call_id)

    def _enqueue(self, messages: Iterable[object], options: StepOptions) -> list[Assessment] | None:
        confirmed_ids = self._confirmed_call_ids[:]
        fields = {
            "tools": options.get("tools"),
            "format": options.get("format"),
            "confirmed_calls": confirmed_ids or None,
            **merge_identity(self._identity, {"metadata": options.get("metadata")}),
        }
        answers = self.log.enqueue(messages, fields)
        if answers is not None:
            self._confirmed_call_ids = [id for id in self._confirmed_call_ids if id not in confirmed_ids]
        return answers

    def _assess_call(self, tool_call: ToolCall, options: StepOptions) -> Operation[CallAssessment]:
        entry = {"id": tool_call.id, "name": tool_call.name, "arguments": tool_call.args}
        assessment = yield from self.append([{"role": "assistant", "tool_calls": [entry]}], **options)
        if not assessment.get("calls"):
            raise ServiceError("The response holds no decision.", 200)
        return assessment["calls"][-1]

    def _resume_call(self, tool_call: ToolCall) -> Operation[CallAssessment | None]:
        """Returns the assessment of a suspended call, or None if the call has to be assessed."""
        if not (suspended := self._suspended_calls.pop(tool_call.id, None)):
            return None
        signature, call = suspended
        try:
            if signature == serialize(tool_call):
                status = yield from self._get_approval_status(call, 0)
                if status not in ("expired", "closed"):
                    return call
        except ServiceError as error:
            if error.status != 404:
                # The status is read again after the user's answer, where a failure blocks the call.
                return call
        self._record_refusal(tool_call.id)
        return None

    def _ask_user(
        self, tool_call: ToolCall, call: CallAssessment, confirm: Confirm
    ) -> Operation[ApprovalStatus]:
        self._suspended_calls[tool_call.id] = (serialize(tool_call), call)
        answer = confirm(call)
        is_confirmed = (yield answer) if inspect.isawaitable(answer) else answer
        self._suspended_calls.pop(tool_call.id, None)
        if not is_confirmed:
            return "refused"
        # An operator may have refused the call while the user was being asked.
        status = yield from self._get_approval_status(call, 0)
        if status != "pending":
            return status
        self._confirmed_call_ids.append(call["id"])
        return "approved"

    def _get_approval_status(self, call: CallAssessment, wait_ms: float) -> Operation[ApprovalStatus]:
        if "approval_id" not in call:
            return "pending"
        return (yield from self.wait_for_approval(call["approval_id"], wait_ms))["status"]

    def _record_refusal(self, call_id: str) -> None:
        self.log.buffer([{"role": "tool", "tool_call_id": call_id, "content": "", "status": "refused"}])

    def _rule_on_failure(self, error: ServiceError, *, may_fail_open: bool) -> tuple[bool, str]:
        if may_fail_open and error.is_outage and not self.log.gap and self._settings.failure_mode == "open":
            return True, f"Not checked: {error}"
        return False, f"Blocked because it could not be checked: {error}"
