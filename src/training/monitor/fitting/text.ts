// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import { type Random, shuffleItems } from '../../../common/random.js';
import { computeSigmoid } from '../../../core/inference/numeric.js';
import type { SparseVector, Vocabulary } from '../../../core/monitor/features/encoder.js';
import { STEP_TARGET_COUNT, scoreStep, type TextModel } from '../../../core/monitor/heads/text.js';
import { fitLogistic } from '../../ml/logistic.js';
import { isWithinHorizon } from '../metrics.js';

const EPOCH_COUNT = 3;
const LEARNING_RATES = [0.2, 0.2, 0.3];
const DAMPING = 0.1;

export interface EncodedRun {
  success: boolean;
  /** Below 1 for a run whose task has more runs than most. */
  weight: number;
  /** How much more often than usual the task's other runs fail, in log-odds. */
  difficulty: number;
  vectors: SparseVector[];
  /** The sets of terms seen by a few of the run's late steps. */
  prefixes: SparseVector[];
}

/** The terms seen by the last step and by the third from last, each as a vector of unit length. */
export function selectLatePrefixes(vectors: readonly SparseVector[]): SparseVector[] {
  const seen = new Set<number>();
  const counts = vectors.map(({ indices }) => {
    for (const term of indices) seen.add(term);
    return seen.size;
  });
  const order = Uint16Array.from(seen);
  return [counts.at(-1)!, counts.at(-3) ?? counts[0]!].map((count) => ({
    indices: order.subarray(0, count),
    values: new Float32Array(count).fill(1 / Math.sqrt(count)),
  }));
}

/** Fits the three logistic models of a step by averaged AdaGrad, one run at a time. */
function fitSteps(runs: readonly EncodedRun[], terms: number, horizon: number, random: Random) {
  const weights = new Float32Array(terms * STEP_TARGET_COUNT);
  const squares = new Float32Array(weights.length).fill(DAMPING);
  const gradient = new Float32Array(weights.length);
  const average = new Float32Array(weights.length);
  const touched = new Uint8Array(terms);
  const order = Array.from({ length: EPOCH_COUNT }, () => shuffleItems(runs, random)).flat();
  for (const [iteration, { vectors, success, weight, difficulty }] of order.entries()) {
    const touchedTerms: number[] = [];
    for (const [step, vector] of vectors.entries()) {
      const scores = scoreStep(weights, vector);
      const ending =
        weight * (computeSigmoid(scores.ending) - Number(isWithinHorizon(step, vectors.length, horizon)));
      const last = weight * (computeSigmoid(scores.last) - Number(step === vectors.length - 1));
      // With the task's difficulty given, the weights learn what went wrong in a run, and not which task it was.
      const failure =
        (weight * (computeSigmoid(scores.failure + difficulty) - Number(!success))) /
        Math.sqrt(vectors.length);
      const { indices, values } = vector;
      for (let index = 0; index < indices.length; index++) {
        const term = indices[index]!;
        if (!touched[term]) touchedTerms.push(term);
        touched[term] = 1;
        gradient[term * STEP_TARGET_COUNT]! += ending * values[index]!;
        gradient[term * STEP_TARGET_COUNT + 1]! += last * values[index]!;
        gradient[term * STEP_TARGET_COUNT + 2]! += failure * values[index]!;
      }
    }
    // `average` is the mean of the weights over the second half of training, so later updates count less.
    const averagingWeight = Math.min(1, 2 - (2 * iteration) / order.length);
    for (const term of touchedTerms) {
      touched[term] = 0;
      for (
        let target = 0, weightIndex = term * STEP_TARGET_COUNT;
        target < STEP_TARGET_COUNT;
        target++, weightIndex++
      ) {
        squares[weightIndex]! += gradient[weightIndex]! ** 2;
        const delta = (LEARNING_RATES[target]! * gradient[weightIndex]!) / Math.sqrt(squares[weightIndex]!);
        weights[weightIndex]! -= delta;
        average[weightIndex]! -= averagingWeight * delta;
        gradient[weightIndex] = 0;
      }
    }
  }
  return average;
}

export function fitTextModel(
  runs: readonly EncodedRun[],
  vocabulary: Vocabulary,
  horizon: number,
  random: Random,
): TextModel {
  const { length } = vocabulary.terms;
  const examples = runs.flatMap(({ prefixes, success, weight }) =>
    prefixes.map(({ indices, values }) => ({
      indices,
      values,
      target: Number(!success),
      weight: weight / prefixes.length,
    })),
  );
  return {
    vocabulary,
    step: fitSteps(runs, length, horizon, random),
    run: fitLogistic(examples, { dimensions: length, penalty: 1 / 8, iterations: 25 }),
  };
}

export function averageTextModels(models: readonly TextModel[]): TextModel {
  const averageValues = (getValue: (model: TextModel) => number) =>
    models.reduce((sum, model) => sum + getValue(model), 0) / models.length;
  const { vocabulary, step, run } = models[0]!;
  return {
    vocabulary,
    step: step.map((_, weightIndex) => averageValues((model) => model.step[weightIndex]!)),
    run: {
      bias: averageValues((model) => model.run.bias),
      weights: run.weights.map((_, term) => averageValues((model) => model.run.weights[term]!)),
    },
  };
}
