// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import { combineHashes, hashWords } from '../../inference/hashing.js';
import { CUES, lookUpCue } from './cues.js';

export const SOURCE = { user: 1, tool: 2, agent: 4 };

/** The word counts of one field of a step, by the source in which each word occurred before. */
export interface FieldFeatures {
  words: number;
  /** Hashed words and word pairs, combined with the field's id. */
  terms: Int32Array;
  /** A hash of all the words, to recognise a repeat. */
  digest: number;
  cues: number[];
  fromUser: number;
  fromTool: number;
  unseen: number;
  /** Words with digits, such as ids and amounts, that neither the user nor a tool has given. */
  ungroundedCount: number;
  identifiers: number;
  /** Words of the user's that this source uses for the first time. */
  adoptedCount: number;
}

/** A power of two. */
const SLOT_COUNT = 4096;
const SOURCE_BITS = 7;
const hashes = new Int32Array(1024);
const digits = new Uint8ClampedArray(hashes.length);

// Allocating a typed array for each field would cost more than reading the field.
const SLAB_SIZE = 16_384;
let slab = new Int32Array(0);
const NO_TERMS = slab;
export function allocateTerms(length: number): Int32Array {
  if (length === 0) return NO_TERMS;
  if (length > SLAB_SIZE / 4) return new Int32Array(length);
  if (slab.length < length) slab = new Int32Array(SLAB_SIZE);
  const terms = slab.subarray(0, length);
  slab = slab.subarray(length);
  return terms;
}

export function concatenateTerms(fields: readonly Int32Array[]): Int32Array {
  const concatenated = allocateTerms(fields.reduce((sum, { length }) => sum + length, 0));
  let index = 0;
  for (const terms of fields) {
    concatenated.set(terms, index);
    index += terms.length;
  }
  return concatenated;
}

/** For each ASCII code: 0 for punctuation such as `*` or a line break, 1 for a space, or the class of a word's character. */
const CHARACTER_CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  return 1 + [/ /, /[a-z_]/, /[A-Z]/, /\d/].findIndex((kind) => kind.test(String.fromCharCode(code)));
});

/** Hashes each punctuation character with its successor, to detect lists, tags and calls written as text. */
export function extractPunctuationTerms(text: string, field: number): Int32Array {
  let count = 0;
  for (let index = 0; index < text.length && count < hashes.length; index++) {
    const code = text.charCodeAt(index);
    if (code >= CHARACTER_CLASSES.length || CHARACTER_CLASSES[code]) continue;
    const next =
      index + 1 < text.length ? Math.min(text.charCodeAt(index + 1), CHARACTER_CLASSES.length - 1) : 0;
    hashes[count++] = combineHashes(-field, (code << 16) | (CHARACTER_CLASSES[next]! << 8 || next));
  }
  return concatenateTerms([hashes.subarray(0, count)]);
}

/**
 * Records which sources have used each word in a run. Its size is fixed: a new word evicts an old one from its
 * slot.
 */
export class WordMemory {
  private readonly slots: Int32Array;

  /** Without `tracksProvenance` it has one slot, and the counts by source mean nothing. */
  constructor(tracksProvenance: boolean) {
    this.slots = new Int32Array(tracksProvenance ? SLOT_COUNT : 1);
  }

  read(text: string, field: number, source: number, includesTerms: boolean): FieldFeatures {
    const { slots } = this;
    const slotMask = slots.length - 1;
    const words = hashWords(text, hashes, digits);
    const terms = allocateTerms(includesTerms ? 2 * words : 0);
    const cues = CUES.map(() => 0);
    let digest = 0;
    let fromUser = 0;
    let fromTool = 0;
    let unseen = 0;
    let ungroundedCount = 0;
    let identifiers = 0;
    let adoptedCount = 0;
    let previous = field;
    for (let index = 0; index < words; index++) {
      const word = hashes[index]!;
      const slot = (word >>> 12) & slotMask;
      const knownSources = (slots[slot]! ^ word) & ~SOURCE_BITS ? 0 : slots[slot]! & SOURCE_BITS;
      slots[slot] = (word & ~SOURCE_BITS) | knownSources | source;
      if (knownSources & SOURCE.user) fromUser++;
      else if (knownSources & SOURCE.tool) fromTool++;
      else if (!knownSources) unseen++;
      if (knownSources & SOURCE.user && !(knownSources & source)) adoptedCount++;
      if (digits[index]! > 1) {
        identifiers++;
        if (!(knownSources & (SOURCE.user | SOURCE.tool))) ungroundedCount++;
      }
      const cue = lookUpCue(word);
      if (cue !== undefined) cues[cue]!++;
      digest = (Math.imul(digest, 31) + word) | 0;
      if (!includesTerms) continue;
      // An id names one task, so only its shape is a term.
      const term = combineHashes(field, digits[index]! > 1 ? digits[index]! : word);
      terms[2 * index] = term;
      terms[2 * index + 1] = combineHashes(previous, term);
      previous = term;
    }
    return {
      words,
      terms,
      digest,
      cues,
      fromUser,
      fromTool,
      unseen,
      ungroundedCount,
      identifiers,
      adoptedCount,
    };
  }
}
