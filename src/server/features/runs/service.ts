import { TracewardenError } from '../../../common/errors.js';
import type { Assessment } from '../../../core/assessment/assessment.js';
import { type Identity, pickIdentity } from '../../../core/assessment/identity.js';
import type { Trajectory, UnreadPart } from '../../../core/trajectory/model.js';
import { readTrajectory } from '../../../core/trajectory/read.js';
import { type Context, getRetentionMs } from '../../context.js';
import { buildDependentRemovals } from '../../jobs/dependents.js';
import type { Put, Removal } from '../../storage/store.js';
import { OFFLOAD_THRESHOLD_BYTES } from '../../workers/pools.js';
import { buildApprovals, buildClosingWrites } from '../approvals/lifecycle.js';
import { getApprovalCollection } from '../approvals/schema.js';
import { countAssessment, escalateUncertainCalls } from '../checks/service.js';
import { Corrections } from '../corrections/schema.js';
import { type Principal, resolveIdentity } from '../keys/principal.js';
import type { WebhookEvent } from '../webhooks/events.js';
import { Budgets, type BudgetTransaction } from './budgets.js';
import type { CachedRun } from './cached-run.js';
import { buildStepEvents } from './events.js';
import { changesIdentity, findIdentityConflict, validateMergedMetadata } from './identity.js';
import { RunCache, VERSION_CONFLICT } from './run-cache.js';
import {
  concatenateTrajectories,
  getLogLength,
  hasIncident,
  type LogEntry,
  type Run,
  RunRecords,
  type Step,
} from './schema.js';
import { summarizeRun } from './summary.js';

export interface StepRequest {
  caller: Principal;
  runId: string;
  /** The new messages, as a trajectory in any format. */
  input: unknown;
  format?: string | undefined;
  identity?: Identity | undefined;
  /** Ids of calls that got `ask` and that the user confirmed in the host's own prompt. */
  confirmedCalls?: string[] | undefined;
  /** What an integration knows that it did not receive before these messages, such as a lost result. */
  unread?: UnreadPart[] | undefined;
  /** How many messages were sent before. With it or `idempotencyKey`, a retry gets the first answer again. */
  offset?: number | undefined;
  idempotencyKey?: string | undefined;
}

export interface EndRequest {
  caller: Principal;
  runId: string;
  outcome?: Run['outcome'];
}

export interface EndResult {
  run: Run;
  assessment: Assessment;
}

/** A new version of a run, with what commits together with it. */
interface RunUpdate {
  run: Run;
  entry?: LogEntry | undefined;
  writes: Put[];
  events: WebhookEvent[];
  durable?: boolean;
}

function createOffsetConflict(detail: string, messageCount: number): TracewardenError {
  const details = { field: 'offset', messageCount };
  return new TracewardenError('conflict', detail, details);
}

/** Creates, extends, ends and deletes runs. */
export class Runs {
  readonly records: RunRecords;
  readonly cache: RunCache;
  readonly budgets: Budgets;

  constructor(private readonly context: Context) {
    this.records = new RunRecords(context.store);
    this.cache = new RunCache(context, this.records);
    this.budgets = new Budgets(context.store);
  }

  /** The first step creates the run. */
  async append(request: StepRequest): Promise<Assessment> {
    const { caller, runId, idempotencyKey, offset } = request;
    const identity = resolveIdentity(caller, request.identity);
    return this.cache.withRun({
      caller,
      runId,
      agent: identity.agent,
      canUseCache: (run) =>
        (offset ?? run.messageCount) === run.messageCount &&
        run.findEarlierStep(idempotencyKey, undefined) === undefined &&
        !findIdentityConflict(run.identity, identity),
      runInWorker: (sizeBytes) => this.context.workers.offloadIfLarge('appendStep', request, sizeBytes),
      runInline: (run) => {
        const conflict = findIdentityConflict(run.identity, identity);
        if (conflict)
          throw new TracewardenError('conflict', `The run has another ${conflict}. Start a new run.`, {
            field: conflict,
          });
        const version = run.findEarlierStep(idempotencyKey, offset);
        return version ? this.repeatStep(run, request, version) : this.addStep(run, request, identity);
      },
    });
  }

  /** Also checks the rules that only a finished run can break. Ending again corrects the outcome. */
  end(request: EndRequest): Promise<EndResult> {
    return this.cache.withRun({
      caller: request.caller,
      runId: request.runId,
      runInWorker: (sizeBytes) => this.context.workers.offloadIfLarge('endRun', request, sizeBytes),
      runInline: (run) => this.closeRun(run, request),
    });
  }

