import { cpus, totalmem } from 'node:os';
import { Option, program } from 'commander';
import { createIntegerParser, printLine, printTable } from '../src/cli/output.js';
import { measureMemory, measureStartUp } from './service/footprint.js';
import { measureInterfaces } from './service/interfaces.js';
import { measureLargeResults } from './service/large.js';
import { measureFairness, measureQueues } from './service/queues.js';
import type { Section } from './service/section.js';
import { measureLongRuns, measureSteps } from './service/steps.js';
import { loadWorkloads } from './support/runs.js';

const SECTIONS: Record<string, Section> = {
  steps: measureSteps,
  'long-runs': measureLongRuns,
  interfaces: measureInterfaces,
  large: measureLargeResults,
  queues: measureQueues,
  fairness: measureFairness,
  starts: measureStartUp,
  memory: measureMemory,
};

program
  .name('npm run bench --')
  .description('Times the built service beside bare Fastify and BullMQ. Needs Linux and redis-server.')
  .argument('[directory]', 'JSONL records of runs; without it, runs are generated')
  .addOption(new Option('--only <section...>').choices(Object.keys(SECTIONS)))
  .option('--seconds <n>', 'the duration of each load', createIntegerParser(1), 5)
  .action(async (directory, { only = Object.keys(SECTIONS), seconds }) => {
    const workloads = await loadWorkloads(directory);
    const runs = workloads[0]?.runs ?? [];
    printLine(
      `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`,
    );
    for (const name of only) {
      printLine();
      printTable((await SECTIONS[name]?.({ workloads, runs, seconds })) ?? []);
    }
  });

await program.parseAsync();
