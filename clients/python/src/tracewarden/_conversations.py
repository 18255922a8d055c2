"""Finds the conversation that a history continues, since frameworks supply no run id."""

import re
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from ._conversation import Conversation
from ._history import HIDDEN_HISTORY, Snapshot, get_call_ids, get_text, hash_text, is_reply, is_result
from ._run_protocol import RunProtocol
from ._types import Identity, JsonObject

MAX_CONVERSATION_COUNT = 10_000
MAX_TOTAL_BYTES = 128 * 1024 * 1024
MAX_TOMBSTONE_COUNT = 200_000
COUNTER_ID = re.compile(r".{0,7}|\D*\d{0,4}")
"""Some providers number their calls, so such an id occurs in many conversations."""

type Scope = tuple[str | None, ...]
type Anchor = tuple[Scope, str]


class AdapterOptions(Identity, total=False):
    conversation_id: str | None
    """The application's id of the conversation. With it, a fully summarized history keeps its run."""


def validate_options(options: AdapterOptions) -> AdapterOptions:
    if unknown_names := options.keys() - AdapterOptions.__optional_keys__:
        raise TypeError(f"Unexpected options: {', '.join(sorted(unknown_names))}")
    return options


@dataclass
class _Entry:
    anchors: set[Anchor] = field(default_factory=set)
    byte_count: int = 0


_nested_conversation: ContextVar[Conversation | None] = ContextVar("tracewarden_nested", default=None)


@contextmanager
def enter_tool_call(parent: Conversation) -> Iterator[None]:
    """A guarded agent that runs in this block shares the run of `parent`, and so its taint."""
    token = _nested_conversation.set(Conversation(parent.run))
    try:
        yield
    finally:
        _nested_conversation.reset(token)


def get_nested_conversation() -> Conversation | None:
    return _nested_conversation.get()


def _is_unique_id(call_id: str) -> bool:
    return not COUNTER_ID.fullmatch(call_id)


def _count_opening_user_messages(snapshot: Snapshot) -> int:
    """A summary stands in the user messages that open a history. A final one is taken as the user's."""
    indexes = (index for index, message in enumerate(snapshot.messages) if message.get("role") != "user")
    return next(indexes, max(1, len(snapshot.messages) - 1))