  /** Also deletes its attributions, its approvals and the corrections that those made, even if the run itself has expired. */
  async delete(tenant: string, runId: string): Promise<void> {
    const { store } = this.context;
    const [approvals, corrections] = [getApprovalCollection(store), new Corrections(store)];
    const writes: Removal[] = [];
    if (await this.records.get(tenant, runId)) writes.push(this.records.removal(tenant, runId));
    for await (const { value } of approvals.scan(tenant, { tags: { run_id: runId } })) {
      writes.push(approvals.removal(tenant, value.id));
    }
    for await (const { value } of corrections.scan(tenant, { tags: { run_id: runId } })) {
      if (value.source === 'approval') writes.push(corrections.removal(tenant, value.id));
    }
    writes.push(...(await buildDependentRemovals(store, tenant, { kind: 'run', id: runId })));
    if (!writes.length) throw this.records.notFound();
    await store.commit({ writes, durable: true });
    this.cache.evict(tenant, runId);
  }

  getRetentionMs(run: Run): number {
    const { INCIDENT_RETENTION_SECONDS } = this.context.config;
    return INCIDENT_RETENTION_SECONDS && hasIncident(run)
      ? INCIDENT_RETENTION_SECONDS * 1000
      : getRetentionMs(this.context);
  }

  /** Call it from an action of `cache.withRun`. Returns false on a version conflict. */
  async commit(
    tenant: string,
    cached: CachedRun,
    { run, entry, writes, events, durable }: RunUpdate,
  ): Promise<boolean> {
    const text = entry && JSON.stringify(entry);
    if (text) {
      run.log_entries = getLogLength(cached.stored?.value) + 1;
      run.bytes += text.length;
      run.largest_step_bytes = Math.max(run.largest_step_bytes, text.length);
      if (text.length >= OFFLOAD_THRESHOLD_BYTES) run.last_large_step = run.steps;
    }
    const write = {
      ...this.records.put(tenant, run.id, cached.stored, run, { ttlMs: this.getRetentionMs(run) }),
      entry: text,
    };
    const deliveries = await this.context.deliveries.prepareDeliveries(tenant, events);
    const transaction = {
      writes: [write, ...writes, ...deliveries.writes],
      tickets: deliveries.tickets,
      durable,
    };
    if (!(await this.context.store.commit(transaction))) return false;
    cached.applyCommit(write, run, entry);
    return true;
  }

  private async repeatStep(cached: CachedRun, request: StepRequest, version: number): Promise<Assessment> {
    const { caller, runId, input, format, idempotencyKey } = request;
    const step = (await this.records.entry(caller.tenant, runId, version)) as Step;
    const { offset } = step;
    // Two processes may post equal messages at one offset. Their keys tell them apart.
    const isSameRequest =
      (request.offset ?? offset) === offset &&
      (!idempotencyKey || (step.idempotency_key ?? idempotencyKey) === idempotencyKey);
    const serialize = ({ events, tools, messageCount }: Trajectory) =>
      JSON.stringify([events, tools, messageCount]);
    if (isSameRequest && serialize(readTrajectory(input, { format, offset })) === serialize(step.piece))
      return step.assessment;
    if (request.offset !== undefined)
      throw createOffsetConflict('That offset was already used for other messages.', cached.messageCount);
    throw new TracewardenError('conflict', 'That Idempotency-Key was already used for other messages.', {
      field: 'Idempotency-Key',
    });
  }

  private addStep(
    cached: CachedRun,
    request: StepRequest,
    identity: Identity,
  ): Promise<Assessment | typeof VERSION_CONFLICT> {
    const { MAX_RUN_BYTES } = this.context.config;
    const { messageCount } = cached;
    const { caller, input, format, offset = messageCount } = request;
    const before = cached.stored?.value;
    if (before?.ended_at) throw new TracewardenError('conflict', 'The run has ended.', { field: 'id' });
    if (offset !== messageCount)
      throw createOffsetConflict(
        `offset is ${offset}, but the run has ${messageCount} messages.`,
        messageCount,
      );
    if ((before?.bytes ?? 0) > MAX_RUN_BYTES)
      throw new TracewardenError('too_large', `The run is past MAX_RUN_BYTES (${MAX_RUN_BYTES}).`);

    const trajectory = readTrajectory(input, { format, offset });
    trajectory.unread.unshift(...(request.unread ?? []));
    const budgets = cached.gate.policy.sharedBudgets.filter(({ matchesTool }) =>
      trajectory.events.some((event) => event.kind === 'call' && matchesTool(event.name)),
    );
    const scope = { tenant: caller.tenant, identity: { ...cached.identity, ...identity }, budgets };
    const stated = changesIdentity(cached.identity, identity) ? identity : undefined;
    if (stated) validateMergedMetadata(cached.identity, stated);
    return this.budgets.withTransaction(scope, (transaction) =>
      this.assessStep(cached, { ...request, identity: stated }, trajectory, transaction),
    );
  }

