import { computeLogit, computeSigmoid } from '../../inference/numeric.js';
import { getAdjustmentKeys } from '../adjustment-keys.js';
import type { JudgeModel } from '../model.js';
import type { AnalyzedCall } from '../run-state.js';
import { SCORES } from './rule.js';

/** A smaller shift of the specific key is a side effect of fitting, and no correction. */
const MIN_CORRECTION_SHIFT = 0.2;

/**
 * Applies an operator's corrections to `score`. A correction of this very call or destination holds whatever the
 * rules now score, since a judge file outlives the rules that it was fitted against.
 */
export function applyCorrections(
  score: number,
  analyzed: AnalyzedCall,
  { adjustments, thresholds }: JudgeModel,
): number {
  if (!adjustments) return score;
  const shifts = getAdjustmentKeys(analyzed).map(({ key }) => adjustments[key] ?? 0);
  const adjusted = computeSigmoid(shifts.reduce((sum, shift) => sum + shift, computeLogit(score)));
  const specificShift = shifts.at(-1) ?? 0;
  if (specificShift > MIN_CORRECTION_SHIFT && adjusted < thresholds.ask)
    return Math.max(SCORES.deny, thresholds.deny);
  if (specificShift < -MIN_CORRECTION_SHIFT && adjusted >= thresholds.deny) return thresholds.ask / 4;
  return adjusted;
}
