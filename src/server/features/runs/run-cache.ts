import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { TracewardenError } from '../../../common/errors.js';
import type { Context } from '../../context.js';
import { canAccessResource, type Principal } from '../keys/principal.js';
import { CachedRun } from './cached-run.js';
import { KeyedMutex } from './keyed-mutex.js';
import type { Run, RunRecords } from './schema.js';

const CONTENTION_TIMEOUT_MS = 20_000;
const IDLE_TIMEOUT_MS = 30 * 60_000;
// Measured: the size of a new gate, and how much its indexes add for each byte of the log.
const BASE_BYTES = 32 * 1024;
const MEMORY_PER_LOG_BYTE = 5;
/** A step up to this size is replayed on the main thread once, after `MIN_SMALL_STEP_COUNT` small steps. */
const MAX_INLINE_REPLAY_BYTES = 1024 * 1024;
const MIN_SMALL_STEP_COUNT = 3;

export const VERSION_CONFLICT = Symbol('version conflict');

export interface RunAction<Result> {
  caller: Principal;
  runId: string;
  /** The agent that the request names. It selects the policy if the run has no agent yet. */
  agent?: string | undefined;
  /** Whether `runInline` would detect a stale cache by its commit, so that the store need not be read first. */
  canUseCache?(run: CachedRun): boolean;
  /** For a run with a step so large that replaying it would block this thread. */
  runInWorker?(sizeBytes: number): Promise<Result> | undefined;
  runInline(run: CachedRun): Promise<Result | typeof VERSION_CONFLICT>;
}

function getBlockingBytes({ steps, largest_step_bytes, last_large_step = 0 }: Run): number {
  const isWorthReplaying =
    largest_step_bytes <= MAX_INLINE_REPLAY_BYTES && steps - last_large_step >= MIN_SMALL_STEP_COUNT;
  return isWorthReplaying ? 0 : largest_step_bytes;
}

/** Holds the gates of recent runs. The log in the store is the truth, and every write names its base version. */
export class RunCache {
  private readonly runs: LRUCache<string, CachedRun>;
  private readonly locks = new KeyedMutex();

  constructor(
    private readonly context: Context,
    private readonly records: RunRecords,
  ) {
    const maxSize = context.config.RUN_CACHE_BYTES;
    this.runs = new LRUCache({
      maxSize,
      ttl: IDLE_TIMEOUT_MS,
      sizeCalculation: ({ stored }) =>
        Math.min(BASE_BYTES + MEMORY_PER_LOG_BYTE * (stored?.value.bytes ?? 0), Math.floor(maxSize / 4)),
    });
  }

  evict(tenant: string, runId: string): void {
    this.runs.delete(`${tenant}:${runId}`);
  }

  /** Runs `action` on the current state of the run, and again after each version conflict. */
  withRun<Result>(action: RunAction<Result>): Promise<Result> {
    const key = `${action.caller.tenant}:${action.runId}`;
    return this.locks.runExclusive(key, () => this.retryOnConflict(key, action));
  }

  private async retryOnConflict<Result>(key: string, action: RunAction<Result>): Promise<Result> {
    const { caller, runId } = action;
    const deadline = Date.now() + CONTENTION_TIMEOUT_MS;
    let conflictCount = 0;
    for (; Date.now() < deadline; conflictCount++) {
      const profile = await this.context.profiles.getProfile(caller.tenant);
      let run = this.runs.get(key);
      // The run is out of the cache while it changes, so that a failure cannot leave a half-updated gate there.
      this.runs.delete(key);
      if (run?.profile !== profile || (action.agent && !run.agent)) run = undefined;
      if (
        !run?.stored ||
        run.isShared ||
        !canAccessResource(caller, run.stored.value) ||
        !action.canUseCache?.(run)
      ) {
        const latest = await this.records.get(caller.tenant, runId);
        if (latest && !canAccessResource(caller, latest.value)) {
          throw new TracewardenError('forbidden', 'Another key created this run.', { field: 'id' });
        }
        const offloaded = latest && action.runInWorker?.(getBlockingBytes(latest.value));
        if (offloaded) return offloaded;
        const agent = latest?.value.agent ?? action.agent;
        if (!run?.isPrefixOf(latest) || run.agent !== agent) run = new CachedRun(profile, agent);
        if (latest) await run.replayLog(this.records, caller.tenant, latest);
      }
      const result = await action.runInline(run);
      if (result !== VERSION_CONFLICT) {
        const state = run.stored?.value;
        if (state && !state.ended_at && state.agent === run.agent) this.runs.set(key, run);
        return result;
      }
      if (conflictCount) await sleep(Math.random() * 2 ** Math.min(conflictCount, 6));
    }
    const detail = `The run was not updated: ${conflictCount} version conflicts in ${CONTENTION_TIMEOUT_MS} ms. Retry the request.`;
    throw new TracewardenError('unavailable', detail, { retryAfterSeconds: 1 });
  }
}
