import { z } from 'zod';
import { computeSigmoid } from '../../inference/numeric.js';
import { STATISTICS } from '../features/signals.js';
import { type Head, selectTopDrivers } from './head.js';

/** A logistic model of the logarithms of a few statistics. */
export const linearSchema = z.object({
  bias: z.number(),
  terms: z
    .array(z.object({ statistic: z.int().min(0).lt(STATISTICS.length), weight: z.number() }))
    .max(STATISTICS.length),
});

export type Linear = z.output<typeof linearSchema>;

export const getGeneralInput = (statistics: Float32Array, statistic: number) =>
  Math.log1p(statistics[statistic] as number);

function predictProbability({ bias, terms }: Linear, statistics: Float32Array): number {
  return computeSigmoid(
    terms.reduce((sum, { statistic, weight }) => sum + weight * getGeneralInput(statistics, statistic), bias),
  );
}

export function computeGeneralForecast(
  models: { failure: Linear; ending: Linear },
  statistics: Float32Array,
) {
  const failure = predictProbability(models.failure, statistics);
  const ending = predictProbability(models.ending, statistics);
  return { failure, ending, risk: failure * ending, alertScore: failure };
}

/** Reads no domain's words, and alerts only on failure signals that apply to any agent. */
export function createGeneralHead(models: { failure: Linear; ending: Linear }): Head {
  return () =>
    ({ statistics }) => {
      const { risk, alertScore } = computeGeneralForecast(models, statistics);
      const getDrivers = () =>
        selectTopDrivers(
          models.failure.terms.map(({ statistic, weight }) => ({
            name: STATISTICS[statistic] ?? '',
            weight: weight * getGeneralInput(statistics, statistic),
          })),
        );
      return { risk, alertScore, drivers: getDrivers };
    };
}
