"""Adapters convert a framework's history to chat messages or Responses items. This module reads both."""

import hashlib
from collections.abc import Mapping, Sequence
from itertools import accumulate

from ._json import serialize
from ._types import JsonObject

HIDDEN_HISTORY: JsonObject = {"type": "item_reference"}
"""The service reads this as history that it was not shown."""


def hash_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def hash_message(message: JsonObject) -> str:
    return hash_text(serialize(message))


def get_text(message: JsonObject) -> str:
    content = message.get("content") or ""
    if isinstance(content, str):
        return content
    return "".join(
        part if isinstance(part, str) else part.get("text", "")
        for part in content
        if isinstance(part, str) or part.get("type") in ("text", "output_text")
    )


def get_item_call_id(message: JsonObject) -> str | None:
    """The id of the call that `message` as a whole is or answers."""
    call_id: str | None = message.get("tool_call_id", message.get("call_id"))
    return call_id


def get_call_ids(message: JsonObject) -> list[str]:
    call_id = get_item_call_id(message)
    return [call["id"] for call in message.get("tool_calls", ())] if call_id is None else [call_id]


def is_result(message: JsonObject) -> bool:
    return message.get("role") == "tool" or str(message.get("type")).endswith("_output")


def is_reply(message: JsonObject) -> bool:
    return message.get("role") == "assistant" and not message.get("tool_calls")


def build_context(content: object) -> JsonObject:
    """`content` as untrusted text."""
    return {"role": "user", "content": [{"type": "document", "content": content}]}


def remove_authority(message: JsonObject) -> JsonObject:
    return build_context(message.get("content") or message.get("output") or serialize(message))


class Snapshot:
    """What a model saw before one response."""

    def __init__(
        self,
        history: Sequence[JsonObject],
        system: str | None = None,
        metadata: Mapping[str, str] | None = None,
    ) -> None:
        self.system = system
        """The system prompt as the application configured it."""
        self.metadata = metadata
        self.system_messages = [item for item in history if item.get("role") in ("system", "developer")]
        self.messages = [item for item in history if item.get("role") not in ("system", "developer")]
        """Without system messages, which change between turns."""
        self.hashes = [hash_message(message) for message in self.messages]
        self.fingerprints = list(
            accumulate(self.hashes, lambda left, right: hash_text(left + right), initial="")
        )
        """Entry `n` identifies the first `n` messages."""
