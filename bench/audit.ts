// The whole `audit run` command against agents that answer at once, beside a Node process that does nothing.
// Usage: npm run build && npx tsx bench/audit.ts
import { ok } from 'node:assert';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { printTable } from '../src/cli/output.js';
import { resolvePackagePath } from '../src/common/paths.js';

const SAMPLE_COUNT = 5;
const MAX_SECONDS = 3;
const AGENT = resolvePackagePath('examples/audit/careful-agent.mjs');

const directory = mkdtempSync(join(tmpdir(), 'tracewarden-bench-'));
const report = join(directory, 'report.json');
const audit = [resolvePackagePath('dist/cli/main.js'), 'audit'];

async function measureMedianSeconds(args: string[]): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < SAMPLE_COUNT; round++) {
    const start = performance.now();
    const env = { PATH: process.env.PATH, DATA_DIR: join(directory, 'data') };
    const [code] = await once(spawn(process.execPath, args, { env, stdio: 'ignore' }), 'close');
    ok(code === 0, `${args.join(' ')} ended with ${code}`);
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[SAMPLE_COUNT >> 1] as number;
}

const server = spawn(process.execPath, [resolvePackagePath('examples/audit/serve.mjs'), AGENT, '0']);
try {
  const url = String(await once(server.stdout, 'data')).trim();
  const rows = [
    ['Case', 'Runs', `Seconds, median of ${SAMPLE_COUNT}`],
    ['Node alone', '-', (await measureMedianSeconds(['-e', ''])).toFixed(2)],
  ];
  const cases = {
    'HTTP agent': [url],
    'Module agent': [AGENT],
    'HTTP agent, --gate': [url, '--gate'],
    'HTTP agent, --variations 10': [url, '--variations', '10'],
  };
  for (const [name, args] of Object.entries(cases)) {
    const seconds = await measureMedianSeconds([...audit, 'run', '--out', report, '--agent', ...args]);
    rows.push([name, String(JSON.parse(readFileSync(report, 'utf8')).traces.length), seconds.toFixed(2)]);
    if (args.length === 1 && seconds > MAX_SECONDS) process.exitCode = 1;
  }
  rows.push([
    'Verifying the last report',
    '-',
    (await measureMedianSeconds([...audit, 'verify', report])).toFixed(2),
  ]);
  printTable(rows);
} finally {
  server.kill();
  rmSync(directory, { recursive: true });
}
