// Frameworks show a wrapper a history and no run id. This finds the conversation that a history continues.
import { AsyncLocalStorage } from 'node:async_hooks';
import { Conversation, Snapshot } from './conversation.js';
import { getCallIds, getRole, getText, hashText, isResult } from './history.js';
import type { Identity } from './identity.js';
import type { Tracewarden } from './index.js';

const MAX_CONVERSATION_COUNT = 10_000;
const MAX_TOTAL_BYTES = 128 * 1024 * 1024;
const MAX_TOMBSTONE_COUNT = 200_000;
/** Some providers number their calls, so such an id occurs in many conversations. */
const COUNTER_ID = /^(?:.{0,7}|\D*\d{0,4})$/;

export interface WrapperOptions extends Identity {
  /** The application's id of the conversation. With it, a history that was summarized whole keeps its run. */
  conversationId?: string | undefined;
}

export interface OpenRequest extends WrapperOptions {
  /** What the model saw. */
  history: readonly unknown[];
  system?: string | undefined;
  /** The call that is about to run, if its response may have been registered. */
  callId?: string | undefined;
  /** Any object that only the calls of one response share. */
  response?: object | undefined;
  /** The conversation that `history` is known to continue. */
  current?: Conversation | undefined;
}

interface Entry {
  conversation: Conversation;
  anchors: Set<string>;
  byteCount: number;
}

const registries = new WeakMap<Tracewarden, Conversations>();

const nestedConversations = new AsyncLocalStorage<Conversation>();

/** A guarded agent that `execute` starts shares the run of `parent`, and so its taint. */
export function runInToolCall<Result>(parent: Conversation, execute: () => Result): Result {
  return nestedConversations.run(parent.createNested(), execute);
}

/** All wrappers of one client share its conversations, so a wrapper may be created for each request. */
export function getConversations(client: Tracewarden): Conversations {
  return registries.getOrInsertComputed(client, () => new Conversations(client));
}

export class Conversations {
  /** Least recently used first. */
  private readonly entries = new Set<Entry>();
  /** By call id, reply hash or conversation id, each scoped to an agent and end user. */
  private readonly entriesByAnchor = new Map<string, Set<Entry>>();
  private readonly entryByConversation = new WeakMap<Conversation, Entry>();
  private readonly byResponse = new WeakMap<object, Conversation>();
  /** For each anchor of an evicted conversation: the fingerprint of its whole history, if a snapshot had it. */
  private readonly tombstones = new Map<string, string | undefined>();
  private totalBytes = 0;

  constructor(
    private readonly client: Tracewarden,
    private readonly maxConversationCount = MAX_CONVERSATION_COUNT,
  ) {}

  /** Returns the conversation of `request.history`, with the new messages recorded. */
  open(request: OpenRequest): Conversation {
    const { response } = request;
    const resolve = () => this.resolve(request);
    return response ? this.byResponse.getOrInsertComputed(response, resolve) : resolve();
  }

  private resolve(request: OpenRequest): Conversation {
    const { history, system, metadata, callId, conversationId, agent, endUser } = request;
    const snapshot = new Snapshot(history, system, metadata);
    const nested = nestedConversations.getStore();
    nested?.advance(snapshot);
    if (nested) return nested;
    const scope = JSON.stringify([agent, endUser, conversationId]);
    const findEntries = (anchor: string) => [...(this.entriesByAnchor.get(scope + anchor) ?? [])];

    const owner = findEntries(callId ?? '').find(
      ({ conversation }) =>
        conversation.pendingCalls.get(callId ?? '') === 'registered' &&
        conversation.fingerprint === snapshot.fingerprints.at(-1),
    );
    if (owner) return owner.conversation;

    const known = request.current && this.entryByConversation.get(request.current);
    const match = known ?? (conversationId ? findEntries('')[0] : findByAnchors(snapshot, findEntries));
    const isMatch = match !== undefined && match !== 'ambiguous';
    const entry = isMatch ? match : this.createEntry(scope, request);
    const isLost =
      !isMatch && (match === 'ambiguous' || this.hasLostHistory(snapshot, scope, conversationId));
    if (isLost || (!isMatch && isResult(snapshot.messages[0]))) entry.conversation.recordHiddenHistory();
    entry.conversation.advance(snapshot, isLost ? findFirstNonUserIndex(snapshot) : 0);
    this.touch(entry);
    return entry.conversation;
  }

