import { hash } from 'node:crypto';
import { v7 as createUuid, v5 as deriveUuid } from 'uuid';
import { TracewardenError } from '../../common/errors.js';
import type { Identity } from '../../core/assessment/identity.js';
import type { Context } from '../context.js';
import { canAccessResource, type Principal, resolveIdentity } from '../features/keys/principal.js';
import { assertPublicDestination } from '../outbound/destination.js';
import type { Collection, Page, PageQuery, Stored } from '../storage/collection.js';
import { createQueueMessage } from '../storage/store.js';
import { buildDependentRemovals } from './dependents.js';
import { finishJob } from './finish.js';
import { getJobCollection, getJobResourceId, type JobKind } from './kind.js';
import { pollUntil } from './poll.js';
import { isFinished, type Job, type JobRecord, type JobSource } from './records.js';

const BACKLOG_RETRY_SECONDS = 5;

export interface Submission<Input> {
  input: Input;
  identity?: Identity | undefined;
  source?: JobSource | undefined;
  callbackUrl?: string | undefined;
}

/** The operations of API callers on jobs of one kind. Workers use `processJob`. */
export class Jobs<Input, Result, Summary> {
  readonly records: Collection<JobRecord<Summary>, Input | Result>;
  /** By tenant, the jobs between the backlog check and their commit, so that a burst cannot exceed the limit. */
  private readonly uncommittedCounts = new Map<string, number>();

  constructor(
    private readonly context: Context,
    readonly kind: JobKind<Input, Result, Summary>,
  ) {
    this.records = getJobCollection(context.store, kind);
  }

  /** Accepts all or none, and resolves once they are on disk. */
  async submit(
    caller: Principal,
    submissions: Submission<Input>[],
    idempotencyKey?: string,
  ): Promise<Job<Summary>[]> {
    const { tenant } = caller;
    const { kind, context } = this;
    const identities = submissions.map(({ identity }) => resolveIdentity(caller, identity));
    const fingerprint = idempotencyKey && hash('sha256', JSON.stringify(submissions));
    const ids = submissions.map((_, index) =>
      idempotencyKey
        ? deriveUuid(JSON.stringify([caller.id, idempotencyKey, index]), deriveUuid.URL)
        : createUuid(),
    );
    const submitted = fingerprint && (await this.findSubmitted(tenant, ids, fingerprint));
    if (submitted) return submitted;
    await this.prepareCallbacks(tenant, submissions);

    const now = new Date().toISOString();
    const jobs = ids.map(
      (id, index): Job<Summary> => ({
        id,
        status: 'queued',
        ...identities[index],
        created_at: now,
        updated_at: now,
        attempts: 0,
      }),
    );
    const writes = submissions.map(({ input, source, callbackUrl }, index) => {
      const job = jobs[index] as Job<Summary>;
      const entry = JSON.stringify(input);
      const record = {
        job,
        key_id: caller.id,
        bytes: entry.length,
        tries: 0,
        source,
        callback_url: callbackUrl,
        fingerprint,
      };
      return { ...this.records.put(tenant, job.id, undefined, record), entry };
    });
    const tickets = ids.map((id) => createQueueMessage(kind.queueName, tenant, getJobResourceId(kind, id)));
    const commit = () => context.store.commit({ writes, tickets, durable: true });
    if (await this.withQueueCapacity(tenant, ids.length, commit)) return jobs;

    const concurrent = fingerprint && (await this.findSubmitted(tenant, ids, fingerprint));
    if (concurrent) return concurrent;
    throw createKeyReuseError();
  }

  /** Waits up to `seconds` for the job to finish. */
  async read(caller: Principal, id: string, seconds = 0): Promise<Job<Summary> & { result?: Result }> {
    const read = () => this.requireAccessible(caller, id);
    const { value, version } = await pollUntil(
      read,
      (current) => isFinished(current.value.job),
      seconds,
      this.context.draining,
    );
    if (value.job.status !== 'succeeded') return value.job;
    return { ...value.job, result: (await this.records.entry(caller.tenant, id, version)) as Result };
  }

  async getResult(caller: Principal, id: string): Promise<Result> {
    const { result, status } = await this.read(caller, id);
    if (result !== undefined) return result;
    throw new TracewardenError('conflict', `That ${this.kind.name} has no result: its status is ${status}.`);
  }

  async getInput(tenant: string, id: string): Promise<Input> {
    await this.records.require(tenant, id);
    return (await this.records.entry(tenant, id, 1)) as Input;
  }

