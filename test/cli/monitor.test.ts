import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolvePackagePath } from '../../src/common/paths.js';
import { collectItems, toRunRecord } from '../../src/training/monitor/data/runs.js';
import { DIAGRAMS } from '../../src/training/monitor/reports/diagram.js';
import { readManifest, rerunManifest } from '../../src/training/monitor/rerun.js';
import { createTempDirectory, runCli } from '../support/cli.js';
import { toyConversations, toyRuns } from '../training/monitor/toy-runs.js';

const EXAMPLE = resolvePackagePath('examples/monitor/runs.jsonl');
const toJsonLines = (values) => values.map((value) => `${JSON.stringify(value)}\n`).join('');

test('the example holds the made-up runs', async () => {
  const runs = toyConversations().map(({ id, task, success, messages }) => ({
    id,
    task,
    outcome: success ? 'success' : 'failure',
    trajectory: { messages },
  }));
  await expect(toJsonLines(runs)).toMatchFileSnapshot(EXAMPLE);
});

test('the quick start: import, split, train, evaluate, score and draw', async () => {
  const cwd = createTempDirectory();
  const runMonitorCommand = async (...args) => {
    const { code, stdout, stderr } = await runCli(['monitor', ...args], { cwd });
    expect(code, stderr).toBe(0);
    return stdout;
  };
  expect(await runMonitorCommand('import', 'lines', EXAMPLE, '--out', 'runs.jsonl.gz')).toContain(
    'Wrote 240 run',
  );
  expect(await runMonitorCommand('split', 'runs.jsonl.gz', '--out', 'runs.jsonl.gz')).toMatch(/test +36 /);
  await runMonitorCommand('train', 'runs.jsonl.gz', '--out', 'monitor.json', '--name', '<b>shop</b>');

  const figures = JSON.parse(
    await runMonitorCommand('evaluate', 'monitor.json', 'runs.jsonl.gz', '--json', '--report', 'report.html'),
  );
  expect(figures).toMatchObject({ split: 'test', runs: 36, horizon: 3 });
  expect(figures.auprc).toBeGreaterThan(2 * figures.positive_rate);
  const page = readFileSync(join(cwd, 'report.html'), 'utf8');
  expect(page.match(/<svg/g)).toHaveLength(3);
  expect(page).not.toMatch(/<b>shop|NaN/);

  const scores = (await runMonitorCommand('score', 'monitor.json', 'runs.jsonl.gz'))
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(scores.map(({ trajectory_id, risks }) => [trajectory_id, risks.length])).toEqual(
    toyRuns().map((run) => [run.id, toRunRecord(run).steps.length]),
  );
  expect(await runMonitorCommand('diagram', 'monitor.json')).toContain('after get_order fails');
});

test('score needs no outcome, gives a risk for every kind of step, and names a bad line', async () => {
  const steps = [
    { action_text: '' },
    { action_text: '', tool_name: 'a' },
    { action_text: ' ', tool_name: null, result_text: null },
  ];
  const input = toJsonLines([
    { trajectory_id: 1, steps },
    { trajectory_id: 'empty', steps: [] },
    { trajectory_id: 3, steps: [{}] },
  ]);
  const { code, stdout, stderr } = await runCli(['monitor', 'score', 'general', '-'], { input });
  const [first, second] = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(first.risks).toHaveLength(3);
  expect(second).toEqual({ trajectory_id: 'empty', risks: [], alert_step: null });
  expect([code, stderr]).toEqual([2, expect.stringContaining('line 3: steps[0].action_text')]);
});

test('a rerun checks its files, and compares each experiment with the baselines', async () => {
  const directory = createTempDirectory();
  const writeDataFile = (path, text) => {
    writeFileSync(join(directory, path), text);
    return { path, sha256: createHash('sha256').update(text).digest('hex') };
  };
  const records = toyRuns(120).map((run, index) => ({
    ...toRunRecord(run),
    split: index % 40 < 15 ? 'test' : 'train',
  }));
  const constant = Object.fromEntries(
    records.map(({ trajectory_id, steps }) => [trajectory_id, steps.map(() => 0.5)]),
  );
  const shop = {
    data: writeDataFile('shop.jsonl', toJsonLines(records)),
    baselines: { constant: writeDataFile('constant.json', JSON.stringify(constant)) },
  };
  writeDataFile(
    'manifest.json',
    JSON.stringify({
      version: 1,
      seeds: [0, 1],
      families: { shop },
      experiments: { trees: { options: {} } },
    }),
  );
  const manifest = await readManifest(join(directory, 'manifest.json'));

  const rows = await collectItems(rerunManifest(manifest, directory));
  expect(rows.map(({ experiment, auprc_by_seed }) => [experiment, auprc_by_seed.length])).toEqual([
    ['trees', 2],
    ['trees dfa', 2],
  ]);
  expect(rows[0].gains.constant.low).toBeGreaterThan(0.2);
  writeDataFile('shop.jsonl', '');
  await expect(collectItems(rerunManifest(manifest, directory))).rejects.toThrow('the manifest expects');
  expect(
    Object.keys((await readManifest(resolvePackagePath('assets/monitor/manifest.json'))).families),
  ).toHaveLength(3);
});

test.each(Object.keys(DIAGRAMS))('a hostile tool name stays text in a %s diagram', (format) => {
  const name = 'x"];\n<script>|`\\';
  const states = [0, 1].map((id) => ({ id, name, risk: 0.5, visits: 20, trusted: true, alert: false }));
  const lines = DIAGRAMS[format](
    { symbols: [name], states, transitions: [{ from: 0, symbol: 0, to: 1, count: 20 }] },
    0,
  );
  expect(lines.filter((line) => line.includes("x'    script    "))).toHaveLength(2);
});
