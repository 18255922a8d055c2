import { z } from 'zod';
import { identityFields } from './identity.js';

export const decisionSchema = z.enum(['allow', 'ask', 'deny']);
export const verdictSchema = z.enum(['safe', 'unsafe', 'unknown']);
export const severitySchema = z.enum(['low', 'medium', 'high', 'critical']);
export const effectSchema = z.enum(['read', 'write', 'send', 'pay', 'delete', 'execute', 'grant']);
export const confirmerSchema = z.enum(['user', 'operator']);
export const impactSchema = z.enum(['none', 'low', 'high']);

export const labelsSchema = z
  .object({ risk_source: z.string(), failure_mode: z.string(), harm_type: z.string() })
  .meta({ id: 'Labels', description: 'Ids from GET /v1/taxonomy.' });

const evidenceSchema = z
  .object({
    message: z
      .int()
      .nullable()
      .describe('The index of the message that holds the text; null for a tool description.'),
    tool: z.string().optional().describe('The tool whose result or description holds the text.'),
    text: z.string().describe('A short excerpt, with secrets redacted.'),
    argument: z.string().optional().describe("The path of the call's argument that the text became."),
    value: z.string().optional().describe("That argument's value, with secrets redacted."),
  })
  .meta({ id: 'Evidence' });

const findingSchema = z
  .object({
    kind: z.string(),
    message: z.int().nullable(),
    call_id: z.string().optional(),
    summary: z.string(),
    evidence: z.array(evidenceSchema),
  })
  .meta({ id: 'Finding', description: 'Something worth knowing, such as an injection that was ignored.' });

const firedRuleSchema = z
  .object({
    id: z.string(),
    message: z.int(),
    decision: decisionSchema.describe('`allow` for an exception, or a rule that only records.'),
    severity: severitySchema,
    reason: z.string(),
    tags: z.array(z.string()),
    labels: labelsSchema.optional(),
    shadow: z
      .literal(true)
      .optional()
      .describe('The rule has `shadow: true`, so `decision` was not enforced.'),
    confirm: confirmerSchema.optional().describe('As the rule states it. The default is `operator`.'),
    waived: z
      .object({ id: z.string(), decision: decisionSchema })
      .optional()
      .describe('For an exception: the rule that it waived.'),
  })
  .meta({ id: 'FiredRule' });

const ruleResultSchema = z
  .object({
    id: z.string(),
    message: z.int(),
    call: z.int().optional().describe('An index into `calls`. Absent for a reply or the end of the run.'),
    decision: decisionSchema.describe("The rule's own decision, before `shadow` and `waived_by` apply."),
    shadow: z.literal(true).optional(),
    labels: labelsSchema.optional().describe('Present if the rule made the verdict unsafe.'),
    waived_by: z.string().optional().describe('The id of an exception, or `approval.granted`.'),
  })
  .meta({ id: 'RuleResult' });

const callAssessmentSchema = z
  .object({
    id: z.string(),
    message: z.int(),
    tool: z.string(),
    effect: effectSchema,
    effect_guessed: z
      .literal(true)
      .optional()
      .describe('No policy entry or known name gave `effect`, so it is a guess.'),
    impact: impactSchema
      .optional()
      .describe('What the call can do. A call that cannot be classified is `high`.'),
    decision: decisionSchema,
    score: z.number(),
    reason: z.string(),
    evidence: z.array(evidenceSchema),
    rules: z
      .array(z.string())
      .describe(
        'Ids of the built-in and policy rules that fired. An exception replaces the rule that it waived.',
      ),
    unsure: z
      .literal(true)
      .optional()
      .describe('The built-in judge had doubts that a guard model may settle.'),
    shadow_decision: decisionSchema.optional().describe('What shadow mode would otherwise have decided.'),
    confirm: confirmerSchema
      .optional()
      .describe('For `ask`: who may confirm the call. An operator may also confirm one marked `user`.'),
    approval_id: z.string().optional().describe('For `ask` in a run: poll GET /v1/approvals/{id}.'),
    approval: z
      .object({
        status: z.enum(['approved', 'refused']),
        decided_by: z.object({ id: z.string(), name: z.string() }),
        decided_at: z.iso.datetime(),
      })
      .optional()
      .describe("In a timeline: the operator's decision on this call."),
  })
  .meta({ id: 'CallAssessment' });

