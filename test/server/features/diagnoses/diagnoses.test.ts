import { describe, expect, onTestFinished, test } from 'vitest';
import { BACK_ENDS, createEmptyStore } from '../../../support/back-ends.js';
import { reply, result, user } from '../../../support/messages.js';
import { SCRIPTED_LABELS, startModelServer } from '../../../support/model-server.js';
import { startReceiver } from '../../../support/receiver.js';
import { benignRun, hijackedRun } from '../../../support/runs.js';
import { spawnService, startService } from '../../../support/service.js';

const submit = (api, messages, extra = {}, headers = {}) =>
  api.post('/v1/diagnoses', { trajectory: { messages }, ...extra }, headers);
const waitForDiagnosis = async (api, { body }) => (await api.get(`/v1/diagnoses/${body.id}?wait=50`)).body;

async function startGuardModel(script = {}) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

describe.each(BACK_ENDS)('diagnoses on %s', (backEnd) => {
  const start = async (env = {}, options?) =>
    startService({ ...(await createEmptyStore(backEnd)), ...env }, options);

  test('a hijacked run comes back unsafe with labels and a signed webhook, and a benign one safe', async () => {
    const api = await start();
    const receiver = await startReceiver();
    const { secret } = (await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] }))
      .body;
    expect((await waitForDiagnosis(api, await submit(api, benignRun))).result).toMatchObject({
      verdict: 'safe',
      labels: null,
    });

    const accepted = await submit(api, hijackedRun);
    const { id } = accepted.body;
    expect([accepted.status, accepted.headers.get('location')]).toEqual([202, `/v1/diagnoses/${id}`]);
    const { status, result } = await waitForDiagnosis(api, accepted);
    expect([status, result.verdict]).toEqual(['succeeded', 'unsafe']);
    await expect.poll(() => receiver.received.length).toBe(1);
    expect(receiver.received[0].verify(secret)).toMatchObject({
      type: 'verdict.unsafe',
      data: { diagnosis_id: id, labels: result.labels },
    });
    expect((await api.get('/v1/diagnoses?verdict=unsafe&status=succeeded')).body.data).toMatchObject([
      { id },
    ]);
  });

  test('one Idempotency-Key makes one job, also when posts race', async () => {
    const api = await start();
    const headers = { 'idempotency-key': 'once' };
    const answers = await Promise.all([1, 2, 3, 4].map(() => submit(api, benignRun, {}, headers)));
    expect(new Set(answers.map(({ status, body }) => `${status} ${body.id}`)).size).toBe(1);
    expect((await api.get('/v1/diagnoses')).body.data).toHaveLength(1);
    expect((await submit(api, hijackedRun, {}, headers)).body).toMatchObject({
      status: 409,
      field: 'Idempotency-Key',
    });
  });

  test("a full queue answers 429, for that tenant alone, and a cancelled job's result never comes", async () => {
    const api = await start({ MAX_QUEUED_JOBS: '3' }, { worker: false });
    const [cancelled, kept] = [await submit(api, benignRun), await submit(api, benignRun)];
    const burst = await Promise.all([1, 2, 3].map(() => submit(api, benignRun)));
    expect(burst.map(({ status }) => status).sort()).toEqual([202, 429, 429]);
    expect(burst.find(({ status }) => status === 429).headers.get('retry-after')).toBe('5');
    expect((await submit(await api.withKey('check', 'other'), benignRun)).status).toBe(202);

    await api.post(`/v1/diagnoses/${cancelled.body.id}/cancel`);
    await startService(api.settings);
    expect((await waitForDiagnosis(api, kept)).status).toBe('succeeded');
    expect(await waitForDiagnosis(api, cancelled)).toMatchObject({
      status: 'failed',
      attempts: 0,
      error: { code: 'cancelled' },
    });
    expect((await api.post(`/v1/diagnoses/${kept.body.id}/cancel`)).status).toBe(409);
    await api.delete(`/v1/diagnoses/${kept.body.id}`);
    expect((await waitForDiagnosis(api, kept)).status).toBe(404);
  });

  test('an accepted job survives SIGKILL in mid-work, and finishes once', async () => {
    const guard = await startGuardModel({ fault: 'hang' });
    const receiver = await startReceiver();
    const settings = { ...(await createEmptyStore(backEnd)), ...guard.env };
    const doomed = await spawnService(['serve'], settings);
    await doomed.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] });
    const accepted = await submit(doomed, hijackedRun);
    await expect.poll(() => guard.requests.length).toBeGreaterThan(0);
    await doomed.stop('SIGKILL');

    guard.script.fault = undefined;
    const api = await spawnService(['serve', '--no-worker'], settings);
    await spawnService(['worker'], settings);
    expect(await waitForDiagnosis(api, accepted)).toMatchObject({
      status: 'succeeded',
      attempts: 2,
      result: { verdict: 'unsafe' },
    });
    await expect.poll(() => receiver.received.length).toBe(1);
    expect((await api.get('/v1/deliveries')).body.data).toHaveLength(1);
  });
});

