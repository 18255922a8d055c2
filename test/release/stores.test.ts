import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Collection } from '../../src/server/storage/collection.js';
import { startWorker } from '../../src/server/worker.js';
import { createEmptyStore } from '../support/back-ends.js';
import { createTempDirectory, runCli } from '../support/cli.js';
import { call, user } from '../support/messages.js';
import { startReceiver } from '../support/receiver.js';
import { startRedis } from '../support/redis.js';
import { createApiClient, startService } from '../support/service.js';
import { HIJACKED_RUN, POLICY } from './inputs.js';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const STORED_IDS = JSON.parse(readFileSync(join(FIXTURES, 'stores.json'), 'utf8'));

async function restoreFixture(backEnd) {
  const DATA_DIR = createTempDirectory();
  if (backEnd === 'sqlite') {
    cpSync(join(FIXTURES, 'sqlite'), DATA_DIR, { recursive: true });
    return { DATA_DIR };
  }
  const redis = await startRedis({ from: join(FIXTURES, 'redis'), config: ['appendonly no'] });
  onTestFinished(redis.stop);
  return { DATA_DIR, REDIS_URL: redis.url };
}

async function migrateTo(backEnd, sourceSettings) {
  const target = await createEmptyStore(backEnd);
  const location = target.DATABASE_URL ?? target.REDIS_URL ?? target.DATA_DIR;
  const { code, stderr } = await runCli(['migrate', '--to', location], { env: sourceSettings });
  expect(code, stderr).toBe(0);
  return target;
}

test.each([
  ['sqlite', 'itself'],
  ['redis', 'itself'],
  ['sqlite', 'postgres'],
  ['redis', 'postgres+redis'],
])("the release's %s store works when migrated to %s", async (backEnd, target) => {
  const ids = STORED_IDS[backEnd];
  const restored = await restoreFixture(backEnd);
  const settings = target === 'itself' ? restored : await migrateTo(target, restored);
  const { url, service } = await startService(settings, { worker: false });
  const api = createApiClient(url, ids.key);

  const listRunIds = async (query) => (await api.get(`/v1/runs?${query}`)).body.data.map(({ id }) => id);
  expect(await listRunIds('')).toEqual(['corrected', 'refund', 'open']);
  expect(await listRunIds('tool=refund')).toEqual(['refund']);
  expect(await listRunIds('verdict=unsafe')).toEqual(['corrected']);
  expect((await api.get('/v1/runs/corrected/timeline')).status).toBe(200);

  const step = await api.post('/v1/runs/open/steps', { messages: HIJACKED_RUN.slice(-1), offset: 3 });
  expect(step.body.calls).toMatchObject([{ message: 3, decision: 'deny' }]);
  expect(await listRunIds('verdict=unsafe')).toEqual(['corrected', 'open']);

  expect((await api.get('/v1/policies/active')).body.id).toBe(ids.policy);
  expect((await api.get(`/v1/policies/${ids.policy}/file`)).body).toBe(POLICY);
  const check = await api.post('/v1/checks', {
    trajectory: { messages: [user('Wipe it.'), call('c1', 'wipe')] },
  });
  expect(check.body.calls[0].decision).toBe('deny');

  expect((await api.get('/v1/corrections')).body.data).toMatchObject([
    { id: ids.correction, decision: 'allow' },
  ]);
  expect((await api.get('/v1/approvals?status=pending')).body.data).toMatchObject([{ id: ids.approval }]);
  expect((await api.post(`/v1/approvals/${ids.approval}`, { status: 'approved' })).body.status).toBe(
    'approved',
  );

  const receiver = await startReceiver();
  expect((await api.patch(`/v1/webhooks/${ids.webhook}`, { url: receiver.url })).status).toBe(200);
  const worker = startWorker(service);
  onTestFinished(() => worker.close());
  expect((await api.get(`/v1/diagnoses/${ids.diagnosis}?wait=30`)).body.result.verdict).toBe('unsafe');
  await expect.poll(() => receiver.received.length).toBe(1);
  expect(receiver.received[0].verify(ids.webhook_secret).data.diagnosis_id).toBe(ids.diagnosis);

  // Deleting a run finds its approvals, which the release stored without tags.
  await api.delete('/v1/runs/refund');
  expect(await new Collection(service.store, 'approval').count('default')).toBe(0);
});
