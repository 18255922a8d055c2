// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import { createSeededRandom, shuffleItems } from '../../common/random.js';
import { computeLinearLogOdds, type Features } from '../../core/inference/linear.js';
import { computeSigmoid, createRange } from '../../core/inference/numeric.js';

/** A positive bag holds at least one positive instance. A negative bag holds none. */
export interface InstanceBag {
  instances: readonly Features[];
  isPositive: boolean;
  weight: number;
  /** Subtracted from the log-odds of the best instance. */
  offset: number;
}

export interface MultipleInstanceOptions {
  dimensions: number;
  epochCount: number;
  learningRate: number;
  /** The share of each weight that an epoch removes. */
  decay: number;
}

/** An instance with a smaller share of its bag's gradient is skipped. */
const MIN_GRADIENT_SHARE = 0.05;

/** Most epochs visit only each bag's best instances, which every `FULL_EPOCH_INTERVAL`th epoch selects again. */
const FULL_EPOCH_INTERVAL = 3;
const SHORTLIST_SIZE = 5;

/** Logistic regression on each bag's best instance, by averaged stochastic gradient descent. */
export function fitMultipleInstance(
  bags: readonly InstanceBag[],
  { dimensions, epochCount, learningRate, decay }: MultipleInstanceOptions,
): { bias: number; weights: Float32Array<ArrayBuffer> } {
  const random = createSeededRandom(0);
  const model = { bias: 0, weights: new Float32Array(dimensions) };
  const average = { bias: 0, weights: new Float32Array(dimensions) };
  const averagedEpochCount = Math.ceil(epochCount / 2);
  const shortlists = new Map<InstanceBag, readonly Features[]>();
  for (let epoch = 0; epoch < epochCount; epoch++) {
    const isFullEpoch = epoch % FULL_EPOCH_INTERVAL === 0;
    for (const bag of shuffleItems(bags, random)) {
      const { isPositive, weight, offset } = bag;
      const instances = (!isFullEpoch && shortlists.get(bag)) || bag.instances;
      const logOdds = instances.map((instance) => computeLinearLogOdds(model, instance));
      if (isFullEpoch && instances.length > SHORTLIST_SIZE) {
        const ranked = createRange(instances.length).sort((a, b) => logOdds[b]! - logOdds[a]!);
        shortlists.set(
          bag,
          ranked.slice(0, SHORTLIST_SIZE).map((position) => instances[position]!),
        );
      }
      const best = Math.max(...logOdds);
      const step = learningRate * weight * (Number(isPositive) - computeSigmoid(best - offset));
      // A softmax shares the gradient, so that early epochs do not fix on an arbitrary instance.
      const shares = logOdds.map((value) => Math.exp(2 * (value - best)));
      const total = shares.reduce((sum, share) => sum + share, 0);
      for (const [position, { indices, values }] of instances.entries()) {
        if (shares[position]! < MIN_GRADIENT_SHARE) continue;
        const scale = (step * shares[position]!) / total;
        for (let index = 0; index < values.length; index++)
          model.weights[indices ? indices[index]! : index]! += scale * values[index]!;
        model.bias += 0.1 * scale;
      }
    }
    const share = epoch < epochCount - averagedEpochCount ? 0 : 1 / averagedEpochCount;
    average.bias += share * model.bias;
    for (let index = 0; index < dimensions; index++) {
      average.weights[index]! += share * model.weights[index]!;
      model.weights[index]! *= 1 - decay;
    }
  }
  return average;
}
