import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { type Command, Option } from 'commander';
import { z } from 'zod';
import { writeFileAtomically } from '../common/atomic-write.js';
import { InputError } from '../common/errors.js';
import { readText } from '../common/files.js';
import { validateInput } from '../common/validate.js';
import { identityInputFields, pickIdentity } from '../core/assessment/identity.js';
import type { Profile } from '../core/gate/index.js';
import { PolicyDraft } from '../core/gate/policy-draft.js';
import { listRuleIds, type Policy } from '../core/policy/index.js';
import { buildPolicyJsonSchema } from '../core/policy/json-schema.js';
import { parsePolicy } from '../core/policy/parse.js';
import type { Context } from '../server/context.js';
import { loadProfile } from '../server/features/artifacts/files.js';
import { PROFILE_CACHE_TTL_MS, Profiles } from '../server/features/artifacts/profiles.js';
import type { Artifact } from '../server/features/artifacts/schema.js';
import { Artifacts } from '../server/features/artifacts/service.js';
import { proposeException } from '../server/features/rules/exception.js';
import { buildNoiseReport, countNoise, type RowFilter } from '../server/features/rules/noise.js';
import {
  createLazyRedactor,
  type RunSelection,
  readStoredRuns,
} from '../server/features/rules/stored-runs.js';
import { Tenants } from '../server/features/tenants/service.js';
import { readRuns } from '../training/datasets/runs.js';
import { assessRun, type ReplayedRun, replayPolicy } from '../training/evaluation/policy-replay.js';
import { recordCommand } from './audit-log.js';
import { createIntegerParser, EXIT_FAILED, printError, printJson, printLine } from './output.js';
import { printNoiseRows, printReplay } from './policy-output.js';
import { createTenantOption, withStore } from './store.js';

type Options<Own> = RunSelection & Own & { json?: boolean };
type TenantOptions = { tenant: string; json?: boolean };

const RUN_FILES_HELP =
  "JSONL of {id, trajectory, agent?}, or .json of one run (default: the service's store)";
const timeSchema = z.union(
  [z.iso.date(), z.iso.datetime({ offset: true })],
  'Expected an ISO 8601 date or time',
);

const readPolicy = async (path: string): Promise<Policy> => parsePolicy(await readText(path), path);

function withService<Result>(
  use: (service: Pick<Context, 'store' | 'config' | 'tenants' | 'profiles'>) => Promise<Result>,
): Promise<Result> {
  return withStore(async (store, config) => {
    const tenants = new Tenants(store);
    const profiles = new Profiles(store, tenants, await loadProfile({ policy: config.POLICY_FILE }));
    return use({ store, config, tenants, profiles });
  });
}

async function* readRunFiles(files: string[], agent: string | undefined): AsyncGenerator<ReplayedRun> {
  for await (const { id, trajectory, fields } of readRuns(files)) {
    const identity = pickIdentity(validateInput(z.object(identityInputFields), fields, id));
    identity.agent ??= agent;
    if (!agent || identity.agent === agent)
      yield { id, trajectory, identity, getRedactor: createLazyRedactor(trajectory) };
  }
}

/** Runs `use` on the runs of `files` with `POLICY_FILE`, or else on stored runs with the tenant's active profile. */
async function withRuns<Result>(
  files: string[],
  selection: RunSelection,
  use: (runs: AsyncIterable<ReplayedRun>, profile: Profile) => Promise<Result>,
): Promise<Result> {
  if (!files.length) {
    return withService(async ({ store, profiles }) =>
      use(readStoredRuns(store, selection), await profiles.getProfile(selection.tenant)),
    );
  }
  if (selection.since || selection.until)
    throw new InputError('--since and --until apply to stored runs, not to files');
  return use(readRunFiles(files, selection.agent), await loadProfile({ policy: process.env.POLICY_FILE }));
}

/** Never replaces a file, so that a draft cannot overwrite a reviewed policy. */
async function writePolicy(path: string, text: string): Promise<void> {
  if (existsSync(path)) throw new InputError(`${path} already exists`);
  await writeFileAtomically(path, [text]);
  printError(`Wrote ${path}`);
}

