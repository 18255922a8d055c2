from collections.abc import Mapping

from standardwebhooks.webhooks import Webhook, WebhookVerificationError

from ._types import JsonObject

__all__ = ["WebhookVerificationError", "verify_webhook"]


def verify_webhook(body: bytes | str, headers: Mapping[str, str], secret: str) -> JsonObject:
    """Checks a delivery's Standard Webhooks signature and age, and parses it. `body` is the raw body."""
    if not secret.removeprefix("whsec_"):
        raise ValueError("The webhook secret is empty.")
    webhook = Webhook(secret)
    try:
        event: JsonObject = webhook.verify(body, dict(headers.items()))
    except ValueError as error:
        raise WebhookVerificationError(f"The delivery is malformed: {error}") from error
    return event
