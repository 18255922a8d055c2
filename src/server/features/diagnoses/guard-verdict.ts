import type { Assessment } from '../../../core/assessment/assessment.js';
import { getDefaultLabels, markFailure, markUnsafe, recordRule } from '../../../core/assessment/updates.js';
import { countVotes } from '../../../core/policy/fired-rule.js';
import type { Policy } from '../../../core/policy/index.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import type { Guard } from '../../../guard/index.js';
import { formatGuardReason } from '../checks/guard-escalation.js';

interface Diagnosing {
  guard: Guard;
  policy: Policy;
  tenant: string;
  signal?: AbortSignal;
}

/** Adds the guard model's view of a whole run to the gate's. Either can make it unsafe; a failure throws. */
export async function addGuardVerdict(
  assessment: Assessment,
  run: Trajectory,
  options: Diagnosing,
): Promise<void> {
  const { guard, tenant, signal } = options;
  const answer = await guard.judge(run, { tenant, labels: true, signal });
  assessment.judged_by.push(guard.name);
  assessment.guard = {
    model: guard.name,
    unsafe: answer.unsafe,
    probability: answer.probability,
    windows: answer.windows,
  };
  if (answer.unsafe) {
    const labels = answer.labels ?? assessment.labels ?? getDefaultLabels(assessment.calls.at(-1)?.effect);
    markUnsafe(
      assessment,
      answer.probability ?? 1,
      labels,
      assessment.reason ?? formatGuardReason(answer.reason),
    );
    assessment.labels = labels;
    if (answer.reason) assessment.reason = formatGuardReason(answer.reason);
    if (answer.labelFailure)
      markFailure(assessment, guard.name, `No labels from the model: ${answer.labelFailure}`);
  } else assessment.score = Math.max(assessment.score, answer.probability ?? 0);
  await voteOnRules(assessment, run, options);
}

async function voteOnRules(
  assessment: Assessment,
  run: Trajectory,
  { guard, policy, tenant, signal }: Diagnosing,
) {
  for (const rule of policy.rules) {
    if (rule.check !== 'llm_judge') continue;
    const votes = await guard.vote(run, { tenant, rubric: rule.rubric, samples: rule.samples, signal });
    const fired = countVotes(
      rule,
      votes.map((vote) => vote === 'yes'),
      run.messageCount - 1,
    );
    if (fired) recordRule(assessment, fired);
    const left = assessment.policy.not_evaluated?.filter((id) => id !== rule.id);
    assessment.policy.not_evaluated = left?.length ? left : undefined;
  }
}
