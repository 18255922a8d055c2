import { expect, test, vi } from 'vitest';
import { call, result, user } from '../../../support/messages.js';
import { startReceiver } from '../../../support/receiver.js';
import { activatePolicy, PLAIN_POLICY } from '../../../support/runs.js';
import { createApiClient, startService } from '../../../support/service.js';

const readLog = async (api, query = '') => (await api.get(`/v1/audit-log${query}`)).body.data.toReversed();

test('each operator action is recorded with its actor, and without content or secrets', async () => {
  const api = await startService();
  const policy = await activatePolicy(api);
  const key = (await api.post('/v1/keys', { name: 'on call', scope: 'approve' })).body;
  const headers = { authorization: 'Splunk header-secret' };
  const { url } = await startReceiver();
  const webhook = (await api.post('/v1/webhooks', { url, events: ['risk.alert'], headers })).body;
  const step = await api.post('/v1/runs/r/steps', {
    messages: [user('I live on Quince Lane.'), call('1', 'refund')],
  });
  const { approval_id } = step.body.calls[0];
  await createApiClient(api.url, key.key).post(`/v1/approvals/${approval_id}`, {
    status: 'refused',
    note: 'Quince',
  });
  const correction = (await api.post('/v1/corrections', { run_id: 'r', verdict: 'safe', note: 'Quince' }))
    .body;
  await api.get('/v1/runs/r/timeline');
  await api.get('/v1/runs/r/timeline?redact=false');
  await api.patch(`/v1/webhooks/${webhook.id}`, { enabled: false });
  await api.delete('/v1/keys/unknown');
  await api.delete(`/v1/keys/${key.id}`);
  await api.delete('/v1/runs/r');

  const entries = await readLog(api);
  expect(entries.map(({ action, resource }) => `${action} ${resource}`)).toEqual([
    `policy.uploaded policies/${policy.id}`,
    `policy.activated policies/${policy.id}`,
    `key.created keys/${key.id}`,
    `webhook.created webhooks/${webhook.id}`,
    `approval.refused approvals/${approval_id}`,
    `correction.created corrections/${correction.id}`,
    'run.read_unredacted runs/r',
    `webhook.updated webhooks/${webhook.id}`,
    `key.revoked keys/${key.id}`,
    'run.deleted runs/r',
  ]);
  expect(await readLog(api, '?action=approval.refused')).toMatchObject([
    { actor: { id: key.id, name: 'on call' } },
  ]);
  expect(JSON.stringify(entries)).not.toMatch(/Quince|header-secret|whsec_|tw_/);
  expect(await readLog(await api.withKey('admin', 'other'))).toEqual([]);
});

test('a request that a pool thread handles is recorded once', async () => {
  const api = await startService();
  const padding = `# ${'x'.repeat(78)}\n`.repeat(1700);
  await api.post('/v1/policies', PLAIN_POLICY + padding);
  await api.post('/v1/runs/r/steps', { messages: [call('1', 'read_file'), result('1', padding)] });
  await api.get('/v1/runs/r/trajectory?redact=false');
  expect((await readLog(api)).map(({ action }) => action)).toEqual([
    'policy.uploaded',
    'run.read_unredacted',
  ]);
});

test('unredacted content is not returned if the read cannot be recorded', async () => {
  const api = await startService();
  await api.post('/v1/runs/r/steps', { messages: [user('I live on Quince Lane.')] });
  vi.spyOn(api.service.auditLog, 'append').mockRejectedValue(new Error('disk full'));
  const { status, body } = await api.get('/v1/runs/r/timeline?redact=false');
  expect([status, JSON.stringify(body).includes('Quince')]).toEqual([500, false]);
});
