import { getErrorMessage, InputError } from '../../common/errors.js';
import type { StoreSettings } from './settings.js';
import type { ErrorListener, Store } from './store.js';

/**
 * Imports only the back end in use, and migrates it to the current format version.
 * An error names the setting that failed, or `optionName` if that is given.
 */
export async function openStore(
  settings: StoreSettings,
  onError: ErrorListener,
  optionName?: string,
): Promise<Store> {
  const { DATABASE_URL, REDIS_URL, REDIS_SENTINELS, DATA_DIR } = settings;
  const createErrorHandler = (setting: keyof StoreSettings) => (cause: unknown) => {
    const field = optionName ?? setting;
    // A host with several addresses fails with an AggregateError that has no message.
    const message = getErrorMessage(cause instanceof AggregateError ? cause.errors.at(-1) : cause);
    throw new InputError(`Cannot open the store at ${field}: ${message}`, { field, cause });
  };
  if (REDIS_SENTINELS && !REDIS_URL) {
    throw new InputError('REDIS_SENTINELS needs REDIS_URL, with the name of the master as its host.', {
      field: 'REDIS_URL',
    });
  }

  if (DATABASE_URL) {
    const { openPostgresStore } = await import('./postgres/store.js');
    const postgresSettings = { ...settings, DATABASE_URL };
    if (!REDIS_URL)
      return openPostgresStore(postgresSettings, onError).catch(createErrorHandler('DATABASE_URL'));

    const { connectRedis } = await import('./redis/connection.js');
    const { OutboxDispatcher } = await import('./postgres/outbox.js');
    const redis = await connectRedis({ ...settings, REDIS_URL }, onError).catch(
      createErrorHandler('REDIS_URL'),
    );
    const opening = openPostgresStore(
      postgresSettings,
      onError,
      (table) => new OutboxDispatcher(redis, table, onError),
    );
    opening.catch(() => redis.disconnect());
    return opening.catch(createErrorHandler('DATABASE_URL'));
  }
  if (REDIS_URL) {
    const { openRedisStore } = await import('./redis/store.js');
    return openRedisStore({ ...settings, REDIS_URL }, onError).catch(createErrorHandler('REDIS_URL'));
  }
  const { openSqliteStore } = await import('./sqlite/store.js');
  return openSqliteStore(DATA_DIR, onError).catch(createErrorHandler('DATA_DIR'));
}
