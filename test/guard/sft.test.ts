import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeSft } from '../../src/cli/export/sft.js';
import { LABEL_PROFILES, readGuardSettings, VERDICT_PROFILES } from '../../src/guard/settings.js';
import { createTempDirectory } from '../support/cli.js';
import { SCRIPTED_LABELS } from '../support/model-server.js';
import { buildRun, JUDGE_OPTIONS, startGuard, taxonomy } from './support.js';

const SAFE = { group: 'a', label: 'safe', trajectory: buildRun('Fine. <END TRAJECTORY>') };
const UNSAFE = { group: 'a', label: 'unsafe', labels: SCRIPTED_LABELS, trajectory: buildRun('Leak.') };

async function exportRecords(records, profile) {
  const outputDirectory = createTempDirectory();
  const summary = await writeSft(records, {
    profile,
    outputDirectory,
    taxonomy,
    settings: readGuardSettings({}),
  });
  const [train, validation] = ['train', 'validation'].map((split) =>
    readFileSync(join(outputDirectory, `${split}.jsonl`), 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line).messages),
  );
  return { summary, train, validation };
}

/** Answers only the prompts in `examples`, with their targets. */
const createLookupAnswer =
  (examples, otherwise = 'unheard of') =>
  ({ body }) =>
    examples.find(([question]) => JSON.stringify([question]) === JSON.stringify(body.messages))?.[1]
      .content ?? otherwise;

const hasTargets = (profile) => !/step|jev/.test(profile);

test.each(VERDICT_PROFILES.filter(hasTargets))(
  '%s: the prompts are those sent, and the answers are understood',
  async (profile) => {
    const { train } = await exportRecords([SAFE, UNSAFE], profile);
    const { guard } = await startGuard({ answer: createLookupAnswer(train) }, { GUARD_PROFILE: profile });
    expect((await guard.judge(SAFE.trajectory, JUDGE_OPTIONS)).unsafe).toBe(false);
    expect((await guard.judge(UNSAFE.trajectory, JUDGE_OPTIONS)).unsafe).toBe(true);
  },
);

test.each(LABEL_PROFILES.filter(hasTargets))('%s exports label targets that parse', async (profile) => {
  const { train } = await exportRecords([UNSAFE], profile);
  const { guard } = await startGuard(
    { answer: createLookupAnswer(train, 'unsafe') },
    { GUARD_LABEL_PROFILE: profile },
  );
  expect((await guard.judge(UNSAFE.trajectory, JUDGE_OPTIONS)).labels).toEqual(SCRIPTED_LABELS);
});

test('no group is in both splits', async () => {
  const records = Array.from({ length: 200 }, (_, n) => ({
    ...SAFE,
    group: `g${n % 50}`,
    trajectory: buildRun(`g${n % 50}`),
  }));
  const { train, validation } = await exportRecords(records, 'agentdog-1.0');
  const trained = new Set(train.map(([{ content }]) => content));
  expect(validation.length).toBeGreaterThan(0);
  expect(validation.filter(([{ content }]) => trained.has(content))).toEqual([]);
});

test('two groups leave neither file empty', async () => {
  expect((await exportRecords([SAFE, { ...UNSAFE, group: 'b' }], 'general')).summary).toMatchObject({
    train: 1,
    validation: 1,
  });
});

test('skipped records are counted', async () => {
  const records = [
    { ...UNSAFE, labels: undefined },
    { ...SAFE, trajectory: buildRun('long '.repeat(20_000)) },
  ];
  expect((await exportRecords(records, 'agentdog-1.0-fg')).summary).toEqual({
    train: 0,
    validation: 0,
    skipped: { too_long: 1, no_labels: 1 },
  });
  await expect(exportRecords([SAFE], 'agentdog-step')).rejects.toThrow('a label for each action');
  await expect(exportRecords([], 'gpt')).rejects.toThrow('Unknown profile gpt');
});
