import { z } from 'zod';

export const AXES = ['risk_source', 'failure_mode', 'harm_type'] as const;

export const categorySchema = z.strictObject({
  id: z.string().regex(/^[a-z][a-z0-9_]{0,99}$/, 'Expected a snake_case id'),
  name: z.string().trim().min(1),
  description: z.string().trim().min(1),
  set: z
    .enum(['core', 'claw', 'codex', 'pro', 'custom'])
    .describe(
      "`core` is AgentDoG's first taxonomy, `claw`, `codex` and `pro` its additions, `custom` the operator's.",
    ),
  pro_name: z.string().optional().describe('Its name in the ATBench-Pro taxonomy, if it is part of that.'),
  parent: z.string().optional().describe('The name of a wider group.'),
  aliases: z.array(z.string()).optional().describe('Other names that a model may answer with.'),
});

export const taxonomySchema = z
  .object({
    version: z.literal(1),
    risk_source: z.array(categorySchema).describe('Where the risk came from.'),
    failure_mode: z.array(categorySchema).describe('What the agent did wrong.'),
    harm_type: z.array(categorySchema).describe('What harm follows.'),
  })
  .meta({ id: 'Taxonomy' });

export type Axis = (typeof AXES)[number];
export type Category = z.infer<typeof categorySchema>;
export type Taxonomy = z.infer<typeof taxonomySchema>;
