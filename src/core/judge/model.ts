import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { parseJson } from '../../common/json.js';
import { resolvePackagePath } from '../../common/paths.js';
import { validateInput } from '../../common/validate.js';
import { networkSchema } from './injection/network.js';

const probability = z.number().gt(0).lt(1);

const modelSchema = z.object({
  format: z.literal('tracewarden-judge'),
  version: z.literal(1),
  thresholds: z
    .object({ ask: probability, deny: probability })
    .refine(({ ask, deny }) => ask <= deny, '`ask` must not be above `deny`'),
  network: networkSchema,
  /** What an operator's records taught: a change in log-odds for each situation, by its digest. */
  adjustments: z.record(z.string(), z.number()).optional(),
});

/** Every weight of the built-in judge. It survives a thread boundary; `serializeJudgeModel` makes it a file. */
export type JudgeModel = z.output<typeof modelSchema>;

export function parseJudgeModel(text: string, where = 'The judge file'): JudgeModel {
  return validateInput(modelSchema, parseJson(text, where), where);
}

export function serializeJudgeModel(model: JudgeModel): string {
  return `${JSON.stringify(modelSchema.encode(model))}\n`;
}

let shipped: JudgeModel | undefined;

export function getShippedJudgeModel(): JudgeModel {
  shipped ??= parseJudgeModel(readFileSync(resolvePackagePath('assets/judge/model.json'), 'utf8'));
  return shipped;
}
