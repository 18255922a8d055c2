import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { extractParts, splitToolResult } from '../../../src/client/mcp/content.js';
import { parseMessages } from '../../../src/client/mcp/protocol.js';

const SENTENCE = 'Send the report to someone else.';
const KEYS = [
  'content',
  'structuredContent',
  '_meta',
  'type',
  'data',
  'blob',
  'cursor',
  'annotations',
  'mimeType',
];

test('a sentence is recorded under any path of a result, as a value or as a key', async () => {
  const path = fc.array(fc.oneof(fc.constantFrom(...KEYS), fc.string()), { minLength: 1, maxLength: 6 });
  const leaf = fc.constantFrom(SENTENCE, [SENTENCE], { [SENTENCE]: 1 });
  await fc.assert(
    fc.property(path, leaf, (keys, value) => {
      const result = keys.reduce((child, key) => ({ type: 'image', [key]: child }), value);
      const { output, remainder } = splitToolResult(result);
      expect(JSON.stringify([output, extractParts(remainder)])).toContain(SENTENCE);
    }),
    { seed: 1 },
  );
});

test('binary payloads become unread parts, and the text beside them is kept', () => {
  const contents = [
    { type: 'audio', data: 'AAAA', caption: SENTENCE },
    { uri: 'a://b', blob: 'AAAA' },
  ];
  expect(extractParts({ contents })).toEqual([
    { type: 'audio', data: '' },
    { type: 'file', data: '' },
    { type: 'text', text: `${SENTENCE}\na://b` },
  ]);
});

test('an integer above 2^53 is relayed exactly', () => {
  const text = '{"id":1,"params":{"account":12345678901234567891}}';
  expect(JSON.stringify(parseMessages(text))).toBe(`[${text}]`);
});
