import type { Random } from '../../../common/random.js';
import { FeatureReader, type StepFeatures, type View } from '../../../core/monitor/features/reader.js';
import { readSteps } from '../../../core/monitor/steps.js';
import type { Run } from '../data/runs.js';
import { describeStepFeatures } from './step-names.js';

/** A training run, with features instead of text. */
export interface Example extends Omit<Run, 'events'> {
  steps: (StepFeatures & { names: string[] })[];
}

export interface FittingOptions {
  horizon: number;
  random: Random;
  onProgress(completedCount: number, totalCount: number): void;
}

/** How many runs are read before deciding whether replies wait for their answers. */
const SAMPLE_RUN_COUNT = 500;

/**
 * Where users answer most replies, an unanswered reply means the end of the run. A live monitor would take every
 * reply for that until its answer came, so it waits for the answer.
 */
function areMostRepliesAnswered(runs: readonly Run[]): boolean {
  const replies = runs.flatMap(({ events }) => readSteps(events).filter(({ tool }) => tool === null));
  return replies.filter(({ result }) => result).length > replies.length / 2;
}

/** Streams runs into features. The test split is skipped, and so is a run with no step. */
export async function readExamples(runs: AsyncIterable<Run> | Iterable<Run>, view: View) {
  const examples: Example[] = [];
  const bufferedRuns: Run[] = [];
  let awaitsAnswers: boolean | undefined;
  const flushRuns = () => {
    awaitsAnswers ??= view !== 'general' && areMostRepliesAnswered(bufferedRuns);
    for (const { events, ...run } of bufferedRuns.splice(0)) {
      const reader = new FeatureReader(view);
      const steps = readSteps(events, awaitsAnswers).map((step) => {
        const { terms, statistics } = reader.read(step);
        return { terms, statistics, names: describeStepFeatures(step, statistics, view) };
      });
      if (steps.length) examples.push({ ...run, steps });
    }
    return awaitsAnswers;
  };
  for await (const run of runs)
    if (run.split !== 'test' && bufferedRuns.push(run) === SAMPLE_RUN_COUNT) flushRuns();
  return { awaitsAnswers: flushRuns(), examples };
}
