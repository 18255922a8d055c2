// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import type { Random } from '../../common/random.js';
import type { Forest } from '../../core/inference/forest.js';
import { computeLogit, computeSigmoid, createRange } from '../../core/inference/numeric.js';

const BIN_COUNT = 32;
const QUANTILE_SAMPLE_SIZE = 4000;

/** A feature, cut at its quantiles. `bins[row]` counts the cuts that the row's value exceeds. */
export interface BinnedColumn {
  cuts: number[];
  bins: Uint8Array;
}

export function binColumns(rows: readonly Float32Array[]): BinnedColumn[] {
  const stride = Math.ceil(rows.length / QUANTILE_SAMPLE_SIZE);
  const sample = rows.filter((_, index) => index % stride === 0);
  return createRange(rows[0]?.length ?? 0).map((feature) => {
    const sorted = Float32Array.from(sample, (row) => row[feature]!).sort();
    const quantiles = createRange(BIN_COUNT - 1).map(
      (bin) => sorted[Math.floor(((bin + 1) * sorted.length) / BIN_COUNT)]!,
    );
    const distinct = new Set(sorted);
    const cuts = [...(distinct.size < BIN_COUNT ? distinct : new Set(quantiles))];
    const bins = new Uint8Array(rows.length);
    for (let row = 0; row < rows.length; row++) {
      const value = rows[row]![feature]!;
      let bin = 0;
      while (bin < cuts.length && value > cuts[bin]!) bin++;
      bins[row] = bin;
    }
    return { cuts, bins };
  });
}

export interface ForestOptions {
  trees: number;
  depth: number;
  rate: number;
  /** The L2 penalty on a leaf, in units of row weight. */
  penalty: number;
  featureShare: number;
  /** Each tree sees at most this many rows, and at most half of them. */
  rowsPerTree: number;
}

/** The rows that one tree is grown on, with their loss derivatives and the node that each has reached. */
interface Sample {
  rows: Int32Array;
  gradients: Float32Array;
  curvatures: Float32Array;
  nodes: Uint8Array;
}

function findBestCut(column: BinnedColumn, sample: Sample, histogram: Float64Array, penalty: number) {
  const { rows, gradients, curvatures, nodes } = sample;
  const { bins, cuts } = column;
  histogram.fill(0);
  for (let position = 0; position < rows.length; position++) {
    const cell = 2 * (nodes[position]! * BIN_COUNT + bins[rows[position]!]!);
    histogram[cell]! += gradients[position]!;
    histogram[cell + 1]! += curvatures[position]!;
  }
  for (let first = 0; first < histogram.length; first += 2 * BIN_COUNT) {
    for (let cell = first + 2; cell < first + 2 * BIN_COUNT; cell++) histogram[cell]! += histogram[cell - 2]!;
  }
  const best = { gain: -1, cut: 0 };
  for (let cut = 0; cut < cuts.length; cut++) {
    let gain = 0;
    for (let first = 0; first < histogram.length; first += 2 * BIN_COUNT) {
      const left = histogram[first + 2 * cut]!;
      const leftCurvature = histogram[first + 2 * cut + 1]!;
      const right = histogram[first + 2 * BIN_COUNT - 2]! - left;
      const rightCurvature = histogram[first + 2 * BIN_COUNT - 1]! - leftCurvature;
      gain += (left * left) / (leftCurvature + penalty) + (right * right) / (rightCurvature + penalty);
    }
    if (gain > best.gain) Object.assign(best, { gain, cut });
  }
  return best;
}

function computeNodeValues(
  { gradients, curvatures, nodes }: Sample,
  { depth, rate, penalty }: ForestOptions,
) {
  const gradient = new Float64Array(2 << depth);
  const curvature = new Float64Array(2 << depth);
  for (let position = 0; position < nodes.length; position++) {
    gradient[(1 << depth) + nodes[position]!]! += gradients[position]!;
    curvature[(1 << depth) + nodes[position]!]! += curvatures[position]!;
  }
  for (let node = (2 << depth) - 1; node > 1; node--) {
    gradient[node >> 1]! += gradient[node]!;
    curvature[node >> 1]! += curvature[node]!;
  }
  return Float32Array.from(gradient, (sum, node) => (-rate * sum) / (curvature[node]! + penalty));
}

/** Fits logistic loss to targets between 0 and 1. A row of weight 0 is left out. */
export function fitForest(
  columns: readonly BinnedColumn[],
  targets: Float32Array,
  weights: Float32Array,
  options: ForestOptions,
  random: Random,
): Forest {
  const { trees, depth } = options;
  const used = Int32Array.from(createRange(weights.length).filter((row) => weights[row]! > 0));
  const sumWeighted = (term: (row: number) => number) =>
    used.reduce((sum, row) => sum + term(row) * weights[row]!, 0);
  const forest: Forest = {
    base: computeLogit((sumWeighted((row) => targets[row]!) + 0.5) / (sumWeighted(() => 1) + 1)),
    depth,
    features: new Int32Array(trees * depth),
    cuts: new Float32Array(trees * depth),
    values: new Float32Array(trees * (2 << depth)),
  };
  const logOdds = new Float32Array(used.length).fill(forest.base);
  const leaves = new Uint8Array(used.length);
  const size = Math.min(options.rowsPerTree, Math.ceil(used.length / 2));
  const sample: Sample = {
    rows: new Int32Array(size),
    gradients: new Float32Array(size),
    curvatures: new Float32Array(size),
    nodes: new Uint8Array(size),
  };
  const histogram = new Float64Array(BIN_COUNT << depth);

  for (let tree = 0; tree < trees; tree++) {
    // Stratified sampling keeps the rows in order, for cache locality.
    for (let position = 0; position < size; position++) {
      const drawn = Math.floor(((position + random()) * used.length) / size);
      const row = used[drawn]!;
      const probability = computeSigmoid(logOdds[drawn]!);
      sample.rows[position] = row;
      sample.gradients[position] = weights[row]! * (probability - targets[row]!);
      sample.curvatures[position] = weights[row]! * probability * (1 - probability);
    }
    sample.nodes.fill(0);
    leaves.fill(0);
    for (let level = 0; level < depth; level++) {
      let best = { gain: -1, cut: 0, feature: Math.floor(random() * columns.length) };
      for (const [feature, column] of columns.entries()) {
        if (random() >= options.featureShare) continue;
        const found = findBestCut(
          column,
          sample,
          histogram.subarray(0, (2 * BIN_COUNT) << level),
          options.penalty,
        );
        if (found.gain > best.gain) best = { ...found, feature };
      }
      const { cut, feature } = best;
      const { bins, cuts } = columns[feature]!;
      forest.features[tree * depth + level] = feature;
      forest.cuts[tree * depth + level] = cuts[cut]!;
      const { rows, nodes } = sample;
      for (let position = 0; position < size; position++)
        nodes[position] = 2 * nodes[position]! + +(bins[rows[position]!]! > cut);
      for (let position = 0; position < used.length; position++)
        leaves[position] = 2 * leaves[position]! + +(bins[used[position]!]! > cut);
    }
    const values = computeNodeValues(sample, options);
    forest.values.set(values, tree * values.length);
    for (let position = 0; position < used.length; position++)
      logOdds[position]! += values[(1 << depth) + leaves[position]!]!;
  }
  return forest;
}
