import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { resolvePackagePath } from '../../src/common/paths.js';
import { BACK_ENDS, Environment, readMemoryMb } from '../support/environment.js';
import { computeMedian, partitionRequests, runLoad } from '../support/load.js';
import { buildStepBodies } from '../support/runs.js';
import { formatMs, type Section } from './section.js';

const RUN_COUNT = 100_000;
const RETENTION_SECONDS = 5;
const SAMPLE_COUNT = 5;

function measureCommandMs(args: string[]): number {
  const times = Array.from({ length: SAMPLE_COUNT }, () => {
    const start = performance.now();
    const { status } = spawnSync(process.execPath, args, { cwd: resolvePackagePath() });
    if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')} exited ${status}`);
    return performance.now() - start;
  });
  return computeMedian(times);
}

export const measureStartUp: Section = async () => {
  const rows = [['Start', 'Time', 'Idle memory']];
  for (const backEnd of [undefined, ...BACK_ENDS]) {
    await Environment.use(async (environment) => {
      const { settings } = await environment.createStore(backEnd ?? 'sqlite');
      const times: number[] = [];
      for (;;) {
        const start = performance.now();
        const server = await (backEnd
          ? environment.startProcess(['serve'], settings)
          : environment.startBareServer());
        if (backEnd && (await server.get('/readyz')).status !== 200)
          throw new Error('The service is not ready');
        if (times.push(performance.now() - start) === SAMPLE_COUNT) {
          await sleep(3000);
          return rows.push([
            backEnd ? `serve on ${backEnd}, to ready` : 'bare Fastify',
            formatMs(computeMedian(times)),
            `${readMemoryMb(server.pid)} MB`,
          ]);
        }
        await server.stop();
      }
    });
  }
  rows.push(['Node alone', formatMs(measureCommandMs(['-e', '']))]);
  for (const args of [
    ['--help'],
    ['check', 'examples/hijacked-run.json'],
    ['explain', 'examples/hijacked-run.json'],
  ]) {
    rows.push([`tracewarden ${args[0]}`, formatMs(measureCommandMs(['dist/cli/main.js', ...args]))]);
  }
  return rows;
};

async function readStoreMb({
  DATA_DIR,
  REDIS_URL,
}: {
  DATA_DIR: string;
  REDIS_URL?: string | undefined;
}): Promise<number> {
  if (!REDIS_URL)
    return readdirSync(DATA_DIR).reduce((sum, name) => sum + statSync(join(DATA_DIR, name)).size, 0) / 1e6;
  const redis = new Redis(REDIS_URL);
  const info = await redis.info('memory').finally(() => redis.disconnect());
  return Number(/used_memory:(\d+)/.exec(info)?.[1]) / 1e6;
}

export const measureMemory: Section = async ({ runs }) => {
  const bodies = runs.map((run) => buildStepBodies(run)[0] ?? '');
  const rows = [
    [
      `Memory, retention ${RETENTION_SECONDS} s`,
      ...[1, 2, 3, 4].map((quarter) => `${(quarter * RUN_COUNT) / 4} runs`),
      'Store under load',
      'After expiry',
    ],
  ];
  for (const backEnd of BACK_ENDS) {
    await Environment.use(async (environment) => {
      const { settings } = await environment.createStore(backEnd);
      const { url, pid } = await environment.startProcess(['serve'], {
        ...settings,
        RETENTION_SECONDS: String(RETENTION_SECONDS),
      });
      const cells: string[] = [backEnd];
      for (const quarter of [1, 2, 3, 4]) {
        await runLoad(
          url,
          partitionRequests(RUN_COUNT / 4, (index) => ({
            path: `/v1/runs/${quarter}-${index}/steps`,
            body: bodies[index % bodies.length] ?? '',
          })),
        );
        cells.push(`${readMemoryMb(pid)} MB`);
      }
      const loadedMb = await readStoreMb(settings);
      await sleep((RETENTION_SECONDS + 8) * 1000);
      rows.push([
        ...cells,
        ...[loadedMb, await readStoreMb(settings)].map((size) => `${size.toFixed(0)} MB`),
      ]);
    });
  }
  return rows;
};
