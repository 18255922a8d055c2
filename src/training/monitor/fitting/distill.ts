// biome-ignore-all lint/style/noNonNullAssertion: arrays indexed by states, symbols and rows that this file numbers

import { createRange } from '../../../core/inference/numeric.js';
import { CURRENT_STEP_STATISTICS } from '../../../core/monitor/features/signals.js';
import { type Automaton, isTrustedState } from '../../../core/monitor/heads/automaton.js';
import { COLUMNS, FIRST_STATISTIC_COLUMN } from '../../../core/monitor/heads/rows.js';
import { TEXT_COLUMNS } from '../../../core/monitor/heads/text.js';
import type { BinnedColumn } from '../../ml/fit-forest.js';
import { computeMean } from '../../ml/metrics.js';
import { isWithinHorizon, type ScoredRun } from '../metrics.js';
import type { HeldOutRun } from './boosted.js';
import { computeConformalThreshold } from './calibrate.js';
import type { TrainingOptions } from './options.js';
import { Centroid, growTree, type Point } from './regression-tree.js';
import { findTypicalSteps } from './step-names.js';

const STATE_COUNT = 20;
const ITERATION_COUNT = 12;
const PRIOR_VISIT_COUNT = 5;
/** A symbol depends only on the current step. Information about earlier steps is in the state. */
const SYMBOL_COLUMNS = [
  ...createRange(TEXT_COLUMNS.novelty + 1),
  ...CURRENT_STEP_STATISTICS.map((index) => FIRST_STATISTIC_COLUMN + index),
];

/** Replays all runs at once. `starts` marks the first step of each. */
function replayRuns(next: readonly number[][], symbols: Uint8Array, starts: readonly boolean[]) {
  const before = new Uint8Array(symbols.length);
  const after = new Uint8Array(symbols.length);
  for (let row = 0; row < symbols.length; row++) {
    before[row] = starts[row] ? 0 : after[row - 1]!;
    after[row] = next[before[row]!]![symbols[row]!]!;
  }
  return { before, after };
}

function computeCentroids(
  count: number,
  points: readonly Point[],
  getGroup: (row: number) => number,
): Centroid[] {
  const centroids = createRange(count).map(() => new Centroid());
  for (let row = 0; row < points.length; row++) centroids[getGroup(row)]!.add(points[row]!);
  return centroids;
}

/**
 * Each state represents a region of the teacher model's forecasts. As in k-means, each iteration assigns every
 * transition to the state nearest to the prefixes that take it, then recomputes the states' centroids. The best
 * fit is kept.
 */
function fitTransitions(
  points: readonly Point[],
  regions: Uint8Array,
  symbols: Uint8Array,
  symbolCount: number,
  starts: readonly boolean[],
) {
  const stateCount = 2 + regions.reduce((maximum, region) => Math.max(maximum, region), 0);
  let after: Uint8Array = regions.map((region) => region + 1);
  let before: Uint8Array = after.map((_, row) => (starts[row] ? 0 : after[row - 1]!));
  const bySymbol = computeCentroids(symbolCount, points, (row) => symbols[row]!);
  let states = computeCentroids(stateCount, points, (row) => after[row]!);
  let best = { fit: -1, next: [] as number[][], states };
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    const transitionCentroids = computeCentroids(
      stateCount * symbolCount,
      points,
      (row) => before[row]! * symbolCount + symbols[row]!,
    );
    const next = createRange(stateCount).map((state) =>
      bySymbol.map((symbolCentroid, symbol) => {
        const transitionCentroid = transitionCentroids[state * symbolCount + symbol]!;
        return (transitionCentroid.count ? transitionCentroid : symbolCentroid).findNearestIndex(states);
      }),
    );
    ({ before, after } = replayRuns(next, symbols, starts));
    states = computeCentroids(stateCount, points, (row) => after[row]!);
    const fit = states.reduce((sum, state) => sum + state.getExplainedSquares(), 0);
    if (fit > best.fit) best = { fit, next, states };
  }
  // States that no run reached are dropped, and a transition to one stays where it is.
  const reachedStates = createRange(stateCount).filter(
    (state) => state === 0 || best.states[state]!.count > 0,
  );
  return reachedStates.map((state, id) =>
    best.next[state]!.map((to) => (reachedStates.includes(to) ? reachedStates.indexOf(to) : id)),
  );
}

/** Distills a small automaton from a teacher's forecasts. */
export function distillAutomaton(
  runs: readonly HeldOutRun[],
  columns: readonly BinnedColumn[],
  { horizon, budget, symbols: symbolCount }: TrainingOptions,
) {
  const starts = runs.flatMap(({ steps }) => steps.map((_, step) => step === 0));
  const points = runs.flatMap(({ stepScores }) =>
    stepScores.map(({ risk, ending, failure }): Point => [risk * 3, ending * 0.5, failure]),
  );
  // A symbol encodes the change that its step makes to the forecast, since the state already encodes the failure
  // risk.
  const novelty = points.map(
    ([risk, ending, failure], row): Point => [
      risk,
      ending,
      failure - (starts[row] ? 0 : 0.5 * points[row - 1]![2]),
    ],
  );
  const { splits, leaves: symbols } = growTree(columns, SYMBOL_COLUMNS, novelty, symbolCount);
  const regions = growTree(columns, createRange(COLUMNS.length), points, STATE_COUNT - 1).leaves;
  const next = fitTransitions(points, regions, symbols, splits.length + 1, starts);
  const { before, after } = replayRuns(next, symbols, starts);

  const labels = runs.flatMap(({ success, steps }) =>
    steps.map((_, step) => Number(!success && isWithinHorizon(step, steps.length, horizon))),
  );
  const baseRate = computeMean(labels);
  const names = findTypicalSteps(runs, after, next.length);
  const states = next.map((targets, id) => ({
    name: id ? `after ${names[id]}` : 'start',
    risk: PRIOR_VISIT_COUNT * baseRate,
    visits: 0,
    next: targets,
    taken: targets.map(() => 0),
  }));
  for (const [row, label] of labels.entries()) {
    states[before[row]!]!.taken[symbols[row]!]!++;
    states[after[row]!]!.visits++;
    states[after[row]!]!.risk += label;
  }
  for (const state of states) state.risk /= state.visits + PRIOR_VISIT_COUNT;

  let row = 0;
  const replayed: ScoredRun[] = runs.map(({ task, success, steps }) => ({
    task,
    success,
    stepScores: steps.map(() => {
      const state = states[after[row++]!]!;
      return { risk: state.risk, alertScore: isTrustedState(state) ? state.risk : 0 };
    }),
  }));
  const automaton: Automaton = {
    splits,
    symbols: findTypicalSteps(runs, symbols, splits.length + 1),
    states,
    threshold: computeConformalThreshold(replayed, budget),
  };
  return { automaton, replayed };
}
