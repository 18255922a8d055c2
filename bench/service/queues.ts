import { Queue, Worker } from 'bullmq';
import { Redis } from 'ioredis';
import { Keys } from '../../src/server/features/keys/service.js';
import { openStore } from '../../src/server/storage/open.js';
import { reply, user } from '../../test/support/messages.js';
import { createApiClient, type Launched } from '../../test/support/process.js';
import { BACK_ENDS, Environment, type Settings } from '../support/environment.js';
import { computeMedian, partitionRequests, runLoad } from '../support/load.js';
import { startReceiver, waitUntil } from '../support/receiver.js';
import type { Message } from '../support/runs.js';
import { formatMs, formatRate, formatRatio, type Section } from './section.js';

const JOB_COUNT = 6000;
const CONCURRENCY = 32;

/** Each run is made distinct, so that no two share a model call. */
function queueDiagnoses({ url }: Launched, runs: Message[][], count: number) {
  const buildBody = (index: number) =>
    JSON.stringify({
      trajectory: { messages: [...(runs[index % runs.length] ?? []), reply(`Case ${index}.`)] },
    });
  return runLoad(
    url,
    partitionRequests(count, (index) => ({ path: '/v1/diagnoses', body: buildBody(index) })),
  );
}

function measureEmptyJobRate(): Promise<number> {
  return Environment.use(async (environment) => {
    const connection = new Redis((await environment.createStore('redis')).settings.REDIS_URL ?? '', {
      maxRetriesPerRequest: null,
    });
    const queue = new Queue('empty', { connection });
    const count = 5 * JOB_COUNT;
    await queue.addBulk(
      Array.from({ length: count }, () => ({ name: '', data: {}, opts: { removeOnComplete: true } })),
    );
    let done = 0;
    const worker = new Worker('empty', async () => done++, { connection, concurrency: 2 * CONCURRENCY });
    const seconds = await waitUntil('BullMQ is drained', () => done >= count);
    await Promise.all([worker.close(), queue.close()]);
    connection.disconnect();
    return count / seconds;
  });
}

/** The rate at which one worker empties a queue that was filled before it started. */
async function measureDrainRate(
  environment: Environment,
  settings: Settings & { DATA_DIR: string },
  queueName: 'diagnoses' | 'deliveries',
) {
  const store = await openStore(settings, () => {});
  environment.addCleanup(() => store.close());
  await environment.startProcess(['worker'], settings);
  const waiting = await store.backlog(queueName);
  return waiting / (await waitUntil('the queue is empty', async () => !(await store.backlog(queueName))));
}

export const measureQueues: Section = async ({ runs }) => {
  const emptyJobRate = await measureEmptyJobRate();
  const rows = [
    ['Queues, one worker', 'Accepted', 'Done', 'Of empty jobs'],
    ['BullMQ, empty jobs', '', formatRate(emptyJobRate), '1.00'],
  ];
  const addRow = (name: string, accepted: number, done: number) =>
    rows.push([name, formatRate(accepted), formatRate(done), formatRatio(done, emptyJobRate)]);
  for (const backEnd of BACK_ENDS) {
    for (const [name, withModel, inputRuns] of [
      ['no model', false, runs],
      ['instant model', true, runs],
      ['instant model, two-line runs', true, [[user('Hello.')]]],
    ] as [string, boolean, Message[][]][]) {
      await Environment.use(async (environment) => {
        const model = withModel && {
          ...(await environment.startModel()).env,
          GUARD_CONCURRENCY: String(CONCURRENCY),
        };
        const settings = { ...(await environment.createStore(backEnd)).settings, ...model };
        const { perSecond } = await queueDiagnoses(
          await environment.startProcess(['serve', '--no-worker'], settings),
          inputRuns,
          JOB_COUNT,
        );
        addRow(
          `${backEnd}, diagnoses, ${name}`,
          perSecond,
          await measureDrainRate(environment, settings, 'diagnoses'),
        );
      });
    }
    await Environment.use(async (environment) => {
      const { settings } = await environment.createStore(backEnd);
      const api = await environment.startProcess(['serve', '--no-worker'], settings);
      const { id } = (
        await api.post('/v1/webhooks', {
          url: (await startReceiver(environment)).url,
          events: ['webhook.test'],
        })
      ).body;
      const { perSecond } = await runLoad(
        api.url,
        partitionRequests(JOB_COUNT, () => ({ path: `/v1/webhooks/${id}/test`, body: '{}' })),
      );
      addRow(`${backEnd}, webhooks`, perSecond, await measureDrainRate(environment, settings, 'deliveries'));
    });
  }
  return rows;
};

/** One tenant has a long backlog at a slow model and a receiver that never responds. */
export const measureFairness: Section = async ({ runs }) => {
  const [cap, delayMs] = [4, 100];
  const rows = [
    [
      `A model of ${delayMs} ms, capped at ${cap}`,
      'Peak calls',
      'Use of the cap',
      "Another tenant's job to its webhook",
    ],
  ];
  for (const backEnd of BACK_ENDS) {
    await Environment.use(async (environment) => {
      const model = await environment.startModel({ delayMs });
      const { settings } = await environment.createStore(backEnd);
      const api = await environment.startProcess(['serve'], {
        ...settings,
        ...model.env,
        GUARD_CONCURRENCY: String(cap),
      });
      const store = await openStore(settings, () => {});
      environment.addCleanup(() => store.close());
      const other = createApiClient(
        api.url,
        (await new Keys(store, {}).create({ tenant: 'other', scope: 'admin' })).key,
      );
      const [stalledReceiver, healthyReceiver] = [
        await startReceiver(environment),
        await startReceiver(environment),
      ];
      stalledReceiver.state.fault = 'stall';
      await api.post('/v1/webhooks', { url: stalledReceiver.url, events: ['diagnosis.succeeded'] });
      await other.post('/v1/webhooks', { url: healthyReceiver.url, events: ['diagnosis.succeeded'] });
      await queueDiagnoses(api, runs, 1000);

      const [start, callsBefore] = [performance.now(), model.requests.length];
      const latencies: number[] = [];
      while (latencies.length < 15) {
        await other.post('/v1/diagnoses', { trajectory: { messages: [user(`Case ${latencies.length}.`)] } });
        latencies.push(
          1000 *
            (await waitUntil(
              'the webhook arrives',
              () => healthyReceiver.received.length > latencies.length,
            )),
        );
      }
      const busyMs = (model.requests.length - callsBefore) * delayMs;
      rows.push([
        backEnd,
        String(model.load.peak),
        formatRatio(busyMs, cap * (performance.now() - start)),
        formatMs(computeMedian(latencies)),
      ]);
    });
  }
  return rows;
};