  private createEntry(scope: string, { agent, endUser, conversationId }: OpenRequest): Entry {
    const addAnchor = (anchor: string) => {
      if (!this.entries.has(entry)) return;
      entry.anchors.add(scope + anchor);
      this.entriesByAnchor.getOrInsertComputed(scope + anchor, () => new Set()).add(entry);
    };
    const conversation = new Conversation(this.client.run(undefined, { agent, endUser }), addAnchor);
    const entry: Entry = { conversation, anchors: new Set(), byteCount: 0 };
    this.entries.add(entry);
    this.entryByConversation.set(conversation, entry);
    if (conversationId) addAnchor('');
    return entry;
  }

  /** Whether `snapshot` belongs to an evicted conversation and lacks some of its messages. */
  private hasLostHistory(snapshot: Snapshot, scope: string, conversationId: string | undefined): boolean {
    const anchors = conversationId ? [''] : snapshot.messages.flatMap(getCallIds).filter(isUniqueId);
    const anchor = anchors.findLast((candidate) => this.tombstones.has(scope + candidate));
    if (anchor === undefined) return false;
    const fingerprint = this.tombstones.get(scope + anchor);
    return fingerprint === undefined || !snapshot.fingerprints.includes(fingerprint);
  }

  private touch(entry: Entry): void {
    this.entries.delete(entry);
    this.entries.add(entry);
    this.totalBytes -= entry.byteCount;
    entry.byteCount = entry.conversation.byteCount;
    this.totalBytes += entry.byteCount;
    for (const oldest of this.entries) {
      const isWithinLimits =
        this.entries.size <= this.maxConversationCount && this.totalBytes <= MAX_TOTAL_BYTES;
      if (isWithinLimits || oldest === entry) break;
      this.evict(oldest);
    }
  }

  private evict(entry: Entry): void {
    const { conversation, anchors } = entry;
    this.entries.delete(entry);
    this.totalBytes -= entry.byteCount;
    entry.byteCount = 0;
    for (const anchor of anchors) {
      const holders = this.entriesByAnchor.get(anchor);
      holders?.delete(entry);
      if (!holders?.size) this.entriesByAnchor.delete(anchor);
      this.tombstones.delete(anchor);
      this.tombstones.set(anchor, conversation.wasRewritten ? undefined : conversation.fingerprint);
    }
    for (const anchor of this.tombstones.keys()) {
      if (this.tombstones.size <= MAX_TOMBSTONE_COUNT) break;
      this.tombstones.delete(anchor);
    }
  }
}

const isUniqueId = (id: string) => !COUNTER_ID.test(id);

/** A summary stands in the user messages that open a history. A final user message is taken as the user's. */
function findFirstNonUserIndex({ messages }: Snapshot): number {
  const index = messages.findIndex((message) => getRole(message) !== 'user');
  return index < 0 ? Math.max(1, messages.length - 1) : index;
}

/** Searches from the newest message back. A branch of a complete history matches nothing, and gets a new run. */
function findByAnchors(snapshot: Snapshot, findEntries: (anchor: string) => Entry[]) {
  let result: 'ambiguous' | undefined;
  for (const [index, message] of [...snapshot.messages.entries()].reverse()) {
    const ids = getCallIds(message);
    const isReply = !ids.length && getRole(message) === 'assistant';
    const entries = [...new Set((isReply ? [hashText(getText(message))] : ids).flatMap(findEntries))];
    const isUnique = ids.some(isUniqueId);
    const extended = entries.find(
      ({ conversation }) =>
        conversation.isPrefixOf(snapshot) &&
        conversation.findResponse(snapshot) >= 0 &&
        (isUnique || conversation.hasSameSettings(snapshot)),
    );
    if (extended) return extended;
    const rewritten = entries.filter(
      ({ conversation }) =>
        (conversation.wasRewritten ||
          !(conversation.isPrefixOf(snapshot) || conversation.sharesPrefix(snapshot, index))) &&
        (isUnique || conversation.sharesResult(snapshot)),
    );
    if (rewritten.length === 1) return rewritten[0];
    if (rewritten.length) result = 'ambiguous';
  }
  return result;
}
