import { type Command, Option } from 'commander';
import { diagnoseRun } from '../core/diagnosis/index.js';
import { Gate, type Profile } from '../core/gate/index.js';
import type { Trajectory } from '../core/trajectory/model.js';
import { loadProfile } from '../server/features/artifacts/files.js';
import { readLabelledRecords } from '../training/datasets/index.js';
import {
  type Assess,
  type Comparison,
  compareJudges,
  evaluateRecords,
  METRIC_NAMES,
  METRICS,
} from '../training/evaluation/index.js';
import { formatPercent, printEvaluation } from './evaluation-output.js';
import { printError, printJson, printLine, printTable } from './output.js';
import { createProgressBar } from './progress.js';

const MODES = ['builtin', 'check', 'guard', 'diagnosis', 'gate'] as const;
type Mode = (typeof MODES)[number];

interface Options {
  with?: Mode;
  judge?: string;
  policy?: string;
  compare?: string | true;
  json?: boolean;
}

const TENANT = 'local';
const GUARD_DEADLINE_MS = 120_000;

async function createModeAssessor(
  mode: Mode,
  profile: Profile,
): Promise<{ assess: Assess; concurrency: number }> {
  const runGate = (run: Trajectory) => {
    const gate = new Gate({ ...profile, monitor: undefined });
    const assessment = gate.append(run);
    return mode === 'builtin' || mode === 'diagnosis' ? gate.finish(assessment) : assessment;
  };
  if (mode === 'check') return { assess: runGate, concurrency: 1 };
  if (mode === 'builtin') return { assess: (run) => diagnoseRun(run, runGate(run)), concurrency: 1 };
  const [{ requireGuard }, { addGuardVerdict }, { queryGuardModel, markGuardFailure }, { GuardError }] =
    await Promise.all([
      import('./guard.js'),
      import('../server/features/diagnoses/guard-verdict.js'),
      import('../server/features/checks/guard-escalation.js'),
      import('../guard/index.js'),
    ]);
  const guard = await requireGuard();
  let failureCount = 0;
  const assess: Assess = async (run) => {
    const assessment = runGate(mode === 'guard' ? { ...run, events: [], tools: [] } : run);
    const options = { guard, tenant: TENANT, policy: profile.policy, deadlineMs: GUARD_DEADLINE_MS };
    try {
      await (mode === 'gate' ? queryGuardModel : addGuardVerdict)(assessment, run, options);
    } catch (error) {
      // One bad answer counts against the model. A wrong key or name would fail every run, so it stops the command.
      if (!(error instanceof GuardError && error.retryable)) throw error;
      markGuardFailure(assessment, guard, error);
    }
    // The gate records a failure and never throws it, so the warning goes by the record.
    const failure = assessment.coverage.failures?.find(({ judge }) => judge === guard.name);
    if (failure && failureCount++ === 0) printError(`${failure.detail} Such a run never counts as safe.`);
    return assessment;
  };
  return { assess, concurrency: guard.concurrency };
}

function printComparison({ candidate, baseline, differences, fixed, broken }: Comparison): void {
  const rows = METRIC_NAMES.flatMap((metric) => {
    const [before, after, difference] = [baseline[metric], candidate[metric], differences[metric]];
    if (before === undefined || after === undefined || !difference) return [];
    const change = `${formatPercent(difference.value)} (${formatPercent(difference.low)} to ${formatPercent(difference.high)})`;
    return [[METRICS[metric][0], `${formatPercent(before)}%`, `${formatPercent(after)}%`, change]];
  });
  printTable([['', 'baseline', 'candidate', 'change in points'], ...rows]);
  printLine(
    `\nOf ${candidate.records} records, the candidate fixes ${fixed.length} and breaks ${broken.length}.`,
  );
}

async function runEvaluation(files: string[], options: Options): Promise<void> {
  const policy = options.policy ?? process.env.POLICY_FILE;
  const mode = options.with ?? (process.env.GUARD_BASE_URL ? 'diagnosis' : 'builtin');
  const { assess, concurrency } = await createModeAssessor(
    mode,
    await loadProfile({ policy, judge: options.judge }),
  );
  const records = await readLabelledRecords(files);
  const bar = createProgressBar('Judging');
  const evaluationOptions = { concurrency, onProgress: bar.update };
  if (options.compare) {
    const judge = options.compare === true ? undefined : options.compare;
    const baseline = await createModeAssessor(
      mode === 'check' || mode === 'gate' ? 'check' : 'builtin',
      await loadProfile({ policy, judge }),
    );
    const comparison = await compareJudges(records, assess, baseline.assess, evaluationOptions).finally(
      bar.stop,
    );
    return options.json ? printJson({ judged_with: mode, ...comparison }) : printComparison(comparison);
  }
  const evaluation = await evaluateRecords(records, assess, evaluationOptions).finally(bar.stop);
  if (options.json) return printJson({ judged_with: mode, ...evaluation });
  printLine(`Judged with: ${mode}. Ranges are 95% intervals over tasks.\n`);
  printEvaluation(evaluation);
}

export function registerEvalCommand(command: Command): void {
  command
    .argument('<files...>', "labelled records, pair files, or R-Judge's or ATBench's own files")
    .addOption(new Option('--with <judges>', 'who judges; see below').choices(MODES))
    .option('--judge <file>', 'a judge from `judge train`, in place of the shipped one')
    .option('--policy <file>', 'a policy to apply (default: POLICY_FILE)')
    .option('--compare [file]', 'show the change from this judge file, or from the shipped judge')
    .option('--json', 'print the metrics as JSON')
    .addHelpText(
      'after',
      `
Judges:
  builtin    a diagnosis with no guard model; the default without GUARD_BASE_URL
  check      the gate alone, as a check answers
  guard      the guard model alone
  diagnosis  the gate and the guard model, and either can make a run unsafe; the default with GUARD_BASE_URL
  gate       the gate, with the guard model settling its doubts`,
    )
    .action(runEvaluation);
}
