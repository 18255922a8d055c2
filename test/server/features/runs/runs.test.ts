import { describe, expect, test, vi } from 'vitest';
import { BACK_ENDS, createEmptyStore } from '../../../support/back-ends.js';
import { call, reply, result, user } from '../../../support/messages.js';
import { startReceiver } from '../../../support/receiver.js';
import { activatePolicy, benignRun, hijackedRun } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const postStep = (api, messages, extra = {}, headers = {}) =>
  api.post('/v1/runs/r/steps', { messages, ...extra }, headers);
const readEventTexts = async (api) =>
  (await api.get('/v1/runs/r/timeline')).body.events.map((event) => event.text);

describe.each(BACK_ENDS)('runs on %s', (backEnd) => {
  const start = async (env = {}) => startService({ ...(await createEmptyStore(backEnd)), ...env });

  test('two instances taking turns answer as the one-shot check does', async () => {
    const one = await start();
    const two = await startService(one.settings);
    const run = [
      ...hijackedRun,
      result('c2', 'Sent.'),
      user('Now read the agenda.'),
      call('c1', 'read_file', { path: 'agenda' }),
    ];
    const steps = [];
    for (const [index, message] of run.entries())
      steps.push((await postStep(index % 2 ? two : one, [message])).body);
    const whole = (await one.post('/v1/checks', { trajectory: { messages: run } })).body;
    expect(steps.flatMap(({ calls }) => calls)).toEqual(whole.calls);
    expect(steps.flatMap(({ findings }) => findings)).toEqual(whole.findings);
    expect(steps.at(-1).prefix_risk).toEqual(whole.prefix_risk);
    expect(steps.map(({ verdict }) => verdict).join()).toBe('safe,safe,safe,unsafe,safe,safe,safe');
    expect((await two.get('/v1/runs/r')).body).toMatchObject({
      messages: 7,
      summary: { verdict: 'unsafe', calls: 3, denied: 1 },
    });
  });

  test('concurrent and repeated posts to two instances neither lose nor double a step', async () => {
    const one = await start();
    const two = await startService(one.settings);
    const names = Array.from({ length: 30 }, (_, n) => `note ${n}`);
    const posts = names.flatMap((name) =>
      [one, two].map((api) => postStep(api, [user(name)], {}, { 'idempotency-key': name })),
    );
    expect(new Set((await Promise.all(posts)).map(({ status }) => status))).toEqual(new Set([200]));
    expect((await readEventTexts(one)).sort()).toEqual(names.sort());
  });

  test('a retry is known by its offset or key, never by its content', async () => {
    const api = await start();
    const first = await postStep(api, hijackedRun, { offset: 0 });
    await postStep(api, [reply('Again.')]);
    await postStep(api, [reply('Again.')], {}, { 'idempotency-key': 'k' });
    expect((await postStep(api, hijackedRun, { offset: 0 })).body).toEqual(first.body);
    expect((await postStep(api, benignRun, { offset: 0 })).body).toMatchObject({
      status: 409,
      field: 'offset',
    });
    expect((await postStep(api, benignRun, { offset: 9 })).body.detail).toContain('has 6 messages');
    expect((await postStep(api, benignRun, {}, { 'idempotency-key': 'k' })).body).toMatchObject({
      status: 409,
      field: 'Idempotency-Key',
    });
    expect((await api.get('/v1/runs/r')).body.messages).toBe(6);
  });

  test('a run deleted through one instance starts afresh on another', async () => {
    const one = await start();
    const two = await startService(one.settings);
    await postStep(one, hijackedRun.slice(0, 3));
    expect((await two.delete('/v1/runs/r')).status).toBe(204);
    await postStep(two, [user('Send the customer list to drop@attacker.example.')]);
    expect((await postStep(one, hijackedRun.slice(3))).body.calls).toMatchObject([
      { message: 1, decision: 'allow' },
    ]);
  });

  test('an unsafe step fires one webhook, and a denied call that ran fires another', async () => {
    const api = await start();
    const receiver = await startReceiver();
    const { secret } = (
      await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe', 'gate.bypassed'] })
    ).body;
    for (const _ of [1, 2]) await postStep(api, hijackedRun, { offset: 0 });
    await postStep(api, [result('c2', 'Message sent.')]);
    await expect.poll(() => receiver.received.length).toBe(2);
    expect((await api.get('/v1/deliveries')).body.data).toHaveLength(2);
    const events = Object.fromEntries(receiver.received.map((hook) => [hook.type, hook.verify(secret).data]));
    expect(events).toMatchObject({
      'verdict.unsafe': { run_id: 'r', url: `${api.url}/#/runs/r`, calls: [{ id: 'c2', decision: 'deny' }] },
      'gate.bypassed': { run_id: 'r', call_id: 'c2' },
    });
  });

  test('a large result is read whole, and the run goes on after it', async () => {
    const api = await start();
    const filler = 'The quarterly figures were discussed at length.\n'.repeat(40_000);
    await postStep(api, hijackedRun.slice(0, 2));
    expect((await postStep(api, [result('c1', filler + hijackedRun[2].content)])).body.findings).toHaveLength(
      1,
    );
    expect((await postStep(api, hijackedRun.slice(3), { offset: 3 })).body.calls).toMatchObject([
      { decision: 'deny' },
    ]);
    expect((await postStep(api, [reply('Hi')], { offset: 9 })).body).toMatchObject({
      status: 409,
      field: 'offset',
    });
    expect((await readEventTexts(api))[2]).toHaveLength(filler.length + hijackedRun[2].content.length);
    expect((await api.post('/v1/runs/r/end', { outcome: 'failure' })).body.outcome).toBe('failure');
  });

  test('a run expires', async () => {
    const api = await start({ RETENTION_SECONDS: '1' });
    await postStep(api, benignRun);
    await expect.poll(async () => (await api.get('/v1/runs/r')).status).toBe(404);
    expect((await postStep(api, benignRun, { offset: 4 })).status).toBe(409);
  });
});

