import { InputError } from '../../../common/errors.js';
import { createSeededRandom } from '../../../common/random.js';
import { EMPTY_TEXT_MODEL } from '../../../core/monitor/heads/text.js';
import { FORMAT, type Model, VERSION } from '../../../core/monitor/model.js';
import { createHead } from '../../../core/monitor/monitor.js';
import type { Run } from '../data/runs.js';
import { splitTasks } from '../data/split.js';
import { computeMonitorMetrics, type ScoredRun } from '../metrics.js';
import { fitBoosted } from './boosted.js';
import { computeConformalThreshold, getMinimumRunCount } from './calibrate.js';
import { distillAutomaton } from './distill.js';
import { type Example, type FittingOptions, readExamples } from './examples.js';
import { fitGeneral } from './general.js';
import { fitNeural } from './neural.js';
import type { TrainingOptions } from './options.js';

export const TRAINING_SPLITS = ['train', 'val', 'calibration'] as const;
const MIN_RUN_COUNT_PER_OUTCOME = 2;
/** Below this many tasks, the false-alarm rate on new tasks varies widely around the budget. */
const MIN_STABLE_TASK_COUNT = 20;

/** A head, and runs as it scores them without having been fitted to them. */
interface FittedHead {
  head: Model['head'];
  heldOut: ScoredRun[];
}

function scoreExamples(head: Model['head'], examples: readonly Example[]): ScoredRun[] {
  const startRun = createHead(head);
  return examples.map(({ task, success, steps }) => ({
    task,
    success,
    stepScores: steps.map(startRun()),
  }));
}

function assertBothOutcomes(examples: readonly Example[], location: string): void {
  const successful = examples.filter(({ success }) => success).length;
  const failed = examples.length - successful;
  if (Math.min(successful, failed) >= MIN_RUN_COUNT_PER_OUTCOME) return;
  throw new InputError(
    `Training needs at least ${MIN_RUN_COUNT_PER_OUTCOME} successful and ${MIN_RUN_COUNT_PER_OUTCOME} failed runs with steps, ` +
      `and found ${successful} successful and ${failed} failed ${location}`,
  );
}

function fitTrees(
  examples: readonly Example[],
  calibration: readonly Example[],
  options: TrainingOptions,
  fitting: FittingOptions,
): FittedHead {
  const { head, heldOut, columns } = fitBoosted(examples, fitting);
  const { automaton, replayed } = distillAutomaton(heldOut, columns, options);
  const dfa = { kind: 'dfa' as const, text: head.text, automaton };
  if (calibration.length)
    automaton.threshold = computeConformalThreshold(scoreExamples(dfa, calibration), options.budget);
  return options.head === 'dfa'
    ? { head: dfa, heldOut: replayed }
    : { head: { kind: 'boosted', ...head, automaton }, heldOut };
}

/** The validation split, or a fifth of the tasks if the data has none. */
function splitValidation(examples: readonly Example[], seed: number) {
  const hasValidationSplit = examples.some(({ split }) => split === 'val');
  const splits = splitTasks(
    examples.map(({ task }) => task),
    { val: 0.2 },
    seed,
  );
  const isValidation = ({ split, task }: Example) =>
    (hasValidationSplit ? split : splits.get(task)) === 'val';
  const [train, validation] = [examples.filter((run) => !isValidation(run)), examples.filter(isValidation)];
  assertBothOutcomes(train, 'in the train split');
  if (!validation.length) throw new InputError('This head needs a val split, or runs of two tasks or more');
  return { train, validation };
}

function fitGeneralHead(examples: readonly Example[], options: TrainingOptions): Model['head'] {
  const { models, scoredRuns, columns } = fitGeneral(examples, options.horizon);
  return {
    kind: 'general',
    ...models,
    text: EMPTY_TEXT_MODEL,
    automaton: distillAutomaton(scoredRuns, columns, options).automaton,
  };
}

function fitHead(
  examples: readonly Example[],
  calibration: readonly Example[],
  options: TrainingOptions,
  fitting: FittingOptions,
): FittedHead {
  const { head: kind, symbols, epochs, seed } = options;
  if (kind === 'boosted' || kind === 'dfa') return fitTrees(examples, calibration, options, fitting);
  const { train, validation } = splitValidation(examples, seed);
  const head =
    kind === 'general'
      ? fitGeneralHead(train, options)
      : fitNeural(train, validation, { ...fitting, kind, symbols, epochs });
  return { head, heldOut: scoreExamples(head, validation) };
}

function listBudgetWarnings(runs: readonly ScoredRun[], budget: number): string[] {
  const successful = runs.filter(({ success }) => success);
  const tasks = new Set(successful.map(({ task }) => task)).size;
  if (successful.length < getMinimumRunCount(budget)) {
    return [
      `Too few runs to promise a false-alarm budget of ${budget}: it takes ${getMinimumRunCount(budget)} successful runs to set the threshold, and there were ${successful.length}.`,
    ];
  }
  if (tasks >= MIN_STABLE_TASK_COUNT) return [];
  return [
    `The threshold is based on ${tasks} task(s). On other tasks, false alarms may be far from the budget.`,
  ];
}

/** Learns from the train and val splits. A calibration split, if there is one, serves only to set the threshold. */
export async function trainMonitor(
  runs: AsyncIterable<Run> | Iterable<Run>,
  options: TrainingOptions,
  onProgress: FittingOptions['onProgress'] = () => {},
): Promise<Model> {
  const { name, horizon, budget, seed } = options;
  const isGeneral = options.head === 'general';
  const view = isGeneral ? 'general' : options.view;
  const { examples, awaitsAnswers } = await readExamples(runs, view);
  const calibration = examples.filter(({ split }) => split === 'calibration');
  const trainingExamples = examples.filter(({ split }) => split !== 'calibration');
  assertBothOutcomes(trainingExamples, 'in the train and val splits');

  const { head, heldOut } = fitHead(trainingExamples, calibration, options, {
    horizon,
    random: createSeededRandom(seed),
    onProgress,
  });
  const scored = calibration.length ? scoreExamples(head, calibration) : heldOut;
  // A general monitor must also keep to the budget on each kind of agent. It has too few weights to overfit its
  // training runs, so all of a kind's runs count.
  const sourceGroups = isGeneral ? [...Map.groupBy(examples, ({ source }) => source).values()] : [];
  const samples = [scored, ...sourceGroups.map((kind) => scoreExamples(head, kind))];
  const threshold = Math.max(...samples.map((sample) => computeConformalThreshold(sample, budget)));
  const metrics = Object.entries(computeMonitorMetrics(scored, horizon, threshold));
  return {
    format: FORMAT,
    version: VERSION,
    name,
    horizon,
    view,
    awaits_answers: awaitsAnswers,
    budget,
    threshold,
    metrics: Object.fromEntries(
      metrics.map(([metric, value]) => [metric, Number.isNaN(value) ? null : value]),
    ),
    warnings: listBudgetWarnings(scored, budget),
    head,
  };
}
