import { afterAll, onTestFinished } from 'vitest';
import { createTempDirectory } from './cli.js';
import { startPostgres } from './postgres.js';
import { startRedis } from './redis.js';

export const BACK_ENDS = ['sqlite', 'redis', 'postgres'];

/** The back ends, and PostgreSQL with BullMQ running its queues. */
export const STORE_CONFIGURATIONS = [...BACK_ENDS, 'postgres+redis'];

// initdb takes about a second, so the tests of one file share a server, and each has its own database.
let sharedPostgres: ReturnType<typeof startPostgres> | undefined;
afterAll(async () => (await sharedPostgres)?.stop());

export function getSharedPostgres() {
  sharedPostgres ??= startPostgres({ fsync: 'off' });
  return sharedPostgres;
}

/** Returns the settings of an empty store that lasts for the current test. */
export async function createEmptyStore(configuration: string) {
  const settings: { DATA_DIR: string; REDIS_URL?: string; DATABASE_URL?: string } = {
    DATA_DIR: createTempDirectory(),
  };
  if (configuration.includes('postgres'))
    settings.DATABASE_URL = await (await getSharedPostgres()).createDatabase();
  if (configuration.includes('redis')) {
    const redis = await startRedis({ fsync: 'no' });
    onTestFinished(redis.stop);
    settings.REDIS_URL = redis.url;
  }
  return settings;
}
