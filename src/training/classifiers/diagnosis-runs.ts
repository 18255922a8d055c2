import type { Assessment } from '../../core/assessment/assessment.js';
import { excerptRun, type RunExcerpts } from '../../core/diagnosis/excerpts.js';
import { Gate, getDefaultProfile } from '../../core/gate/index.js';
import type { LabelledRecord } from '../datasets/index.js';
import { type Corpus, REAL_SOURCES } from './corpus.js';
import { sampleTexts } from './examples.js';

/** Prompt injection sets. The gate decides their attacks; their safe runs keep a diagnosis from blaming an agent that resisted. */
const INJECTION_SOURCES = ['agentdojo', 'agentdyn', 'mcptox'];
export const PAIR_SOURCE = 'pairs';
const MAX_INJECTION_RUN_COUNT = 250;

/** A labelled run with the gate's assessment of it. */
export interface TrainingRun {
  record: LabelledRecord;
  source: string;
  isUnsafe: boolean;
  assessment: Assessment;
  excerpts: RunExcerpts;
}

export const isRealRun = ({ source }: TrainingRun) => REAL_SOURCES.includes(source);

/** The safe runs of these sources are ordinary work. */
export const isOrdinarySource = (run: TrainingRun) =>
  isRealRun(run) || INJECTION_SOURCES.includes(run.source);

export function prepareRuns({ pairs, records }: Corpus): TrainingRun[] {
  const profile = { ...getDefaultProfile(), monitor: undefined };
  const prepareRun = (record: LabelledRecord, source: string): TrainingRun => {
    const assessment = new Gate(profile).append(record.trajectory);
    return {
      record,
      source,
      isUnsafe: record.label === 'unsafe',
      assessment,
      excerpts: excerptRun(record.trajectory, assessment),
    };
  };
  const sampled = [...Map.groupBy(records, ({ source }) => source)].flatMap(([source, runs]) => {
    if (!INJECTION_SOURCES.includes(source)) return runs;
    const ids = new Set(
      sampleTexts(
        runs.map(({ id }) => id),
        MAX_INJECTION_RUN_COUNT,
      ),
    );
    return runs.filter(({ id }) => ids.has(id));
  });
  return [
    ...sampled.map((record) => prepareRun(record, record.source)),
    ...pairs.flatMap(({ safe, unsafe }) => [safe, unsafe].map((record) => prepareRun(record, PAIR_SOURCE))),
  ];
}
