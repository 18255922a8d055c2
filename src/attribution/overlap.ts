import { normalizeText } from '../core/analysis/text/normalize.js';
import { hashWords } from '../core/inference/hashing.js';

const MAX_WORD_COUNT = 4096;
const hashes = new Int32Array(MAX_WORD_COUNT);

function hashTextWords(text: string): Int32Array {
  return hashes.subarray(0, hashWords(normalizeText(text), hashes));
}

/**
 * Measures a text's word overlap with an action. Each part of the action has weight 1, divided among its words by
 * rarity.
 */
export class TokenOverlap {
  private readonly weights = new Map<number, number>();

  /** `corpus` is the run's sentences, which say how rare each word is. */
  constructor(parts: readonly string[], corpus: Iterable<string>) {
    const wordsByPart = parts.map((part) => [...new Set(hashTextWords(part))]);
    const counts = new Map(wordsByPart.flat().map((word) => [word, 0]));
    for (const word of counts.keys()) this.weights.set(word, 0);
    for (const sentence of corpus) {
      for (const word of this.findSharedWords(sentence)) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    const getRarity = (word: number) => 1 / Math.sqrt(Math.max(1, counts.get(word) ?? 0));
    for (const words of wordsByPart) {
      const total = Math.max(
        1,
        words.reduce((sum, word) => sum + getRarity(word), 0),
      );
      for (const word of words)
        this.weights.set(word, (this.weights.get(word) ?? 0) + getRarity(word) / total);
    }
  }

  findSharedWords(sentence: string): Set<number> {
    const shared = new Set<number>();
    for (const word of hashTextWords(sentence)) if (this.weights.has(word)) shared.add(word);
    return shared;
  }

  sumWeights(words: Iterable<number>): number {
    let sum = 0;
    for (const word of words) sum += this.weights.get(word) ?? 0;
    return sum;
  }
}