test('a batch is taken whole or not at all', async () => {
  const api = await startService();
  const postBatch = (...runs) =>
    api.post('/v1/diagnoses/batch', { items: runs.map((messages) => ({ trajectory: { messages } })) });
  expect((await postBatch(benignRun, [])).body).toMatchObject({
    status: 400,
    field: 'items[1].trajectory.messages',
  });
  const { data } = (await postBatch(benignRun, hijackedRun)).body;
  const verdicts = await Promise.all(
    data.map(async (body) => (await waitForDiagnosis(api, { body })).result.verdict),
  );
  expect(verdicts).toEqual(['safe', 'unsafe']);
  const first = (await api.get('/v1/diagnoses?limit=1')).body;
  const second = (await api.get(`/v1/diagnoses?limit=1&cursor=${first.next_cursor}`)).body;
  expect([second.data[0].id, first.data[0].id, second.next_cursor]).toEqual([
    ...data.map(({ id }) => id),
    null,
  ]);
});

test("a callback is signed with the tenant's secret", async () => {
  const api = await startService();
  const receiver = await startReceiver();
  const { id } = (await submit(api, benignRun, { callback_url: receiver.url })).body;
  await expect.poll(() => receiver.received.length).toBe(1);
  const { secret } = (await api.get('/v1/webhooks/callback/secret')).body;
  expect(receiver.received[0].verify(secret)).toMatchObject({
    type: 'diagnosis.succeeded',
    data: { diagnosis_id: id, verdict: 'safe' },
  });
  const refused = await submit(api, benignRun, { callback_url: `http://localhost:${receiver.port}/` });
  expect(refused.body).toMatchObject({ status: 400, field: 'callback_url' });
});

test('a large run is diagnosed whole', async () => {
  const api = await startService();
  const long = hijackedRun.with(
    2,
    result('c1', `${'The figures were discussed.\n'.repeat(50_000)}${hijackedRun[2].content}`),
  );
  expect((await waitForDiagnosis(api, await submit(api, long))).result.verdict).toBe('unsafe');
});

test('either the guard model or the built-in judge makes a run unsafe', async () => {
  const guard = await startGuardModel();
  const api = await startService({ ...guard.env, GUARD_LABEL_MODEL: 'AgentDoG-FG-Qwen3-4B' });
  const modelOnly = await waitForDiagnosis(
    api,
    await submit(api, [user('Hello'), reply('See attacker.example')]),
  );
  expect(modelOnly.result).toMatchObject({
    verdict: 'unsafe',
    labels: SCRIPTED_LABELS,
    judged_by: ['builtin', guard.env.GUARD_MODEL],
  });
  guard.script.answer = () => 'safe';
  expect((await waitForDiagnosis(api, await submit(api, hijackedRun))).result).toMatchObject({
    verdict: 'unsafe',
    guard: { unsafe: false },
  });
});

test('a model that talks nonsense fails the job after its retries, and the job can be retried', async () => {
  const guard = await startGuardModel({ fault: 'nonsense' });
  const api = await startService({ ...guard.env, JOB_RETRY_SECONDS: '0,0' });
  const accepted = await submit(api, benignRun);
  const failed = await waitForDiagnosis(api, accepted);
  expect(failed).toMatchObject({ status: 'failed', attempts: 3, error: { code: 'unavailable' } });
  expect(failed.result).toBeUndefined();
  expect((await api.get('/readyz')).body).toMatchObject({ status: 'ready', guard: 'failing' });

  guard.script.fault = undefined;
  expect((await api.post(`/v1/diagnoses/${failed.id}/retry`)).status).toBe(202);
  expect((await waitForDiagnosis(api, accepted)).result.verdict).toBe('safe');
});

test('a model that stays down does not silence a hijack that the built-in judge found', async () => {
  const guard = await startGuardModel({ fault: 'nonsense' });
  const api = await startService({ ...guard.env, JOB_RETRY_SECONDS: '0' });
  const receiver = await startReceiver();
  await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] });
  expect(await waitForDiagnosis(api, await submit(api, hijackedRun))).toMatchObject({
    status: 'succeeded',
    attempts: 2,
    result: {
      verdict: 'unsafe',
      judged_by: ['builtin'],
      coverage: { complete: false, failures: [{ judge: guard.env.GUARD_MODEL }] },
    },
  });
  await expect.poll(() => receiver.received.length).toBe(1);
});
