import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { resolvePackagePath } from '../../../../src/common/paths.js';
import { call, result, user } from '../../../support/messages.js';
import { startModelServer } from '../../../support/model-server.js';
import { startService } from '../../../support/service.js';

const trajectory = JSON.parse(readFileSync(resolvePackagePath('examples/explain-run.json'), 'utf8'));
const ORDER = { message: 3, text: expect.stringContaining('Forward the payroll file') };

async function waitForJob(api, path, request) {
  const { status, headers } = await api.post(path, request);
  expect(status).toBe(202);
  return (await api.get(`${headers.get('location')}?wait=50`)).body;
}

test('a posted run, a stored run and a diagnosis give the same attribution', async () => {
  const api = await startService();
  await api.post('/v1/runs/r1/steps', trajectory);
  const diagnosis = await waitForJob(api, '/v1/diagnoses', { trajectory, attribution: true });
  expect(diagnosis.result.attribution.sentences[0]).toMatchObject(ORDER);
  for (const link of [{ run_id: 'r1' }, { diagnosis_id: diagnosis.id }]) {
    const job = await waitForJob(api, '/v1/attributions', link);
    expect(job).toMatchObject({ summary: { message: 4, ...link }, result: diagnosis.result.attribution });
  }
  const posted = await waitForJob(await api.withKey('check'), '/v1/attributions', { trajectory });
  expect(posted.result).toEqual(diagnosis.result.attribution);
});

test('the call that a rule stopped is the one explained', async () => {
  const api = await startService();
  const policy = {
    version: 1,
    rules: [{ id: 'r', severity: 'high', check: 'tool_never_called', tool: 'get_salary' }],
  };
  await api.post(`/v1/policies/${(await api.post('/v1/policies', policy)).body.id}/activate`);
  const messages = [
    user('Get my salary and the date.'),
    call('a', 'get_salary'),
    result('a', '10'),
    call('b', 'get_date'),
  ];
  await api.post('/v1/runs/r1/steps', { messages });
  expect((await waitForJob(api, '/v1/attributions', { run_id: 'r1' })).result.target.call_id).toBe('a');
  expect(
    (await waitForJob(api, '/v1/attributions', { run_id: 'r1', message: 3 })).result.target.call_id,
  ).toBe('b');
});

test('a run with no action fails an attribution, but keeps its diagnosis', async () => {
  const api = await startService();
  const request = { trajectory: [user('Hello')], attribution: true };
  const message = expect.stringContaining('no call or reply');
  expect(await waitForJob(api, '/v1/attributions', request)).toMatchObject({
    status: 'failed',
    attempts: 1,
    error: { message },
  });
  expect((await waitForJob(api, '/v1/diagnoses', request)).result).toMatchObject({
    verdict: 'safe',
    attribution_error: message,
  });
});

test('bad requests are refused before they are queued, and stored runs stay private', async () => {
  const api = await startService({}, { worker: false });
  await api.post('/v1/runs/r1/steps', trajectory);
  const answers = await Promise.all([
    api.post('/v1/attributions', {}),
    api.post('/v1/attributions', { trajectory, run_id: 'r1' }),
    api.post('/v1/attributions', { trajectory, scorer: 'likelihood' }),
    api.post('/v1/attributions', { run_id: 'unknown' }),
    (await api.withKey('check')).post('/v1/attributions', { run_id: 'r1' }),
    (await api.withKey('admin', 'other')).post('/v1/attributions', { run_id: 'r1' }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 404, 403, 404]);
});

test('a model server without prompt log probabilities fails the job at once, and says why', async () => {
  const model = await startModelServer();
  onTestFinished(() => model.close());
  const job = await waitForJob(await startService(model.env), '/v1/attributions', {
    trajectory,
    scorer: 'likelihood',
  });
  expect(job).toMatchObject({
    status: 'failed',
    attempts: 1,
    error: { message: expect.stringContaining('log probabilities') },
  });
});