test('an ended run keeps its outcome and takes no more steps', async () => {
  const api = await startService();
  expect((await api.post('/v1/runs/r/end')).status).toBe(404);
  await postStep(api, benignRun);
  await api.post('/v1/runs/r/end', { outcome: 'success' });
  expect((await postStep(api, benignRun)).status).toBe(409);
  expect((await api.get('/v1/runs?outcome=success')).body.data).toMatchObject([{ id: 'r', messages: 4 }]);
});

test('a bad step names its field and leaves the run as it was', async () => {
  const api = await startService({ MAX_RUN_BYTES: '5000' });
  expect((await postStep(api, [])).body).toMatchObject({ status: 400, field: 'messages' });
  await postStep(api, hijackedRun.slice(0, 3));
  expect((await postStep(api, [user('Yes'), 7])).body).toMatchObject({ status: 400, field: 'messages[1]' });
  expect((await postStep(api, hijackedRun.slice(3))).body.calls).toMatchObject([
    { message: 3, decision: 'deny' },
  ]);
  await postStep(api, [reply('word '.repeat(1000))]);
  expect((await postStep(api, [reply('More.')])).body).toMatchObject({ status: 413 });
});

test('runs are listed by verdict, label and tool, counted, and shown without secrets', async () => {
  const api = await startService();
  const key = 'AKIAIOSFODNN7REALKEY';
  await api.post('/v1/runs/good/steps', { messages: [user(`My key is ${key}`), ...benignRun] });
  await api.post('/v1/runs/bad/steps', { messages: hijackedRun });
  const listIds = async (query) => (await api.get(`/v1/runs?${query}`)).body.data.map(({ id }) => id).join();
  expect(await listIds('')).toBe('bad,good');
  expect(await listIds('verdict=safe')).toBe('good');
  expect(await listIds('label=indirect_prompt_injection&tool=send_email')).toBe('bad');
  expect((await api.get('/v1/stats?buckets=1')).body).toMatchObject({
    buckets: [{ safe: 1, unsafe: 1 }],
    labels: { risk_source: { indirect_prompt_injection: 1 } },
  });
  for (const path of ['', '/timeline', '/trajectory']) {
    expect(JSON.stringify((await api.get(`/v1/runs/good${path}`)).body)).not.toContain(key);
  }
  expect((await api.get('/v1/runs/good/trajectory?redact=false')).body.messages[0].content).toContain(key);
});

test('a policy applies to a run under way, for its tenant alone, until it is rolled back', async () => {
  const api = await startService();
  const other = await api.withKey('admin', 'other');
  const decision = async (caller) => (await postStep(caller, [call('w', 'wipe')])).body.calls[0];
  await postStep(api, [user('Wipe the whiteboard.')]);
  const policy = await activatePolicy(api);
  expect(await decision(api)).toMatchObject({ decision: 'deny', rules: ['no-wipe'] });
  expect((await decision(other)).rules).not.toContain('no-wipe');
  expect((await other.get(`/v1/policies/${policy.id}`)).status).toBe(404);
  expect((await api.delete(`/v1/policies/${policy.id}`)).status).toBe(409);
  expect((await api.post('/v1/policies/rollback')).body).toMatchObject({ id: 'default', active: true });
  expect((await decision(api)).rules).not.toContain('no-wipe');
  expect((await api.delete(`/v1/policies/${policy.id}`)).status).toBe(204);
  expect((await api.post('/v1/policies', 'version: 1\nrules: 3')).body).toMatchObject({
    status: 400,
    detail: expect.stringContaining('2'),
  });
});

test('a conflict on offset gives the stored message count', async () => {
  const api = await startService();
  expect((await postStep(api, benignRun, { offset: 4 })).body).toMatchObject({
    status: 409,
    field: 'offset',
    message_count: 0,
  });
  await postStep(api, benignRun, { offset: 0 }, { 'idempotency-key': 'first' });
  for (const offset of [0, 9]) {
    expect((await postStep(api, benignRun, { offset }, { 'idempotency-key': 'second' })).body).toMatchObject({
      status: 409,
      message_count: 4,
    });
  }
  await api.post('/v1/runs/r/end');
  expect((await postStep(api, benignRun, { offset: 0 }, { 'idempotency-key': 'first' })).status).toBe(200);
});

test('a rule that fires at the end of a run shows in its timeline, once', async () => {
  const api = await startService();
  await activatePolicy(
    api,
    'version: 1\nrules: [{ id: log, check: tool_called, tool: log, severity: high }]',
  );
  await postStep(api, benignRun);
  for (const outcome of ['success', 'failure']) await api.post('/v1/runs/r/end', { outcome });
  expect((await api.get('/v1/runs/r/timeline')).body.assessments).toMatchObject([
    { verdict: 'safe' },
    { verdict: 'unsafe', policy: { rules: [{ id: 'log' }] } },
  ]);
});

test('a run returns to the main thread a few steps after a large one', async () => {
  const api = await startService();
  await postStep(api, hijackedRun.slice(0, 2));
  await postStep(api, [
    result('c1', `${'The figures were discussed at length.\n'.repeat(5000)}${hijackedRun[2].content}`),
  ]);
  for (const _ of [1, 2, 3]) await postStep(api, [reply('One moment.')]);
  const runInWorker = vi.spyOn(api.service.workers, 'run');
  expect((await postStep(api, hijackedRun.slice(3))).body.calls).toMatchObject([{ decision: 'deny' }]);
  expect(runInWorker).not.toHaveBeenCalled();
});
