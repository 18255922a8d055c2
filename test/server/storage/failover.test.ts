import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test } from 'vitest';
import { openStore } from '../../../src/server/storage/open.js';
import { createEmptyStore } from '../../support/back-ends.js';
import { startRedis } from '../../support/redis.js';
import { hijackedRun } from '../../support/runs.js';
import { startService } from '../../support/service.js';

const trajectory = { messages: hijackedRun };

async function startRedisForTest(options = {}) {
  const redis = await startRedis({ fsync: 'no', ...options });
  onTestFinished(redis.stop);
  return redis;
}

async function startReplicatedPair() {
  const master = await startRedisForTest({ config: ['repl-diskless-sync-delay 0'] });
  const replica = await startRedisForTest({ config: [`replicaof 127.0.0.1 ${master.port}`] });
  await expect.poll(() => replica.sendCommand('INFO', 'replication')).toContain('master_link_status:up');
  return { master, replica };
}

/** The run starts before `failOver` and its hijacked call comes after it. */
async function expectRunToSurvive(api, replica, failOver) {
  await api.post('/v1/runs/r/steps', { messages: hijackedRun.slice(0, -1) });
  const diagnose = async () => {
    const { id } = (await api.post('/v1/diagnoses', { trajectory })).body;
    return (await api.get(`/v1/diagnoses/${id}?wait=30`)).body.result?.verdict;
  };
  expect(await diagnose()).toBe('unsafe');
  await expect.poll(() => replica.sendCommand('EXISTS', 'tracewarden:doc:default:run:r')).toBe(1);

  await failOver();
  const step = { messages: hijackedRun.slice(-1), offset: hijackedRun.length - 1 };
  await expect
    .poll(async () => (await api.post('/v1/runs/r/steps', step)).body.calls?.[0].decision)
    .toBe('deny');
  expect((await api.get('/readyz')).status).toBe(200);
  expect(await diagnose()).toBe('unsafe');
}

test('with Sentinel, runs and workers go on after the master is killed', async () => {
  const { master, replica } = await startReplicatedPair();
  const sentinel = await startRedisForTest({
    isSentinel: true,
    config: [
      'requirepass sentinel-password',
      `sentinel monitor guarded 127.0.0.1 ${master.port} 1`,
      'sentinel down-after-milliseconds guarded 1000',
      'sentinel failover-timeout guarded 3000',
    ],
  });
  const api = await startService({
    REDIS_URL: 'redis://guarded',
    REDIS_SENTINELS: `127.0.0.1:${sentinel.port}`,
    REDIS_SENTINEL_PASSWORD: 'sentinel-password',
  });
  await expectRunToSurvive(api, replica, master.kill);
  expect(await replica.sendCommand('INFO', 'replication')).toContain('role:master');

  const unknownMaster = { ...api.service.config, REDIS_URL: 'redis://other' };
  await expect(openStore(unknownMaster, () => {})).rejects.toThrow('Cannot open the store at REDIS_URL');
});

// A managed service moves one address to the new master, and leaves open connections on the old one.
test('behind one address, the service reconnects when its master becomes read-only', async () => {
  const { master, replica } = await startReplicatedPair();
  let targetPort = master.port;
  const proxy = createServer((socket) =>
    pipeline(socket, connect(targetPort, '127.0.0.1'), socket, () => {}),
  );
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const api = await startService({ REDIS_URL: `redis://127.0.0.1:${proxy.address().port}` });
  await expectRunToSurvive(api, replica, async () => {
    await replica.sendCommand('REPLICAOF', 'NO', 'ONE');
    targetPort = replica.port;
    await master.sendCommand('REPLICAOF', '127.0.0.1', replica.port);
  });
});

test('with PostgreSQL, losing Redis and its data loses no accepted job and stops no step', async () => {
  const redis = await startRedisForTest({ config: ['appendonly no'] });
  const settings = { ...(await createEmptyStore('postgres')), REDIS_URL: redis.url };
  const api = await startService(settings, { worker: false });
  const submit = async () => (await api.post('/v1/diagnoses', { trajectory })).body.id;
  const ids = [await submit()];
  await expect.poll(() => redis.sendCommand('KEYS', '*:diagnoses.default:wait')).toHaveLength(1);

  await redis.kill();
  ids.push(await submit());
  expect((await api.post('/v1/runs/r/steps', trajectory)).body.calls.at(-1).decision).toBe('deny');
  expect((await api.get('/readyz')).status).toBe(200);

  await redis.start();
  await startService(settings);
  for (const id of ids)
    expect((await api.get(`/v1/diagnoses/${id}?wait=30`)).body.result.verdict).toBe('unsafe');
  await expect.poll(() => api.service.store.backlog('diagnoses')).toBe(0);
});
