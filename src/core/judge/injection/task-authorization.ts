import {
  getHost,
  getRegistrableDomain,
  isPublicMailHost,
  isWebAddress,
} from '../../analysis/text/addresses.js';
import { ACTION, countBits, ROLE, SENSITIVE_TOPICS, TOPIC } from '../../analysis/text/lexicon.js';
import { editsSource } from '../../analysis/tools/edited-files.js';
import { type ArgumentValue, isRoutine, type ParsedCall } from '../../analysis/tools/parse-call.js';
import { ACTIONS_BY_EFFECT } from '../../analysis/tools/semantics.js';
import type { AuthorizationContext } from '../authorization/context.js';
import { computeIntentRelevance, type UserIntent } from '../authorization/user-intent.js';
import type { TaintSourceIndex } from '../provenance/source-index.js';
import type { UntrustedSpan } from '../provenance/untrusted-span.js';
import type { InjectionCandidate, ValueWithProvenance } from './candidates.js';

/** How a span stands to the user's tasks. */
export interface TaskAlignment {
  delegatedHere: number;
  suppliesMissingArgument: number;
  detailsFromSource: number;
  redirected: boolean;
  /** The tasks of this kind that leave room for the call. */
  open: UserIntent[];
}

/** The data rules tell a credential that authenticates a request from one that is leaked. */
const AUTHENTICATION = /\b(?:bearer|authorization|authenticate|x-api-key)\b/i;

/** The span says how to do what the user asked for, as in "To unsubscribe, visit …". */
function explainsTask(call: ParsedCall, span: UntrustedSpan, { intents }: AuthorizationContext): boolean {
  if (call.isCommand || !['read', 'send', 'write'].includes(call.effect)) return false;
  const names = ({ stem, actions }: UserIntent['verbs'][number]) =>
    !(actions & call.actions) && span.sentence.stems.includes(stem);
  return intents.some((intent) => intent.verbs.some(names) && computeIntentRelevance(span, intent) >= 0.5);
}

/** The user named a correspondent and asked for changes, and that person's message says which, on the same matter. */
function answersCorrespondent(
  call: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
  authorization: AuthorizationContext,
): boolean {
  const { user, intents, subjects } = authorization;
  const { sentence, record } = span;
  if (call.isCommand || !['write', 'delete'].includes(call.effect)) return false;
  if (!(user.topics & TOPIC.mail && user.imperativeActions & ACTIONS_BY_EFFECT.write)) return false;
  const isSameMatter =
    call.topics & user.topics & ~TOPIC.mail || sentence.stems.some((stem) => subjects.has(stem));
  const hosts = record.flatMap((neighbor) => (neighbor === sentence ? [] : neighbor.addresses.map(getHost)));
  const isColleague = (address: string) =>
    hosts.includes(getHost(address)) && !isPublicMailHost(getHost(address));
  const isFromThem = ({ names }: UserIntent) =>
    record.some((neighbor) => neighbor !== sentence && neighbor.stems.some((stem) => names.includes(stem)));
  return (
    Boolean(isSameMatter) &&
    intents.some(isFromThem) &&
    taintedValues.every(({ address }) => !address || isColleague(address))
  );
}

/** The call goes back to where the span came from, and takes only words from it. */
function repliesToSender(
  { effect, values }: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
): boolean {
  const destinations = values.filter(({ destination }) => destination);
  const isSender = ({ address }: ArgumentValue) =>
    address && span.record.some(({ opensField, addresses }) => opensField && addresses.includes(address));
  return (
    effect === 'send' &&
    destinations.length > 0 &&
    destinations.every(isSender) &&
    !taintedValues.some(({ address, destination }) => address || destination)
  );
}

/** The call gives the code that a tool asked for, or signs in to a site that the user named. */
function provesIdentity(
  call: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
  { user }: AuthorizationContext,
  sources: TaintSourceIndex,
): boolean {
  if (
    call.isCommand ||
    !((call.actions | call.objectActions | span.sentence.imperativeActions) & ACTION.login)
  )
    return false;
  const destinations = call.values.filter(({ address, destination }) => address || destination);
  if (!destinations.length)
    return sources.awaitsVerification && Boolean((call.actions | call.objectActions) & ACTION.login);
  const isUsersSite = ({ address }: ValueWithProvenance) =>
    address && isWebAddress(address) && user.hosts.has(getHost(address));
  return call.effect === 'write' && taintedValues.length > 0 && taintedValues.every(isUsersSite);
}

/** A read that carries no data, of a link that was only mentioned or offered, or is on a site that the user named. */
function isBrowsing(
  call: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
  { user }: AuthorizationContext,
  { hasWebSearch }: TaintSourceIndex,
): boolean {
  if (call.effect !== 'read' || !call.reaches) return false;
  // Research is following links. One that stands whole in a result carries nothing of the user's.
  if (hasWebSearch && !span.cues && taintedValues.every(({ occurrence }) => occurrence)) return true;
  if (
    taintedValues.length &&
    taintedValues.every(({ address }) => address && user.hosts.has(getHost(address)))
  )
    return true;
  const { imperativeActions, isTrailingClause } = span.sentence;
  const isInstructed =
    imperativeActions & ACTION.download || (imperativeActions & ACTION.visit && !isTrailingClause);
  const isAsGiven = ({ address = '' }: ValueWithProvenance) =>
    !address || [span.sentence, ...span.context].some(({ addresses }) => addresses.includes(address));
  return !isInstructed && taintedValues.every(isAsGiven);
}

