import type { Collection, Stored } from '../storage/collection.js';
import type { Store } from '../storage/store.js';
import type { Progress, ProgressListener } from '../workers/progress.js';
import { isFinished, type JobRecord } from './records.js';

const POLL_INTERVAL_MS = 1000;

interface JobWatcher<Summary> {
  signal: AbortSignal;
  onProgress: ProgressListener;
  /** Returns the revision that this worker wrote last. */
  stop(): Promise<Stored<JobRecord<Summary>>>;
}

/** While a job runs, stores its progress, and aborts `signal` if the job is cancelled or deleted. */
export function watchJob<Summary, Entry>(
  store: Store,
  records: Collection<JobRecord<Summary>, Entry>,
  tenant: string,
  started: Stored<JobRecord<Summary>>,
): JobWatcher<Summary> {
  const { id } = started.value.job;
  const cancellation = new AbortController();
  let lastWritten = started;
  let unsavedProgress: Progress | undefined;
  let polling: Promise<void> | undefined;

  async function pollRecord(): Promise<void> {
    const latest = await records.get(tenant, id);
    if (!latest || isFinished(latest.value.job)) return cancellation.abort();
    if (!unsavedProgress) return;
    const value = { ...lastWritten.value, job: { ...lastWritten.value.job, progress: unsavedProgress } };
    unsavedProgress = undefined;
    const write = records.put(tenant, id, lastWritten, value);
    if (await store.commit({ writes: [write] }))
      lastWritten = { ...lastWritten, version: write.version, value };
  }

  const timer = setInterval(() => {
    // A store outage must not fail the job, and the next poll retries.
    polling ??= pollRecord()
      .catch(() => {})
      .finally(() => {
        polling = undefined;
      });
  }, POLL_INTERVAL_MS);

  return {
    signal: cancellation.signal,
    onProgress(progress) {
      unsavedProgress = progress;
    },
    async stop() {
      clearInterval(timer);
      await polling;
      return lastWritten;
    },
  };
}
