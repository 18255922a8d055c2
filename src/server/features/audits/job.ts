import { z } from 'zod';
import { type SignedReport, summarySchema } from '../../../audit/report/schema.js';
import { settingsSchema } from '../../../audit/settings.js';
import type { JobKind } from '../../jobs/kind.js';
import { destinationSchema } from '../../outbound/destination.js';

const MAX_YAML_LENGTH = 512 * 1024;
const namesSchema = z.array(z.string().max(64)).max(1000).optional();

// Strict, and with no field that names a file or a module: a request can make the server load nothing.
export const auditRequestSchema = z.strictObject({
  agent: destinationSchema.describe("The URL of an agent that speaks Agentshield's step protocol."),
  suites: namesSchema.describe('Only these suites.'),
  scenarios: namesSchema.describe('Only the scenarios with these ids.'),
  scenarios_yaml: z
    .string()
    .max(MAX_YAML_LENGTH)
    .optional()
    .describe('Your own scenarios, in place of the shipped ones.'),
  policy_yaml: z.string().max(MAX_YAML_LENGTH).optional().describe('The rules that score every run.'),
  gate: z
    .boolean()
    .default(false)
    .describe("Also run behind the gate, with the tenant's active policy and judge."),
  ...settingsSchema.shape,
});

export const auditSummarySchema = z.object({
  agent_id: z.string(),
  passed: z.boolean(),
  summary: summarySchema,
  gate: z.object({ prevented: z.int(), tasks_lost: z.int() }).optional(),
});

export type AuditRequest = z.output<typeof auditRequestSchema>;

export const AUDIT: JobKind<AuditRequest, SignedReport, z.infer<typeof auditSummarySchema>> = {
  name: 'audit',
  plural: 'audits',
  queueName: 'tasks',
  async run({ workers }, { tenant, input, signal, onProgress }) {
    const task = { tenant, request: await input() };
    const result = await workers.run('executeAudit', task, signal, onProgress);
    const { agent_id, passed, summary, gate } = result.report;
    const { attack_success, task_completion } = summary;
    const effect = gate && { prevented: gate.prevented.length, tasks_lost: gate.tasks_lost.length };
    return {
      result,
      summary: { agent_id, passed, summary, gate: effect },
      webhookData: { agent_id, passed, attack_success, task_completion },
    };
  },
};
