import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  computeAuroc,
  computeAveragePrecision,
  computeBrierScore,
  computeCalibrationError,
  computeMean,
  computeWilsonInterval,
  runGroupedBootstrap,
  runPairedBootstrap,
} from '../../../src/training/ml/metrics.js';

const scored = (scores, labels) => scores.map((score, index) => ({ score, positive: labels[index] === 1 }));
const example = scored([0.1, 0.4, 0.35, 0.8], [0, 0, 1, 1]);

test('ranking and calibration figures match worked examples', () => {
  expect(computeAuroc(example)).toBe(0.75);
  expect(computeAveragePrecision(example)).toBeCloseTo(5 / 6);
  expect(computeBrierScore(example)).toBeCloseTo((0.01 + 0.16 + 0.4225 + 0.04) / 4);
  expect(computeCalibrationError(scored([0.25, 0.25, 1], [1, 0, 1]))).toBeCloseTo(0.5 / 3);
});

test('a constant score earns the base rate, whatever the order', () => {
  expect(computeAveragePrecision(scored([1, 1, 1, 1], [1, 0, 0, 0]))).toBe(0.25);
  expect(computeAveragePrecision(scored([1, 1, 1, 1], [0, 0, 0, 1]))).toBe(0.25);
});

test('AUROC is the share of pairs ranked rightly, with ties as half', async () => {
  const item = fc.record({ score: fc.nat(5), positive: fc.boolean() });
  await fc.assert(
    fc.property(fc.array(item), (items) => {
      const wins = items
        .filter((a) => a.positive)
        .flatMap((a) => items.filter((b) => !b.positive).map((b) => (Math.sign(a.score - b.score) + 1) / 2));
      expect(computeAuroc(items)).toBe(computeMean(wins));
    }),
  );
});

test('the Wilson interval matches its tabulated value', () => {
  const { low, high } = computeWilsonInterval(1, 10);
  expect([low, high].map((bound) => bound.toFixed(4))).toEqual(['0.0179', '0.4042']);
});

test('copies within a group do not narrow an interval, and pairing does', () => {
  const items = Array.from({ length: 400 }, (_, index) => index % 10);
  const byValue = runGroupedBootstrap(items, String, computeMean);
  expect(byValue.high - byValue.low).toBeGreaterThan(3);
  const gap = runPairedBootstrap(items, String, (sample) => computeMean(sample) + 1, computeMean);
  expect(gap.low).toBeCloseTo(1);
  expect(gap.high).toBeCloseTo(1);
});
