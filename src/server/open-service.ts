import { setMaxListeners } from 'node:events';
import type { Logger } from 'pino';
import { loadTaxonomy } from '../core/assessment/taxonomy/index.js';
import { createGuard } from '../guard/index.js';
import type { Config } from './config.js';
import type { Context } from './context.js';
import { loadProfile } from './features/artifacts/files.js';
import { Profiles } from './features/artifacts/profiles.js';
import { AuditLog } from './features/audit-log/service.js';
import { Keys } from './features/keys/service.js';
import { Runs } from './features/runs/service.js';
import { Sessions } from './features/sign-in/sessions.js';
import { Tenants } from './features/tenants/service.js';
import { Deliveries } from './features/webhooks/deliveries.js';
import { Subscriptions } from './features/webhooks/subscriptions.js';
import { createErrorLogger } from './log.js';
import type { Counters } from './metrics.js';
import { RunSecrets } from './redaction/run-secrets.js';
import type { Service } from './service.js';
import { openStore } from './storage/open.js';
import { createTaskDispatcher } from './task-registry.js';
import { WorkerPools } from './workers/pools.js';
import { Semaphore } from './workers/semaphore.js';

const NO_COUNTERS: Counters = { count() {} };

export async function openService(config: Config, log: Logger, counters = NO_COUNTERS): Promise<Service> {
  const taxonomy = await loadTaxonomy(config.TAXONOMY_FILE);
  // The guard's settings are validated before the store opens, so its limiters look the semaphores up lazily.
  const guard = await createGuard(config, taxonomy, {
    main: { run: (task, options) => guardSemaphore.run(task, options) },
    gate: { run: (task, options) => gateSemaphore.run(task, options) },
  });
  const defaults = await loadProfile({ policy: config.POLICY_FILE });
  const store = await openStore(config, createErrorLogger(log));

  const drain = new AbortController();
  setMaxListeners(0, drain.signal);
  const tenants = new Tenants(store);
  const subscriptions = new Subscriptions(store);
  const workers = new WorkerPools(
    config,
    counters,
    createTaskDispatcher(() => service),
  );
  const runSecrets = new RunSecrets(store, workers);
  const guardSemaphore = new Semaphore(store, 'guard', config.GUARD_CONCURRENCY);
  const gateSemaphore = new Semaphore(store, 'guard-gate', config.GUARD_CONCURRENCY);
  const context: Context = {
    config,
    log,
    counters,
    store,
    taxonomy,
    guard,
    guardSemaphore,
    workers,
    auditLog: new AuditLog(store),
    tenants,
    profiles: new Profiles(store, tenants, defaults, { log, dataDirectory: config.DATA_DIR }),
    subscriptions,
    deliveries: new Deliveries(store, subscriptions, runSecrets, config),
    runSecrets,
    draining: drain.signal,
  };
  const service: Service = {
    ...context,
    keys: new Keys(store, config),
    sessions: new Sessions(store, config),
    runs: new Runs(context),
    drain: () => drain.abort(),
    async close() {
      drain.abort();
      await context.workers.close();
      await store.close();
    },
  };
  return service;
}
