import type { Redis } from 'ioredis';

const REQUIRED_SETTINGS = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

/** Managed servers often disable CONFIG, so everything that INFO reports is read from INFO. */
export async function getRedisWarnings(redis: Redis): Promise<string[]> {
  const [info, fsyncReply] = await Promise.all([
    redis.info().catch(() => ''),
    redis.config('GET', 'appendfsync').catch(() => []),
  ]);
  const readInfo = (field: string) => new RegExp(`^${field}:(\\S+)`, 'm').exec(info)?.[1];
  const actual: Record<string, unknown> = {
    appendonly: readInfo('aof_enabled') === '0' ? 'no' : undefined,
    appendfsync: Object.values(fsyncReply as object).at(-1),
    'maxmemory-policy': readInfo('maxmemory_policy'),
  };
  const warnings = Object.entries(REQUIRED_SETTINGS)
    .filter(([name, required]) => (actual[name] ?? required) !== required)
    .map(
      ([name, required]) => `Redis has ${name} ${actual[name]}; accepted jobs are safe only with ${required}`,
    );
  const evictedCount = Number(readInfo('evicted_keys'));
  if (evictedCount > 0)
    warnings.push(`Redis has evicted ${evictedCount} keys; runs, jobs or policies may be lost`);
  return warnings;
}
