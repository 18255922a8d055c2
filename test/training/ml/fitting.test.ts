import { expect, test } from 'vitest';
import { createSeededRandom } from '../../../src/common/random.js';
import {
  attributeForestScore,
  computeForestLogOdds,
  forestSchema,
} from '../../../src/core/inference/forest.js';
import { computeSigmoid, createRange } from '../../../src/core/inference/numeric.js';
import { binColumns, fitForest } from '../../../src/training/ml/fit-forest.js';
import { fitLogistic } from '../../../src/training/ml/logistic.js';

const random = createSeededRandom(1);
const rows = createRange(1000).map(() => Float32Array.of(random() - 0.5, random() - 0.5, random() - 0.5));

test('logistic regression recovers the weights behind its targets', () => {
  const examples = rows.map((values) => ({
    values,
    target: computeSigmoid(0.5 + 4 * values[0] - 2 * values[1]),
  }));
  const { bias, weights } = fitLogistic(examples, { dimensions: 3, penalty: 0 });
  expect([bias, ...weights]).toEqual([0.5, 4, -2, 0].map((value) => expect.closeTo(value, 2)));
});

test('logistic regression reads sparse rows, and a weight counts as repeats', () => {
  const yes = { indices: [7], values: [1], target: 1 };
  const no = { indices: [2], values: [1], target: 0 };
  const weighted = fitLogistic([{ ...yes, weight: 3 }, no], { dimensions: 8 });
  expect(weighted.weights[7]).toBeGreaterThan(0.1);
  expect(weighted.weights[7]).toBeCloseTo(fitLogistic([yes, yes, yes, no], { dimensions: 8 }).weights[7], 3);
});

test('a forest learns an interaction, credits the features behind it and survives storage', () => {
  const targets = Float32Array.from(rows, ([a, b]) => Number(a > 0 && b < 0.2));
  const options = { trees: 40, depth: 3, rate: 0.3, penalty: 1, featureShare: 1, rowsPerTree: 500 };
  const fitted = fitForest(binColumns(rows), targets, new Float32Array(1000).fill(1), options, random);
  const forest = forestSchema.parse(JSON.parse(JSON.stringify(forestSchema.encode(fitted))));
  const right = rows.filter((row, index) => Number(computeForestLogOdds(forest, row) > 0) === targets[index]);
  expect(right.length).toBeGreaterThan(970);

  const shares = new Float64Array(3);
  attributeForestScore(forest, Float32Array.of(0.3, -0.3, 0), 1, shares);
  expect(Math.min(shares[0], shares[1])).toBeGreaterThan(5 * Math.abs(shares[2]));
});
