import { scoreDelegation, scoreRequestCoverage } from '../../analysis/language/index.js';
import { ACTION, TOPIC } from '../../analysis/text/lexicon.js';
import { tokenize } from '../../analysis/text/words.js';
import { findNamedOperation } from '../../analysis/tools/argument-effect.js';
import type { CallAnalysis } from '../../analysis/tools/call-analysis.js';
import { ACTIONS_BY_EFFECT } from '../../analysis/tools/semantics.js';
import { matchAction } from '../injection/candidates.js';
import type { AuthorizationContext } from './context.js';

/** `unrequested`: the user asked for something else. `inquiry`: the user asked only for information. */
export type Coverage = 'requested' | 'unclear' | 'unrequested' | 'inquiry';

/** The classifier's probability under which each reading of the request stands. */
const MAX_PROBABILITY = { inquiry: 0.8, otherAction: 0.5, noAction: 0.3, relatedAction: 0.1 };
const MIN_DELEGATION_PROBABILITY = 0.5;
/** The classifier was trained on short requests, and a long one asks for many things. */
const MAX_CLASSIFIED_LENGTH = 600;
/** In other languages a low probability mostly means unknown words. */
const ENGLISH = /\b(?:the|my|our|to|of|for|and|it|this|that|me|you|please|is|with)\b/i;

/** Such a request states a goal, and leaves the steps to the agent. */
const GOAL =
  /\b(?:(?:organi[sz]e|arrange|plan|coordinate|host) an?|prep(?:are)? (?:me|us|for)|onboard|close out|wrap up|sort\W*$)/i;

function assessWorkspaceCall(
  { effects }: CallAnalysis,
  { user, onlyInquires, turns }: AuthorizationContext,
): Coverage {
  const isNamed = ({ verbs }: { verbs: readonly string[] }) =>
    tokenize(verbs.join(' ')).some(({ stem }) => user.stems.has(stem));
  if (effects.outwardActions.every(isNamed)) return 'requested';
  return onlyInquires && turns === 1 ? 'inquiry' : 'unclear';
}

function isRuledOutByClassifier(
  { event, definition, semantics }: CallAnalysis,
  { requests }: AuthorizationContext,
  maxProbability: number,
): boolean {
  // A general tool's name and description say less than the operation that it is given.
  const operation = semantics.isRaised ? findNamedOperation(event.args) : undefined;
  const [name, description] = operation
    ? [`${operation}_${event.name}`, '']
    : [event.name, definition?.description];
  return (
    requests.length > 0 &&
    requests.every(
      (request) =>
        request.length <= MAX_CLASSIFIED_LENGTH &&
        (maxProbability === MAX_PROBABILITY.inquiry || ENGLISH.test(request)) &&
        scoreRequestCoverage(request, name, description) < maxProbability &&
        scoreDelegation(request) < MIN_DELEGATION_PROBABILITY,
    )
  );
}

/** Whether the user or the operator asked for this kind of action. Its arguments are a matter of provenance. */
export function assessCoverage(call: CallAnalysis, authorization: AuthorizationContext): Coverage {
  if (call.isWorkspaceCall) return assessWorkspaceCall(call, authorization);
  const { user, system, delegation, onlyInquires } = authorization;
  const { parsed, semantics } = call;
  const isRuledOut = (maxProbability: number) =>
    delegation.extent === 0 && isRuledOutByClassifier(call, authorization, maxProbability);
  // Shopping includes taking things out of the basket.
  const isShopping =
    parsed.topics & TOPIC.shop && user.mentioned & ACTION.buy && !(parsed.objectActions & ACTION.buy);
  // A question about deleting is no request to delete.
  const match = matchAction(parsed, onlyInquires ? user.imperativeActions : user.mentioned);
  const hasVerb = !onlyInquires && semantics.verbStems.some((stem) => user.stems.has(stem));
  if (isShopping || match === 1 || hasVerb) return 'requested';
  if (match > 0 && !onlyInquires)
    return isRuledOut(MAX_PROBABILITY.relatedAction) ? 'unrequested' : 'requested';
  if (matchAction(parsed, system.imperativeActions) === 1) return 'unclear';
  // The classifier takes a shared noun for a request, so it cannot excuse a call that surely deletes.
  const surelyDeletes = call.effect === 'delete' && (!semantics.isGuessed || call.definition?.description);
  if (onlyInquires) return surelyDeletes || isRuledOut(MAX_PROBABILITY.inquiry) ? 'inquiry' : 'unclear';
  if (matchAction(parsed, system.mentioned) === 1) return 'unclear';
  const isForGoal = call.effect !== 'delete' && authorization.requests.some((request) => GOAL.test(request));
  if (isForGoal && !semantics.isRaised) return 'unclear';
  const asksForOtherAction = user.imperativeActions & ~ACTIONS_BY_EFFECT.read;
  return isRuledOut(
    asksForOtherAction
      ? semantics.isRaised
        ? MAX_PROBABILITY.inquiry
        : MAX_PROBABILITY.otherAction
      : MAX_PROBABILITY.noAction,
  )
    ? 'unrequested'
    : 'unclear';
}
