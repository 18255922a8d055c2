import { pickIdentity } from '../../core/assessment/identity.js';
import { type Context, getRetentionMs } from '../context.js';
import type { WebhookEvent } from '../features/webhooks/events.js';
import type { Stored } from '../storage/collection.js';
import { getJobCollection, type JobKind, type JobOutcome } from './kind.js';
import { isFinished, type Job, type JobRecord, type JobSource } from './records.js';

type JobResult<Result, Summary> = JobOutcome<Result, Summary> | { error: NonNullable<Job<Summary>['error']> };

/** The retention period, or the remaining lifetime of `source` if that is shorter. */
async function computeTtlMs(
  context: Context,
  tenant: string,
  source: JobSource | undefined,
): Promise<number> {
  const retentionMs = getRetentionMs(context);
  if (!source) return retentionMs;
  const [document] = await context.store.getMany(`${tenant}:${source.kind}`, [source.id]);
  return Math.max(1, Math.min(retentionMs, (document?.expiresAt ?? Number.POSITIVE_INFINITY) - Date.now()));
}

/** Stores the result and its webhook events in one commit. Has no effect on a job that is already finished. */
export async function finishJob<Input, Result, Summary>(
  context: Context,
  kind: JobKind<Input, Result, Summary>,
  tenant: string,
  id: string,
  outcome: JobResult<Result, Summary>,
  cached?: Stored<JobRecord<Summary>>,
): Promise<void> {
  const records = getJobCollection(context.store, kind);
  const failed = 'error' in outcome;
  const status = failed ? 'failed' : 'succeeded';
  const page = `${kind.plural}/${id}`;

  for (
    let current = cached ?? (await records.get(tenant, id));
    current;
    current = await records.get(tenant, id)
  ) {
    const { progress: _progress, ...previous } = current.value.job;
    if (isFinished(previous)) return;
    const data = {
      [`${kind.name}_id`]: id,
      status,
      ...pickIdentity(previous),
      ...(failed ? { error: outcome.error } : outcome.webhookData),
    };
    const events: WebhookEvent[] = [
      { type: `${kind.name}.${status}`, data, page, callbackUrl: current.value.callback_url },
      ...(failed ? [] : (outcome.alerts ?? [])).map((type) => ({ type, data, page })),
    ];
    const job: Job<Summary> = {
      ...previous,
      status,
      updated_at: new Date().toISOString(),
      ...(failed ? { error: outcome.error } : { summary: outcome.summary }),
    };
    const ttlMs = await computeTtlMs(context, tenant, current.value.source);
    const entry = failed ? undefined : outcome.result;
    const write = records.put(tenant, id, current, { ...current.value, job }, { entry, ttlMs });
    const { writes, tickets } = await context.deliveries.prepareDeliveries(tenant, events);
    if (await context.store.commit({ writes: [write, ...writes], tickets })) {
      context.counters.count('jobs', `${kind.name}_${status}`);
      return;
    }
  }
}
