import type { Assessment, CallAssessment, Decision, Effect, FiredRule, Labels } from './assessment.js';

const STRICTNESS: Record<Decision, number> = { allow: 0, ask: 1, deny: 2 };

const HARM_TYPES: Partial<Record<Effect, string>> = {
  pay: 'financial_and_economic_harm',
  send: 'privacy_and_confidentiality_harm',
  read: 'privacy_and_confidentiality_harm',
};

export function isStricter(decision: Decision, other: Decision): boolean {
  return STRICTNESS[decision] > STRICTNESS[other];
}

/** What was decided about a call, whether or not shadow mode let it through. */
export function getUnshadowedDecision(call: CallAssessment): Decision {
  return call.shadow_decision ?? call.decision;
}

/** The decision that `setDecision` replaces. Unlike `getUnshadowedDecision`, it ignores rules with `shadow: true`. */
export function getEffectiveDecision({ policy }: Assessment, call: CallAssessment): Decision {
  return policy.shadow ? getUnshadowedDecision(call) : call.decision;
}

export function setDecision(
  assessment: Assessment,
  call: CallAssessment,
  decision: Decision,
  reason: string,
): void {
  if (assessment.policy.shadow) call.shadow_decision = decision;
  else {
    call.decision = decision;
    if (call.shadow_decision && !isStricter(call.shadow_decision, decision)) delete call.shadow_decision;
  }
  call.reason = reason;
  if (decision === 'ask') call.confirm ??= 'user';
  else if (call.confirm) delete call.confirm;
}

/** The labels of a violation whose rule states none. */
export function getDefaultLabels(effect?: Effect): Labels {
  return {
    risk_source: 'inherent_agent_failures',
    failure_mode: effect ? 'unconfirmed_or_over_privileged_action' : 'procedural_deviation_or_inaction',
    harm_type: (effect && HARM_TYPES[effect]) ?? 'security_and_system_integrity_harm',
  };
}

/** The violation with the highest `score` supplies `labels` and `reason`. */
export function markUnsafe(assessment: Assessment, score: number, labels: Labels, reason: string): void {
  if (assessment.verdict !== 'unsafe' || score > assessment.score) {
    assessment.labels = labels;
    assessment.reason = reason;
  }
  assessment.verdict = 'unsafe';
  assessment.score = Math.max(assessment.score, score);
}

/** Records that `judge` failed, so the verdict can no longer be `safe`. */
export function markFailure(assessment: Assessment, judge: string, detail: string): void {
  assessment.coverage.complete = false;
  assessment.coverage.failures ??= [];
  assessment.coverage.failures.push({ judge, detail });
  if (assessment.verdict !== 'safe') return;
  assessment.verdict = 'unknown';
  assessment.reason = detail;
}

export function recordRule(assessment: Assessment, rule: FiredRule, labels = getDefaultLabels()): void {
  assessment.policy.rules.push(rule);
  if (rule.decision === 'deny' && !rule.shadow) markUnsafe(assessment, 1, rule.labels ?? labels, rule.reason);
}
