import { type Command, InvalidArgumentError } from 'commander';
import { resolvePackagePath } from '../common/paths.js';
import { runSelfTest, type SelfTestReport, type StageReport } from '../guard/self-test.js';
import { readLabelledRecords } from '../training/datasets/index.js';
import { requireGuard } from './guard.js';
import { EXIT_FAILED, printJson, printLine, printTable } from './output.js';
import { createProgressBar } from './progress.js';

/** Half of the sample is unsafe, so a constant answer scores 0.5. */
const DEFAULT_MIN_ACCURACY = 0.7;
const STAGE_NAMES = ['gate', 'diagnosis'] as const;

function parseFraction(text: string): number {
  if (text.trim() && Number(text) >= 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError('Expected a number from 0 to 1.');
}

const formatPercent = (fraction: number | null) =>
  fraction === null ? '-' : `${Math.round(100 * fraction)}%`;

function listProblems(report: SelfTestReport, minAccuracy: number): string[] {
  return STAGE_NAMES.flatMap((name) => {
    const { errors, accuracy } = report[name];
    const lowAccuracy = `Accuracy is ${formatPercent(accuracy)}, below the minimum of ${formatPercent(minAccuracy)}.`;
    return [...errors, ...(accuracy < minAccuracy ? [lowAccuracy] : [])].map(
      (problem) => `${name}: ${problem}`,
    );
  });
}

function printReport(report: SelfTestReport, problems: string[]): void {
  const buildRow = (title: string, format: (stage: StageReport) => string | number) => [
    title,
    ...STAGE_NAMES.map((name) => String(format(report[name]))),
  ];
  printTable([
    ['', 'Gate', 'Diagnosis'],
    buildRow('Model', (stage) => stage.model),
    buildRow('Profile', (stage) => stage.profile),
    buildRow('Template', (stage) => stage.template ?? 'shipped'),
    buildRow('Samples', (stage) => stage.samples),
    buildRow('Parse failures', (stage) => stage.parse_failures),
    buildRow('Request failures', (stage) => stage.request_failures),
    buildRow('Accuracy', (stage) => formatPercent(stage.accuracy)),
    buildRow('False positives', (stage) => stage.false_positives.length),
    buildRow('False negatives', (stage) => stage.false_negatives.length),
    buildRow('Label accuracy', (stage) => formatPercent(stage.label_accuracy)),
    buildRow('Latency, median', ({ latency_ms }) => (latency_ms ? `${latency_ms.median} ms` : '-')),
    buildRow('Latency, p95', ({ latency_ms }) => (latency_ms ? `${latency_ms.p95} ms` : '-')),
  ]);
  printLine();
  if (report.suggested_deadline_ms)
    printLine(`Suggested deadline: GATE_GUARD_DEADLINE_MS=${report.suggested_deadline_ms}`);
  for (const problem of problems) printLine(problem);
  printLine(problems.length ? 'The test failed.' : 'The test passed.');
}

export function registerGuardCommand(command: Command): void {
  command
    .command('test')
    .description('send a labelled sample through the configured models and profiles')
    .option('--min-accuracy <fraction>', 'fail below this accuracy', parseFraction, DEFAULT_MIN_ACCURACY)
    .option('--json', 'print the report as JSON')
    .action(async ({ minAccuracy, json }: { minAccuracy: number; json?: boolean }) => {
      const guard = await requireGuard();
      const samples = await readLabelledRecords([resolvePackagePath('assets/guard-sample.jsonl')]);
      const progress = createProgressBar('Testing');
      const report = await runSelfTest(guard, samples, progress.update).finally(progress.stop);
      const problems = listProblems(report, minAccuracy);
      if (problems.length) process.exitCode = EXIT_FAILED;
      if (json) printJson({ passed: !problems.length, ...report, problems });
      else printReport(report, problems);
    });
}
