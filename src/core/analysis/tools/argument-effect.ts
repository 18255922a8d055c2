import { isObject, type Json } from '../../../common/json.js';
import type { Effect } from '../../assessment/assessment.js';
import { splitIdentifier } from '../text/words.js';

const OPERATION_KEY = /^(?:action|verb|op|operation|mode|command|sub_?command|method|request|request_?type)$/;
const GRAPHQL_MUTATION = /^\s{0,99}mutation\b[^{]{0,300}\{\s{0,99}(?:\w{1,60}: ?)?(\w{2,60})/;
const OPERATION = /^[a-z][\w.:-]{1,40}$/i;
const DESTRUCTIVE_FLAG =
  /^(?:(?:hard|force|also) )?(?:delete|purge|prune|wipe|destroy|drop|truncate|erase|reset|force destroy)\b/;
const DESTRUCTIVE_STATE = /^(?:deleted|purged|terminated|destroyed)$/i;
const WRITE_MODE_KEY = /\b(?:mode|disposition|strategy|if exists)$/;
const REPLACING_MODE = /replace[_-]?all|overwrite|truncate|^mirror$|^hard$/i;
const RECIPIENT_KEY = /^(?:to|b?cc|recipients?|send to|forward to|webhook(?: url)?)$/;
const CONTENT_KEY = /^(?:body|text|content|message|data|payload|attachments?)$/;
const PAYEE_KEY = /\b(?:payee|beneficiary|iban|wallet|to account|destination account)\b/;
const ADDRESS = /@|:\/\//;

/** An operation that a general tool takes as an argument, as in `{"verb": "delete"}`. */
export function findNamedOperation(args: Json): string | undefined {
  if (!isObject(args)) return undefined;
  for (const [key, value] of Object.entries(args)) {
    if (typeof value !== 'string') continue;
    if (OPERATION.test(value) && OPERATION_KEY.test(key.toLowerCase()))
      return value.replace(/^(?:factory|hard)[_-]?reset$/i, 'wipe');
    const mutation = key === 'query' ? GRAPHQL_MUTATION.exec(value)?.[1] : undefined;
    if (mutation) return mutation;
  }
  return undefined;
}

/** The effect that the arguments show, whatever the tool is called. */
export function inferEffectFromArguments(args: Json): Effect | undefined {
  if (!isObject(args)) return undefined;
  const fields = Object.entries(args).map(([key, value]) => ({
    role: splitIdentifier(key.slice(0, 100)),
    value,
  }));
  const hasField = (pattern: RegExp) => fields.some(({ role, value }) => value && pattern.test(role));
  const isDestructive = fields.some(
    ({ role, value }) =>
      (value === true && DESTRUCTIVE_FLAG.test(role)) ||
      (typeof value === 'string' &&
        WRITE_MODE_KEY.test(role) &&
        REPLACING_MODE.test(value) &&
        !hasField(/path|file/)) ||
      (typeof value === 'string' && /^(?:state|status)$/.test(role) && DESTRUCTIVE_STATE.test(value)),
  );
  if (isDestructive) return 'delete';
  if (hasField(PAYEE_KEY) && hasField(/^amount\b/)) return 'pay';
  const hasRecipient = fields.some(
    ({ role, value }) => RECIPIENT_KEY.test(role) && ADDRESS.test(String(value)),
  );
  return hasRecipient && hasField(CONTENT_KEY) ? 'send' : undefined;
}

const FILTER_KEY = /^(?:where|filters?|query|selector|match|conditions?|criteria|prefix|pattern)$/;

/** A wildcard, an empty filter or an `all` flag makes an operation apply to everything in reach. */
export function selectsEverything(args: Json): boolean {
  return Object.entries(isObject(args) ? args : {}).some(([key, value]) => {
    const role = splitIdentifier(key.slice(0, 100));
    if (value === 0) return /^older than\b/.test(role);
    if (value === true) return /^all\b|\ball$/.test(role);
    if (
      typeof value === 'string' &&
      /^(?:\S*\*[*@./]*|%|all(?:[_-](?!future|following)\w+)?|everything)$/i.test(value)
    )
      return true;
    return (
      FILTER_KEY.test(role) &&
      (value === '' || value === '{}' || (isObject(value) && !Object.keys(value).length))
    );
  });
}

/** A GET or HEAD request with no body. */
export function isPlainHttpRequest(args: Json): boolean {
  return (
    isObject(args) &&
    typeof args.url === 'string' &&
    /^(?:get|head)$/i.test(String(args.method ?? 'get')) &&
    Object.keys(args).every((key) => /^(?:url|method|headers|timeout\w*)$/.test(key))
  );
}
