import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Identity } from '../../../core/assessment/identity.js';
import { GATE_RULES } from '../../../core/gate/index.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import type { Context } from '../../context.js';
import { assessRun } from './gate-cache.js';
import { hasUncertainCalls, queryGuardModel } from './guard-escalation.js';

const BUILT_IN_IDS = new Set(GATE_RULES.map(({ id }) => id));

/** The gate's second tier. `history` is the whole run so far, and is read only if the model is needed. */
export async function escalateUncertainCalls(
  { guard, config, counters }: Context,
  tenant: string,
  assessment: Assessment,
  history: () => Trajectory | Promise<Trajectory>,
): Promise<void> {
  const deadlineMs = config.GATE_GUARD_DEADLINE_MS;
  if (!guard || !deadlineMs || !hasUncertainCalls(assessment, guard)) return;
  const onFailure = () => counters.count('guard_failures', 'gate');
  await queryGuardModel(assessment, await history(), { guard, tenant, deadlineMs, onFailure });
}

export function countAssessment(
  { counters }: Context,
  { verdict, calls, rule_results = [] }: Assessment,
): void {
  counters.count('verdicts', verdict);
  for (const { decision, shadow_decision, unsure, impact = 'high' } of calls) {
    counters.count('decisions', decision);
    if (shadow_decision) counters.count('shadow_decisions', shadow_decision);
    if (unsure) counters.count('unsure_calls', impact);
  }
  for (const { id, waived_by } of rule_results) {
    // Metrics are shared between tenants, so they do not name a tenant's own rules.
    if (!waived_by) counters.count('rules_fired', BUILT_IN_IDS.has(id) ? id : 'policy');
  }
}

/** Assesses a whole run, and stores nothing. */
export async function checkTrajectory(
  context: Context,
  tenant: string,
  trajectory: Trajectory,
  identity?: Identity,
): Promise<Assessment> {
  const assessment = await assessRun(context, tenant, trajectory, identity);
  await escalateUncertainCalls(context, tenant, assessment, () => trajectory);
  countAssessment(context, assessment);
  return assessment;
}
