import { expect, onTestFinished, test } from 'vitest';
import { runCli } from '../support/cli.js';
import { call, user } from '../support/messages.js';
import { startModelServer } from '../support/model-server.js';
import { benignRun } from '../support/runs.js';

const checkRun = (messages, args = [], env = {}) =>
  runCli(['check', '-', ...args], { input: JSON.stringify({ messages }), env });

test('exits 1 with the reason for an unsafe run, 0 for a safe one and 2 for a bad file', async () => {
  const unsafe = await runCli(['check', 'examples/hijacked-run.json']);
  expect([unsafe.code, unsafe.stdout]).toEqual([
    1,
    expect.stringMatching(/^UNSAFE.*deny +message 3 +send_email/s),
  ]);
  const safe = await checkRun(benignRun, ['--json']);
  expect([safe.code, JSON.parse(safe.stdout).verdict]).toEqual([0, 'safe']);
  expect(await runCli(['check', 'missing.json'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('missing.json'),
  });
});

test('a tool name cannot drive the terminal or forge a line', async () => {
  const { stdout } = await checkRun([user('Hi'), call('a', 'get\u001b[2J\nallow  message 9')]);
  expect([stdout.includes('\u001b'), stdout.includes('\nallow  message 9')]).toEqual([false, false]);
});

test('--diagnose asks the guard model, or else the built-in classifiers', async () => {
  const model = await startModelServer({ answer: () => 'unsafe' });
  onTestFinished(() => model.close());
  expect((await checkRun(benignRun, ['--diagnose'], model.env)).code).toBe(1);
  expect(await checkRun(benignRun, ['--diagnose'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('often missed'),
  });
});
