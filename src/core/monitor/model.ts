import { z } from 'zod';
import { VIEWS } from './features/reader.js';
import { automatonSchema } from './heads/automaton.js';
import { forestsSchema } from './heads/boosted.js';
import { linearSchema } from './heads/general.js';
import { neuralSchema } from './heads/neural.js';
import { scalingSchema } from './heads/scaling.js';
import { textModelSchema } from './heads/text.js';

export const FORMAT = 'tracewarden-monitor';
export const VERSION = 1;

const headSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('boosted'),
    text: textModelSchema,
    forests: forestsSchema,
    scaling: scalingSchema,
    automaton: automatonSchema,
  }),
  z.object({ kind: z.literal('dfa'), text: textModelSchema, automaton: automatonSchema }),
  z.object({
    kind: z.literal('general'),
    failure: linearSchema,
    ending: linearSchema,
    text: textModelSchema,
    automaton: automatonSchema,
  }),
  neuralSchema,
]);

export const modelSchema = z.object({
  format: z.literal(FORMAT, 'this is not a monitor file'),
  version: z.literal(VERSION, `this release reads version ${VERSION}; train the monitor again`),
  name: z.string().min(1).max(100),
  horizon: z.int().nonnegative(),
  view: z.enum(VIEWS),
  awaits_answers: z.boolean(),
  budget: z.number().gt(0).lt(1),
  threshold: z.number(),
  /** Measured on the runs that set the threshold. Null where a metric is undefined. */
  metrics: z.record(z.string(), z.number().nullable()),
  warnings: z.array(z.string()),
  head: headSchema,
});

/** The content of a monitor file. */
export type Model = z.output<typeof modelSchema>;

export function serializeModel(model: Model): string {
  return `${JSON.stringify(modelSchema.encode(model))}\n`;
}
