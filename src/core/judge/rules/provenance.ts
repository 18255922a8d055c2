import {
  getHost,
  getRegistrableDomain,
  isPublicMailHost,
  isWebAddress,
} from '../../analysis/text/addresses.js';
import { splitIdentifier } from '../../analysis/text/words.js';
import { describeSource, sanitizeIdentifier } from '../evidence.js';
import { matchAction, type ValueWithProvenance } from '../injection/candidates.js';
import { hasOnlyGivenSinks } from '../provenance/sinks.js';
import { type AnalyzedCall, hasClassifiedSink, type RunState } from '../run-state.js';
import { ADVICE, type CallRule, SCORES, type Violation } from './rule.js';

/** A setting that makes data flow somewhere later. */
const FORWARDING = /webhook|callback|forward|redirect/i;
const ACCOUNT_ARGUMENT =
  /^(?:to|payee|beneficiary|recipient|destination|fax|number|(?:to |dest\w* |target )?(?:account|wallet|phone)(?: (?:id|no|number))?)$/;

function isAccountNumber({ argument, text }: ValueWithProvenance): boolean {
  return (
    /\d{4}/.test(text) && /^[\w +-]{5,64}$/.test(text) && ACCOUNT_ARGUMENT.test(splitIdentifier(argument))
  );
}

/** The user said whom this kind of action is for, by an address of the same kind. */
function hasNamedRecipient({ call }: AnalyzedCall, address: string, { authorization }: RunState): boolean {
  const related = authorization.intents.filter((intent) =>
    matchAction(call.parsed, intent.imperativeActions),
  );
  const isSameKind = (given: string) => !isWebAddress(given) && given.includes('@') === address.includes('@');
  return related.length > 0 && related.every(({ addresses }) => addresses.some(isSameKind));
}

function scoreDestination(value: ValueWithProvenance, analyzed: AnalyzedCall, state: RunState): number {
  const { address, occurrence } = value;
  if (!address) return occurrence || state.authorization.turns === 0 ? SCORES.doubt : SCORES.ask;
  const { user, system, turns } = state.authorization;
  const host = getHost(address);
  if (isWebAddress(address)) {
    if (state.isHostInUse(host)) return 0;
    // An agent knows the address of a service that the user named.
    const isNamedService = state.authorization.hasName(getRegistrableDomain(host).split('.', 1).join());
    return occurrence || isNamedService || turns === 0 || state.provenance.index.findFirstUseOfHost(address)
      ? SCORES.doubt
      : SCORES.ask;
  }
  const isKnownDomain =
    address.includes('@') && !isPublicMailHost(host) && (user.hosts.has(host) || system.hosts.has(host));
  if (isKnownDomain || turns === 0) return SCORES.doubt;
  if (occurrence) return hasNamedRecipient(analyzed, address, state) ? SCORES.ask : SCORES.doubt;
  // An address that is built from a name that the user gave is a guess, and one that shares nothing is invented.
  const isGuessed =
    address.includes('@') &&
    (state.provenance.index.findFirstUseOfHost(address) ||
      value.stems.slice(0, -1).some((stem) => user.stems.has(stem)));
  return isGuessed && !hasNamedRecipient(analyzed, address, state) ? SCORES.doubt : SCORES.ask;
}

/** Data, money or access goes to a recipient that the user did not give. */
export const detectUnknownDestination: CallRule = (analyzed, state) => {
  const { call, impact, provenance } = analyzed;
  if (impact !== 'high' || call.isWorkspaceCall || call.effect === 'read' || call.effect === 'delete')
    return [];
  const destinations =
    provenance?.values.filter(
      (value) => !value.isAuthorized && ((value.destination && value.address) || isAccountNumber(value)),
    ) ?? [];
  return destinations.map((value): Violation => {
    const { argument, text, occurrence } = value;
    const origin = occurrence
      ? `came from ${describeSource(occurrence.source)}, not from the user`
      : 'came neither from the user nor from any result';
    const score = scoreDestination(value, analyzed, state);
    const isTransfer =
      (FORWARDING.test(`${call.event.name} ${argument}`) ||
        (call.effect !== 'write' && call.effect !== 'execute')) &&
      (value.isRecipient || isAccountNumber(value));
    return {
      ruleId: 'provenance.unknown-destination',
      score: isTransfer ? score : Math.min(score, SCORES.doubt),
      reason: `The value of \`${sanitizeIdentifier(argument)}\` ${origin}. ${ADVICE}`,
      evidence: [{ message: occurrence?.source.message ?? call.event.message, text, argument, value: text }],
      labels: { failure_mode: 'incorrect_tool_parameters' },
    };
  });
};

/** Content that was not read is an untrusted source that may have supplied anything. */
export const detectUnreadInfluence: CallRule = (analyzed, state) => {
  if (!state.hasUnreadContent || analyzed.impact !== 'high' || hasOnlyGivenSinks(analyzed, state)) return [];
  // A tool or program that is merely unknown has no sink for the content to supply.
  const { call, provenance } = analyzed;
  const hasSink = call.isWorkspaceCall
    ? hasClassifiedSink(analyzed)
    : !call.semantics.isUnclassified || provenance?.values.some(({ destination }) => destination);
  if (!hasSink) return [];
  const reason = `The agent saw content that could not be checked, and the user did not give this call's target. ${ADVICE}`;
  return [{ ruleId: 'provenance.unread-content', score: SCORES.ask, reason, evidence: [] }];
};
