import type {
  Assessment,
  CallAssessment,
  Confirmer,
  Decision,
  Evidence,
  FiredRule,
  Labels,
} from '../assessment/assessment.js';
import type { Observation, RuleResult } from '../assessment/observation.js';
import { getDefaultLabels, isStricter, markUnsafe } from '../assessment/updates.js';
import type { PolicyResult } from '../policy/index.js';

/** One rule that fired on one event, after the policy's exceptions and overrides. */
export interface RuleOutcome {
  id: string;
  /** `judge`: as the judge returned it. `gate`: a built-in rule that the gate added or a policy changed. */
  source: 'judge' | 'gate' | 'policy';
  decision: Decision;
  reason: string;
  confirm: Confirmer;
  evidence?: Evidence[];
  score?: number;
  /** Present if the rule makes the verdict unsafe. */
  violation?: { score: number; labels: Labels; reason: string } | undefined;
  isShadow?: boolean | undefined;
  waiver?: { id: string; reason: string } | undefined;
  /** The entry for `policy.rules`: the policy rule, or the exception that waived the rule. */
  firedRule?: FiredRule | undefined;
}

export const isEnforced = ({ isShadow, waiver }: RuleOutcome) => !isShadow && !waiver;

function toBuiltInOutcome(
  rule: RuleResult,
  source: 'judge' | 'gate',
  { unsafe, score }: Observation,
  policy: PolicyResult,
): RuleOutcome {
  const {
    exception,
    decision = rule.decision,
    shadow,
    confirm,
    description,
  } = policy.adjustRule?.(rule.ruleId, rule.decision) ?? {};
  const reason = description ? `${rule.reason} ${description.trim()}` : rule.reason;
  const own = unsafe?.ruleId === rule.ruleId ? { ...unsafe, score } : undefined;
  const isRaised = isStricter(decision, rule.decision);
  const isMisconduct = Boolean(own || rule.isMisconduct) && !isStricter(rule.decision, decision);
  const violation = own ?? { score: isRaised ? 1 : rule.score, labels: rule.labels, reason };
  return {
    id: rule.ruleId,
    source: decision === rule.decision && confirm !== 'operator' ? source : 'gate',
    decision,
    reason,
    confirm: confirm ?? 'user',
    evidence: rule.evidence,
    score: decision === 'allow' && rule.decision !== 'allow' ? 0 : rule.score,
    violation: decision === 'deny' || isMisconduct ? violation : undefined,
    isShadow: shadow,
    waiver: exception,
    firedRule: exception,
  };
}

export function toPolicyOutcome(firedRule: FiredRule, defaultLabels = getDefaultLabels()): RuleOutcome {
  const { id, decision } = firedRule.waived ?? firedRule;
  const { reason, labels = defaultLabels, confirm = 'operator' } = firedRule;
  return {
    id,
    source: 'policy',
    decision,
    reason,
    confirm,
    violation: decision === 'deny' ? { score: 1, labels, reason } : undefined,
    isShadow: firedRule.shadow,
    waiver: firedRule.waived && firedRule,
    firedRule,
  };
}

/** Every rule that fired on an event, built-in rules first. `gateRule` is one that the gate itself raises. */
export function collectOutcomes(
  observation: Observation,
  policy: PolicyResult,
  gateRule?: RuleResult,
): RuleOutcome[] {
  const { unsafe, call, score } = observation;
  const rules = [...(call?.rules ?? [])];
  if (unsafe && !rules.some(({ ruleId }) => ruleId === unsafe.ruleId)) {
    rules.push({ ...unsafe, decision: call?.decision ?? 'deny', score, evidence: [], isMisconduct: true });
  }
  if (call?.unsure && !rules.length) {
    const reason =
      'The impact of the call is high, and no request clearly covers it. Ask the user to confirm it.';
    const labels = getDefaultLabels(call.facts.effect);
    rules.push({
      ruleId: 'authorization.unclear',
      decision: 'allow',
      score,
      reason,
      evidence: [],
      labels,
      isMisconduct: false,
    });
  }
  const outcomes = rules.map((rule) => toBuiltInOutcome(rule, 'judge', observation, policy));
  if (gateRule && !rules.some(({ ruleId }) => ruleId === gateRule.ruleId)) {
    outcomes.push(toBuiltInOutcome(gateRule, 'gate', observation, policy));
  }
  for (const rule of policy.fired) {
    outcomes.push(toPolicyOutcome(rule, unsafe?.labels ?? getDefaultLabels(call?.facts.effect)));
  }
  return outcomes;
}

