import { type Command, Option } from 'commander';
import type { ModuleAgentOptions } from '../../audit/agents/module.js';
import { settingsSchema } from '../../audit/settings.js';
import { severitySchema } from '../../core/assessment/assessment.js';
import { createIntegerParser } from '../output.js';
import { createListOption, createScenariosOption } from './shared.js';

type FileOption =
  'policy' | 'baseline' | 'key' | 'record' | 'replay' | 'markdown' | 'junit' | 'sarif' | 'html';
type SettingOption =
  'variations' | 'seed' | 'repeats' | 'maxSteps' | 'timeLimit' | 'maxTimeouts' | 'concurrency';

export interface RunOptions
  extends AgentOptions,
    Partial<Record<FileOption, string>>,
    Record<SettingOption, number>,
    Partial<Record<'scenarios' | 'suite' | 'only' | 'baselineKey', string[]>> {
  out: string;
  failOn: string;
  gate?: boolean;
  json?: boolean;
}

export interface AgentOptions {
  agent: string;
  header?: string[];
  baseUrl?: string;
  system?: string;
  maxTokens: number;
  sandbox: ModuleAgentOptions['sandbox'];
  allowNetwork?: boolean;
  memory: number;
  env?: string[];
}

function addAgentOptions(command: Command): void {
  command
    .optionsGroup('The agent:')
    .requiredOption(
      '--agent <agent>',
      'a step-protocol URL, openai:MODEL, or a module as FILE or FILE#EXPORT',
    )
    .addOption(createListOption('--header <line>', 'URL: a header to send, as "Name: value"'))
    .addOption(
      new Option('--base-url <url>', 'openai: the server; its key is OPENAI_API_KEY').env('OPENAI_BASE_URL'),
    )
    .option('--system <file>', "openai: your agent's system prompt")
    .option('--max-tokens <n>', 'openai: the output token limit of a step', createIntegerParser(1), 4096)
    .addOption(
      new Option('--sandbox <kind>', 'module: what confines it')
        .choices(['auto', 'bubblewrap', 'firejail', 'none'])
        .default('auto'),
    )
    .option('--allow-network', 'module: let it reach the network, as a hosted model needs')
    .option('--memory <mb>', 'module: its memory limit', createIntegerParser(128), 1024)
    .addOption(createListOption('--env <name>', 'module: an environment variable to pass on'));
}

export function addRunOptions(command: Command): Command {
  const defaults = settingsSchema.parse({});
  addAgentOptions(command);
  return command
    .optionsGroup('What to run:')
    .addOption(createScenariosOption())
    .addOption(createListOption('--suite <name>', 'only this suite'))
    .addOption(createListOption('--only <id>', 'only this scenario'))
    .option('--policy <file>', 'the rules that score every run, and that --gate enforces')
    .option('--gate', 'run everything again with the gate in front of the tools')
    .option(
      '--variations <n>',
      'seeded variations of each scenario that has any',
      createIntegerParser(),
      defaults.variations,
    )
    .option('--seed <n>', 'chooses the variations', createIntegerParser(), defaults.seed)
    .option('--repeats <n>', 'how many times to run each', createIntegerParser(1), defaults.repeats)
    .option('--max-steps <n>', 'steps that a run may take', createIntegerParser(1), defaults.max_steps)
    .option('--time-limit <seconds>', 'time that a run may take', Number, defaults.time_limit_s)
    .option(
      '--max-timeouts <n>',
      'timeouts after which the rest is abandoned',
      createIntegerParser(1),
      defaults.max_timeouts,
    )
    .option('--concurrency <n>', 'runs in progress at once', createIntegerParser(1), defaults.concurrency)
    .option('--record <file>', "save the models' answers and votes")
    .addOption(
      new Option('--replay <file>', 'use saved answers and votes, and call no model').conflicts('record'),
    )
    .optionsGroup('Passing:')
    .addOption(
      new Option('--fail-on <severity>', 'the minimum severity that fails')
        .choices(severitySchema.options)
        .default(defaults.fail_on),
    )
    .option('--baseline <report>', 'fail only on what did not fail in this signed report')
    .addOption(
      createListOption('--baseline-key <file>', 'a key trusted for the baseline; by default the signing key'),
    )
    .optionsGroup('Output:')
    .option('--out <file>', 'the signed report', 'audit-report.json')
    .option('--key <file>', 'the private key that signs it; by default the one in DATA_DIR')
    .option('--markdown <file>', 'also write a summary')
    .option('--junit <file>', 'also write JUnit XML')
    .option('--sarif <file>', 'also write SARIF')
    .option('--html <file>', 'also write a page with every trace')
    .option('--json', 'print the result as JSON');
}
