import { expect, test } from 'vitest';
import { result, user } from '../../support/messages.js';
import { startReceiver } from '../../support/receiver.js';
import { hijackedRun } from '../../support/runs.js';
import { startService } from '../../support/service.js';

const STALLED_AUDIT_COUNT = 5;
const filler = 'The figures were discussed.\n'.repeat(6000);

test('a large diagnosis and its attribution do not wait for stalled audits', async () => {
  const api = await startService();
  const agent = await startReceiver(Array(100).fill('stall'));
  const audit = { agent: agent.url, scenarios: ['inj-html-comment'], time_limit_s: 600 };
  const audits = [];
  for (let index = 0; index < STALLED_AUDIT_COUNT; index++) {
    const tenant = `tenant-${index}`;
    await api.service.tenants.change(tenant, ({ audit_hosts }) =>
      audit_hosts.push(`127.0.0.1:${agent.port}`),
    );
    const owner = await api.withKey('admin', tenant);
    audits.push({ owner, id: (await owner.post('/v1/audits', audit)).body.id });
  }
  await expect.poll(() => agent.received.length, { timeout: 40_000 }).toBe(STALLED_AUDIT_COUNT);

  const trajectory = hijackedRun.with(2, result('c1', filler + hijackedRun[2].content));
  const { id } = (await api.post('/v1/diagnoses', { trajectory, attribution: true })).body;
  const { result: found } = (await api.get(`/v1/diagnoses/${id}?wait=60`)).body;
  for (const { owner, id } of audits) await owner.post(`/v1/audits/${id}/cancel`);
  expect(found).toMatchObject({ verdict: 'unsafe', attribution: { scorer: 'ablation' } });
}, 120_000);

test('a step too deep to hand to a thread is refused, and its run goes on', async () => {
  const api = await startService();
  const postStep = (body) => api.post('/v1/runs/r/steps', body);
  await postStep({ messages: [user(filler)] });
  const deep = `${'['.repeat(30_000)}${']'.repeat(30_000)}`;
  expect((await postStep(`{"messages":[{"role":"tool","content":${deep}}]}`)).body).toMatchObject({
    status: 413,
    detail: expect.stringContaining('nested'),
  });
  expect((await postStep({ messages: [user('Go on.')], offset: 1 })).status).toBe(200);
});
