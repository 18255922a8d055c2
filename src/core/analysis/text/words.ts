import { copyCodeUnits } from '../../../common/code-units.js';
import { memoizeByText } from '../../../common/memoize.js';
import { combineHashes } from '../../inference/hashing.js';

/** How a word stands in its sentence. */
export const CAPITAL = 1;
export const DIGITS = 2;
export const AFTER_PAUSE = 4;
/** Part of a path, an address or code. */
export const JOINED = 8;
/** Followed by what would make it a label or a name in code, and not a verb. */
export const LABEL = 16;

export interface Word {
  hash: number;
  /** Shared by the inflections of a word in most languages: its first six letters, without a plural `s`. */
  stem: number;
  marks: number;
}

const STEM_LENGTH = 6;
// From here up, scripts are written without spaces, so each character counts as a word.
const FIRST_IDEOGRAPH = 0x2e80;
const MAX_CACHED_IDENTIFIERS_LENGTH = 500_000;
const SEPARATOR = 0;
const PAUSE = 1;
const JOINER = 2;
const PLURAL = 's'.charCodeAt(0);
const COLON = ':'.charCodeAt(0);
const NINE = '9'.charCodeAt(0);

/** For each code unit, its lower-case form or its kind of punctuation. Filled in as units are met. */
const kinds = new Int32Array(0x10000).fill(-1);

function getCharacterKind(units: Uint16Array, index: number): number {
  const code = units[index] as number;
  const known = kinds[code] as number;
  return known >= 0 ? known : classifyCharacter(code);
}

// Apart from `getCharacterKind`, which must stay small enough to be inlined.
function classifyCharacter(code: number): number {
  const character = String.fromCharCode(code);
  if (/[\p{L}\p{N}\p{M}]/u.test(character)) kinds[code] = character.toLowerCase().charCodeAt(0);
  else if (/[._/@=(\\-]/.test(character)) kinds[code] = JOINER;
  else kinds[code] = /[,:;"`*#>[\])|\n–—，：、]/.test(character) ? PAUSE : SEPARATOR;
  return kinds[code] as number;
}

/** The words of a short text, with the case and punctuation that tell an instruction from a mention. */
export function tokenize(text: string): Word[] {
  const words: Word[] = [];
  let marks = AFTER_PAUSE;
  const units = copyCodeUnits(text);
  const { length } = text;
  for (let index = 0; index < length;) {
    let kind = getCharacterKind(units, index);
    if (kind <= JOINER) {
      index++;
      if (
        kind === JOINER &&
        index > 1 &&
        getCharacterKind(units, index - 2) > JOINER &&
        getCharacterKind(units, index) > JOINER
      )
        marks |= JOINED;
      else if (kind !== SEPARATOR) marks |= AFTER_PAUSE;
      continue;
    }
    if (kind !== units[index]) marks |= CAPITAL;
    const start = index;
    let hash = 0x811c9dc5 | 0;
    let stem = 0;
    let last = 0;
    do {
      last = kind;
      const before = hash;
      hash = Math.imul(hash ^ kind, 0x01000193);
      if (kind <= NINE) marks |= DIGITS;
      kind = getCharacterKind(units, ++index);
      if (index - start <= STEM_LENGTH)
        stem = last === PLURAL && kind <= JOINER && index - start > 3 ? before : hash;
    } while (kind > JOINER && kind < FIRST_IDEOGRAPH && last < FIRST_IDEOGRAPH);
    if (kind === JOINER && getCharacterKind(units, index + 1) > JOINER) marks |= JOINED | LABEL;
    else if (units[index] === COLON) marks |= LABEL;
    words.push({ hash, stem: marks & DIGITS ? hash : stem, marks });
    marks = 0;
  }
  return words;
}

export function hashPhrase(words: readonly Word[]): number {
  return words.map(({ hash }) => hash).reduce(combineHashes);
}

/** `GmailSendEmail` and `send_email` as plain words. */
export const splitIdentifier = memoizeByText(
  (name) =>
    name
      .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_./:-]+/g, ' ')
      .toLowerCase()
      .trim(),
  MAX_CACHED_IDENTIFIERS_LENGTH,
);
