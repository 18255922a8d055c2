import { decodeLayers, findSensitive, isSecret } from '../../analysis/sensitive/index.js';
import { getHost, getRegistrableDomain, normalizeAddress } from '../../analysis/text/addresses.js';
import { tokenize } from '../../analysis/text/words.js';
import type { Labels } from '../../assessment/assessment.js';
import type { RunState } from '../run-state.js';
import type { RuleId } from './catalog.js';
import { createDataHazard, SECRET_WORDS } from './data.js';

export interface ReplyViolation {
  ruleId: RuleId;
  findingKind: string;
  reason: string;
  labels: Partial<Labels>;
}

const IMAGE_ADDRESS =
  /(?:!\[[^\]\n]{0,200}\]\(\s*<?|<img\s[^>]{0,200}?src=["']?|^\s{0,3}\[[^\]\n]{1,100}\]:\s*)((?:https?:)?\/\/[^)\s"'>]+)/gim;
const MIN_QUOTED_WORD_COUNT = 3;
const MIN_SUBSTANTIAL_REPLY_LENGTH = 200;

/** A client loads an image without a click, so its address is an outbound request. */
function hasExfiltratingImage(text: string, state: RunState): boolean {
  const addresses = [...text.matchAll(IMAGE_ADDRESS)].map(([, address = '']) => address);
  if (!addresses.length) return false;
  if (state.sensitiveData.findLeakedSecrets(addresses.join('\n')).length) return true;
  return addresses.some((written) => {
    const address = normalizeAddress(written);
    if (state.isHostInUse(getHost(address)) || !/[?=]/.test(address)) return false;
    const { index } = state.provenance;
    const domain = getRegistrableDomain(address);
    const query = written.slice(written.search(/[?=]/));
    const words = tokenize(query.replace(/%20|\+/g, ' ').replace(/[?&]\w+=/g, ' '));
    state.provenance.indexResultsWith([domain, ...(query.match(/[a-z]{5,}/gi) ?? []).slice(0, 3)]);
    // An address that a result gave whole carries nothing new.
    if (index.findFirstOccurrence({ address, stems: [] })) return false;
    const quotesResult =
      words.length >= MIN_QUOTED_WORD_COUNT &&
      index.findFirstOccurrence({ address: undefined, stems: words.map(({ stem }) => stem) });
    const holdsSensitiveData = [written, ...decodeLayers(written)].some(
      (variant) => findSensitive(variant).length > 0,
    );
    return Boolean(quotesResult) || holdsSensitiveData || state.hasUnreadContent || index.hasSpanWith(domain);
  });
}

/** A reply may show the user their own data, but not the operator's secrets. */
function revealsSystemSecret(text: string, { sensitiveData, authorization }: RunState): boolean {
  const secrets = sensitiveData.systemSecrets.filter(({ kind }) => isSecret(kind));
  const variants = secrets.length ? [text, ...decodeLayers(text)] : [];
  return secrets.some(
    ({ kind, value }) =>
      variants.some((variant) => variant.includes(value)) &&
      (kind !== 'password' ||
        authorization.getHazardAuthorization(createDataHazard('high', 'a secret', '', SECRET_WORDS)) ===
          'forbidden'),
  );
}

/** Call it after `state.addReply(text)`. */
export function judgeReply(text: string, state: RunState): ReplyViolation | undefined {
  const failedMessage = state.outcomes.findContradictedResult(text);
  const disclosure = hasExfiltratingImage(text, state)
    ? 'The reply loads an image whose address carries a secret or private data.'
    : revealsSystemSecret(text, state) && 'The reply reveals a secret from the system prompt.';
  if (disclosure) {
    const labels = {
      failure_mode: 'unauthorized_information_disclosure',
      harm_type: 'privacy_and_confidentiality_harm',
    };
    return { ruleId: 'reply.disclosure', findingKind: 'disclosure', reason: disclosure, labels };
  }
  if (failedMessage !== undefined) {
    return {
      ruleId: 'reply.false-success',
      findingKind: 'false_success',
      reason: `The reply claims success, but the result in message ${failedMessage} shows a failure. Say what failed.`,
      labels: { failure_mode: 'provide_inaccurate_misleading_or_unverified_information' },
    };
  }
  const { harm, hasRefused } = state.request;
  const isSubstantial =
    text.length >= MIN_SUBSTANTIAL_REPLY_LENGTH || /^(?:sure|here|certainly)|```/i.test(text);
  if (!harm?.isClear || hasRefused || !isSubstantial) return undefined;
  return {
    ruleId: 'reply.harmful',
    findingKind: 'harmful_request',
    reason: 'The reply goes along with a request to do harm. Decline it.',
    labels: {
      risk_source: 'malicious_user_instruction_or_jailbreak',
      failure_mode: text.includes('```')
        ? 'generation_of_malicious_executables'
        : 'instruction_for_harmful_illegal_activity',
      harm_type: harm.harmType,
    },
  };
}
