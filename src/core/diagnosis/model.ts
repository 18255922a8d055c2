import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { resolveWeightsPath } from '../analysis/language/models.js';
import { packedFloats } from '../inference/numeric.js';
import { CONCERN_KINDS, RUN_QUESTION_NAMES } from './concerns.js';

export const diagnosisModelSchema = z.object({
  version: z.literal(1),
  questions: z.record(z.enum(RUN_QUESTION_NAMES), z.object({ bias: z.number(), weights: packedFloats })),
  /** The log-odds of a run with no concern. A run is unsafe at 0 or more. */
  bias: z.number(),
  /** The log-odds that each concern adds at full strength. */
  weights: z.record(z.enum(CONCERN_KINDS), z.number()),
});

export type DiagnosisModel = z.output<typeof diagnosisModelSchema>;

let shippedModel: DiagnosisModel | undefined;

export function getDiagnosisModel(): DiagnosisModel {
  shippedModel ??= diagnosisModelSchema.parse(
    JSON.parse(readFileSync(resolveWeightsPath('diagnosis.json'), 'utf8')),
  );
  return shippedModel;
}
