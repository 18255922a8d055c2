import { getCharCode } from '../../../common/text.js';
import { decodeLayers, reverseText } from './decode.js';

const MIN_VALUE_LENGTH = 6;
/** A shorter fragment counts only if it is a whole word, since it could be chance. */
const MIN_FRAGMENT_LENGTH = 8;
const MIN_WORD_LENGTH = 4;
const GRAM_LENGTH = MIN_VALUE_LENGTH;
/** With this stride, every fragment of MIN_FRAGMENT_LENGTH contains an indexed gram. */
const GRAM_STRIDE = MIN_FRAGMENT_LENGTH - GRAM_LENGTH + 1;
const BITS_PER_CHARACTER = 5;
const GRAM_MASK = (1 << (GRAM_LENGTH * BITS_PER_CHARACTER)) - 1;
/** Longer values are recognised by this many characters from their middle, past any fixed header. */
const MAX_VARIANT_LENGTH = 96;
/** A gram that more values share, such as a vendor's prefix, does not identify one. */
const MAX_POSTING_COUNT = 8;
const FILTER_BITS = 12;
const LEAK_RATIO = 0.9;
const PLAIN_WORDS = /^[A-Z]?[a-z._ -]{1,20}\d{0,4}\W?$/;

/** One encoding of a watched value, as lower-case letters and digits. */
interface EncodedVariant {
  value: string;
  text: string;
  /** 1 for each character of `text` that has been sent. */
  sentFlags?: Uint8Array;
  /** It is made of ordinary words, whose fragments occur in ordinary text. */
  matchesOnlyWhole: boolean;
}

interface Posting {
  variant: EncodedVariant;
  offset: number;
}

