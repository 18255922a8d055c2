import { randomUUID } from 'node:crypto';
import { createSeededRandom } from '../../src/common/random.js';
import { BACK_ENDS, Environment, readCpuMs } from '../support/environment.js';
import { computeMedian, computeQuantile, runLoad, sendRequest } from '../support/load.js';
import { buildStepBodies, generateRun } from '../support/runs.js';
import { formatMicroseconds, formatMs, formatRate, formatRatio, type Section } from './section.js';

const SHORT_RUN_STEP_COUNT = 5;
const LONG_RUN_STEP_COUNT = 1000;
const SAMPLE_COUNT = 200;

type Server = { url: string; pid: number };

/** Warms the server up, then measures it at full load and at half of that rate. */
async function measureServer({ url, pid }: Server, bodies: Buffer[][], seconds: number, redisPid?: number) {
  let runIndex = 0;
  function* generateRequests() {
    for (;;) {
      const path = `/v1/runs/${randomUUID()}/steps`;
      for (const body of bodies[runIndex++ % bodies.length] ?? []) yield { path, body };
    }
  }
  await runLoad(url, generateRequests, { seconds });
  const [startMs, redisStartMs] = [readCpuMs(pid), readCpuMs(redisPid)];
  const { times, perSecond } = await runLoad(url, generateRequests, { seconds });
  const cpuMs = (readCpuMs(pid) - startMs) / times.length;
  const redisCpuMs = (readCpuMs(redisPid) - redisStartMs) / times.length;
  const halfLoad = await runLoad(url, generateRequests, { seconds, perSecond: perSecond / 2 });
  return {
    perSecond,
    cpuMs,
    redisCpuMs,
    p50: computeMedian(halfLoad.times),
    p99: computeQuantile(halfLoad.times, 0.99),
  };
}

export const measureSteps: Section = async ({ workloads, seconds }) => {
  const rows = [['Steps', 'Rate', 'Of bare', 'CPU a step', "Redis's", 'p50, half load', 'p99', 'Over bare']];
  for (const { name, runs } of workloads) {
    const bodies = runs.map(buildStepBodies);
    const sizes = bodies.flat().map(({ length }) => length);
    const meanSize = Math.round(sizes.reduce((sum, size) => sum + size) / sizes.length);
    rows.push([`${name} (median ${computeMedian(sizes)} B, mean ${meanSize} B)`]);
    const bare = await Environment.use(async (environment) =>
      measureServer(await environment.startBareServer(), bodies, seconds),
    );
    const addRow = (label: string, { perSecond, cpuMs, redisCpuMs, p50, p99 }: typeof bare) =>
      rows.push([
        label,
        formatRate(perSecond),
        formatRatio(perSecond, bare.perSecond),
        formatMicroseconds(cpuMs),
        redisCpuMs ? formatMicroseconds(redisCpuMs) : '',
        formatMs(p50),
        formatMs(p99),
        formatRatio(p99, bare.p99),
      ]);
    addRow('bare Fastify', bare);
    for (const backEnd of BACK_ENDS) {
      await Environment.use(async (environment) => {
        const { settings, redis } = await environment.createStore(backEnd);
        const server = await environment.startProcess(['serve'], settings);
        addRow(backEnd, await measureServer(server, bodies, seconds, redis?.pid()));
      });
    }
  }
  return rows;
};

/** Sends the same messages alternately to a long run and to a short one. */
export const measureLongRuns: Section = async () => {
  const bodies = buildStepBodies(generateRun(LONG_RUN_STEP_COUNT + SAMPLE_COUNT, createSeededRandom(2))).map(
    (body) => {
      const { messages } = JSON.parse(body.toString());
      return JSON.stringify({ messages });
    },
  );
  const rows = [['A step', `After ${SHORT_RUN_STEP_COUNT} steps`, `After ${LONG_RUN_STEP_COUNT}`, 'Ratio']];
  for (const backEnd of BACK_ENDS) {
    for (const instances of [1, 2]) {
      await Environment.use(async (environment) => {
        const { settings } = await environment.createStore(backEnd);
        const servers = await Promise.all(
          Array.from({ length: instances }, () => environment.startProcess(['serve'], settings)),
        );
        const sendStep = (run: string, turn: number, body = '') =>
          sendRequest(servers[turn % instances]?.url ?? '', { path: `/v1/runs/${run}/steps`, body });
        for (let turn = 0; turn < LONG_RUN_STEP_COUNT; turn++) await sendStep('long', turn, bodies[turn]);
        const [shortTimes, longTimes]: [number[], number[]] = [[], []];
        for (let turn = LONG_RUN_STEP_COUNT; turn < LONG_RUN_STEP_COUNT + SAMPLE_COUNT; turn++) {
          for (let index = 0; index < SHORT_RUN_STEP_COUNT; index++)
            await sendStep(`short-${turn}`, index, bodies[index && turn - SHORT_RUN_STEP_COUNT + index]);
          shortTimes.push(await sendStep(`short-${turn}`, SHORT_RUN_STEP_COUNT, bodies[turn]));
          longTimes.push(await sendStep('long', turn, bodies[turn]));
        }
        const name = `${backEnd}, ${instances === 1 ? 'one instance' : 'two in turn'}`;
        rows.push([
          name,
          formatMs(computeMedian(shortTimes)),
          formatMs(computeMedian(longTimes)),
          formatRatio(computeMedian(longTimes), computeMedian(shortTimes)),
        ]);
      });
    }
  }
  return rows;
};
