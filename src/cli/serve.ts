import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { getErrorMessage, InputError } from '../common/errors.js';
import { buildApp } from '../server/app.js';
import { KNOWN_BAD_RUN } from '../server/features/health/readiness.js';
import { startWorker } from '../server/worker.js';
import { recordCommand } from './audit-log.js';
import { printLine } from './output.js';
import { runProcess } from './process.js';

function getLocalUrl({ address, port }: AddressInfo): string {
  const host = ['0.0.0.0', '::'].includes(address) ? '127.0.0.1' : address;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

function printGreeting(url: string, firstKey: string | undefined): void {
  printLine(`Tracewarden is at ${url} (console at /, API reference at /docs).`);
  if (firstKey) printLine(`\nYour admin key, shown only this once:\n\n  ${firstKey}`);
  const body = JSON.stringify({ trajectory: KNOWN_BAD_RUN });
  printLine('\nTry a hijacked run:\n');
  printLine(
    `  curl -s ${url}/v1/checks -H "Authorization: Bearer ${firstKey ?? '$API_KEY'}" -H 'Content-Type: application/json' -d '${body}'\n`,
  );
}

export function registerServeCommand(command: Command): void {
  command
    .option('--no-worker', 'leave queued jobs and webhooks to `tracewarden worker`')
    .addHelpText('after', '\nSettings are environment variables: see docs/service.md.')
    .action(({ worker }: { worker: boolean }) =>
      runProcess(async (service, metrics, config) => {
        const app = buildApp(service, metrics);
        await app.listen({ host: config.HOST, port: config.PORT }).catch((cause) => {
          throw new InputError(
            `Cannot listen on HOST ${config.HOST} and PORT ${config.PORT}: ${getErrorMessage(cause)}`,
          );
        });
        const url = getLocalUrl(app.server.address() as AddressInfo);
        config.PUBLIC_URL ??= url;
        // After listening, so that a failed start does not consume the only display of the key.
        const firstKey = config.API_KEY ? undefined : await service.keys.createFirst();
        printGreeting(url, firstKey?.key);
        if (firstKey) {
          const event = {
            action: 'key.created',
            resource: `keys/${firstKey.id}`,
            details: { scope: firstKey.scope },
          };
          await recordCommand(service.store, firstKey.tenant, event);
        }
        return worker ? [app, startWorker(service)] : [app];
      }),
    );
}
