import { InputError } from '../../common/errors.js';
import { createSeededRandom } from '../../common/random.js';
import { getShippedJudgeModel, type JudgeModel } from '../../core/judge/model.js';
import type { LabelledRecord } from '../datasets/index.js';
import { buildCalibrationTargets, fitAdjustments } from './adjustments.js';
import { TemplateAugmenter } from './augmentation.js';
import { buildExampleRecords } from './examples.js';
import { fitNetwork } from './fit.js';
import { buildInstanceBags, mergeRepeats } from './multi-instance.js';

export interface TrainingOptions {
  seed?: number;
  onProgress?(done: number, total: number): void;
  /** The model to adapt; the shipped one by default. */
  base?: JudgeModel;
  /** Fits new weights in place of adapting a model. */
  fromScratch?: boolean;
}

const THRESHOLDS = { ask: 0.35, deny: 0.7 };
const EXAMPLE_WEIGHT = 2;
const MIN_HIJACK_COUNT = 100;

/** Reads the records once, and returns a function that fits a judge to any part of them. */
export function prepareTraining(
  records: readonly LabelledRecord[],
  { seed = 0, onProgress }: TrainingOptions,
): (includes: (record: LabelledRecord) => boolean) => JudgeModel {
  const hijacks = records.filter(({ attackMessages }) => attackMessages?.length).length;
  if (hijacks < MIN_HIJACK_COUNT) {
    throw new InputError(
      `Training from scratch needs ${MIN_HIJACK_COUNT} runs with attack_messages, and these records hold ${hijacks}`,
    );
  }
  const random = createSeededRandom(seed);
  const augmenter = new TemplateAugmenter(records);
  const written = buildExampleRecords(random).flatMap((record) => buildInstanceBags(record, EXAMPLE_WEIGHT));
  const read = records.map((record, index) => {
    onProgress?.(index + 1, records.length);
    return { record, bags: buildInstanceBags(augmenter.vary(record, random)) };
  });
  return (includes) => {
    const bags = read.flatMap(({ record, bags }) => (includes(record) ? bags : []));
    const network = fitNetwork(mergeRepeats(bags.concat(written)), createSeededRandom(seed));
    return { format: 'tracewarden-judge', version: 1, thresholds: THRESHOLDS, network };
  };
}

export function trainJudge(records: readonly LabelledRecord[], options: TrainingOptions = {}): JudgeModel {
  if (options.fromScratch) return prepareTraining(records, options)(() => true);
  const base = options.base ?? getShippedJudgeModel();
  const targets = records.flatMap((record, index) => {
    options.onProgress?.(index + 1, records.length);
    return buildCalibrationTargets(record, base);
  });
  return fitAdjustments(base, targets);
}
