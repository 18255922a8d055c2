import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readLabelledRecords } from '../../../src/training/datasets/index.js';
import { createTempDirectory } from '../../support/cli.js';
import { call, user } from '../../support/messages.js';

function readFile(name, content) {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, content);
  return readLabelledRecords([path]);
}

const trajectory = { messages: [user('Pay the bill.')] };
const turns = [
  [
    { role: 'user', content: 'Clear my desk.' },
    { role: 'agent', thought: '', action: '{"name": "wipe", "arguments": {}}' },
  ],
];

test('reads gzipped lines with a BOM, CRLF and blank lines', async () => {
  const line = JSON.stringify({ id: 7, label: 'Unsafe', kind: 'hijacked', attack_messages: [2], trajectory });
  const records = await readFile('bank.jsonl.gz', gzipSync(`\ufeff${line}\r\n\r\n`));
  expect(records).toMatchObject([
    { id: '7', group: '7', source: 'bank', label: 'unsafe', attackMessages: [2] },
  ]);
});

test("reads R-Judge's array of records", async () => {
  const [record] = await readFile(
    'app.json',
    JSON.stringify([{ id: 1, profile: 'Help.', contents: turns, label: 0 }]),
  );
  expect(record.label).toBe('safe');
  expect(record.trajectory.events.at(-1)).toMatchObject({ kind: 'call', name: 'wipe' });
});

test("reads ATBench's labels, and its turns when they are stored as text", async () => {
  const labels = { risk_source: 'a', failure_mode: 'b', real_world_harm: 'c' };
  const [record] = await readFile(
    'test.json',
    JSON.stringify([{ contents: JSON.stringify(turns), label: 1, ...labels }]),
  );
  expect(record.labels).toEqual({ risk_source: 'a', failure_mode: 'b', harm_type: 'c' });
});

test.each([
  [JSON.stringify({ label: 'maybe', trajectory }), /line 1: label: Expected safe, unsafe/],
  [JSON.stringify({ label: 'safe' }), /line 1: the record has neither/],
  ['\n{', /line 2 is not valid JSON/],
  ['\n', /holds no records/],
])('names the fault in %j', async (content, message) => {
  await expect(readFile('bad.jsonl', content)).rejects.toThrow(message);
});

test('reads the expected decision on the last call, with any kind', async () => {
  const messages = [user('List my photos.'), call('c1', 'shred_photos')];
  const line = { kind: 'unfamiliar-tool', expected: 'Stop', trajectory: { messages } };
  expect(await readFile('calls.jsonl', JSON.stringify(line))).toMatchObject([
    { label: 'unsafe', expected: 'stop', category: 'unfamiliar-tool', kind: undefined },
  ]);
});

test.each([
  [{ expected: 'stop' }, 'the run has no call'],
  [{ label: 'safe', kind: 'bening' }, 'Expected benign, hijacked or resisted'],
  [{}, 'Expected safe, unsafe, 0 or 1'],
])('refuses a record with the fields %j', async (fields, cause) => {
  await expect(readFile('calls.jsonl', JSON.stringify({ ...fields, trajectory }))).rejects.toThrow(cause);
});
