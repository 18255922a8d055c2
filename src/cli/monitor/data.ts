import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import { writeFileAtomically } from '../../common/atomic-write.js';
import { InputError } from '../../common/errors.js';
import { inspectData } from '../../training/monitor/data/inspect.js';
import { readRecords, recordSchema } from '../../training/monitor/data/runs.js';
import { type SplitFractions, splitTasks } from '../../training/monitor/data/split.js';
import { IMPORTERS, type ImportRequest, importRuns } from '../../training/monitor/importers/index.js';
import { createIntegerParser, printError, printJson, printLine, printTable } from '../output.js';

export function parseFraction(text: string): number {
  if (/^0?\.\d+$|^0$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Expected a fraction below 1, such as 0.1.');
}

async function runImport(
  source: ImportRequest['source'],
  paths: string[],
  options: Pick<ImportRequest, 'out' | 'outcome'>,
) {
  const { imported, no_outcome, no_steps } = await importRuns({ source, paths, ...options });
  for (const id of no_outcome) printError(`Left out ${id}: it records no outcome.`);
  for (const id of no_steps) printError(`Left out ${id}: it has no step.`);
  printLine(`Wrote ${imported} run(s) to ${options.out}.`);
}

async function runInspect(path: string, { json }: { json?: boolean }): Promise<void> {
  const inspection = await inspectData(path);
  if (json) return printJson(inspection);
  const rows = [...inspection.splits, { ...inspection, split: 'all' }].map(
    ({ split, runs, failed, tasks, steps }) => [split, runs, failed, tasks, steps].map(String),
  );
  printTable([['split', 'runs', 'failed', 'tasks', 'steps'], ...rows]);
  for (const warning of inspection.warnings) printLine(`Warning: ${warning}`);
}

async function runSplit(
  path: string,
  { out, seed, ...fractions }: Required<SplitFractions> & { out: string; seed: number },
) {
  if (path === '-') throw new InputError('Splitting reads its input twice, so it needs a file');
  if (fractions.val + fractions.test + fractions.calibration >= 1)
    throw new InputError('--val, --test and --calibration must add up to less than 1');
  const tasks = new Set<string>();
  for await (const { record } of readRecords(path, recordSchema)) tasks.add(String(record.task_id));
  const splits = splitTasks(tasks, fractions, seed);
  async function* generateLines() {
    for await (const { record, value } of readRecords(path, recordSchema)) {
      yield `${JSON.stringify({ ...(value as object), split: splits.get(String(record.task_id)) })}\n`;
    }
  }
  await writeFileAtomically(out, generateLines());
  await runInspect(out, {});
}

export function registerDataCommands(command: Command): void {
  command
    .command('import')
    .description('turn recorded runs into PrefixGuard JSONL')
    .addArgument(new Argument('<source>', 'the kind of input').choices(Object.keys(IMPORTERS)))
    .argument('<path...>', 'files or directories')
    .requiredOption('--out <file>', 'where to write')
    .addOption(new Option('--outcome <outcome>', 'for runs that record none').choices(['success', 'failure']))
    .action(runImport);

  command
    .command('inspect')
    .description('count a data set, and look for shared tasks and leaked outcomes')
    .argument('<data>', 'PrefixGuard JSONL')
    .option('--json', 'print JSON')
    .action(runInspect);

  command
    .command('split')
    .description('give every task one split')
    .argument('<data>', 'PrefixGuard JSONL')
    .requiredOption('--out <file>', 'where to write; may be the input')
    .option('--val <fraction>', 'the fraction of tasks for validation', parseFraction, 0.15)
    .option('--test <fraction>', 'the fraction of tasks for testing', parseFraction, 0.15)
    .option('--calibration <fraction>', 'the fraction of tasks that only set the threshold', parseFraction, 0)
    .option('--seed <n>', 'the random seed', createIntegerParser(), 0)
    .action(runSplit);
}
