#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { getErrorMessage } from '../common/errors.js';
import { resolvePackagePath } from '../common/paths.js';
import { EXIT_USAGE, printError } from './output.js';

type Loader = () => Promise<(command: Command) => void>;

// Only the command that was asked for is loaded, which keeps the start quick.
const COMMANDS: Record<string, [summary: string, load: Loader]> = {
  serve: [
    'run the API, the console and a worker',
    async () => (await import('./serve.js')).registerServeCommand,
  ],
  worker: ['run a worker without the API', async () => (await import('./worker.js')).registerWorkerCommand],
  keys: [
    'create, list, rotate and revoke API keys',
    async () => (await import('./keys.js')).registerKeysCommand,
  ],
  tenant: [
    "show or change a tenant's settings",
    async () => (await import('./tenant.js')).registerTenantCommand,
  ],
  check: ['assess a trajectory file', async () => (await import('./check.js')).registerCheckCommand],
  explain: [
    'rank the sentences that drove an action',
    async () => (await import('./explain.js')).registerExplainCommand,
  ],
  eval: ['measure a judge on labelled records', async () => (await import('./eval.js')).registerEvalCommand],
  judge: [
    'train or cross-validate the built-in judge',
    async () => (await import('./judge.js')).registerJudgeCommand,
  ],
  policy: [
    'draft, validate or replay a policy, and report its noise',
    async () => (await import('./policy.js')).registerPolicyCommand,
  ],
  monitor: [
    'train and use failure-warning monitors',
    async () => (await import('./monitor/index.js')).registerMonitorCommand,
  ],
  audit: [
    'red-team an agent and sign the report',
    async () => (await import('./audit/index.js')).registerAuditCommand,
  ],
  export: [
    'write out corrections, stored runs or fine-tuning data',
    async () => (await import('./export/index.js')).registerExportCommand,
  ],
  synth: ['generate labelled runs', async () => (await import('./synth/index.js')).registerSynthCommand],
  mcp: ['guard MCP servers', async () => (await import('./mcp.js')).registerMcpCommand],
  hooks: [
    'connect a coding agent to this service',
    async () => (await import('./hooks.js')).registerHooksCommand,
  ],
  scan: [
    'show what the gate would have stopped in your agent logs',
    async () => (await import('./scan/index.js')).registerScanCommand,
  ],
  doctor: [
    'check that an installation blocks a known-bad call',
    async () => (await import('./doctor.js')).registerDoctorCommand,
  ],
  migrate: [
    'copy a store to another back end',
    async () => (await import('./migrate.js')).registerMigrateCommand,
  ],
  guard: [
    'test the configured guard model',
    async () => (await import('./guard-test.js')).registerGuardCommand,
  ],
};

const { version, description } = JSON.parse(readFileSync(resolvePackagePath('package.json'), 'utf8'));
const program = new Command('tracewarden').description(description).version(version).exitOverride();
program.enablePositionalOptions();

const requested = process.argv[process.argv[2] === 'help' ? 3 : 2];

// A closed pipe, as in `| head`, is not a failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') printError(`tracewarden: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : EXIT_USAGE);
});

try {
  for (const [name, [summary, load]] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === requested) (await load())(command);
  }
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printError(`tracewarden: ${getErrorMessage(error)}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : EXIT_USAGE;
}
