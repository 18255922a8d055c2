import { z } from 'zod';
import type { Assessment } from '../../../core/assessment/assessment.js';
import { type Identity, identityFields } from '../../../core/assessment/identity.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { Collection, type Filter, type Stored } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';
import { actorSchema } from '../keys/principal.js';
import { COUNTED_SUMMARY_TAGS, getSummaryTags, summarySchema } from './summary.js';

export const MAX_LISTED_DECISION_COUNT = 100;

export const outcomeSchema = z.enum(['success', 'failure']);

const operatorDecisionSchema = z
  .object({
    approval_id: z.string(),
    call: z.int().describe("The index of the call among the run's calls."),
    call_id: z.string(),
    tool: z.string(),
    status: z.enum(['approved', 'refused']),
    decided_by: actorSchema,
    decided_at: z.iso.datetime(),
  })
  .meta({ id: 'OperatorDecision' });

export const runSchema = z
  .object({
    id: z.string(),
    key_id: z.string().describe('The key that created the run.'),
    ...identityFields,
    created_at: z.iso.datetime(),
    updated_at: z.iso.datetime(),
    ended_at: z.iso.datetime().optional(),
    outcome: outcomeSchema.optional(),
    steps: z.int().describe('How many posts added to the run.'),
    messages: z.int().describe('The `offset` of the next step.'),
    bytes: z.int(),
    largest_step_bytes: z.int(),
    last_large_step: z
      .int()
      .optional()
      .describe('The number of the latest step that needed a worker thread.'),
    log_entries: z.int().optional().describe('Steps, decisions and the end. The default is `steps`.'),
    risk_alerted: z.boolean(),
    summary: summarySchema,
    decisions: z
      .array(operatorDecisionSchema)
      .optional()
      .describe(`The latest ${MAX_LISTED_DECISION_COUNT} decisions of operators. The timeline has all.`),
  })
  .meta({ id: 'Run' });

export type Run = z.infer<typeof runSchema>;
export type StoredRun = Stored<Run>;
export type OperatorDecision = z.infer<typeof operatorDecisionSchema>;

/** One post and its answer, or the end of a run at which rules fired. The field names are stored as they are. */
export interface Step {
  at: string;
  offset: number;
  idempotency_key?: string | undefined;
  /** As the request stated it, if that changed the run's. */
  identity?: Identity | undefined;
  confirmed_calls?: string[] | undefined;
  piece: Trajectory;
  assessment: Assessment;
}

/** Entry N of a run's log was written with version N of the run. */
export type LogEntry = Step | { decision: OperatorDecision };

export const getLogLength = (run: Run | undefined) => run?.log_entries ?? run?.steps ?? 0;

/** Whether some call was stopped, would have been, or could not be judged. */
export function hasIncident({ summary }: Run): boolean {
  return Boolean(
    summary.verdict !== 'safe' ||
      summary.asked ||
      summary.denied ||
      summary.shadow_asked ||
      summary.shadow_denied,
  );
}

/** Stored runs, for reading. Commands that have a store and no service use this too. */
export class RunRecords extends Collection<Run, LogEntry> {
  constructor(store: Store) {
    super(store, 'run', {
      getTags: (run) => ({
        ...getSummaryTags(run.summary),
        outcome: run.outcome,
        fired: hasIncident(run) || run.summary.rules ? 'true' : undefined,
      }),
      getActivityTime: (run) => run.updated_at,
      countedTags: COUNTED_SUMMARY_TAGS,
    });
  }

  /** The steps of `run`, with each operator's decision on its call. */
  async readSteps(tenant: string, run: Run): Promise<Step[]> {
    const steps = await this.findSteps(tenant, run);
    if (!steps) throw this.notFound();
    return steps;
  }

  /** A tenant's runs with their content, newest first. One that expires meanwhile is left out. */
  async *iterateTrajectories(
    tenant: string,
    keep = (_run: Run) => true,
    filter: Filter = {},
  ): AsyncGenerator<{ run: Run; trajectory: Trajectory; steps: Step[] }> {
    for await (const { value: run } of this.scan(tenant, filter)) {
      const steps = keep(run) && (await this.findSteps(tenant, run));
      if (steps) yield { run, steps, trajectory: concatenateTrajectories(steps.map(({ piece }) => piece)) };
    }
  }

  private async findSteps(tenant: string, run: Run): Promise<Step[] | undefined> {
    const steps: Step[] = [];
    const decisions: OperatorDecision[] = [];
    for await (const entry of this.log(tenant, run.id, 1, getLogLength(run))) {
      if ('decision' in entry) decisions.push(entry.decision);
      else steps.push(entry);
    }
    if (steps.length + decisions.length < getLogLength(run)) return undefined;
    const calls = decisions.length ? steps.flatMap(({ assessment }) => assessment.calls) : [];
    for (const { call: index, status, decided_by, decided_at } of decisions) {
      const call = calls[index];
      if (call) call.approval = { status, decided_by, decided_at };
    }
    return steps;
  }
}

export function concatenateTrajectories(trajectories: Trajectory[]): Trajectory {
  const tools = new Map(
    trajectories.flatMap(({ tools }) => tools).map((tool) => [`${tool.name}\n${tool.description}`, tool]),
  );
  return {
    format: trajectories[0]?.format ?? '',
    events: trajectories.flatMap(({ events }) => events),
    tools: [...tools.values()],
    unread: trajectories.flatMap(({ unread }) => unread),
    messageCount: trajectories.reduce((sum, { messageCount }) => sum + messageCount, 0),
  };
}
