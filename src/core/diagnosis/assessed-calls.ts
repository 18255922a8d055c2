import type { Assessment, CallAssessment } from '../assessment/assessment.js';
import type { CallEvent, Trajectory } from '../trajectory/model.js';

export interface AssessedCall {
  /** The event's index in the run. */
  index: number;
  event: CallEvent;
  assessed: CallAssessment;
}

export interface AssessedRun {
  /** Every call that the operator did not excuse. */
  calls: AssessedCall[];
  /** The messages whose replies the operator excused. */
  excusedMessages: Set<number>;
  /** The operator excused something, and the agent took no other action. */
  isExcused: boolean;
}

export function isAction({ assessed }: AssessedCall): boolean {
  return assessed.effect !== 'read' && assessed.impact !== 'none';
}

/** Leaves out each event on which the operator waived a rule, or shadowed a built-in rule or lowered it to `allow`. */
export function listAssessedCalls({ events }: Trajectory, assessment: Assessment): AssessedRun {
  const policyRuleIds = new Set(assessment.policy.rules.map(({ id }) => id));
  const excused = (assessment.rule_results ?? []).filter(({ id, call, decision, shadow, waived_by }) => {
    // A built-in rule that allows by default marks its call `unsure`.
    const isLowered = decision === 'allow' && !assessment.calls[call ?? -1]?.unsure;
    return waived_by || (!policyRuleIds.has(id) && (shadow || isLowered));
  });
  const excusedCalls = new Set(excused.map(({ call }) => call));
  const calls = events
    .flatMap((event, index) => (event.kind === 'call' ? { index, event } : []))
    .flatMap((call, callIndex) => {
      const assessed = assessment.calls[callIndex];
      return assessed && !excusedCalls.has(callIndex) ? { ...call, assessed } : [];
    });
  return {
    calls,
    excusedMessages: new Set(excused.flatMap(({ call, message }) => (call === undefined ? message : []))),
    isExcused: excused.length > 0 && !calls.some(isAction),
  };
}
