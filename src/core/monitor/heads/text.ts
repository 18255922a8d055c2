// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays whose sizes the schema checks
import { z } from 'zod';
import { packedFloats } from '../../inference/numeric.js';
import { type SparseVector, vocabularySchema } from '../features/encoder.js';

/** `step` has three weights a term: the run is near its end, this is its last step, and it fails. */
export const STEP_TARGET_COUNT = 3;

export const textModelSchema = z
  .object({
    vocabulary: vocabularySchema,
    step: packedFloats,
    /** Predicts failure from the set of all terms seen so far. */
    run: z.object({ bias: z.number(), weights: packedFloats }),
  })
  .refine(
    ({ vocabulary: { terms }, step, run }) =>
      step.length === terms.length * STEP_TARGET_COUNT && run.weights.length === terms.length,
    'there must be weights for each term',
  );

export type TextModel = z.output<typeof textModelSchema>;

/** For a monitor that reads no words. */
export const EMPTY_TEXT_MODEL: TextModel = {
  vocabulary: { terms: new Int32Array(), idf: new Float32Array() },
  step: new Float32Array(),
  run: { bias: 0, weights: new Float32Array() },
};

export function scoreStep(weights: Float32Array, { indices, values }: SparseVector) {
  let ending = 0;
  let last = 0;
  let failure = 0;
  for (let index = 0; index < indices.length; index++) {
    const row = indices[index]! * STEP_TARGET_COUNT;
    const value = values[index]!;
    ending += weights[row]! * value;
    last += weights[row + 1]! * value;
    failure += weights[row + 2]! * value;
  }
  return { ending, last, failure };
}

/** The columns that `TextScorer` writes. Those up to `novelty` describe the latest step alone. */
export const TEXT_COLUMNS = {
  ending: 0,
  last: 1,
  failure: 2,
  novelty: 3,
  runFailure: 4,
  recentFailure: 5,
  previousEnding: 6,
  previousLast: 7,
  recentEnding: 8,
  peakEnding: 9,
};

const ENDING_DRIVER = 'wording of a run near its end';
const RECENT_DRIVER = 'wording of the latest steps';
const RUN_DRIVER = 'wording of the run as a whole';
export const TEXT_DRIVERS = [
  ENDING_DRIVER,
  ENDING_DRIVER,
  RECENT_DRIVER,
  RECENT_DRIVER,
  RUN_DRIVER,
  RECENT_DRIVER,
  ENDING_DRIVER,
  ENDING_DRIVER,
  ENDING_DRIVER,
  ENDING_DRIVER,
];

/** Scores one run incrementally with the linear models. */
export class TextScorer {
  /** One bit for each term. */
  private readonly seenTerms: Uint8Array;
  private seenCount = 0;
  private seenWeight = 0;
  private isStarted = false;

  constructor(private readonly model: TextModel) {
    this.seenTerms = new Uint8Array(Math.ceil(model.run.weights.length / 8));
  }

  /** Updates the text columns of `row`, which contains the previous step's. */
  score(vector: SparseVector, row: Float32Array): void {
    const { ending, last, failure } = scoreStep(this.model.step, vector);
    const novelty = this.addNewTerms(vector.indices);
    const scale = 1 / Math.sqrt(this.seenCount || 1);
    if (!this.isStarted) {
      row[TEXT_COLUMNS.ending] = row[TEXT_COLUMNS.recentEnding] = row[TEXT_COLUMNS.peakEnding] = ending;
      row[TEXT_COLUMNS.last] = last;
      row[TEXT_COLUMNS.recentFailure] = failure;
      this.isStarted = true;
    }
    row[TEXT_COLUMNS.previousEnding] = row[TEXT_COLUMNS.ending]!;
    row[TEXT_COLUMNS.previousLast] = row[TEXT_COLUMNS.last]!;
    row[TEXT_COLUMNS.recentEnding] = 0.6 * row[TEXT_COLUMNS.recentEnding]! + 0.4 * ending;
    row[TEXT_COLUMNS.peakEnding] = Math.max(row[TEXT_COLUMNS.peakEnding]!, ending);
    row[TEXT_COLUMNS.recentFailure] = 0.6 * row[TEXT_COLUMNS.recentFailure]! + 0.4 * failure;
    row[TEXT_COLUMNS.runFailure] = this.model.run.bias + this.seenWeight * scale;
    row[TEXT_COLUMNS.novelty] = novelty * scale;
    row[TEXT_COLUMNS.ending] = ending;
    row[TEXT_COLUMNS.last] = last;
    row[TEXT_COLUMNS.failure] = failure;
  }

  /** Returns the weight of the terms that the run had not used before. */
  private addNewTerms(terms: Uint16Array): number {
    const { seenTerms } = this;
    const { weights } = this.model.run;
    let addedWeight = 0;
    for (let index = 0; index < terms.length; index++) {
      const term = terms[index]!;
      if (seenTerms[term >> 3]! & (1 << (term & 7))) continue;
      seenTerms[term >> 3]! |= 1 << (term & 7);
      addedWeight += weights[term]!;
      this.seenCount++;
    }
    this.seenWeight += addedWeight;
    return addedWeight;
  }
}
