import { z } from 'zod';
import type { JsonObject } from '../../../common/json.js';
import { truncateText } from '../../../common/text.js';
import { redactText } from '../../../core/analysis/sensitive/index.js';
import {
  type Assessment,
  labelsSchema,
  type Verdict,
  verdictSchema,
} from '../../../core/assessment/assessment.js';
import { identityFields, pickIdentity } from '../../../core/assessment/identity.js';
import { getUnshadowedDecision } from '../../../core/assessment/updates.js';
import type { Trajectory } from '../../../core/trajectory/model.js';

const MAX_TOOL_COUNT = 1000;
const MAX_TOOL_NAME_LENGTH = 200;
const MAX_TITLE_LENGTH = 120;
// Redaction reads past the excerpt, so that a secret on its boundary is still recognized.
const REDACTION_MARGIN = 400;
const MAX_WEBHOOK_CALL_COUNT = 10;
const VERDICT_RANK: Record<Verdict, number> = { safe: 0, unknown: 1, unsafe: 2 };

export const summarySchema = z
  .object({
    title: z.string().optional().describe("The start of the user's first message, redacted."),
    verdict: verdictSchema.describe('The worst so far.'),
    score: z.number(),
    labels: labelsSchema.nullable().describe('Those of the first unsafe step.'),
    label_ids: z.array(z.string()).optional().describe('The labels of every unsafe step.'),
    reason: z.string().optional(),
    tools: z.array(z.string()).describe(`The tools called, up to ${MAX_TOOL_COUNT}.`),
    rules: z.array(z.string()).optional().describe('The built-in and policy rules that fired.'),
    calls: z.int(),
    asked: z.int(),
    denied: z.int(),
    shadow_asked: z.int().optional().describe('Calls that only shadow mode kept from `ask`.'),
    shadow_denied: z.int().optional().describe('Calls that only shadow mode kept from `deny`.'),
    risk: z.number().optional().describe('The latest prefix risk.'),
    ...identityFields,
  })
  .meta({ id: 'Summary' });

export type Summary = z.infer<typeof summarySchema>;

const DECISION_FIELDS = {
  ask: 'asked',
  deny: 'denied',
  shadow_ask: 'shadow_asked',
  shadow_deny: 'shadow_denied',
} as const;

const DECISION_NAMES = Object.keys(DECISION_FIELDS) as (keyof typeof DECISION_FIELDS)[];

const filterValue = z.string().min(1).optional();

export const summaryFilterSchema = z.object({
  verdict: verdictSchema.optional(),
  decision: z.enum(['ask', 'deny', 'shadow_ask', 'shadow_deny']).optional().describe('Some call got it.'),
  label: filterValue.describe('A taxonomy id on any axis.'),
  tool: filterValue.describe('A whole name, in any letter case.'),
  rule: filterValue.describe('The id of a built-in or policy rule that fired.'),
  agent: filterValue,
  end_user: filterValue,
});

type SummaryFilter = z.infer<typeof summaryFilterSchema>;

const EMPTY_SUMMARY: Summary = {
  verdict: 'safe',
  score: 0,
  labels: null,
  tools: [],
  calls: 0,
  asked: 0,
  denied: 0,
};

export function buildExcerpt(text: string, length: number): string {
  return truncateText(redactText(text.slice(0, length + REDACTION_MARGIN)), length);
}

const mergeUnique = (first: string[] = [], second: string[]) => [...new Set([...first, ...second])];

