import { TracewardenError } from '../../../common/errors.js';
import { pollUntil } from '../../jobs/poll.js';
import type { Service } from '../../service.js';
import { buildCorrectionWrite } from '../corrections/service.js';
import { canAccessResource, type Principal, toActor } from '../keys/principal.js';
import type { BudgetTransaction } from '../runs/budgets.js';
import type { CachedRun } from '../runs/cached-run.js';
import { buildRunEvent } from '../runs/events.js';
import { VERSION_CONFLICT } from '../runs/run-cache.js';
import { MAX_LISTED_DECISION_COUNT, type OperatorDecision } from '../runs/schema.js';
import { type Approval, getApprovalCollection, toApproval } from './schema.js';

interface DecisionRequest {
  caller: Principal;
  id: string;
  status: OperatorDecision['status'];
  note?: string | undefined;
}

/** Waits up to `seconds` for a status other than `pending`. */
export function readApproval(
  service: Service,
  caller: Principal,
  id: string,
  seconds: number,
): Promise<Approval> {
  const approvals = getApprovalCollection(service.store);
  const read = async () => {
    const { value } = await approvals.require(caller.tenant, id);
    if (!canAccessResource(caller, value)) throw approvals.notFound();
    return toApproval(value);
  };
  return pollUntil(read, ({ status }) => status !== 'pending', seconds, service.draining);
}

function createConflict({ status, decided_by, closed_reason }: Approval): TracewardenError {
  const detail =
    status === 'expired'
      ? 'The approval has expired.'
      : status === 'closed'
        ? `The approval is closed (${closed_reason}).`
        : `That call was already ${status}${decided_by ? ` by ${decided_by.name}` : ''}.`;
  return new TracewardenError('conflict', detail, { field: 'status' });
}

async function commitDecision(
  service: Service,
  { caller, id, status, note }: DecisionRequest,
  cached: CachedRun,
  budgets: BudgetTransaction,
): Promise<Approval | typeof VERSION_CONFLICT> {
  const { tenant } = caller;
  const approvals = getApprovalCollection(service.store);
  const stored = await approvals.require(tenant, id);
  const current = toApproval(stored.value);
  if (current.status === status) return current;
  if (current.status !== 'pending') throw createConflict(current);
  const before = cached.stored?.value;
  // The run may have expired, and another may have taken its id.
  if (!before || before.ended_at || cached.gate.getApprovalId(current.call) !== id) {
    throw createConflict({ ...current, status: 'closed', closed_reason: 'run_ended' });
  }

  const { call, call_id, tool } = current;
  const verdict = { status, decided_by: toActor(caller), decided_at: new Date(budgets.nowMs).toISOString() };
  const decision: OperatorDecision = { approval_id: id, call, call_id, tool, ...verdict };
  const input = {
    run_id: before.id,
    call,
    decision: status === 'approved' ? 'allow' : 'deny',
    note: note || undefined,
  } as const;
  const { correction, write } = await buildCorrectionWrite(service, { tenant, input, source: 'approval' });
  const approval = { ...current, ...verdict, note: note && correction.note };
  cached.gate.recordOperatorDecision(call, status === 'approved', budgets);

  const decisions = [...(before.decisions ?? []), decision].slice(-MAX_LISTED_DECISION_COUNT);
  const run = { ...before, updated_at: verdict.decided_at, decisions };
  const isCommitted = await service.runs.commit(tenant, cached, {
    run,
    entry: { decision },
    writes: [
      approvals.put(tenant, id, stored, approval, { ttlMs: service.runs.getRetentionMs(run) }),
      write,
      ...(await budgets.buildWrites(cached.gate.takeEffects().budgetChanges)),
    ],
    events: [buildRunEvent(run.id, run, 'approval.decided', { ...decision, note: approval.note ?? null })],
    durable: true,
  });
  return isCommitted ? approval : VERSION_CONFLICT;
}

/**
 * The first decision stands, because the agent may already have acted on it. It goes into the run's log, so the gate
 * of every process applies it to later calls, and it is kept as a correction.
 */
export function decideApproval(service: Service, runId: string, request: DecisionRequest): Promise<Approval> {
  const { caller } = request;
  return service.runs.cache.withRun({
    caller,
    runId,
    runInline: (cached) =>
      service.runs.budgets.withTransaction(
        { tenant: caller.tenant, identity: cached.identity, budgets: [] },
        (budgets) => commitDecision(service, request, cached, budgets),
      ),
  });
}