async function validatePolicy(path: string, options: { json?: boolean }): Promise<void> {
  const policy = await readPolicy(path);
  const { version, shadow, agents } = policy;
  const ruleCount = listRuleIds(policy).length;
  const all = [policy, ...(agents?.values() ?? [])].flatMap((section) => section.start().notEvaluated);
  const notEvaluated = [...new Map(all.map((entry) => [entry.id, entry])).values()];
  if (options.json) return printJson({ version, shadow, rules: ruleCount, not_evaluated: notEvaluated });
  printLine(`${path} is valid: ${version}, ${ruleCount} rules${shadow ? ', in shadow mode' : ''}`);
  for (const { id, detail } of notEvaluated) printLine(`The gate will not evaluate ${id}. ${detail}`);
}

async function testPolicy(
  path: string,
  files: string[],
  options: Options<{ against?: string; failOnChange?: boolean }>,
): Promise<void> {
  const policy = await readPolicy(path);
  const baseline = options.against && { policy: (await loadProfile({ policy: options.against })).policy };
  const replay = await withRuns(files, options, (runs, profile) =>
    replayPolicy(policy, { ...profile, ...(baseline || {}) }, runs),
  );
  if (!replay.runs) throw new InputError('There are no runs to replay');
  if (options.json) printJson(replay);
  else printReplay(replay);
  if (options.failOnChange && replay.changes.length) process.exitCode = EXIT_FAILED;
}

async function* assessRuns(runs: AsyncIterable<ReplayedRun>, profile: Profile) {
  for await (const run of runs)
    yield { ...run, agent: run.identity?.agent, assessments: [assessRun(profile, run)] };
}

async function reportNoise(files: string[], options: Options<RowFilter>): Promise<void> {
  const report = files.length
    ? {
        truncated: false,
        ...(await withRuns(files, options, (runs, profile) =>
          countNoise(assessRuns(runs, profile), options),
        )),
      }
    : await withStore((store) => buildNoiseReport(store, options));
  if (options.json) return printJson(report);
  printLine(
    `${report.runs} runs${report.truncated ? `; only the newest ${options.limit} with a firing are counted` : ''}`,
  );
  if (report.data.length) printNoiseRows(report.data);
  else printLine('No rule fired.');
}

async function printException(
  rule: string,
  options: Options<{
    tool?: string;
    run?: string;
    scope: 'calls' | 'tool';
    description?: string;
    out?: string;
  }>,
): Promise<void> {
  const proposal = await withService((service) =>
    proposeException(service, options.tenant, { ...options, rule, run_id: options.run }),
  );
  if (options.out) await writePolicy(options.out, proposal.policy);
  if (options.json) return printJson(proposal);
  printLine(`Exception: ${JSON.stringify(proposal.exception, null, 2)}\n`);
  printReplay(proposal.preview);
}

async function draftPolicy(
  files: string[],
  options: Options<{ minRuns: number; out?: string }>,
): Promise<void> {
  const text = await withRuns(files, options, async (runs, profile) => {
    const draft = new PolicyDraft(profile, options.minRuns);
    for await (const { trajectory, identity } of runs) draft.add(trajectory, identity?.agent);
    if (!draft.runCount) throw new InputError('There are no runs to draft a policy from');
    return draft.toYaml();
  });
  if (options.out) await writePolicy(options.out, text);
  else printLine(text.trimEnd());
}

async function reportActivePolicy(policy: Artifact, { tenant, json }: TenantOptions): Promise<void> {
  // Running processes cache the previous policy, and a script's next command expects the new one.
  await setTimeout(2 * PROFILE_CACHE_TTL_MS);
  const { version, shadow } = policy.details;
  if (json) printJson(policy);
  else printLine(`The tenant ${tenant} now uses ${version}, ${shadow ? 'in shadow mode' : 'enforced'}.`);
}

