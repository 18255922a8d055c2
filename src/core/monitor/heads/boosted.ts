// biome-ignore-all lint/style/noNonNullAssertion: every row has all of COLUMNS
import { z } from 'zod';
import { attributeForestScore, computeForestLogOdds, forestSchema } from '../../inference/forest.js';
import { computeSigmoid } from '../../inference/numeric.js';
import { TextEncoder } from '../features/encoder.js';
import { type Driver, type Head, selectTopDrivers } from './head.js';
import { COLUMNS, createRowBuilder } from './rows.js';
import { type Scaling, toProbability } from './scaling.js';
import { TEXT_COLUMNS, type TextModel } from './text.js';

const rowForestSchema = forestSchema.refine(
  ({ features }) => features.every((column) => column >= 0 && column < COLUMNS.length),
  'a tree splits on an unknown feature',
);

/** Each forest answers one question: will the run fail, will it end within the horizon, and has it ended? */
export const forestsSchema = z.object({
  failure: rowForestSchema,
  ending: rowForestSchema,
  last: rowForestSchema,
});
export type Forests = z.output<typeof forestsSchema>;

// Fixed weights do better than a learned blend, which has only a few hundred tasks to learn from.
const BLEND_WEIGHTS = { run: 0.55, recent: 0.45, forest: 0.5 };

/** The evidence of eventual failure, before scaling. */
export function computeFailureScore(forests: Forests, row: Float32Array): number {
  const text =
    BLEND_WEIGHTS.run * row[TEXT_COLUMNS.runFailure]! +
    BLEND_WEIGHTS.recent * row[TEXT_COLUMNS.recentFailure]!;
  return text + BLEND_WEIGHTS.forest * computeForestLogOdds(forests.failure, row);
}

export function computeForecast(forests: Forests, scaling: Scaling, row: Float32Array) {
  const failure = toProbability(scaling, computeFailureScore(forests, row));
  const ending = computeSigmoid(computeForestLogOdds(forests.ending, row));
  const last = computeSigmoid(computeForestLogOdds(forests.last, row));
  // An alert is least useful on the last step, when nothing can be done, and least reliable early in a run.
  return { failure, ending, risk: failure * ending, alertScore: failure * (1 - last / 2) * ending ** 0.25 };
}

export type Forecast = ReturnType<typeof computeForecast>;

const DRIVERS = [...new Set(COLUMNS)];
const DRIVER_INDEX_BY_COLUMN = COLUMNS.map((name) => DRIVERS.indexOf(name));
const contributions = new Float64Array(COLUMNS.length);

/** What adds most to the log-odds of failure. */
function computeDrivers(forests: Forests, { slope }: Scaling, row: Float32Array): Driver[] {
  contributions.fill(0);
  contributions[TEXT_COLUMNS.runFailure] = slope * BLEND_WEIGHTS.run * row[TEXT_COLUMNS.runFailure]!;
  contributions[TEXT_COLUMNS.recentFailure] = slope * BLEND_WEIGHTS.recent * row[TEXT_COLUMNS.recentFailure]!;
  attributeForestScore(forests.failure, row, slope * BLEND_WEIGHTS.forest, contributions);
  const drivers = DRIVERS.map((name) => ({ name, weight: 0 }));
  for (let column = 0; column < contributions.length; column++)
    drivers[DRIVER_INDEX_BY_COLUMN[column]!]!.weight += contributions[column]!;
  return selectTopDrivers(drivers);
}

export function createBoostedHead(text: TextModel, forests: Forests, scaling: Scaling): Head {
  const encoder = new TextEncoder(text.vocabulary);
  return () => {
    const buildNextRow = createRowBuilder(text);
    return ({ terms, statistics }) => {
      const row = buildNextRow(encoder.encode(terms), statistics);
      const { risk, alertScore } = computeForecast(forests, scaling, row);
      return { risk, alertScore, drivers: () => computeDrivers(forests, scaling, row) };
    };
  };
}
