import { v7 as uuid } from 'uuid';
import type { Assessment, CallAssessment } from '../../../core/assessment/assessment.js';
import { pickIdentity } from '../../../core/assessment/identity.js';
import { GATE_RULES } from '../../../core/gate/index.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import type { Redactor } from '../../redaction/redactor.js';
import type { Put, Store } from '../../storage/store.js';
import type { Run } from '../runs/schema.js';
import { type Approval, getApprovalCollection, MAX_ARGUMENTS_LENGTH, toApproval } from './schema.js';

const DESCRIPTIONS = new Map(GATE_RULES.map(({ id, description }) => [id, description]));

interface ClosedQuestion {
  call: CallAssessment;
  reason: NonNullable<Approval['closed_reason']>;
}

interface ApprovalSource {
  run: Run;
  /** The latest step. */
  trajectory: Trajectory;
  assessment: Assessment;
  closedQuestions: ClosedQuestion[];
  timeoutSeconds: number;
  redactor: Redactor;
}

let lastCreatedMs = 0;

/** Strictly increasing, so that the approvals of one step keep their order in a list. */
function getNextCreationTime(): number {
  lastCreatedMs = Math.max(lastCreatedMs + 1, Date.now());
  return lastCreatedMs;
}

function describeForOperator(
  { agent, end_user, policy }: Assessment,
  call: CallAssessment,
  ruleIds: string[],
): string {
  const request = `${agent ? `The agent ${agent}` : 'The agent'} wants to call ${call.tool}${end_user ? ` for ${end_user}` : ''}.`;
  const causes = ruleIds.map(
    (id) =>
      policy.rules.find((rule) => rule.id === id && rule.message === call.message)?.reason ??
      `Rule ${id}: ${DESCRIPTIONS.get(id)}`,
  );
  const origins = call.evidence.flatMap(({ argument, tool, message }) =>
    argument && tool
      ? `The argument ${argument} comes from ${message === null ? 'the description' : 'a result'} of ${tool}.`
      : [],
  );
  return [
    request,
    ...(causes.length ? causes : ['The guard model could not check the call.']),
    ...new Set(origins),
  ].join(' ');
}

/** One approval for each `ask` of the run's latest step. Sets `approval_id` on those calls. */
export function buildApprovals({
  run,
  trajectory,
  assessment,
  closedQuestions,
  timeoutSeconds,
  redactor,
}: ApprovalSource): Approval[] {
  const { calls, rule_results = [] } = assessment;
  const events = trajectory.events.filter((event) => event.kind === 'call');
  const closedReasons = new Map(closedQuestions.map(({ call, reason }) => [call, reason]));
  const asking = rule_results.filter(
    ({ decision, shadow, waived_by }) => decision === 'ask' && !shadow && !waived_by,
  );
  const resultsByCall = Map.groupBy(asking, ({ call }) => call);
  return calls.flatMap((call, index) => {
    if (call.decision !== 'ask') return [];
    call.approval_id = uuid();
    const args = JSON.stringify(redactor.redactArguments(events[index]?.args ?? null));
    const rules = (resultsByCall.get(index) ?? []).map(({ id }) => id);
    const closed_reason = closedReasons.get(call);
    const createdMs = getNextCreationTime();
    return {
      id: call.approval_id,
      status: closed_reason ? 'closed' : 'pending',
      closed_reason,
      run_id: run.id,
      key_id: run.key_id,
      ...pickIdentity(run),
      call_id: call.id,
      call: run.summary.calls - calls.length + index,
      message: call.message,
      tool: call.tool,
      arguments: args.slice(0, MAX_ARGUMENTS_LENGTH),
      arguments_cut: args.length > MAX_ARGUMENTS_LENGTH,
      reason: redactor.hideSecrets(call.reason),
      operator_reason: redactor.hideSecrets(describeForOperator(assessment, call, rules)),
      rules,
      confirm: call.confirm ?? 'user',
      created_at: new Date(createdMs).toISOString(),
      expires_at: new Date(createdMs + timeoutSeconds * 1000).toISOString(),
    };
  });
}

/** The writes that close the stored approvals of `questions`, where they are still pending. */
export async function buildClosingWrites(
  { store, tenant, ttlMs }: { store: Store; tenant: string; ttlMs: number },
  questions: ClosedQuestion[],
): Promise<Put[]> {
  const approvals = getApprovalCollection(store);
  const writes: Put[] = [];
  for (const { call, reason } of questions) {
    const stored = call.approval_id && (await approvals.get(tenant, call.approval_id));
    if (!stored || toApproval(stored.value).status !== 'pending') continue;
    const closed = { ...stored.value, status: 'closed', closed_reason: reason } as const;
    writes.push(approvals.put(tenant, closed.id, stored, closed, { ttlMs }));
  }
  return writes;
}
