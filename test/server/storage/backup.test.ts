import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { createEmptyStore, getSharedPostgres } from '../../support/back-ends.js';
import { createTempDirectory } from '../../support/cli.js';
import { startRedis } from '../../support/redis.js';
import { hijackedRun } from '../../support/runs.js';
import { spawnService } from '../../support/service.js';

// Each gives a store, and a way to back it up as docs/operations.md says.
const STORES = {
  async sqlite() {
    const env = { DATA_DIR: createTempDirectory() };
    async function restoreBackup() {
      const DATA_DIR = createTempDirectory();
      const live = new Database(join(env.DATA_DIR, 'tracewarden.db'));
      live.exec(`VACUUM INTO '${join(DATA_DIR, 'tracewarden.db')}'`);
      live.close();
      return { DATA_DIR };
    }
    return { env, restoreBackup };
  },
  async postgres() {
    const env = await createEmptyStore('postgres');
    const { binaryDirectory } = await getSharedPostgres();
    async function restoreBackup() {
      const target = await createEmptyStore('postgres');
      const dump = execFileSync(join(binaryDirectory, 'pg_dump'), [
        '-Fc',
        '-n',
        'tracewarden',
        env.DATABASE_URL,
      ]);
      execFileSync(join(binaryDirectory, 'pg_restore'), ['-d', target.DATABASE_URL], { input: dump });
      return target;
    }
    return { env, restoreBackup };
  },
  async redis() {
    async function start(from?: string) {
      const redis = await startRedis({ from });
      onTestFinished(redis.stop);
      return { dir: redis.dir, env: { DATA_DIR: createTempDirectory(), REDIS_URL: redis.url } };
    }
    const { dir, env } = await start();
    return { env, restoreBackup: async () => (await start(dir)).env };
  },
};

test.each(Object.entries(STORES))(
  'a backup of %s taken while serving resumes its runs and jobs',
  async (_, open) => {
    const { env, restoreBackup } = await open();
    const trajectory = { messages: hijackedRun };
    const before = await spawnService(['serve', '--no-worker'], env);
    await before.post('/v1/runs/r/steps', { messages: hijackedRun.slice(0, -1) });
    const queued = (await before.post('/v1/diagnoses', { trajectory })).body.id;

    const after = await spawnService(['serve'], await restoreBackup());
    const step = await after.post('/v1/runs/r/steps', { messages: hijackedRun.slice(-1) });
    expect(step.body.calls[0].decision).toBe('deny');
    expect((await after.get(`/v1/diagnoses/${queued}?wait=30`)).body.result.verdict).toBe('unsafe');
    expect((await after.post('/v1/diagnoses', { trajectory })).status).toBe(202);
  },
);
