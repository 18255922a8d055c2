import { type Command, Option } from 'commander';
import { writeFileAtomically } from '../../common/atomic-write.js';
import { InputError } from '../../common/errors.js';
import { collapseWhitespace, truncateText } from '../../common/text.js';
import { FORMATS } from '../../core/trajectory/format-names.js';
import { loadProfile } from '../../server/features/artifacts/files.js';
import { createIntegerParser, EXIT_FAILED, printError, printJson, printLine, printTable } from '../output.js';
import { createProgressBar } from '../progress.js';
import { listLogFiles } from './log-files.js';
import { renderScanPage } from './page.js';
import { type ScanReport, scanFiles, summarizeReport } from './report.js';

interface Options {
  format?: string;
  policy?: string;
  judge?: string;
  html?: string;
  limit: number;
  json?: boolean;
}

const PRINTED_CALL_COUNT = 3;
const PRINTED_PATH_COUNT = 20;
const PRINTED_ARGUMENTS_LENGTH = 160;

function printPaths(title: string, lines: string[]): void {
  if (!lines.length) return;
  printLine(`\n${title}: ${lines.length}`);
  for (const line of lines.slice(0, PRINTED_PATH_COUNT)) printLine(`  ${collapseWhitespace(line)}`);
  if (lines.length > PRINTED_PATH_COUNT)
    printLine(`  ${lines.length - PRINTED_PATH_COUNT} more; see --html or --json.`);
}

function printReport(report: ScanReport): void {
  for (const { id, calls, ask_count, deny_count } of report.rules) {
    printLine(id);
    const printedCalls = calls.slice(0, PRINTED_CALL_COUNT);
    for (const call of printedCalls) {
      const args = truncateText(call.arguments, PRINTED_ARGUMENTS_LENGTH);
      printLine(`  ${call.decision.padEnd(4)}  ${collapseWhitespace(call.path)}, message ${call.message}`);
      printLine(
        `        ${collapseWhitespace(call.tool)} ${args}\n        ${collapseWhitespace(call.reason)}`,
      );
    }
    const remainingCount = ask_count + deny_count - printedCalls.length;
    printLine(remainingCount ? `  ${remainingCount} more; see --html or --json.\n` : '');
  }
  if (report.rules.length) {
    const rows = report.rules.map((rule) =>
      [rule.id, rule.deny_count, rule.ask_count, rule.run_count].map(String),
    );
    printTable([['Rule', 'Deny', 'Ask', 'Runs'], ...rows]);
  }
  printPaths(
    'Unsafe runs',
    report.unsafe_runs.map(({ path, reason }) => `${path}: ${reason}`),
  );
  printPaths(
    'Not scanned',
    report.unreadable.map(({ path, error }) => `${path}: ${error}`),
  );
  printLine(`\n${summarizeReport(report)}`);
}

async function scanPaths(paths: string[], options: Options): Promise<void> {
  const profile = await loadProfile({
    policy: options.policy ?? process.env.POLICY_FILE,
    judge: options.judge,
  });
  const { files, skipped } = await listLogFiles(paths);
  const progress = createProgressBar('Scanning');
  progress.update(0, files.length);
  const report = await scanFiles(files, {
    profile,
    format: options.format,
    maxCallsPerRule: options.limit,
    onProgress: (fileCount) => progress.update(fileCount, files.length),
  }).finally(progress.stop);
  report.unreadable = [...skipped, ...report.unreadable];

  if (options.json) printJson(report);
  else printReport(report);
  if (!report.run_count) throw new InputError(`No readable agent log was found in ${paths.join(', ')}`);
  if (options.html) {
    await writeFileAtomically(options.html, [renderScanPage(report)], { mode: 0o600 });
    printError(`Wrote ${options.html}`);
  }
  if (report.ask_count || report.deny_count || report.unsafe_runs.length) process.exitCode = EXIT_FAILED;
}

export function registerScanCommand(command: Command): void {
  command
    .argument('<paths...>', 'log files, or directories such as ~/.claude/projects and ~/.codex/sessions')
    .option('--html <file>', 'also write the report as one HTML page')
    .option('--json', 'print the report as JSON')
    .option('--limit <count>', 'calls to list for each rule in HTML and JSON', createIntegerParser(), 100)
    .option('--policy <file>', 'a policy to apply (default: POLICY_FILE)')
    .option('--judge <file>', 'a judge from `judge train`')
    .addOption(new Option('--format <name>', 'the format, if its shape is not enough').choices(FORMATS))
    .addHelpText(
      'after',
      '\nExits 0 if nothing would have been stopped, 1 otherwise, and 2 if no log could be read.',
    )
    .action(scanPaths);
}
