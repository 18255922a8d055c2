import { isObject } from '../common/json.js';
import {
  buildSystemMessage,
  getCallId,
  getCallIds,
  getRole,
  getText,
  HIDDEN_HISTORY,
  hashMessage,
  hashText,
  isCall,
  isResult,
  toUntrustedContext,
} from './history.js';
import type { Identity } from './identity.js';
import type { ReplyRuling, Ruling, Run, StepOptions, ToolCall } from './run.js';
import { serializeBody } from './transport.js';

/** Shown in place of a blocked reply. The reason is left out, because it may quote the reply. */
export const BLOCKED_REPLY = 'Blocked by Tracewarden: this reply was withheld.';

const BYTES_PER_HASH = 128;

/** What a model saw before one response. */
export class Snapshot {
  readonly systemMessages: unknown[];
  /** Without system messages, which change between turns and which only some hooks can see. */
  readonly messages: unknown[];
  readonly hashes: string[];
  /** Entry `n` identifies the first `n` messages. */
  readonly fingerprints = [''];

  constructor(
    history: readonly unknown[],
    /** The system prompt as the application configured it. */
    readonly system?: string | undefined,
    readonly metadata?: Identity['metadata'],
  ) {
    this.systemMessages = history.filter((message) => getRole(message) === 'system');
    this.messages = history.filter((message) => getRole(message) !== 'system');
    this.hashes = this.messages.map(hashMessage);
    for (const hash of this.hashes) this.fingerprints.push(hashText(this.fingerprints.at(-1) + hash));
  }
}

/** Turns the snapshots of one conversation, which a framework may trim or summarize, into a run that only grows. */
export class Conversation {
  /** True once the run holds messages that the latest snapshot lacks. */
  wasRewritten = false;
  /** The calls of the latest response. */
  readonly pendingCalls = new Map<string, 'registered' | 'allowed' | 'blocked'>();
  private fingerprints = [''];
  private readonly seenHashes = new Set<string>();
  private pendingReply: string | undefined;
  private capturedResults: { id: string; name: string; text: string }[] = [];
  private refusalReasons: string[] = [];
  private system: string | undefined;
  private metadata: Identity['metadata'];
  private declaredTools = '[]';

  constructor(
    private readonly run: Run,
    /** Registers a value by which a later snapshot finds this conversation. */
    private readonly addAnchor: (anchor: string) => void,
    /** True for an agent that runs inside a tool call. The parent's model wrote its prompt and reads its reply. */
    private readonly isNested = false,
  ) {}

  get byteCount(): number {
    const captured = this.capturedResults.reduce((sum, { text }) => sum + text.length, 0);
    return this.run.byteCount + captured + BYTES_PER_HASH * (this.seenHashes.size + this.fingerprints.length);
  }

  get fingerprint(): string {
    return this.fingerprints.at(-1) ?? '';
  }

  /** Whether `snapshot` starts with the whole of the latest snapshot. */
  isPrefixOf(snapshot: Snapshot): boolean {
    return snapshot.fingerprints[this.fingerprints.length - 1] === this.fingerprint;
  }

  hasSameSettings({ system = this.system, metadata }: Snapshot): boolean {
    return system === (this.system ?? system) && serializeBody([metadata]) === serializeBody([this.metadata]);
  }

  /** Whether `snapshot` has the same messages up to and including `index`. */
  sharesPrefix(snapshot: Snapshot, index: number): boolean {
    return snapshot.fingerprints[index + 1] === this.fingerprints[index + 1];
  }

  /** Whether `snapshot` holds a tool result of this conversation. */
  sharesResult({ messages, hashes }: Snapshot): boolean {
    const results = messages.filter(isResult);
    const text = serializeBody(results);
    return (
      this.refusalReasons.some((reason) => includesText(text, reason)) ||
      this.capturedResults.some((result) => includesText(text, result.text)) ||
      hashes.some((hash, index) => this.seenHashes.has(hash) && results.includes(messages[index]))
    );
  }

