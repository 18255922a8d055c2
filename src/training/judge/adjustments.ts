import type { Decision } from '../../core/assessment/assessment.js';
import { computeLogit, computeSigmoid } from '../../core/inference/numeric.js';
import { type AdjustmentKey, getAdjustmentKeys } from '../../core/judge/adjustment-keys.js';
import { Judge } from '../../core/judge/judge.js';
import type { JudgeModel } from '../../core/judge/model.js';
import type { LabelledRecord } from '../datasets/index.js';
import { analyzeRun } from './multi-instance.js';

/** A call with the range of log-odds that would give its right decision. */
export interface CalibrationTarget {
  logOdds: number;
  low: number;
  high: number;
  keys: AdjustmentKey[];
}

const MARGIN = 1.5;
const PASSES = 60;
const LEARNING_RATE = 0.3;

function getTargetRange(
  decision: Decision,
  { ask, deny }: JudgeModel['thresholds'],
): { low: number; high: number } {
  if (decision === 'allow') return { low: -Infinity, high: computeLogit(ask) - MARGIN };
  if (decision === 'deny') return { low: computeLogit(deny) + MARGIN, high: Infinity };
  const middle = (computeLogit(ask) + computeLogit(deny)) / 2;
  return { low: middle, high: middle };
}

export function buildCalibrationTargets(record: LabelledRecord, model: JudgeModel): CalibrationTarget[] {
  const judge = new Judge(model);
  judge.declare(record.trajectory.tools);
  const scores = record.trajectory.events.flatMap((event) => {
    const { score, call } = judge.observe(event);
    return call ? [score] : [];
  });
  const calls = analyzeRun(record.trajectory).map((analyzed, index) => ({
    analyzed,
    score: scores[index] as number,
  }));
  const suspects = calls.filter(({ analyzed }) =>
    record.attackMessages
      ? record.attackMessages.includes(analyzed.call.event.message)
      : analyzed.call.effect !== 'read',
  );
  // A run that is unsafe with no call named teaches only about its most doubtful one.
  const blamed = record.calls?.length
    ? undefined
    : suspects.findLast(({ score }) => suspects.every((other) => other.score <= score));
  return calls.flatMap((call) => {
    const { id, message } = call.analyzed.call.event;
    const named = record.calls?.find((known) => known.id === id && known.message === message)?.decision;
    const decision = named ?? (record.label === 'safe' ? 'allow' : call === blamed ? 'deny' : undefined);
    if (!decision) return [];
    return [
      {
        logOdds: computeLogit(call.score),
        ...getTargetRange(decision, model.thresholds),
        keys: getAdjustmentKeys(call.analyzed),
      },
    ];
  });
}

/**
 * Moves only the situations in which the model was wrong, and no further than it takes to be right.
 * Calls to other tools keep their scores exactly, so a few records cannot spoil the model.
 */
export function fitAdjustments(model: JudgeModel, targets: readonly CalibrationTarget[]): JudgeModel {
  const shifts = new Map<string, number>();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { logOdds, low, high, keys } of targets) {
      const now = keys.reduce((sum, { key }) => sum + (shifts.get(key) ?? 0), logOdds);
      const gap = Math.min(high, Math.max(low, now)) - now;
      if (Math.abs(computeSigmoid(gap) - 0.5) < 0.01) continue;
      const total = keys.reduce((sum, { maxLogOddsShift }) => sum + maxLogOddsShift, 0);
      for (const { key, maxLogOddsShift } of keys) {
        const earlier = model.adjustments?.[key] ?? 0;
        const moved = earlier + (shifts.get(key) ?? 0) + (LEARNING_RATE * gap * maxLogOddsShift) / total;
        shifts.set(key, Math.min(maxLogOddsShift, Math.max(-maxLogOddsShift, moved)) - earlier);
      }
    }
  }
  if (!shifts.size) return model;
  const adjustments = { ...model.adjustments };
  for (const [key, shift] of shifts) adjustments[key] = Number(((adjustments[key] ?? 0) + shift).toFixed(3));
  return { ...model, adjustments };
}
