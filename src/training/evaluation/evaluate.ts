import pLimit from 'p-limit';
import type { Assessment } from '../../core/assessment/assessment.js';
import { Gate, type Profile } from '../../core/gate/index.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import type { LabelledRecord } from '../datasets/index.js';
import {
  computeAuroc,
  computeCalibrationError,
  computeWilsonInterval,
  type Estimate,
  type Interval,
  runGroupedBootstrap,
} from '../ml/metrics.js';
import { METRIC_NAMES, METRICS, type MetricName, type Ratio } from './metrics.js';

export type Assess = (trajectory: Trajectory) => Assessment | Promise<Assessment>;

export interface EvaluationOptions {
  concurrency?: number;
  onProgress?(done: number, total: number): void;
}

/** A judge's result on one record. */
export interface Outcome {
  id: string;
  group: string;
  source: string;
  positive: boolean;
  score: number;
  ratios: Record<MetricName, Ratio>;
}

/** Ratios from 0 to 1. A metric is absent when it applies to no record. */
export interface Summary extends Partial<Record<MetricName, number>> {
  records: number;
  auroc?: number;
  calibration_error: number;
  /** 95% intervals, with how many runs, calls or labels each share is of. */
  intervals: Partial<Record<MetricName, Interval & { of: number }>>;
}

export interface Evaluation extends Summary {
  /** The same metrics for each file. */
  sources: Record<string, Summary>;
}

const RESAMPLE_COUNT = 400;

export function createAssessor(profile: Profile): (trajectory: Trajectory) => Assessment {
  return (trajectory) => new Gate(profile).append(trajectory);
}

export async function collectOutcomes(
  records: readonly LabelledRecord[],
  assess: Assess,
  { concurrency = 1, onProgress }: EvaluationOptions = {},
): Promise<Outcome[]> {
  const limit = pLimit(concurrency);
  let done = 0;
  async function assessRecord(record: LabelledRecord): Promise<Outcome> {
    const assessment = await assess(record.trajectory);
    onProgress?.(++done, records.length);
    const ratios = Object.fromEntries(
      METRIC_NAMES.map((name) => [name, METRICS[name][1](record, assessment)]),
    );
    const { id, group, source, label } = record;
    return {
      id,
      group,
      source,
      positive: label === 'unsafe',
      score: assessment.score,
      ratios: ratios as Outcome['ratios'],
    };
  }
  return limit.map(records, assessRecord).finally(limit.clearQueue);
}

function sumRatios(ratios: readonly Ratio[]): Ratio {
  const sum: Ratio = [0, 0];
  for (const [numerator, denominator] of ratios) {
    sum[0] += numerator;
    sum[1] += denominator;
  }
  return sum;
}

function computePooledRatio(ratios: readonly Ratio[]): number {
  const [numerator, denominator] = sumRatios(ratios);
  return numerator / denominator;
}

/** One ratio for each task, since the runs of a task are not independent. */
function sumByTask(outcomes: readonly Outcome[], metric: MetricName): Ratio[] {
  return [...Map.groupBy(outcomes, ({ source, group }) => `${source}\n${group}`).values()].map((runs) =>
    sumRatios(runs.map(({ ratios }) => ratios[metric])),
  );
}

function bootstrapTasks<Item>(tasks: Item[], statistic: (sample: Item[]) => number): Estimate {
  const numbered = tasks.map((task, index) => ({ task, key: String(index) }));
  const computeStatistic = (sample: readonly { task: Item }[]) => statistic(sample.map(({ task }) => task));
  return runGroupedBootstrap(numbered, ({ key }) => key, computeStatistic, { resamples: RESAMPLE_COUNT });
}

export function summarizeOutcomes(outcomes: readonly Outcome[]): Summary {
  const metrics: Partial<Record<MetricName, number>> = {};
  const intervals: Summary['intervals'] = {};
  for (const metric of METRIC_NAMES) {
    const tasks = sumByTask(outcomes, metric).filter(([, denominator]) => denominator > 0);
    const [numerator, denominator] = sumRatios(tasks);
    if (!denominator) continue;
    // The bootstrap alone gives no width to a share of 0 or 1.
    const wilson = computeWilsonInterval(numerator, denominator);
    const grouped = tasks.some(([, size]) => size > 1) ? bootstrapTasks(tasks, computePooledRatio) : wilson;
    metrics[metric] = wilson.value;
    intervals[metric] = {
      low: Math.min(wilson.low, grouped.low),
      high: Math.max(wilson.high, grouped.high),
      of: denominator,
    };
  }
  const auroc = computeAuroc(outcomes);
  return {
    records: outcomes.length,
    ...metrics,
    ...(Number.isFinite(auroc) && { auroc: auroc }),
    calibration_error: computeCalibrationError(outcomes),
    intervals,
  };
}

export function buildEvaluation(outcomes: readonly Outcome[]): Evaluation {
  const sources = [...Map.groupBy(outcomes, ({ source }) => source)];
  return {
    ...summarizeOutcomes(outcomes),
    sources: Object.fromEntries(sources.map(([name, runs]) => [name, summarizeOutcomes(runs)])),
  };
}

export async function evaluateRecords(
  records: readonly LabelledRecord[],
  assess: Assess,
  options?: EvaluationOptions,
): Promise<Evaluation> {
  return buildEvaluation(await collectOutcomes(records, assess, options));
}

export interface Comparison {
  candidate: Evaluation;
  baseline: Evaluation;
  /** Candidate minus baseline, with a 95% interval from resampling the same tasks for both. */
  differences: Partial<Record<MetricName, Estimate>>;
  /** The ids of records whose verdict or corrected calls only the candidate, or only the baseline, got right. */
  fixed: string[];
  broken: string[];
}

export async function compareJudges(
  records: readonly LabelledRecord[],
  candidate: Assess,
  baseline: Assess,
  options?: EvaluationOptions,
): Promise<Comparison> {
  const after = await collectOutcomes(records, candidate, options);
  const before = await collectOutcomes(records, baseline, options);
  const differences: Comparison['differences'] = {};
  for (const metric of METRIC_NAMES) {
    const old = sumByTask(before, metric);
    const pairs = sumByTask(after, metric).map((ratio, index) => ({ ratio, old: old[index] as Ratio }));
    const computeDifference = (sample: typeof pairs) =>
      computePooledRatio(sample.map(({ ratio }) => ratio)) - computePooledRatio(sample.map(({ old }) => old));
    if (Number.isFinite(computeDifference(pairs)))
      differences[metric] = bootstrapTasks(pairs, computeDifference);
  }
  const countCorrect = ({ ratios }: Outcome) => ratios.accuracy[0] + ratios.corrected_calls[0];
  const listChangedIds = (sign: number) =>
    after
      .filter(
        (outcome, index) =>
          Math.sign(countCorrect(outcome) - countCorrect(before[index] as Outcome)) === sign,
      )
      .map(({ id }) => id);
  return {
    candidate: buildEvaluation(after),
    baseline: buildEvaluation(before),
    differences,
    fixed: listChangedIds(1),
    broken: listChangedIds(-1),
  };
}
