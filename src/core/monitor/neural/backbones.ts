import { createRange } from '../../inference/numeric.js';
import { ACTIVATIONS, createZeros, type Graph, type Layer, type Node } from './graph.js';

export interface Builder {
  graph: Graph;
  /** Takes the next layer from the network's weights. Layers are taken in the same order every time. */
  layer(inputs: number, outputs: number): Layer;
  /** The number of symbols, which is also the width of the state. */
  width: number;
  temperature: number;
}

/** Allocates its layers, and returns a function that starts a run. A run maps each step's symbols to a state. */
type Backbone = (builder: Builder) => () => (symbols: Node) => Node;

const { gelu, sigmoid, tanh } = ACTIVATIONS;

const buildGru: Backbone = ({ graph, layer, width }) => {
  const createSquareLayer = () => layer(width, width);
  const createGateLayers = () => ({ input: createSquareLayer(), state: createSquareLayer() });
  const [project, reset, update, candidate] = [
    createSquareLayer(),
    createGateLayers(),
    createGateLayers(),
    createGateLayers(),
  ];
  return () => {
    let state = graph.node(createZeros(width));
    return (symbols) => {
      const input = graph.apply(gelu, graph.linear(project, symbols));
      const computeGate = (layers: typeof reset) =>
        graph.apply(sigmoid, graph.add(graph.linear(layers.input, input), graph.linear(layers.state, state)));
      const resetState = graph.multiply(computeGate(reset), graph.linear(candidate.state, state));
      const candidateState = graph.apply(tanh, graph.add(graph.linear(candidate.input, input), resetState));
      state = graph.add(
        candidateState,
        graph.multiply(computeGate(update), graph.add(state, candidateState, -1)),
      );
      return state;
    };
  };
};

/** A distribution over states, moved by a mixture of one stochastic matrix for each symbol. */
const buildSoftAutomaton: Backbone = ({ graph, layer, width, temperature }) => {
  const rowsByState = createRange(width).map(() => {
    const logits = layer(width - 1, width);
    return createRange(width).map((symbol) => graph.softmax(graph.row(logits, symbol), temperature));
  });
  return () => {
    let state = graph.node(createZeros(width).fill(1, 0, 1));
    return (symbols) => {
      state = graph.mix(
        state,
        rowsByState.map((rows) => graph.mix(symbols, rows)),
      );
      return state;
    };
  };
};

export const ATTENTION_HEAD_COUNT = 8;
const TRANSFORMER_BLOCK_COUNT = 2;
/** Attention looks back this many steps, so that a live run's state has a fixed size. */
const ATTENTION_WINDOW_LENGTH = 32;

function encodePosition(step: number, width: number): number[] {
  return createZeros(width).map((_, index) =>
    (index % 2 ? Math.cos : Math.sin)(step / 10_000 ** ((index - (index % 2)) / width)),
  );
}

const buildTransformer: Backbone = ({ graph, layer, width }) => {
  const createSquareLayer = () => layer(width, width);
  const hiddenWidth = Math.max(4 * width, 64);
  const project = createSquareLayer();
  const blocks = createRange(TRANSFORMER_BLOCK_COUNT).map(() => ({
    query: createSquareLayer(),
    key: createSquareLayer(),
    value: createSquareLayer(),
    merge: createSquareLayer(),
    expand: layer(width, hiddenWidth),
    contract: layer(hiddenWidth, width),
  }));
  return () => {
    const blockStates = blocks.map((block) => ({ ...block, memory: [] as { key: Node; value: Node }[] }));
    let step = 0;
    return (symbols) => {
      let state = graph.add(
        graph.apply(gelu, graph.linear(project, symbols)),
        graph.node(encodePosition(step++, width)),
      );
      for (const block of blockStates) {
        const input = graph.normalize(state);
        const entry = { key: graph.linear(block.key, input), value: graph.linear(block.value, input) };
        block.memory = [...block.memory.slice(1 - ATTENTION_WINDOW_LENGTH), entry];
        const attended = graph.attend(graph.linear(block.query, input), block.memory, ATTENTION_HEAD_COUNT);
        state = graph.add(state, graph.linear(block.merge, attended));
        const expanded = graph.apply(gelu, graph.linear(block.expand, graph.normalize(state)));
        state = graph.add(state, graph.linear(block.contract, expanded));
      }
      return state;
    };
  };
};

export const BACKBONES = { gru: buildGru, fsm: buildSoftAutomaton, transformer: buildTransformer };
export const NEURAL_HEADS = ['gru', 'fsm', 'transformer'] as const;
