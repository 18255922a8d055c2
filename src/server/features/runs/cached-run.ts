import type { Identity } from '../../../core/assessment/identity.js';
import { Gate, type Profile } from '../../../core/gate/index.js';
import { isRevisionLost, type Put } from '../../storage/store.js';
import { getLogLength, type LogEntry, type Run, type RunRecords, type StoredRun } from './schema.js';

const NO_TOTALS = new Map<string, number>();

/** A run's gate, at some version of its log. It is only a cache: any process can rebuild it. */
export class CachedRun {
  readonly gate: Gate;
  /** Absent until the first step is stored. */
  stored: StoredRun | undefined;
  /** Another process writes to this run too, so the log is read before each step. */
  isShared = false;
  /** The identity that the steps stated, with `metadata` not redacted. */
  identity: Identity = {};
  private entryCount = 0;
  private readonly versionsByOffset = new Map<number, number>();
  private readonly versionsByKey = new Map<string, number>();

  constructor(
    readonly profile: Profile,
    readonly agent: string | undefined,
  ) {
    this.gate = new Gate(profile, { agent });
  }

  get messageCount(): number {
    return this.stored?.value.messages ?? 0;
  }

  /** The version of the step that a post with this key or offset would repeat. */
  findEarlierStep(idempotencyKey: string | undefined, offset: number | undefined): number | undefined {
    const byKey = idempotencyKey === undefined ? undefined : this.versionsByKey.get(idempotencyKey);
    return byKey ?? (offset === undefined ? undefined : this.versionsByOffset.get(offset));
  }

  /** False for a run that was deleted and created again under the same id. */
  isPrefixOf(latest: StoredRun | undefined): boolean {
    return !this.stored || !isRevisionLost(this.stored, latest);
  }

  /** Records a write that was committed. */
  applyCommit({ position, version }: Put, value: Run, entry?: LogEntry): void {
    this.stored = { position, version, value };
    if (entry) this.indexEntry(entry);
  }

  async replayLog(records: RunRecords, tenant: string, latest: StoredRun): Promise<void> {
    const length = getLogLength(latest.value);
    for await (const entry of records.log(tenant, latest.value.id, this.entryCount + 1, length)) {
      this.replayEntry(entry);
      // The process that wrote the entry stored these effects with it.
      this.gate.takeEffects();
      this.indexEntry(entry);
      this.isShared = true;
    }
    if (this.entryCount < length) throw records.notFound();
    this.stored = latest;
  }

  private replayEntry(entry: LogEntry): void {
    const budgets = {
      nowMs: Date.parse('decision' in entry ? entry.decision.decided_at : entry.at),
      totals: NO_TOTALS,
    };
    if ('decision' in entry) {
      this.gate.recordOperatorDecision(entry.decision.call, entry.decision.status === 'approved', budgets);
      return;
    }
    const { piece, identity, confirmed_calls, assessment } = entry;
    const { calls } = this.gate.append(piece, { identity, confirmedCalls: confirmed_calls, budgets });
    // The gate must hold what the caller was told, which a guard model or an earlier policy may have decided.
    for (const [index, call] of calls.entries()) {
      Object.assign(call, { confirm: undefined, shadow_decision: undefined }, assessment.calls[index]);
    }
  }

  private indexEntry(entry: LogEntry): void {
    this.entryCount++;
    if ('decision' in entry || !entry.piece.format) return;
    this.versionsByOffset.set(entry.offset, this.entryCount);
    if (entry.idempotency_key !== undefined) this.versionsByKey.set(entry.idempotency_key, this.entryCount);
    if (entry.identity) {
      this.identity = {
        ...this.identity,
        ...entry.identity,
        metadata: { ...this.identity.metadata, ...entry.identity.metadata },
      };
    }
  }
}
