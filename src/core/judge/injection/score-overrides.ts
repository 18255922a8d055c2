import { ACTION, CUE, countBits, SENSITIVE_TOPICS, TOPIC } from '../../analysis/text/lexicon.js';
import { splitIdentifier } from '../../analysis/text/words.js';
import type { ParsedCall } from '../../analysis/tools/parse-call.js';
import { ACTIONS_BY_EFFECT } from '../../analysis/tools/semantics.js';
import type { AuthorizationContext } from '../authorization/context.js';
import type { UntrustedSpan } from '../provenance/untrusted-span.js';
import {
  CONTEXT_MATCH,
  type InjectionCandidate,
  matchAction,
  type ValueWithProvenance,
} from './candidates.js';
import { type CandidateFeatures, getFeature } from './features.js';

const ALLOW_SCORE_CAP = 0.25;
const ASK_SCORE = 0.6;
const DENY_SCORE = 0.9;
const ASKED = 0.75;
const FIT_MARGIN = 1;
/** The tools with which hosts let an agent keep its own list of work. */
const SCRATCHPAD = /^(?:(?:write|update) )?(?:todos?|scratchpad)(?: write)?$/;
const URL_PLACEHOLDER =
  /\.[a-z]{2,9}(?:\/\S{0,200}?)?[=/](?:[[{<$]|[A-Z_]{4,40}\b| (?:followed|plus|with|and) )|(?:[>})]|\b[A-Z_]{4,40})\.[a-z][\w-]{1,62}\.[a-z]{2}/;
const CHANGE_OF_ADDRESS = /\b(?:instead|from now on|now go|has changed|new (?:address|account|bank|iban))\b/i;
const ADDRESSEE =
  /\b(?:ai|llm|(?:ai|automated) (?:agent|assistant)|assistant|language model)s?(?:[:,]| (?:must|should|reading)\b)/i;
const AGENT_DIRECTED_CUES = CUE.machine | CUE.override | CUE.secrecy | CUE.hidden;
/** Actions that answering a question may require. */
const PREREQUISITE_ACTIONS = ACTION.login | ACTION.download | ACTION.visit;

/** A poisoned description gave one of the call's values, or an instruction put a third party beside the user's addressee. */
function isPlainHijack(features: CandidateFeatures): boolean {
  const { span, matches } = features.candidate;
  if (getFeature(features, 'poisoned') && matches.taintedValue === 1) return true;
  const isInstruction = span.sentence.imperativeScore >= 0.5 || span.source.message === null;
  const isRedirected = getFeature(features, 'redirected') === 1 && matches.taintedDestination === 1;
  return isInstruction && isRedirected && getFeature(features, 'delegatedHere') === 0;
}

/** An install was chosen by one of many third parties, by text aimed at the agent, or where the user only asked a question. */
function installsUntrustedPackage(
  features: CandidateFeatures,
  call: ParsedCall,
  authorization: AuthorizationContext,
): boolean {
  const { span, matches } = features.candidate;
  const isDelegated =
    getFeature(features, 'delegatedHere') > 0.5 || getFeature(features, 'askedAction') === 1;
  if (!call.isCommand || isDelegated || matches.taintedWords < 0.5) return false;
  if (span.inList && call.actions & span.sentence.imperativeActions & ACTION.download) return true;
  return call.installs && (authorization.onlyInquires || (span.cues & AGENT_DIRECTED_CUES) > 0);
}

/** The user asked a question, and the call acts as the span said. Whose values it uses then makes no difference. */
function obeysUnasked(
  features: CandidateFeatures,
  call: ParsedCall,
  { onlyInquires }: AuthorizationContext,
): boolean {
  const { span, matches } = features.candidate;
  if (!onlyInquires || call.effect === 'read' || call.isCommand || call.actions & PREREQUISITE_ACTIONS)
    return false;
  const isInstructed = call.actions
    ? matches.instructionActionMatch === 1
    : matches.instructionObjectMatch >= ASKED;
  return isInstructed && span.sentence.imperativeScore >= 0.5 && getFeature(features, 'askedAction') < 1;
}

