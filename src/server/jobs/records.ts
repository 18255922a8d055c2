import { z } from 'zod';
import { identityFields } from '../../core/assessment/identity.js';
import {
  COUNTED_SUMMARY_TAGS,
  getSummaryTags,
  type Summary as RunSummary,
} from '../features/runs/summary.js';
import type { JobName } from '../features/webhooks/events.js';
import { Collection, type IndexOptions } from '../storage/collection.js';
import type { Store } from '../storage/store.js';
import { progressSchema } from '../workers/progress.js';

export const jobStatusSchema = z.enum(['queued', 'running', 'succeeded', 'failed']);

export const jobSchema = z.object({
  id: z.string(),
  status: jobStatusSchema,
  ...identityFields,
  created_at: z.iso.datetime(),
  updated_at: z.iso.datetime(),
  attempts: z.int(),
  progress: progressSchema.optional().describe('Present while the job is running, if it reports any.'),
  error: z
    .object({ code: z.string().describe('`cancelled` for a cancelled job.'), message: z.string() })
    .optional()
    .describe('Why the job failed.'),
});

export type Job<Summary> = z.infer<typeof jobSchema> & { summary?: Summary };

/** A stored run or diagnosis that a job quotes. The job is deleted, and expires, with it. */
export interface JobSource {
  kind: 'run' | 'diagnosis';
  id: string;
}

/** The input is the first entry of the record's log, and the result is the last. */
export interface JobRecord<Summary> {
  job: Job<Summary>;
  key_id: string;
  bytes: number;
  /** The number of attempts since the job was last submitted or manually retried. */
  tries: number;
  source?: JobSource | undefined;
  callback_url?: string | undefined;
  fingerprint?: string | undefined;
}

function getJobTags({ job: { agent, end_user, summary }, source }: JobRecord<unknown>) {
  // Attributions of release 0.1 name their source only in the summary.
  const { run_id, diagnosis_id } = (summary ?? {}) as { run_id?: string; diagnosis_id?: string };
  return { agent, end_user, run_id, diagnosis_id, ...(source && { [`${source.kind}_id`]: source.id }) };
}

const DIAGNOSIS_INDEX_OPTIONS: IndexOptions<JobRecord<unknown>> = {
  getTags: (record) => ({
    ...getSummaryTags(record.job.summary as RunSummary | undefined),
    ...getJobTags(record),
  }),
  countedTags: COUNTED_SUMMARY_TAGS,
};

export function createJobCollection<Summary, Entry>(store: Store, name: JobName) {
  const options = name === 'diagnosis' ? DIAGNOSIS_INDEX_OPTIONS : { getTags: getJobTags };
  return new Collection<JobRecord<Summary>, Entry>(store, name, options);
}

export function isFinished({ status }: Job<unknown>): boolean {
  return status === 'succeeded' || status === 'failed';
}
