import { z } from 'zod';
import { packedFloats } from '../../inference/numeric.js';
import { TextEncoder, vocabularySchema } from '../features/encoder.js';
import { ATTENTION_HEAD_COUNT, NEURAL_HEADS } from '../neural/backbones.js';
import { Graph } from '../neural/graph.js';
import { type Architecture, createNetwork, getLayerSizes } from '../neural/network.js';
import type { Head } from './head.js';
import { scalingSchema, toProbability } from './scaling.js';

export const symbolCountSchema = z.int().min(ATTENTION_HEAD_COUNT).max(64).multipleOf(ATTENTION_HEAD_COUNT);

const fieldsSchema = z.object({
  kind: z.enum(NEURAL_HEADS),
  vocabulary: vocabularySchema,
  /** Each learned symbol, named by a typical step. */
  symbols: z.array(z.string().max(200)),
  temperature: z.number().min(0.01),
  weights: packedFloats,
  scaling: scalingSchema,
});

export type NeuralModel = z.output<typeof fieldsSchema>;

function getArchitecture({ kind, vocabulary, symbols }: NeuralModel): Architecture {
  return { kind, terms: vocabulary.terms.length, width: symbols.length };
}

export const neuralSchema = fieldsSchema.refine(
  (model) =>
    symbolCountSchema.safeParse(model.symbols.length).success &&
    model.weights.length === getLayerSizes(getArchitecture(model)).reduce((sum, { size }) => sum + size, 0),
  'the weights do not fit the network',
);

export function createNeuralHead(model: NeuralModel): Head {
  const encoder = new TextEncoder(model.vocabulary);
  const startRun = createNetwork(
    getArchitecture(model),
    new Graph(false),
    model.temperature,
    Float64Array.from(model.weights),
  );
  return () => {
    const scoreNextStep = startRun();
    return ({ terms }) => {
      const { symbols, logOdds } = scoreNextStep(encoder.encode(terms));
      const risk = toProbability(model.scaling, logOdds.value[0] as number);
      const getDrivers = () => {
        const weight = Math.max(...symbols.value);
        return [{ name: model.symbols[symbols.value.indexOf(weight)] ?? '', weight }];
      };
      return { risk, alertScore: risk, drivers: getDrivers };
    };
  };
}
