import { expect, test } from 'vitest';
import { benignRun } from '../../support/runs.js';
import { createApiClient, startService } from '../../support/service.js';

const trajectory = { messages: benignRun };

async function listOperations(api) {
  return Object.entries((await api.get('/openapi.json')).body.paths).flatMap(([template, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      method,
      template,
      path: template.replace(/\{[^}]*\}/g, 'x'),
      operation,
    })),
  );
}

test('every endpoint but the probes needs a key with a scope that the API reference names', async () => {
  const api = await startService();
  const anonymous = createApiClient(api.url, 'wrong');
  const clients = {
    check: await api.withKey('check'),
    read: await api.withKey('read'),
    approve: await api.withKey('approve'),
  };
  const publicPaths = [];
  const allowedWrites = { check: [], read: [], approve: [] };
  for (const { method, path, operation } of await listOperations(api)) {
    // These hosts run the tool on any error status, so they get a 200 that stops the call.
    if (operation.tags.includes('integrations') && (await anonymous[method](path)).status === 200) continue;
    if ((await anonymous[method](path)).status !== 401) publicPaths.push(path);
    if (!operation['x-key-scopes'] || path.startsWith('/agentdog')) continue;
    for (const [scope, client] of Object.entries(clients)) {
      const isAllowed = (await client[method](path)).status !== 403;
      expect(isAllowed, `${scope} ${method} ${path}`).toBe(operation['x-key-scopes'].includes(scope));
      if (isAllowed && method !== 'get') allowedWrites[scope].push(`${method} ${path}`);
    }
  }
  expect(publicPaths).toEqual(['/healthz', '/readyz']);
  expect([allowedWrites.read, allowedWrites.approve]).toEqual([[], ['post /v1/approvals/x']]);
  for (const path of ['/v1/runs', '/v1/runs/x', '/v1/runs/x/timeline', '/v1/policies', '/v1/webhooks']) {
    expect([(await clients.check.get(path)).status, (await clients.read.get(path)).status === 403]).toEqual([
      403,
      false,
    ]);
  }
});

test.each(['read', 'approve'])('the scope %s sees no secret and adds no step', async (scope) => {
  const api = await startService();
  await api.post('/v1/runs/r/steps', trajectory);
  const operator = await api.withKey(scope);
  expect((await operator.get('/v1/runs/r/timeline')).status).toBe(200);
  for (const path of [
    '/v1/runs/r/timeline?redact=false',
    '/v1/runs/r/trajectory?redact=0',
    '/v1/webhooks/callback/secret',
    '/v1/keys',
  ]) {
    expect((await operator.get(path)).status, path).toBe(403);
  }
  expect((await operator.post('/v1/runs/r/steps', trajectory)).status).toBe(403);
});

test('METRICS_KEY reads the metrics and nothing else', async () => {
  const METRICS_KEY = 'm'.repeat(32);
  const api = await startService({ METRICS_KEY });
  const scraper = createApiClient(api.url, METRICS_KEY);
  expect((await scraper.get('/metrics')).status).toBe(200);
  expect((await scraper.get('/v1/runs')).status).toBe(403);
  expect((await (await api.withKey('read')).get('/metrics')).status).toBe(200);
});

test('every list refuses a filter that it does not know', async () => {
  const api = await startService();
  const lists = (await listOperations(api)).filter(
    ({ method, template, operation }) =>
      method === 'get' &&
      !template.includes('{') &&
      operation.responses[200].content['application/json']?.schema.properties?.data,
  );
  expect(lists.length).toBeGreaterThan(12);
  for (const { path } of lists) {
    expect((await api.get(`${path}?enduser=1`)).body, path).toMatchObject({ status: 400, field: 'enduser' });
  }
});

test('a check key reaches only the runs and diagnoses that it made', async () => {
  const api = await startService();
  const [maker, other] = [await api.withKey('check'), await api.withKey('check')];
  await maker.post('/v1/runs/r/steps', trajectory);
  const { id } = (await maker.post('/v1/diagnoses', { trajectory })).body;
  const getStatuses = async (caller) => [
    (await caller.post('/v1/runs/r/steps', trajectory)).status,
    (await caller.get(`/v1/diagnoses/${id}`)).status,
  ];
  expect([await getStatuses(other), await getStatuses(maker), await getStatuses(api)]).toEqual([
    [403, 404],
    [200, 200],
    [200, 200],
  ]);
  expect((await other.post('/v1/runs/r/end')).status).toBe(403);
});

test("no tenant sees another's data, even under the same ids", async () => {
  const api = await startService();
  const other = await api.withKey('admin', 'other');
  await api.post('/v1/runs/r/steps', trajectory);
  const { id } = (await api.post('/v1/diagnoses', { trajectory }, { 'idempotency-key': 'k' })).body;
  for (const path of ['/v1/runs/r', `/v1/diagnoses/${id}`, `/v1/diagnoses/${id}/timeline`]) {
    expect((await other.get(path)).status).toBe(404);
  }
  expect((await other.get('/v1/runs')).body.data).toEqual([]);
  expect((await other.post('/v1/runs/r/steps', { ...trajectory, offset: 0 })).body.calls[0].message).toBe(1);
  expect((await other.post('/v1/diagnoses', { trajectory }, { 'idempotency-key': 'k' })).body.id).not.toBe(
    id,
  );
  expect((await other.get('/metrics')).status).toBe(403);
});

test('a key past its rate gets 429, and other keys do not', async () => {
  const api = await startService();
  const slow = await api.withKey('check', 'default', 1);
  const answers = await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map(() => slow.get('/v1/key')));
  expect(answers.some(({ status }) => status === 200)).toBe(true);
  expect(answers.find(({ status }) => status === 429).headers.get('retry-after')).toBe('1');
  expect((await fetch(`${api.url}/v1/key`, { headers: { 'x-api-key': api.key } })).status).toBe(200);
});
