import { Redis, type RedisOptions } from 'ioredis';
import type { StoreSettings } from '../settings.js';
import type { ErrorListener } from '../store.js';

export type RedisSettings = StoreSettings & { REDIS_URL: string };

const getRetryDelayMs = (attempt: number) => Math.min(attempt * 50, 500);

function getSentinelOptions({
  REDIS_URL,
  REDIS_SENTINELS,
  REDIS_SENTINEL_PASSWORD,
}: RedisSettings): RedisOptions {
  if (!REDIS_SENTINELS) return {};
  const { hostname, protocol } = new URL(REDIS_URL);
  return {
    name: decodeURIComponent(hostname),
    sentinels: REDIS_SENTINELS,
    sentinelPassword: REDIS_SENTINEL_PASSWORD,
    sentinelRetryStrategy: getRetryDelayMs,
    sentinelCommandTimeout: 2000,
    // Subscribes to +switch-master, because a master that hangs or is partitioned does not close its connections.
    failoverDetector: true,
    ...(protocol === 'rediss:' && { enableTLSForSentinelMode: true, tls: {}, sentinelTLS: {} }),
  };
}

/** Rejects if the first connection fails. Afterwards it reconnects without limit, and reports to `onError`. */
export async function connectRedis(settings: RedisSettings, onError: ErrorListener): Promise<Redis> {
  const redis = new Redis(settings.REDIS_URL, {
    ...getSentinelOptions(settings),
    lazyConnect: true,
    enableAutoPipelining: true,
    retryStrategy: getRetryDelayMs,
    // After a failover, an open connection can lead to the demoted master.
    reconnectOnError: ({ message }) => message.includes('READONLY'),
    // A request fails at once while Redis is unreachable, and a commit that may have been applied is not resent.
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 5000,
  });
  // The error event has the cause, while `connect` rejects only with "Connection is closed".
  const { promise: failure, reject } = Promise.withResolvers<never>();
  redis.on('error', reject).setMaxListeners(0);
  try {
    await Promise.race([failure, redis.connect()]);
  } catch (error) {
    redis.disconnect();
    throw error;
  }
  return redis.off('error', reject).on('error', onError);
}

export async function closeRedis(redis: Redis): Promise<void> {
  await redis.quit().catch(() => redis.disconnect());
}
