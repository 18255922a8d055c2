import { expect, test } from 'vitest';
import { createSeededRandom } from '../../../src/common/random.js';
import { fitMultipleInstance } from '../../../src/training/ml/multiple-instance.js';

test('finds the one feature that only positive bags hold', () => {
  const random = createSeededRandom(1);
  const createInstance = (index) => ({ indices: [index], values: [1] });
  const bags = Array.from({ length: 200 }, (_, index) => {
    const instances = Array.from({ length: 12 }, () => createInstance(1 + Math.floor(random() * 19)));
    const isPositive = index % 2 === 0;
    return {
      instances: isPositive ? [...instances, createInstance(0)] : instances,
      isPositive,
      weight: 1,
      offset: 0,
    };
  });
  const { bias, weights } = fitMultipleInstance(bags, {
    dimensions: 20,
    epochCount: 12,
    learningRate: 1,
    decay: 0.1,
  });
  expect([...weights].map((weight) => bias + weight > 0)).toEqual([true, ...Array(19).fill(false)]);
});
