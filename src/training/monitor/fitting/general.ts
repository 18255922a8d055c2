import { getStatisticIndex } from '../../../core/monitor/features/signals.js';
import { computeGeneralForecast, getGeneralInput, type Linear } from '../../../core/monitor/heads/general.js';
import { FIRST_STATISTIC_COLUMN } from '../../../core/monitor/heads/rows.js';
import { binColumns } from '../../ml/fit-forest.js';
import { fitLogistic } from '../../ml/logistic.js';
import { computeMean } from '../../ml/metrics.js';
import { isWithinHorizon } from '../metrics.js';
import type { Example } from './examples.js';

// Given every statistic, a model learns to tell the kinds of agent apart, and raises false alarms on most runs of a
// new kind. These few keep their meaning, and none of the first four grows with a run's length.
const FAILURE_STATISTICS = ['tool errors', 'repeated actions', 'repeated results', 'apologies'].map((name) =>
  getStatisticIndex(name, 'recent'),
);
const ENDING_STATISTICS = [
  getStatisticIndex('length of the run', 'total'),
  getStatisticIndex('replies', 'now'),
  getStatisticIndex('changes made', 'total'),
  getStatisticIndex('changes made', 'recent'),
  getStatisticIndex('talk of finishing', 'recent'),
  getStatisticIndex('calls that finish', 'now'),
  getStatisticIndex('thanks from the user', 'now'),
  getStatisticIndex('apologies', 'recent'),
];

const MAX_SOURCE_WEIGHT = 3000;
/** A large input is barely regularized, as an intercept should. */
const INTERCEPT_INPUT = 10;

const NO_TEXT_SCORES = new Float32Array(FIRST_STATISTIC_COLUMN);

interface Prefix {
  source: string | undefined;
  statistics: Float32Array;
  ending: boolean;
  failure: boolean;
}

/** Every source counts equally and has its own intercept, so the weights tell runs apart within a source. */
function fitLinear(
  prefixes: readonly Prefix[],
  inputs: readonly number[],
  target: 'ending' | 'failure',
): Linear {
  const sources = [...Map.groupBy(prefixes, ({ source }) => source).values()];
  const examples = sources.flatMap((group, source) =>
    group.map((prefix) => ({
      values: [
        ...inputs.map((input) => getGeneralInput(prefix.statistics, input)),
        ...sources.map((_, other) => (other === source ? INTERCEPT_INPUT : 0)),
      ],
      target: Number(prefix[target]),
      weight: Math.min(1, MAX_SOURCE_WEIGHT / group.length),
    })),
  );
  const { bias, weights } = fitLogistic(examples, { dimensions: inputs.length + sources.length, penalty: 3 });
  return {
    bias: bias + INTERCEPT_INPUT * computeMean([...weights.subarray(inputs.length)]),
    terms: inputs.map((statistic, index) => ({ statistic, weight: weights[index] ?? 0 })),
  };
}

/** Fits the general head, and returns the inputs of `distillAutomaton`. */
export function fitGeneral(examples: readonly Example[], horizon: number) {
  const prefixes = examples.flatMap(({ source, success, steps }) =>
    steps.map(({ statistics }, step) => ({
      source,
      statistics,
      failure: !success,
      ending: isWithinHorizon(step, steps.length, horizon),
    })),
  );
  const models = {
    failure: fitLinear(
      prefixes.filter(({ ending }) => ending),
      FAILURE_STATISTICS,
      'failure',
    ),
    ending: fitLinear(prefixes, ENDING_STATISTICS, 'ending'),
  };
  const emptyTextColumns = binColumns(prefixes.map(() => NO_TEXT_SCORES));
  return {
    models,
    scoredRuns: examples.map((run) => ({
      ...run,
      stepScores: run.steps.map(({ statistics }) => computeGeneralForecast(models, statistics)),
    })),
    columns: [...emptyTextColumns, ...binColumns(prefixes.map(({ statistics }) => statistics))],
  };
}
