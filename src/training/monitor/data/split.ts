import { createSeededRandom, shuffleItems } from '../../../common/random.js';
import type { Split } from './runs.js';

export type SplitFractions = Partial<Record<Exclude<Split, 'train'>, number>>;

/**
 * Gives each task a split, so that no task is in two. Fractions are of tasks, and `train` takes the rest.
 * A split that is asked for gets at least one task, as long as one is left to train on.
 */
export function splitTasks(
  tasks: Iterable<string>,
  fractions: SplitFractions,
  seed: number,
): Map<string, Split> {
  const remainingTasks = shuffleItems([...new Set(tasks)].sort(), createSeededRandom(seed));
  const taskCount = remainingTasks.length;
  const splits = new Map<string, Split>();
  for (const split of ['test', 'val', 'calibration'] as const) {
    const fraction = fractions[split] ?? 0;
    const count = Math.min(
      remainingTasks.length - 1,
      fraction && Math.max(1, Math.round(fraction * taskCount)),
    );
    for (const task of remainingTasks.splice(0, count)) splits.set(task, split);
  }
  for (const task of remainingTasks) splits.set(task, 'train');
  return splits;
}
