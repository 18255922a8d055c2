import type { Command } from 'commander';
import { registerOperationRoutes } from '../server/features/health/routes.js';
import { createServer } from '../server/http/server.js';
import { startWorker } from '../server/worker.js';
import { printLine } from './output.js';
import { runProcess } from './process.js';

export function registerWorkerCommand(command: Command): void {
  command
    .addHelpText('after', '\nWith WORKER_PORT it serves /healthz, /readyz and /metrics there.')
    .action(() =>
      runProcess(async (service, metrics, { HOST, WORKER_PORT }) => {
        const probes = createServer(service).register(registerOperationRoutes, { service, metrics });
        if (WORKER_PORT !== undefined) await probes.listen({ host: HOST, port: WORKER_PORT });
        printLine(`A Tracewarden worker is running on ${service.store.kind}.`);
        return [startWorker(service), probes];
      }),
    );
}
