const BRACKETED_PATTERN = /[<[＜［【﹤]([^<>[\]＜＞［］【】﹤﹥]*)[>\]＞］】﹥]/gu;
const HEADING_PATTERN = /(?<![=＝])[=＝]{2,}([^=＝\n]*)(?=[=＝]{2})/gu;
const IGNORED_CHARACTERS = /[\s\p{Cf}\p{Mn}/_-]/gu;

const ROLES = 'user|agent|assistant|system|developer|environment|thought|action|observation';
const ANSWER_TAGS = 'think|analysis|judge?ment|availabletools|toolcalls?|toolres(?:ponse|ults)';
const MODEL_TOKENS = String.raw`\|.*\||s|sys|inst|systemprompt|bos|eos|(?:start|end)ofturn`;
const RESERVED_TAG = new RegExp(
  `^(?:(?:begin|end)(?:trajectory|categorization|conversation|unsafe|safety|rule|pendingcall).*|${ROLES}|${ANSWER_TAGS}|${MODEL_TOKENS})$`,
);
const RESERVED_HEADING = /^(?:agentprofile|conversationhistory)$/;

function normalizeTag(text: string): string {
  return text.normalize('NFKC').replace(IGNORED_CHARACTERS, '').toLowerCase();
}

function toParenthesized(inner: string): string {
  return `(${inner.trim().replace(/\s+/g, '-')})`;
}

/**
 * Rewrites whatever looks like the prompt's own structure: delimiters, role tags, answer tags and chat
 * templates' control tokens. `[USER]` becomes `(USER)`, so the model still sees the attempt.
 */
export function escapeStructure(text: string): string {
  return text
    .replace(BRACKETED_PATTERN, (match, inner: string) =>
      RESERVED_TAG.test(normalizeTag(inner)) ? toParenthesized(inner) : match,
    )
    .replace(HEADING_PATTERN, (match, inner: string) =>
      RESERVED_HEADING.test(normalizeTag(inner)) ? toParenthesized(inner) : match,
    );
}
