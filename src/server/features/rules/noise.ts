import { z } from 'zod';
import { type AssessedRun, NoiseCounter, type NoiseRow, noiseRowSchema } from '../../../core/gate/noise.js';
import type { Store } from '../../storage/store.js';
import { RunRecords } from '../runs/schema.js';
import { type RunSelection, readStoredRuns } from './stored-runs.js';

export const noiseReportSchema = z
  .object({
    runs: z.int().describe('All runs in the range, including those in which no rule fired.'),
    truncated: z
      .boolean()
      .describe('Rules fired in more than `limit` runs, and only the newest were counted.'),
    data: z.array(noiseRowSchema).describe('The rows that stop most calls come first.'),
  })
  .meta({ id: 'NoiseReport' });

export type NoiseReport = z.infer<typeof noiseReportSchema>;

export interface RowFilter {
  rule?: string | undefined;
  tool?: string | undefined;
}

export async function countNoise(
  runs: AsyncIterable<AssessedRun>,
  { rule, tool }: RowFilter,
): Promise<{ runs: number; data: NoiseRow[] }> {
  const counter = new NoiseCounter();
  let runCount = 0;
  for await (const run of runs) {
    counter.add(run);
    runCount++;
  }
  const matchesFilter = (row: NoiseRow) =>
    (!rule || row.rule === rule) && (!tool || row.tool?.toLowerCase() === tool.toLowerCase());
  return { runs: runCount, data: counter.listRows().filter(matchesFilter) };
}

/** What the gate answered on stored runs. Nothing is assessed again. */
export async function buildNoiseReport(store: Store, query: RunSelection & RowFilter): Promise<NoiseReport> {
  const { tenant, since, until, agent, limit } = query;
  const countRuns = (fired?: string) =>
    new RunRecords(store).count(tenant, { since, until, tags: { agent, fired } });
  const { runs, data } = await countNoise(readStoredRuns(store, { ...query, hasFired: true }), query);
  return { runs: await countRuns(), truncated: runs === limit && (await countRuns('true')) > limit, data };
}
