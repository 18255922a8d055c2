// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file

import { createRange } from '../../../core/inference/numeric.js';
import { type Automaton, MIN_TRUSTED_VISIT_COUNT } from '../../../core/monitor/heads/automaton.js';
import type { BinnedColumn } from '../../ml/fit-forest.js';

/** The teacher model's forecast at one step, scaled so that Euclidean distance is meaningful. */
export type Point = readonly [risk: number, ending: number, failure: number];

/** The mean of a set of points. */
export class Centroid {
  count = 0;
  private readonly sum: [number, number, number] = [0, 0, 0];

  add(point: Point, count = 1): void {
    this.count += count;
    for (let axis = 0; axis < point.length; axis++) this.sum[axis]! += point[axis]!;
  }

  static merge(centroids: readonly Centroid[]): Centroid {
    const merged = new Centroid();
    for (const { sum, count } of centroids) merged.add(sum, count);
    return merged;
  }

  /** How much of its points' squared length the mean accounts for. */
  getExplainedSquares(): number {
    return this.count && Math.hypot(...this.sum) ** 2 / this.count;
  }

  /** The index of the closest of `others` that has any points. */
  findNearestIndex(others: readonly Centroid[]): number {
    const distances = others.map(({ sum, count }) =>
      count
        ? Math.hypot(...sum.map((total, axis) => total / count - this.sum[axis]! / this.count))
        : Number.POSITIVE_INFINITY,
    );
    return distances.indexOf(Math.min(...distances));
  }
}

function findBestSplit(
  columns: readonly BinnedColumn[],
  columnIndexes: readonly number[],
  points: readonly Point[],
  rows: number[],
) {
  let best = { gain: 1e-6, column: -1, bin: 0 };
  for (const column of columnIndexes) {
    const { bins, cuts } = columns[column]!;
    const centroids = createRange(cuts.length + 1).map(() => new Centroid());
    for (const row of rows) centroids[bins[row]!]!.add(points[row]!);
    const parentSquares = Centroid.merge(centroids).getExplainedSquares();
    for (const bin of createRange(cuts.length)) {
      const low = Centroid.merge(centroids.slice(0, bin + 1));
      const high = Centroid.merge(centroids.slice(bin + 1));
      const gain = low.getExplainedSquares() + high.getExplainedSquares() - parentSquares;
      if (gain > best.gain && Math.min(low.count, high.count) >= MIN_TRUSTED_VISIT_COUNT)
        best = { gain, column, bin };
    }
  }
  return { ...best, rows };
}

/** A regression tree of at most `maxLeafCount` leaves, grown best split first. `leaves` gives each point's leaf. */
export function growTree(
  columns: readonly BinnedColumn[],
  columnIndexes: readonly number[],
  points: readonly Point[],
  maxLeafCount: number,
) {
  const splits: Automaton['splits'] = [];
  const leaves = new Uint8Array(points.length);
  const leafSplits = [findBestSplit(columns, columnIndexes, points, createRange(points.length))];
  while (leafSplits.length < maxLeafCount) {
    const chosen = leafSplits.reduce((best, leaf) => (leaf.gain > best.gain ? leaf : best));
    const { column, bin, rows } = chosen;
    if (column < 0) break;
    const from = leafSplits.indexOf(chosen);
    const { bins, cuts } = columns[column]!;
    const high = rows.filter((row) => bins[row]! > bin);
    for (const row of high) leaves[row] = leafSplits.length;
    splits.push({ from, column, cut: cuts[bin]! });
    leafSplits[from] = findBestSplit(
      columns,
      columnIndexes,
      points,
      rows.filter((row) => bins[row]! <= bin),
    );
    leafSplits.push(findBestSplit(columns, columnIndexes, points, high));
  }
  return { splits, leaves };
}
