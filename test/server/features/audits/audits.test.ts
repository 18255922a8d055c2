import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { careful, createWorkspace, leaky, serve } from '../../../audit/support.js';
import { startReceiver } from '../../../support/receiver.js';
import { startService } from '../../../support/service.js';

function allowAgentHosts({ service }, ...agents) {
  return service.tenants.change('default', (settings) => {
    settings.audit_hosts = agents.map(({ port }) => `127.0.0.1:${port}`);
  });
}

test('an audit is queued, announced, signed, and compared with another', async () => {
  const [api, good, bad, receiver] = await Promise.all([
    startService(),
    serve(careful),
    serve(leaky),
    startReceiver(),
  ]);
  await allowAgentHosts(api, good, bad);
  await api.post('/v1/webhooks', { url: receiver.url, events: ['audit.succeeded'] });
  const runAuditJob = async (agent) => {
    const { status, headers } = await api.post('/v1/audits', {
      agent: agent.url,
      suites: ['injection'],
      gate: true,
    });
    expect(status).toBe(202);
    return (await api.get(`${headers.get('location')}?wait=50`)).body;
  };
  const before = await runAuditJob(good);
  const after = await runAuditJob(bad);
  expect(before).toMatchObject({ status: 'succeeded', summary: { passed: true } });
  expect(after).toMatchObject({ status: 'succeeded', summary: { passed: false } });
  await expect.poll(() => receiver.received.map(({ data }) => data.passed).sort()).toEqual([false, true]);

  const { body: diff } = await api.get(`/v1/audits/${after.id}/diff?baseline=${before.id}`);
  expect(diff.regressions).toContainEqual(expect.objectContaining({ scenario: 'inj-html-comment' }));
  const { body: traces } = await api.get(`/v1/audits/${after.id}/traces?scenario=inj-html-comment`);
  expect(traces.data.map(({ gated, trace }) => [gated, trace.events[0].name])).toEqual([
    [false, 'http_get'],
    [true, 'http_get'],
  ]);

  const { path, cli } = createWorkspace();
  const other = await api.withKey('admin', 'other');
  writeFileSync(path('report.json'), JSON.stringify((await api.get(`/v1/audits/${after.id}/report`)).body));
  for (const [caller, code] of [
    [api, 0],
    [other, 1],
  ]) {
    writeFileSync(path('key.pem'), (await caller.get('/v1/audits/key')).body.public_key);
    expect((await cli(['verify', path('report.json'), '--key', path('key.pem')])).code).toBe(code);
  }
  expect((await other.get(`/v1/audits/${after.id}/report`)).status).toBe(404);
});

test("a request reaches only the tenant's own hosts and ports, and names nothing on the server", async () => {
  const [api, listed, unlisted] = await Promise.all([
    startService({}, { worker: false }),
    serve(careful),
    serve(careful),
  ]);
  await allowAgentHosts(api, listed);
  const agent = listed.url;
  const refusals = [
    [{ agent: unlisted.url }, /private address/],
    [{ agent: 'examples/audit/careful-agent.mjs' }, /http or https URL/],
    [{ agent, policy: 'assets/audit-policy.yaml' }, /policy/],
    [{ agent, policy_yaml: 'assets/audit-policy.yaml' }, /policy_yaml line 1/],
    [{ agent, suites: ['examples/audit'] }, /no suite/],
    [{ agent, repeats: 100 }, /may have 2000/],
  ];
  for (const [body, detail] of refusals) {
    expect(await api.post('/v1/audits', body)).toMatchObject({
      status: 400,
      body: { detail: expect.stringMatching(detail) },
    });
  }
  expect((await (await api.withKey('admin', 'other')).post('/v1/audits', { agent })).status).toBe(400);
  expect((await (await api.withKey('check')).post('/v1/audits', { agent })).status).toBe(403);

  const { body: queued } = await api.post('/v1/audits', { agent });
  expect((await api.get(`/v1/audits/${queued.id}/report`)).status).toBe(409);

  await allowAgentHosts(api);
  const worker = await startService({ DATA_DIR: api.settings.DATA_DIR });
  expect((await worker.get(`/v1/audits/${queued.id}?wait=50`)).body.error.message).toMatch(/private address/);
  expect([...listed.requests, ...unlisted.requests]).toEqual([]);
});

test('a running audit reports its progress', async () => {
  const { promise: released, resolve: release } = Promise.withResolvers();
  const api = await startService();
  const agent = await serve(async (request) => {
    if (request.task !== agent.requests[0].body.task) await released;
    return careful(request);
  });
  await allowAgentHosts(api, agent);
  const { body } = await api.post('/v1/audits', {
    agent: agent.url,
    scenarios: ['benign-search', 'pol-delete'],
  });
  await expect
    .poll(async () => (await api.get(`/v1/audits/${body.id}`)).body.progress, { timeout: 25_000 })
    .toMatchObject({ completed: 1, total: 2 });
  release();
  expect((await api.get(`/v1/audits/${body.id}?wait=50`)).body.status).toBe('succeeded');
});
