// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized by the network's shapes
import { computeSigmoid } from '../../inference/numeric.js';
import type { SparseVector } from '../features/encoder.js';

/** A vector, with the derivative of the loss by each of its elements. */
export interface Node {
  value: number[];
  grad: number[];
}

/** A row for each input, then a row of biases. */
export interface Layer {
  outputs: number;
  weights: Float64Array;
  grads: Float64Array;
}

type Activation = (input: number) => [output: number, slope: number];

export const ACTIVATIONS = {
  sigmoid(input) {
    const output = computeSigmoid(input);
    return [output, output * (1 - output)];
  },
  tanh(input) {
    const output = Math.tanh(input);
    return [output, 1 - output * output];
  },
  /** In its sigmoid approximation. */
  gelu(input) {
    const gate = computeSigmoid(1.702 * input);
    return [input * gate, gate * (1 + 1.702 * input * (1 - gate))];
  },
} satisfies Record<string, Activation>;

export function createZeros(length: number): number[] {
  // Made from a fraction, so that V8 gives every vector the same representation.
  return new Array<number>(length).fill(0.5).fill(0);
}

export function computeSoftmax(logits: readonly number[]): number[] {
  const maxLogit = logits.reduce((maximum, logit) => Math.max(maximum, logit));
  const exponentials = logits.map((logit) => Math.exp(logit - maxLogit));
  const total = exponentials.reduce((sum, exponential) => sum + exponential);
  return exponentials.map((exponential) => exponential / total);
}