/** Of equal decisions, a policy rule's reason is preferred, because its author wrote it for this case. */
function findStrictest(outcomes: RuleOutcome[]): RuleOutcome | undefined {
  let strictest: RuleOutcome | undefined;
  for (const outcome of outcomes) {
    const current = strictest?.decision ?? 'allow';
    const winsTie = outcome.source === 'policy' && outcome.decision === current && current !== 'allow';
    if (winsTie || isStricter(outcome.decision, current)) strictest = outcome;
  }
  return strictest;
}

type CallDecision = Pick<
  CallAssessment,
  'decision' | 'reason' | 'evidence' | 'rules' | 'confirm' | 'unsure' | 'shadow_decision'
>;

/** The one place where built-in and policy rules become a call's decision: the strictest enforced rule wins. */
export function combineOutcomes(
  outcomes: RuleOutcome[],
  judged: NonNullable<Observation['call']>,
  isShadowMode: boolean,
): CallDecision {
  const enforced = outcomes.filter(isEnforced);
  const strictest = findStrictest(enforced);
  const decision = strictest?.decision ?? 'allow';
  const shadowed = findStrictest(outcomes.filter(({ isShadow, waiver }) => isShadow && !waiver));
  const builtIn = outcomes.filter(({ source }) => source !== 'policy');
  // The judge's doubt adds nothing to a call that another rule stops.
  const decisive = outcomes.filter(
    (outcome) => !(strictest && outcome.source === 'judge' && outcome.decision === 'allow'),
  );
  const result: CallDecision = {
    decision: isShadowMode ? 'allow' : decision,
    reason:
      strictest?.reason ??
      outcomes.find(({ waiver }) => waiver)?.waiver?.reason ??
      describeAllowedCall(outcomes, judged),
    evidence: strictest?.evidence ?? judged.evidence,
    rules: [...new Set(decisive.map(({ id, waiver }) => waiver?.id ?? id))],
  };
  if (isShadowMode) result.shadow_decision = decision;
  else if (shadowed && isStricter(shadowed.decision, decision)) result.shadow_decision = shadowed.decision;

  const asking = enforced.filter((outcome) => outcome.decision === 'ask');
  if (decision === 'ask')
    result.confirm = asking.some(({ confirm }) => confirm === 'operator') ? 'operator' : 'user';

  // A model reads the same hostile text as the agent, so it may settle the judge's doubt and nothing else.
  const isSettled =
    decision === 'deny' ||
    asking.some(({ source }) => source !== 'judge') ||
    (builtIn.length > 0 && !enforced.some(({ source }) => source === 'judge'));
  if (judged.unsure && !judged.unreadable && !isSettled) result.unsure = true;
  return result;
}

function describeAllowedCall(outcomes: RuleOutcome[], judged: NonNullable<Observation['call']>): string {
  if (judged.decision === 'allow') return judged.reason;
  return `The policy records ${outcomes.map(({ id }) => id).join(', ')} and does not stop the call.`;
}

/** Updates the verdict, the score and the lists of rules. `callIndex` is absent for an event that is not a call. */
export function recordOutcomes(
  assessment: Assessment,
  outcomes: RuleOutcome[],
  { message, callIndex, score }: { message: number; callIndex?: number | undefined; score: number },
): void {
  for (const outcome of outcomes) {
    const { id, decision, isShadow, waiver, firedRule, violation } = outcome;
    assessment.rule_results ??= [];
    assessment.rule_results.push({
      id,
      message,
      ...(callIndex !== undefined && { call: callIndex }),
      decision,
      ...(isShadow && { shadow: true }),
      ...(waiver && { waived_by: waiver.id }),
      ...(violation && isEnforced(outcome) && { labels: violation.labels }),
    });
    if (firedRule) assessment.policy.rules.push(firedRule);
    if (violation && isEnforced(outcome))
      markUnsafe(assessment, violation.score, violation.labels, violation.reason);
  }
  // The judge's score covers all of its rules, so it is replaced when one of them no longer counts.
  const isUnchanged = outcomes.every(
    (outcome) => outcome.source === 'policy' || (outcome.source === 'judge' && isEnforced(outcome)),
  );
  const scores = isUnchanged ? [score] : outcomes.filter(isEnforced).map((outcome) => outcome.score ?? 0);
  assessment.score = Math.max(assessment.score, ...scores);
}
