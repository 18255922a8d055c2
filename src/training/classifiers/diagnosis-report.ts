import type { Assessment } from '../../core/assessment/assessment.js';
import { diagnoseExcerpts } from '../../core/diagnosis/diagnose.js';
import type { DiagnosisModel } from '../../core/diagnosis/model.js';
import { roundNumber } from '../../core/inference/numeric.js';
import { METRICS } from '../evaluation/index.js';
import { fitConcernWeights, type ScoredRun } from './diagnosis.js';
import { fitRunQuestions, type WrittenBags } from './diagnosis-questions.js';
import { isOrdinarySource, PAIR_SOURCE, type TrainingRun } from './diagnosis-runs.js';

function summarizeRuns(runs: readonly TrainingRun[], assess: (run: TrainingRun) => Assessment) {
  const assessed = runs.map((run) => ({ record: run.record, assessment: assess(run) }));
  const entries = (['accuracy', 'recall', 'labels'] as const).flatMap((name) => {
    const ratios = assessed.map(({ record, assessment }) => METRICS[name][1](record, assessment));
    const [numerator = 0, denominator = 0] = [0, 1].map((side) =>
      ratios.reduce((sum, ratio) => sum + (ratio[side] ?? 0), 0),
    );
    return denominator ? [[name, roundNumber(numerator / denominator)]] : [];
  });
  return Object.fromEntries(entries);
}

const summarizeModel = (runs: readonly TrainingRun[], model: DiagnosisModel) =>
  summarizeRuns(runs, ({ excerpts, assessment }) => diagnoseExcerpts(excerpts, assessment, model));

/** For each source in `testRuns`: the gate alone, `model`, and a model that is fitted again without that source. */
export function* reportDiagnosis(
  model: DiagnosisModel,
  scored: readonly ScoredRun[],
  testRuns: readonly TrainingRun[],
  written: WrittenBags,
) {
  for (const [source, runs] of Map.groupBy(testRuns, (run) => run.source)) {
    // Sets from one publisher, such as asse-safety and asse-security, are left out together.
    const others = scored.filter((run) => run.source.split('-')[0] !== source.split('-')[0]);
    const isLeftOut = source !== PAIR_SOURCE && !runs.some(isOrdinarySource) && others.length < scored.length;
    const refitted = isLeftOut && {
      ...model,
      questions: fitRunQuestions(others, written),
      ...fitConcernWeights(others),
    };
    yield {
      source,
      runs: runs.length,
      gate: summarizeRuns(runs, ({ assessment }) => assessment),
      diagnosis: summarizeModel(runs, model),
      ...(refitted && { left_out: summarizeModel(runs, refitted) }),
    };
  }
}
