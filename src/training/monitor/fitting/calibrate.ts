import { computeLogit } from '../../../core/inference/numeric.js';
import type { Scaling } from '../../../core/monitor/heads/scaling.js';
import { fitLogistic } from '../../ml/logistic.js';
import { computeMean, type Scored } from '../../ml/metrics.js';
import { getPeakAlertScore, type ScoredRun } from '../metrics.js';

const MIN_SLOPE = 0.1;

/** Platt scaling. Scores that show no signal are flattened, but never reversed. */
export function fitScaling(items: readonly Scored[]): Scaling {
  const examples = items.map(({ score, positive }) => ({ values: [score], target: Number(positive) }));
  const {
    bias,
    weights: [slope = 0],
  } = fitLogistic(examples, { dimensions: 1 });
  if (slope >= MIN_SLOPE) return { slope, bias };
  const baseLogOdds = computeLogit(computeMean(examples.map(({ target }) => target)));
  return { slope: MIN_SLOPE, bias: baseLogOdds - MIN_SLOPE * computeMean(items.map(({ score }) => score)) };
}

/** How many successful runs it takes before any threshold keeps within `budget`. */
export function getMinimumRunCount(budget: number): number {
  return Math.ceil(1 / budget - 1 - 1e-9);
}

/**
 * The conformal quantile of the successful runs' highest alert scores: a new successful run like them passes it with
 * probability at most `budget`. With too few runs for that, the highest score seen; with none, a score never passed.
 */
export function computeConformalThreshold(runs: readonly ScoredRun[], budget: number): number {
  const peaks = Float64Array.from(
    runs.filter(({ success }) => success),
    getPeakAlertScore,
  ).sort();
  const rank = Math.ceil((peaks.length + 1) * (1 - budget) - 1e-9);
  return peaks[Math.min(rank, peaks.length) - 1] ?? 1;
}
