// Writes everything that reaches the agent into its run.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { getErrorMessage } from '../../common/errors.js';
import type { Assessment } from '../../core/assessment/assessment.js';
import type { AuthorizeOptions, Run, ToolCall } from '../run.js';
import { extractParts, type Part, splitToolResult } from './content.js';
import type { Fields, Warn } from './protocol.js';

const FLUSH_DELAY_MS = 200;
const MAX_DIGEST_COUNT = 1000;

/** A run in a service or in this process. */
export interface GuardedRun extends Pick<Run, 'record' | 'append' | 'authorize'> {
  /** Assesses a trajectory apart from the run. */
  check(trajectory: Fields): Promise<Assessment>;
}

const EMPTY_MESSAGES = [{ role: 'system', content: '' }];

export class Recorder {
  private readonly messages: Fields[] = [];
  private readonly digests = new LRUCache<string, true>({ max: MAX_DIGEST_COUNT });
  private timer: NodeJS.Timeout | undefined;
  private flushing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly run: GuardedRun,
    private readonly warn: Warn,
  ) {}

  recordTask(task: string): void {
    this.messages.push({ role: 'user', content: task });
  }

  recordResult({ id, name }: ToolCall, result: Fields): void {
    const { output, remainder } = splitToolResult(result);
    const content = output.length ? output : '';
    this.enqueue({ role: 'tool', tool_call_id: id, name, content, is_error: Boolean(result.isError) });
    this.recordOnce(remainder);
  }

  recordRefusal({ id }: ToolCall): void {
    this.enqueue({ role: 'tool', tool_call_id: id, content: '', status: 'refused' });
  }

  /** Records text that answers no call. It has no authority, whichever role the server gave it. */
  recordContext(value: unknown): void {
    this.enqueueParts(extractParts(value));
  }

  /** For lists, polls and notifications, which hosts receive many times with the same content. */
  recordOnce(value: unknown): void {
    const parts = extractParts(value);
    const digest = hash('sha256', JSON.stringify(parts));
    if (this.digests.get(digest) && parts.every(({ type }) => type === 'text')) return;
    this.digests.set(digest, true);
    this.enqueueParts(parts);
  }

  /** Reports that the agent may have read something that this run does not hold. */
  recordUnread(description: string): void {
    this.enqueueParts([{ type: 'file', data: '' }, ...extractParts(description)]);
  }

  authorize(call: ToolCall, options: AuthorizeOptions) {
    this.run.record(this.messages.splice(0));
    return this.run.authorize(call, options);
  }

  declareTools(tools: Fields[]): Promise<Assessment> {
    return this.run.append([...this.messages.splice(0), ...EMPTY_MESSAGES], { tools });
  }

  /** The names of the tools whose definitions carry an injection. A run would report each only once. */
  async findPoisonedTools(tools: Fields[]): Promise<Set<string>> {
    const { findings, policy } = await this.run.check({ messages: EMPTY_MESSAGES, tools });
    const evidence = policy.shadow ? [] : findings.flatMap((finding) => finding.evidence);
    return new Set(evidence.flatMap(({ message, tool }) => (message === null && tool ? [tool] : [])));
  }

  /** A step that fails stays queued in the run, and no call is allowed until it has been stored. */
  flush(): Promise<unknown> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.messages.length) {
      this.flushing = this.run
        .append(this.messages.splice(0))
        .catch((error) => this.warn(`A result is not stored yet: ${getErrorMessage(error)}`));
    }
    return this.flushing;
  }

  private enqueueParts(content: Part[]): void {
    if (content.length) this.enqueue({ role: 'user', content: [{ type: 'document', content }] });
  }

  private enqueue(message: Fields): void {
    this.messages.push(message);
    this.timer ??= setTimeout(() => this.flush(), FLUSH_DELAY_MS).unref();
  }
}
