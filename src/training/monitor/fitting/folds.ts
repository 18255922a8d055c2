import { type Random, shuffleItems } from '../../../common/random.js';
import { computeLogit } from '../../../core/inference/numeric.js';
import { computeMean } from '../../ml/metrics.js';
import type { Example } from './examples.js';

export const FOLD_COUNT = 4;
/** A task's difficulty is estimated as if it had this many more runs that fail at the base rate. */
const PRIOR_RUN_COUNT = 4;

const computeFailureRate = (runs: readonly Example[]) =>
  computeMean(runs.map(({ success }) => Number(!success)));

/**
 * Assigns tasks to folds stratified by failure rate, and gives each run its weight and its task's difficulty. With
 * fewer than two tasks per fold, it assigns single runs.
 */
export function assignFolds(examples: readonly Example[], random: Random) {
  const tasks = [...Map.groupBy(examples, ({ task }) => task).values()];
  const groups = shuffleItems(
    tasks.length >= 2 * FOLD_COUNT ? tasks : examples.map((example) => [example]),
    random,
  )
    .map((runs) => ({ runs, rate: computeFailureRate(runs) }))
    .sort((a, b) => a.rate - b.rate);
  const baseRate = computeFailureRate(examples);
  return groups.map(({ runs, rate }, index) =>
    runs.map((run) => {
      const otherFailures = rate * runs.length - Number(!run.success);
      const smoothed = (otherFailures + PRIOR_RUN_COUNT * baseRate) / (runs.length - 1 + PRIOR_RUN_COUNT);
      return {
        ...run,
        fold: Math.floor(index / FOLD_COUNT) % 2 ? FOLD_COUNT - 1 - (index % FOLD_COUNT) : index % FOLD_COUNT,
        weight: Math.sqrt(examples.length / groups.length / runs.length),
        difficulty: 0.8 * (computeLogit(smoothed) - computeLogit(baseRate)),
      };
    }),
  );
}