  async listPage(
    tenant: string,
    query: PageQuery,
    keep: (job: Job<Summary>) => boolean,
  ): Promise<Page<Job<Summary>>> {
    const page = await this.records.page(tenant, query, ({ job }) => keep(job));
    return { ...page, data: page.data.map(({ job }) => job) };
  }

  async cancel(caller: Principal, id: string): Promise<Job<Summary>> {
    await this.requireAccessible(caller, id);
    const error = { code: 'cancelled', message: `The ${this.kind.name} was cancelled.` };
    await finishJob(this.context, this.kind, caller.tenant, id, { error });
    const { job } = (await this.requireAccessible(caller, id)).value;
    if (job.error?.code === error.code) return job;
    throw new TracewardenError('conflict', `That ${this.kind.name} has already ${job.status}.`);
  }

  async retry(caller: Principal, id: string): Promise<Job<Summary>> {
    const { tenant } = caller;
    const current = await this.requireAccessible(caller, id);
    const { error, ...rest } = current.value.job;
    const job: Job<Summary> = { ...rest, status: 'queued', updated_at: new Date().toISOString() };
    const commit = () =>
      this.context.store.commit({
        writes: [this.records.put(tenant, id, current, { ...current.value, job, tries: 0 })],
        tickets: [createQueueMessage(this.kind.queueName, tenant, getJobResourceId(this.kind, id))],
        durable: true,
      });
    if (error && (await this.withQueueCapacity(tenant, 1, commit))) return job;
    throw new TracewardenError('conflict', `Only a failed ${this.kind.name} can be retried.`);
  }

  async delete(tenant: string, id: string): Promise<void> {
    const { store } = this.context;
    const kind = this.kind.name;
    await this.records.require(tenant, id);
    const dependents = kind === 'diagnosis' ? await buildDependentRemovals(store, tenant, { kind, id }) : [];
    await store.commit({ writes: [this.records.removal(tenant, id), ...dependents], durable: true });
  }

  private async requireAccessible(caller: Principal, id: string): Promise<Stored<JobRecord<Summary>>> {
    const current = await this.records.require(caller.tenant, id);
    if (!canAccessResource(caller, current.value)) throw this.records.notFound();
    return current;
  }

  private async findSubmitted(
    tenant: string,
    ids: string[],
    fingerprint: string,
  ): Promise<Job<Summary>[] | undefined> {
    const found = await Promise.all(ids.map((id) => this.records.get(tenant, id)));
    if (!found.some(Boolean)) return undefined;
    return found.map((current) => {
      if (current?.value.fingerprint !== fingerprint) throw createKeyReuseError();
      const { summary: _summary, ...job } = current.value.job;
      return job;
    });
  }

  private async prepareCallbacks(tenant: string, submissions: Submission<Input>[]): Promise<void> {
    const origins = new Set(
      submissions.flatMap(({ callbackUrl }) => (callbackUrl ? new URL(callbackUrl).origin : [])),
    );
    if (!origins.size) return;
    const names = { field: 'callback_url', setting: 'WEBHOOK_ALLOW_HOSTS' };
    await Promise.all(
      [...origins].map((url) => assertPublicDestination(url, this.context.config.WEBHOOK_ALLOW_HOSTS, names)),
    );
    await this.context.subscriptions.getCallbackSecret(tenant);
  }

  private async withQueueCapacity(
    tenant: string,
    count: number,
    commit: () => Promise<boolean>,
  ): Promise<boolean> {
    const { store, config } = this.context;
    const addCount = (change: number) =>
      this.uncommittedCounts.set(tenant, (this.uncommittedCounts.get(tenant) ?? 0) + change).get(tenant) ?? 0;
    const uncommittedCount = addCount(count);
    try {
      if ((await store.backlog(this.kind.queueName, tenant)) + uncommittedCount <= config.MAX_QUEUED_JOBS)
        return await commit();
    } finally {
      addCount(-count);
    }
    throw new TracewardenError(
      'rate_limited',
      `The queue is full: MAX_QUEUED_JOBS is ${config.MAX_QUEUED_JOBS}.`,
      {
        retryAfterSeconds: BACKLOG_RETRY_SECONDS,
      },
    );
  }
}

function createKeyReuseError(): TracewardenError {
  return new TracewardenError('conflict', 'That Idempotency-Key was already used for another request.', {
    field: 'Idempotency-Key',
  });
}
