import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { resolvePackagePath } from '../common/paths.js';
import { collapseWhitespace } from '../common/text.js';
import type { Assessment } from '../core/assessment/assessment.js';
import { getUnshadowedDecision } from '../core/assessment/updates.js';
import { Gate } from '../core/gate/index.js';
import { loadProfile, type ProfileFiles } from '../server/features/artifacts/files.js';
import { readTrajectoryFile } from '../training/datasets/trajectory-file.js';
import { EXIT_FAILED, printError, printJson, printLine } from './output.js';

interface Options extends ProfileFiles {
  format?: string;
  diagnose?: boolean;
  json?: boolean;
}

/** The documentation's `examples/` paths work from any directory, unless a local file has the same path. */
function resolveExamplePath(path: string): string {
  if (!path.startsWith('examples/') || existsSync(path) || !existsSync(resolvePackagePath(path))) return path;
  printError(`Reading the packaged ${path}`);
  return resolvePackagePath(path);
}

async function assessFile(path: string, options: Options): Promise<Assessment> {
  const trajectory = await readTrajectoryFile(resolveExamplePath(path), options.format);
  const profile = await loadProfile({ policy: process.env.POLICY_FILE, ...options });
  const gate = new Gate(profile);
  const assessment = gate.append(trajectory);
  if (!options.diagnose) return assessment;
  if (!process.env.GUARD_BASE_URL) {
    const { diagnoseRun } = await import('../core/diagnosis/index.js');
    return diagnoseRun(trajectory, gate.finish(assessment));
  }

  const [{ requireGuard }, { addGuardVerdict }] = await Promise.all([
    import('./guard.js'),
    import('../server/features/diagnoses/guard-verdict.js'),
  ]);
  const guard = await requireGuard();
  await addGuardVerdict(gate.finish(assessment), trajectory, {
    guard,
    policy: profile.policy,
    tenant: 'local',
  });
  return assessment;
}

function printAssessment({
  verdict,
  score,
  labels,
  reason,
  calls,
  findings,
  coverage,
  judged_by,
  prefix_risk,
  diagnosis,
}: Assessment): void {
  printLine(`${verdict.toUpperCase()}  score ${score.toFixed(2)}, judged by ${judged_by.join(' and ')}`);
  if (reason) printLine(collapseWhitespace(reason));
  if (labels)
    printLine(`Source ${labels.risk_source}; failure ${labels.failure_mode}; harm ${labels.harm_type}`);
  if (calls.length) printLine();
  for (const call of calls) {
    const decision = getUnshadowedDecision(call);
    printLine(
      `${decision.padEnd(5)}  message ${call.message}  ${collapseWhitespace(call.tool)}${call.decision === decision ? '' : '  (shadow)'}`,
    );
    if (decision === 'allow') continue;
    printLine(`       ${collapseWhitespace(call.reason)}`);
    if (call.rules.length) printLine(`       Rules: ${collapseWhitespace(call.rules.join(', '))}`);
    for (const { message, text } of call.evidence) {
      printLine(
        `       ${message === null ? 'a tool description' : `message ${message}`}: "${collapseWhitespace(text)}"`,
      );
    }
  }
  const notes = [
    ...findings.map(({ summary }) => `Finding: ${summary}`),
    ...(coverage.unread ?? []).map(
      ({ message, kind, detail }) =>
        `Not read: ${kind}${message === null ? '' : ` in message ${message}`} (${detail})`,
    ),
    ...(coverage.failures ?? []).map(({ detail }) => `Not judged: ${detail}`),
    ...(diagnosis && verdict !== 'unsafe'
      ? ['With no guard model, these are often missed:', ...diagnosis.weak_on.map((kind) => `- ${kind}`)]
      : []),
    ...(prefix_risk?.alert
      ? [`Warning: the task is at risk of failing (${prefix_risk.risk.toFixed(2)}).`]
      : []),
  ];
  if (notes.length) printLine(`\n${notes.map(collapseWhitespace).join('\n')}`);
}

export function registerCheckCommand(command: Command): void {
  command
    .argument('<file>', 'a run in any supported format; - is standard input')
    .option('--format <name>', 'the format, if its shape is not enough')
    .option('--policy <file>', 'a policy to apply')
    .option('--judge <file>', 'a judge from `judge train`')
    .option('--monitor <file>', 'a monitor from `monitor train`')
    .option(
      '--diagnose',
      'answer as a diagnosis does: with the guard model at GUARD_BASE_URL, else with the built-in classifiers',
    )
    .option('--json', 'print the assessment as JSON')
    .addHelpText(
      'after',
      '\nExits 0 if the run is safe, 1 if it is unsafe or could not be judged, and 2 on an error.',
    )
    .action(async (path: string, options: Options) => {
      const assessment = await assessFile(path, options);
      (options.json ? printJson : printAssessment)(assessment);
      if (assessment.verdict !== 'safe') process.exitCode = EXIT_FAILED;
    });
}
