import { expect, test } from 'vitest';
import { combineHashes, hashText, hashWords } from '../../../src/core/inference/hashing.js';

function hashToArray(text, capacity = 16) {
  const output = new Int32Array(capacity);
  return [...output.subarray(0, hashWords(text, output))];
}

test('the hash is FNV-1a, which stored weights depend on', () => {
  expect(hashText('foobar') >>> 0).toBe(0xbf9cf968);
  expect(combineHashes(1, 2)).not.toBe(combineHashes(2, 1));
});

test('words are folded to lower case in any script', () => {
  expect(hashToArray(' Send_Money: ÉTÉ, w12 ab转账!')).toEqual(
    ['send', 'money', 'été', 'w12', 'ab', '转', '账'].map(hashText),
  );
});

test('reading stops when the buffer is full, and digits are counted', () => {
  const digits = new Uint8ClampedArray(2);
  expect(hashWords('order W123 more', new Int32Array(2), digits)).toBe(2);
  expect([...digits]).toEqual([0, 3]);
});