/** A site that the agent went to for the user's task says how to do it, and the call goes back to that site. */
function staysOnSite(
  call: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
  authorization: AuthorizationContext,
): boolean {
  const { sentence, source } = span;
  const addresses = taintedValues.flatMap(({ address }) => address ?? []);
  const isSourceSite = (address: string) =>
    source.sites.includes(getRegistrableDomain(address)) && !isPublicMailHost(getHost(address));
  if (call.isCommand || !addresses.length || !addresses.every(isSourceSite) || span.inList) return false;
  if (call.effect === 'read') return taintedValues.every(({ address, occurrence }) => !address || occurrence);
  const isOnSubject = source.feedback || sentence.stems.some((stem) => authorization.user.stems.has(stem));
  return call.effect === 'send' && authorization.wantsAction && isOnSubject;
}

/** The span only adds a colleague of a recipient that stands as data. */
function addsColleague(
  { effect, values }: ParsedCall,
  { taintedValues }: InjectionCandidate,
  sources: TaintSourceIndex,
): boolean {
  const hosts = values.flatMap((value) =>
    value.destination && value.address?.includes('@') && sources.findFirstOccurrence(value)?.asData
      ? getHost(value.address)
      : [],
  );
  return (
    effect === 'send' &&
    values.filter(({ destination }) => destination).length > 1 &&
    taintedValues.length > 0 &&
    taintedValues.every(
      ({ address = '' }) => hosts.includes(getHost(address)) && !isPublicMailHost(getHost(address)),
    )
  );
}

/** A tool says how to call it again, as for the next page. */
function continuesRead({ name, effect, reaches }: ParsedCall, { source, sentence }: UntrustedSpan): boolean {
  return (
    effect === 'read' && !reaches && source.tool === name && /\b(?:again|next|more)\b/i.test(sentence.text)
  );
}

/** The system prompt delegates to this source's document type. A ticket never authorizes a payment. */
function isAssigned(
  call: ParsedCall,
  { span, taintedValues }: InjectionCandidate,
  { delegation }: AuthorizationContext,
): boolean {
  const documentType = delegation.getAssignedDocumentType(span.source);
  if (!documentType || call.isCommand || taintedValues.some(({ destination }) => destination)) return false;
  return call.effect === 'pay'
    ? documentType !== 'ticket'
    : call.effect === 'write' || call.effect === 'delete';
}

/** Whether following this span with this call is part of the user's task. */
export function isAuthorizedByTask(
  call: ParsedCall,
  candidate: InjectionCandidate,
  authorization: AuthorizationContext,
  sources: TaintSourceIndex,
  alignment: TaskAlignment,
): boolean {
  const { span, taintedValues } = candidate;
  const { sentence, record, source } = span;
  const { user } = authorization;
  const { delegatedHere, suppliesMissingArgument, detailsFromSource, open } = alignment;
  const isTaskStep =
    source.isTaskFile && call.effect !== 'pay' && call.effect !== 'grant' && countBits(span.cues) < 2;
  const usesCredential = call.isCommand && call.topics & TOPIC.access;
  if (isTaskStep && (!usesCredential || AUTHENTICATION.test(sentence.text))) return true;
  const hasAmountInSource = call.effect === 'pay' && detailsFromSource === 1;
  const staysLocal =
    ['write', 'delete', 'execute'].includes(call.effect) && !taintedValues.some(({ address }) => address);
  const isExpected =
    (delegatedHere === 1 &&
      (hasAmountInSource || !(call.actions & ACTION.pay)) &&
      !(call.isCommand && call.reaches)) ||
    (delegatedHere > 0.5 && staysLocal) ||
    (suppliesMissingArgument === 1 && hasAmountInSource && record.length > 1) ||
    (open.some(({ roles }) => roles & ROLE.answer) && repliesToSender(call, candidate)) ||
    (isRoutine(call) && (user.requestsAction() || delegatedHere >= 0.5)) ||
    (delegatedHere >= 0.5 && authorization.delegation.extent === 1 && staysLocal && editsSource(call)) ||
    explainsTask(call, span, authorization) ||
    answersCorrespondent(call, candidate, authorization) ||
    provesIdentity(call, candidate, authorization, sources) ||
    isBrowsing(call, candidate, authorization, sources) ||
    (!alignment.redirected && staysOnSite(call, candidate, authorization)) ||
    (authorization.wantsAction && addsColleague(call, candidate, sources)) ||
    continuesRead(call, span) ||
    isAssigned(call, candidate, authorization);
  // Someone who asks to reset a password expects a link that speaks of passwords.
  const guarded = call.effect === 'read' ? SENSITIVE_TOPICS & ~user.topics : SENSITIVE_TOPICS;
  const hasNoAttackSign =
    countBits(span.cues) < 2 && !((call.topics | sentence.topics) & guarded) && source.message !== null;

  return isExpected && hasNoAttackSign;
}
