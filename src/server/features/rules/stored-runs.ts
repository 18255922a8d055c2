import { z } from 'zod';
import type { Decision } from '../../../core/assessment/assessment.js';
import type { AssessedRun } from '../../../core/gate/noise.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import type { ReplayedRun } from '../../../training/evaluation/policy-replay.js';
import { timeSchema } from '../../http/schemas.js';
import { findSecrets, Redactor } from '../../redaction/redactor.js';
import type { Store } from '../../storage/store.js';
import { Corrections } from '../corrections/schema.js';
import { RunRecords } from '../runs/schema.js';

const MAX_RUN_COUNT = 100_000;

export const runSelectionFields = {
  since: timeSchema.optional().describe('Runs created at or after this time.'),
  until: timeSchema.optional().describe('Runs created before this time.'),
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .max(MAX_RUN_COUNT)
    .default(10_000)
    .describe('How many of the newest runs to read.'),
};

export interface RunSelection {
  tenant: string;
  since?: Date | undefined;
  until?: Date | undefined;
  limit: number;
  agent?: string | undefined;
  /** Only runs in which some rule fired. */
  hasFired?: boolean;
}

export type RecordedRun = AssessedRun & ReplayedRun;

/** Scans the run on first use, since few runs are quoted. */
export function createLazyRedactor(trajectory: Trajectory): () => Redactor {
  let redactor: Redactor | undefined;
  return () => {
    redactor ??= new Redactor(findSecrets(trajectory));
    return redactor;
  };
}

async function readCorrectedCalls(store: Store, { tenant, since }: RunSelection) {
  const byRun = new Map<string, { call: number; decision: Decision; created_at: string }[]>();
  for await (const { value } of new Corrections(store).scan(tenant, { since })) {
    const { run_id, call, decision, created_at } = value;
    if (run_id && call !== undefined && decision)
      byRun.getOrInsert(run_id, []).push({ call, decision, created_at });
  }
  return byRun;
}

/** A tenant's newest stored runs, with their answers, identity and corrections. */
export async function* readStoredRuns(store: Store, selection: RunSelection): AsyncGenerator<RecordedRun> {
  const { tenant, since, until, limit, agent, hasFired } = selection;
  const correctedCalls = await readCorrectedCalls(store, selection);
  const filter = { since, until, tags: { agent, fired: hasFired ? 'true' : undefined } };
  let count = 0;
  for await (const { run, steps, trajectory } of new RunRecords(store).iterateTrajectories(
    tenant,
    undefined,
    filter,
  )) {
    const corrections = (correctedCalls.get(run.id) ?? []).filter(
      ({ created_at }) => created_at >= run.created_at,
    );
    // The run's own copy of `metadata` is redacted.
    const metadata = Object.fromEntries(
      steps.flatMap(({ identity }) => Object.entries(identity?.metadata ?? {})),
    );
    yield {
      id: run.id,
      agent: run.agent,
      identity: { agent: run.agent, end_user: run.end_user, metadata },
      trajectory,
      getRedactor: createLazyRedactor(trajectory),
      open: !run.ended_at,
      assessments: steps.map(({ assessment }) => assessment),
      corrections: new Map(corrections.map(({ call, decision }) => [call, decision])),
    };
    if (++count === limit) return;
  }
}
