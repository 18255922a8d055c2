// The cost of training a monitor, and of a live step with it and with the general monitor.
// Usage: npm run build && npx tsx bench/monitor.ts DATA [HEAD], where DATA is PrefixGuard JSONL with a test split.
import { printTable } from '../dist/cli/output.js';
import { getGeneralMonitor, Monitor, parseMonitor } from '../dist/core/monitor/index.js';
import { serializeModel } from '../dist/core/monitor/model.js';
import { collectItems, type Run, readRuns } from '../dist/training/monitor/data/runs.js';
import { trainingOptionsSchema } from '../dist/training/monitor/fitting/options.js';
import { TRAINING_SPLITS, trainMonitor } from '../dist/training/monitor/fitting/train.js';

const [, , data, head] = process.argv;
if (!data) throw new Error('Usage: npx tsx bench/monitor.ts DATA [HEAD]');

function getCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Each step as the gate takes it: its events, then one score with drivers. */
function timeSteps(monitor: Monitor, runs: readonly Run[]): string {
  const durationsUs: number[] = [];
  for (const { events } of runs) {
    const run = monitor.start();
    let startMs = performance.now();
    for (const [index, event] of events.entries()) {
      run.observe(event);
      if (events[index + 1]?.message === event.message) continue;
      run.current();
      durationsUs.push((performance.now() - startMs) * 1000);
      startMs = performance.now();
    }
  }
  durationsUs.sort((a, b) => a - b);
  const getQuantile = (fraction: number) =>
    durationsUs[Math.floor(fraction * durationsUs.length)]?.toFixed(0);
  return `median ${getQuantile(0.5)} µs, 99th percentile ${getQuantile(0.99)} µs`;
}

const before = getCpuSeconds();
const model = await trainMonitor(readRuns([data], TRAINING_SPLITS), trainingOptionsSchema.parse({ head }));
const training = `${(getCpuSeconds() - before).toFixed(1)} s of CPU, ${process.resourceUsage().maxRSS >> 10} MB at peak`;
const file = serializeModel(model);
const runs = await collectItems(readRuns([data], ['test']));
timeSteps(new Monitor(model), runs);

printTable([
  ['training', training],
  ['file', `${file.length >> 10} KB`],
  [`a step, ${model.head.kind}`, timeSteps(parseMonitor(file), runs)],
  ['a step, general', timeSteps(getGeneralMonitor(), runs)],
]);
