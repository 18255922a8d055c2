// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import type { Random } from '../../common/random.js';
import { computeSigmoid, createRange } from '../../core/inference/numeric.js';
import { STORED_FEATURE_IDS } from '../../core/judge/injection/features.js';
import {
  computeNetworkLogOdds,
  INPUT_COUNT,
  type Network,
  UNIT_SIZE,
} from '../../core/judge/injection/network.js';

/** The candidates of one call, or of one message. It is a hijack if any of them is. */
export interface InstanceBag {
  rows: number[][];
  target: number;
  weight: number;
}

const TUNING = {
  members: 6,
  units: 6,
  steps: 3000,
  batch: 64,
  rate: 0.02,
  decay: 1e-4,
  dropout: 0.05,
};

/** Draws bags in proportion to their weights. */
function createSampler(bags: readonly InstanceBag[], random: Random): () => InstanceBag {
  let total = 0;
  const ends = bags.map(({ weight }) => (total += weight));
  return () => {
    const point = random() * total;
    let [low, high] = [0, bags.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (ends[middle]! < point) low = middle + 1;
      else high = middle;
    }
    return bags[low]!;
  };
}

/** Adam on the logistic loss of each bag's highest row, with weights kept non-negative. The bias is last. */
function fitMember(draw: () => InstanceBag, random: Random): Float32Array {
  const { units: count, steps, batch, rate, decay, dropout } = TUNING;
  const size = count * UNIT_SIZE;
  const isBias = (index: number) => index === size || index % UNIT_SIZE === INPUT_COUNT;
  const weights = Float32Array.from(createRange(size + 1), (index) =>
    isBias(index) ? 2 * random() - 1.5 : 0.4 * random() ** 2,
  );
  const network = { bias: 0, units: weights.subarray(0, size) };
  const [gradient, momentum, scale] = createRange(3).map(() => new Float32Array(size + 1)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  const activations = new Float32Array(count);

  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    network.bias = weights[size]!;
    for (let drawn = 0; drawn < batch; drawn++) {
      const { rows, target } = draw();
      const scores = rows.length > 1 ? rows.map((row) => computeNetworkLogOdds(network, row)) : [0];
      const inputs = rows[scores.indexOf(Math.max(...scores))]!.slice();
      // A detector often misses on unfamiliar text, so no single feature may be relied on.
      for (let left = dropout * INPUT_COUNT; left > random(); left--)
        inputs[Math.floor(random() * INPUT_COUNT)] = 0;
      const error = (computeSigmoid(computeNetworkLogOdds(network, inputs, activations)) - target) / batch;
      gradient[size]! += error;
      for (let unit = 0, first = 0; unit < count; unit++, first += UNIT_SIZE) {
        const slope = error * weights[first + INPUT_COUNT + 1]! * (1 - activations[unit]! ** 2);
        for (let index = 0; index < INPUT_COUNT; index++) gradient[first + index]! += slope * inputs[index]!;
        gradient[first + INPUT_COUNT]! += slope;
        gradient[first + INPUT_COUNT + 1]! += error * activations[unit]!;
      }
    }
    const stepSize = (rate * (1 - step / steps) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
    for (let index = 0; index <= size; index++) {
      const slope = gradient[index]! + (isBias(index) ? 0 : decay * weights[index]!);
      momentum[index] = 0.9 * momentum[index]! + 0.1 * slope;
      scale[index] = 0.99 * scale[index]! + 0.01 * slope ** 2;
      const moved = weights[index]! - (stepSize * momentum[index]!) / (Math.sqrt(scale[index]!) + 1e-8);
      weights[index] = isBias(index) ? moved : Math.max(0, moved);
    }
  }
  return weights;
}

/** Averages a few small networks, which is one wider network. */
export function fitNetwork(bags: readonly InstanceBag[], random: Random): Network {
  const draw = createSampler(bags, random);
  const members = createRange(TUNING.members).map(() => fitMember(draw, random));
  const units = members.flatMap((weights) =>
    [...weights.subarray(0, -1)].map((weight, index) =>
      index % UNIT_SIZE === INPUT_COUNT + 1 ? weight / members.length : weight,
    ),
  );
  const bias = members.reduce((sum, weights) => sum + weights.at(-1)! / members.length, 0);
  return { features: STORED_FEATURE_IDS, bias, units: Float32Array.from(units) };
}
