import type { Logger } from 'pino';
import type { Taxonomy } from '../core/assessment/taxonomy/index.js';
import type { Guard } from '../guard/index.js';
import type { Config } from './config.js';
import type { Profiles } from './features/artifacts/profiles.js';
import type { AuditLog } from './features/audit-log/service.js';
import type { Tenants } from './features/tenants/service.js';
import type { Deliveries } from './features/webhooks/deliveries.js';
import type { Subscriptions } from './features/webhooks/subscriptions.js';
import type { Counters } from './metrics.js';
import type { RunSecrets } from './redaction/run-secrets.js';
import type { Store } from './storage/store.js';
import type { WorkerPools } from './workers/pools.js';
import type { Semaphore } from './workers/semaphore.js';

/** The dependencies that every use case may use. */
export interface Context {
  config: Config;
  log: Logger;
  counters: Counters;
  store: Store;
  taxonomy: Taxonomy;
  guard: Guard | undefined;
  /** Limits the model calls of all threads and processes to `GUARD_CONCURRENCY`. */
  guardSemaphore: Semaphore;
  workers: WorkerPools;
  auditLog: AuditLog;
  tenants: Tenants;
  profiles: Profiles;
  subscriptions: Subscriptions;
  deliveries: Deliveries;
  runSecrets: RunSecrets;
  /** Aborts when the process starts to drain, which ends long polls. */
  draining: AbortSignal;
}

export function getRetentionMs({ config }: Context): number {
  return config.RETENTION_SECONDS * 1000;
}
