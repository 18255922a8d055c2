// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import { computeLinearLogOdds, type Features } from '../../core/inference/linear.js';
import { computeDotProduct, computeSigmoid } from '../../core/inference/numeric.js';

export interface Example extends Features {
  /** From 0 to 1. */
  target: number;
  weight?: number;
}

/** Minimizes the summed logistic loss plus `penalty` / 2 times the squared weights. The bias is free. */
export function fitLogistic(
  examples: readonly Example[],
  {
    dimensions,
    penalty = 1,
    iterations = 100,
  }: { dimensions: number; penalty?: number; iterations?: number },
): { bias: number; weights: Float32Array<ArrayBuffer> } {
  const solution = minimize(dimensions + 1, iterations, (point, gradient) => {
    const model = { bias: point[dimensions]!, weights: point };
    let loss = 0;
    for (let index = 0; index < dimensions; index++) {
      gradient[index] = penalty * point[index]!;
      loss += (gradient[index]! * point[index]!) / 2;
    }
    for (const example of examples) {
      const { indices, values, target, weight = 1 } = example;
      const logOdds = computeLinearLogOdds(model, example);
      loss += weight * (Math.max(logOdds, 0) + Math.log1p(Math.exp(-Math.abs(logOdds))) - target * logOdds);
      const error = weight * (computeSigmoid(logOdds) - target);
      for (let index = 0; index < values.length; index++)
        gradient[indices ? indices[index]! : index]! += error * values[index]!;
      gradient[dimensions]! += error;
    }
    return loss;
  });
  return { bias: solution[dimensions]!, weights: Float32Array.from(solution.subarray(0, dimensions)) };
}

function addScaled(a: Float64Array, scale: number, b: Float64Array): Float64Array {
  const sum = new Float64Array(a.length);
  for (let index = 0; index < a.length; index++) sum[index] = a[index]! + scale * b[index]!;
  return sum;
}

const HISTORY_SIZE = 8;

/** L-BFGS with backtracking, from the origin. `objective` adds its gradient to an array of zeros. */
function minimize(
  size: number,
  iterations: number,
  objective: (point: Float64Array, gradient: Float64Array) => number,
): Float64Array {
  const evaluatePoint = (point: Float64Array) => {
    const gradient = new Float64Array(size);
    return { point, gradient, loss: objective(point, gradient) };
  };
  const history: { step: Float64Array; change: Float64Array; curvature: number }[] = [];
  let current = evaluatePoint(new Float64Array(size));
  for (let iteration = 0; iteration < iterations; iteration++) {
    let direction: Float64Array = current.gradient;
    const alphas = history.map(({ step, change, curvature }) => {
      const alpha = computeDotProduct(step, direction) / curvature;
      direction = addScaled(direction, -alpha, change);
      return alpha;
    });
    const [last] = history;
    const scale = last
      ? last.curvature / computeDotProduct(last.change, last.change)
      : 1 / (1 + Math.sqrt(computeDotProduct(direction, direction)));
    direction = addScaled(new Float64Array(size), scale, direction);
    for (const [index, { step, change, curvature }] of [...history.entries()].reverse()) {
      direction = addScaled(
        direction,
        alphas[index]! - computeDotProduct(change, direction) / curvature,
        step,
      );
    }
    const slope = computeDotProduct(direction, current.gradient);
    if (!(slope > 1e-8 * current.loss)) break;
    let next = evaluatePoint(addScaled(current.point, -1, direction));
    for (let length = 0.5; !(next.loss <= current.loss - 1e-4 * length * slope); length /= 2) {
      if (length < 1e-9) return current.point;
      next = evaluatePoint(addScaled(current.point, -length, direction));
    }
    const step = addScaled(next.point, -1, current.point);
    const change = addScaled(next.gradient, -1, current.gradient);
    const curvature = computeDotProduct(step, change);
    if (curvature > 0 && history.unshift({ step, change, curvature }) > HISTORY_SIZE) history.pop();
    current = next;
  }
  return current.point;
}
