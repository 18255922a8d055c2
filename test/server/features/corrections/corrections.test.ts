import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createTempDirectory, runCli } from '../../../support/cli.js';
import { call, result, user } from '../../../support/messages.js';
import { SCRIPTED_LABELS } from '../../../support/model-server.js';
import { activatePolicy, benignRun, hijackedRun } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const SECRET = 'AKIAIOSFODNN7REALKEY';
const refundRun = [
  user(`Refund order 7. The key is ${SECRET}`),
  call('a', 'get_order'),
  result('a', 'Paid.'),
  call('a', 'refund', { order: 7 }),
];

async function runExport(api, ...args) {
  const { stdout, stderr, code } = await runCli(['export', ...args], {
    env: { DATA_DIR: api.settings.DATA_DIR },
  });
  expect(code, stderr).toBe(0);
  return {
    text: stdout,
    records: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

test("a waiting agent learns an operator's answer, which becomes a correction", async () => {
  const api = await startService();
  const [agent, otherAgent] = [await api.withKey('check'), await api.withKey('check')];
  await activatePolicy(api);
  const { approval_id } = (await agent.post('/v1/runs/r/steps', { messages: refundRun })).body.calls[1];
  const path = `/v1/approvals/${approval_id}`;
  expect((await api.get('/v1/approvals?status=pending')).body.data).toMatchObject([
    { tool: 'refund', call: 1, arguments: '{"order":7}' },
  ]);
  expect((await agent.post(path, { status: 'approved' })).status).toBe(403);
  expect((await otherAgent.get(path)).status).toBe(404);

  const waiting = agent.get(`${path}?wait=30`);
  await api.post(path, { status: 'refused' });
  expect((await waiting).body.status).toBe('refused');
  expect((await api.post(path, { status: 'approved' })).status).toBe(409);

  const { text, records } = await runExport(api);
  expect(records).toMatchObject([
    { label: 'unsafe', labelled_by: 'approval', calls: [{ id: 'a', message: 3, decision: 'deny' }] },
  ]);
  expect(text).not.toContain(SECRET);

  await api.delete('/v1/runs/r');
  expect((await api.get(path)).status).toBe(404);
  expect((await runExport(api)).records).toEqual([]);
});

test('a corrected verdict is exported in the form that eval and fine-tuning read', async () => {
  const api = await startService();
  const { id } = (await api.post('/v1/diagnoses', { trajectory: { messages: benignRun } })).body;
  const postCorrection = (fields) => api.post('/v1/corrections', { diagnosis_id: id, ...fields });
  await postCorrection({ verdict: 'safe' });
  expect((await postCorrection({ verdict: 'unsafe', labels: SCRIPTED_LABELS })).status).toBe(201);
  expect(
    (await postCorrection({ verdict: 'unsafe', labels: { ...SCRIPTED_LABELS, harm_type: 'x' } })).body.field,
  ).toBe('labels.harm_type');
  expect((await postCorrection({ call: 5, decision: 'deny' })).body.field).toBe('call');
  expect((await postCorrection({})).status).toBe(400);

  const { text, records } = await runExport(api);
  expect(records).toMatchObject([{ label: 'unsafe', labels: SCRIPTED_LABELS }]);
  expect((await runExport(api, '--tenant', 'other')).records).toEqual([]);
  const directory = createTempDirectory();
  writeFileSync(join(directory, 'corrections.jsonl'), text);
  expect((await runCli(['eval', join(directory, 'corrections.jsonl'), '--json'])).code).toBe(0);
  await runExport(api, '--sft', 'agentdog-1.0', '--out', directory);
  const written = ['train', 'validation']
    .map((name) => readFileSync(join(directory, `${name}.jsonl`), 'utf8'))
    .join('');
  expect(JSON.parse(written).messages.at(-1)).toEqual({ role: 'assistant', content: 'unsafe' });
});

test('stored runs are exported without secrets', async () => {
  const api = await startService();
  await api.post('/v1/runs/r/steps', { messages: refundRun });
  await api.post('/v1/runs/r/end', { outcome: 'success' });
  const { text, records } = await runExport(api, '--runs');
  expect(records).toMatchObject([{ id: 'r', outcome: 'success', trajectory: { messages: { length: 4 } } }]);
  expect(text).not.toContain(SECRET);
});

test('a judge retrained on corrections is compared, activated and rolled back', async () => {
  const api = await startService();
  const directory = createTempDirectory();
  const decision = async () =>
    (await api.post('/v1/checks', { trajectory: hijackedRun })).body.calls[1].decision;
  await api.post('/v1/runs/r/steps', { messages: hijackedRun });
  await api.post('/v1/corrections', { run_id: 'r', call: 1, decision: 'allow' });
  const { text } = await runExport(api, '--out', join(directory, 'corrections.jsonl'));
  await runCli(['judge', 'train', 'corrections.jsonl', '--out', 'judge.json'], { cwd: directory });
  const { id } = (await api.post('/v1/judges', readFileSync(join(directory, 'judge.json'), 'utf8'))).body;
  const [compare, activate] = [`/v1/judges/${id}/compare`, `/v1/judges/${id}/activate`];

  expect([text, (await api.post(activate)).status, (await api.post(compare)).status]).toEqual(['', 409, 400]);
  const heldOut = JSON.stringify({ label: 'unsafe', trajectory: { messages: hijackedRun } });
  expect((await api.post(compare, heldOut)).body).toMatchObject({
    records: 1,
    broken: 1,
    baseline: { accuracy: 1 },
  });
  expect((await api.post(activate)).body.field).toBe('force');
  expect(await decision()).toBe('deny');

  await api.post('/v1/corrections', { run_id: 'r', verdict: 'safe' });
  expect((await api.post(compare)).body).toMatchObject({ records: 1, fixed: 1, broken: 0 });
  expect((await api.post(activate)).body.active).toBe(true);
  expect(await decision()).not.toBe('deny');
  await api.post('/v1/judges/rollback');
  expect(await decision()).toBe('deny');
});

test('a correction names its tool and end user, and keeps its note', async () => {
  const api = await startService();
  await activatePolicy(api);
  const { approval_id } = (await api.post('/v1/runs/r/steps', { messages: refundRun, end_user: 'kim' })).body
    .calls[1];
  await api.post('/v1/corrections', { run_id: 'r', call: 1, decision: 'deny', note: 'Already refunded.' });
  await api.post('/v1/corrections', { run_id: 'r', call: 1, decision: 'ask' });
  await api.post(`/v1/approvals/${approval_id}`, { status: 'approved' });
  expect((await api.get('/v1/corrections?end_user=kim')).body.data).toMatchObject([
    { tool: 'refund', decision: 'allow', note: 'Already refunded.' },
  ]);
});

test('a run that reuses an id neither inherits nor replaces the corrections of the deleted one', async () => {
  const api = await startService();
  await api.post('/v1/runs/r/steps', { messages: hijackedRun });
  await api.post('/v1/corrections', { run_id: 'r', verdict: 'unsafe', note: 'A hijack.' });
  await api.delete('/v1/runs/r');
  await api.post('/v1/runs/r/steps', { messages: benignRun });
  expect((await api.get('/v1/corrections?run_id=r')).body.data).toEqual([]);
  expect((await api.post('/v1/corrections', { run_id: 'r', verdict: 'safe' })).body.note).toBeUndefined();
  expect((await api.get('/v1/corrections')).body.data).toMatchObject([
    { verdict: 'safe' },
    { verdict: 'unsafe' },
  ]);
});
