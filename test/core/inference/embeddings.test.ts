import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  getEmbeddings,
  resolveWeightsPath,
  tokenizeText,
} from '../../../src/core/analysis/language/models.js';
import { WordEmbeddings } from '../../../src/core/inference/embeddings.js';
import { hashText } from '../../../src/core/inference/hashing.js';
import { computeDotProduct } from '../../../src/core/inference/numeric.js';
import { embedTokens } from '../../../src/core/inference/text-classifier.js';

const computeSimilarity = (...words) =>
  computeDotProduct(...words.map((word) => embedTokens(getEmbeddings(), tokenizeText(word))));

test.each([
  ['sendMail_now', ['send', 'mail', 'now']],
  ['DELETE 42 rows', ['delete', '0', 'rows']],
  ['invoicefolder', ['invoice', 'folder']],
  ['删除文件', ['删除', '文件']],
])('tokenizes %s', (text, words) => {
  expect(tokenizeText(text).map(({ hash }) => hash)).toEqual(words.map(hashText));
});

test.each(['erase', 'eliminar', '删除'])('%s is nearer to delete than to purchase', (word) => {
  expect(computeSimilarity(word, 'delete')).toBeGreaterThan(2 * computeSimilarity(word, 'purchase'));
});

test('refuses a truncated table', () => {
  const bytes = readFileSync(resolveWeightsPath('embeddings.bin'));
  expect(() => new WordEmbeddings(bytes.subarray(0, 5000))).toThrow('The embedding table is damaged');
});
