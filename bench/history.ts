// Usage: npx tsx bench/history.ts [--back-end NAME...] [--runs N]
// Times filtered pages and the overview over HTTP, with a small and a large history of generated runs.
import { ok } from 'node:assert';
import { Option, program } from 'commander';
import { createIntegerParser, printTable } from '../src/cli/output.js';
import { createProgressBar } from '../src/cli/progress.js';
import { parseConfig } from '../src/server/config.js';
import { type Run, RunRecords } from '../src/server/features/runs/schema.js';
import { openStore } from '../src/server/storage/open.js';
import { formatTimePrefix } from '../src/server/storage/sort-keys.js';
import { runSql } from '../test/support/postgres.js';
import { type BackEnd, Environment } from './support/environment.js';

const SMALL_RUN_COUNT = 10_000;
const BATCH_SIZE = 1000;
const SAMPLE_COUNT = 31;
const DAY_MS = 86_400_000;
const HISTORY_MS = 7 * DAY_MS;
const LABELS = {
  risk_source: 'indirect_prompt_injection',
  failure_mode: 'unauthorized_information_disclosure',
  harm_type: 'privacy_and_confidentiality_harm',
};

// 11 agents, 101 end users, and 1 run in 50 unsafe. Each filter fills a page in both histories.
function buildRun(index: number, createdMs: number): Run {
  const isUnsafe = index % 50 === 0;
  const identity = { agent: `agent-${index % 11}`, end_user: `user-${index % 101}` };
  return {
    ...identity,
    id: `run-${index}`,
    key_id: 'API_KEY',
    created_at: new Date(createdMs).toISOString(),
    updated_at: new Date(createdMs + (index % 600) * 1000).toISOString(),
    steps: 0,
    messages: 0,
    bytes: 0,
    largest_step_bytes: 0,
    risk_alerted: false,
    summary: {
      ...identity,
      verdict: isUnsafe ? 'unsafe' : 'safe',
      score: Number(isUnsafe),
      labels: isUnsafe ? LABELS : null,
      rules: isUnsafe ? ['no-wipe'] : [],
      tools: ['read_file'],
      calls: 1,
      asked: 0,
      denied: Number(isUnsafe),
    },
  };
}

async function startWithHistory(environment: Environment, backEnd: BackEnd, runCount: number, endMs: number) {
  const { settings, postgres } = await environment.createStore(backEnd, 'no');
  const store = await openStore(parseConfig(settings), console.error);
  const records = new RunRecords(store);
  // Marks the empty collection as indexed.
  await records.countByTag('default');
  const progress = createProgressBar(`${backEnd} runs`);
  for (let first = 0; first < runCount; first += BATCH_SIZE) {
    const writes = Array.from({ length: Math.min(BATCH_SIZE, runCount - first) }, (_, offset) => {
      const createdMs = Math.floor(endMs - HISTORY_MS * (1 - (first + offset) / runCount));
      const run = buildRun(first + offset, createdMs);
      const position = `${formatTimePrefix(createdMs)}.${run.id}`;
      return { ...records.put('default', run.id, undefined, run, { ttlMs: HISTORY_MS }), position };
    });
    await store.commit({ writes });
    if (first % (10 * BATCH_SIZE) === 0) await store.sweep();
    progress.update(first + writes.length, runCount);
  }
  progress.stop();
  await store.sweep();
  await store.close();
  // Autovacuum does this in a database that grows over days.
  if (postgres) await runSql(postgres.url, 'VACUUM ANALYZE');
  return environment.startProcess(['serve'], { ...settings, LOG_LEVEL: 'error' });
}

async function measureBackEnd(
  environment: Environment,
  backEnd: BackEnd,
  runCount: number,
): Promise<string[][]> {
  const endMs = Date.now();
  const getTimeAgo = (days: number) => new Date(endMs - days * DAY_MS).toISOString();
  const apis = [
    await startWithHistory(environment, backEnd, SMALL_RUN_COUNT, endMs),
    await startWithHistory(environment, backEnd, runCount, endMs),
  ];
  const paths = {
    'Page by agent': '/v1/runs?limit=50&agent=agent-3',
    'Page by end user': '/v1/runs?limit=50&end_user=user-7',
    'Page by rule and time': `/v1/runs?limit=50&rule=no-wipe&until=${getTimeAgo(3)}`,
    'Page by agent and tool': '/v1/runs?limit=50&agent=agent-3&tool=read_file',
    'Overview of a day': '/v1/stats',
    'Overview of a week': `/v1/stats?since=${getTimeAgo(7)}`,
  };
  const rows: string[][] = [];
  for (const [name, path] of Object.entries(paths)) {
    const samples: number[][] = [[], []];
    // The two histories alternate, and the fastest sample counts, because other load on the machine only adds time.
    for (let sample = 0; sample < SAMPLE_COUNT; sample++) {
      for (const [index, api] of apis.entries()) {
        const startedAt = performance.now();
        const { status, body } = await api.get(path);
        samples[index]?.push(performance.now() - startedAt);
        ok(
          status === 200 && (body.buckets ? !body.truncated : body.data.length === 50),
          `${path}: ${status}`,
        );
      }
    }
    const [smallMs = 0, largeMs = 0] = samples.map((times) => Math.min(...times));
    rows.push([backEnd, name, smallMs.toFixed(1), largeMs.toFixed(1), (largeMs / smallMs).toFixed(1)]);
  }
  return rows;
}

program
  .addOption(
    new Option('--back-end <name...>').choices(['sqlite', 'redis', 'postgres']).default(['postgres']),
  )
  .option('--runs <n>', 'the size of the large history', createIntegerParser(SMALL_RUN_COUNT), 1_000_000)
  .action(async ({ backEnd: backEnds, runs }) => {
    const rows = [['Back end', 'Request', `ms at ${SMALL_RUN_COUNT}`, `ms at ${runs}`, 'Ratio']];
    for (const backEnd of backEnds)
      rows.push(...(await Environment.use((environment) => measureBackEnd(environment, backEnd, runs))));
    printTable(rows);
  });

await program.parseAsync();
