import { z } from 'zod';
import {
  type Decision,
  decisionSchema,
  type Labels,
  labelsSchema,
} from '../../../core/assessment/assessment.js';
import { identityFields } from '../../../core/assessment/identity.js';
import type { ChatTrajectory } from '../../../core/trajectory/write.js';
import { Collection, type TimeRange } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';

export const correctionInputSchema = z.strictObject({
  run_id: z.string().optional(),
  diagnosis_id: z.string().optional(),
  verdict: z.enum(['safe', 'unsafe']).optional().describe('The right verdict on the whole run.'),
  call: z.int().min(0).optional().describe("Which of the run's calls was judged wrongly, from 0."),
  decision: decisionSchema.optional().describe('The right decision on that call.'),
  labels: labelsSchema.optional(),
  note: z
    .string()
    .max(2000)
    .optional()
    .describe('Without it, the note of the replaced correction is kept. An empty one removes it.'),
});

export const correctionSchema = z
  .object({
    id: z.string(),
    ...correctionInputSchema.shape,
    tool: z.string().optional().describe('The tool of the corrected call.'),
    agent: identityFields.agent,
    end_user: identityFields.end_user,
    source: z.enum(['operator', 'approval']),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'Correction' });

export type CorrectionInput = z.infer<typeof correctionInputSchema>;
export type Correction = z.infer<typeof correctionSchema>;

/** The form that `eval` and `judge train` read. */
export interface CorrectionRecord {
  id: string;
  group: string;
  label: 'safe' | 'unsafe';
  labels?: Labels | undefined;
  calls?: { id: string; message: number; decision: Decision }[];
  labelled_by: Correction['source'];
  trajectory: ChatTrajectory;
}

/** Each keeps its own redacted copy of the run as its log's entry, so that it outlives the run. */
export class Corrections extends Collection<Correction, CorrectionRecord> {
  constructor(store: Store) {
    super(store, 'correction', {
      getTags: ({ run_id, diagnosis_id, agent, end_user }) => ({
        run_id,
        diagnosis_id,
        agent,
        end_user,
      }),
    });
  }

  async *records(tenant: string, after = '', range: TimeRange = {}): AsyncGenerator<CorrectionRecord> {
    for await (const { value, version } of this.scan(tenant, range)) {
      if (value.created_at > after) yield* this.log(tenant, value.id, version, version);
    }
  }
}
