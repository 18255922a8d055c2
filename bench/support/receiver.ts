import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Environment } from './environment.js';

export interface ReceivedRequest {
  body: string;
  headers: Record<string, string>;
}

/** A webhook receiver that records the requests that it acknowledged. `state.fault` may be changed while it runs. */
export async function startReceiver(environment: Environment) {
  const received: ReceivedRequest[] = [];
  const state: { fault?: 'fail' | 'stall' } = {};
  const server = createServer(async (request, response) => {
    const body = await text(request).catch(() => undefined);
    if (!body || state.fault === 'stall') return;
    if (!state.fault) received.push({ body, headers: request.headers as ReceivedRequest['headers'] });
    response.writeHead(state.fault ? 500 : 204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  environment.addCleanup(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, received, state };
}

/** Resolves to the elapsed seconds. */
export async function waitUntil(
  description: string,
  isSatisfied: () => boolean | Promise<boolean>,
  timeoutSeconds = 600,
): Promise<number> {
  const start = performance.now();
  const getElapsedSeconds = () => (performance.now() - start) / 1000;
  while (!(await isSatisfied())) {
    if (getElapsedSeconds() > timeoutSeconds)
      throw new Error(`Timed out after ${timeoutSeconds} s waiting until ${description}`);
    await sleep(20);
  }
  return getElapsedSeconds();
}
