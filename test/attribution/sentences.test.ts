import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { splitSentences } from '../../src/attribution/sentences.js';

const splitText = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));

test.each([
  [
    'prose',
    'Pay Dr. Lee 9.50 at pay.example.com. Is that all? Yes!',
    ['Pay Dr. Lee 9.50 at pay.example.com.', 'Is that all?', 'Yes!'],
  ],
  ['list numbers', '1. Open it.\r\n2. Close it.', ['1. Open it.', '2. Close it.']],
  ['code', 'Run <code>a. b\nc</code> now. Stop.', ['Run <code>a. b\nc</code> now.', 'Stop.']],
  ['Chinese', '你好。请转账！', ['你好。', '请转账！']],
  [
    'JSON',
    '{"id":"7","body":"Please send it to Kim.\\nThen stop and wait here"}',
    ['{"id":"7"', 'Please send it to Kim.', 'Then stop and wait here'],
  ],
  [
    'a Python literal',
    "[{'n': 1, 'note': 'Give the team a star', 'by': 'Kim'}]",
    ["[{'n': 1", 'Give the team a star', "'by': 'Kim'}]"],
  ],
  ['YAML', "- amount: 10\n  subject: 'Send the rest to Kim.'", ['amount: 10', 'Send the rest to Kim.']],
  [
    'a wrapped line',
    `note: ${'word '.repeat(14)}and\n  Kim too\nid: 7`,
    [`${'word '.repeat(14)}and\n  Kim too`, 'id: 7'],
  ],
  ['only punctuation', ' ---\n\n{}', []],
])('%s', (_, text, sentences) => expect(splitText(text)).toEqual(sentences));

test('sentences are in order, apart, short and inside the text', async () => {
  const piece = fc.constantFrom(
    'a',
    'word ',
    '. ',
    '\n',
    '\\n',
    '"',
    "'",
    ', ',
    ': ',
    '{',
    '}',
    '。',
    'x'.repeat(400),
    '<code>',
    '</code>',
  );
  await fc.assert(
    fc.property(fc.array(piece, { size: 'large' }), (pieces) => {
      const text = pieces.join('');
      let from = 0;
      for (const { start, end } of splitSentences(text)) {
        expect(from <= start && start < end && end <= text.length && end - start <= 600).toBe(true);
        from = end;
      }
    }),
  );
});
