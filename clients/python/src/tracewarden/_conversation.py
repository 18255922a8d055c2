from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from ._errors import BLOCKED_REPLY
from ._history import (
    Snapshot,
    get_call_ids,
    get_item_call_id,
    get_text,
    hash_message,
    hash_text,
    is_reply,
    is_result,
    remove_authority,
)
from ._json import serialize
from ._run_protocol import Confirm, RunProtocol, ToolCall
from ._transport import Operation
from ._types import JsonObject, ReplyRuling, Ruling

BYTES_PER_HASH = 128


def _includes_text(json_text: str, text: str) -> bool:
    return serialize(text)[1:-1] in json_text or text in json_text


class Conversation:
    """Turns the snapshots of a conversation, which may be rewritten, into a run that only grows."""

    def __init__(self, run: RunProtocol, add_anchor: Callable[[str], None] | None = None) -> None:
        """`add_anchor` registers a value by which a later snapshot finds this conversation."""
        self.run = run
        self.is_nested = add_anchor is None
        """True for an agent that runs inside a tool call, and shares the run of its parent."""
        self.was_rewritten = False
        """True once the run holds messages that the latest snapshot lacks."""
        self.pending_calls: dict[str, Literal["registered", "suspended", "allowed", "blocked"]] = {}
        """The calls of the latest response."""
        self.fingerprints = [""]
        self.tools: object = None
        """Tool definitions, which go out with the next call if they changed."""
        self._add_anchor = add_anchor or (lambda _: None)
        self._seen_hashes: set[str] = set()
        self._pending_reply: str | None = None
        self._captured_results: list[JsonObject] = []
        self._refusal_reasons: list[str] = []
        self._system: str | None = None
        self._metadata: Mapping[str, str] | None = None
        self._declared_tools: object = None

    @property
    def byte_count(self) -> int:
        captured_bytes = sum(len(result["content"]) for result in self._captured_results)
        hash_count = len(self._seen_hashes) + len(self.fingerprints)
        return self.run.log.byte_count + captured_bytes + BYTES_PER_HASH * hash_count

    def shares_prefix(self, snapshot: Snapshot, length: int) -> bool:
        own = self.fingerprints[length : length + 1]
        return bool(own) and own == snapshot.fingerprints[length : length + 1]

    def is_prefix_of(self, snapshot: Snapshot) -> bool:
        return self.shares_prefix(snapshot, len(self.fingerprints) - 1)

    def has_same_settings(self, snapshot: Snapshot) -> bool:
        return snapshot.system in (None, self._system) and snapshot.metadata == self._metadata

    def shares_result(self, snapshot: Snapshot) -> bool:
        """Whether `snapshot` holds a tool result of this conversation."""
        pairs = zip(snapshot.hashes, snapshot.messages, strict=True)
        results = {digest: message for digest, message in pairs if is_result(message)}
        json_text = serialize(results)
        texts = [*self._refusal_reasons, *(result["content"] for result in self._captured_results)]
        return not self._seen_hashes.isdisjoint(results) or any(
            _includes_text(json_text, text) for text in texts
        )

    def find_response(self, snapshot: Snapshot) -> int | None:
        """The index at which `snapshot` holds the latest response."""
        indexes = [
            index
            for index, message in enumerate(snapshot.messages)
            if self._is_pending_reply(message)
            or any(id in self.pending_calls for id in get_call_ids(message))
        ]
        if self.is_prefix_of(snapshot):
            start = len(self.fingerprints) - 1
            return start if indexes and indexes[-1] >= start else None
        if self._pending_reply is not None:
            return max(indexes, default=None)
        return next((index for index in indexes if snapshot.hashes[index] not in self._seen_hashes), None)

    def advance(self, snapshot: Snapshot, untrusted_count: int = 0) -> None:
        """Records what `snapshot` adds. The first `untrusted_count` messages get no authority."""
        record = self.run.log.buffer
        if snapshot.system and snapshot.system != self._system:
            self._system = snapshot.system
            record([{"role": "system", "content": snapshot.system}])
        if snapshot.messages and snapshot.fingerprints[-1] == self.fingerprints[-1]:
            return
        is_extension = self.is_prefix_of(snapshot) and (
            not self.pending_calls or self.find_response(snapshot) is not None
        )
        start = (
            max(untrusted_count, len(self.fingerprints) - 1) if is_extension else self._find_start(snapshot)
        )
        is_intact = is_extension and not untrusted_count
        added = snapshot.messages[start:]

        for message in snapshot.system_messages:
            if (digest := hash_message(message)) not in self._seen_hashes:
                record(
                    [message if is_intact or (is_extension and self.is_nested) else remove_authority(message)]
                )
                self._seen_hashes.add(digest)
        for call_id in self.pending_calls:
            self.run.abandon_call(call_id)
        added_text = serialize(added)
        record(
            result for result in self._captured_results if not _includes_text(added_text, result["content"])
        )
        rewritten = zip(snapshot.hashes, snapshot.messages[:start], strict=False)
        record(remove_authority(message) for digest, message in rewritten if digest not in self._seen_hashes)
        for message, following in zip(added, [*added[1:], {}], strict=False):
            record(self._remove_copies(message, following))

        self._seen_hashes.update(snapshot.hashes)
        self.was_rewritten |= not is_intact
        self.fingerprints = snapshot.fingerprints
        self._metadata = snapshot.metadata
        self.pending_calls, self._pending_reply = {}, None
        self._captured_results, self._refusal_reasons = [], []

    def register_calls(self, call_ids: Iterable[str]) -> None:
        """Notes the calls of a response, so that each finds this conversation when it is about to run."""
        for call_id in call_ids:
            self.pending_calls.setdefault(call_id, "registered")
            self._add_anchor(call_id)

    def authorize(self, call: ToolCall, confirm: Confirm | None = None) -> Operation[Ruling]:
        tools = None if self.tools == self._declared_tools else self.tools
        self._declared_tools = self.tools
        # Where siblings share an id, the result of the one that ran must not be removed as a copy.
        has_allowed_sibling = self.pending_calls.get(call.id) == "allowed"
        if not has_allowed_sibling:
            self.pending_calls[call.id] = "suspended"
        self._add_anchor(call.id)
        ruling = yield from self.run.authorize(call, confirm, tools=tools, metadata=self._metadata)
        if not ruling:
            self._refusal_reasons.append(ruling.reason)
        if ruling or self.pending_calls.get(call.id) != "allowed":
            self.pending_calls[call.id] = "allowed" if ruling else "blocked"
        return ruling

    def authorize_reply(self, text: str) -> Operation[ReplyRuling]:
        if self.is_nested or not text:
            return ReplyRuling(True, "The text is empty or is a tool result.")
        ruling = yield from self.run.authorize_reply(text, metadata=self._metadata)
        self._pending_reply = hash_text(text if ruling else BLOCKED_REPLY)
        self._add_anchor(self._pending_reply)
        return ruling

    def capture_result(self, call: ToolCall, text: str) -> None:
        """Keeps a result, in case the framework summarizes it before the next snapshot."""
        if text:
            self._captured_results.append(
                {"role": "tool", "tool_call_id": call.id, "name": call.name, "content": text}
            )

    def _is_pending_reply(self, message: JsonObject) -> bool:
        return (
            bool(self._pending_reply)
            and is_reply(message)
            and hash_text(get_text(message)) == self._pending_reply
        )

    def _find_start(self, snapshot: Snapshot) -> int:
        """The index of the first message of a rewritten history that happened after the latest snapshot."""
        if (response_index := self.find_response(snapshot)) is not None:
            return response_index
        messages = snapshot.messages
        if not messages or messages[-1].get("role") != "user" or self.is_nested:
            return len(messages)
        # A lone new user message after a call is a summary. Otherwise the user wrote the last one.
        is_unseen = [digest not in self._seen_hashes for digest in snapshot.hashes]
        is_from_user = not self.pending_calls or (sum(is_unseen) > 1 and is_unseen[-1])
        return len(messages) - is_from_user

    def _is_copy(self, call_id: str | None, *, is_call: bool) -> bool:
        """Whether the run already holds this call, or the result of this call because it did not run."""
        state = "registered" if call_id is None else self.pending_calls.get(call_id, "registered")
        return state != "registered" and (is_call or state != "allowed")

    def _remove_copies(self, message: JsonObject, following: JsonObject) -> list[JsonObject]:
        if self._is_copy(get_item_call_id(message), is_call=not is_result(message)) or self._is_pending_reply(
            message
        ):
            return []
        calls = message.get("tool_calls", ())
        other_calls = [call for call in calls if not self._is_copy(call["id"], is_call=True)]
        # Text that accompanies a call is not a reply.
        if len(other_calls) < len(calls):
            has_content = other_calls or message.get("content")
            return [{**message, "tool_calls": other_calls, "phase": "commentary"}] if has_content else []
        if is_reply(message) and self._is_copy(get_item_call_id(following), is_call=True):
            return [{**message, "phase": "commentary"}]
        return [message]
