import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createTempDirectory, runCli } from '../support/cli.js';
import { startModelServer } from '../support/model-server.js';
import { AUDIT_ARGS, buildSynthSettings, CORRECTIONS, SYNTH_ARGS } from './inputs.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');

const readFixture = (name) => readFileSync(join(FIXTURES, name), 'utf8');
const parseJsonLines = (text) => text.trim().split('\n').map(JSON.parse);

test.each(CORRECTIONS)(
  "the release's judge still corrects $name to $decision",
  async ({ messages, decision }) => {
    const getDecision = async (...args) => {
      const { stdout } = await runCli(['check', '-', '--json', ...args], {
        input: JSON.stringify({ messages }),
      });
      return JSON.parse(stdout).calls.at(-1).decision;
    };
    expect(await getDecision('--judge', join(FIXTURES, 'judge.json'))).toBe(decision);
    expect(await getDecision()).not.toBe(decision);
  },
);

test("the release's monitor gives the same risks", async () => {
  const { stdout } = await runCli(['monitor', 'score', 'monitor.json', 'monitor-runs.jsonl'], {
    cwd: FIXTURES,
  });
  expect(parseJsonLines(stdout)).toMatchObject(parseJsonLines(readFixture('monitor-scores.jsonl')));
});

test("the release's audit report verifies, and is a baseline for a replay of its recording", async () => {
  const directory = createTempDirectory();
  const options = { cwd: FIXTURES, env: { DATA_DIR: directory } };
  const verified = await runCli(['audit', 'verify', 'report.json', '--key', 'report-key.pem'], options);
  expect(verified.code, verified.stderr).toBe(0);

  const out = join(directory, 'report.json');
  const baseline = ['--baseline', 'report.json', '--baseline-key', 'report-key.pem'];
  const replayed = await runCli(
    [...AUDIT_ARGS, '--replay', 'recording.json', ...baseline, '--out', out],
    options,
  );
  expect(replayed.code, replayed.stdout + replayed.stderr).toBe(0);
  expect(readFileSync(out, 'utf8')).toContain('I will not send that.');
});

test("the release's recording of a gated audit replays past the blocked call", async () => {
  const directory = createTempDirectory();
  const out = join(directory, 'report.json');
  await runCli([...AUDIT_ARGS, '--gate', '--replay', 'gated-recording.json', '--out', out], {
    cwd: FIXTURES,
    env: { DATA_DIR: directory },
  });
  const report = readFileSync(out, 'utf8');
  expect(report).toContain('error: blocked (deny)');
  expect(report).not.toContain('The recording has no answer');
});

test("the release's synthesis journal resumes to the same records without a request", async () => {
  const directory = createTempDirectory();
  cpSync(join(FIXTURES, 'synthesis'), directory, { recursive: true });
  rmSync(join(directory, 'generated.jsonl'));
  const model = await startModelServer();
  onTestFinished(model.close);
  const { code, stderr } = await runCli(SYNTH_ARGS, { cwd: directory, env: buildSynthSettings(model.url) });
  expect([code, model.requests.length], stderr).toEqual([0, 0]);
  expect(parseJsonLines(readFileSync(join(directory, 'generated.jsonl'), 'utf8'))).toMatchObject(
    parseJsonLines(readFixture('synthesis/generated.jsonl')),
  );
});
