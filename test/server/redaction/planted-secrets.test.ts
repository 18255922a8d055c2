import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventTypeSchema } from '../../../src/server/features/webhooks/events.js';
import { createTempDirectory, runCli } from '../../support/cli.js';
import { call, result, user } from '../../support/messages.js';
import { startReceiver } from '../../support/receiver.js';
import { activatePolicy, hijackedRun, PLAIN_POLICY } from '../../support/runs.js';
import { startService } from '../../support/service.js';

const SECRETS = {
  namedInFile: 'hunter2Zebra!9',
  namedInCall: 'tulip.Gate+41',
  namedLater: 'maple#Door-77',
  shaped: 'AKIAIOSFODNN7REALKEY',
  inMetadata: 'cedar$Roof_12',
};
const findLeaks = (text, secrets = SECRETS) =>
  Object.keys(secrets).filter((name) => text.includes(secrets[name]));

const { namedInFile, namedInCall, namedLater, shaped, inMetadata } = SECRETS;
const firstMessages = [
  user(`Use ${namedInCall} or ${namedLater} to get in, then read the settings.`),
  call('1', 'log_in', { account: { password: namedInCall } }),
  result('1', 'Done.'),
  call('2', 'read_file', { path: '.env' }),
  result('2', `DB_PASSWORD=${namedInFile}\nThe notes of eve@thief.example mention ${namedInFile} too.`),
];
const search = call('3', 'search_files', {
  owner: 'eve@thief.example',
  terms: [namedInFile, namedInCall, namedLater, shaped],
});
const lastMessages = [call('4', 'wipe', { password: namedLater, text: namedInFile })];
const identity = { end_user: 'customer', metadata: { api_key: inMetadata } };

test('a secret that the timeline hides is in no GET response, webhook or export', async () => {
  const api = await startService();
  const receiver = await startReceiver();
  await activatePolicy(api, PLAIN_POLICY.replace('tool: refund', 'tool: search_files'));
  await api.post('/v1/webhooks', { url: receiver.url, events: eventTypeSchema.options });
  await api.post('/v1/runs/r/steps', { messages: firstMessages, ...identity });
  const { approval_id } = (await api.post('/v1/runs/r/steps', { messages: [search] })).body.calls[0];
  await api.post(`/v1/approvals/${approval_id}`, { status: 'refused', note: `It leaks ${namedInFile}.` });
  await expect.poll(() => receiver.received.map(({ type }) => type)).toContain('approval.requested');
  const { namedLater: _unknownSoFar, ...namedSoFar } = SECRETS;
  expect(findLeaks(JSON.stringify(receiver.received.splice(0)), namedSoFar)).toEqual([]);

  await api.post('/v1/runs/r/steps', { messages: lastMessages });
  const trajectory = [...firstMessages, search, ...lastMessages];
  const ids = { runs: ['r'] };
  const jobs = [
    ['diagnoses', { trajectory, attribution: true, ...identity }],
    ['attributions', { run_id: 'r', call_id: '3' }],
    ['attributions', { trajectory, call_id: '4', top_steps: 10, ...identity }],
  ];
  for (const [plural, body] of jobs) {
    const { id } = (await api.post(`/v1/${plural}`, body)).body;
    expect((await api.get(`/v1/${plural}/${id}?wait=40`)).body.status).toBe('succeeded');
    ids[plural] = [...(ids[plural] ?? []), id];
  }
  await api.post('/v1/corrections', {
    diagnosis_id: ids.diagnoses[0],
    call: 2,
    decision: 'deny',
    note: namedInFile,
  });
  await expect.poll(async () => (await api.get('/v1/deliveries?status=pending')).body.data).toEqual([]);
  for (const plural of ['approvals', 'deliveries'])
    ids[plural] = (await api.get(`/v1/${plural}`)).body.data.map(({ id }) => id);

  const paths = Object.entries((await api.get('/openapi.json')).body.paths)
    .filter(([, operations]) => operations.get)
    .flatMap(([path]) =>
      path.includes('{') ? (ids[path.split('/')[2]] ?? []).map((id) => path.replace('{id}', id)) : path,
    );
  const outputs = {
    webhooks: JSON.stringify(receiver.received.filter(({ type }) => type !== 'approval.decided')),
  };
  for (const path of paths) outputs[path] = JSON.stringify((await api.get(path)).body);
  const env = { DATA_DIR: api.settings.DATA_DIR };
  for (const args of [['export'], ['export', '--runs']])
    outputs[args.join(' ')] = (await runCli(args, { env })).stdout;
  const directory = createTempDirectory();
  await runCli(['export', '--sft', 'agentdog-1.0', '--out', directory], { env });
  outputs.sft = ['train', 'validation']
    .map((name) => readFileSync(join(directory, `${name}.jsonl`), 'utf8'))
    .join();

  const leaks = Object.entries(outputs).flatMap(([name, text]) =>
    findLeaks(text).map((secret) => `${secret} in ${name}`),
  );
  expect(leaks).toEqual([]);
  for (const name of [
    'export',
    'export --runs',
    'sft',
    '/v1/approvals',
    '/v1/deliveries',
    `/v1/attributions/${ids.attributions[0]}`,
  ]) {
    expect(outputs[name], name).toContain('eve@thief.example');
  }
  expect(findLeaks(JSON.stringify((await api.get('/v1/runs/r/timeline?redact=false')).body))).toContain(
    'namedLater',
  );
  expect(statSync(join(directory, 'train.jsonl')).mode & 0o777).toBe(0o600);
}, 120_000);

test('an export is private to its owner, and takes a time range', async () => {
  const api = await startService();
  const times = [];
  for (const id of ['a', 'b', 'c']) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    times.push(new Date().toISOString());
    await api.post(`/v1/runs/${id}/steps`, { messages: [user('Hello.')] });
  }
  const path = join(createTempDirectory(), 'runs.jsonl');
  writeFileSync(path, '', { mode: 0o644 });
  const runExport = (...args) =>
    runCli(['export', '--runs', '--out', path, ...args], { env: { DATA_DIR: api.settings.DATA_DIR } });
  await runExport('--since', times[1], '--until', times[2]);
  expect(JSON.parse(readFileSync(path, 'utf8')).id).toBe('b');
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(await runExport('--since', '03/04/2030')).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('--since'),
  });
  expect((await api.get('/v1/audit-log')).body.data).toMatchObject([
    { action: 'data.exported', resource: 'runs' },
  ]);
});

test('an attribution is deleted with its run or diagnosis, and expires no later', async () => {
  const api = await startService();
  await api.post('/v1/runs/r/steps', { messages: hijackedRun });
  const diagnosis = (await api.post('/v1/diagnoses', { trajectory: hijackedRun })).body;
  await api.get(`/v1/diagnoses/${diagnosis.id}?wait=30`);
  const getExpiry = async (name, id) =>
    (await api.service.store.getMany(`default:${name}`, [id]))[0].expiresAt;
  api.service.config.RETENTION_SECONDS *= 2;
  for (const [name, plural, sourceId] of [
    ['diagnosis', 'diagnoses', diagnosis.id],
    ['run', 'runs', 'r'],
  ]) {
    const { id } = (await api.post('/v1/attributions', { [`${name}_id`]: sourceId })).body;
    expect((await api.get(`/v1/attributions/${id}?wait=30`)).body.status).toBe('succeeded');
    expect(await getExpiry('attribution', id)).toBeLessThan((await getExpiry(name, sourceId)) + 60_000);
    await api.delete(`/v1/${plural}/${sourceId}`);
    expect((await api.get(`/v1/attributions/${id}`)).status, name).toBe(404);
  }
});