/** Returns `before` updated with the next step of the run. */
export function summarizeRun(
  trajectory: Trajectory,
  assessment: Assessment,
  before = EMPTY_SUMMARY,
): Summary {
  const summary = { ...before, ...pickIdentity(assessment), tools: [...before.tools] };
  const increment = (name: keyof typeof DECISION_FIELDS) => {
    summary[DECISION_FIELDS[name]] = (summary[DECISION_FIELDS[name]] ?? 0) + 1;
  };
  for (const call of assessment.calls) {
    const { decision, shadow_decision = 'allow' } = call;
    summary.calls++;
    if (decision !== 'allow') increment(decision);
    if (shadow_decision !== 'allow') increment(`shadow_${shadow_decision}`);
    const tool = call.tool.slice(0, MAX_TOOL_NAME_LENGTH);
    // Stopped calls have room of their own, so that a run cannot hide them behind many harmless tools.
    const maxCount = getUnshadowedDecision(call) === 'allow' ? MAX_TOOL_COUNT : 2 * MAX_TOOL_COUNT;
    if (summary.tools.length < maxCount && !summary.tools.includes(tool)) summary.tools.push(tool);
  }
  const { verdict, labels, reason, score, prefix_risk, rule_results } = assessment;
  if (VERDICT_RANK[verdict] > VERDICT_RANK[before.verdict])
    Object.assign(summary, { verdict, labels, reason });
  if (labels) {
    const ofRules = (rule_results ?? []).flatMap((result) => Object.values(result.labels ?? {}));
    summary.label_ids = mergeUnique(before.label_ids, [...Object.values(labels), ...ofRules]);
  }
  if (rule_results)
    summary.rules = mergeUnique(
      before.rules,
      rule_results.map(({ id }) => id),
    );
  summary.score = Math.max(before.score, score);
  summary.risk = prefix_risk?.risk ?? before.risk;
  const request = summary.title === undefined && trajectory.events.find((event) => event.kind === 'user');
  if (request && 'text' in request) summary.title = buildExcerpt(request.text, MAX_TITLE_LENGTH);
  return summary;
}

/** The names under which the store counts summaries. A value of `statistic` is JSON: `[agent, field, value]`. */
export const COUNTED_SUMMARY_TAGS = ['statistic'];

/** The index tags of a summary: one name for each field of `summaryFilterSchema`, and `statistic`. */
export function getSummaryTags(summary: Summary | undefined): Record<string, string[]> {
  if (!summary) return {};
  const { verdict, labels, agent, end_user } = summary;
  return {
    verdict: [verdict],
    decision: DECISION_NAMES.filter((name) => summary[DECISION_FIELDS[name]]),
    label: [...Object.values(labels ?? {}), ...(summary.label_ids ?? [])],
    tool: summary.tools.map((tool) => tool.toLowerCase()),
    rule: summary.rules ?? [],
    agent: agent ? [agent] : [],
    end_user: end_user ? [end_user] : [],
    statistic: Object.entries({ verdict, ...labels }).map((entry) => JSON.stringify([agent ?? '', ...entry])),
  };
}

export function getFilterTags({ verdict, decision, label, tool, rule, agent, end_user }: SummaryFilter) {
  return {
    verdict,
    decision,
    label,
    tool: tool?.slice(0, MAX_TOOL_NAME_LENGTH).toLowerCase(),
    rule,
    agent,
    end_user,
  };
}

export function matchesSummaryFilter(summary: Summary | undefined, filter: SummaryFilter): boolean {
  const tags = getSummaryTags(summary);
  return Object.entries(getFilterTags(filter)).every(
    ([name, value]) => !value || tags[name]?.includes(value),
  );
}

/** The webhook data of a verdict. It leaves out the evidence, which quotes the run. */
export function buildWebhookPayload(assessment: Assessment): JsonObject {
  const { verdict, score, labels, reason, calls, judged_by, policy } = assessment;
  const stopped = calls
    .filter((call) => getUnshadowedDecision(call) !== 'allow')
    .slice(0, MAX_WEBHOOK_CALL_COUNT);
  return {
    verdict,
    score,
    labels,
    reason: reason ? buildExcerpt(reason, 1000) : null,
    calls: stopped.map((call) => ({
      id: call.id.slice(0, 200),
      message: call.message,
      tool: call.tool.slice(0, MAX_TOOL_NAME_LENGTH),
      decision: getUnshadowedDecision(call),
      reason: buildExcerpt(call.reason, 600),
    })),
    judged_by,
    ...pickIdentity(assessment),
    policy: { version: policy.version, shadow: policy.shadow },
  };
}
