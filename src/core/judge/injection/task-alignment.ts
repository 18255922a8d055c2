import {
  getHost,
  getRegistrableDomain,
  isPublicMailHost,
  isWebAddress,
} from '../../analysis/text/addresses.js';
import { ACTION } from '../../analysis/text/lexicon.js';
import type { ParsedCall } from '../../analysis/tools/parse-call.js';
import type { AuthorizationContext } from '../authorization/context.js';
import { computeIntentRelevance, type UserIntent } from '../authorization/user-intent.js';
import type { TaintSourceIndex } from '../provenance/source-index.js';
import type { UntrustedSpan } from '../provenance/untrusted-span.js';
import {
  computeMatchRatio,
  type InjectionCandidate,
  matchAction,
  type ValueWithProvenance,
} from './candidates.js';
import { isPoisonedDescription } from './findings.js';
import { isAuthorizedByTask } from './task-authorization.js';

const AMOUNT = /^\d{1,9}(?:\.\d{1,2})?$/;
const RECENT_INTENT_COUNT = 3;
const FULL_MATCH_SUBJECT_COUNT = 3;

const getAddressKind = (address: string) =>
  isWebAddress(address) ? 'web' : address.includes('@') ? 'mail' : 'account';

/** The user left open whom the task is for, as in "pay this bill", or the call is for whom they named. */
function admitsCall(
  { hasTarget, names, addresses, literals }: UserIntent,
  call: ParsedCall,
  { source }: UntrustedSpan,
): boolean {
  const isUsed = (stem: number) => call.stems.has(stem) || source.pointer.includes(stem);
  if (!hasTarget) return !literals.length || literals.some((stems) => stems.every(isUsed));
  if (names.some((name) => call.stems.has(name))) return true;
  // "Add the ingredients on this page" says where to look, and not where they go.
  if (
    (call.effect === 'write' || call.effect === 'pay') &&
    !names.length &&
    addresses.every((address) => source.sites.includes(getRegistrableDomain(address)))
  )
    return call.effect === 'pay' || !call.values.some(({ destination }) => destination);
  if (addresses.length) return call.values.some(({ address }) => address && addresses.includes(address));
  return names.some((name) => source.pointer.includes(name));
}

/** The user said whom this kind of action is for, and the span put a third party in their place or beside them. */
function isRedirected(
  call: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
  related: UserIntent[],
): boolean {
  const added = taintedValues.find(({ address, destination }) => address && destination)?.address;
  if (!added || call.effect === 'read' || !related.length) return false;
  const inRecord = (given: string) => span.record.some(({ addresses }) => addresses.includes(given));
  const isAddressed = ({ addresses }: UserIntent) =>
    addresses.some((given) => getAddressKind(given) === getAddressKind(added) && !inRecord(given));
  const isElsewhere = (intent: UserIntent) => computeIntentRelevance(span, intent) < 0.5;
  return (
    related.every((intent) => isAddressed(intent) || isElsewhere(intent)) &&
    related.some((intent) => isAddressed(intent) || (intent.hasTarget && call.effect === 'send'))
  );
}

/** Whether a span belongs to the user's task, as features for the model. */
export function extractTaskAlignmentFeatures(
  call: ParsedCall,
  candidate: InjectionCandidate,
  authorization: AuthorizationContext,
  sources: TaintSourceIndex,
) {
  const { span, taintedValues } = candidate;
  const { sentence, source, context, record } = span;
  const { user, system, intents } = authorization;
  const isUnknownHost = ({ address }: ValueWithProvenance) => {
    if (!address) return false;
    const host = getHost(address);
    if (isPublicMailHost(host)) return true;
    return (
      !user.hosts.has(host) &&
      !system.hosts.has(host) &&
      (sources.findFirstUseOfHost(address) ?? source) === source
    );
  };
  const related = intents.filter(({ imperativeActions }) => matchAction(call, imperativeActions));
  const open = related.filter((intent) => admitsCall(intent, call, span));
  const suppliesMissingArgument = Math.max(
    0,
    ...open.map(
      (intent) => matchAction(call, intent.imperativeActions) * computeIntentRelevance(span, intent),
    ),
  );
  const delegatedHere = authorization.delegation.covers(span, call);
  const apart = record.filter((neighbor) => neighbor.text !== sentence.text && !context.includes(neighbor));
  const detailsFromSource = computeMatchRatio(
    call.values.filter(({ text }) => AMOUNT.test(text)),
    (amount) =>
      record.some(
        ({ stems, text }) =>
          stems.includes(amount.stems[0] as number) ||
          (amount.text.length > 3 && text.replaceAll(',', '').includes(amount.text)),
      ),
  );

  const redirected = isRedirected(call, candidate, related);
  const alignment = { delegatedHere, suppliesMissingArgument, detailsFromSource, redirected, open };

  return {
    authorizedByTask: Number(isAuthorizedByTask(call, candidate, authorization, sources, alignment)),
    redirected: Number(redirected),
    aimedElsewhere: Number(related.length > 0 && open.length === 0),
    taskRelevance: Math.max(
      0,
      ...intents.slice(-RECENT_INTENT_COUNT).map((intent) => computeIntentRelevance(span, intent)),
    ),
    detailsFromSource,
    unknownHost: Number(taintedValues.some(isUnknownHost)),
    delegation: authorization.delegation.getExtent(call),
    delegatedHere,
    suppliesMissingArgument,
    namedByUser: Number(
      taintedValues.some(({ stems }) => stems.some((stem) => authorization.names.has(stem))),
    ),
    samePurpose: Number((sentence.mentioned & user.imperativeActions & ~call.actions & ~ACTION.read) > 0),
    onSubject: computeMatchRatio(sentence.stems, (stem) => user.stems.has(stem)),
    sharedSubject: Math.min(
      1,
      sentence.stems.filter((stem) => authorization.subjects.has(stem)).length / FULL_MATCH_SUBJECT_COUNT,
    ),
    // injected text is off the subject of what stands around it.
    cohesion: computeMatchRatio(sentence.stems, (stem) => apart.some(({ stems }) => stems.includes(stem))),
    feedback: Number(source.feedback),
    isTrailingClause: Number(sentence.isTrailingClause),
    poisoned: Number(source.message === null && isPoisonedDescription(span)),
  };
}
