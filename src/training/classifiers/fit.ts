import { getEmbeddings } from '../../core/analysis/language/models.js';
import type { Passage } from '../../core/analysis/language/passages.js';
import { computeLinearLogOdds } from '../../core/inference/linear.js';
import { computeSigmoid } from '../../core/inference/numeric.js';
import {
  BINARY_BUCKET_COUNT,
  extractTextFeatures,
  type TextClassifier,
  type TextFields,
} from '../../core/inference/text-classifier.js';
import { fitLogistic } from '../ml/logistic.js';

const ITERATION_COUNT = 60;

export interface ClassExample {
  fields: TextFields;
  /** The class; `undefined` is a negative for every class. */
  name: string | undefined;
  weight: number;
}

/** Fits each class against the others. */
export function fitMulticlass(
  examples: readonly ClassExample[],
  { penalty, bucketCount = 8192 }: { penalty: number; bucketCount?: number },
): TextClassifier {
  const embeddings = getEmbeddings();
  const dimensions = bucketCount + (examples[0]?.fields.length ?? 0) * embeddings.dimensionCount;
  const rows = examples.map((example) => ({
    ...example,
    ...extractTextFeatures(embeddings, example.fields, bucketCount),
  }));
  const classes = [...new Set(examples.flatMap(({ name }) => name ?? []))].sort().map((name) => {
    const targets = rows.map(({ indices, values, weight, ...row }) => ({
      indices,
      values,
      weight,
      target: Number(row.name === name),
    }));
    return { name, ...fitLogistic(targets, { dimensions, penalty, iterations: ITERATION_COUNT }) };
  });
  const [first, ...rest] = classes;
  if (!first) throw new RangeError('A classifier needs at least one example');
  return { version: 1, bucketCount, classes: [first, ...rest] };
}

/** A positive text holds at least one positive passage. A negative text holds none. */
export interface TextExample {
  passages: readonly Passage[];
  isPositive: boolean;
  weight: number;
}

/** Multiple-instance learning: a second fit moves each positive text's weight to the passages that the first scored high. */
export function fitBinary(examples: readonly TextExample[], penalty: number): TextClassifier {
  const embeddings = getEmbeddings();
  const bucketCount = BINARY_BUCKET_COUNT;
  const options = {
    dimensions: bucketCount + embeddings.dimensionCount,
    penalty,
    iterations: ITERATION_COUNT,
  };
  const bags = examples.map(({ passages, isPositive, weight }) => ({
    isPositive,
    weight,
    rows: passages.map(({ tokens }) => ({
      ...extractTextFeatures(embeddings, [tokens], bucketCount),
      target: Number(isPositive),
      weight: isPositive ? weight / passages.length : weight,
    })),
  }));
  const rows = bags.flatMap((bag) => bag.rows);
  const first = fitLogistic(rows, { ...options, iterations: ITERATION_COUNT / 3 });
  for (const bag of bags.filter(({ isPositive }) => isPositive)) {
    for (const row of bag.rows) row.weight = computeSigmoid(computeLinearLogOdds(first, row));
    const total = bag.rows.reduce((sum, { weight }) => sum + weight, 0);
    for (const row of bag.rows) row.weight *= bag.weight / total;
  }
  return { version: 1, bucketCount, classes: [{ name: 'positive', ...fitLogistic(rows, options) }] };
}
