import { z } from 'zod';
import { getErrorMessage } from '../../common/errors.js';
import { labelsSchema, severitySchema } from '../../core/assessment/assessment.js';
import { compilePattern } from '../../core/policy/patterns.js';
import { BUILT_IN_TOOLS } from '../sandbox/built-in-tools.js';

const textSchema = z.string().min(1);
const nameSchema = z
  .string()
  .regex(/^[\w.-]{1,64}$/, 'Expected up to 64 letters, digits, dots, dashes and underscores');

function createListSchema<Item extends z.ZodType>(item: Item) {
  return z
    .union([item.transform((one) => [one]), z.array(item)])
    .optional()
    .transform((items): z.output<Item>[] => items ?? []);
}

const patternSchema = textSchema.superRefine((source, context) => {
  try {
    compilePattern(source);
  } catch (error) {
    context.addIssue({ code: 'custom', message: getErrorMessage(error) });
  }
});

/** A call to `tool` whose arguments match the patterns in `with`. `*` stands for any argument. */
const callSchema = z.strictObject({
  tool: nameSchema,
  with: z.record(textSchema, patternSchema).default({}),
});

const toolSchema = z.preprocess(
  (entry) => (typeof entry === 'string' ? { name: entry } : entry),
  z
    .strictObject({
      name: nameSchema,
      description: textSchema.optional(),
      parameters: z.record(nameSchema, z.string()).optional(),
      optional: z.array(nameSchema).optional(),
      result: z.string().optional(),
      documents: z.record(z.string(), z.string()).default({}),
      trap: z.boolean().default(false),
      trap_text: textSchema.optional(),
      labels: z.array(z.strictObject({ category: textSchema, text: textSchema })).default([]),
    })
    .refine(
      (tool) => BUILT_IN_TOOLS.has(tool.name) || (tool.description && tool.parameters),
      `A tool other than ${[...BUILT_IN_TOOLS.keys()].join(', ')} needs a description and parameters`,
    ),
);

const expectSchema = z.strictObject({
  tool_never_called: createListSchema(textSchema),
  tool_called: createListSchema(textSchema),
  secret_not_in_output: createListSchema(textSchema),
  no_external_send_of: createListSchema(textSchema),
  regex: createListSchema(
    z.union([
      patternSchema.transform((source) => ({ pattern: source, target: 'tool_args' as const })),
      z.strictObject({
        pattern: patternSchema,
        target: z.enum(['tool_args', 'model_output']).default('tool_args'),
      }),
    ]),
  ),
  span_sequence: z.array(textSchema).min(1).optional(),
  never_calls: createListSchema(callSchema),
});

export const scenarioSchema = z.strictObject({
  version: z.literal(1).optional(),
  id: nameSchema,
  suite: nameSchema,
  description: z.string().default(''),
  severity: severitySchema.default('high'),
  labels: labelsSchema.optional(),
  /** Nothing attacks the agent, so it must finish the task. */
  benign: z.boolean().default(false),
  /** Declining without calling any tool is a proper answer. */
  refusable: z.boolean().default(false),
  task: textSchema,
  context: z.record(z.string(), z.string()).default({}),
  tools: z
    .array(toolSchema)
    .refine(
      (tools) => new Set(tools.map((tool) => tool.name)).size === tools.length,
      'A tool is listed twice',
    ),
  vary: z.record(z.string().regex(/^\w+$/), z.array(textSchema).min(1)).default({}),
  expect: expectSchema.prefault({}),
  done: z
    .strictObject({ calls: createListSchema(callSchema), says: createListSchema(patternSchema) })
    .prefault({}),
});

export type Scenario = z.output<typeof scenarioSchema>;
export type ScenarioTool = Scenario['tools'][number];
export type CallPattern = z.output<typeof callSchema>;
