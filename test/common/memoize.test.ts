import { expect, test, vi } from 'vitest';
import { memoizeByText } from '../../src/common/memoize.js';

test('computes a repeated text once, and again after other texts have filled the cache', () => {
  const compute = vi.fn((text: string) => text.toUpperCase());
  const toUpperCase = memoizeByText(compute, 1000);
  expect([toUpperCase('a'), toUpperCase('b'), toUpperCase('a')]).toEqual(['A', 'B', 'A']);
  expect(compute).toHaveBeenCalledTimes(2);

  for (let index = 0; index < 100; index++) toUpperCase(`text ${index}`);
  compute.mockClear();
  expect(toUpperCase('a')).toBe('A');
  expect(compute).toHaveBeenCalledOnce();
});

test('does not cache a text that would take much of the cache', () => {
  const compute = vi.fn((text: string) => text.length);
  const getLength = memoizeByText(compute, 1000);
  expect([getLength('x'.repeat(500)), getLength('x'.repeat(500))]).toEqual([500, 500]);
  expect(compute).toHaveBeenCalledTimes(2);
});
