from ._types import JsonObject, ReplyRuling, Ruling

BLOCKED_REPLY = "Blocked by Tracewarden: this reply was withheld."
"""Shown in place of a blocked reply. The reason is left out, because it may quote the reply."""


class ServiceError(Exception):
    """The service gave no usable answer. `status` is None if it was not reached in time."""

    def __init__(
        self,
        message: str,
        status: int | None = None,
        problem: JsonObject | None = None,
        retry_after_seconds: float = 0,
    ) -> None:
        super().__init__(message)
        self.status = status
        self.problem = problem or {}
        self.retry_after_seconds = retry_after_seconds

    @property
    def is_outage(self) -> bool:
        """The service is down or busy, as opposed to refusing this request."""
        return self.status is None or self.status == 429 or self.status >= 500


class BlockedError(Exception):
    """A call or reply was not allowed. The message can be passed to the model."""

    def __init__(self, ruling: Ruling | ReplyRuling) -> None:
        super().__init__(ruling.reason if isinstance(ruling, Ruling) else BLOCKED_REPLY)
        self.ruling = ruling
