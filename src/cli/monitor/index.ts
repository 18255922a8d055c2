import { basename } from 'node:path';
import { type Command, Option } from 'commander';
import { writeFileAtomically } from '../../common/atomic-write.js';
import { InputError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import { resolvePackagePath } from '../../common/paths.js';
import { validateInput } from '../../common/validate.js';
import { roundNumber } from '../../core/inference/numeric.js';
import { TEXT_VIEWS } from '../../core/monitor/features/reader.js';
import { describeMonitor, getGeneralMonitor, Monitor, parseMonitor } from '../../core/monitor/index.js';
import { serializeModel } from '../../core/monitor/model.js';
import {
  collectItems,
  readRecords,
  readRuns,
  SPLITS,
  type Split,
  unlabelledRecordSchema,
} from '../../training/monitor/data/runs.js';
import { evaluateMonitor, getDistilledMonitor, readBaseline } from '../../training/monitor/evaluate.js';
import { HEADS, trainingOptionsSchema } from '../../training/monitor/fitting/options.js';
import { TRAINING_SPLITS, trainMonitor } from '../../training/monitor/fitting/train.js';
import { findAlertStep } from '../../training/monitor/metrics.js';
import { DIAGRAMS } from '../../training/monitor/reports/diagram.js';
import {
  buildMetricRows,
  formatDecimal,
  formatInterval,
  formatPercent,
} from '../../training/monitor/reports/metric-rows.js';
import { renderReportPage } from '../../training/monitor/reports/page.js';
import { readManifest, rerunManifest } from '../../training/monitor/rerun.js';
import { createIntegerParser, printError, printJson, printLine, printTable } from '../output.js';
import { createProgressBar } from '../progress.js';
import { parseFraction, registerDataCommands } from './data.js';

const MODEL_ARGUMENT = ['<model>', 'a monitor file, or `general` for the shipped one'] as const;
const DATA_DESCRIPTION = 'PrefixGuard JSONL, plain or gzipped';
const DEFAULTS = trainingOptionsSchema.parse({});

async function loadMonitor(path: string): Promise<Monitor> {
  return path === 'general' ? getGeneralMonitor() : parseMonitor(await readText(path), path);
}

async function runTrain(
  paths: string[],
  { out, json, ...rawOptions }: { out: string; json?: boolean },
): Promise<void> {
  const options = validateInput(trainingOptionsSchema, rawOptions, 'Option');
  const progress = createProgressBar('Training');
  const model = await trainMonitor(readRuns(paths, TRAINING_SPLITS), options, progress.update).finally(
    progress.stop,
  );
  await writeFileAtomically(out, [serializeModel(model)]);
  for (const warning of model.warnings) printError(`Warning: ${warning}`);
  if (json) return printJson(describeMonitor(new Monitor(model)));
  const { runs, auprc, false_alarms, warned_early } = model.metrics;
  printLine(`Wrote ${out}. On ${runs} held-out runs: AUPRC ${formatDecimal(auprc)}.`);
  printLine(
    `Alerts reach ${formatPercent(warned_early)} of failed runs before their last step, and ${formatPercent(false_alarms)} of successful runs.`,
  );
}

async function runScore(model: string, path: string, { dfa }: { dfa?: boolean }): Promise<void> {
  const loaded = await loadMonitor(model);
  const monitor = dfa ? getDistilledMonitor(loaded) : loaded;
  if (!monitor) throw createNoAutomatonError(loaded);
  for await (const { record, events } of readRecords(path, unlabelledRecordSchema)) {
    const stepScores = monitor.score(events());
    const risks = stepScores.map(({ risk }) => roundNumber(risk));
    printLine(
      JSON.stringify({
        trajectory_id: record.trajectory_id,
        risks,
        alert_step: findAlertStep(stepScores, monitor.model.threshold),
      }),
    );
  }
}

interface EvaluateOptions {
  split: Split | 'all';
  baseline?: string;
  report?: string;
  json?: boolean;
}

async function runEvaluate(model: string, path: string, { split, baseline, report, json }: EvaluateOptions) {
  const monitor = await loadMonitor(model);
  const runs = await collectItems(readRuns([path], split === 'all' ? SPLITS : [split]));
  if (!runs.length)
    throw new InputError(`${path} has no run in the ${split} split. Use --split all, or monitor split`);
  if (split !== 'test')
    printError(
      'Metrics are optimistic on any runs that the monitor was trained on, which include the val split.',
    );
  const evaluation = evaluateMonitor(monitor, runs, baseline ? await readBaseline(baseline) : undefined);
  if (report) {
    await writeFileAtomically(report, [
      renderReportPage(evaluation, `${basename(path)} (split: ${split})`, describeMonitor(monitor).automaton),
    ]);
  }
  if (json) printJson({ split, ...evaluation.metrics });
  else printTable(buildMetricRows(evaluation.metrics));
}

function createNoAutomatonError({ model }: Monitor): InputError {
  return new InputError(
    `A ${model.head.kind} monitor has no automaton. One is distilled from the boosted head`,
  );
}

async function runDiagram(
  model: string,
  { format, minShare }: { format: keyof typeof DIAGRAMS; minShare: number },
) {
  const monitor = await loadMonitor(model);
  const { automaton } = describeMonitor(monitor);
  if (!automaton) throw createNoAutomatonError(monitor);
  printLine(DIAGRAMS[format](automaton, minShare).join('\n'));
}

async function runRerun(directory: string, options: { manifest: string; only?: string[]; json?: boolean }) {
  const manifest = await readManifest(options.manifest);
  const experimentNames = Object.keys(manifest.experiments);
  const unknown = options.only?.find((name) => !experimentNames.includes(name));
  if (unknown) throw new InputError(`Unknown experiment ${unknown}. Known: ${experimentNames.join(', ')}`);
  for (const name of experimentNames)
    if (options.only && !options.only.includes(name)) delete manifest.experiments[name];
  const rows = [];
  for await (const row of rerunManifest(manifest, directory)) {
    printError(`${row.experiment} on ${row.family}: AUPRC ${formatDecimal(row.auprc)}`);
    rows.push(row);
  }
  if (options.json) return printJson(rows);
  printTable([
    ['experiment', 'family', 'AUPRC', 'by seed', 'ECE', 'false alarms', 'warned early', 'over baselines'],
    ...rows.map(({ experiment, family, auprc, auprc_by_seed, ece, false_alarms, warned_early, gains }) => [
      experiment,
      family,
      formatDecimal(auprc),
      auprc_by_seed.map(formatDecimal).join(' '),
      formatDecimal(ece),
      formatPercent(false_alarms),
      formatPercent(warned_early),
      Object.entries(gains)
        .map(([name, gain]) => `${name} ${formatDecimal(gain.value)} (${formatInterval(gain)})`)
        .join('; '),
    ]),
  ]);
}

export function registerMonitorCommand(command: Command): void {
  registerDataCommands(command);

  command
    .command('train')
    .description('learn a monitor from the train and val splits')
    .argument('<data...>', DATA_DESCRIPTION)
    .requiredOption('--out <model>', 'where to write the monitor')
    .option('--name <name>', 'shown beside each risk', DEFAULTS.name)
    .addOption(new Option('--head <head>', 'the kind of model').choices(HEADS).default(DEFAULTS.head))
    .addOption(
      new Option('--view <view>', 'what it reads of a step').choices(TEXT_VIEWS).default(DEFAULTS.view),
    )
    .option('--horizon <steps>', 'how far ahead the risk looks', createIntegerParser(), DEFAULTS.horizon)
    .option(
      '--budget <fraction>',
      'the fraction of successful runs that may be alerted',
      parseFraction,
      DEFAULTS.budget,
    )
    .option('--symbols <n>', 'how many kinds of step to tell apart', createIntegerParser(), DEFAULTS.symbols)
    .option('--epochs <n>', 'for the neural heads', createIntegerParser(1), DEFAULTS.epochs)
    .option('--seed <n>', 'the random seed', createIntegerParser(), DEFAULTS.seed)
    .option('--json', 'print JSON')
    .action(runTrain);

  command
    .command('score')
    .description("print every run's risks and first alert, a line a run")
    .argument(...MODEL_ARGUMENT)
    .argument('<data>', DATA_DESCRIPTION)
    .option('--dfa', 'score with the distilled automaton')
    .action(runScore);

  command
    .command('evaluate')
    .description('measure a monitor on one split')
    .argument(...MODEL_ARGUMENT)
    .argument('<data>', DATA_DESCRIPTION)
    .addOption(
      new Option('--split <split>', 'the runs to measure').choices([...SPLITS, 'all']).default('test'),
    )
    .option('--baseline <file>', 'JSON of other risks by run id, for a paired comparison')
    .option('--report <file>', 'also write an HTML report')
    .option('--json', 'print JSON')
    .action(runEvaluate);

  command
    .command('diagram')
    .description("draw a monitor's automaton")
    .argument(...MODEL_ARGUMENT)
    .addOption(
      new Option('--format <format>', 'the diagram language')
        .choices(Object.keys(DIAGRAMS))
        .default('mermaid'),
    )
    .option('--min-share <fraction>', "leave out edges with less of a state's traffic", parseFraction, 0.25)
    .action(runDiagram);

  command
    .command('rerun')
    .description('train and test every experiment of a manifest, after checking its files')
    .argument('<directory>', "where the manifest's files are")
    .option(
      '--manifest <file>',
      'the default lists the published table',
      resolvePackagePath('assets/monitor/manifest.json'),
    )
    .option('--only <experiment...>', 'run only these')
    .option('--json', 'print JSON')
    .action(runRerun);
}
