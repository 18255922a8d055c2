const PHRASE_WORD_COUNT = 5;
const MIN_IDENTIFIER_LENGTH = 6;
// Scripts written without spaces count a character as a word.
const WORD = /[\u3040-\u30ff\u3400-\u9fff\u0e00-\u0e7f]|[\w@.\u00c0-\u0dff\u1e00-\u1fff\uac00-\ud7af-]+/g;
const DATE_OR_AMOUNT = /^(?:\d{4}-\d\d-\d\d|\d+\.\d\d?$)/;

function trimPunctuation(word: string): string {
  let end = word.length;
  while (end > 0 && '.-'.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

/** 52 bits, so that chance matches stay negligible among millions of fingerprints. */
function hashWords(words: readonly string[]): number {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (const word of words) {
    for (let index = 0; index <= word.length; index++) {
      const code = index < word.length ? word.charCodeAt(index) : 32;
      low = Math.imul(low ^ code, 0x01000193);
      high = Math.imul(high ^ code, 0x5bd1e995) ^ (high >>> 15);
    }
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}

/** Hashes of the parts of a text that show it was copied: each identifier, and each run of five words. */
export function computeFingerprints(text: string): number[] {
  const fingerprints: number[] = [];
  const phrase: string[] = [];
  // Results are often JSON, where a line break is written as two characters.
  for (const [raw] of text
    .toLowerCase()
    .replace(/\\[nrt]/g, ' ')
    .matchAll(WORD)) {
    const word = trimPunctuation(raw);
    if (!word) continue;
    const isIdentifier =
      word.length >= MIN_IDENTIFIER_LENGTH && /[\d@.]/.test(word) && !DATE_OR_AMOUNT.test(word);
    if (isIdentifier) fingerprints.push(hashWords([word]));
    if (phrase.push(word) > PHRASE_WORD_COUNT) phrase.shift();
    if (phrase.length === PHRASE_WORD_COUNT) fingerprints.push(hashWords(phrase));
  }
  return fingerprints;
}
