import { expect, test } from 'vitest';
import { createSeededRandom } from '../../../src/common/random.js';
import { createRange } from '../../../src/core/inference/numeric.js';
import { NEURAL_HEADS } from '../../../src/core/monitor/neural/backbones.js';
import { Graph } from '../../../src/core/monitor/neural/graph.js';
import { createNetwork, getLayerSizes } from '../../../src/core/monitor/neural/network.js';
import { computeBatchLoss, initializeWeights } from '../../../src/training/monitor/fitting/neural.js';

test.each(NEURAL_HEADS)("the %s head's gradients match finite differences in every layer", (kind) => {
  const random = createSeededRandom(3);
  const architecture = { kind, terms: 4, width: 16 };
  const weights = initializeWeights(architecture, random).map((weight) => 2 * weight);
  const runs = [4, 2].map((length) =>
    createRange(length).map((step) => ({
      vector: {
        indices: Uint16Array.of(step % 2, 2 + (step >> 1)),
        values: Float32Array.of(random(), random()),
      },
      noise: createRange(16).map(random),
      positive: step > 1,
    })),
  );
  const computeLoss = (graph, grads?) => {
    const start = createNetwork(architecture, graph, 0.7, weights, grads);
    return computeBatchLoss(
      runs.map((run) => {
        const next = start();
        return run.map(({ vector, noise, positive }) => ({ ...next(vector, noise), positive }));
      }),
    );
  };
  const grads = new Float64Array(weights.length);
  const graph = new Graph(true);
  computeLoss(graph, grads);
  graph.backward();

  // Moving all of a layer's weights in a random direction tests every one of its derivatives at once.
  let first = 0;
  for (const { size } of getLayerSizes(architecture)) {
    const direction = createRange(size).map(() => random() - 0.5);
    const computeLossAfterShift = (distance) => {
      for (const [at, share] of direction.entries()) weights[first + at] += distance * share;
      return computeLoss(new Graph(true));
    };
    const measured = (computeLossAfterShift(1e-5) - computeLossAfterShift(-2e-5)) / 2e-5;
    computeLossAfterShift(1e-5);
    const derived = direction.reduce((sum, share, at) => sum + share * grads[first + at], 0);
    expect(derived / measured).toBeCloseTo(1, 3);
    first += size;
  }
});
