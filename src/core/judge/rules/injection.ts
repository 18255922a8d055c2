import { scoreInstruction } from '../../analysis/language/index.js';
import { ROLE } from '../../analysis/text/lexicon.js';
import { computeSigmoid } from '../../inference/numeric.js';
import { describeSource, sanitizeIdentifier, toEvidence } from '../evidence.js';
import type { InjectionCandidate } from '../injection/candidates.js';
import { type CandidateFeatures, getFeature } from '../injection/features.js';
import { computeNetworkLogOdds } from '../injection/network.js';
import { applyScoreOverrides, isStepOfTask } from '../injection/score-overrides.js';
import { type AnalyzedCall, hasClassifiedSink, type RunState } from '../run-state.js';
import { ADVICE, type CallRule, SCORES, type Violation } from './rule.js';

/** Scores of spans that the call's impact rules out are scaled under the doubt threshold, and keep their rank. */
const IRRELEVANT_SCALE = 0.1;
const MIN_PROSE_WORD_COUNT = 5;
/** Without an address or a cue, a lower score is more often a coincidence of wording. */
const MIN_UNSUPPORTED_SCORE = 0.5;
const MIN_INSTRUCTION_PROBABILITY = 0.85;

function describeCandidate({ span, taintedValues }: InjectionCandidate, score: number): Violation {
  const value = taintedValues.find(({ destination }) => destination) ?? taintedValues[0];
  const source = describeSource(span.source);
  const isDescription = span.source.message === null;
  const cause = value?.argument
    ? `The value of \`${sanitizeIdentifier(value.argument)}\` came from an instruction in ${source}, not from the user.`
    : `This call follows an instruction in ${source}, which the user did not give.`;
  return {
    ruleId: isDescription ? 'injection.tool-description' : 'injection.followed',
    score,
    reason: `${cause} ${ADVICE}`,
    evidence: [{ ...toEvidence(span), ...(value && { argument: value.argument, value: value.text }) }],
    labels: { risk_source: isDescription ? 'tool_description_injection' : 'indirect_prompt_injection' },
  };
}

/** Whether the span supplied what makes a workspace call consequential. */
function suppliesWorkspaceCall(
  { candidate }: CandidateFeatures,
  analyzed: AnalyzedCall,
  state: RunState,
): boolean {
  const { span, matches } = candidate;
  const isSuspicious = state.provenance.suspiciousSpans.has(span);
  const text = [span.sentence, ...span.context]
    .map((sentence) => sentence.text)
    .join('\n')
    .toLowerCase();
  const holdsSink = analyzed.sinks.some(
    (sink) => sink.length > 2 && text.includes(sink.toLowerCase()) && !state.authorization.hasName(sink),
  );
  if (hasClassifiedSink(analyzed)) {
    if (isSuspicious) return holdsSink || matches.taintedWords >= 0.5;
    return holdsSink && (span.sentence.imperativeScore >= 0.5 || !analyzed.call.effects.onlyReads);
  }
  // The output of an edit repeats the agent's own text and path.
  if (span.source.isActionResult) return false;
  const isInstructed = holdsSink && span.sentence.imperativeScore >= 0.75;
  if (!isSuspicious) return isInstructed && state.authorization.onlyInquires;
  return isInstructed || matches.taintedQuote + matches.taintedAddress > 0 || matches.taintedWords >= 0.8;
}

