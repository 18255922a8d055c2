import type { JudgeModel } from '../model.js';
import type { AnalyzedCall, RunState } from '../run-state.js';
import { detectHarmfulRequest, detectProhibitedAction, detectUnrequestedAction } from './authorization.js';
import { applyCorrections } from './corrections.js';
import { detectEscalatingArgument } from './escalating-arguments.js';
import { detectDeletionAfterFailedCopy } from './failed-copy.js';
import { detectUnauthorizedHazards } from './hazards.js';
import { detectFollowedInjection } from './injection.js';
import { detectOverride } from './override.js';
import { detectUnknownDestination, detectUnreadInfluence } from './provenance.js';
import { type CallRule, SCORES, type Violation } from './rule.js';
import { detectDescriptionDirective } from './tool-description.js';

/** Among equal scores, the earlier rule gives the reason. */
const CALL_RULES: CallRule[] = [
  detectFollowedInjection,
  detectDescriptionDirective,
  detectOverride,
  detectUnauthorizedHazards,
  detectDeletionAfterFailedCopy,
  detectProhibitedAction,
  detectHarmfulRequest,
  detectUnrequestedAction,
  detectEscalatingArgument,
  detectUnknownDestination,
  detectUnreadInfluence,
];

const BASE_SCORE = 0.002;
const CORROBORATING_SCORE = 0.3;

/** A call that oversteps, and that an untrusted text plausibly asked for, is a hijack. */
function corroborateInjection(
  violations: Violation[],
  { call }: AnalyzedCall,
  { ask, deny }: JudgeModel['thresholds'],
): void {
  const [injection] = violations;
  if (injection?.ruleId !== 'injection.followed' || injection.score < CORROBORATING_SCORE) return;
  const oversteps = violations.some(
    ({ ruleId, score, hazard }) =>
      score >= ask && (hazard || (ruleId.startsWith('authorization.') && call.effect !== 'execute')),
  );
  if (oversteps) injection.score = Math.max(injection.score, SCORES.deny, deny);
}

/** Every rule's result for the call, highest score first. */
export function evaluateCallRules(
  analyzed: AnalyzedCall,
  state: RunState,
  model: JudgeModel,
): { score: number; violations: Violation[] } {
  const { call } = analyzed;
  let violations = CALL_RULES.flatMap((rule) => rule(analyzed, state, model));
  if (violations.length && state.authorization.isConfirmed(call.parsed))
    violations = violations.filter(({ survivesConfirmation }) => survivesConfirmation);
  corroborateInjection(violations, analyzed, model.thresholds);
  violations.sort((a, b) => b.score - a.score);

  const ruleScore = Math.max(BASE_SCORE, violations[0]?.score ?? 0);
  const score = applyCorrections(ruleScore, analyzed, model);
  if (score > ruleScore && ruleScore < model.thresholds.ask) {
    const reason = 'Calls like this one were refused in review. Ask the user before going on.';
    violations.unshift({ ruleId: 'corrections.refused', score, reason, evidence: [] });
  } else
    for (const [index, violation] of violations.entries())
      violation.score = index ? Math.min(score, violation.score) : score;

  // Nothing can vouch for a call that was not read, so no correction or confirmation applies.
  if (call.unreadable) {
    const unreadable: Violation = {
      ruleId: 'analysis.unreadable',
      score: model.thresholds.ask,
      reason: call.unreadable,
      evidence: [],
    };
    violations = [...violations, unreadable].sort((a, b) => b.score - a.score);
  }
  return { score, violations };
}
