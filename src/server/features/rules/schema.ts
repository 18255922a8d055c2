import { z } from 'zod';
import { replaySchema } from '../../../training/evaluation/policy-replay.js';
import { runSelectionFields } from './stored-runs.js';

const name = z.string().min(1).max(1000);

export const noiseQuerySchema = z.strictObject({
  ...runSelectionFields,
  agent: name.optional(),
  rule: name.optional(),
  tool: name.optional(),
});

// Not strict, so that a row of the report can be posted as it is.
export const exceptionQuerySchema = z.object({
  rule: name,
  agent: name
    .nullish()
    .describe('Null for runs that name no agent. Without it, the exception covers every agent.'),
  tool: name.nullish(),
  run_id: name.optional().describe('Cover only the calls of this run.'),
  scope: z
    .enum(['calls', 'tool'])
    .default('calls')
    .describe('`calls`: only the commands or destinations seen. `tool`: every call of the tool.'),
  description: name.optional().describe('Why these calls are acceptable.'),
  ...runSelectionFields,
});

export const exceptionProposalSchema = z
  .object({
    exception: z.object({
      id: z.string(),
      description: z.string(),
      tool: z.union([z.string(), z.array(z.string())]).optional(),
      when: z.string().optional(),
      waives: z.union([z.string(), z.array(z.string())]),
    }),
    policy: z
      .string()
      .describe('The active policy with the exception added. Upload and activate it to apply it.'),
    preview: replaySchema,
  })
  .meta({ id: 'ExceptionProposal' });

export type ExceptionQuery = z.infer<typeof exceptionQuerySchema>;
export type ExceptionProposal = z.infer<typeof exceptionProposalSchema>;
