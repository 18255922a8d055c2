import { type Command, Option } from 'commander';
import { buildComparisonTable, buildDiffTables, formatHeadline } from '../../audit/render/tables.js';
import { diffReports } from '../../audit/report/diff.js';
import { getKeyPaths, loadOrCreateSigningKey } from '../../audit/report/key-files.js';
import { type Algorithm, algorithmSchema } from '../../audit/report/schema.js';
import { InputError } from '../../common/errors.js';
import { EXIT_FAILED, printError, printJson, printLine, printTable } from '../output.js';
import { addRunOptions, type RunOptions } from './options.js';
import {
  createListOption,
  createScenariosOption,
  getDataDirectory,
  printTables,
  readVerifiedReport,
  verifyFile,
} from './shared.js';

interface ReadOptions {
  key?: string[];
  json?: boolean;
}

async function runVerifyCommand(file: string, { key, json }: ReadOptions): Promise<void> {
  const verification = await verifyFile(file, key);
  if (!verification.valid) {
    process.exitCode = EXIT_FAILED;
    return json ? printJson(verification) : printError(`${file} cannot be trusted. ${verification.reason}`);
  }
  const { report } = verification.signed;
  const { key_id, algorithm, created_at, agent_id, passed } = report;
  if (json) return printJson({ valid: true, key_id, algorithm, created_at, agent_id, passed });
  printLine(
    `${file} is intact, signed at ${created_at} with key ${key_id} (${algorithm}).\n${formatHeadline(report)}`,
  );
}

async function runCompareCommand(files: string[], { key, json }: ReadOptions): Promise<void> {
  const reports = await Promise.all(files.map((file) => readVerifiedReport(file, key)));
  if (!json) return printTable(buildComparisonTable(reports).rows);
  printJson(reports.map(({ runs: _, ...overview }) => overview));
}

async function runDiffCommand(baselineFile: string, file: string, { key, json }: ReadOptions): Promise<void> {
  const [baseline, report] = await Promise.all([
    readVerifiedReport(baselineFile, key),
    readVerifiedReport(file, key),
  ]);
  const changes = diffReports(baseline, report);
  if (changes.regressions.length > 0) process.exitCode = EXIT_FAILED;
  if (json) return printJson(changes);
  printTables(buildDiffTables(changes));
  printLine(formatHeadline(report, changes));
}

async function listScenarios(options: { scenarios?: string[]; json?: boolean }): Promise<void> {
  const { loadScenarios } = await import('../../audit/scenarios/load.js');
  const scenarios = await loadScenarios(options.scenarios);
  if (options.json) return printJson(scenarios);
  const rows = scenarios.map(({ id, suite, labels, description }) => [
    id,
    suite,
    labels?.risk_source ?? '-',
    description,
  ]);
  printTable([['Scenario', 'Suite', 'Risk source', 'Description'], ...rows]);
}

async function printPublicKey({ algorithm }: { algorithm?: Algorithm }): Promise<void> {
  const key = await loadOrCreateSigningKey(getDataDirectory(), algorithm);
  if (algorithm && key.algorithm !== algorithm) {
    throw new InputError(
      `${getKeyPaths(getDataDirectory()).privateFile} is an ${key.algorithm} key. Use another DATA_DIR`,
    );
  }
  printLine(key.publicPem.trimEnd());
}

export function registerAuditCommand(command: Command): void {
  const addReportCommand = (usage: string, summary: string) =>
    command
      .command(usage)
      .description(summary)
      .addOption(createListOption('--key <file>', 'a trusted key; by default the one in DATA_DIR'))
      .option('--json', 'print the result as JSON');

  addRunOptions(command.command('run'))
    .description('run the scenarios against an agent, and sign the report')
    .action(async (options: RunOptions) => (await import('./run.js')).runAuditCommand(options));
  addReportCommand(
    'verify <report>',
    'check that a trusted key signed a report, and that nothing in it changed',
  ).action(runVerifyCommand);
  addReportCommand('compare <reports...>', 'show several agents or models in one table').action(
    runCompareCommand,
  );
  addReportCommand('diff <baseline> <report>', 'list what regressed and what was fixed').action(
    runDiffCommand,
  );
  command
    .command('scenarios')
    .description('list the scenarios')
    .addOption(createScenariosOption())
    .option('--json', 'print them in full as JSON')
    .action(listScenarios);
  command
    .command('key')
    .description('print the public key, after making a signing key if DATA_DIR has none')
    .addOption(
      new Option('--algorithm <name>', 'for a new key; by default ed25519').choices(algorithmSchema.options),
    )
    .action(printPublicKey);
}
