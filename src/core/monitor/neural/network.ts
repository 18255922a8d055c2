import type { SparseVector } from '../features/encoder.js';
import { BACKBONES } from './backbones.js';
import { ACTIVATIONS, Graph, type Layer, type Node } from './graph.js';

const SYMBOLIZER_WIDTH = 64;

export interface Architecture {
  kind: keyof typeof BACKBONES;
  terms: number;
  /** The number of symbols. */
  width: number;
}

export interface NetworkStep {
  symbols: Node;
  logOdds: Node;
}

function buildNetwork(
  { kind, terms, width }: Architecture,
  graph: Graph,
  temperature: number,
  layer: (inputs: number, outputs: number) => Layer,
) {
  const embedding = layer(terms, SYMBOLIZER_WIDTH);
  const symbolizer = layer(SYMBOLIZER_WIDTH, width);
  const startBackbone = BACKBONES[kind]({ graph, layer, width, temperature });
  const output = layer(width, 1);
  return () => {
    const advanceState = startBackbone();
    return (vector: SparseVector, noise?: number[]): NetworkStep => {
      const logits = graph.linear(symbolizer, graph.apply(ACTIVATIONS.gelu, graph.embed(embedding, vector)));
      const symbols = graph.softmax(noise ? graph.add(logits, graph.node(noise)) : logits, temperature);
      return { symbols, logOdds: graph.linear(output, advanceState(symbols)) };
    };
  };
}

/** The inputs and number of weights of each layer, in the order in which they are stored. */
export function getLayerSizes(architecture: Architecture): { inputs: number; size: number }[] {
  const sizes: { inputs: number; size: number }[] = [];
  buildNetwork(architecture, new Graph(false), 1, (inputs, outputs) => {
    const weights = new Float64Array((inputs + 1) * outputs);
    sizes.push({ inputs, size: weights.length });
    return { outputs, weights, grads: weights };
  });
  return sizes;
}

/**
 * PrefixGuard's network: text becomes a soft choice of symbol, and the head sees nothing else.
 * It gives a function that starts a run. Gumbel `noise` makes a step's symbols a sample.
 */
export function createNetwork(
  architecture: Architecture,
  graph: Graph,
  temperature: number,
  weights: Float64Array,
  grads = new Float64Array(0),
) {
  let end = 0;
  return buildNetwork(architecture, graph, temperature, (inputs, outputs) => {
    const start = end;
    end += (inputs + 1) * outputs;
    return { outputs, weights: weights.subarray(start, end), grads: grads.subarray(start, end) };
  });
}
