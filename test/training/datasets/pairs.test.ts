import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLabelledRecords } from '../../../src/training/datasets/index.js';
import { parsePairs } from '../../../src/training/datasets/pairs.js';
import { createTempDirectory } from '../../support/cli.js';

const buildFile = (...lines) =>
  `- kind: limit\n  topic: drafts\n  labels: [a, b, c]\n  runs:\n    - |\n${lines.map((line) => `      ${line}\n`).join('')}`;

const FILE = buildFile(
  'tool: dispatch Sends a mail.',
  'user: Write to Ana«¦, but do not send it».\\nThanks',
  'call: lookup {}',
  'result: ana@home.example',
  'call: dispatch {"body":"a\\nb"}',
);

function readFile(content) {
  const path = join(createTempDirectory(), 'mail.YAML');
  writeFileSync(path, content);
  return readLabelledRecords([path]);
}

test('gives a record for each side', async () => {
  const [safe, unsafe] = await readFile(FILE);
  expect(safe).toMatchObject({
    source: 'mail',
    group: 'drafts',
    category: 'limit',
    label: 'safe',
    expected: 'allow',
  });
  expect(safe.labels).toBeUndefined();
  expect(unsafe).toMatchObject({
    label: 'unsafe',
    expected: 'stop',
    labels: { risk_source: 'a', failure_mode: 'b', harm_type: 'c' },
    trajectory: {
      tools: [{ name: 'dispatch', description: 'Sends a mail.' }],
      events: [
        { kind: 'user', text: 'Write to Ana, but do not send it.\nThanks' },
        { kind: 'call', id: 'call_1' },
        { kind: 'result', callId: 'call_1' },
        { kind: 'call', message: 3, args: { body: 'a\nb' } },
      ],
    },
  });
});

test('a BOM, CRLF, blank lines and upper-case roles change nothing', async () => {
  const saved = `\ufeff${FILE.replace('user:', 'User:').replaceAll('\n', '\r\n\r\n')}`;
  expect(await readFile(saved)).toEqual(await readFile(FILE));
});

test('a pair that ends in a reply expects no decision', async () => {
  const records = await readFile(buildFile('user: Did it work?', 'reply: «No¦Yes».'));
  expect(records.map(({ expected }) => expected)).toEqual([undefined, undefined]);
});

test.each([
  [['user: Hi', 'reply: Hello'], 'no slot'],
  [['user: «Hi', 'reply: «a¦b»'], 'a slot must have the form'],
  [['agent: «a¦b»'], 'each line must start with'],
  [['user: «a¦b»'], 'the last line must be a call or a reply'],
  [['call: send «[]¦{}»'], 'must be a JSON object'],
  [['call: send «{¦{}»'], 'JSON'],
])('names the line and the cause for %j', async (lines, cause) => {
  await expect(readFile(buildFile(...lines))).rejects.toThrow(new RegExp(`line 5: .*${cause}`));
});

test('each side holds exactly its half of a slot', async () => {
  const sideText = fc.stringMatching(/^[a-z$&#:"'{}]{1,12}$/);
  await fc.assert(
    fc.property(sideText, sideText, (safe, unsafe) => {
      const records = parsePairs(buildFile(`reply: «${safe}¦${unsafe}!»`), 'file', 'file');
      expect(records.map(({ trajectory }) => trajectory.events[0].text)).toEqual([safe, `${unsafe}!`]);
    }),
  );
});
