// biome-ignore-all lint/style/noNonNullAssertion: arrays indexed by folds and rows that this file numbers
import type { Random } from '../../../common/random.js';
import { averageForests, type Forest } from '../../../core/inference/forest.js';
import { createRange } from '../../../core/inference/numeric.js';
import { copyVector, TextEncoder } from '../../../core/monitor/features/encoder.js';
import {
  computeFailureScore,
  computeForecast,
  type Forecast,
  type Forests,
} from '../../../core/monitor/heads/boosted.js';
import { createRowBuilder, FIRST_STATISTIC_COLUMN } from '../../../core/monitor/heads/rows.js';
import { type BinnedColumn, binColumns, type ForestOptions, fitForest } from '../../ml/fit-forest.js';
import { isWithinHorizon } from '../metrics.js';
import { fitScaling } from './calibrate.js';
import type { Example, FittingOptions } from './examples.js';
import { assignFolds, FOLD_COUNT } from './folds.js';
import { averageTextModels, fitTextModel, selectLatePrefixes } from './text.js';
import { fitVocabulary } from './vocabulary.js';

const MAX_TERM_COUNT = 32_768;
/** A term that fewer tasks use would only identify them. */
const MIN_TASK_COUNT = 12;

type Prefix = Record<keyof Forests, boolean> & { fold: number; weight: number; length: number };

const SHARED_OPTIONS = { penalty: 20, featureShare: 0.25, rowsPerTree: 6000 };
const FOREST_OPTIONS: Record<keyof Forests, ForestOptions> = {
  failure: {
    ...SHARED_OPTIONS,
    trees: 160,
    depth: 3,
    rate: 0.1,
    featureShare: 0.06,
  },
  ending: { ...SHARED_OPTIONS, trees: 60, depth: 5, rate: 0.2 },
  last: { ...SHARED_OPTIONS, trees: 20, depth: 4, rate: 0.5 },
};

/** A run as seen by models that were fitted without its task. */
export interface HeldOutRun extends Example {
  stepScores: Forecast[];
}

function mapForests(createForest: (name: keyof Forests) => Forest): Forests {
  return { failure: createForest('failure'), ending: createForest('ending'), last: createForest('last') };
}

function fitForests(
  columns: readonly BinnedColumn[],
  prefixes: readonly Prefix[],
  heldOutFold: number,
  random: Random,
) {
  return mapForests((name) => {
    const failure = name === 'failure';
    const targets = Float32Array.from(prefixes, (prefix) => Number(prefix[name]));
    const weights = Float32Array.from(prefixes, ({ fold, weight, ending, length }) => {
      if (fold === heldOutFold) return 0;
      // All steps of a run share one outcome, so the early steps of a long run must not outweigh the rest.
      return failure && !ending ? weight * Math.min(1, 4 / length) : weight;
    });
    // The text models predict failure separately, so these trees get only the statistics and make uncorrelated
    // errors.
    const firstColumn = failure ? FIRST_STATISTIC_COLUMN : 0;
    const forest = fitForest(columns.slice(firstColumn), targets, weights, FOREST_OPTIONS[name], random);
    return { ...forest, features: forest.features.map((column) => column + firstColumn) };
  });
}

/**
 * Fits text models and then trees, once without each fold. The trees learn from scores of tasks that the text models
 * had not seen, as they will get in use. The head is the mean of the folds' models.
 */
export function fitBoosted(examples: readonly Example[], { horizon, random, onProgress }: FittingOptions) {
  let completedCount = 0;
  const mapFolds = <Fitted>(fit: (fold: number) => Fitted) =>
    createRange(FOLD_COUNT).map((fold) => {
      const fitted = fit(fold);
      onProgress(++completedCount, 2 * FOLD_COUNT);
      return fitted;
    });

  const groups = assignFolds(examples, random);
  const documents = groups.map((group) => group.flatMap(({ steps }) => steps.flatMap(({ terms }) => terms)));
  const { terms, idf } = fitVocabulary(
    documents,
    MAX_TERM_COUNT,
    Math.min(MIN_TASK_COUNT, groups.length / 8),
  );
  // Rare terms tell tasks apart rather than outcomes, so they get no extra weight.
  const vocabulary = { terms, idf: idf.fill(1) };
  const encoder = new TextEncoder(vocabulary);
  const encoded = groups.flat().map((run) => {
    const vectors = run.steps.map((step) => copyVector(encoder.encode(step.terms)));
    return { ...run, vectors, prefixes: selectLatePrefixes(vectors) };
  });
  const textModels = mapFolds((fold) =>
    fitTextModel(
      encoded.filter((run) => run.fold !== fold),
      vocabulary,
      horizon,
      random,
    ),
  );

  const runs = encoded.map(({ vectors, ...run }) => {
    const buildNextRow = createRowBuilder(textModels[run.fold]!);
    return {
      ...run,
      rows: vectors.map((vector, step) => buildNextRow(vector, run.steps[step]!.statistics).slice()),
    };
  });
  const columns = binColumns(runs.flatMap(({ rows }) => rows));
  const prefixes = runs.flatMap(({ fold, weight, success, steps: { length } }) =>
    createRange(length).map((step) => ({
      fold,
      weight,
      length,
      failure: !success,
      ending: isWithinHorizon(step, length, horizon),
      last: step === length - 1,
    })),
  );
  const forests = mapFolds((fold) => fitForests(columns, prefixes, fold, random));
  const scaling = fitScaling(
    runs.flatMap(({ rows, fold, success }) =>
      rows
        .slice(-1 - horizon)
        .map((row) => ({ score: computeFailureScore(forests[fold]!, row), positive: !success })),
    ),
  );

  const heldOut = runs.map(
    (run): HeldOutRun => ({
      ...run,
      stepScores: run.rows.map((row) => computeForecast(forests[run.fold]!, scaling, row)),
    }),
  );
  const head = {
    text: averageTextModels(textModels),
    forests: mapForests((name) => averageForests(forests.map((fold) => fold[name]))),
    scaling,
  };
  return { head, heldOut, columns };
}