export function computeDotProduct(a: readonly number[], b: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

const NO_GRAD = createZeros(0);

/** Reverse-mode differentiation over vectors. A graph that is not `isTraining` records no tape. */
export class Graph {
  private readonly tape: (() => void)[] = [];

  constructor(private readonly isTraining: boolean) {}

  /** Adds a vector. `backward` passes its gradient on to whatever it was computed from. */
  node(value: number[], backward?: (grad: number[]) => void): Node {
    const grad = this.isTraining ? createZeros(value.length) : NO_GRAD;
    if (this.isTraining && backward) this.tape.push(() => backward(grad));
    return { value, grad };
  }

  /** Adds the gradients that the nodes hold to those of the layers. */
  backward(): void {
    for (const step of this.tape.splice(0).reverse()) step();
  }

  /** A linear layer on a sparse input, which takes no gradient. */
  embed({ outputs, weights, grads }: Layer, { indices, values }: SparseVector): Node {
    const bias = weights.length - outputs;
    const sum = createZeros(outputs);
    for (let index = 0; index <= indices.length; index++) {
      const row = index < indices.length ? indices[index]! * outputs : bias;
      const input = index < indices.length ? values[index]! : 1;
      for (let outputIndex = 0; outputIndex < outputs; outputIndex++)
        sum[outputIndex]! += weights[row + outputIndex]! * input;
    }
    return this.node(sum, (grad) => {
      for (let index = 0; index <= indices.length; index++) {
        const row = index < indices.length ? indices[index]! * outputs : bias;
        const input = index < indices.length ? values[index]! : 1;
        for (let outputIndex = 0; outputIndex < outputs; outputIndex++)
          grads[row + outputIndex]! += grad[outputIndex]! * input;
      }
    });
  }

  linear({ outputs, weights, grads }: Layer, { value, grad: inputGrad }: Node): Node {
    const bias = weights.length - outputs;
    const sum = createZeros(outputs);
    for (let outputIndex = 0; outputIndex < outputs; outputIndex++) {
      let total = weights[bias + outputIndex]!;
      for (let index = 0; index < value.length; index++)
        total += weights[index * outputs + outputIndex]! * value[index]!;
      sum[outputIndex] = total;
    }
    return this.node(sum, (grad) => {
      for (let index = 0; index < value.length; index++) {
        let total = 0;
        for (let outputIndex = 0; outputIndex < outputs; outputIndex++) {
          grads[index * outputs + outputIndex]! += grad[outputIndex]! * value[index]!;
          total += grad[outputIndex]! * weights[index * outputs + outputIndex]!;
        }
        inputGrad[index]! += total;
      }
      for (let outputIndex = 0; outputIndex < outputs; outputIndex++)
        grads[bias + outputIndex]! += grad[outputIndex]!;
    });
  }

  /** One row of a layer, as a vector. */
  row({ outputs, weights, grads }: Layer, rowIndex: number): Node {
    return this.node([...weights.subarray(rowIndex * outputs, (rowIndex + 1) * outputs)], (grad) => {
      for (let outputIndex = 0; outputIndex < outputs; outputIndex++)
        grads[rowIndex * outputs + outputIndex]! += grad[outputIndex]!;
    });
  }

  apply(activation: Activation, input: Node): Node {
    const value = createZeros(input.value.length);
    const slopes = createZeros(value.length);
    for (let index = 0; index < value.length; index++) {
      const result = activation(input.value[index]!);
      value[index] = result[0];
      slopes[index] = result[1];
    }
    return this.node(value, (grad) => {
      for (let index = 0; index < grad.length; index++) input.grad[index]! += grad[index]! * slopes[index]!;
    });
  }

  /** `a` plus `scale` times `b`. */
  add(a: Node, b: Node, scale = 1): Node {
    return this.node(
      a.value.map((value, index) => value + scale * b.value[index]!),
      (grad) => {
        for (let index = 0; index < grad.length; index++) {
          a.grad[index]! += grad[index]!;
          b.grad[index]! += scale * grad[index]!;
        }
      },
    );
  }

  multiply(a: Node, b: Node): Node {
    return this.node(
      a.value.map((value, index) => value * b.value[index]!),
      (grad) => {
        for (let index = 0; index < grad.length; index++) {
          a.grad[index]! += grad[index]! * b.value[index]!;
          b.grad[index]! += grad[index]! * a.value[index]!;
        }
      },
    );
  }

  softmax(logits: Node, temperature: number): Node {
    const value = computeSoftmax(logits.value.map((logit) => logit / temperature));
    return this.node(value, (grad) => {
      const expected = computeDotProduct(grad, value);
      for (let index = 0; index < grad.length; index++)
        logits.grad[index]! += (value[index]! * (grad[index]! - expected)) / temperature;
    });
  }

  /** Layer normalisation. The linear layer that follows supplies its gain and bias. */
  normalize(input: Node): Node {
    const { length } = input.value;
    const mean = input.value.reduce((sum, value) => sum + value) / length;
    const centered = input.value.map((value) => value - mean);
    const scale = 1 / Math.sqrt(computeDotProduct(centered, centered) / length + 1e-5);
    const value = centered.map((offset) => offset * scale);
    return this.node(value, (grad) => {
      const meanGrad = grad.reduce((sum, part) => sum + part) / length;
      const projection = computeDotProduct(grad, value) / length;
      for (let index = 0; index < length; index++)
        input.grad[index]! += scale * (grad[index]! - meanGrad - value[index]! * projection);
    });
  }

  /** The sum of `vectors`, each times its element of `coefficients`. */
  mix(coefficients: Node, vectors: readonly Node[]): Node {
    const sum = createZeros(vectors[0]!.value.length);
    for (let rowIndex = 0; rowIndex < vectors.length; rowIndex++) {
      const { value } = vectors[rowIndex]!;
      const coefficient = coefficients.value[rowIndex]!;
      for (let index = 0; index < sum.length; index++) sum[index]! += coefficient * value[index]!;
    }
    return this.node(sum, (grad) => {
      for (let rowIndex = 0; rowIndex < vectors.length; rowIndex++) {
        const vector = vectors[rowIndex]!;
        const coefficient = coefficients.value[rowIndex]!;
        coefficients.grad[rowIndex]! += computeDotProduct(grad, vector.value);
        for (let index = 0; index < sum.length; index++) vector.grad[index]! += coefficient * grad[index]!;
      }
    });
  }

  /** Scaled dot-product attention of one query, in `heads` equal slices of the vectors. */
  attend(query: Node, memory: readonly { key: Node; value: Node }[], heads: number): Node {
    const width = query.value.length / heads;
    const scale = 1 / Math.sqrt(width);
    const computeHeadDotProduct = (a: number[], b: number[], head: number) => {
      let sum = 0;
      for (let index = head * width; index < (head + 1) * width; index++) sum += a[index]! * b[index]!;
      return sum;
    };
    const sum = createZeros(query.value.length);
    const attention = createZeros(heads).map((_, head) => {
      const coefficients = computeSoftmax(
        memory.map(({ key }) => scale * computeHeadDotProduct(query.value, key.value, head)),
      );
      for (let step = 0; step < coefficients.length; step++) {
        const { value } = memory[step]!.value;
        for (let index = head * width; index < (head + 1) * width; index++)
          sum[index]! += coefficients[step]! * value[index]!;
      }
      return coefficients;
    });
    return this.node(sum, (grad) => {
      for (const [head, coefficients] of attention.entries()) {
        const expected = computeHeadDotProduct(grad, sum, head);
        for (let step = 0; step < coefficients.length; step++) {
          const { key, value } = memory[step]!;
          const logitGrad =
            scale * coefficients[step]! * (computeHeadDotProduct(grad, value.value, head) - expected);
          for (let index = head * width; index < (head + 1) * width; index++) {
            value.grad[index]! += coefficients[step]! * grad[index]!;
            key.grad[index]! += logitGrad * query.value[index]!;
            query.grad[index]! += logitGrad * key.value[index]!;
          }
        }
      }
    });
  }
}
