// biome-ignore-all lint/style/noNonNullAssertion: indexes stay within the arrays' lengths

/** A row of features. Without `indices` it is dense. */
export interface Features {
  indices?: ArrayLike<number>;
  values: ArrayLike<number>;
}

export interface LogisticModel {
  bias: number;
  weights: ArrayLike<number>;
}

export function computeLinearLogOdds(
  { bias, weights }: LogisticModel,
  { indices, values }: Features,
): number {
  let sum = bias;
  for (let index = 0; index < values.length; index++)
    sum += weights[indices ? indices[index]! : index]! * values[index]!;
  return sum;
}
