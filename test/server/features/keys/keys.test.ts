import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { Collection } from '../../../../src/server/storage/collection.js';
import { runCli } from '../../../support/cli.js';
import { call, user } from '../../../support/messages.js';
import { activatePolicy } from '../../../support/runs.js';
import { createApiClient, startService } from '../../../support/service.js';

const getStatus = async (api, key) => (await createApiClient(api.url, key).get('/v1/key')).status;
const step = { messages: [user('Hello.')] };

test('a rotated key keeps its runs and approvals, and the old secret stops working', async () => {
  const api = await startService();
  await activatePolicy(api);
  const created = await api.post('/v1/keys', { name: 'support', scope: 'check' });
  expect(created.status).toBe(201);
  const { id, key } = created.body;
  const first = await createApiClient(api.url, key).post('/v1/runs/r/steps', {
    messages: [user('Hi.'), call('1', 'refund')],
  });

  const rotated = (await api.post(`/v1/keys/${id}/rotate`)).body;
  const host = createApiClient(api.url, rotated.key);
  expect([rotated.id, await getStatus(api, key)]).toEqual([id, 401]);
  expect((await host.get(`/v1/approvals/${first.body.calls[0].approval_id}`)).status).toBe(200);
  expect((await host.post('/v1/runs/r/steps', step)).status).toBe(200);
  expect((await api.get('/v1/keys')).body.data).toMatchObject([{ id, name: 'support', status: 'active' }]);
});

test('a revocation ends a grace period too, and the key stays listed', async () => {
  const api = await startService();
  const { id, key } = (await api.post('/v1/keys', { scope: 'read' })).body;
  const rotated = (await api.post(`/v1/keys/${id}/rotate`, { grace_seconds: 600 })).body;
  const getStatuses = () => Promise.all([key, rotated.key].map((secret) => getStatus(api, secret)));
  expect(await getStatuses()).toEqual([200, 200]);
  expect((await (await api.withKey('admin', 'other')).delete(`/v1/keys/${id}`)).status).toBe(404);
  await api.delete(`/v1/keys/${id}`);
  expect(await getStatuses()).toEqual([401, 401]);
  const listed = (await api.get('/v1/keys')).body;
  expect(listed.data).toMatchObject([{ id, status: 'revoked', revoked_at: expect.any(String) }]);
  expect(JSON.stringify(listed)).not.toContain('tw_');
  expect((await api.post(`/v1/keys/${id}/rotate`)).status).toBe(409);
});

test('a key expires, and a rotation with a new expiry renews it', async () => {
  const api = await startService();
  const buildExpiry = (seconds) => ({ expires_at: new Date(Date.now() + seconds * 1000).toISOString() });
  expect((await api.post('/v1/keys', buildExpiry(-1))).body).toMatchObject({
    status: 400,
    field: 'expires_at',
  });
  const { id, key } = (await api.post('/v1/keys', buildExpiry(3))).body;
  await expect.poll(() => getStatus(api, key)).toBe(401);
  expect((await api.get(`/v1/keys/${id}`)).body.status).toBe('expired');
  expect((await api.post(`/v1/keys/${id}/rotate`)).status).toBe(409);
  expect(await getStatus(api, (await api.post(`/v1/keys/${id}/rotate`, buildExpiry(600))).body.key)).toBe(
    200,
  );
});

test('a key that is bound to an agent acts only as that agent', async () => {
  const api = await startService();
  const host = createApiClient(api.url, (await api.post('/v1/keys', { agent: 'billing' })).body.key);
  await host.post('/v1/runs/r/steps', step);
  expect((await api.get('/v1/runs/r')).body.agent).toBe('billing');
  expect((await host.post('/v1/diagnoses', { trajectory: step })).body.agent).toBe('billing');
  for (const path of ['/v1/runs/s/steps', '/v1/checks', '/v1/diagnoses', '/v1/attributions']) {
    const body = path.endsWith('steps') ? step : { trajectory: step };
    expect((await host.post(path, { ...body, agent: 'support' })).body, path).toMatchObject({
      status: 403,
      field: 'agent',
    });
  }
  expect((await api.post('/v1/keys', { agent: 'billing', scope: 'read' })).body.field).toBe('agent');
});

test("a tenant's admin cannot create a key with a higher rate or in another tenant", async () => {
  const admin = await (await startService()).withKey('admin', 'shop', 100);
  expect((await admin.post('/v1/keys', {})).body).toMatchObject({ rate: 100, tenant: 'shop' });
  expect((await admin.post('/v1/keys', { rate: 101 })).body.field).toBe('rate');
  expect((await admin.post('/v1/keys', { tenant: 'default' })).body.field).toBe('tenant');
});

test('a key stored by release 0.1 works, and the command line rotates it and records that', async () => {
  const api = await startService();
  const { store } = api.service;
  const key = `tw_${'a'.repeat(43)}`;
  const digest = hash('sha256', key);
  const record = {
    id: digest.slice(0, 12),
    tenant: 'default',
    scope: 'admin',
    created_at: '2026-01-01T00:00:00.000Z',
  };
  await store.commit({ writes: [new Collection(store, 'key').put('_system', digest, undefined, record)] });
  expect(await getStatus(api, key)).toBe(200);

  const env = { DATA_DIR: api.settings.DATA_DIR, USER: 'operator' };
  const rotated = JSON.parse((await runCli(['keys', 'rotate', record.id, '--json'], { env })).stdout);
  expect([rotated.id, await getStatus(api, rotated.key)]).toEqual([record.id, 200]);
  await expect.poll(() => getStatus(api, key)).toBe(401);
  expect((await api.get('/v1/audit-log')).body.data).toMatchObject([
    { actor: { id: 'cli', name: 'operator' }, action: 'key.rotated', resource: `keys/${record.id}` },
  ]);
});
