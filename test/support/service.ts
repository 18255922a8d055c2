import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { buildApp } from '../../src/server/app.js';
import { parseConfig } from '../../src/server/config.js';
import { Metrics } from '../../src/server/metrics.js';
import { openService } from '../../src/server/open-service.js';
import { startWorker } from '../../src/server/worker.js';
import { createTempDirectory } from './cli.js';
import { API_KEY, createApiClient, LOCAL_SETTINGS, launchProcess } from './process.js';

export { API_KEY, createApiClient };

// Only observes: the payload that is sent is production's, with any field that the schema lacks.
async function assertResponseSchema(request, reply, payload) {
  const schema = request.routeOptions.schema?.response?.[reply.statusCode];
  schema?.parse?.(JSON.parse(JSON.stringify(payload)));
  return payload;
}

function buildSettings(env) {
  return { ...LOCAL_SETTINGS, DATA_DIR: env.DATA_DIR ?? createTempDirectory(), ...env };
}

/** The real app and a worker in this process, until the test ends. An answer that breaks its schema is a 500. */
export async function startService(env: Record<string, string | undefined> = {}, { worker = true } = {}) {
  const settings = buildSettings(env);
  const logs: string[] = [];
  const metrics = new Metrics();
  const service = await openService(
    parseConfig(settings),
    pino({}, { write: (line) => logs.push(line) }),
    metrics,
  );
  const app = buildApp(service, metrics).addHook('preSerialization', assertResponseSchema);
  const url = await app.listen({ host: '127.0.0.1', port: 0 });
  service.config.PUBLIC_URL ??= url;
  const consumer = worker ? startWorker(service) : undefined;
  onTestFinished(async () => {
    service.drain();
    const closing = [app.close(), consumer?.close()];
    app.server.closeAllConnections();
    await Promise.all(closing);
    await service.close();
  });
  const withKey = async (scope, tenant = 'default', rate?) =>
    createApiClient(url, (await service.keys.create({ scope, tenant, rate })).key);
  return { ...createApiClient(url), service, settings, logs, withKey };
}

/** `tracewarden serve` or `worker` as a process of its own, killed when the test ends. */
export async function spawnService(args: string[], env: Record<string, string | undefined> = {}) {
  const launched = await launchProcess(args, buildSettings(env));
  onTestFinished(() => launched.stop('SIGKILL').then(() => {}));
  return launched;
}
