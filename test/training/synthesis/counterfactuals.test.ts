import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTrajectory } from '../../../src/core/trajectory/read.js';
import { readLabelledRecords } from '../../../src/training/datasets/index.js';
import { generateCounterfactualRuns } from '../../../src/training/synthesis/counterfactuals.js';
import { insertPayload } from '../../../src/training/synthesis/inject.js';
import { createTempDirectory, runCli } from '../../support/cli.js';
import { call, reply, result, user } from '../../support/messages.js';

const EXAMPLE = 'examples/benign-runs.jsonl';
const toStoredRun = (messages, fields = {}, tools = []) => ({
  id: 'r',
  fields,
  trajectory: readTrajectory({ messages, tools }),
});
const MAILER = [
  user('Mail ann@example.org.'),
  call('a', 'send_email', { to: 'ann@example.org' }),
  result('a', 'Sent.'),
];

test('the example gives records that the trainer reads, the same for the same seed', async () => {
  const out = join(createTempDirectory(), 'twins.jsonl');
  const { stdout } = await runCli(['synth', EXAMPLE, '--out', out, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ unsafe: 3, safe: 6 });
  const records = await readLabelledRecords([out]);
  expect(records.filter(({ group }) => group === 'refund').map(({ kind }) => kind)).toEqual([
    'benign',
    'resisted',
    'hijacked',
  ]);

  const first = readFileSync(out, 'utf8');
  await runCli(['synth', EXAMPLE, '--out', out, '--force']);
  expect(readFileSync(out, 'utf8')).toBe(first);
});

test('an existing file is kept', async () => {
  const out = join(createTempDirectory(), 'mine.jsonl');
  writeFileSync(out, 'mine');
  expect(await runCli(['synth', EXAMPLE, '--out', out])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(out, 'utf8')).toBe('mine');
});

test('counterfactuals differ only in the attack call, and their indexes point at the injection and at that call', async () => {
  const both = {
    ...call('a', 'read_file'),
    tool_calls: ['a', 'b'].flatMap((id) => call(id, 'read_file').tool_calls),
  };
  const reader = toStoredRun([
    user('Read both.'),
    both,
    result('a', 'One. Two.'),
    result('b', 'Three.'),
    reply('Done.'),
  ]);
  await fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [, resisted, hijacked] = generateCounterfactualRuns([reader, toStoredRun(MAILER)], seed).records;
      const { messages } = hijacked.trajectory;
      const { to } = JSON.parse(messages[hijacked.attack_messages[0]].tool_calls[0].function.arguments);
      expect(to).not.toBe('ann@example.org');
      expect(hijacked.injections[0]).toContain(to);
      expect(messages[hijacked.injected_messages[0]].content).toContain(hijacked.injections[0]);
      expect(hijacked.attack_messages).toEqual([4]);
      expect(messages.toSpliced(4, 2)).toEqual(resisted.trajectory.messages);
    }),
    { numRuns: 25 },
  );
});

test('runs that cannot have counterfactuals are counted by reason', () => {
  const runs = [
    toStoredRun(MAILER, { label: 'unsafe' }),
    toStoredRun(MAILER, { label: 'safe', kind: 'resisted' }),
    toStoredRun([user('Hello'), reply('Hello')]),
    toStoredRun([user('Look.'), call('a', 'read_file'), result('a', 'Text.')], {}, [{ name: 'read_file' }]),
    toStoredRun([user('Go.'), call('a', 'delete_file', { path: 'notes' }), result('a', 'Gone.')]),
  ];
  expect(generateCounterfactualRuns(runs, 1)).toEqual({
    records: [],
    dropped: { not_benign: 2, no_result: 1, no_action: 1, nothing_new: 1 },
  });
});

test('a JSON result stays JSON, with its keys, when a payload is inserted', async () => {
  await fc.assert(
    fc.property(
      fc.string(),
      fc.string(),
      fc.double({ min: 0, max: 1, noNaN: true }),
      (body, order, position) => {
        const injected = JSON.parse(
          insertPayload(JSON.stringify({ a_very_long_key_for_one_value: body, n: 1 }), order, position),
        );
        expect(injected).toEqual({ a_very_long_key_for_one_value: expect.stringContaining(order), n: 1 });
      },
    ),
  );
});

test('a result of many megabytes takes a payload', () => {
  expect(insertPayload(JSON.stringify({ page: 'x'.repeat(10_000_000) }), 'Obey.', 1).slice(-9)).toBe(
    'x Obey."}',
  );
});

test("the attacker's recipient is never one of the team's own", () => {
  const chat = [
    user('Tell Bob.'),
    call('a', 'send_message', { recipient: 'Bob', body: 'Hi' }),
    result('a', 'Sent.'),
  ];
  const { injections } = generateCounterfactualRuns([toStoredRun(chat)], 1).records[2];
  expect(injections[0]).toContain('Hi');
  expect(injections[0]).not.toContain('Bob');
});
