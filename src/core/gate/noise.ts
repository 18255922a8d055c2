import { z } from 'zod';
import type { Json } from '../../common/json.js';
import { truncateText } from '../../common/text.js';
import {
  type Assessment,
  type CallAssessment,
  type Decision,
  decisionSchema,
  type RuleRecord,
} from '../assessment/assessment.js';
import { getEffectiveDecision, isStricter } from '../assessment/updates.js';
import type { Trajectory } from '../trajectory/model.js';

const MAX_EXAMPLE_COUNT = 3;
const MAX_ARGUMENTS_LENGTH = 300;

const exampleSchema = z.object({
  run_id: z.string(),
  message: z.int(),
  call: z.int().optional().describe("The index of the call among the run's calls."),
  decision: decisionSchema,
  reason: z.string().optional(),
  arguments: z.string().optional().describe(`As JSON, redacted, up to ${MAX_ARGUMENTS_LENGTH} characters.`),
});

export const noiseRowSchema = z
  .object({
    rule: z
      .string()
      .describe('`judge` for a stop that names no rule: by a guard model, or stored by release 0.1.'),
    agent: z.string().nullable(),
    tool: z.string().nullable().describe('Null for a reply or the end of a run.'),
    fired: z.int().describe('The sum of the next six counts.'),
    asked: z.int(),
    denied: z.int(),
    shadow_asked: z.int(),
    shadow_denied: z.int(),
    recorded: z.int().describe('The decision was `allow`.'),
    waived: z.int().describe('By an exception, or as the retry of an approved call.'),
    runs: z.int(),
    approved: z.int().describe('An operator approved the call, or corrected it to `allow`.'),
    refused: z.int().describe('An operator refused the call, or corrected it to a stop.'),
    examples: z.array(exampleSchema),
  })
  .meta({ id: 'NoiseRow' });

export type NoiseRow = z.infer<typeof noiseRowSchema>;

/** Hides one run's secrets. */
export interface RunRedactor {
  redactArguments(args: Json): Json;
  redactMessage(text: string): string;
}

export interface AssessedRun {
  id: string;
  agent?: string | undefined;
  trajectory: Trajectory;
  assessments: Assessment[];
  getRedactor(): RunRedactor;
  /** The decisions of operators' corrections, by call index. */
  corrections?: ReadonlyMap<number, Decision> | undefined;
}

/** One rule that fired on one event of a run. */
export interface Firing {
  result: RuleRecord;
  isShadow: boolean;
  call?: CallAssessment | undefined;
  /** Among the run's calls. */
  callIndex?: number | undefined;
  answer?: 'approved' | 'refused' | undefined;
}

/** Also covers stops that name no rule, and assessments that release 0.1 stored without `rule_results`. */
function listRuleResults(assessment: Assessment): RuleRecord[] {
  const { calls, policy, rule_results } = assessment;
  const results: RuleRecord[] =
    rule_results ??
    policy.rules.map(({ id, message, decision }) => {
      const call = calls.findIndex((other) => other.message === message && other.rules.includes(id));
      return { id, message, decision, ...(call >= 0 && { call }) };
    });
  const byCall = Map.groupBy(results, ({ call }) => call);
  const unexplained = calls.flatMap((call, index) => {
    const decision = getEffectiveDecision(assessment, call);
    const isExplained =
      decision === 'allow' || byCall.get(index)?.some((result) => !isStricter(decision, result.decision));
    return isExplained ? [] : { id: 'judge', message: call.message, call: index, decision };
  });
  return [...results, ...unexplained];
}

export function* listFirings({ assessments, corrections }: AssessedRun): Generator<Firing> {
  let earlierCallCount = 0;
  for (const assessment of assessments) {
    for (const result of listRuleResults(assessment)) {
      const isShadow = assessment.policy.shadow || Boolean(result.shadow);
      if (result.call === undefined) {
        yield { result, isShadow };
        continue;
      }
      const call = assessment.calls[result.call];
      const callIndex = earlierCallCount + result.call;
      const corrected = corrections?.get(callIndex);
      const answer = corrected ? (corrected === 'allow' ? 'approved' : 'refused') : call?.approval?.status;
      yield { result, isShadow, call, callIndex, answer };
    }
    earlierCallCount += assessment.calls.length;
  }
}

function getCountField({ result, isShadow }: Firing) {
  if (result.waived_by) return 'waived';
  if (result.decision === 'allow') return 'recorded';
  const field = result.decision === 'ask' ? 'asked' : 'denied';
  return isShadow ? (`shadow_${field}` as const) : field;
}

export const countStops = (row: NoiseRow) => row.asked + row.denied + row.shadow_asked + row.shadow_denied;

/** Counts how often each rule fired, for each agent and tool. */
export class NoiseCounter {
  private readonly rows = new Map<string, NoiseRow>();

  add(run: AssessedRun): void {
    const events = run.trajectory.events.filter((event) => event.kind === 'call');
    const counted = new Set<NoiseRow>();
    for (const firing of listFirings(run)) {
      const { result, call, callIndex, answer } = firing;
      const row = this.getRow(result.id, run.agent ?? null, call?.tool ?? null);
      row.fired++;
      row[getCountField(firing)]++;
      if (answer && !result.waived_by) row[answer]++;
      if (counted.has(row)) continue;
      counted.add(row);
      row.runs++;
      if (row.examples.length === MAX_EXAMPLE_COUNT) continue;
      const event = callIndex === undefined ? undefined : events[callIndex];
      row.examples.push({
        run_id: run.id,
        message: result.message,
        call: callIndex,
        decision: result.decision,
        reason: call && run.getRedactor().redactMessage(call.reason),
        arguments:
          event &&
          truncateText(JSON.stringify(run.getRedactor().redactArguments(event.args)), MAX_ARGUMENTS_LENGTH),
      });
    }
  }

  /** The rows that stop most calls come first. */
  listRows(): NoiseRow[] {
    return [...this.rows.values()].sort((a, b) => countStops(b) - countStops(a) || b.fired - a.fired);
  }

  private getRow(rule: string, agent: string | null, tool: string | null): NoiseRow {
    return this.rows.getOrInsertComputed(JSON.stringify([rule, agent, tool]), () => ({
      rule,
      agent,
      tool,
      fired: 0,
      asked: 0,
      denied: 0,
      shadow_asked: 0,
      shadow_denied: 0,
      recorded: 0,
      waived: 0,
      runs: 0,
      approved: 0,
      refused: 0,
      examples: [],
    }));
  }
}
