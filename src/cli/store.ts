import { existsSync } from 'node:fs';
import { Option } from 'commander';
import { InputError } from '../common/errors.js';
import { validateInput } from '../common/validate.js';
import { type Config, parseConfig } from '../server/config.js';
import { DEFAULT_TENANT, tenantNameSchema } from '../server/features/tenants/service.js';
import { openStore } from '../server/storage/open.js';
import type { Store } from '../server/storage/store.js';

export function createTenantOption(): Option {
  return new Option('--tenant <name>', 'the tenant')
    .default(DEFAULT_TENANT)
    .argParser((name) => validateInput(tenantNameSchema, name, '--tenant'));
}

/** Opens the service's own store, at `DATA_DIR`, `REDIS_URL` or `DATABASE_URL`, for the duration of one command. */
export async function withStore<Result>(
  use: (store: Store, config: Config) => Promise<Result>,
  { create = false } = {},
): Promise<Result> {
  const config = parseConfig();
  if (!create && !config.REDIS_URL && !config.DATABASE_URL && !existsSync(config.DATA_DIR)) {
    throw new InputError(
      `There is no store at ${config.DATA_DIR}. Set DATA_DIR, REDIS_URL or DATABASE_URL as for the service.`,
    );
  }
  const store = await openStore(config, () => {});
  try {
    return await use(store, config);
  } finally {
    await store.close();
  }
}
