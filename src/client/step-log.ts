import { randomUUID } from 'node:crypto';
import { getErrorMessage } from '../common/errors.js';
import type { Assessment } from '../core/assessment/assessment.js';
import { type Deadline, ServiceError, serializeBody, type Transport } from './transport.js';

const DEFAULT_MAX_HISTORY_BYTES = 8 * 1024 * 1024;
const MAX_UNSENT_BYTES = 64 * 1024 * 1024;
/** The service rejects the step itself, so a retry cannot succeed. After any other error the step stays queued. */
const REJECTION_STATUSES = [400, 409, 413, 422];

interface Step {
  key: string;
  /** The request body without `offset`. */
  body: string;
  byteCount: number;
  messageCount: number;
  /** Set once the service has stored the step. */
  offset?: number;
  onStored?: ((assessment: Assessment) => void) | undefined;
}

/**
 * The steps of one run, posted in order. Each states its `offset`, so the service answers 409 when it holds fewer
 * or more messages than expected. Stored steps are retained to be posted again if the service loses them.
 */
export class StepLog {
  /** Why the service lacks part of the run for good. No call can be judged after it is set. */
  gap: ServiceError | undefined;
  private steps: Step[] = [];
  /** The index in `steps` of the next step to post. */
  private cursor = 0;
  private buffered: string[] = [];
  private bufferedBytes = 0;
  private unsentBytes = 0;
  private storedBytes = 0;
  private hasOtherWriters = false;
  private flushing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly transport: Transport,
    private readonly path: string,
    /** The number of messages that the service is known to have stored. */
    public offset: number,
    private readonly maxHistoryBytes = DEFAULT_MAX_HISTORY_BYTES,
  ) {}

  get byteCount(): number {
    return this.bufferedBytes + this.unsentBytes + this.storedBytes;
  }

  get hasBufferedMessages(): boolean {
    return this.buffered.length > 0;
  }

  /** Serializes now, so that a later change to a message does not alter what is sent. */
  buffer(messages: readonly unknown[]): void {
    if (this.gap) return;
    try {
      for (const message of messages) {
        const text = serializeBody(message ?? null);
        this.buffered.push(text);
        this.bufferedBytes += Buffer.byteLength(text);
      }
    } catch (error) {
      this.setGap(new ServiceError(`A recorded message is not JSON: ${getErrorMessage(error)}`, 400));
    }
    this.enforceUnsentLimit();
  }

  /** Posts the buffered messages and `messages` as one step, after any earlier step that is still queued. */
  async append(messages: readonly unknown[], fields: object, deadline: Deadline): Promise<Assessment> {
    if (this.gap) throw this.gap;
    const texts = this.buffered.concat(messages.map((message) => serializeBody(message ?? null)));
    if (!texts.length) throw new ServiceError('messages must hold at least one message.', 400);
    const body = `${serializeBody({ ...fields, messages: 0 }).slice(0, -2)}[${texts.join()}]}`;
    let assessment: Assessment | undefined;
    const step: Step = {
      key: randomUUID(),
      body,
      byteCount: Buffer.byteLength(body),
      messageCount: texts.length,
      onStored: (answer) => {
        assessment = answer;
      },
    };
    this.buffered = [];
    this.bufferedBytes = 0;
    this.steps.push(step);
    this.unsentBytes += step.byteCount;
    this.enforceUnsentLimit();
    await this.flush(deadline, () => assessment !== undefined);
    return assessment as Assessment;
  }

  /** Resolves once the service is known to hold every step. */
  verify(deadline: Deadline): Promise<void> {
    return this.flush(deadline, () => !this.gap && this.cursor === this.steps.length, true);
  }

  /** The deadline includes the time spent waiting for earlier flushes. */
  private flush(deadline: Deadline, isDone: () => boolean, mustVerify = false): Promise<void> {
    const { signal, timeoutMs = this.transport.timeoutMs } = deadline;
    const endTime = Date.now() + timeoutMs;
    const flushed = this.flushing.then(async () => {
      // Another writer may have refilled a lost run to the expected offset, so the last step is posted again first.
      if (mustVerify || (this.hasOtherWriters && !isDone())) this.cursor = Math.max(0, this.cursor - 1);
      let isVerified = false;
      while (!isDone()) {
        const step = this.steps[this.cursor];
        if (!step) throw this.gap;
        try {
          await this.post(step, { signal, timeoutMs: endTime - Date.now() });
          isVerified = true;
        } catch (error) {
          if (!(error instanceof ServiceError && REJECTION_STATUSES.includes(error.status ?? 0))) throw error;
          const { field, message_count: storedCount } = error.problem;
          if (field === 'offset' && typeof storedCount === 'number')
            this.rewind(step, storedCount, isVerified);
          else this.setGap(error);
        }
      }
      this.trimHistory();
    });
    this.flushing = flushed.catch(() => {});
    return flushed;
  }

  private async post(step: Step, deadline: Deadline): Promise<void> {
    const offset = step.offset ?? this.offset;
    const body = `{"offset":${offset},${step.body.slice(1)}`;
    const answer = await this.transport.request<Assessment>(this.path, { ...deadline, key: step.key, body });
    if (this.gap) return;
    this.cursor++;
    if (step.offset !== undefined) return;
    step.offset = offset;
    this.offset = offset + step.messageCount;
    this.unsentBytes -= step.byteCount;
    this.storedBytes += step.byteCount;
    step.onStored?.(answer);
    step.onStored = undefined;
  }

  /**
   * Handles a 409 for `rejected`. More messages than expected mean another writer: the last stored step is posted
   * again, which is a no-op unless it was lost. Fewer mean a loss: the steps from `storedCount` on are posted again.
   */
  private rewind(rejected: Step, storedCount: number, isVerified: boolean): void {
    const index = this.steps.findLastIndex(
      ({ offset }, stepIndex) => stepIndex < this.cursor && offset !== undefined && offset <= storedCount,
    );
    if (rejected.offset === undefined && storedCount > this.offset) {
      this.hasOtherWriters = true;
      this.offset = storedCount;
      if (index >= 0 && !isVerified) this.cursor = index;
      return;
    }
    if (storedCount === this.steps[index]?.offset) {
      this.cursor = index;
      return;
    }
    this.setGap(
      new ServiceError(
        `The service lost part of the run: it has ${storedCount} of ${this.offset} messages. This client cannot ` +
          'resend the rest, which came from another process or exceeded maxHistoryBytes. Start a new run.',
        409,
      ),
    );
  }

  /** The last stored step always stays, because `flush` verifies the run with it. */
  private trimHistory(): void {
    while (this.storedBytes > this.maxHistoryBytes && this.cursor > 1) {
      this.storedBytes -= this.steps.shift()?.byteCount ?? 0;
      this.cursor--;
    }
  }

  private enforceUnsentLimit(): void {
    if (this.bufferedBytes + this.unsentBytes <= MAX_UNSENT_BYTES) return;
    this.setGap(
      new ServiceError(`Unsent messages exceeded ${MAX_UNSENT_BYTES} bytes. Start a new run.`, 413),
    );
  }

  private setGap(error: ServiceError): void {
    this.gap ??= error;
    this.steps = [];
    this.buffered = [];
    this.cursor = this.bufferedBytes = this.unsentBytes = this.storedBytes = 0;
  }
}
