import { z } from 'zod';
import { verdictSchema } from '../../../core/assessment/assessment.js';
import { AXES } from '../../../core/assessment/taxonomy/index.js';
import { timeSchema } from '../../http/schemas.js';
import { getJobCollection } from '../../jobs/kind.js';
import type { Service } from '../../service.js';
import { DIAGNOSIS } from '../diagnoses/job.js';
import { getSummaryTags, type Summary } from '../runs/summary.js';

const DAY_MS = 24 * 3600 * 1000;

const counts = z.record(z.string(), z.int());
const verdictCounts = { safe: z.int(), unknown: z.int(), unsafe: z.int() };

export const statsQuerySchema = z.strictObject({
  since: timeSchema.optional().describe('A day ago, unless given.'),
  buckets: z.coerce.number().int().min(1).max(200).default(24),
  agent: z.string().min(1).optional(),
  end_user: z.string().min(1).optional(),
});

export const statsSchema = z
  .object({
    buckets: z.array(z.object({ from: z.iso.datetime(), ...verdictCounts })),
    labels: z.object({ risk_source: counts, failure_mode: counts, harm_type: counts }),
    agents: z.array(z.object({ agent: z.string().nullable(), ...verdictCounts })),
    truncated: z.literal(false).describe('Every run and diagnosis is counted.'),
  })
  .meta({ id: 'Stats', description: 'Runs and finished diagnoses, by when they began.' });

type Stats = z.infer<typeof statsSchema>;

class StatsBuilder {
  readonly stats: Stats;
  /** The start of each bucket, in epoch milliseconds. */
  readonly startTimes: number[];
  private readonly agents = new Map<string, Stats['agents'][number]>();

  constructor(
    since: Date,
    bucketCount: number,
    private readonly agent: string | undefined,
  ) {
    const widthMs = Math.max(1, (Date.now() - since.getTime()) / bucketCount);
    this.startTimes = Array.from({ length: bucketCount }, (_, index) =>
      Math.floor(since.getTime() + index * widthMs),
    );
    this.stats = {
      buckets: this.startTimes.map((time) => ({
        from: new Date(time).toISOString(),
        safe: 0,
        unknown: 0,
        unsafe: 0,
      })),
      labels: { risk_source: {}, failure_mode: {}, harm_type: {} },
      agents: [],
      truncated: false,
    };
  }

  /** `statistic` is a value of that tag of `getSummaryTags`. */
  addCount(bucketIndex: number, statistic: string, count: number): void {
    const [agent, field, value] = JSON.parse(statistic) as [string, string, string];
    const bucket = this.stats.buckets[bucketIndex];
    if (!bucket || (this.agent && agent !== this.agent)) return;
    const axis = AXES.find((name) => name === field);
    if (axis) {
      this.stats.labels[axis][value] = (this.stats.labels[axis][value] ?? 0) + count;
      return;
    }
    const verdict = verdictSchema.parse(value);
    bucket[verdict] += count;
    this.agents.getOrInsertComputed(agent, () => ({ agent: agent || null, safe: 0, unknown: 0, unsafe: 0 }))[
      verdict
    ] += count;
  }

  addSummary({ created_at, summary }: { created_at: string; summary?: Summary }): void {
    const bucketIndex = this.startTimes.findLastIndex((time) => time <= Date.parse(created_at));
    for (const statistic of getSummaryTags(summary).statistic ?? []) this.addCount(bucketIndex, statistic, 1);
  }

  build(): Stats {
    return {
      ...this.stats,
      agents: [...this.agents].sort(([a], [b]) => a.localeCompare(b)).map(([, counts]) => counts),
    };
  }
}

export async function countVerdicts(
  service: Service,
  tenant: string,
  query: z.infer<typeof statsQuerySchema>,
): Promise<Stats> {
  const { since = new Date(Date.now() - DAY_MS), buckets, agent, end_user } = query;
  const builder = new StatsBuilder(since, buckets, agent);
  const runs = service.runs.records;
  const diagnoses = getJobCollection(service.store, DIAGNOSIS);
  if (end_user) {
    // The store keeps no totals for each end user, who has few runs.
    const filter = { since, tags: { end_user } };
    for await (const { value } of runs.scan(tenant, filter)) builder.addSummary(value);
    for await (const { value } of diagnoses.scan(tenant, filter)) builder.addSummary(value.job);
    return builder.build();
  }
  for (const [index, startTime] of builder.startTimes.entries()) {
    const endTime = builder.startTimes[index + 1];
    const range = {
      since: new Date(startTime),
      until: endTime === undefined ? undefined : new Date(endTime),
    };
    for (const { statistic = {} } of await Promise.all([
      runs.countByTag(tenant, range),
      diagnoses.countByTag(tenant, range),
    ])) {
      for (const [value, count] of Object.entries(statistic)) builder.addCount(index, value, count);
    }
  }
  return builder.build();
}
