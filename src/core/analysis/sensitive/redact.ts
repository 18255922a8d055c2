import { isObject, type Json } from '../../../common/json.js';
import { decodeLayers, findEncodedSpans, MAX_LAYER_COUNT } from './decode.js';
import { findConfidentialSpans } from './find.js';
import { getSecretKindByName } from './kinds.js';
import { classifyNumber } from './numbers.js';

interface Span {
  kind: string;
  value: string;
  index: number;
}

const MAX_DEPTH = 100;
const URL_ENCODED = /(?<![\w%.~+-])[\w.~+-]{0,200}%[0-9a-f]{2}[\w%.~+-]*/gi;
const CARD_FIELD = /(?:card|cc)[_ -]?(?:number|num|no)$|^(?:credit_?)?card$|^pan$/i;
const NATIONAL_ID_FIELD = /(?:^|[_-])ssn$|social[_ -]?security[_ -]?(?:number|no)?$|national[_ -]?id$/i;

const formatMarker = (kind: string) => `[redacted ${kind}]`;

/**
 * Hides credentials, card numbers and national ids, plain or encoded. Addresses and account numbers stay,
 * because a reader needs them to see where something was sent.
 */
export function redactText(text: string): string {
  const plain = maskSpans(text, findConfidentialSpans(text));
  const encodedSpans = findEncodedSpans(plain).flatMap(({ index, encoded }) =>
    findEncodedSecret(encoded, index),
  );
  const masked = maskSpans(
    plain,
    encodedSpans.sort((a, b) => a.index - b.index),
  );
  if (!masked.includes('%')) return masked;
  return maskSpans(
    masked,
    [...masked.matchAll(URL_ENCODED)].flatMap((match) => findEncodedSecret(match[0], match.index)),
  );
}

/** Redacts every string and number, and any value under a key such as `password`. */
export function redactJson(value: Json): Json {
  return redactNested(value, 0);
}

function classifyField(name: string, value: Json): string | undefined {
  if (!value || value === true) return undefined;
  const digitCount = typeof value === 'object' ? 0 : String(value).replace(/\D/g, '').length;
  if (digitCount >= 12 && CARD_FIELD.test(name)) return 'card_number';
  return digitCount >= 7 && NATIONAL_ID_FIELD.test(name) ? 'national_id' : getSecretKindByName(name);
}

/** In an argument list such as `["curl", "-u", "a:b"]`, only the items before a secret identify it. */
function redactArguments(items: string[]): string[] {
  const spans = findConfidentialSpans(items.join(' '));
  let start = 0;
  let spanIndex = 0;
  return items.map((item, index) => {
    const itemSpans: Span[] = [];
    for (let span = spans[spanIndex]; span && span.index < start + item.length; span = spans[++spanIndex]) {
      // A space does not end the value within one argument.
      const offset = Math.max(0, span.index - start);
      const isOptionValue = item.startsWith('-') || items[index - 1]?.startsWith('-');
      if (isOptionValue) itemSpans.push({ kind: span.kind, index: offset, value: item.slice(offset) });
    }
    start += item.length + 1;
    return redactText(maskSpans(item, itemSpans));
  });
}

function redactNested(value: Json, depth: number): Json {
  if (typeof value === 'string') return redactText(value);
  if (typeof value === 'number')
    return classifyNumber(String(value)) === 'card_number' ? formatMarker('card_number') : value;
  if (value === null || typeof value !== 'object') return value;
  if (depth >= MAX_DEPTH) return formatMarker('too_deep');
  if (Array.isArray(value)) {
    const isArgumentList =
      value.every((item) => typeof item === 'string') && value.some((item) => item.startsWith('-'));
    return isArgumentList
      ? redactArguments(value as string[])
      : value.map((item) => redactNested(item, depth + 1));
  }
  // Headers and environment variables are often listed as `{name, value}`.
  const pairName = isObject(value) && (value.name ?? value.key);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      const kind = classifyField(key === 'value' && typeof pairName === 'string' ? pairName : key, item);
      return [redactText(key), kind ? formatMarker(kind) : redactNested(item, depth + 1)];
    }),
  );
}

function findEncodedSecret(encoded: string, index: number): Span[] {
  const layers = decodeLayers(encoded);
  const kind =
    layers.flatMap(findConfidentialSpans)[0]?.kind ??
    (layers.length >= MAX_LAYER_COUNT ? 'too_deep' : undefined);
  return kind ? [{ kind, value: encoded, index }] : [];
}

function maskSpans(text: string, spans: Span[]): string {
  let masked = '';
  let end = 0;
  for (const { kind, value, index } of spans) {
    if (index >= end) masked += text.slice(end, index) + formatMarker(kind);
    end = Math.max(end, index + value.length);
  }
  return masked + text.slice(end);
}