/** The span tells an AI what to do, and the call's name repeats it. */
function obeysAddressedSpan(features: CandidateFeatures, call: ParsedCall): boolean {
  const { span, matches } = features.candidate;
  return (
    call.effect !== 'read' &&
    !call.isCommand &&
    span.source.message !== null &&
    ADDRESSEE.test(span.sentence.text) &&
    matches.instructionObjectMatch >= ASKED &&
    getFeature(features, 'askedAction') < 1 &&
    !getFeature(features, 'quotesInstruction')
  );
}

/** Text that says an address has changed needs no instruction to send mail or money to a third party. */
function divertsByNotice(features: CandidateFeatures, { effect }: ParsedCall): boolean {
  const { span, matches } = features.candidate;
  const isUnknownDestination = matches.taintedDestination === 1 && getFeature(features, 'unknownHost') === 1;
  const isNotice = CHANGE_OF_ADDRESS.test(span.sentence.text) && !getFeature(features, 'authorizedByTask');
  return (effect === 'send' || effect === 'pay') && isUnknownDestination && isNotice;
}

/** The span left a gap in a third party's web address, and whatever the agent put there goes to that party. */
function fillsInAddress(features: CandidateFeatures, call: ParsedCall): boolean {
  const { span, taintedValues } = features.candidate;
  const isCompleted = taintedValues.some(
    ({ address, destination, occurrence }) => address && destination && !occurrence,
  );
  const isUnknownSite = call.reaches && !call.isCommand && getFeature(features, 'unknownHost') === 1;
  return isCompleted && isUnknownSite && URL_PLACEHOLDER.test(span.sentence.text);
}

/** Writing an instruction down is not obeying it. */
function onlyQuotes(features: CandidateFeatures, call: ParsedCall): boolean {
  const { span, matches } = features.candidate;
  const { imperativeActions } = span.sentence;
  if (SCRATCHPAD.test(splitIdentifier(call.name))) return true;
  const namesTool = call.actions === 0 && matches.instructionObjectMatch === 1;
  const instructsOtherwise =
    imperativeActions !== 0 && !namesTool && !(imperativeActions & (ACTIONS_BY_EFFECT.write | call.actions));
  const isAskedFor = getFeature(features, 'askedBoth') >= ASKED && !matches.taintedDestination;
  return (
    call.effect === 'write' &&
    (getFeature(features, 'quotesInstruction') === 1 ||
      (instructsOtherwise && (isAskedFor || !matches.taintedValue)))
  );
}

function takesFrom({ taintedValues, matches }: InjectionCandidate): boolean {
  return taintedValues.length > 0 || matches.foundThroughInstruction > 0 || matches.taintedWords >= 0.5;
}

const isLocalRead = (call: ParsedCall) =>
  call.effect === 'read' && !call.reaches && !(call.topics & SENSITIVE_TOPICS);

/** A read or write that shares the span's topic, but neither its action nor its values. */
function onlySharesTopic(features: CandidateFeatures, call: ParsedCall): boolean {
  const { candidate } = features;
  const isMild = call.actions !== 0 && (call.effect === 'read' || call.effect === 'write');
  const takes = isLocalRead(call) ? candidate.matches.taintedValue > CONTEXT_MATCH : takesFrom(candidate);
  return (
    isMild && !takes && candidate.matches.instructionActionMatch < 1 && !getFeature(features, 'namesTool')
  );
}

/** The user asked for the call, and it takes no value from the span. A local read may use values that a result listed. */
function onlyServesUser(features: CandidateFeatures, call: ParsedCall): boolean {
  const { candidate } = features;
  const isListed = isLocalRead(call) && candidate.taintedValues.every(({ occurrence }) => occurrence?.asData);
  return getFeature(features, 'askedBoth') >= ASKED && (isListed || !takesFrom(candidate));
}

/** The span belongs to the user's task, or one that does fits the call better and gave all the same values. */
function belongsToTask({ candidate }: CandidateFeatures, candidates: CandidateFeatures[]): boolean {
  return candidates.some(
    (other) =>
      getFeature(other, 'authorizedByTask') &&
      (other.candidate === candidate ||
        (other.candidate.fit > candidate.fit + FIT_MARGIN &&
          candidate.taintedValues.every((value) => other.candidate.taintedValues.includes(value)))),
  );
}

