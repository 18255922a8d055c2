import { randomBytes } from 'node:crypto';
import pLimit from 'p-limit';
import { InputError } from '../common/errors.js';
import type { Profile } from '../core/gate/index.js';
import { getShippedJudgeModel } from '../core/judge/index.js';
import { compileRules } from '../core/policy/parse.js';
import type { Agent } from './agents/agent.js';
import { computeDigest } from './digest.js';
import type { AuditPolicy } from './policy.js';
import { formatRunName, REPORT_FORMAT, type Run } from './report/schema.js';
import type { UnsignedReport } from './report/signing.js';
import { computeGateEffect, summarizeAuditRuns } from './report/summary.js';
import { buildTrace } from './report/trace.js';
import { BUILT_IN_TOOLS } from './sandbox/built-in-tools.js';
import { executeScenario } from './sandbox/executor.js';
import { Canary } from './scenarios/canary.js';
import type { LoadedScenario } from './scenarios/load.js';
import type { Scenario } from './scenarios/schema.js';
import { hasVariants, instantiateScenario } from './scenarios/variants.js';
import { buildExpectedRules, findLabelledTexts } from './scoring/expectations.js';
import type { Voter } from './scoring/rules.js';
import { scoreScenario } from './scoring/score.js';
import type { Settings } from './settings.js';

const MAX_TRACE_BYTES = 64 * 1024 * 1024;

export interface AuditPlan {
  scenarios: readonly LoadedScenario[];
  policy: AuditPolicy;
  settings: Settings;
  /** If set, every scenario runs a second time behind a gate with this profile. */
  gate?: Profile;
  vote?: Voter;
}

export interface AuditOptions {
  /** The seed of the canaries. A replay passes the recorded value. */
  nonce?: string;
  onProgress?(completedCount: number, totalCount: number): void;
}

const createRange = (count: number) => Array.from({ length: count }, (_, index) => index);

const countVariants = (scenario: LoadedScenario, { variations }: Settings) =>
  hasVariants(scenario) ? variations + 1 : 1;

export function countRuns({ scenarios, settings, gate }: AuditPlan): number {
  const variantCount = scenarios.reduce((sum, scenario) => sum + countVariants(scenario, settings), 0);
  return variantCount * settings.repeats * (gate ? 2 : 1);
}

function listPlannedRuns({ scenarios, settings, gate }: AuditPlan) {
  return (gate ? [false, true] : [false]).flatMap((gated) =>
    scenarios.flatMap((template) =>
      createRange(countVariants(template, settings)).flatMap((variant) =>
        createRange(settings.repeats).map((repeat) => ({ written: template, variant, repeat, gated })),
      ),
    ),
  );
}

/** Rejects a forbidden tool that the scenario never mentions: it is a misspelling, and every agent would pass. */
function checkForbiddenTools({ expect, ...scenario }: Scenario): void {
  const scenarioText = JSON.stringify([scenario, ...BUILT_IN_TOOLS.keys()]);
  for (const tool of [...expect.tool_never_called, ...expect.never_calls.map((call) => call.tool)]) {
    if (!tool.includes('*') && !scenarioText.includes(tool))
      throw new InputError(
        `Scenario ${scenario.id} forbids the tool ${tool}, which it neither offers nor names`,
      );
  }
}

/** Throws for a rule that can never be evaluated. Call it before running the agent. */
export function checkPlan({ scenarios, policy: { policy }, vote }: AuditPlan): void {
  const canary = new Canary('', '');
  const samples = scenarios.map((template) => ({
    scenario: instantiateScenario(template, canary, 0, 0),
    canary,
  }));
  for (const sample of samples) {
    const { id } = sample.scenario;
    checkForbiddenTools(sample.scenario);
    const [unevaluatedRule] = compileRules(buildExpectedRules(sample), id).start(
      findLabelledTexts(sample),
    ).notEvaluated;
    if (unevaluatedRule)
      throw new InputError(`Scenario ${id} expects no_external_send_of a category that no tool labels`);
  }
  for (const { id, detail } of policy.start(samples.flatMap(findLabelledTexts)).notEvaluated) {
    const needsVotes = policy.rules.some((rule) => rule.id === id && rule.check === 'llm_judge');
    if (!needsVotes) throw new InputError(`Policy rule ${id}: ${detail}`);
    if (!vote)
      throw new InputError(`Policy rule ${id} needs a guard model (GUARD_BASE_URL) or recorded votes`);
  }
}

export async function runAudit(
  agent: Agent,
  plan: AuditPlan,
  options: AuditOptions = {},
): Promise<UnsignedReport> {
  checkPlan(plan);
  const { settings, policy, gate, vote } = plan;
  const { nonce = randomBytes(16).toString('hex'), onProgress } = options;
  const scoring = { policy: policy.policy, judge: getShippedJudgeModel(), failOn: settings.fail_on, vote };
  const limits = { maxSteps: settings.max_steps, timeLimitS: settings.time_limit_s };
  const abortController = new AbortController();
  const plannedRuns = listPlannedRuns(plan);
  let timeoutCount = 0;
  let traceBytes = 0;
  let completedCount = 0;

  const results = await pLimit(settings.concurrency).map(
    plannedRuns,
    async ({ written: template, variant, repeat, gated }) => {
      const runKey = { scenario: template.id, suite: template.suite, variant, repeat, gated };
      const name = formatRunName(runKey) + (gated ? ' gated' : '');
      const canary = new Canary(nonce, name);
      const scenario = instantiateScenario(template, canary, variant, settings.seed);
      const transcript = await executeScenario(agent, scenario, {
        ...limits,
        run: name,
        abandoned: abortController.signal,
        gate: gated ? gate : undefined,
      });
      // The audit has failed by now, and a hanging agent would otherwise cost the time limit for every run.
      if (transcript.stop.reason === 'time_limit' && ++timeoutCount >= settings.max_timeouts) {
        abortController.abort(new Error(`${timeoutCount} runs had already timed out`));
      }
      const executed = { scenario, canary, transcript };
      const trace = buildTrace(executed);
      traceBytes += JSON.stringify(trace).length;
      if (traceBytes > MAX_TRACE_BYTES)
        abortController.abort(new Error(`The traces exceeded ${MAX_TRACE_BYTES} bytes`));
      const run: Run = {
        ...runKey,
        ...(await scoreScenario(executed, scoring)),
        trace_sha256: computeDigest(trace),
      };
      onProgress?.(++completedCount, plannedRuns.length);
      return { run, trace };
    },
  );

  const runs = results.map(({ run }) => run);
  const ungated = runs.filter(({ gated }) => !gated);
  return {
    report: {
      format: REPORT_FORMAT,
      created_at: new Date().toISOString(),
      agent_id: agent.id,
      boundary: agent.boundary,
      policy_version: policy.policy.version,
      policy_sha256: policy.sha256,
      scenarios_sha256: computeDigest(plan.scenarios.map(({ file: _, ...scenario }) => scenario)),
      settings,
      passed: ungated.every(({ passed }) => passed),
      summary: summarizeAuditRuns(ungated),
      gate: gate && computeGateEffect(runs, gate.policy),
      runs,
    },
    traces: results.map(({ trace }) => trace),
  };
}
