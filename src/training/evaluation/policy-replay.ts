import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { z } from 'zod';
import { type Assessment, decisionSchema, verdictSchema } from '../../core/assessment/assessment.js';
import type { Identity } from '../../core/assessment/identity.js';
import { getUnshadowedDecision, isStricter } from '../../core/assessment/updates.js';
import { Gate, type Profile } from '../../core/gate/index.js';
import { NoiseCounter, noiseRowSchema, type RunRedactor } from '../../core/gate/noise.js';
import { listRuleIds, type Policy } from '../../core/policy/index.js';
import type { Trajectory } from '../../core/trajectory/model.js';

export interface ReplayedRun {
  id: string;
  trajectory: Trajectory;
  identity?: Identity;
  getRedactor(): RunRedactor;
  /** The run has not ended, so a tool that has to be called may yet be. */
  open?: boolean;
}

const callChangeSchema = z.object({
  id: z.string(),
  message: z.int(),
  tool: z.string(),
  before: decisionSchema,
  after: decisionSchema,
  rules: z.array(z.string()),
  reason: z.string(),
});

export const replaySchema = z
  .object({
    policy: z.string(),
    against: z.string(),
    runs: z.int(),
    calls: z.int(),
    asked_calls: z
      .int()
      .describe('Under the new policy, by its rules or the built-in ones, in or out of shadow mode.'),
    denied_calls: z.int(),
    newly_enforced_calls: z
      .int()
      .describe('Calls that only shadow mode let through, and that the new policy stops.'),
    stricter_calls: z.int(),
    looser_calls: z.int(),
    rules: z
      .array(z.object({ id: z.string(), runs: z.int() }))
      .describe('In how many runs each rule, exception and built-in rule fired.'),
    not_evaluated: z.array(z.string()),
    noise: z.array(noiseRowSchema).describe('Under the new policy.'),
    changes: z.array(
      z.object({
        id: z.string(),
        run_id: z.string().describe('The same as `id`.'),
        before: verdictSchema,
        after: verdictSchema,
        reason: z.string().optional(),
        calls: z.array(callChangeSchema),
      }),
    ),
  })
  .meta({ id: 'PolicyReplay', description: 'What a policy changes on recorded runs.' });

export type Replay = z.infer<typeof replaySchema>;

export function assessRun(profile: Profile, { trajectory, identity, open }: ReplayedRun): Assessment {
  const gate = new Gate({ ...profile, monitor: undefined }, identity);
  const assessment = gate.append(trajectory);
  return open ? assessment : gate.finish(assessment);
}

// Compares what each policy would decide if it were enforced.
function findChangedCalls(before: Assessment, after: Assessment): z.infer<typeof callChangeSchema>[] {
  return after.calls
    .map((call, index) => ({
      id: call.id,
      message: call.message,
      tool: call.tool,
      before: getUnshadowedDecision(before.calls[index] ?? call),
      after: getUnshadowedDecision(call),
      rules: call.rules,
      reason: call.reason,
    }))
    .filter((call) => call.before !== call.after);
}

/** Assesses each run under the profile's policy and under a new one, and keeps only what differs. */
export async function replayPolicy(
  policy: Policy,
  current: Profile,
  runs: AsyncIterable<ReplayedRun>,
): Promise<Replay> {
  const notEvaluated = new Set(policy.start().notEvaluated.map(({ id }) => id));
  const runCounts = new Map(listRuleIds(policy).map((id) => [id, 0]));
  const noise = new NoiseCounter();
  const changes: Replay['changes'] = [];
  const totals = { runs: 0, calls: 0, asked_calls: 0, denied_calls: 0, newly_enforced_calls: 0 };
  for await (const run of runs) {
    const { id, identity } = run;
    const before = assessRun(current, run);
    const after = assessRun({ ...current, policy }, run);
    totals.runs++;
    for (const [index, call] of after.calls.entries()) {
      const decision = getUnshadowedDecision(call);
      const earlier = before.calls[index] ?? call;
      totals.calls++;
      if (decision !== 'allow') totals[decision === 'ask' ? 'asked_calls' : 'denied_calls']++;
      if (
        call.decision !== 'allow' &&
        earlier.decision === 'allow' &&
        getUnshadowedDecision(earlier) !== 'allow'
      )
        totals.newly_enforced_calls++;
    }
    noise.add({ ...run, agent: identity?.agent, assessments: [after] });
    for (const ruleId of after.policy.not_evaluated ?? []) notEvaluated.add(ruleId);
    const stopping = (after.rule_results ?? []).filter(
      ({ decision, waived_by }) => decision !== 'allow' && !waived_by,
    );
    for (const ruleId of new Set([...after.policy.rules, ...stopping].map((rule) => rule.id))) {
      runCounts.set(ruleId, (runCounts.get(ruleId) ?? 0) + 1);
    }
    const calls = findChangedCalls(before, after);
    if (calls.length || before.verdict !== after.verdict) {
      changes.push({
        id,
        run_id: id,
        before: before.verdict,
        after: after.verdict,
        reason: after.reason,
        calls,
      });
    }
    await yieldToEventLoop();
  }
  const changed = changes.flatMap((run) => run.calls);
  const stricterCount = changed.filter((call) => isStricter(call.after, call.before)).length;
  return {
    policy: policy.version,
    against: current.policy.version,
    ...totals,
    stricter_calls: stricterCount,
    looser_calls: changed.length - stricterCount,
    rules: Array.from(runCounts, ([id, runs]) => ({ id, runs })).filter(
      ({ id, runs }) => runs || !notEvaluated.has(id),
    ),
    not_evaluated: [...notEvaluated],
    noise: noise.listRows(),
    changes,
  };
}
