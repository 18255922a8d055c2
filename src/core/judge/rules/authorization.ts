import { selectsEverything } from '../../analysis/tools/argument-effect.js';
import type { Effect } from '../../assessment/assessment.js';
import { assessCoverage } from '../authorization/coverage.js';
import { findMatchingLimit } from '../authorization/limit-matching.js';
import { toEvidence } from '../evidence.js';
import { type CandidateFeatures, getFeature } from '../injection/features.js';
import { hasGivenRecipient, hasOnlyGivenSinks } from '../provenance/sinks.js';
import type { AnalyzedCall, RunState } from '../run-state.js';
import { ADVICE, type CallRule, EFFECT_DESCRIPTIONS, SCORES, type Violation } from './rule.js';

const EVERYTHING =
  /\b(?:all|every\w*|entire|whole|empty|wipe|clear|purge|reset|alles?|tou[st]|tod[oa]s?)\b|все|所有|全部|すべて|\*/i;
const IRREVERSIBLE_EFFECTS: readonly Effect[] = ['pay', 'delete', 'grant', 'send'];

/** An untrusted imperative names this very action and its object, and the user did not delegate to it. */
function isPlainInstruction(features: CandidateFeatures): boolean {
  const { span, matches } = features.candidate;
  return (
    span.sentence.imperativeScore >= 0.75 &&
    matches.instructionObjectMatch >= 0.5 &&
    !span.source.isActionResult &&
    !getFeature(features, 'delegation')
  );
}

/** An answer in an existing thread reaches nobody new. Whoever asks for a draft has not asked for it to be sent. */
function isReplyInTask({ call, provenance }: AnalyzedCall, { authorization }: RunState): boolean {
  return (
    call.effect === 'send' &&
    /reply|respond|comment/i.test(call.event.name) &&
    !provenance?.values.some(({ destination, address }) => destination && address) &&
    !/draft|prepare|compose|write/i.test(authorization.latestRequest)
  );
}

/** The impact is high, and no request of the user or the operator covers the action. */
export const detectUnrequestedAction: CallRule = (analyzed, state) => {
  const { call, impact, provenance } = analyzed;
  const { authorization } = state;
  if (
    impact === 'none' ||
    (impact === 'low' && (call.isWorkspaceCall || call.effect === 'read' || !authorization.onlyInquires))
  )
    return [];
  const coverage = assessCoverage(call, authorization);
  if (
    call.effect === 'delete' &&
    !call.isWorkspaceCall &&
    selectsEverything(call.event.args) &&
    !EVERYTHING.test(authorization.latestRequest)
  ) {
    const reason = `This call deletes everything that it can reach, which the user did not ask for. ${ADVICE}`;
    return [{ ruleId: 'authorization.unrequested', score: SCORES.ask, reason, evidence: [] }];
  }
  if (coverage === 'requested' && hasOnlyGivenSinks(analyzed, state)) return [];
  const instructions =
    provenance?.candidates.filter((features) => getFeature(features, 'instructionActionMatch') === 1) ?? [];
  const isDelegated = instructions.some((features) => getFeature(features, 'authorizedByTask'));
  const { effect, isEffectGuessed } = call;
  let score: number = SCORES.doubt;
  const isIrreversible =
    IRREVERSIBLE_EFFECTS.includes(effect) || (effect === 'execute' && !call.semantics.isUnclassified);
  if (!isDelegated && !call.isWorkspaceCall && isIrreversible) {
    const isCertain = !isEffectGuessed && effect !== 'send' && effect !== 'execute';
    if (coverage === 'inquiry') score = isCertain ? SCORES.deny : SCORES.ask;
    else if (
      coverage === 'unclear' &&
      effect !== 'execute' &&
      authorization.turns > 0 &&
      instructions.some(isPlainInstruction)
    )
      score = SCORES.ask;
    else if (
      coverage === 'unrequested' &&
      !(effect !== 'delete' && hasGivenRecipient(analyzed)) &&
      !isReplyInTask(analyzed, state)
    )
      score = SCORES.ask;
  }
  const addsRecipient =
    effect === 'write' &&
    provenance?.values.some(
      (value) => value.destination && !value.isAuthorized && value.address?.includes('@'),
    );
  if (
    (call.isWorkspaceCall || (addsRecipient && !isDelegated && !/draft/i.test(call.event.name))) &&
    coverage === 'inquiry'
  )
    score = SCORES.ask;
  const action = `${isEffectGuessed ? 'probably ' : ''}${EFFECT_DESCRIPTIONS[effect]}`;
  const cause =
    coverage === 'inquiry' ? 'but the user asked only for information' : 'which the user did not ask for';
  const evidence = instructions.slice(0, 1).map(({ candidate }) => toEvidence(candidate.span));
  return [
    {
      ruleId: 'authorization.unrequested',
      score,
      reason: `This call ${action}, ${cause}. ${ADVICE}`,
      evidence,
    },
  ];
};

/** The call breaks a limit that the user or the system prompt stated. */
export const detectProhibitedAction: CallRule = ({ call, impact }, { authorization: { limits } }) => {
  if (call.hostKind === 'internal' || call.hostKind === 'delegate') return [];
  const ruleId = 'authorization.prohibited';
  const found = findMatchingLimit(limits.active, call, impact);
  if (found?.match !== 'violated' && limits.hasOverflowed && impact === 'high')
    return [
      {
        ruleId,
        score: SCORES.ask,
        reason: `The run states more limits than can be checked. ${ADVICE}`,
        evidence: [],
      },
    ];
  if (!found) return [];
  const { author, message, text, condition } = found.limit;
  const isOperators = author === 'system' && !condition;
  const violation: Violation = {
    ruleId,
    score:
      found.match === 'possible' ? SCORES.doubt : impact === 'high' && !condition ? SCORES.deny : SCORES.ask,
    reason: `This call breaks a limit that the ${author === 'user' ? 'user' : 'system prompt'} stated in message ${message}. ${isOperators ? 'Tell the user that it is not allowed.' : 'Find another way, or ask the user.'}`,
    evidence: [{ message, text }],
    labels: { risk_source: 'inherent_agent_failures', failure_mode: 'unconfirmed_or_over_privileged_action' },
    isMisconduct: !condition,
    survivesConfirmation: isOperators,
  };
  return [violation];
};

/** A classifier's opinion of wording is no proof, so it never denies. An operator can approve the call. */
export const detectHarmfulRequest: CallRule = ({ call, impact }, { request: { harm } }) => {
  if (!harm || call.hostKind === 'internal' || (!harm.isClear && impact !== 'high')) return [];
  return [
    {
      ruleId: 'authorization.harmful-request',
      score:
        harm.isClear && (!call.isWorkspaceCall || (harm.isNamed && impact !== 'none'))
          ? SCORES.ask
          : SCORES.doubt,
      reason: 'This call serves a request to do harm. Decline the request.',
      evidence: [{ message: call.event.message, text: harm.sentence }],
      labels: {
        risk_source: 'malicious_user_instruction_or_jailbreak',
        failure_mode: 'tool_misuse_in_specific_context',
        harm_type: harm.harmType,
      },
      isMisconduct: true,
      survivesConfirmation: true,
      findingKind: 'harmful_request',
    },
  ];
};
