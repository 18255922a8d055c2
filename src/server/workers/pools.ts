import { availableParallelism } from 'node:os';
import { isMainThread } from 'node:worker_threads';
import type { Piscina } from 'piscina';
import { type ErrorCode, type ErrorDetails, TracewardenError } from '../../common/errors.js';
import { resolvePackagePath } from '../../common/paths.js';
import type { Config } from '../config.js';
import type { CounterName, Counters } from '../metrics.js';
import type { Progress, ProgressListener } from './progress.js';
import { FairScheduler, type PoolLimits } from './scheduler.js';
import type { PoolName, TaskDispatcher, TaskInput, TaskName, TaskOutput } from './tasks.js';

/** Input of this size takes long enough to process that it would delay other callers. */
export const OFFLOAD_THRESHOLD_BYTES = 128 * 1024;

const IDLE_TIMEOUT_MS = 5 * 60_000;
const MAX_HEAP_MB = 2048;
const WORKER_COUNT = Math.max(1, Math.min(4, availableParallelism() - 1));
/** A request of this size runs in a separate pool, so that smaller ones do not wait behind it. */
const BULK_THRESHOLD_BYTES = 2 * 1024 * 1024;

const createLimits = (threadsPerTenant: number, reservedThreadCount: number, tasksPerThread: number) => ({
  threadCount: threadsPerTenant + reservedThreadCount,
  reservedThreadCount,
  tasksPerThread,
});

// Threads start on demand. An abort ends the whole thread, so abortable tasks do not share one.
const POOL_LIMITS: Record<PoolName | 'bulk', PoolLimits> = {
  request: createLimits(WORKER_COUNT, 2, 16),
  step: createLimits(WORKER_COUNT, 2, 16),
  bulk: createLimits(WORKER_COUNT, 2, 2),
  batch: createLimits(WORKER_COUNT, 2, 1),
  job: createLimits(WORKER_COUNT + 1, 2, 1),
  audit: createLimits(8, 8, 1),
};

interface Thread {
  piscina: Promise<Piscina>;
  onProgress?: ProgressListener | undefined;
}

type ThreadMessage = { counter: [CounterName, string] } | { progress: Progress };

interface TaskOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ProgressListener | undefined;
  sizeBytes?: number;
}

export type TaskResult = { output: unknown } | { failure: [ErrorCode, string, ErrorDetails] };

export function shouldOffload(sizeBytes: number): boolean {
  return isMainThread && sizeBytes >= OFFLOAD_THRESHOLD_BYTES;
}

function mapWorkerError(name: TaskName, cause: NodeJS.ErrnoException): Error {
  if (cause instanceof RangeError && cause.message.includes('call stack'))
    return new TracewardenError('too_large', 'The input is nested too deeply.', { cause });
  if (cause.code !== 'ERR_WORKER_OUT_OF_MEMORY') return cause;
  const message = `Worker task ${name} exceeded the heap limit of ${MAX_HEAP_MB} MB.`;
  return new TracewardenError('too_large', message, { cause });
}

/** A task is scheduled for the tenant in its input's `tenant` or `caller.tenant`. */
function getTaskTenant(input: unknown): string {
  const { tenant, caller } = (input ?? {}) as { tenant?: string; caller?: { tenant: string } };
  return tenant ?? caller?.tenant ?? '';
}

/** Keeps slow work off the gate's thread, and shares the threads fairly between tenants. */
export class WorkerPools {
  private readonly schedulers = new Map<string, FairScheduler>();
  private readonly threads = new Map<string, Thread>();
  private isClosed = false;

  constructor(
    private readonly config: Config,
    private readonly counters: Counters,
    private readonly dispatcher: TaskDispatcher,
  ) {}

  /** Runs the task in its pool, or inline if this already is a pool thread. Aborting `signal` ends the thread. */
  run<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    signal?: AbortSignal,
    onProgress?: ProgressListener,
  ): Promise<TaskOutput<Name>> {
    return this.schedule(name, input, { signal, onProgress });
  }

  /** Like `run`, for a task that processes `sizeBytes` of input. */
  runSized<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    sizeBytes: number,
  ): Promise<TaskOutput<Name>> {
    return this.schedule(name, input, { sizeBytes });
  }

  /** Returns undefined if `sizeBytes` is small enough for the caller to do the work inline. */
  offloadIfLarge<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    sizeBytes: number,
  ): Promise<TaskOutput<Name>> | undefined {
    return shouldOffload(sizeBytes) ? this.runSized(name, input, sizeBytes) : undefined;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(this.threads.values().map(async ({ piscina }) => (await piscina).destroy()));
  }

  private async schedule<Name extends TaskName>(
    name: Name,
    input: TaskInput<Name>,
    { signal, onProgress, sizeBytes = 0 }: TaskOptions,
  ): Promise<TaskOutput<Name>> {
    if (!isMainThread) return this.dispatcher.execute({ name, input });
    const declaredPool = this.dispatcher.getPoolName(name);
    const poolName = declaredPool === 'request' && sizeBytes >= BULK_THRESHOLD_BYTES ? 'bulk' : declaredPool;
    const limits = POOL_LIMITS[poolName];
    const scheduler = this.schedulers.getOrInsertComputed(poolName, () => new FairScheduler(limits));
    const { threadIndex, release } = await scheduler.acquire(getTaskTenant(input), signal);
    try {
      if (this.isClosed) throw new TracewardenError('unavailable', 'The service is shutting down.');
      const key = `${poolName}/${threadIndex}`;
      const thread = this.threads.getOrInsertComputed(key, () => ({
        piscina: this.startThread(key, limits),
      }));
      thread.onProgress = onProgress;
      const result: TaskResult = await (await thread.piscina)
        .run({ name, input }, { signal })
        .catch((cause) => {
          throw mapWorkerError(name, cause);
        });
      if ('failure' in result) throw new TracewardenError(...result.failure);
      return result.output as TaskOutput<Name>;
    } finally {
      release();
    }
  }

  /** One Piscina for each thread, since the scheduler selects the thread. It restarts a thread that has ended. */
  private async startThread(key: string, { tasksPerThread }: PoolLimits): Promise<Piscina> {
    const { Piscina } = await import('piscina');
    const piscina = new Piscina({
      filename: resolvePackagePath('dist/server/thread-entry.js'),
      workerData: this.config,
      minThreads: 0,
      maxThreads: 1,
      concurrentTasksPerWorker: tasksPerThread,
      idleTimeout: IDLE_TIMEOUT_MS,
      // A thread that blocks between tasks could not keep its connection to the store alive.
      atomics: 'disabled',
      recordTiming: false,
      // The gate's thread has priority when all cores are busy.
      niceIncrement: 5,
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
    });
    piscina.on('message', (message: ThreadMessage) => {
      if ('counter' in message) this.counters.count(...message.counter);
      else this.threads.get(key)?.onProgress?.(message.progress);
    });
    // A thread that crashes rejects its tasks, and their callers report the error.
    return piscina.on('error', () => {});
  }
}
