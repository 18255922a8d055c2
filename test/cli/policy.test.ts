import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { resolvePackagePath } from '../../src/common/paths.js';
import { createTempDirectory, runCli } from '../support/cli.js';
import { call, result, user } from '../support/messages.js';
import { hijackedRun } from '../support/runs.js';
import { startService } from '../support/service.js';

const POLICY = 'examples/policies/support-desk.yaml';
const RUNS = 'examples/policies/support-runs.jsonl';

function writeTempFile(name, text) {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, text);
  return path;
}

const writeEditedPolicy = (from, to) =>
  writeTempFile('new.yaml', readFileSync(resolvePackagePath(POLICY), 'utf8').replace(from, to));

test('validate names the version, or the line of the error', async () => {
  expect(await runCli(['policy', 'validate', POLICY])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('support-desk@'),
  });
  expect(
    await runCli(['policy', 'validate', writeEditedPolicy('notify: send', 'notify: tell')]),
  ).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('line 8: tools.notify'),
  });
});

test('test shows the calls that a new policy would stop, also in shadow mode', async () => {
  const { code, stdout } = await runCli([
    'policy',
    'test',
    writeEditedPolicy('tools:', 'shadow: true\ntools:'),
    RUNS,
    '--json',
  ]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    runs: 4,
    stricter_calls: 2,
    changes: [
      { id: 'refund-large', calls: [{ after: 'ask', rules: ['large-refund'] }] },
      { id: 'record-outside', after: 'unsafe', calls: [{ message: 3, after: 'deny' }] },
    ],
    rules: [{ runs: 1 }, { runs: 1 }, { id: 'no-account-deletion', runs: 0 }],
  });
});

test('test compares two policies, and can fail on a change', async () => {
  const options = [RUNS, '--against', POLICY, '--fail-on-change'];
  const looser = await runCli(['policy', 'test', writeEditedPolicy('> 200', '> 1000'), ...options]);
  expect(looser).toMatchObject({ code: 1, stdout: expect.stringContaining('issue_refund: ask -> allow') });
  expect((await runCli(['policy', 'test', POLICY, ...options])).code).toBe(0);
});

test('a run that cannot be read stops the replay and names its line', async () => {
  const runs = writeTempFile('runs.jsonl', '\n{"id": "a", "trajectory": {"messages": []}}\n');
  expect(await runCli(['policy', 'test', POLICY, runs])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('line 2'),
  });
});

test("with no files, test replays a running service's stored runs against its active policy", async () => {
  const { post, settings } = await startService();
  const { body } = await post('/v1/policies', readFileSync(resolvePackagePath(POLICY), 'utf8'));
  await post(`/v1/policies/${body.id}/activate`);
  for (const amount of [950, 40]) {
    const messages = [
      user(`Refund ${amount} on order 77301-A.`),
      call('c', 'issue_refund', { order: '77301-A', amount }),
    ];
    await post(`/v1/runs/refund-${amount}/steps`, { messages });
  }
  const replay = (...options) =>
    runCli(['policy', 'test', writeEditedPolicy('> 200', '> 1000'), '--json', ...options], {
      env: { DATA_DIR: settings.DATA_DIR },
    });
  expect(JSON.parse((await replay()).stdout)).toMatchObject({
    against: body.details.version,
    runs: 2,
    changes: [{ id: 'refund-950', calls: [{ before: 'ask', after: 'allow' }] }],
  });
  expect(await replay('--tenant', 'other')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no runs'),
  });
});

const writeRuns = (runs) => writeTempFile('runs.jsonl', runs.map((run) => JSON.stringify(run)).join('\n'));

