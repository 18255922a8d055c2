import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { resolvePackagePath } from '../../../src/common/paths.js';
import { STORE_VERSION } from '../../../src/server/storage/migrations.js';
import { openStore } from '../../../src/server/storage/open.js';
import { BACK_ENDS, createEmptyStore } from '../../support/back-ends.js';
import { runSql } from '../../support/postgres.js';
import { startRedis } from '../../support/redis.js';

const getModuleUrl = (name) =>
  JSON.stringify(pathToFileURL(resolvePackagePath(`dist/server/storage/${name}.js`)));
const buildNodeArgs = (script) => ['--input-type=module', '--eval', script];

async function createReleasedSqliteStore() {
  const settings = await createEmptyStore('sqlite');
  cpSync(resolvePackagePath('test/release/fixtures/sqlite'), settings.DATA_DIR, { recursive: true });
  return settings;
}

async function countRuns(settings) {
  const store = await openStore(settings, () => {});
  return store
    .countSortKeys('default:run', 'created', { from: '', before: '~' })
    .finally(() => store.close());
}

/** Starts the real migrations in another process, followed in the same transaction by `blockingScript`. */
function spawnBlockedMigration(backEnd, openCall, blockingScript) {
  const script = `
    import * as database from ${getModuleUrl(`${backEnd}/database`)};
    import { ${backEnd.toUpperCase()}_MIGRATIONS as real } from ${getModuleUrl(`${backEnd}/migrations`)};
    const migrations = [...real, { version: ${STORE_VERSION + 1}, script: ${JSON.stringify(blockingScript)} }];
    await database.${openCall};`;
  const child = spawn(process.execPath, buildNodeArgs(script), { stdio: 'inherit' });
  onTestFinished(() => void child.kill('SIGKILL'));
  return async () => {
    expect(child.kill('SIGKILL')).toBe(true);
    await once(child, 'exit');
  };
}

test.each([...BACK_ENDS, 'released sqlite'])(
  'four processes can migrate one %s store at once',
  async (backEnd) => {
    const isReleased = backEnd === 'released sqlite';
    const settings = await (isReleased ? createReleasedSqliteStore() : createEmptyStore(backEnd));
    // The processes meet at the next whole second, after their slow imports.
    const script = `
    import { openStore } from ${getModuleUrl('open')};
    await import(${getModuleUrl(`${backEnd.split(' ').at(-1)}/store`)});
    await new Promise((resolve) => setTimeout(resolve, 1000 - (Date.now() % 1000)));
    const store = await openStore(${JSON.stringify(settings)}, console.error);
    console.log((await store.incrementCounter('starts', 1, 60000)).value);
    await store.close();`;
    const outputs = await Promise.all(
      [1, 2, 3, 4].map(() => promisify(execFile)(process.execPath, buildNodeArgs(script))),
    );
    expect(outputs.map(({ stdout }) => Number(stdout)).sort()).toEqual([1, 2, 3, 4]);
    expect(await countRuns(settings)).toBe(isReleased ? 3 : 0);
  },
);

test('a SQLite migration that is killed leaves the old version, and the next start completes it', async () => {
  const settings = await createReleasedSqliteStore();
  const path = join(settings.DATA_DIR, 'tracewarden.db');
  // The table is larger than the page cache, so uncommitted pages reach the write-ahead log.
  const kill = spawnBlockedMigration(
    'sqlite',
    `openDatabase(${JSON.stringify(settings.DATA_DIR)}, migrations)`,
    `DELETE FROM documents; CREATE TABLE filler AS SELECT randomblob(8000000);
     WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n`,
  );
  await expect.poll(() => statSync(`${path}-wal`).size).toBeGreaterThan(4_000_000);
  await kill();
  const db = new Database(path);
  expect(db.prepare('PRAGMA user_version').get().user_version).toBe(1);
  expect(db.prepare("SELECT name FROM sqlite_schema WHERE name = 'tags'").all()).toEqual([]);
  db.close();
  expect(await countRuns(settings)).toBe(3);
});

test('a PostgreSQL migration that is killed leaves nothing, and the next start completes it', async () => {
  const settings = await createEmptyStore('postgres');
  const query = (text) => runSql(settings.DATABASE_URL, text);
  // Without this the server notices the dead client only after pg_sleep.
  await query(
    `ALTER DATABASE ${settings.DATABASE_URL.split('/').at(-1)} SET client_connection_check_interval = 50`,
  );
  const kill = spawnBlockedMigration(
    'postgres',
    `openPostgres(${JSON.stringify(settings)}, console.error, migrations)`,
    'SELECT pg_sleep(20)',
  );
  await expect.poll(() => query("SELECT FROM pg_stat_activity WHERE wait_event = 'PgSleep'")).toHaveLength(1);
  await kill();
  expect(await query("SELECT FROM pg_namespace WHERE nspname = 'tracewarden'")).toEqual([]);
  expect(await countRuns(settings)).toBe(0);
  expect((await query('SELECT max(version) FROM tracewarden.migrations'))[0].max).toBe(STORE_VERSION);
});

test('a store from a later release is refused', async () => {
  const laterVersion = STORE_VERSION + 1;
  const [sqlite, postgres] = [await createEmptyStore('sqlite'), await createEmptyStore('postgres')];
  new Database(join(sqlite.DATA_DIR, 'tracewarden.db')).exec(`PRAGMA user_version = ${laterVersion}`);
  await countRuns(postgres);
  await runSql(postgres.DATABASE_URL, `INSERT INTO tracewarden.migrations VALUES (${laterVersion})`);
  const redis = await startRedis();
  onTestFinished(redis.stop);
  await redis.sendCommand('SET', 'tracewarden:version', laterVersion);
  for (const settings of [sqlite, postgres, { REDIS_URL: redis.url }]) {
    await expect(countRuns(settings)).rejects.toThrow(`format version ${laterVersion}`);
  }
});
