// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import { type Random, shuffleItems } from '../../../common/random.js';
import { computeSigmoid } from '../../../core/inference/numeric.js';
import { copyVector, type SparseVector, TextEncoder } from '../../../core/monitor/features/encoder.js';
import type { NeuralModel } from '../../../core/monitor/heads/neural.js';
import { computeDotProduct, createZeros, Graph } from '../../../core/monitor/neural/graph.js';
import {
  type Architecture,
  createNetwork,
  getLayerSizes,
  type NetworkStep,
} from '../../../core/monitor/neural/network.js';
import { computeAveragePrecision } from '../../ml/metrics.js';
import { isWithinHorizon } from '../metrics.js';
import { fitScaling } from './calibrate.js';
import type { Example, FittingOptions } from './examples.js';
import { findTypicalSteps } from './step-names.js';
import { fitVocabulary } from './vocabulary.js';

const MAX_TERM_COUNT = 4096;
const MAX_BATCH_SIZE = 32;
/** A small data set gets smaller batches, or an epoch would hardly move the weights. */
const MIN_BATCH_COUNT = 40;
const LEARNING_RATE = 3e-3;
const WEIGHT_DECAY = 1e-4;
const SYMBOL_LOSS_WEIGHT = 0.1;
const FINAL_TEMPERATURE = 0.25;

export interface LabelledStep extends NetworkStep {
  positive: boolean;
}

/**
 * Cross-entropy, averaged within each run and then across runs, plus a term that makes symbols sharp and evenly used.
 * It returns the loss, and leaves its gradient in the steps' nodes.
 */
export function computeBatchLoss(runs: readonly (readonly LabelledStep[])[]): number {
  const steps = runs.flat();
  const computeLogs = (probabilities: number[]) =>
    probabilities.map((probability) => Math.log(probability + 1e-12));
  const usage = createZeros(steps[0]!.symbols.value.length).map(
    (_, symbol) => steps.reduce((sum, { symbols }) => sum + symbols.value[symbol]!, 0) / steps.length,
  );
  const logUsage = computeLogs(usage);
  const symbolWeight = SYMBOL_LOSS_WEIGHT / steps.length;
  let loss = SYMBOL_LOSS_WEIGHT * computeDotProduct(usage, logUsage);
  for (const run of runs) {
    const stepWeight = 1 / (runs.length * run.length);
    for (const { symbols, logOdds, positive } of run) {
      const risk = computeSigmoid(logOdds.value[0]!);
      const logs = computeLogs(symbols.value);
      loss -=
        stepWeight * Math.log(positive ? risk : 1 - risk) +
        symbolWeight * computeDotProduct(symbols.value, logs);
      logOdds.grad[0]! += stepWeight * (risk - Number(positive));
      for (let symbol = 0; symbol < logs.length; symbol++)
        symbols.grad[symbol]! += symbolWeight * (logUsage[symbol]! - logs[symbol]!);
    }
  }
  return loss;
}

export function initializeWeights(architecture: Architecture, random: Random): Float64Array {
  return Float64Array.from(
    getLayerSizes(architecture).flatMap(({ inputs, size }) =>
      createZeros(size).map(() => (2 * random() - 1) / Math.sqrt(inputs + 1)),
    ),
  );
}

/** AdamW. Each call applies the gradients and clears them. */
function createOptimizer(weights: Float64Array, grads: Float64Array): () => void {
  const momentum = new Float64Array(weights.length);
  const squares = new Float64Array(weights.length);
  let stepCount = 0;
  return () => {
    stepCount++;
    const rate = (LEARNING_RATE * Math.sqrt(1 - 0.999 ** stepCount)) / (1 - 0.9 ** stepCount);
    for (let index = 0; index < weights.length; index++) {
      const grad = grads[index]!;
      momentum[index] = 0.9 * momentum[index]! + 0.1 * grad;
      squares[index] = 0.999 * squares[index]! + 0.001 * grad * grad;
      weights[index]! -=
        (rate * momentum[index]!) / (Math.sqrt(squares[index]!) + 1e-8) +
        LEARNING_RATE * WEIGHT_DECAY * weights[index]!;
    }
    grads.fill(0);
  };
}

export interface NeuralFittingOptions extends FittingOptions {
  kind: NeuralModel['kind'];
  symbols: number;
  epochs: number;
}

/** Trains on `train`, and keeps the epoch with the best AUPRC on `validation`, which also scales the risk. */
export function fitNeural(
  train: readonly Example[],
  validation: readonly Example[],
  options: NeuralFittingOptions,
): NeuralModel {
  const { kind, symbols: width, epochs, horizon, random, onProgress } = options;
  const vocabulary = fitVocabulary(
    train.flatMap(({ steps }) => steps.map(({ terms }) => terms)),
    MAX_TERM_COUNT,
    1,
  );
  const encoder = new TextEncoder(vocabulary);
  const encodeRun = ({ steps, success }: Example) =>
    steps.map(({ terms }, step) => ({
      vector: copyVector(encoder.encode(terms)),
      positive: !success && isWithinHorizon(step, steps.length, horizon),
    }));
  const [trainRuns, validationRuns] = [train.map(encodeRun), validation.map(encodeRun)];

  const architecture = { kind, width, terms: vocabulary.terms.length };
  const weights = initializeWeights(architecture, random);
  const grads = new Float64Array(weights.length);
  const updateWeights = createOptimizer(weights, grads);
  const sampleGumbelNoise = () => createZeros(width).map(() => -Math.log(-Math.log(random() || 0.5)));
  const runForwardPass = (
    runs: { vector: SparseVector; positive: boolean }[][],
    graph: Graph,
    temperature: number,
    noise?: () => number[],
  ) => {
    const startRun = createNetwork(architecture, graph, temperature, weights, grads);
    return runs.map((run) => {
      const scoreNextStep = startRun();
      return run.map(({ vector, positive }) => ({ ...scoreNextStep(vector, noise?.()), positive }));
    });
  };

  const batchSize = Math.min(MAX_BATCH_SIZE, Math.ceil(train.length / MIN_BATCH_COUNT));
  let best: (NeuralModel & { auprc: number }) | undefined;
  for (let epoch = 0; epoch < epochs; epoch++) {
    const temperature = 1 - ((1 - FINAL_TEMPERATURE) * epoch) / Math.max(1, epochs - 1);
    const shuffledRuns = shuffleItems(trainRuns, random);
    while (shuffledRuns.length) {
      const graph = new Graph(true);
      computeBatchLoss(
        runForwardPass(shuffledRuns.splice(0, batchSize), graph, temperature, sampleGumbelNoise),
      );
      graph.backward();
      updateWeights();
    }
    const steps = runForwardPass(validationRuns, new Graph(false), temperature).flat();
    const scored = steps.map(({ logOdds, positive }) => ({ score: logOdds.value[0]!, positive }));
    const auprc = computeAveragePrecision(scored);
    onProgress(epoch + 1, epochs);
    if (best && auprc < best.auprc) continue;
    const chosen = Uint8Array.from(steps, ({ symbols: { value } }) => value.indexOf(Math.max(...value)));
    const symbols = findTypicalSteps(validation, chosen, width);
    best = {
      kind,
      vocabulary,
      symbols,
      temperature,
      weights: Float32Array.from(weights),
      scaling: fitScaling(scored),
      auprc,
    };
  }
  return best!;
}
