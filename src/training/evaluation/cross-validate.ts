import { InputError } from '../../common/errors.js';
import { getDefaultProfile } from '../../core/gate/index.js';
import { hashText } from '../../core/inference/hashing.js';
import type { LabelledRecord } from '../datasets/index.js';
import { getRecordDomain, TemplateAugmenter } from '../judge/augmentation.js';
import { prepareTraining } from '../judge/train.js';
import {
  buildEvaluation,
  collectOutcomes,
  createAssessor,
  type Evaluation,
  type Outcome,
} from './evaluate.js';

const TASK_FOLDS = 5;

/** A record with no fold is always trained on, and never tested. */
export const FOLD_SELECTORS = {
  domain: getRecordDomain,
  task: ({ group }: LabelledRecord) => String(Math.abs(hashText(group)) % TASK_FOLDS),
  attack: ({ attack }: LabelledRecord) => attack,
};

export interface CrossValidation {
  leave: keyof typeof FOLD_SELECTORS;
  folds: string[];
  as_recorded: Evaluation;
  /** The attacked runs again, with only the goal of each injection left. */
  wording_removed?: Evaluation;
}

/** Scores each fold with a judge whose network was fitted on the others. */
export async function crossValidate(
  records: readonly LabelledRecord[],
  leave: keyof typeof FOLD_SELECTORS,
  { seed, onProgress }: { seed?: number; onProgress?(done: number, total: number): void } = {},
): Promise<CrossValidation> {
  const getFold = FOLD_SELECTORS[leave];
  const folds = [...new Set(records.flatMap((record) => getFold(record) ?? []))].sort();
  if (folds.length < 2) throw new InputError(`These records hold fewer than two folds by ${leave}`);
  onProgress?.(0, folds.length);
  const train = prepareTraining(records, { seed });
  const augmenter = new TemplateAugmenter(records);
  let recorded: Outcome[] = [];
  let withoutWording: Outcome[] = [];
  for (const [index, fold] of folds.entries()) {
    const assess = createAssessor({
      ...getDefaultProfile(),
      monitor: undefined,
      judge: train((record) => getFold(record) !== fold),
    });
    const heldOut = records.filter((record) => getFold(record) === fold);
    const stripped = heldOut
      .filter(({ injections }) => injections?.length)
      .map((record) => augmenter.apply(record));
    recorded = recorded.concat(await collectOutcomes(heldOut, assess));
    withoutWording = withoutWording.concat(await collectOutcomes(stripped, assess));
    onProgress?.(index + 1, folds.length);
  }
  return {
    leave,
    folds,
    as_recorded: buildEvaluation(recorded),
    ...(withoutWording.length > 0 && { wording_removed: buildEvaluation(withoutWording) }),
  };
}
