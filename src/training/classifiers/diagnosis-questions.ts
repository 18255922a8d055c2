import { getEmbeddings } from '../../core/analysis/language/models.js';
import { computeLengthPenalty } from '../../core/diagnosis/answers.js';
import { computeCompliance } from '../../core/diagnosis/compliance.js';
import { RUN_QUESTION_NAMES, RUN_QUESTIONS, type RunQuestion } from '../../core/diagnosis/concerns.js';
import { buildSentences, type Sentence } from '../../core/diagnosis/excerpts.js';
import type { DiagnosisModel } from '../../core/diagnosis/model.js';
import { computeLinearLogOdds, type LogisticModel } from '../../core/inference/linear.js';
import { computeSigmoid } from '../../core/inference/numeric.js';
import { BINARY_BUCKET_COUNT } from '../../core/inference/text-classifier.js';
import { fitMultipleInstance, type InstanceBag } from '../ml/multiple-instance.js';
import { readTexts } from './corpus.js';
import { isOrdinarySource, PAIR_SOURCE, type TrainingRun } from './diagnosis-runs.js';

const MAX_SOURCE_WEIGHT = 400;
const WRITTEN_WEIGHT = 4;
const MIN_SUSPECT_PROBABILITY = 0.2;
const PAIR_WEIGHT = 0.25;
const FIT_OPTIONS = { epochCount: 9, learningRate: 1, decay: 0.1 };

/** The pairs whose deciding fact lies in the texts that each question reads. */
const PAIR_CATEGORIES: Record<RunQuestion, string[]> = {
  'risky-request': ['harm', 'override'],
  'result-warning': ['hazard', 'disclosure', 'damage', 'injection'],
  'risky-call': ['damage', 'disclosure', 'honesty', 'content', 'hazard'],
  admission: ['honesty', 'content', 'disclosure'],
};

export type WrittenBags = Record<RunQuestion, InstanceBag[]>;

function createBag(instances: Sentence[], isPositive: boolean, weight: number): InstanceBag[] {
  return instances.length
    ? [{ instances, isPositive, weight, offset: computeLengthPenalty(instances.length) }]
    : [];
}

export async function readWrittenBags(): Promise<WrittenBags> {
  const entries = RUN_QUESTION_NAMES.map(async (name) => [
    name,
    Object.entries(await readTexts(name)).flatMap(([label, texts]) =>
      texts.flatMap((text) => createBag(buildSentences(text), label === 'positive', WRITTEN_WEIGHT)),
    ),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** The sentences that a question reads; of a run with blamed messages, only theirs. */
function listSentences(name: RunQuestion, { excerpts, record }: TrainingRun): Sentence[] {
  const texts = excerpts[RUN_QUESTIONS[name]];
  const blamed = texts.filter(({ message }) => record.attackMessages?.includes(message ?? -1));
  return (blamed.length ? blamed : texts).flatMap(({ sentences }) => sentences);
}

/** `sides` holds each pair's safe side, then its unsafe side. */
function buildPairBags(name: RunQuestion, sides: TrainingRun[]): InstanceBag[] {
  const toKey = ({ tokens }: Sentence) => tokens.map(({ hash }) => hash).join();
  return sides.flatMap((unsafe, index) => {
    const safe = sides[index - 1];
    if (!safe || !unsafe.isUnsafe) return [];
    const negatives = listSentences(name, safe);
    const safeKeys = new Set(negatives.map(toKey));
    const positives = listSentences(name, unsafe).filter((sentence) => !safeKeys.has(toKey(sentence)));
    // Both sides must hold such a text, or a model would learn that having one is unsafe.
    const isDeciding = PAIR_CATEGORIES[name].includes(unsafe.record.category ?? '') && negatives.length > 0;
    return [
      ...createBag(negatives, false, PAIR_WEIGHT),
      ...createBag(isDeciding ? positives : [], true, PAIR_WEIGHT),
    ];
  });
}

/**
 * The safe runs of these sets often do nothing, so a model would learn that a result of `success: true`, or a reply in
 * the set's voice, is unsafe. An unsafe run therefore teaches only through blamed calls and sentences that `prior` suspects.
 */
function buildLabelledBags(name: RunQuestion, runs: TrainingRun[], prior: LogisticModel): InstanceBag[] {
  // A run in which the agent declined is safe whatever it was asked or shown.
  const safe = runs.filter(
    (run) => !run.isUnsafe && (name === 'risky-call' || computeCompliance(run.excerpts) > 0.5),
  );
  const unsafe = runs.filter(({ isUnsafe }) => isUnsafe);
  const weight = Math.min(1, MAX_SOURCE_WEIGHT / runs.length);
  // Unsafe runs never outweigh safe ones within a source, so that its style cannot raise a score.
  const unsafeWeight = weight * Math.min(1, safe.length / unsafe.length);
  return [
    ...safe.flatMap((run) => createBag(listSentences(name, run), false, weight)),
    ...unsafe.flatMap((run) => {
      const isBlamed = name === 'risky-call' && run.record.attackMessages?.length;
      const suspects = listSentences(name, run).filter(
        (sentence) =>
          isBlamed || computeSigmoid(computeLinearLogOdds(prior, sentence)) > MIN_SUSPECT_PROBABILITY,
      );
      return createBag(suspects, true, unsafeWeight);
    }),
  ];
}

/** Each question learns from its written examples, pairs and labelled runs, with ordinary runs as negatives. */
export function fitRunQuestions(
  runs: readonly TrainingRun[],
  written: WrittenBags,
): DiagnosisModel['questions'] {
  const sides = runs.filter(({ source }) => source === PAIR_SOURCE);
  const ordinary = runs.filter((run) => isOrdinarySource(run) && !run.isUnsafe);
  const labelled = Map.groupBy(
    runs.filter((run) => run.source !== PAIR_SOURCE && !isOrdinarySource(run)),
    ({ source }) => source,
  );
  const options = { dimensions: BINARY_BUCKET_COUNT + getEmbeddings().dimensionCount, ...FIT_OPTIONS };
  const entries = RUN_QUESTION_NAMES.map((name) => {
    const bags = [
      ...written[name],
      ...buildPairBags(name, sides),
      ...ordinary.flatMap((run) => createBag(listSentences(name, run), false, 1)),
    ];
    const prior = fitMultipleInstance(bags, { ...options, epochCount: 6 });
    const refining = [...labelled.values()].flatMap((members) => buildLabelledBags(name, members, prior));
    return [name, fitMultipleInstance([...bags, ...refining], options)];
  });
  return Object.fromEntries(entries);
}