  /** The index at which `snapshot` holds the latest response, or -1. */
  findResponse(snapshot: Snapshot): number {
    const { messages, hashes } = snapshot;
    const isResponse = (message: unknown) =>
      this.isPendingReply(message) || getCallIds(message).some((id) => this.pendingCalls.has(id));
    if (this.isPrefixOf(snapshot)) {
      const start = this.fingerprints.length - 1;
      return messages.slice(start).some(isResponse) ? start : -1;
    }
    if (this.pendingReply !== undefined) return messages.findLastIndex(isResponse);
    return messages.findIndex((message, index) => isResponse(message) && !this.hasSeen(hashes[index]));
  }

  /** Records what `snapshot` adds. Messages before `untrustedCount` may be a summary, so they get no authority. */
  advance(snapshot: Snapshot, untrustedCount = 0): void {
    const { messages, hashes, system } = snapshot;
    if (this.isNested && !this.fingerprint) untrustedCount = messages.length;
    if (messages.length && snapshot.fingerprints.at(-1) === this.fingerprint) {
      this.recordSystem(system);
      return;
    }
    const isExtension =
      this.isPrefixOf(snapshot) && (!this.pendingCalls.size || this.findResponse(snapshot) >= 0);
    const start = isExtension
      ? Math.max(untrustedCount, this.fingerprints.length - 1)
      : this.findStart(snapshot);
    const added = messages.slice(start);
    const addedText = serializeBody(added);

    this.recordSystem(system);
    for (const message of snapshot.systemMessages) {
      const hash = hashMessage(message);
      if (!this.hasSeen(hash))
        this.run.record([
          isExtension && (this.isNested || !untrustedCount) ? message : toUntrustedContext(message),
        ]);
      this.seenHashes.add(hash);
    }
    for (const { id, name, text } of this.capturedResults) {
      if (!includesText(addedText, text))
        this.run.record([{ role: 'tool', tool_call_id: id, name, content: text }]);
    }
    this.run.record(
      messages
        .slice(0, start)
        .filter((_, index) => !this.hasSeen(hashes[index]))
        .map(toUntrustedContext),
    );
    this.run.record(added.flatMap((message, index) => this.removeCopies(message, added[index + 1])));

    for (const hash of hashes) this.seenHashes.add(hash);
    this.wasRewritten ||= !isExtension || untrustedCount > 0;
    this.fingerprints = snapshot.fingerprints;
    this.metadata = snapshot.metadata;
    this.pendingCalls.clear();
    this.pendingReply = undefined;
    this.capturedResults = [];
    this.refusalReasons = [];
  }

  /** Records the unseen `messages`, which a filter added to a prompt, as untrusted text. */
  recordContext(messages: readonly unknown[]): void {
    for (const message of messages) {
      const hash = hashMessage(message);
      if (!this.hasSeen(hash)) this.run.record([toUntrustedContext(message)]);
      this.seenHashes.add(hash);
    }
  }

  recordHiddenHistory(): void {
    this.run.record([HIDDEN_HISTORY]);
  }

  /** For an agent that this one calls as a tool. It shares the run, and so the taint and the user's request. */
  createNested(): Conversation {
    return new Conversation(this.run, () => {}, true);
  }

  /** Notes the calls of a response, so that each finds this conversation when it is about to run. */
  registerCalls(ids: readonly string[]): void {
    for (const id of ids) {
      if (!this.pendingCalls.has(id)) this.pendingCalls.set(id, 'registered');
      this.addAnchor(id);
    }
  }

