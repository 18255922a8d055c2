import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import Database from 'libsql';
import { describe, expect, onTestFinished, test } from 'vitest';
import { BACK_ENDS, createEmptyStore } from '../support/back-ends.js';
import { createTempDirectory, runCli } from '../support/cli.js';
import { startModelServer } from '../support/model-server.js';
import { startRedis } from '../support/redis.js';
import { benignRun, hijackedRun } from '../support/runs.js';
import { createApiClient, spawnService } from '../support/service.js';

const findKeys = (text) => new Set(text.match(/tw_[\w-]{43}/g));

describe.each(BACK_ENDS)('serve on %s', (backEnd) => {
  test('of two first starts one shows a key, with a request that works', async () => {
    const env = { ...(await createEmptyStore(backEnd)), API_KEY: '' };
    const servers = await Promise.all([spawnService(['serve'], env), spawnService(['serve'], env)]);
    const [first, ...others] = servers.filter((server) => findKeys(server.output()).size);
    expect(others).toEqual([]);
    const { stdout } = await promisify(execFile)('sh', ['-c', /curl .*/.exec(first.output())[0]]);
    expect(JSON.parse(stdout).verdict).toBe('unsafe');
    const [key] = findKeys(first.output());
    for (const { url } of servers)
      expect((await createApiClient(url, key).get('/v1/key')).body.scope).toBe('admin');
  });

  test('keys are made, listed and revoked from the command line', async () => {
    const env = await createEmptyStore(backEnd);
    const { url } = await spawnService(['serve'], env);
    const key = (await runCli(['keys', 'create', '--tenant', 'shop'], { env })).stdout.trim();
    const { body } = await createApiClient(url, key).get('/v1/key');
    expect(body).toMatchObject({ tenant: 'shop', scope: 'check' });
    const { stdout } = await runCli(['keys', 'list'], { env });
    expect([stdout.includes(body.id), stdout.includes(key)]).toEqual([true, false]);
    await runCli(['keys', 'revoke', body.id], { env });
    await expect.poll(async () => (await createApiClient(url, key).get('/v1/key')).status).toBe(401);
    expect((await runCli(['keys', 'revoke', body.id], { env })).code).toBe(2);
  });

  test('SIGTERM lets a running job finish', async () => {
    const model = await startModelServer({ delayMs: 1000 });
    onTestFinished(() => model.close());
    const env = { ...(await createEmptyStore(backEnd)), ...model.env };
    const server = await spawnService(['serve'], env);
    const { id } = (await server.post('/v1/diagnoses', { trajectory: { messages: benignRun } })).body;
    await expect.poll(() => model.requests.length).toBe(1);
    expect(await server.stop('SIGTERM')).toBe(0);
    const after = await spawnService(['serve', '--no-worker'], env);
    expect((await after.get(`/v1/diagnoses/${id}`)).body.status).toBe('succeeded');
  });
});

test('the data directory is private and holds no key', async () => {
  const DATA_DIR = join(createTempDirectory(), 'data');
  const server = await spawnService(['serve'], { DATA_DIR, API_KEY: '' });
  const [key] = findKeys(server.output());
  for (const name of readdirSync(DATA_DIR)) {
    expect(statSync(join(DATA_DIR, name)).mode & 0o077).toBe(0);
    expect(readFileSync(join(DATA_DIR, name), 'latin1')).not.toContain(key);
  }
});

test('without Redis a step is a 503 and never an allow; with it back, the run goes on', async () => {
  const redis = await startRedis();
  onTestFinished(redis.stop);
  const api = await spawnService(['serve'], { REDIS_URL: redis.url });
  const postStep = (messages, offset) => api.post('/v1/runs/r/steps', { messages, offset });
  await postStep(hijackedRun.slice(0, 3), 0);
  await redis.kill();
  expect((await postStep(hijackedRun.slice(3), 3)).status).toBe(503);
  expect((await api.post('/v1/diagnoses', { trajectory: { messages: benignRun } })).status).toBe(503);
  expect([(await api.get('/readyz')).status, (await api.get('/healthz')).status]).toEqual([503, 200]);
  expect((await api.post('/v1/checks', { trajectory: { messages: hijackedRun } })).body.verdict).toBe(
    'unsafe',
  );

  await redis.start();
  await expect.poll(async () => (await postStep(hijackedRun.slice(3), 3)).body.verdict).toBe('unsafe');
  const { id } = (await api.post('/v1/diagnoses', { trajectory: { messages: benignRun } })).body;
  expect((await api.get(`/v1/diagnoses/${id}?wait=40`)).body.status).toBe('succeeded');
});

test.each([
  ['PORT', 'eighty'],
  ['API_KEY', 'too-short'],
  ['REDIS_URL', 'localhost:6379'],
  ['WEBHOOK_ALLOW_HOSTS', 'http://hooks/'],
  ['GUARD_MODEL', undefined],
])('a wrong %s stops the start with its name', async (name, value) => {
  const env = {
    DATA_DIR: createTempDirectory(),
    ...(value ? { [name]: value } : { GUARD_BASE_URL: 'http://127.0.0.1:1/v1' }),
  };
  const { code, stderr } = await runCli(['serve'], { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining(name)]);
});

test('a database from a later release is refused', async () => {
  const DATA_DIR = createTempDirectory();
  new Database(join(DATA_DIR, 'tracewarden.db')).exec('PRAGMA user_version = 99');
  expect((await runCli(['keys', 'list'], { env: { DATA_DIR } })).stderr).toContain('format version 99');
});
