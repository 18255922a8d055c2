import { execFileSync } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { createEmptyStore, getSharedPostgres } from '../../support/back-ends.js';
import { user } from '../../support/messages.js';
import { runSql } from '../../support/postgres.js';
import { startRedis } from '../../support/redis.js';
import { spawnService, startService } from '../../support/service.js';

async function startOnRedis(config = []) {
  const redis = await startRedis({ config });
  onTestFinished(redis.stop);
  return { redis, api: await startService({ REDIS_URL: redis.url }, { worker: false }) };
}

async function expectReadinessToFollowWrites(api, breakWrites, restoreWrites) {
  const getStatuses = async () => [
    (await api.get('/readyz')).status,
    (await api.post('/v1/runs/r/steps', { messages: [user('Hello.')] })).status,
  ];
  expect(await getStatuses()).toEqual([200, 200]);
  await breakWrites();
  expect(await getStatuses()).toEqual([503, 503]);
  expect((await api.get('/readyz')).body).toMatchObject({ status: 'not_ready', store: 'failing' });
  expect((await api.get('/healthz')).status).toBe(200);
  expect((await api.get('/metrics')).body).toContain('tracewarden_store_writable 0');
  await restoreWrites();
  await expect.poll(getStatuses).toEqual([200, 200]);
}

// A file size limit of 0 fails every write, as a full disk does.
test.runIf(process.platform === 'linux')('not ready while SQLite cannot write', async () => {
  const api = await spawnService(['serve']);
  const limitFileSize = (size) => () => execFileSync('prlimit', [`--pid=${api.pid}`, `--fsize=${size}:`]);
  await expectReadinessToFollowWrites(api, limitFileSize(0), limitFileSize('unlimited'));
});

test('not ready while Redis is out of memory', async () => {
  const { redis, api } = await startOnRedis();
  const setMaxMemory = (bytes) => () => redis.sendCommand('CONFIG', 'SET', 'maxmemory', bytes);
  await expectReadinessToFollowWrites(api, setMaxMemory(1), setMaxMemory(0));
});

test('not ready while Redis is a read-only replica', async () => {
  const { redis, api } = await startOnRedis();
  const master = await startRedis({ config: ['repl-diskless-sync-delay 600'] });
  onTestFinished(master.stop);
  await expectReadinessToFollowWrites(
    api,
    () => redis.sendCommand('REPLICAOF', '127.0.0.1', master.port),
    () => redis.sendCommand('REPLICAOF', 'NO', 'ONE'),
  );
});

test('not ready while PostgreSQL is read-only', async () => {
  const api = await startService(await createEmptyStore('postgres'), { worker: false });
  const { url } = await getSharedPostgres();
  const setReadOnly = (value) => async () => {
    await runSql(url, `ALTER SYSTEM SET default_transaction_read_only = ${value}`);
    await runSql(url, 'SELECT pg_reload_conf()');
    await expect
      .poll(() => runSql(url, 'SHOW transaction_read_only'))
      .toEqual([{ transaction_read_only: value }]);
  };
  await expectReadinessToFollowWrites(api, setReadOnly('on'), setReadOnly('off'));
});

test('an evicting Redis is reported although CONFIG is disabled', async () => {
  const { redis, api } = await startOnRedis([
    'rename-command CONFIG ""',
    'maxmemory 4mb',
    'maxmemory-policy allkeys-lru',
  ]);
  expect((await api.get('/readyz')).body.warnings).toEqual([
    expect.stringContaining('maxmemory-policy allkeys-lru'),
  ]);
  for (let index = 0; index < 30; index++) await redis.sendCommand('SET', index, 'x'.repeat(200_000));
  expect((await api.get('/readyz')).body.warnings).toContainEqual(expect.stringMatching(/evicted \d+ keys/));
  expect(api.logs.join()).toMatch(/evicted \d+ keys/);
});

test('a flushed Redis is reported', async () => {
  const { redis, api } = await startOnRedis();
  expect((await api.get('/readyz')).body.warnings).toBeUndefined();
  await redis.sendCommand('FLUSHALL');
  expect((await api.get('/readyz')).body.warnings).toEqual([expect.stringContaining('Redis lost its data')]);
  expect((await api.get('/metrics')).body).toContain('tracewarden_store_warnings 1');
});