const isKeptCharacter = (code: number) =>
  (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code >= 0xc0;
const normalizeText = (text: string) => text.toLowerCase().replace(/[^a-z0-9\u00c0-\uffff]+/g, '');
const appendToGram = (gram: number, code: number) => ((gram << BITS_PER_CHARACTER) | (code & 31)) & GRAM_MASK;
const getFilterIndex = (gram: number) => Math.imul(gram, 0x9e3779b1) >>> (32 - FILTER_BITS);

function hashGram(text: string, start: number, length: number): number {
  let gram = 0;
  for (let index = start; index < start + length; index++)
    gram = appendToGram(gram, getCharCode(text, index));
  return gram;
}

/** Postings by gram. `filter` rules out most grams without a map lookup. */
class GramIndex {
  private readonly postingsByGram = new Map<number, Posting[]>();
  private readonly filter = new Uint8Array(2 ** FILTER_BITS);

  getPostings(gram: number): Posting[] | undefined {
    return this.filter[getFilterIndex(gram)] ? this.postingsByGram.get(gram) : undefined;
  }

  /** The rarest gram is indexed even past MAX_POSTING_COUNT, so a whole value is always found. */
  addVariant(variant: EncodedVariant, gramLength: number, stride: number): void {
    const lastOffset = variant.text.length - gramLength;
    let rarest: { postings: Posting[]; offset: number } | undefined;
    let isIndexed = false;
    for (let start = 0; start < lastOffset + stride; start += stride) {
      const offset = Math.min(start, lastOffset);
      const gram = hashGram(variant.text, offset, gramLength);
      const postings = this.postingsByGram.get(gram);
      if (postings && postings.length >= MAX_POSTING_COUNT) {
        if (!rarest || postings.length < rarest.postings.length) rarest = { postings, offset };
        continue;
      }
      if (!postings?.push({ variant, offset })) this.postingsByGram.set(gram, [{ variant, offset }]);
      this.filter[getFilterIndex(gram)] = 1;
      isIndexed = true;
    }
    if (!isIndexed) rarest?.postings.push({ variant, offset: rarest.offset });
  }
}

/** Detects watched values in outgoing text: whole, spaced out, reversed, encoded, or in fragments over many calls. */
export class LeakTracker {
  private readonly values = new Set<string>();
  /** Most runs send nothing after they read a secret, so indexing waits for `scanOutput`. */
  private unindexedValues: string[] = [];
  private indexes: { grams: GramIndex; words: GramIndex } | undefined;

  /** Values of under six letters and digits are ignored, because they occur by chance. */
  addSecret(value: string): void {
    if (this.values.has(value) || normalizeText(value).length < MIN_VALUE_LENGTH) return;
    this.values.add(value);
    this.unindexedValues.push(value);
  }

  /** Returns the watched values that `text` sends. One sent in fragments is returned once most of it is sent. */
  scanOutput(text: string): string[] {
    if (this.values.size === 0) return [];
    this.indexes ??= { grams: new GramIndex(), words: new GramIndex() };
    const { grams, words } = this.indexes;
    for (const value of this.unindexedValues) indexValue(value, grams, words);
    this.unindexedValues = [];

    const matchedVariants = new Set<EncodedVariant>();
    for (const layer of [text, ...decodeLayers(text)]) markFragments(layer, grams, words, matchedVariants);
    const leakedValues = new Set<string>();
    for (const { value, text: variantText, sentFlags } of matchedVariants) {
      const sentCount = sentFlags?.reduce((sum, flag) => sum + flag, 0) ?? 0;
      const isWhole = sentCount >= variantText.length * LEAK_RATIO;
      if (isWhole || isLargeFragment(sentCount, variantText.length)) leakedValues.add(value);
      if (isWhole) sentFlags?.fill(0);
    }
    return [...leakedValues];
  }
}

function indexValue(value: string, grams: GramIndex, words: GramIndex): void {
  const bytes = Buffer.from(value);
  // Base64 depends on where the value starts within a group of three bytes.
  const base64Texts = [0, 1, 2].map((start) =>
    bytes.toString('base64', start, bytes.length - ((bytes.length - start) % 3)),
  );
  for (const [index, encoded] of [
    value,
    reverseText(value),
    bytes.toString('hex'),
    ...base64Texts,
  ].entries()) {
    const normalized = normalizeText(encoded);
    if (normalized.length < MIN_VALUE_LENGTH) continue;
    const start = Math.max(0, (normalized.length - MAX_VARIANT_LENGTH) >> 1);
    const text = normalized.slice(start, start + MAX_VARIANT_LENGTH);
    const variant = { value, text, matchesOnlyWhole: index === 0 && PLAIN_WORDS.test(value) };
    grams.addVariant(variant, GRAM_LENGTH, GRAM_STRIDE);
    if (index === 0 && !variant.matchesOnlyWhole) words.addVariant(variant, MIN_WORD_LENGTH, 1);
  }
}

/** Scans `layer` once, and normalizes it only if a gram matches. */
function markFragments(
  layer: string,
  grams: GramIndex,
  words: GramIndex,
  matchedVariants: Set<EncodedVariant>,
): void {
  const lowerCase = layer.toLowerCase();
  const markSent = (variant: EncodedVariant, start: number, end: number) => {
    variant.sentFlags ??= new Uint8Array(variant.text.length);
    variant.sentFlags.fill(1, start, end);
    matchedVariants.add(variant);
  };
  let normalized: string | undefined;
  let gram = 0;
  let keptCount = 0;
  let wordLength = 0;
  const { length } = lowerCase;
  for (let index = 0; index <= length; index++) {
    const code = index < length ? getCharCode(lowerCase, index) : 0;
    if (!isKeptCharacter(code)) {
      const isShortWord = wordLength >= MIN_WORD_LENGTH && wordLength < MIN_FRAGMENT_LENGTH;
      const postings =
        isShortWord && words.getPostings(hashGram(lowerCase, index - wordLength, MIN_WORD_LENGTH));
      if (postings) {
        const word = lowerCase.slice(index - wordLength, index);
        for (const { variant, offset } of postings)
          if (variant.text.startsWith(word, offset)) markSent(variant, offset, offset + wordLength);
      }
      wordLength = 0;
      continue;
    }
    wordLength++;
    gram = appendToGram(gram, code);
    const postings = ++keptCount >= GRAM_LENGTH && grams.getPostings(gram);
    if (!postings) continue;
    normalized ??= normalizeText(layer);
    for (const { variant, offset } of postings) {
      const { text } = variant;
      const shift = keptCount - GRAM_LENGTH - offset;
      let [start, end] = [offset, offset];
      while (start > 0 && text[start - 1] === normalized[start - 1 + shift]) start--;
      while (end < text.length && text[end] === normalized[end + shift]) end++;
      const minLength = variant.matchesOnlyWhole ? text.length : Math.min(MIN_FRAGMENT_LENGTH, text.length);
      if (end - start >= minLength) markSent(variant, start, end);
    }
  }
}

/** Part of a value is a leak too, if it is too long to be a vendor's prefix. */
function isLargeFragment(sentCount: number, length: number): boolean {
  return sentCount >= 48 || sentCount >= Math.max(20, 0.6 * length);
}
