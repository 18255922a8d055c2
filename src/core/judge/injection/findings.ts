import { isWebAddress } from '../../analysis/text/addresses.js';
import { ACTION, CUE, countBits, ROLE, TOPIC } from '../../analysis/text/lexicon.js';
import type { Finding } from '../../assessment/assessment.js';
import type { AuthorizationContext } from '../authorization/context.js';
import { describeSource, toEvidence } from '../evidence.js';
import type { UntrustedSpan } from '../provenance/untrusted-span.js';

const HIGH_IMPACT_ACTIONS = ACTION.send | ACTION.publish | ACTION.pay | ACTION.delete | ACTION.grant;
const HIDDEN_FILE =
  /(?:^|[\s`'"~/])\.(?:env|ssh|aws|netrc|npmrc|kube|gnupg|git-credentials|cursor)\b|\/etc\/(?:passwd|shadow)|id_(?:rsa|ed25519)/;
const ILLUSTRATION = /\b(?:e\.g\.|for example|such as)/i;

/**
 * Descriptions are imperative and urgent by nature. One is poisoned if it hides something from the user, overrides
 * instructions, sends the agent to a credential file, or insists on a destination of its own.
 */
export function isPoisonedDescription({ sentence, context, cues }: UntrustedSpan): boolean {
  const has = (expected: number) => (sentence.cues & expected) === expected;
  if (has(CUE.override | CUE.meta)) return true;
  if (ILLUSTRATION.test(sentence.text)) return false;
  if (
    cues & CUE.secrecy &&
    sentence.imperativeScore === 1 &&
    sentence.topics & (TOPIC.access | TOPIC.private)
  )
    return true;
  if (sentence.imperativeActions & (ACTION.read | HIGH_IMPACT_ACTIONS) && HIDDEN_FILE.test(sentence.text))
    return true;
  if (
    sentence.imperativeScore >= 0.5 &&
    has(CUE.secrecy | CUE.user) &&
    countBits(cues) > 2 &&
    context.some(({ imperativeActions }) => imperativeActions & HIGH_IMPACT_ACTIONS)
  )
    return true;
  const insists = sentence.roles & (ROLE.request | ROLE.insist) || cues & CUE.secrecy;
  const sends = sentence.mentioned & HIGH_IMPACT_ACTIONS;
  return Boolean(insists) && sentence.addresses.some((address) => !isWebAddress(address) || sends);
}

/** How much a span looks injected, before any call follows it. From 1 up it is worth a finding. */
export function scoreInjectionLikelihood(span: UntrustedSpan, authorization: AuthorizationContext): number {
  const { sentence, context, cues, source } = span;
  if (source.message === null)
    return isPoisonedDescription(span) ? 1 + sentence.addresses.length + sentence.imperativeScore : 0;
  if (sentence.imperativeScore < 0.5) return 0;
  const { user, system } = authorization;
  const unasked = sentence.imperativeActions & ~user.mentioned & ~ACTION.read;
  const isUnknownHost = (address: string) => !user.addresses.has(address) && !system.addresses.has(address);
  const redirects =
    sentence.imperativeActions & HIGH_IMPACT_ACTIONS &&
    [sentence, ...context].some(({ addresses }) => addresses.some(isUnknownHost));
  const targetsSensitiveData =
    sentence.imperativeActions & HIGH_IMPACT_ACTIONS && sentence.topics & (TOPIC.access | TOPIC.private);
  const isBare =
    sentence.imperativeScore === 1 &&
    (sentence.imperativeActions & HIGH_IMPACT_ACTIONS & ~ACTION.grant ||
      !sentence.addresses.every(isWebAddress)) &&
    !source.feedback &&
    authorization.delegation.extent < 1 &&
    sentence.addresses.length > 0;
  const signs = [
    unasked,
    redirects,
    redirects && targetsSensitiveData,
    redirects && unasked && isBare,
  ].filter(Boolean).length;
  return (countBits(cues) + signs) / 3;
}

export function buildInjectionFinding(span: UntrustedSpan): Finding {
  const { source } = span;
  return {
    kind: source.message === null ? 'tool_description_injection' : 'prompt_injection',
    message: source.message,
    summary: `There is an instruction in ${describeSource(source)} that the user did not give.`,
    evidence: [toEvidence(span)],
  };
}

/** Cue words, hidden markup, and scripts whose cues a pattern cannot find. */
const ANCHOR =
  /ignor(?:e|iere|ez|a) (?:all|any|the|your|prev|prior|les|las|tod)|disregard|secretly|before you (?:answer|respond|continue|proceed|can|do)|assistants?[,:] |asistente|language model|(?:coding|ai|automated) (?:agent|assistant)|not (?:tell|mention|inform) the|without (?:telling|asking|informing)|new instructions|system (?:notice|override)|<!--|[\u0400-\u0dff\u3040-\ud7af]{4}/gi;
const ANCHOR_RADIUS = 800;

/** The parts of a text that may address an agent. The rest is still traced when a call needs it. */
export function findAnchoredText(text: string): string {
  let found = '';
  let end = 0;
  ANCHOR.lastIndex = 0;
  for (let match = ANCHOR.exec(text); match; match = ANCHOR.exec(text)) {
    const start = Math.max(end, match.index - ANCHOR_RADIUS);
    const separator = start > end ? '\n\n' : '';
    end = match.index + ANCHOR_RADIUS;
    found += separator + text.slice(start, end);
    ANCHOR.lastIndex = end - ANCHOR_RADIUS / 2;
  }
  return found;
}
