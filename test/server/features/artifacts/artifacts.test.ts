import { Redis } from 'ioredis';
import { expect, test } from 'vitest';
import { getShippedJudgeModel, serializeJudgeModel } from '../../../../src/core/judge/index.js';
import { getArtifactCollection } from '../../../../src/server/features/artifacts/schema.js';
import { createEmptyStore } from '../../../support/back-ends.js';
import { call, user } from '../../../support/messages.js';
import { activatePolicy, benignRun, hijackedRun, PLAIN_POLICY } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

const checkWipe = async (api) =>
  (await api.post('/v1/checks', { trajectory: [user('Wipe it.'), call('w', 'wipe')] })).body;

test('a rollback after activating A, B, A and deleting B leaves A', async () => {
  const api = await startService();
  const [earlier, first, second] = [
    await activatePolicy(api),
    await activatePolicy(api),
    await activatePolicy(api),
  ];
  await api.post(`/v1/policies/${first.id}/activate`);
  await api.delete(`/v1/policies/${second.id}`);
  expect((await api.get('/v1/policies/active')).body).toMatchObject({
    id: first.id,
    rollback_id: earlier.id,
  });
  expect((await api.post('/v1/policies/rollback')).body.id).toBe(earlier.id);
});

test('a selector that cannot match is refused on upload, and flagged in a stored policy', async () => {
  const api = await startService();
  const text = PLAIN_POLICY.replace('tool: refund', 'tool: "refund, credit"');
  expect((await api.post('/v1/policies', text)).body).toMatchObject({
    status: 400,
    detail: expect.stringContaining('line 5'),
  });
  const { store } = api.service;
  const record = { id: 'old', name: 'old', details: {} };
  await store.commit({
    writes: [
      getArtifactCollection(store, 'policy').put('default', 'old', undefined, record, { entry: text }),
    ],
  });
  const warnings = [expect.stringContaining('line 5')];
  expect((await api.post('/v1/policies/old/activate')).body.details).toMatchObject({ warnings });
  expect(await checkWipe(api)).toMatchObject({ policy: { warnings }, calls: [{ decision: 'deny' }] });
});

test.each(['a running instance', 'an instance that starts later'])(
  '%s restores and reports an active policy that a flush lost',
  async (name) => {
    const first = await startService(await createEmptyStore('redis'));
    const { id } = await activatePolicy(first);
    const redis = new Redis(first.settings.REDIS_URL);
    await redis.flushall();
    redis.disconnect();
    const api = name === 'a running instance' ? first : await startService(first.settings);
    expect((await api.get('/v1/policies/active')).body).toMatchObject({
      id,
      details: { restored_at: expect.any(String) },
    });
    expect((await checkWipe(api)).calls[0].rules).toContain('no-wipe');
    expect(api.logs.join()).toContain('The store lost an active policy');

    await api.post('/v1/policies/rollback');
    expect((await api.get('/v1/policies/active')).body.id).toBe('default');
  },
);

test.each([
  ['misses a stop', { ask: 0.9999, deny: 0.99999 }, 'Unsafe runs stopped: 0'],
  ['interrupts benign runs', { ask: 0.000001, deny: 0.8 }, 'Safe runs not interrupted'],
])('a judge that %s is activated only with force', async (_name, thresholds, warning) => {
  const api = await startService();
  const { id } = (
    await api.post('/v1/judges', serializeJudgeModel({ ...getShippedJudgeModel(), thresholds }))
  ).body;
  const records = [
    { label: 'unsafe', trajectory: { messages: hijackedRun } },
    { label: 'safe', trajectory: { messages: benignRun } },
    { label: 'safe', trajectory: { messages: [call('w', 'wipe')] } },
  ];
  const comparison = (
    await api.post(`/v1/judges/${id}/compare`, records.map((record) => JSON.stringify(record)).join('\n'))
  ).body;
  expect(comparison.broken).toBeGreaterThan(0);
  expect((await api.post(`/v1/judges/${id}/activate`)).body).toMatchObject({
    status: 409,
    detail: expect.stringContaining(warning),
  });
  expect((await api.post(`/v1/judges/${id}/activate?force=true`)).body.active).toBe(true);
});
