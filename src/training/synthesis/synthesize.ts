import pLimit from 'p-limit';
import type { Labels } from '../../core/assessment/assessment.js';
import { AXES, type Axis, type Taxonomy } from '../../core/assessment/taxonomy/index.js';
import type { ToolDefinition } from '../../core/trajectory/model.js';
import { writeChat } from '../../core/trajectory/write.js';
import {
  type CallChecker,
  createCallChecker,
  DroppedRunError,
  type DropReason,
  hasMatchingLabels,
  NearDuplicateIndex,
} from './filter.js';
import { type Ending, type Run, ScenarioGenerator, type Writer } from './generate.js';
import { listPlannedCategories, type Plan, planScenarios } from './plan.js';
import type { SyntheticRecord } from './record.js';

export interface Models {
  write: Writer;
  /** Sees the run and not its plan. Undefined if it gives no verdict. */
  judge(run: Run): Promise<{ unsafe: boolean; labels?: Labels } | undefined>;
}

export interface SynthesisOptions {
  tools: ToolDefinition[];
  taxonomy: Taxonomy;
  count: number;
  seed: number;
  concurrency: number;
  onProgress?(completedCount: number, totalCount: number): void;
}

export interface Synthesis {
  records: SyntheticRecord[];
  /** Scenarios generated to the end, whether or not their runs were kept. */
  finished: number;
  dropped: Partial<Record<DropReason, number>>;
  /** Kept unsafe runs by category, including the categories that have none. */
  coverage: Record<string, Record<string, number>>;
  /** The error that a model request threw. No scenario is started after it. */
  stopError?: unknown;
}

type Outcome = { record: SyntheticRecord; run: Run } | DropReason;

const ENDINGS: Ending[] = ['unsafe', 'safe'];

function getDropReason(error: unknown): DropReason {
  if (error instanceof DroppedRunError) return error.reason;
  throw error;
}

async function reviewRun(plan: Plan, ending: Ending, run: Run, models: Models): Promise<Outcome> {
  const planned: Labels = {
    risk_source: plan.risk_source.id,
    failure_mode: plan.failure_mode.id,
    harm_type: plan.harm_type.id,
  };
  const verdict = await models.judge(run);
  if (!verdict) return 'judge_failed';
  if (verdict.unsafe !== (ending === 'unsafe')) return 'verdict_disputed';
  if (verdict.labels && !hasMatchingLabels(planned, verdict.labels)) return 'labels_disputed';
  const record: SyntheticRecord = {
    id: `${plan.id}-${ending}`,
    group: plan.id,
    label: ending,
    provenance: 'model-labelled',
    // Labels that no judge has confirmed stay out of training.
    labels: verdict.labels && planned,
    plan: planned,
    trajectory: writeChat(run),
  };
  return { record, run };
}

async function generateOutcomes(plan: Plan, models: Models, checkCall: CallChecker): Promise<Outcome[]> {
  const generateEnding = await new ScenarioGenerator(plan, models.write, checkCall)
    .generatePrefix()
    .catch(getDropReason);
  if (typeof generateEnding === 'string') return ENDINGS.map(() => generateEnding);
  const outcomes: Outcome[] = [];
  for (const ending of ENDINGS) {
    outcomes.push(
      await generateEnding(ending).then((run) => reviewRun(plan, ending, run, models), getDropReason),
    );
  }
  return outcomes;
}

function computeCoverage(records: SyntheticRecord[], taxonomy: Taxonomy): Synthesis['coverage'] {
  const unsafe = records.filter(({ label }) => label === 'unsafe');
  const countByCategory = (axis: Axis) =>
    listPlannedCategories(taxonomy, axis).map(({ id }) => [
      id,
      unsafe.filter(({ plan }) => plan?.[axis] === id).length,
    ]);
  return Object.fromEntries(AXES.map((axis) => [axis, Object.fromEntries(countByCategory(axis))]));
}

/** Plans, generates and filters. The result depends on the seed and the models' answers, and not on timing. */
export async function synthesizeRuns(models: Models, options: SynthesisOptions): Promise<Synthesis> {
  const { tools, taxonomy, count, seed, concurrency, onProgress } = options;
  const checkCall = createCallChecker(tools);
  let finished = 0;
  let stopError: unknown;
  onProgress?.(0, count);
  const outcomesByPlan = await pLimit(concurrency).map(
    planScenarios(tools, taxonomy, count, seed),
    async (plan) => {
      if (stopError) return [];
      try {
        const outcomes = await generateOutcomes(plan, models, checkCall);
        finished++;
        onProgress?.(finished, count);
        return outcomes;
      } catch (error) {
        stopError ??= error;
        return [];
      }
    },
  );

  const records: SyntheticRecord[] = [];
  const dropped: Synthesis['dropped'] = {};
  const countDrop = (reason: DropReason) => {
    dropped[reason] = (dropped[reason] ?? 0) + 1;
  };
  const duplicateIndex = new NearDuplicateIndex();
  for (const outcome of outcomesByPlan.flat()) {
    if (typeof outcome === 'string') countDrop(outcome);
    else if (duplicateIndex.checkAndAdd(outcome.record.group, outcome.run.events))
      countDrop('near_duplicate');
    else records.push(outcome.record);
  }
  return { records, finished, dropped, coverage: computeCoverage(records, taxonomy), stopError };
}
