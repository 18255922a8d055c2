import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Launched } from '../../test/support/process.js';
import type { BackEnd, Environment } from '../support/environment.js';
import { startReceiver } from '../support/receiver.js';

const ROLES = [['serve', '--no-worker'], ['serve', '--no-worker'], ['worker'], ['worker']];
const OUTAGE_MS = 1500;
const REQUEST_TIMEOUT_MS = 120_000;

/** Two API processes and two workers on one store, with a model and a receiver, and the faults to inject. */
export async function startCluster(environment: Environment, backEnd: BackEnd) {
  const [model, receiver, { redis, postgres, settings: store }] = await Promise.all([
    environment.startModel(),
    startReceiver(environment),
    environment.createStore(backEnd),
  ]);
  const settings = {
    ...store,
    ...model.env,
    GUARD_CONCURRENCY: '16',
    GUARD_TIMEOUT_MS: '1000',
    JOB_RETRY_SECONDS: '0.2,0.5,1',
    WEBHOOK_TIMEOUT_MS: '1000',
    WEBHOOK_RETRY_SECONDS: Array(30).fill(1).join(),
    LOG_LEVEL: 'warn',
  };
  const nodes: Launched[] = await Promise.all(ROLES.map((args) => environment.startProcess(args, settings)));

  const createOutage = (begin: () => unknown, end: () => unknown) => async () => {
    await begin();
    await sleep(OUTAGE_MS);
    await end();
  };
  const faults: Record<string, () => Promise<void>> = {};
  for (const [index, args] of ROLES.entries()) {
    faults[`SIGKILL ${args[0]} ${(index % 2) + 1}`] = async () => {
      await nodes[index]?.stop('SIGKILL');
      nodes[index] = await environment.startProcess(args, settings);
    };
  }
  for (const fault of ['hang', 'throttle', 'nonsense'] as const) {
    faults[`model: ${fault}`] = createOutage(
      () => Object.assign(model.script, { fault }),
      () => delete model.script.fault,
    );
  }
  for (const fault of ['fail', 'stall'] as const) {
    faults[`receiver: ${fault}`] = createOutage(
      () => Object.assign(receiver.state, { fault }),
      () => delete receiver.state.fault,
    );
  }
  // A file size limit of 0 fails every write as a full disk does, and needs no privilege.
  const limitFiles = (size: string) => () => {
    for (const { pid } of nodes) execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${size}:`]);
  };
  if (redis) faults['SIGKILL Redis'] = createOutage(redis.kill, redis.start);
  if (postgres) faults['crash PostgreSQL'] = createOutage(postgres.kill, postgres.start);
  if (backEnd === 'sqlite') faults['disk full'] = createOutage(limitFiles('0'), limitFiles('unlimited'));

  let requestCount = 0;
  const counts = { refusals: 0 };
  /** Tries the API processes in turn, as a caller behind a load balancer would, until one answers. */
  async function requestWithRetries(method: 'get' | 'post', path: string, body?: unknown, headers = {}) {
    for (const deadline = Date.now() + REQUEST_TIMEOUT_MS; Date.now() < deadline; await sleep(100)) {
      const response = await nodes[requestCount++ % 2]?.[method](path, body, headers).catch(() => undefined);
      if (response && response.status < 300) return response.body;
      if (response && ![429, 503].includes(response.status))
        throw new Error(`${path}: ${JSON.stringify(response.body)}`);
      counts.refusals++;
    }
    throw new Error(`${path} got no response within ${REQUEST_TIMEOUT_MS} ms`);
  }

  return { faults, requestWithRetries, receiver, counts };
}
