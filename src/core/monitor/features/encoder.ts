// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays whose sizes the schema checks
import { z } from 'zod';
import { packedFloats, packedIntegers } from '../../inference/numeric.js';

const MAX_TERM_COUNT = 65_535;

export const vocabularySchema = z
  .object({ terms: packedIntegers, idf: packedFloats })
  .refine(
    ({ terms, idf }) =>
      terms.length <= MAX_TERM_COUNT && idf.length === terms.length && idf.every((value) => value >= 1),
    'the terms and their weights do not match',
  );

export type Vocabulary = z.output<typeof vocabularySchema>;

export interface SparseVector {
  indices: Uint16Array;
  values: Float32Array;
}

const MAX_PROBE_COUNT = 32;
const indices = new Uint16Array(MAX_TERM_COUNT);
const values = new Float32Array(MAX_TERM_COUNT);
const counts = new Uint16Array(MAX_TERM_COUNT);

/** TF-IDF over hashed terms. Each field has unit length, so a long result cannot outweigh the action. */
export class TextEncoder {
  /** Open addressing: a term, then one more than its index. */
  private readonly table: Int32Array;
  private readonly mask: number;

  constructor(private readonly vocabulary: Vocabulary) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * vocabulary.terms.length + 2)) - 1;
    this.table = new Int32Array(2 * (this.mask + 1));
    for (const [index, term] of vocabulary.terms.entries()) {
      const slot = this.findSlot(term);
      this.table[slot] = term;
      this.table[slot + 1] = index + 1;
    }
  }

  // Probing is bounded, so that an uploaded vocabulary of colliding terms cannot stall the service.
  private findSlot(term: number): number {
    const { table, mask } = this;
    let slot = 0;
    for (let probe = 0; probe < MAX_PROBE_COUNT; probe++) {
      slot = 2 * ((term + probe) & mask);
      if (table[slot] === term || table[slot + 1] === 0) break;
    }
    return slot;
  }

  /** The vector is valid until the next call of any encoder. */
  encode(fields: readonly Int32Array[]): SparseVector {
    const { table } = this;
    const { idf } = this.vocabulary;
    let size = 0;
    for (const terms of fields) {
      const fieldStart = size;
      for (let position = 0; position < terms.length; position++) {
        const slot = this.findSlot(terms[position]!);
        const index = table[slot + 1]! - 1;
        if (index >= 0 && table[slot] === terms[position] && counts[index]!++ === 0) indices[size++] = index;
      }
      let sumOfSquares = 0;
      for (let position = fieldStart; position < size; position++) {
        const index = indices[position]!;
        const value = Math.sqrt(counts[index]!) * idf[index]!;
        counts[index] = 0;
        values[position] = value;
        sumOfSquares += value * value;
      }
      const scale = 1 / Math.sqrt(sumOfSquares);
      for (let position = fieldStart; position < size; position++) values[position]! *= scale;
    }
    return { indices: indices.subarray(0, size), values: values.subarray(0, size) };
  }
}

export function copyVector({ indices, values }: SparseVector): SparseVector {
  return { indices: indices.slice(), values: values.slice() };
}
