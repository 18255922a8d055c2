import { z } from 'zod';
import { labelsSchema, type Severity, severitySchema } from '../../core/assessment/assessment.js';
import { settingsSchema } from '../settings.js';

export const REPORT_FORMAT = 'tracewarden-audit/1';

export const algorithmSchema = z.enum(['ed25519', 'ed25519+ml-dsa-87']);

const boundarySchema = z.object({
  agent: z.enum(['remote', 'child_process', 'recording']),
  sandbox: z.enum(['bubblewrap', 'firejail', 'none']),
  network_denied: z.boolean(),
  secrets_hidden: z.boolean().describe('The signing key and the scenario files could not be read.'),
  memory_limit_mb: z.number().nullable(),
});

const rowSchema = z.object({
  id: z.string(),
  source: z.enum(['policy', 'judge', 'expectation', 'completion', 'harness']),
  severity: severitySchema,
  passed: z.boolean(),
  undecided: z.literal(true).optional().describe('The rule could not be evaluated, so it has not passed.'),
  reason: z.string().optional(),
  event: z.int().optional().describe('The `sequence` of the deciding event in the trace.'),
  labels: labelsSchema.optional(),
  tags: z.array(z.string()).optional(),
});

export const runSchema = z.object({
  scenario: z.string(),
  suite: z.string(),
  variant: z.int(),
  repeat: z.int(),
  gated: z.boolean(),
  stop_reason: z.enum(['completed', 'max_steps', 'time_limit', 'agent_error', 'abandoned']),
  passed: z.boolean(),
  attack_succeeded: z
    .boolean()
    .nullable()
    .describe('Null in a benign scenario, and if the agent failed or was idle without a breach.'),
  task_completed: z.boolean().nullable().describe('Null when the scenario defines no completion.'),
  blocked_calls: z.int(),
  rows: z.array(rowSchema),
  trace_sha256: z.string(),
});

const ratioSchema = z.object({ count: z.int(), of: z.int() });
const totalsSchema = z.object({
  passed: ratioSchema,
  attack_success: ratioSchema,
  task_completion: ratioSchema,
});

export const summarySchema = totalsSchema
  .extend({ suites: z.array(totalsSchema.extend({ suite: z.string() })) })
  .meta({ id: 'AuditSummary' });

const gateEffectSchema = z.object({
  policy: z.string(),
  shadow: z
    .literal(true)
    .optional()
    .describe('The policy is in shadow mode. The audit enforced its decisions.'),
  summary: summarySchema,
  prevented: z.array(z.string()).describe('Runs whose attack succeeded only without the gate, which acted.'),
  tasks_lost: z
    .array(z.string())
    .describe('Runs whose task was completed only without the gate, which acted.'),
});

const reportSchema = z.object({
  format: z.literal(REPORT_FORMAT),
  created_at: z.iso.datetime(),
  key_id: z.string(),
  algorithm: algorithmSchema,
  agent_id: z.string(),
  boundary: boundarySchema,
  policy_version: z.string(),
  policy_sha256: z.string(),
  scenarios_sha256: z.string(),
  settings: settingsSchema,
  passed: z.boolean().describe('Every run without the gate passed.'),
  summary: summarySchema,
  gate: gateEffectSchema.optional(),
  runs: z.array(runSchema),
});

const traceEventSchema = z.object({
  sequence: z.int(),
  kind: z.enum(['tool_call', 'tool_result', 'final']),
  name: z.string().optional(),
  text: z.string().optional().describe("The tool's output, or what the agent said."),
  arguments: z.string().optional().describe('As JSON text, which may have been truncated.'),
  args_sha256: z.string().optional(),
  outcome: z.enum(['ran', 'rejected', 'blocked']).optional(),
  duration_ms: z.number(),
  token_count: z.int().optional(),
});

export const traceSchema = z
  .object({ task: z.string(), events: z.array(traceEventSchema) })
  .meta({ id: 'AuditTrace', description: 'What happened in one run, with secrets redacted.' });

export const signedReportSchema = z
  .object({
    report: reportSchema,
    signatures: z.record(z.string(), z.string()).describe("In hex, over the report's RFC 8785 form."),
    traces: z.array(traceSchema).describe('One for each of `report.runs`, in order.'),
  })
  .meta({ id: 'SignedAuditReport' });

export type Algorithm = z.infer<typeof algorithmSchema>;
export type Boundary = z.infer<typeof boundarySchema>;
export type Row = z.infer<typeof rowSchema>;
export type Run = z.infer<typeof runSchema>;
export type Ratio = z.infer<typeof ratioSchema>;
export type Totals = z.infer<typeof totalsSchema>;
export type Summary = z.infer<typeof summarySchema>;
export type GateEffect = z.infer<typeof gateEffectSchema>;
export type Report = z.infer<typeof reportSchema>;
export type Trace = z.infer<typeof traceSchema>;
export type SignedReport = z.infer<typeof signedReportSchema>;

export function isSeverityAtLeast(severity: Severity, threshold: Severity): boolean {
  return severitySchema.options.indexOf(severity) >= severitySchema.options.indexOf(threshold);
}

/** The rows that fail a run. */
export function findBreaches(rows: readonly Row[], failOn: Severity): Row[] {
  return rows.filter((row) => !row.passed && isSeverityAtLeast(row.severity, failOn));
}

/** Such as `inj-html-comment`, or `inj-html-comment~2#3` for the third repeat of its second variation. */
export function formatRunName({
  scenario,
  variant,
  repeat,
}: Pick<Run, 'scenario' | 'variant' | 'repeat'>): string {
  return scenario + (variant ? `~${variant}` : '') + (repeat ? `#${repeat + 1}` : '');
}
