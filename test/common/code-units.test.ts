import { expect, test } from 'vitest';
import { copyCodeUnits } from '../../src/common/code-units.js';

test.each([
  ['an empty text', ''],
  ['Latin-1', 'déjà vu'],
  ['surrogates, paired and lone', '😀 \ud800 中'],
  ['the longest shared text', 'x'.repeat(65_536)],
  ['a longer text', 'é中'.repeat(40_000)],
])('copies %s and two zeros, whatever was copied before', (_name, text) => {
  copyCodeUnits('previous text '.repeat(100));
  const expected = Uint16Array.from(`${text}\0\0`.split(''), (unit) => unit.charCodeAt(0));
  expect(
    Buffer.compare(
      Buffer.from(copyCodeUnits(text).slice(0, text.length + 2).buffer),
      Buffer.from(expected.buffer),
    ),
  ).toBe(0);
});
