import { getErrorMessage, TracewardenError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import { buildExcerpt } from '../features/runs/summary.js';
import type { Service } from '../service.js';
import type { Stored } from '../storage/collection.js';
import { createQueueMessage } from '../storage/store.js';
import { finishJob } from './finish.js';
import { getJobCollection, getJobResourceId, type JobKind, type JobOutcome } from './kind.js';
import { isFinished, type JobRecord } from './records.js';
import { watchJob } from './watch.js';

// Limits the attempts at a job that crashes its worker.
const MAX_CRASH_COUNT = 10;
const MAX_RETRY_DELAY_MS = 3_600_000;

/** Makes one attempt at a job. It throws only if the store fails, and the queue then redelivers the message. */
export async function processJob<Input, Result, Summary>(
  service: Service,
  kind: JobKind<Input, Result, Summary>,
  tenant: string,
  id: string,
): Promise<void> {
  const { store, config, log } = service;
  const records = getJobCollection(store, kind);
  const found = await records.get(tenant, id);
  if (!found || isFinished(found.value.job)) return;
  if (found.value.tries > config.JOB_RETRY_SECONDS.length + MAX_CRASH_COUNT) {
    const error = {
      code: 'abandoned',
      message: `A worker crashed in each of ${found.value.tries} attempts at this job.`,
    };
    return finishJob(service, kind, tenant, id, { error }, found);
  }

  const buildStatusUpdate = (base: Stored<JobRecord<Summary>>, status: 'queued' | 'running') => {
    const starts = status === 'running' ? 1 : 0;
    const { job, tries } = base.value;
    const updated = {
      ...job,
      progress: undefined,
      status,
      attempts: job.attempts + starts,
      updated_at: new Date().toISOString(),
    };
    const value = { ...base.value, job: updated, tries: tries + starts };
    const write = records.put(tenant, id, base, value);
    return { write, running: { position: write.position, version: write.version, value } };
  };
  const { write, running } = buildStatusUpdate(found, 'running');
  if (!(await store.commit({ writes: [write] }))) return processJob(service, kind, tenant, id);

  const watcher = watchJob(store, records, tenant, running);
  const input = () => records.entry(tenant, id, 1) as Promise<Input>;
  const getDelayMs = (error: unknown) =>
    computeRetryDelayMs(error, config.JOB_RETRY_SECONDS[running.value.tries - 1]);
  let outcome: JobOutcome<Result, Summary>;
  try {
    outcome = await kind.run(service, {
      tenant,
      id,
      bytes: running.value.bytes,
      input,
      signal: watcher.signal,
      onProgress: watcher.onProgress,
      wouldRetry: (error) => getDelayMs(error) !== undefined,
    });
  } catch (error) {
    const latest = await watcher.stop();
    if (watcher.signal.aborted) return;
    log.warn({ err: error, tenant, job: getJobResourceId(kind, id) }, 'an attempt at a job failed');
    const delayMs = getDelayMs(error);
    if (delayMs === undefined)
      return finishJob(service, kind, tenant, id, { error: describeError(error) }, latest);
    service.counters.count('jobs', `${kind.name}_retried`);
    const tickets = [createQueueMessage(kind.queueName, tenant, getJobResourceId(kind, id), delayMs)];
    // On a version conflict, the other writer has finished the job or has its own queue message.
    await store.commit({ writes: [buildStatusUpdate(latest, 'queued').write], tickets });
    return;
  }
  await finishJob(service, kind, tenant, id, outcome, await watcher.stop());
}

function computeRetryDelayMs(error: unknown, seconds: number | undefined): number | undefined {
  if (seconds === undefined || !isObject(error)) return undefined;
  if (!(error.retryable ?? error.code === 'unavailable')) return undefined;
  return Math.round(Math.max(seconds * 1000, Math.min(Number(error.retryAfterMs ?? 0), MAX_RETRY_DELAY_MS)));
}

function describeError(error: unknown): { code: string; message: string } {
  return {
    code: error instanceof TracewardenError ? error.code : 'failed',
    message: buildExcerpt(getErrorMessage(error), 1000),
  };
}
