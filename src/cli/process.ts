import { type Config, parseConfig } from '../server/config.js';
import { createLogger } from '../server/log.js';
import { Metrics } from '../server/metrics.js';
import { openService } from '../server/open-service.js';
import type { Service } from '../server/service.js';

const DRAIN_TIMEOUT_MS = 20_000;

interface Closeable {
  close(): PromiseLike<unknown>;
}

/** Runs what `start` returns until SIGTERM or SIGINT, then waits for in-flight work. */
export async function runProcess(
  start: (service: Service, metrics: Metrics, config: Config) => Promise<Closeable[]>,
) {
  const config = parseConfig();
  const log = createLogger(config);
  const metrics = new Metrics();
  const service = await openService(config, log, metrics);
  metrics.observeStore(service.store);
  for (const warning of await service.store.getDurabilityWarnings()) log.warn(warning);

  const starting = start(service, metrics, config);
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, async () => {
      // A terminal and npm each pass on one Ctrl-C, so a second signal does not force an exit.
      if (service.draining.aborted) return;
      log.info({ signal }, 'draining');
      service.drain();
      // Work that is still in flight by then is leased, and another worker resumes it.
      setTimeout(() => process.exit(0), DRAIN_TIMEOUT_MS);
      await Promise.allSettled((await starting).map((closeable) => closeable.close()));
      await service.close();
      process.exit(0);
    });
  }
  await starting.catch(async (error) => {
    await service.close();
    throw error;
  });
}