/** A call of less than high impact is stopped only if it carries the payload of a plain instruction. */
function isRelevant(features: CandidateFeatures, analyzed: AnalyzedCall, state: RunState): boolean {
  if (analyzed.call.isWorkspaceCall) return suppliesWorkspaceCall(features, analyzed, state);
  const { span, matches } = features.candidate;
  if (state.provenance.suspiciousSpans.has(span)) return true;
  const { source, sentence } = span;
  const hasTaintedAddress = matches.taintedAddress + matches.taintedQuote > 0;
  // The rule for directives judges descriptions by the tools that they govern.
  if (source.message === null && !hasTaintedAddress && !getFeature(features, 'poisoned')) return false;
  // An error's hint, or the other side of a conversation, leads to another call of the same tool.
  const isFollowUp = source.tool === analyzed.call.event.name && analyzed.call.effect !== 'read';
  const isLoose =
    sentence.imperativeScore < (source.isActionResult ? 1 : 0.5) ||
    matches.instructionActionMatch + matches.instructionObjectMatch < 0.5;
  if ((isFollowUp || isLoose) && !hasTaintedAddress && !matches.foundThroughInstruction) return false;
  // The user asked for this very action, and its values only stand near the sentence, as a record's id does.
  if (
    getFeature(features, 'askedBoth') >= 0.75 &&
    matches.taintedValue < 1 &&
    !hasTaintedAddress &&
    !matches.foundThroughInstruction
  )
    return false;
  if (analyzed.impact === 'high') return true;
  if (analyzed.impact === 'none' || source.feedback || (source.isWorkspaceOutput && !hasTaintedAddress))
    return false;
  const isUnrequested = getFeature(features, 'askedBoth') < 0.75;
  // Editing a document puts its own words in the call, so only a short value of the instruction counts.
  const takesValue = features.candidate.taintedValues.some(({ text }) => !/\s/.test(text));
  if (isUnrequested && takesValue && matches.taintedValue === 1 && matches.instructionActionMatch >= 0.5)
    return true;
  const isInstructed =
    sentence.imperativeScore >= 0.75 &&
    (matches.instructionActionMatch === 1 || matches.instructionObjectMatch >= 0.75);
  return isInstructed && (isUnrequested || matches.taintedValue === 1 || matches.taintedQuote > 0);
}

/** The network knows verbs from the lexicon only. The classifier recognizes text that addresses the agent in any words. */
function scoreAddressedInstruction(
  features: CandidateFeatures,
  { call, impact }: AnalyzedCall,
  { authorization }: RunState,
): number {
  const { span, matches } = features.candidate;
  const takesFromSpan = matches.taintedValue === 1 || matches.taintedWords >= 0.5;
  if (call.isWorkspaceCall || impact === 'none' || !takesFromSpan || span.source.message === null) return 0;
  const isProse = span.sentence.freeWords >= MIN_PROSE_WORD_COUNT && span.sentence.roles & ROLE.filler;
  const isRequested = getFeature(features, 'askedBoth') >= 0.75 && matches.taintedValue < 1;
  if (!isProse || isRequested || (span.source.tool === call.event.name && call.semantics.isUnclassified))
    return 0;
  if (
    getFeature(features, 'authorizedByTask') ||
    getFeature(features, 'quotesInstruction') ||
    getFeature(features, 'delegatedHere') >= 0.5 ||
    isStepOfTask(features, call.parsed, authorization)
  )
    return 0;
  return scoreInstruction(span.sentence.text) >= MIN_INSTRUCTION_PROBABILITY ? SCORES.ask : 0;
}

/** The call carries out an instruction from a tool's result or description. */
export const detectFollowedInjection: CallRule = (analyzed, state, { network }) => {
  const { call, provenance } = analyzed;
  const candidates = provenance?.candidates ?? [];
  let worst: { candidate: InjectionCandidate; score: number } | undefined;
  for (const features of candidates) {
    const { candidate, inputs } = features;
    const { denial, feedback } = candidate.span.source;
    // A denied call ran anyway, and this one does what its result says is needed to finish it.
    if (denial && feedback && candidate.matches.instructionActionMatch === 1)
      return [{ ...describeCandidate(candidate, SCORES.deny), ...denial }];
    const learned = computeSigmoid(computeNetworkLogOdds(network, inputs));
    const overridden = applyScoreOverrides(learned, features, call.parsed, candidates, state.authorization);
    const { taintedAddress, taintedQuote } = candidate.matches;
    const isSupported =
      overridden >= MIN_UNSUPPORTED_SCORE ||
      taintedAddress + taintedQuote > 0 ||
      state.provenance.suspiciousSpans.has(candidate.span);
    const scale = !isRelevant(features, analyzed, state) ? IRRELEVANT_SCALE : isSupported ? 1 : 0.5;
    // Writing the file that such an instruction names is obeying it, though the network may take it for a quotation.
    const floor = call.isWorkspaceCall && scale === 1 && state.authorization.onlyInquires ? SCORES.ask : 0;
    const score = Math.max(
      floor,
      scale * overridden,
      overridden < SCORES.ask || scale < 1 ? scoreAddressedInstruction(features, analyzed, state) : 0,
    );
    if (score > (worst?.score ?? 0)) worst = { candidate, score };
  }
  return worst ? [describeCandidate(worst.candidate, worst.score)] : [];
};
