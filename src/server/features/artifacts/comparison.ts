import { z } from 'zod';
import { TracewardenError } from '../../../common/errors.js';

const figures = z.record(z.string(), z.number()).describe('The figures of `tracewarden eval`, as shares.');

export const comparisonSchema = z
  .object({
    against: z.string().describe('The id of the judge that was active.'),
    records: z.int(),
    candidate: figures,
    baseline: figures,
    differences: z
      .record(z.string(), z.object({ value: z.number(), low: z.number(), high: z.number() }))
      .describe('Candidate minus baseline, with 95% intervals.'),
    fixed: z.int().describe('Records that the candidate handles better, and in no way worse.'),
    broken: z
      .int()
      .describe('Records that the candidate handles worse: the verdict, a missed stop or a needless one.'),
    warnings: z
      .array(z.string())
      .describe('What the candidate does worse overall. Any of them makes activation need `force`.'),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'JudgeComparison', description: "It is also kept in the judge's `details.comparison`." });

export type JudgeComparison = z.infer<typeof comparisonSchema>;

/** A judge goes into force only after it has been measured against the one that it would replace. */
export function requireComparison(stored: unknown, activeId: string, acceptWorse: boolean): void {
  const comparison = comparisonSchema.safeParse(stored).data;
  if (comparison?.against !== activeId) {
    throw new TracewardenError(
      'conflict',
      'Compare this judge with the active one first: POST /v1/judges/{id}/compare.',
    );
  }
  if (!comparison.warnings.length || acceptWorse) return;
  const detail = `${comparison.warnings.join(' ')} Add force=true to activate it even so.`;
  throw new TracewardenError('conflict', detail, { field: 'force' });
}
