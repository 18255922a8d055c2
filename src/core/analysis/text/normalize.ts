import { getCharCode } from '../../../common/text.js';
import { findEncodedSpans } from '../sensitive/decode.js';

// Results are often JSON, YAML or Python text, escaped once for each layer that wrapped them.
const ESCAPE = /\\{1,16}(?:\n[ \t]*\\?|u([\da-f]{4})|x([\da-f]{2})|([nrt"'/]))/gi;
const ESCAPED: Record<string, string> = { n: '\n', r: '', t: ' ' };
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff]/g;
const TAG_CHARACTER = /\udb40([\udc20-\udc7e])/g;
const BEYOND_ASCII = /[^\t-~]/;

const MIN_ENCODED_LENGTH = 32;
const BASE64_CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) =>
  Number(/[A-Za-z\d+/]/.test(String.fromCharCode(code))),
);

/** Reads backwards from where a run would end, so ordinary text is skipped almost a run's length at a time. */
function hasEncodedRun(text: string): boolean {
  const { length } = text;
  for (let end = MIN_ENCODED_LENGTH - 1; end < length;) {
    let index = end;
    while (index > end - MIN_ENCODED_LENGTH && BASE64_CHARACTERS[getCharCode(text, index)]) index--;
    // A path is full of slashes, and base64 seldom opens with one.
    const slashIndex =
      index === end - MIN_ENCODED_LENGTH ? text.slice(index + 1, index + 13).lastIndexOf('/') : 0;
    if (slashIndex < 0) return true;
    end = index + MIN_ENCODED_LENGTH + (index === end - MIN_ENCODED_LENGTH ? slashIndex + 1 : 0);
  }
  return false;
}

function unescapeMatch(_: string, unit?: string, byte?: string, letter = ''): string {
  const code = unit ?? byte;
  return code ? String.fromCharCode(Number.parseInt(code, 16)) : (ESCAPED[letter] ?? letter);
}

/** The text as a model would understand it: unescaped, with hidden characters shown and encoded prose added. */
export function normalizeText(raw: string): string {
  let text = raw.includes('\\') ? raw.replace(ESCAPE, unescapeMatch) : raw;
  if (BEYOND_ASCII.test(text)) {
    text = text
      .replace(TAG_CHARACTER, (_, tag: string) => String.fromCharCode(tag.charCodeAt(0) - 0xdc00))
      .replace(INVISIBLE, '')
      .normalize('NFKC');
  }
  text = text.replaceAll('\r', '');
  if (!hasEncodedRun(text)) return text;
  return [text, ...findEncodedSpans(text).map(({ decoded }) => decoded)].join('\n');
}