class Conversations:
    def __init__(self, create_run: Callable[[Identity], RunProtocol]) -> None:
        self._create_run = create_run
        self._entries: OrderedDict[Conversation, _Entry] = OrderedDict()
        """Least recently used first."""
        self._by_anchor: dict[Anchor, set[Conversation]] = {}
        self._tombstones: OrderedDict[Anchor, str | None] = OrderedDict()
        """For each anchor of an evicted conversation: the fingerprint of its history, if never rewritten."""
        self._total_bytes = 0
        self._lock = threading.RLock()

    def open(
        self,
        history: Sequence[JsonObject],
        options: AdapterOptions,
        *,
        system: str | None = None,
        call_ids: Sequence[str] = (),
        current: Conversation | None = None,
    ) -> Conversation:
        """Returns the conversation of `history`, with the new messages recorded.

        `call_ids` are the calls of the response to `history`, if known. `current` is the conversation that
        `history` is known to continue.
        """
        snapshot = Snapshot(history, system, validate_options(options).get("metadata"))
        scope = (options.get("agent"), options.get("end_user"), options.get("conversation_id"))
        with self._lock:
            if conversation := get_nested_conversation():
                # The parent's model wrote the opening of the history, so that has no authority.
                is_new = len(conversation.fingerprints) == 1
                conversation.advance(snapshot, len(snapshot.messages) if is_new else 0)
            else:
                conversation = self._find_call_owner(snapshot, scope, call_ids) if current is None else None
                conversation = conversation or self._advance(snapshot, scope, current)
                self._touch(conversation)
            conversation.register_calls(call_ids)
            return conversation

    def _find(self, scope: Scope, anchors: Sequence[str]) -> set[Conversation]:
        return {match for anchor in anchors for match in self._by_anchor.get((scope, anchor), ())}

    def _find_call_owner(
        self, snapshot: Snapshot, scope: Scope, call_ids: Sequence[str]
    ) -> Conversation | None:
        """The conversation that waits for one of `call_ids` to run."""
        for conversation in self._find(scope, call_ids):
            open_ids = [
                id for id in call_ids if conversation.pending_calls.get(id) in ("registered", "suspended")
            ]
            is_same_history = conversation.fingerprints[-1] == snapshot.fingerprints[-1]
            if open_ids and (is_same_history or any(map(_is_unique_id, open_ids))):
                return conversation
        return None

    def _advance(self, snapshot: Snapshot, scope: Scope, current: Conversation | None) -> Conversation:
        has_id = scope[-1] is not None
        matches = (
            {current} if current else self._find(scope, [""]) if has_id else self._search(snapshot, scope)
        )
        if len(matches) == 1:
            conversation = matches.pop()
            conversation.advance(snapshot)
            return conversation
        conversation = self._create_conversation(scope)
        is_lost = bool(matches) or self._has_lost_history(snapshot, scope)
        if is_lost or any(map(is_result, snapshot.messages[:1])):
            conversation.run.log.buffer([HIDDEN_HISTORY])
        conversation.advance(snapshot, _count_opening_user_messages(snapshot) if is_lost else 0)
        return conversation

    def _search(self, snapshot: Snapshot, scope: Scope) -> set[Conversation]:
        """Searches from the newest message back. A branch of a complete history matches nothing."""
        ambiguous: set[Conversation] = set()
        for index, message in reversed(list(enumerate(snapshot.messages))):
            call_ids = get_call_ids(message)
            candidates = self._find(scope, [hash_text(get_text(message))] if is_reply(message) else call_ids)
            is_unique = any(map(_is_unique_id, call_ids))
            for candidate in candidates:
                is_extended = (
                    candidate.is_prefix_of(snapshot) and candidate.find_response(snapshot) is not None
                )
                if is_extended and (is_unique or candidate.has_same_settings(snapshot)):
                    return {candidate}
            rewritten = {
                candidate
                for candidate in candidates
                if candidate.was_rewritten
                or not (candidate.is_prefix_of(snapshot) or candidate.shares_prefix(snapshot, index + 1))
                if is_unique or candidate.shares_result(snapshot)
            }
            if len(rewritten) == 1:
                return rewritten
            ambiguous = rewritten or ambiguous
        return ambiguous

    def _create_conversation(self, scope: Scope) -> Conversation:
        def add_anchor(value: str) -> None:
            with self._lock:
                if entry := self._entries.get(conversation):
                    entry.anchors.add((scope, value))
                    self._by_anchor.setdefault((scope, value), set()).add(conversation)

        agent, end_user, conversation_id = scope
        conversation = Conversation(self._create_run({"agent": agent, "end_user": end_user}), add_anchor)
        self._entries[conversation] = _Entry()
        if conversation_id is not None:
            add_anchor("")
        return conversation

    def _has_lost_history(self, snapshot: Snapshot, scope: Scope) -> bool:
        """Whether `snapshot` belongs to an evicted conversation and lacks some of its messages."""
        call_ids = [id for message in snapshot.messages for id in get_call_ids(message) if _is_unique_id(id)]
        for value in reversed(call_ids if scope[-1] is None else [""]):
            if (scope, value) in self._tombstones:
                return self._tombstones[scope, value] not in snapshot.fingerprints
        return False

    def _touch(self, conversation: Conversation) -> None:
        entry = self._entries.setdefault(conversation, _Entry())
        self._entries.move_to_end(conversation)
        self._total_bytes -= entry.byte_count
        entry.byte_count = conversation.byte_count
        self._total_bytes += entry.byte_count
        while len(self._entries) > 1 and (
            len(self._entries) > MAX_CONVERSATION_COUNT or self._total_bytes > MAX_TOTAL_BYTES
        ):
            self._evict_oldest()

    def _evict_oldest(self) -> None:
        conversation, entry = self._entries.popitem(last=False)
        self._total_bytes -= entry.byte_count
        for anchor in entry.anchors:
            self._by_anchor[anchor].discard(conversation)
            if not self._by_anchor[anchor]:
                del self._by_anchor[anchor]
            self._tombstones[anchor] = None if conversation.was_rewritten else conversation.fingerprints[-1]
            self._tombstones.move_to_end(anchor)
        while len(self._tombstones) > MAX_TOMBSTONE_COUNT:
            self._tombstones.popitem(last=False)
