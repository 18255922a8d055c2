// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays whose sizes the schema checks
import { z } from 'zod';
import { packedFloats, packedIntegers } from './numeric.js';

/**
 * Boosted oblivious trees: all nodes at one depth of a tree share a split, so scoring takes no branches.
 * `values` holds each tree's nodes as a heap whose root is at 1. Inner nodes serve only for attribution.
 */
export const forestSchema = z
  .object({
    base: z.number(),
    depth: z.int().min(1).max(8),
    features: packedIntegers,
    cuts: packedFloats,
    values: packedFloats,
  })
  .refine(
    ({ depth, features, cuts, values }) =>
      features.length <= 20_000 &&
      features.length % depth === 0 &&
      cuts.length === features.length &&
      values.length === (features.length / depth) * (2 << depth),
    'the trees have the wrong size',
  );

export type Forest = z.output<typeof forestSchema>;

export function computeForestLogOdds(
  { base, depth, features, cuts, values }: Forest,
  row: Float32Array,
): number {
  let sum = base;
  for (let split = 0, tree = 0; split < features.length; tree += 2 << depth) {
    let node = 1;
    for (let level = 0; level < depth; level++, split++)
      node = 2 * node + +(row[features[split]!]! > cuts[split]!);
    sum += values[tree + node]!;
  }
  return sum;
}

/** Adds to `contributions` how far each feature's splits moved the row's log-odds, times `scale`. */
export function attributeForestScore(
  forest: Forest,
  row: Float32Array,
  scale: number,
  contributions: Float64Array,
): void {
  const { depth, features, cuts, values } = forest;
  for (let split = 0, tree = 0; split < features.length; tree += 2 << depth) {
    let node = 1;
    for (let level = 0; level < depth; level++, split++) {
      const feature = features[split]!;
      const child = 2 * node + +(row[feature]! > cuts[split]!);
      contributions[feature]! += scale * (values[tree + child]! - values[tree + node]!);
      node = child;
    }
  }
}

/** One forest whose log-odds are the mean of those of `forests`, which must share a depth. */
export function averageForests(forests: readonly Forest[]): Forest {
  return {
    base: forests.reduce((sum, { base }) => sum + base, 0) / forests.length,
    depth: forests[0]!.depth,
    features: Int32Array.from(forests.flatMap(({ features }) => [...features])),
    cuts: Float32Array.from(forests.flatMap(({ cuts }) => [...cuts])),
    values: Float32Array.from(
      forests.flatMap(({ values }) => [...values]),
      (value) => value / forests.length,
    ),
  };
}
