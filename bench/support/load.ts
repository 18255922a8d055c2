import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_KEY } from '../../test/support/process.js';

export const CONNECTION_COUNT = 16;

const agent = new Agent({ keepAlive: true });

export interface PostRequest {
  path: string;
  body: string | Buffer;
}

/** Resolves to the latency in ms. Rejects on an error status, so that no failure is timed as a response. */
export function sendRequest(url: string, { path, body }: PostRequest, key = API_KEY): Promise<number> {
  const start = performance.now();
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/json' };
  return new Promise((resolve, reject) => {
    const outgoing = request(url + path, { method: 'POST', agent, headers }, (response) => {
      if ((response.statusCode ?? 500) >= 300)
        reject(new Error(`${path} returned status ${response.statusCode}`));
      response.resume().on('end', () => resolve(performance.now() - start));
    });
    outgoing.on('error', reject).end(body);
  });
}

export function computeQuantile(values: number[], fraction: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * fraction))] ??
    Number.NaN
  );
}

export const computeMedian = (values: number[]) => computeQuantile(values, 0.5);

/** Each connection posts its own sequence in order: as fast as it can, or at its part of `perSecond`. */
export async function runLoad(
  url: string,
  sequence: (connection: number) => Iterable<PostRequest>,
  { seconds = Number.POSITIVE_INFINITY, perSecond = Number.POSITIVE_INFINITY } = {},
): Promise<{ times: number[]; perSecond: number }> {
  const times: number[] = [];
  const start = performance.now();
  const intervalMs = (1000 * CONNECTION_COUNT) / perSecond;
  async function runConnection(connectionIndex: number) {
    let dueAt = start + (intervalMs * connectionIndex) / CONNECTION_COUNT;
    for (const next of sequence(connectionIndex)) {
      if (performance.now() - start > seconds * 1000) return;
      if (dueAt - performance.now() >= 1) await sleep(dueAt - performance.now());
      times.push(await sendRequest(url, next));
      dueAt += intervalMs;
    }
  }
  await Promise.all(
    Array.from({ length: CONNECTION_COUNT }, (_, connectionIndex) => runConnection(connectionIndex)),
  );
  return { times, perSecond: times.length / ((performance.now() - start) / 1000) };
}

/** `count` requests, divided among the connections. */
export function partitionRequests(count: number, buildRequest: (index: number) => PostRequest) {
  return function* (connection: number) {
    for (let index = connection; index < count; index += CONNECTION_COUNT) yield buildRequest(index);
  };
}
