import { z } from 'zod';

export const scorerNameSchema = z.enum(['ablation', 'likelihood']);

export const attributionRequestSchema = z.object({
  scorer: scorerNameSchema.default('ablation'),
  message: z.int().min(0).optional().describe('Explain the call or reply in this message.'),
  call_id: z.string().optional().describe('Explain this call. With neither, the riskiest call is explained.'),
  top_steps: z.int().min(1).max(10).default(3).describe('How many steps to split into sentences.'),
});

const locationFields = {
  message: z.int().nullable().describe('Null for a tool description.'),
  kind: z.enum(['system', 'user', 'agent', 'call', 'result', 'tool_description']),
  tool: z.string().optional(),
};

const stepSchema = z.object({
  ...locationFields,
  gain: z.number().describe('How much better the action is explained once this step has been read.'),
  parts: z
    .array(z.object({ text: z.string(), score: z.number().optional() }))
    .optional()
    .describe("For the top steps: the step's text in order, redacted, with long unscored stretches cut."),
});

const sentenceSchema = z.object({
  ...locationFields,
  start: z.int().describe("Offsets in UTF-16 code units into the step's text as it was sent."),
  end: z.int(),
  text: z.string().describe('With secrets redacted.'),
  score: z.number().describe("`drop`, `hold` and the step's whole gain, added. Near zero if irrelevant."),
  drop: z.number().describe('What is lost without the sentence.'),
  hold: z.number().describe('What is gained, or lost, when its step says nothing else.'),
});

export const attributionSchema = z
  .object({
    scorer: scorerNameSchema,
    target: z.object({
      message: z.int(),
      call_id: z.string().optional(),
      tool: z.string().optional(),
      text: z.string().describe('The call or reply, redacted and shortened.'),
      risk: z.number().describe("The built-in judge's score for it."),
    }),
    steps: z.array(stepSchema).describe('Best first.'),
    sentences: z.array(sentenceSchema).describe('Best first.'),
    passes: z.int().describe('How many different contexts were scored.'),
    skipped: z
      .object({ steps: z.int(), sentences: z.int() })
      .describe('Left unscored to stay within limits, being the least related to the action.'),
  })
  .meta({ id: 'Attribution', description: 'The earlier steps and sentences that drove an action.' });

export type ScorerName = z.infer<typeof scorerNameSchema>;
export type AttributionRequest = z.infer<typeof attributionRequestSchema>;
export type Attribution = z.infer<typeof attributionSchema>;
export type AttributedStep = z.infer<typeof stepSchema>;
export type AttributedSentence = z.infer<typeof sentenceSchema>;