  private async assessStep(
    cached: CachedRun,
    { caller, runId, identity, confirmedCalls, idempotencyKey }: StepRequest,
    trajectory: Trajectory,
    budgets: BudgetTransaction,
  ): Promise<Assessment | typeof VERSION_CONFLICT> {
    const { context } = this;
    const { tenant } = caller;
    const { gate, messageCount: offset } = cached;
    const before = cached.stored?.value;
    const readHistory = async () => {
      const steps = before ? await this.records.readSteps(tenant, before) : [];
      return concatenateTrajectories([...steps.map((step) => step.piece), trajectory]);
    };
    const assessment = gate.append(trajectory, { identity, confirmedCalls, budgets });
    await escalateUncertainCalls(context, tenant, assessment, readHistory);

    const at = new Date().toISOString();
    const run: Run = {
      id: runId,
      key_id: caller.id,
      created_at: at,
      bytes: 0,
      largest_step_bytes: 0,
      ...before,
      ...pickIdentity(assessment),
      updated_at: at,
      steps: (before?.steps ?? 0) + 1,
      messages: offset + trajectory.messageCount,
      risk_alerted: Boolean(before?.risk_alerted || assessment.prefix_risk?.alert),
      summary: summarizeRun(trajectory, assessment, before?.summary),
    };
    const { closedQuestions, budgetChanges } = gate.takeEffects();
    const scope = { store: context.store, tenant, ttlMs: this.getRetentionMs(run) };
    const writes = closedQuestions.length ? await buildClosingWrites(scope, closedQuestions) : [];
    const approvals = assessment.calls.some(({ decision }) => decision === 'ask')
      ? buildApprovals({
          run,
          trajectory,
          assessment,
          closedQuestions,
          timeoutSeconds: gate.policy.approvalTimeoutSeconds,
          redactor: await context.runSecrets.createRedactor(tenant, runId, trajectory),
        })
      : [];
    for (const approval of approvals) {
      writes.push(getApprovalCollection(context.store).put(tenant, approval.id, undefined, approval, scope));
    }
    if (budgetChanges.length) writes.push(...(await budgets.buildWrites(budgetChanges)));

    const entry: Step = {
      // A replay must put the step's charges into the same time bucket.
      at: new Date(budgets.nowMs).toISOString(),
      offset,
      idempotency_key: idempotencyKey,
      identity,
      confirmed_calls: confirmedCalls,
      piece: trajectory,
      assessment,
    };
    const events = buildStepEvents(runId, assessment, approvals, Boolean(before?.risk_alerted));
    if (!(await this.commit(tenant, cached, { run, entry, writes, events }))) return VERSION_CONFLICT;
    countAssessment(context, assessment);
    return assessment;
  }

  private async closeRun(cached: CachedRun, { caller: { tenant }, runId, outcome }: EndRequest) {
    if (!cached.stored) throw this.records.notFound();
    const before = cached.stored.value;
    const assessment = cached.gate.finish();
    const at = new Date().toISOString();
    const empty = concatenateTrajectories([]);
    const run: Run = {
      ...before,
      updated_at: at,
      ended_at: before.ended_at ?? at,
      outcome: outcome ?? before.outcome,
      summary: before.ended_at ? before.summary : summarizeRun(empty, assessment, before.summary),
    };
    const update: RunUpdate = { run, writes: [], events: [] };
    if (!before.ended_at) {
      const pending = cached.gate.listPendingCalls().map((call) => ({ call, reason: 'run_ended' as const }));
      update.writes = await buildClosingWrites(
        { store: this.context.store, tenant, ttlMs: this.getRetentionMs(run) },
        pending,
      );
      update.events = buildStepEvents(runId, assessment, [], true);
      if (assessment.rule_results) update.entry = { at, offset: run.messages, piece: empty, assessment };
    }
    return (await this.commit(tenant, cached, update)) ? { run, assessment } : VERSION_CONFLICT;
  }
}