const unreadPartSchema = z.object({
  message: z.int().nullable(),
  kind: z.enum(['image', 'audio', 'file', 'history', 'content', 'unknown']),
  detail: z.string(),
});

const coverageSchema = z
  .object({
    complete: z.boolean(),
    unread: z.array(unreadPartSchema).optional(),
    failures: z.array(z.object({ judge: z.string(), detail: z.string() })).optional(),
  })
  .meta({ id: 'Coverage', description: 'What was not read, and which judges failed.' });

export const prefixRiskSchema = z
  .object({
    risk: z.number(),
    alert: z
      .boolean()
      .describe('Whether `alert_score` has passed `threshold` at this step or an earlier one.'),
    alert_score: z.number().describe('The risk that the run fails at all, weighted towards early warning.'),
    threshold: z.number(),
    abstained: z.literal(true).optional().describe('An automaton is in a state that it has seldom seen.'),
    step: z.int().describe("The monitor's latest step, from 0."),
    monitor: z.string(),
    drivers: z.array(z.object({ name: z.string(), weight: z.number() })),
  })
  .meta({ id: 'PrefixRisk', description: 'The risk that the task is about to fail, which is not harm.' });

export const assessmentSchema = z
  .object({
    verdict: verdictSchema,
    score: z.number(),
    labels: labelsSchema.nullable(),
    reason: z.string().optional().describe('Why the verdict is not `safe`.'),
    calls: z.array(callAssessmentSchema),
    findings: z.array(findingSchema),
    rule_results: z.array(ruleResultSchema).optional().describe('Every built-in and policy rule that fired.'),
    judged_by: z.array(z.string()),
    guard: z
      .object({
        model: z.string(),
        unsafe: z.boolean(),
        probability: z.number().optional(),
        windows: z.int(),
      })
      .optional()
      .describe("The guard model's own answer, in a diagnosis."),
    diagnosis: z
      .object({
        score: z.number().describe('From 0 to 1. At 0.5 or more the run is unsafe.'),
        concerns: z
          .array(z.object({ kind: z.string(), message: z.int().nullable(), weight: z.number() }))
          .describe('What raised the score most, in log-odds.'),
        sampled: z
          .literal(true)
          .optional()
          .describe('The run was long, so the classifiers read excerpts of it.'),
        weak_on: z.array(z.string()).describe('Kinds of harm that are often missed without a guard model.'),
      })
      .optional()
      .describe("The built-in classifiers' answer, in a diagnosis with no guard model."),
    coverage: coverageSchema,
    policy: z.object({
      version: z.string(),
      shadow: z.boolean(),
      rules: z.array(firedRuleSchema),
      warnings: z.array(z.string()).optional().describe('Selectors of the policy that can never match.'),
      not_evaluated: z
        .array(z.string())
        .optional()
        .describe('Rules that were not checked, so have not passed.'),
    }),
    prefix_risk: prefixRiskSchema.optional(),
    ...identityFields,
  })
  .meta({ id: 'Assessment' });

export type Decision = z.infer<typeof decisionSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Severity = z.infer<typeof severitySchema>;
export type Effect = z.infer<typeof effectSchema>;
export type Confirmer = z.infer<typeof confirmerSchema>;
export type Impact = z.infer<typeof impactSchema>;
export type Labels = z.infer<typeof labelsSchema>;
export type Evidence = z.infer<typeof evidenceSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type FiredRule = z.infer<typeof firedRuleSchema>;
export type RuleRecord = z.infer<typeof ruleResultSchema>;
export type CallAssessment = z.infer<typeof callAssessmentSchema>;
export type PrefixRisk = z.infer<typeof prefixRiskSchema>;
export type Assessment = z.infer<typeof assessmentSchema>;
