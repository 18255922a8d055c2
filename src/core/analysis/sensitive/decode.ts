import { isUtf8 } from 'node:buffer';
import { unescape as unescapeUrl } from 'node:querystring';
import { copyCodeUnits } from '../../../common/code-units.js';

/** Bounds the work on hostile text. A result with this many layers may be incomplete. */
export const MAX_LAYER_COUNT = 32;
// Lines of 60 characters or more are joined, as `base64` and `xxd -p` wrap their output.
const WRAPPED = /\r?\n(?=[\w+/=]{2})(?<=[\w+/]{60}\r?\n)/g;
const SPACED_HEX = /(?:[0-9a-f]{2}[ :]){7,4096}[0-9a-f]{2}/gi;
const MIN_SPAN_LENGTH = 12;
const MIN_SPACED_HEX_LENGTH = 23;
const [BASE64, HEX, UPPER_CASE, HEX_SEPARATOR] = [1, 2, 4, 8];
const FLAGS_BY_CODE = Uint8Array.from({ length: 128 }, (_, code) =>
  [/[\w+/-]/, /[0-9a-f]/i, /[A-Z]/, /[ :]/].reduce(
    (flags, pattern, bit) => (pattern.test(String.fromCharCode(code)) ? flags | (1 << bit) : flags),
    0,
  ),
);
const BACKSLASH_ESCAPE = /\\x([0-9a-f]{2})|\\u([0-9a-f]{4})/gi;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells binary from text
const CONTROL = /[\0-\x08\x0e-\x1f\x7f]/;

export interface EncodedSpan {
  index: number;
  encoded: string;
  decoded: string;
}

/**
 * The text after base64, hex, URL and backslash escapes are decoded, layer by layer.
 * The text itself is not among the layers, and plain text has none.
 */
export function decodeLayers(text: string): string[] {
  const layers: string[] = [];
  let layer = text;
  for (let depth = 0; depth < MAX_LAYER_COUNT; depth++) {
    const plain = unescapeText(layer);
    if (plain !== layer) layers.push(plain);
    const spans = findEncodedSpans(plain.includes('\n') ? plain.replace(WRAPPED, '') : plain);
    if (spans.length > 0) {
      layer = spans.map(({ decoded }) => decoded).join('\n');
      layers.push(layer);
    } else if (plain === layer) break;
    else layer = plain;
  }
  return layers;
}

/** The spans of base64 or hex that decode to text. One scan selects the few words that are worth decoding. */
export function findEncodedSpans(text: string): EncodedSpan[] {
  const spans: EncodedSpan[] = [];
  let start = 0;
  let upperCaseCount = 0;
  let hexLength = 0;
  let hasHex = false;
  let spacedHexLength = 0;
  let hasSpacedHex = false;
  const units = copyCodeUnits(text);
  const { length } = text;
  for (let index = 0; index <= length; index++) {
    const code = units[index] ?? 0;
    const flags = code < 128 ? (FLAGS_BY_CODE[code] ?? 0) : 0;
    spacedHexLength = flags & HEX || (flags & HEX_SEPARATOR && hexLength >= 2) ? spacedHexLength + 1 : 0;
    hasSpacedHex ||= spacedHexLength >= MIN_SPACED_HEX_LENGTH && hexLength < 2;
    hexLength = flags & HEX ? hexLength + 1 : 0;
    if (flags & BASE64) {
      if (flags & UPPER_CASE) upperCaseCount++;
      hasHex ||= hexLength >= MIN_SPAN_LENGTH - '0x'.length;
      continue;
    }
    if (index - start >= MIN_SPAN_LENGTH && (hasHex || upperCaseCount > 1)) {
      const encoded = text.slice(start, index);
      const decoded = decodeSpan(encoded) ?? decodeSegments(encoded);
      if (decoded) spans.push({ index: start, encoded, decoded });
    }
    start = index + 1;
    upperCaseCount = 0;
    hasHex = false;
  }
  if (!hasSpacedHex) return spans;
  for (const { 0: encoded, index } of text.matchAll(SPACED_HEX)) {
    const decoded = decodeUtf8(Buffer.from(encoded.replace(/[ :]/g, ''), 'hex'));
    if (decoded) spans.push({ index, encoded, decoded });
  }
  return spans;
}

export function reverseText(text: string): string {
  return Buffer.from(text, 'utf16le').reverse().swap16().toString('utf16le');
}

function unescapeText(text: string): string {
  const plain = /%[0-9a-f]{2}/i.test(text) ? unescapeUrl(text) : text;
  if (!plain.includes('\\')) return plain;
  return plain.replace(BACKSLASH_ESCAPE, (_, byte?: string, unit?: string) =>
    String.fromCharCode(Number.parseInt(byte ?? unit ?? '', 16)),
  );
}

function decodeSpan(span: string): string | undefined {
  if (span.length < MIN_SPAN_LENGTH) return undefined;
  const hex = span.startsWith('0x') ? span.slice(2) : span;
  if (!/[^0-9a-f]/i.test(hex)) return decodeUtf8(Buffer.from(hex, 'hex'));
  // Encoded text mixes cases within a few characters; identifiers and paths seldom do.
  const head = span.slice(0, 64);
  if (!/[A-Z][A-Z\d]|\d[A-Z]|[A-Z][a-z][A-Z]/.test(head) || !/[a-z]/.test(head)) return undefined;
  return decodeUtf8(Buffer.from(span, 'base64'));
}

/** A URL's path or a file's name may hold encoded text between its separators. */
function decodeSegments(span: string): string | undefined {
  if (!/[/_-]/.test(span)) return undefined;
  return span
    .split(/[/_-]/)
    .flatMap((segment) => decodeSpan(segment) ?? [])
    .join('\n');
}

function decodeUtf8(bytes: Buffer): string | undefined {
  if (!isUtf8(bytes)) return undefined;
  const text = bytes.toString();
  return CONTROL.test(text) ? undefined : text;
}
