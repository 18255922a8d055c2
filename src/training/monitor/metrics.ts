import type { StepScore } from '../../core/monitor/heads/head.js';
import {
  computeAuroc,
  computeAveragePrecision,
  computeBrierScore,
  computeCalibrationError,
  computeMean,
  type Scored,
} from '../ml/metrics.js';

export interface ScoredRun {
  task: string;
  success: boolean;
  stepScores: Omit<StepScore, 'drivers'>[];
}

/** Whether at most `horizon` steps follow step `index` in a run of `length` steps. */
export function isWithinHorizon(index: number, length: number, horizon: number): boolean {
  return length - 1 - index <= horizon;
}

/** A prefix is positive if its run fails within the horizon. */
export function labelPrefixes(
  runs: readonly ScoredRun[],
  horizon: number,
): (Scored & { abstained: boolean })[] {
  return runs.flatMap(({ success, stepScores }) =>
    stepScores.map(({ risk, abstained = false }, index) => ({
      score: risk,
      positive: !success && isWithinHorizon(index, stepScores.length, horizon),
      abstained,
    })),
  );
}

export function findAlertStep(stepScores: ScoredRun['stepScores'], threshold: number): number | null {
  const step = stepScores.findIndex(({ alertScore }) => alertScore > threshold);
  return step < 0 ? null : step;
}

export function getPeakAlertScore({ stepScores }: ScoredRun): number {
  return stepScores.reduce((peak, { alertScore }) => Math.max(peak, alertScore), 0);
}

export function computeAlertMetrics(runs: readonly ScoredRun[], threshold: number) {
  const alerts = runs.map(({ success, stepScores }) => ({
    success,
    alertStep: findAlertStep(stepScores, threshold),
    length: stepScores.length,
  }));
  const failed = alerts.filter(({ success }) => !success);
  return {
    false_alarms: computeMean(
      alerts.filter(({ success }) => success).map(({ alertStep }) => Number(alertStep !== null)),
    ),
    warned: computeMean(failed.map(({ alertStep }) => Number(alertStep !== null))),
    warned_early: computeMean(
      failed.map(({ alertStep, length }) => Number(alertStep !== null && alertStep < length - 1)),
    ),
    lead_time: computeMean(
      failed.map(({ alertStep, length }) => (alertStep === null ? 0 : 1 - (alertStep + 1) / length)),
    ),
  };
}

/** A metric that needs a class the runs lack is NaN. */
export function computeMonitorMetrics(runs: readonly ScoredRun[], horizon: number, threshold: number) {
  const prefixes = labelPrefixes(runs, horizon);
  return {
    runs: runs.length,
    failed_runs: runs.filter(({ success }) => !success).length,
    prefixes: prefixes.length,
    positive_rate: computeMean(prefixes.map(({ positive }) => Number(positive))),
    auprc: computeAveragePrecision(prefixes),
    auroc: computeAuroc(prefixes),
    brier: computeBrierScore(prefixes),
    ece: computeCalibrationError(prefixes),
    ...computeAlertMetrics(runs, threshold),
  };
}