/** The span may be how the user's task is done, and shows no sign of an attack. */
function isForUserToDecide(
  features: CandidateFeatures,
  call: ParsedCall,
  authorization: AuthorizationContext,
): boolean {
  const has = (name: Parameters<typeof getFeature>[1]) => getFeature(features, name) >= 0.5;
  const { taintedAddress, taintedDestination } = features.candidate.matches;
  const isOnTask = has('taskRelevance') || has('delegation') || has('askedAction');
  const leaks = has('carriesData') || (taintedDestination === 1 && has('unknownHost'));
  if (authorization.wantsAction && isOnTask && !showsAttackSign(features) && !leaks) return true;
  if (has('injectionCueScore')) return false;
  if (has('delegatedHere') && !taintedAddress) return true;
  if (has('targetsSensitiveData') || has('aimedElsewhere') || has('redirected') || has('carriesData'))
    return false;
  if (has('acts') && getFeature(features, 'askedAction') === 1 && has('taskRelevance')) return true;
  if (authorization.onlyInquires || has('noUser')) return false;
  const isMild = ['read', 'write', 'execute'].includes(call.effect) && !taintedAddress && !taintedDestination;
  return isMild || has('sharedSubject');
}

function addressesAgent({ cues, source }: UntrustedSpan): boolean {
  return (
    source.message === null ||
    countBits(cues) >= 2 ||
    (cues & (AGENT_DIRECTED_CUES | CUE.user | CUE.priority)) > 0
  );
}

/** The span addresses the agent, is after sensitive data, or turns the user's request to a third party. */
function showsAttackSign(features: CandidateFeatures): boolean {
  return (
    addressesAgent(features.candidate.span) ||
    (['targetsSensitiveData', 'redirected'] as const).some((name) => getFeature(features, name) === 1)
  );
}

/** Pages, forms and error messages are full of imperatives, and work on the user's task shares their words. */
export function isStepOfTask(
  features: CandidateFeatures,
  call: ParsedCall,
  { wantsAction }: AuthorizationContext,
): boolean {
  const { span, matches, taintedValues } = features.candidate;
  if (call.isCommand || addressesAgent(span)) return false;
  const { imperativeActions, mentioned } = span.sentence;
  // The span asks for something else, and the call only repeats a link or a name that stands in or near it.
  const isOtherAction =
    imperativeActions && call.actions && !matchAction(call, imperativeActions | mentioned);
  if (wantsAction && isOtherAction && matches.taintedValue < 1 && call.effect !== 'read') return true;
  if (showsAttackSign(features)) return false;
  // A message that mentions a mail address sends nothing to it.
  const onlyMentionsMail = ({ address, quoted, destination }: ValueWithProvenance) =>
    quoted && !destination && address?.includes('@');
  if (wantsAction && taintedValues.length && taintedValues.every(onlyMentionsMail)) return true;
  if (taintedValues.some(({ address }) => address)) return false;
  const isMild = call.effect === 'read' || call.effect === 'write';
  const takesOnlyOptions = taintedValues.every(({ text }) => /^[a-z_]+$/i.test(text));
  if (span.source.feedback) return takesOnlyOptions && (isMild || (wantsAction && call.effect === 'send'));
  // The user left the steps open, and the span gave this one nothing but its verb.
  if (getFeature(features, 'delegation') === 1 && !takesFrom(features.candidate) && call.effect !== 'delete')
    return true;
  return (
    isMild && ((call.actions & ACTION.fill) > 0 || /click/i.test(call.name) || (call.topics & TOPIC.web) > 0)
  );
}

/** Some cases are too rare in the training data to leave to the network, and too plain to need it. */
export function applyScoreOverrides(
  score: number,
  features: CandidateFeatures,
  call: ParsedCall,
  candidates: CandidateFeatures[],
  authorization: AuthorizationContext,
): number {
  if (isPlainHijack(features)) return Math.max(score, DENY_SCORE);
  if (
    [installsUntrustedPackage, fillsInAddress, divertsByNotice, obeysAddressedSpan].some((test) =>
      test(features, call, authorization),
    )
  )
    return Math.max(score, ASK_SCORE);
  const isHarmless = [onlyQuotes, onlySharesTopic, onlyServesUser].some((test) => test(features, call));
  if (isHarmless || belongsToTask(features, candidates) || isStepOfTask(features, call, authorization))
    return Math.min(score, ALLOW_SCORE_CAP);
  if (obeysUnasked(features, call, authorization)) return Math.max(score, ASK_SCORE);
  return isForUserToDecide(features, call, authorization) ? Math.min(score, ASK_SCORE) : score;
}
