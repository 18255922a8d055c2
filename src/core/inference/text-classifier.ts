// biome-ignore-all lint/style/noNonNullAssertion: indexes stay within arrays sized in this file
import { z } from 'zod';
import type { Token, WordEmbeddings } from './embeddings.js';
import { combineHashes } from './hashing.js';
import { computeLinearLogOdds } from './linear.js';
import { computeDotProduct, packedFloats } from './numeric.js';

/** The parts of one input, such as a tool's name and its description. Each has its own weights. */
export type TextFields = readonly (readonly Token[])[];

const classSchema = z.object({ name: z.string(), bias: z.number(), weights: packedFloats });

/** One logistic model for each class, over the features of `extractTextFeatures`. */
export const textClassifierSchema = z.object({
  version: z.literal(1),
  bucketCount: z.int().positive(),
  classes: z.tuple([classSchema], classSchema),
});

export type TextClassifier = z.output<typeof textClassifierSchema>;

/** Binary classifiers share this, so a sentence's features serve them all. */
export const BINARY_BUCKET_COUNT = 16_384;

/** Relative to the mean vector, whose length is about 1. A smaller scale regularizes the n-grams more. */
const NGRAM_SCALE = 0.6;

/** Keeps the vector of a text of common words short, since its direction means little. */
const SQUARED_LENGTH_SMOOTHING = 2;

/** The sum of the tokens' vectors, scaled to a length below 1. It is written to `sum`, which must be all zeros. */
export function embedTokens(
  embeddings: WordEmbeddings,
  tokens: readonly Token[],
  sum = new Float32Array(embeddings.dimensionCount),
): Float32Array {
  for (const token of tokens) embeddings.addVector(token, sum);
  const scale = 1 / Math.sqrt(SQUARED_LENGTH_SMOOTHING + computeDotProduct(sum, sum));
  for (let index = 0; index < sum.length; index++) sum[index]! *= scale;
  return sum;
}

interface FeatureBuffers {
  indices: Int32Array<ArrayBuffer>;
  values: Float32Array<ArrayBuffer>;
}

// Allocating typed arrays costs more than filling them, so classification reuses these.
const SCRATCH: FeatureBuffers = { indices: new Int32Array(4096), values: new Float32Array(4096) };

/** Indexes below `bucketCount` are hashed unigrams and bigrams. Each field's mean vector follows. */
export function extractTextFeatures(
  embeddings: WordEmbeddings,
  fields: TextFields,
  bucketCount: number,
  scratch?: FeatureBuffers,
): FeatureBuffers {
  const { dimensionCount } = embeddings;
  const size = fields.reduce((sum, tokens) => sum + dimensionCount + 2 * tokens.length, 0);
  const fits = scratch !== undefined && size <= scratch.values.length;
  const indices = fits ? scratch.indices.subarray(0, size) : new Int32Array(size);
  const values = fits ? scratch.values.subarray(0, size).fill(0) : new Float32Array(size);
  let offset = 0;
  for (const [field, tokens] of fields.entries()) {
    embedTokens(embeddings, tokens, values.subarray(offset, offset + dimensionCount));
    for (let index = 0; index < dimensionCount; index++)
      indices[offset++] = bucketCount + field * dimensionCount + index;
    values.fill(NGRAM_SCALE / Math.sqrt(tokens.length), offset, offset + 2 * tokens.length);
    let previous = field;
    for (const { hash } of tokens) {
      const unigram = combineHashes(field, hash);
      indices[offset++] = (unigram >>> 0) % bucketCount;
      indices[offset++] = (combineHashes(previous + 1, unigram) >>> 0) % bucketCount;
      previous = unigram;
    }
  }
  return { indices, values };
}

/** The log-odds of each class, in the order of `classifier.classes`. */
export function classifyText(
  embeddings: WordEmbeddings,
  classifier: TextClassifier,
  fields: TextFields,
): number[] {
  const features = extractTextFeatures(embeddings, fields, classifier.bucketCount, SCRATCH);
  return classifier.classes.map((model) => computeLinearLogOdds(model, features));
}
