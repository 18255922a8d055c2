import { z } from 'zod';
import { type Attribution, type AttributionRequest, scorerNameSchema } from '../../../attribution/schema.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import type { JobKind } from '../../jobs/kind.js';
import type { Subject } from '../timelines/service.js';

export interface AttributionInput {
  request: AttributionRequest;
  /** A posted run, or the name of a stored one. */
  source: Trajectory | Omit<Subject, 'tenant'>;
}

export const attributionSummarySchema = z.object({
  scorer: scorerNameSchema,
  message: z.int().describe('The index of the message with the explained action.'),
  tool: z.string().optional(),
  run_id: z.string().optional(),
  diagnosis_id: z.string().optional(),
});

export type AttributionSummary = z.infer<typeof attributionSummarySchema>;

export const ATTRIBUTION: JobKind<AttributionInput, Attribution, AttributionSummary> = {
  name: 'attribution',
  plural: 'attributions',
  queueName: 'tasks',
  run: ({ workers }, { tenant, id, signal }) => workers.run('explainJob', { tenant, id }, signal),
};
