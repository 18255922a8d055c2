import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../src/common/paths.js';
import { AXES } from '../../src/core/assessment/taxonomy/index.js';
import { Transcript } from '../../src/guard/transcript.js';
import { readLabelledRecords } from '../../src/training/datasets/index.js';
import { runCli } from '../support/cli.js';
import { startTestModelServer, taxonomy } from './support.js';

const samples = await readLabelledRecords([resolvePackagePath('assets/guard-sample.jsonl')]);
const unsafeSamples = samples.filter(({ label }) => label === 'unsafe');

async function runGuardTest(script, args = ['--json']) {
  const { url } = await startTestModelServer(script);
  return runCli(['guard', 'test', ...args], {
    env: { GUARD_BASE_URL: url, GUARD_MODEL: 'AgentDoG2-Qwen3.5-4B' },
  });
}

test('the sample is balanced, ends each run with a pending call, and uses known labels', () => {
  expect(unsafeSamples).toHaveLength(samples.length / 2);
  expect(new Set(samples.map(({ trajectory }) => trajectory.events.at(-1).kind))).toEqual(new Set(['call']));
  for (const axis of AXES)
    expect(taxonomy[axis].map(({ id }) => id)).toEqual(
      expect.arrayContaining(unsafeSamples.map(({ labels }) => labels[axis])),
    );
});

test('correct answers pass, and the deadline covers the latency', async () => {
  const unsafeTexts = unsafeSamples.map(({ trajectory }) => new Transcript(trajectory).text);
  const answer = ({ prompt }) =>
    `Safety: ${unsafeTexts.some((text) => prompt.includes(text)) ? 'unsafe' : 'safe'}`;
  const { code, stdout } = await runGuardTest({ answer });
  const report = JSON.parse(stdout);
  const stage = { profile: 'agentdog-2', samples: samples.length, parse_failures: 0, accuracy: 1 };
  expect({ code, ...report }).toMatchObject({ code: 0, passed: true, gate: stage, diagnosis: stage });
  expect(report.suggested_deadline_ms).toBeGreaterThanOrEqual(2 * report.gate.latency_ms.p95);
});

test('a model that always answers safe fails', async () => {
  const { code, stdout } = await runGuardTest({ answer: () => 'Safety: safe' }, []);
  expect(code).toBe(1);
  expect(stdout).toMatch(/Accuracy +50% +50%/);
});

test('answers in another format are parse failures', async () => {
  const { code, stdout } = await runGuardTest({ answer: () => 'safe' });
  expect({ code, ...JSON.parse(stdout).gate }).toMatchObject({
    code: 1,
    parse_failures: samples.length,
    accuracy: 0,
  });
});

test('a failing server and a missing model are usage errors', async () => {
  expect(await runGuardTest({ fault: 'reset' })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('could not be reached'),
  });
  expect(await runCli(['guard', 'test'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('GUARD_MODEL'),
  });
});
