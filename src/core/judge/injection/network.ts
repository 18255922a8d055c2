// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays whose sizes the schema checks
import { z } from 'zod';
import { packedFloats } from '../../inference/numeric.js';
import { STORED_FEATURE_IDS } from './features.js';

export const INPUT_COUNT = STORED_FEATURE_IDS.length;
/** A unit's weights: one for each input, then its bias, then its weight in the output. */
export const UNIT_SIZE = INPUT_COUNT + 2;

/** One hidden layer of tanh units. No weight on a signed input is negative, so each feature pushes one way. */
export const networkSchema = z.object({
  features: z
    .array(z.string())
    .refine(
      (names) => names.join() === STORED_FEATURE_IDS.join(),
      'was trained for another version of the judge',
    ),
  bias: z.number(),
  units: packedFloats.refine(
    ({ length }) => length % UNIT_SIZE === 0 && length <= 1000 * UNIT_SIZE,
    'has the wrong size',
  ),
});

export type Network = z.output<typeof networkSchema>;

/** `activations`, if given, receives each unit's output. */
export function computeNetworkLogOdds(
  { bias, units }: Pick<Network, 'bias' | 'units'>,
  inputs: readonly number[],
  activations?: Float32Array,
): number {
  let sum = bias;
  for (let first = 0; first < units.length; first += UNIT_SIZE) {
    let drive = units[first + INPUT_COUNT]!;
    for (let index = 0; index < INPUT_COUNT; index++) drive += units[first + index]! * inputs[index]!;
    const activation = Math.tanh(drive);
    if (activations) activations[first / UNIT_SIZE] = activation;
    sum += units[first + INPUT_COUNT + 1]! * activation;
  }
  return sum;
}
