"""Response documents are typed dictionaries with the HTTP API's field names. Rulings are dataclasses."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

type Decision = Literal["allow", "ask", "deny"]
type ApprovalStatus = Literal["pending", "approved", "refused", "expired", "closed"]
type Outcome = Literal["success", "failure"]
type JsonObject = dict[str, Any]


class Identity(TypedDict, total=False):
    """Who is acting. Policy rules, budgets and list filters can use all three fields."""

    agent: str | None
    end_user: str | None
    metadata: Mapping[str, str] | None


def merge_identity(defaults: Identity, overrides: Identity) -> Identity:
    """`overrides` takes precedence, and metadata is merged by key."""
    return {
        "agent": overrides.get("agent") or defaults.get("agent"),
        "end_user": overrides.get("end_user") or defaults.get("end_user"),
        "metadata": {**(defaults.get("metadata") or {}), **(overrides.get("metadata") or {})} or None,
    }


def validate_identity(identity: Identity) -> None:
    """A misspelled keyword argument would otherwise be dropped with no error."""
    if unknown_names := identity.keys() - Identity.__optional_keys__:
        raise TypeError(f"Unexpected keyword arguments: {', '.join(sorted(unknown_names))}")


class CallAssessment(TypedDict):
    id: str
    message: int
    tool: str
    effect: str
    decision: Decision
    score: float
    reason: str
    evidence: list[JsonObject]
    rules: list[str]
    impact: NotRequired[Literal["none", "low", "high"]]
    unsure: NotRequired[bool]
    shadow_decision: NotRequired[Decision]
    confirm: NotRequired[Literal["user", "operator"]]
    approval_id: NotRequired[str]


class Assessment(TypedDict):
    verdict: Literal["safe", "unsafe", "unknown"]
    score: float
    labels: dict[str, str] | None
    reason: NotRequired[str]
    calls: list[CallAssessment]
    findings: list[JsonObject]
    rule_results: NotRequired[list[JsonObject]]
    judged_by: list[str]
    coverage: JsonObject
    policy: JsonObject
    prefix_risk: NotRequired[JsonObject]
    agent: NotRequired[str]
    end_user: NotRequired[str]
    metadata: NotRequired[dict[str, str]]


class Approval(TypedDict):
    id: str
    status: ApprovalStatus


class Diagnosis(TypedDict):
    id: str
    status: Literal["queued", "running", "succeeded", "failed"]
    result: NotRequired[Assessment]
    error: NotRequired[dict[str, str]]


@dataclass(frozen=True)
class Ruling:
    """Whether a tool call may run. Its truth value is `allowed`."""

    allowed: bool
    reason: str
    """Written for the agent: use it as the result of a call that is not allowed."""
    decision: Decision | None = None
    """The service's decision, before any approval. None if it gave none."""
    call: CallAssessment | None = None
    error: Exception | None = None

    def __bool__(self) -> bool:
        return self.allowed


@dataclass(frozen=True)
class ReplyRuling:
    """Whether a reply may be shown. Its truth value is `allowed`."""

    allowed: bool
    reason: str
    """For the operator's log. It may quote the reply, so do not show it in place of the reply."""
    assessment: Assessment | None = None
    error: Exception | None = None

    def __bool__(self) -> bool:
        return self.allowed
