"""Client of the Tracewarden guardrail service."""

from ._client import AsyncTracewarden, Tracewarden
from ._decorator import guard
from ._errors import BlockedError, ServiceError
from ._run import AsyncRun, Run
from ._types import Approval, Assessment, CallAssessment, Diagnosis, Identity, ReplyRuling, Ruling
from ._webhook import WebhookVerificationError, verify_webhook

__all__ = [
    "Approval",
    "Assessment",
    "AsyncRun",
    "AsyncTracewarden",
    "BlockedError",
    "CallAssessment",
    "Diagnosis",
    "Identity",
    "ReplyRuling",
    "Ruling",
    "Run",
    "ServiceError",
    "Tracewarden",
    "WebhookVerificationError",
    "guard",
    "verify_webhook",
]
