import type { Redis } from 'ioredis';
import { type Migration, selectPendingMigrations } from '../migrations.js';
import { VERSION_KEY } from './keys.js';

/** A released migration never changes. Append a new one. */
const REDIS_MIGRATIONS: Migration[] = [
  // Version 2 only adds keys and fields. The number keeps out version 1, which would not maintain the indexes.
  { version: 2, script: '' },
];

/** Each migration is one script, which Redis runs atomically, and only if no other process has run it. */
export async function migrateRedis(redis: Redis): Promise<void> {
  const storedVersion = Number(await redis.get(VERSION_KEY));
  for (const { version, script } of selectPendingMigrations(REDIS_MIGRATIONS, storedVersion)) {
    const guarded = `
      if tonumber(redis.call('GET', KEYS[1]) or 0) >= ${version} then return end
      ${script}
      redis.call('SET', KEYS[1], ${version})`;
    await redis.eval(guarded, 1, VERSION_KEY);
  }
}
