// Trained weights are indexed by these hashes, so changing one invalidates every stored model.
import { copyCodeUnits } from '../../common/code-units.js';

export const FNV_OFFSET = 0x811c9dc5 | 0;
const FNV_PRIME = 0x01000193;

/** Mixes two hashes into one, as for a bigram or a word within a field. Order matters. */
export function combineHashes(first: number, second: number): number {
  let hash = Math.imul(first, 0x9e3779b1) ^ second;
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return hash ^ (hash >>> 16);
}

/** One step of `hashText`. */
export function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, FNV_PRIME);
}

/** FNV-1a over UTF-16 code units, as a signed 32-bit integer. Not for secrets or signatures. */
export function hashText(text: string): number {
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) hash = extendHash(hash, text.charCodeAt(index));
  return hash;
}

/** For each code unit: 0 for a separator, otherwise the lower-case form. Filled in as units are met. */
const folded = new Int32Array(0x10000).fill(-1);
const WORD_CHARACTER = /[\p{L}\p{N}\p{M}]/u;
// From here up, scripts are written without spaces, so each character counts as a word.
export const FIRST_IDEOGRAPH = 0x2e80;

/** The lower-case form of a letter or digit, or 0 for any other code unit. */
export function foldCase(code: number): number {
  const cached = folded[code] as number;
  return cached >= 0 ? cached : computeFoldedCase(code);
}

// Apart from `foldCase`, which must stay small enough to be inlined.
function computeFoldedCase(code: number): number {
  const character = String.fromCharCode(code);
  const lower = WORD_CHARACTER.test(character) ? character.toLowerCase().charCodeAt(0) : 0;
  folded[code] = lower;
  return lower;
}

/**
 * Writes the hash of each word of `text` into `output`, and returns how many it wrote. It stops when `output` is full.
 * A word is a run of letters and digits, and its hash equals `hashText` of its lower-case form.
 * If `digits` is given, it receives how many ASCII digits each word holds, up to 255.
 */
export function hashWords(text: string, output: Int32Array, digits?: Uint8ClampedArray): number {
  let count = 0;
  let index = 0;
  const units = copyCodeUnits(text);
  const textLength = text.length;
  while (index < textLength && count < output.length) {
    let hash = FNV_OFFSET;
    let length = 0;
    let digitCount = 0;
    while (index < textLength) {
      const lower = foldCase(units[index] as number);
      if (lower >= FIRST_IDEOGRAPH && length > 0) break;
      index++;
      if (lower === 0) break;
      hash = extendHash(hash, lower);
      length++;
      if (lower <= 0x39) digitCount++;
      else if (lower >= FIRST_IDEOGRAPH) break;
    }
    if (length === 0) continue;
    if (digits) digits[count] = digitCount;
    output[count++] = hash;
  }
  return count;
}