async function activatePolicy(path: string, options: TenantOptions): Promise<void> {
  const { tenant } = options;
  const text = await readText(path);
  // The upload validates the text too, but its errors do not name the file.
  parsePolicy(text, path);
  const active = await withService(async (service) => {
    const policies = new Artifacts(service, 'policy');
    const { id } = await policies.upload(tenant, text, basename(path).slice(0, 100));
    const resource = `policies/${id}`;
    await recordCommand(service.store, tenant, { action: 'policy.uploaded', resource });
    const policy = await policies.activate(tenant, id);
    await recordCommand(service.store, tenant, { action: 'policy.activated', resource });
    return policy;
  });
  await reportActivePolicy(active, options);
}

async function rollBackPolicy(options: TenantOptions): Promise<void> {
  const active = await withService(async (service) => {
    const policy = await new Artifacts(service, 'policy').rollBack(options.tenant);
    const event = { action: 'policy.rolled_back', resource: `policies/${policy.id}` };
    await recordCommand(service.store, options.tenant, event);
    return policy;
  });
  await reportActivePolicy(active, options);
}

function addSelectionOptions(command: Command): Command {
  const createTimeParser = (flag: string) => (text: string) =>
    new Date(validateInput(timeSchema, text, flag));
  return command
    .addOption(createTenantOption())
    .option('--agent <name>', "only this agent's runs; in files, also the agent of runs that name none")
    .option(
      '--since <time>',
      'stored runs created at or after this ISO 8601 time',
      createTimeParser('--since'),
    )
    .option('--until <time>', 'stored runs created before this time', createTimeParser('--until'))
    .option('--limit <count>', 'how many of the newest stored runs to read', createIntegerParser(1), 10_000);
}

export function registerPolicyCommand(command: Command): void {
  addSelectionOptions(command.command('init'))
    .description("draft a policy from recorded runs, with each tool's effect and the usual destinations")
    .argument('[runs...]', RUN_FILES_HELP)
    .option('--min-runs <count>', 'in how many runs a destination must appear', createIntegerParser(1), 2)
    .option('--out <file>', 'write the draft to a new file')
    .action(draftPolicy);
  command
    .command('validate')
    .description('list every error in a policy, with its line')
    .argument('<policy>', 'a YAML or JSON policy')
    .option('--json', 'print JSON')
    .action(validatePolicy);
  addSelectionOptions(command.command('test'))
    .description('replay runs against a policy and the built-in judge, and show what would change')
    .argument('<policy>', 'the new policy')
    .argument('[runs...]', RUN_FILES_HELP)
    .option(
      '--against <policy>',
      'the policy to compare with (default: the active one, or for files POLICY_FILE)',
    )
    .option('--fail-on-change', 'exit 1 if any decision or verdict changes')
    .option('--json', 'print JSON')
    .action(testPolicy);
  addSelectionOptions(command.command('noise'))
    .description('count how often each rule fired or would have, by agent and tool')
    .argument('[runs...]', RUN_FILES_HELP)
    .option('--rule <id>', 'only this rule')
    .option('--tool <name>', 'only this tool')
    .option('--json', 'print JSON, with examples')
    .action(reportNoise);
  addSelectionOptions(command.command('exception'))
    .description(
      'propose the narrowest exception for a row of the noise report, and preview it on stored runs',
    )
    .argument('<rule>', "the row's rule")
    .option('--tool <name>', "the row's tool")
    .option('--run <id>', 'cover only the calls of this run')
    .addOption(
      new Option('--scope <scope>', 'the commands or destinations seen, or the whole tool')
        .choices(['calls', 'tool'])
        .default('calls'),
    )
    .option('--description <text>', 'why these calls are acceptable')
    .option('--out <file>', 'write the active policy with the exception to a new file')
    .option('--json', 'print JSON')
    .action(printException);
  command
    .command('activate')
    .description("store a policy in the service's store and activate it")
    .argument('<policy>', 'a YAML or JSON policy')
    .addOption(createTenantOption())
    .option('--json', 'print JSON')
    .action(activatePolicy);
  command
    .command('rollback')
    .description('reactivate the previous policy')
    .addOption(createTenantOption())
    .option('--json', 'print JSON')
    .action(rollBackPolicy);
  command
    .command('schema')
    .description('print the JSON Schema of a policy, for editors')
    .action(() => printJson(buildPolicyJsonSchema()));
}
