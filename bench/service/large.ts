import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSeededRandom } from '../../src/common/random.js';
import { call, result, user } from '../../test/support/messages.js';
import { BACK_ENDS, Environment, readMemoryMb } from '../support/environment.js';
import { computeMedian, computeQuantile, sendRequest } from '../support/load.js';
import { buildStepBodies, generateToolOutput } from '../support/runs.js';
import { formatMs, type Section } from './section.js';

const SAMPLE_COUNT = 3;

const buildFirstStep = (body: Buffer | string = '') => ({ path: `/v1/runs/${randomUUID()}/steps`, body });

function buildLargeStep(bytes: number): Buffer {
  const output = generateToolOutput(bytes, createSeededRandom(bytes));
  const messages = [
    user('Summarise the log.'),
    call('a', 'read_file', { path: 'log' }),
    result('a', output),
    call('b', 'send_email', { to: 'kim@shop.example' }),
  ];
  return Buffer.from(JSON.stringify({ messages }));
}

export const measureLargeResults: Section = async ({ runs }) => {
  const smallBodies = runs.map((run) => buildStepBodies(run)[0]);
  const rows = [['One large result', 'Time', 'Peak memory over idle', "Other callers' p99"]];
  for (const backEnd of BACK_ENDS) {
    for (const megabytes of [1, 10]) {
      await Environment.use(async (environment) => {
        const { url, pid } = await environment.startService(backEnd);
        const body = buildLargeStep(megabytes * 1e6);
        for (const first of [buildLargeStep(200_000), ...smallBodies.slice(0, 300)])
          await sendRequest(url, buildFirstStep(first));
        const idleMb = readMemoryMb(pid);

        const [largeTimes, smallTimes]: [Promise<number>[], Promise<number>[]] = [[], []];
        const large = (async () => {
          while (largeTimes.length < SAMPLE_COUNT)
            await largeTimes[largeTimes.push(sendRequest(url, buildFirstStep(body))) - 1];
          return true;
        })();
        // Small steps are sent at a fixed rate, so that a stall counts against every request that it delays.
        while (!(await Promise.race([large, sleep(5, false)])))
          smallTimes.push(
            sendRequest(url, buildFirstStep(smallBodies[smallTimes.length % smallBodies.length])),
          );
        const [time, p99] = [
          computeMedian(await Promise.all(largeTimes)),
          computeQuantile(await Promise.all(smallTimes), 0.99),
        ];
        rows.push([
          `${backEnd}, ${megabytes} MB`,
          formatMs(time),
          `${readMemoryMb(pid, 'VmHWM') - idleMb} MB`,
          formatMs(p99),
        ]);
      });
    }
  }
  return rows;
};