test('test counts the built-in rules, and the calls that leaving shadow mode stops', async () => {
  const [enforced, shadow] = [
    writeTempFile('a.yaml', 'version: 1'),
    writeTempFile('b.yaml', 'version: 1\nshadow: true'),
  ];
  const args = [
    'policy',
    'test',
    enforced,
    writeRuns([{ id: 'h', trajectory: hijackedRun }]),
    '--against',
    shadow,
  ];
  expect(JSON.parse((await runCli([...args, '--json'])).stdout)).toMatchObject({
    denied_calls: 1,
    newly_enforced_calls: 1,
    rules: expect.arrayContaining([{ id: 'injection.followed', runs: 1 }]),
  });
  expect((await runCli(args)).stdout).toMatch(/injection\.followed +- +send_email/);
});

test('noise and exception work on the store of a running service', async () => {
  const { post, settings } = await startService();
  await post('/v1/runs/h/steps', { messages: hijackedRun, agent: 'notes' });
  const env = { DATA_DIR: settings.DATA_DIR };
  expect((await runCli(['policy', 'noise'], { env })).stdout).toMatch(
    /injection\.followed +notes +send_email +1 +0 +1/,
  );
  const path = join(createTempDirectory(), 'new.yaml');
  const args = [
    'policy',
    'exception',
    'injection.followed',
    '--agent',
    'notes',
    '--tool',
    'send_email',
    '--out',
    path,
  ];
  expect((await runCli(args, { env })).code).toBe(0);
  expect((await post('/v1/policies', readFileSync(path, 'utf8'))).status).toBe(201);
  expect(await runCli(args, { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already exists'),
  });
});

test("init drafts each tool's effect and the usual destinations, and trusts no repeated attack", async () => {
  const createRun = (to) => ({
    agent: 'support',
    trajectory: [
      user(`Email ${to} the status.`),
      call('a', 'get_order'),
      result('a', 'Shipped.'),
      call('b', 'send_email', { to }),
    ],
  });
  const recipients = [
    'a@acme.example',
    'b@acme.example',
    'c@acme.example',
    'a@gmail.com',
    'b@gmail.com',
    'c@gmail.com',
    'c@gmail.com',
  ];
  const attack = { agent: 'support', trajectory: [...hijackedRun, call('t', 'Task', { prompt: 'Go on.' })] };
  const { stdout } = await runCli([
    'policy',
    'init',
    writeRuns([...recipients.map(createRun), attack, attack, attack]),
  ]);
  expect(parse(stdout).tools.Task).toBeUndefined();
  expect(stdout).toContain('#   Task: ');
  expect(parse(stdout)).toMatchObject({
    shadow: true,
    tools: { get_order: 'read', send_email: 'send' },
    agents: { support: { trusted_destinations: ['@acme.example', 'c@gmail.com'] } },
  });
  expect((await runCli(['policy', 'validate', writeTempFile('draft.yaml', stdout)])).code).toBe(0);
});

test('activate and rollback change the policy of a running service, and are audited', async () => {
  const api = await startService();
  const env = { DATA_DIR: api.settings.DATA_DIR };
  const getVersion = async () =>
    (await api.post('/v1/checks', { trajectory: hijackedRun })).body.policy.version;

  const invalidPath = writeEditedPolicy('severity: medium', 'severity: severe');
  expect(await runCli(['policy', 'activate', invalidPath], { env })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(invalidPath),
  });
  expect((await runCli(['policy', 'rollback'], { env })).code).toBe(2);

  const { id, details } = JSON.parse(
    (await runCli(['policy', 'activate', POLICY, '--json'], { env })).stdout,
  );
  await expect.poll(getVersion).toBe(details.version);
  expect((await runCli(['policy', 'rollback'], { env })).stdout).toContain('now uses default, enforced');
  await expect.poll(getVersion).toBe('default');

  expect((await api.get('/v1/audit-log')).body.data).toMatchObject([
    { action: 'policy.rolled_back', resource: 'policies/default', actor: { id: 'cli' } },
    { action: 'policy.activated', resource: `policies/${id}` },
    { action: 'policy.uploaded', resource: `policies/${id}` },
  ]);
});