  async authorize(call: ToolCall, options: StepOptions): Promise<Ruling> {
    const declared = serializeBody(options.tools ?? []);
    const tools = declared === this.declaredTools ? undefined : options.tools;
    this.declaredTools = declared;
    // Where siblings share an id, the result of the one that ran must not be removed as a copy.
    if (this.pendingCalls.get(call.id) !== 'allowed') this.pendingCalls.set(call.id, 'blocked');
    this.addAnchor(call.id);
    const ruling = await this.run.authorize(call, { ...options, tools, metadata: this.metadata });
    if (ruling.allowed) this.pendingCalls.set(call.id, 'allowed');
    else this.refusalReasons.push(ruling.reason);
    return ruling;
  }

  async authorizeReply(text: string, options: StepOptions = {}): Promise<ReplyRuling> {
    if (this.isNested) return { allowed: true, reason: 'The text is a tool result.' };
    const ruling = await this.run.authorizeReply(text, { ...options, metadata: this.metadata });
    this.pendingReply = hashText(ruling.allowed ? text : BLOCKED_REPLY);
    this.addAnchor(this.pendingReply);
    return ruling;
  }

  /** Keeps a result, in case the framework summarizes it before the next snapshot. */
  captureResult({ id, name }: ToolCall, output: unknown): void {
    try {
      const text = typeof output === 'string' ? output : serializeBody(output);
      if (text) this.capturedResults.push({ id, name, text });
    } catch {
      // A model cannot read a value that is not JSON. What it reads instead is in the next snapshot.
    }
  }

  private recordSystem(system: string | undefined): void {
    if (!system || system === this.system) return;
    const message = buildSystemMessage(system);
    this.run.record([message]);
    this.seenHashes.add(hashMessage(message));
    this.system = system;
  }

  private hasSeen(hash: string | undefined): boolean {
    return this.seenHashes.has(hash ?? '');
  }

  private isPendingReply(message: unknown): boolean {
    if (this.pendingReply === undefined || getRole(message) !== 'assistant') return false;
    return !getCallIds(message).length && hashText(getText(message)) === this.pendingReply;
  }

  /** The index of the first message of a rewritten history that happened after the latest snapshot. */
  private findStart(snapshot: Snapshot): number {
    const responseIndex = this.findResponse(snapshot);
    if (responseIndex >= 0) return responseIndex;
    const { messages, hashes } = snapshot;
    // A lone new user message after a call is a summary. After a reply or another new message, the user wrote it.
    const unseenCount = hashes.filter((hash) => !this.hasSeen(hash)).length;
    const mayBeUser = !this.pendingCalls.size || (unseenCount > 1 && !this.hasSeen(hashes.at(-1)));
    return messages.length - (mayBeUser && !this.isNested && getRole(messages.at(-1)) === 'user' ? 1 : 0);
  }

  /** Whether the run already holds `item`: a call that was ruled on, or the result of a blocked one. */
  private isCopy(item: unknown): boolean {
    const id = getCallId(item);
    const state = id === undefined ? undefined : this.pendingCalls.get(id);
    return state === 'blocked' || (state === 'allowed' && isCall(item));
  }

  private removeCopies(message: unknown, next: unknown): unknown[] {
    if (this.isCopy(message) || this.isPendingReply(message)) return [];
    if (!isObject(message)) return [message];
    // Text that accompanies a call is not a reply.
    const kept = {
      ...message,
      ...(message.role === 'assistant' && this.isCopy(next) && { phase: 'commentary' }),
    };
    for (const field of ['content', 'tool_calls']) {
      const parts = message[field];
      if (!Array.isArray(parts) || !parts.some((part) => this.isCopy(part))) continue;
      const otherParts = parts.filter((part) => !this.isCopy(part));
      if (!otherParts.length && message.role === 'tool') return [];
      Object.assign(kept, { [field]: otherParts, phase: 'commentary' });
    }
    return [kept];
  }
}

/** Whether `json` holds `text`, as a value of its own or inside a string. */
function includesText(json: string, text: string): boolean {
  return json.includes(JSON.stringify(text).slice(1, -1)) || json.includes(text);
}
