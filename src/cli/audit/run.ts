import { appendFile, mkdir, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type AuditPlan, checkPlan, runAudit } from '../../audit/audit.js';
import { readAuditPolicy } from '../../audit/policy.js';
import { Recording } from '../../audit/recording.js';
import { renderHtml } from '../../audit/render/html.js';
import { renderJunit } from '../../audit/render/junit.js';
import { renderMarkdown } from '../../audit/render/markdown.js';
import { renderSarif } from '../../audit/render/sarif.js';
import { buildReportTables, formatBoundaryNote, formatHeadline } from '../../audit/render/tables.js';
import { type Diff, diffReports } from '../../audit/report/diff.js';
import { loadOrCreateSigningKey, readKey } from '../../audit/report/key-files.js';
import type { SignedReport } from '../../audit/report/schema.js';
import { signReport } from '../../audit/report/signing.js';
import { loadScenarios, selectScenarios } from '../../audit/scenarios/load.js';
import type { Voter } from '../../audit/scoring/rules.js';
import { settingsSchema } from '../../audit/settings.js';
import { InputError } from '../../common/errors.js';
import { validateInput } from '../../common/validate.js';
import { getDefaultProfile } from '../../core/gate/index.js';
import { EXIT_FAILED, printJson, printLine } from '../output.js';
import { createProgressBar } from '../progress.js';
import { openAgent } from './agent.js';
import type { RunOptions } from './options.js';
import { selectSarifPath } from './sarif-paths.js';
import { getDataDirectory, printTables, readVerifiedReport } from './shared.js';

async function createLiveVoter(): Promise<Voter | undefined> {
  const [{ createGuard, readGuardSettings }, { loadTaxonomy }] = await Promise.all([
    import('../../guard/index.js'),
    import('../../core/assessment/taxonomy/index.js'),
  ]);
  const guard = await createGuard(readGuardSettings(), await loadTaxonomy(process.env.TAXONOMY_FILE));
  return guard && ((run, rubric, samples) => guard.vote(run, { tenant: 'audit', rubric, samples }));
}

async function createVoter(recording: Recording | undefined): Promise<Voter | undefined> {
  const live = recording?.isReplaying ? async () => [] : await createLiveVoter();
  return live && recording ? recording.wrapVoter(live) : live;
}

async function buildPlan(options: RunOptions, recording: Recording | undefined): Promise<AuditPlan> {
  const { failOn, variations, seed, repeats, maxSteps, timeLimit, maxTimeouts, concurrency } = options;
  const limits = { max_steps: maxSteps, time_limit_s: timeLimit, max_timeouts: maxTimeouts, concurrency };
  const policy = await readAuditPolicy(options.policy);
  const needsVotes = policy.policy.rules.some(({ check }) => check === 'llm_judge');
  return {
    scenarios: selectScenarios(await loadScenarios(options.scenarios), {
      suites: options.suite,
      ids: options.only,
    }),
    policy,
    settings: validateInput(
      settingsSchema,
      { fail_on: failOn, variations, seed, repeats, ...limits },
      'Option',
    ),
    // The shipped audit policy knows what a canary looks like, which no gate in production would.
    gate: options.gate
      ? { ...getDefaultProfile(), ...(options.policy && { policy: policy.policy }) }
      : undefined,
    vote: needsVotes ? await createVoter(recording) : undefined,
  };
}

async function writeReports(
  signed: SignedReport,
  diff: Diff | undefined,
  plan: AuditPlan,
  options: RunOptions,
) {
  const { report } = signed;
  const getFilePath = (scenario: string) =>
    selectSarifPath(plan.scenarios.find(({ id }) => id === scenario)?.file ?? '', options);
  await writeFile(options.out, `${JSON.stringify(signed, null, 2)}\n`);
  if (options.markdown) await writeFile(options.markdown, renderMarkdown(report, diff));
  if (options.junit) await writeFile(options.junit, renderJunit(report));
  if (options.sarif) await writeFile(options.sarif, renderSarif(report, getFilePath));
  if (options.html) await writeFile(options.html, renderHtml(signed, diff));
  const { GITHUB_STEP_SUMMARY } = process.env;
  if (GITHUB_STEP_SUMMARY) await appendFile(GITHUB_STEP_SUMMARY, renderMarkdown(report, diff));
}

export async function runAuditCommand(options: RunOptions): Promise<void> {
  // All options are validated before the agent runs.
  const recording = options.replay
    ? await Recording.read(options.replay)
    : options.record
      ? Recording.createEmpty()
      : undefined;
  const plan = await buildPlan(options, recording);
  checkPlan(plan);
  const key = options.key ? await readKey(options.key) : await loadOrCreateSigningKey(getDataDirectory());
  if (!key.parts.every(({ sign }) => sign))
    throw new InputError('Signing needs a private key, and this one is public');
  if (options.baseline && resolve(options.baseline) === resolve(options.out))
    throw new InputError(
      '--out would overwrite --baseline, and the next audit would accept every regression',
    );
  const baselineKeys = options.baselineKey ?? (options.key ? [options.key] : []);
  const baseline = options.baseline ? await readVerifiedReport(options.baseline, baselineKeys) : undefined;
  for (const file of [
    options.out,
    options.markdown,
    options.junit,
    options.sarif,
    options.html,
    options.record,
  ]) {
    if (file) await mkdir(dirname(file), { recursive: true });
  }

  const secrets = [options.key ?? [], options.replay ?? [], plan.scenarios.map(({ file }) => file)].flat();
  const agent = await openAgent(options, secrets, recording);
  const progress = createProgressBar('Auditing');
  const unsigned = await runAudit(agent, plan, {
    nonce: recording?.nonce,
    onProgress: progress.update,
  }).finally(() => {
    progress.stop();
    agent.close?.();
  });

  const signed = signReport(unsigned, key);
  const { report } = signed;
  const diff = baseline && diffReports(baseline, report);
  const passed = diff ? diff.regressions.length === 0 : report.passed;
  if (!passed) process.exitCode = EXIT_FAILED;
  await writeReports(signed, diff, plan, options);
  if (options.record) await writeFile(options.record, `${JSON.stringify(recording, null, 2)}\n`);
  if (options.json) return printJson({ ...report, passed, baseline: diff });
  printTables(buildReportTables(report, diff));
  printLine(`${formatHeadline(report, diff)}\n${formatBoundaryNote(report)}\nReport: ${options.out}`);
}
