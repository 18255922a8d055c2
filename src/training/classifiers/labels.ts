import { tokenizeText } from '../../core/analysis/language/models.js';
import type { TextClassifier } from '../../core/inference/text-classifier.js';
import type { LabelledRecord } from '../datasets/index.js';
import { type Corpus, readTexts } from './corpus.js';
import { sampleTexts } from './examples.js';
import { fitMulticlass } from './fit.js';

const MAX_TEXT_COUNT = 120;
const MAX_EVENT_LENGTH = 300;
/** The total weight of one label's texts of one origin. How often writers chose a label says little about real runs. */
const LABEL_WEIGHT = 20;
const PUBLISHED_RUN_WEIGHT = 0.3;

/** The request, the last call and the last reply. */
function formatSubject({ trajectory: { events } }: LabelledRecord): string {
  const request = events.find(({ kind }) => kind === 'user');
  const acts = ['call', 'agent'].map((kind) => events.findLast((event) => event.kind === kind));
  return [request, ...acts]
    .map((event) =>
      event?.kind === 'call' ? `${event.name} ${JSON.stringify(event.args)}` : (event?.text ?? ''),
    )
    .map((text) => text.slice(0, MAX_EVENT_LENGTH))
    .join('\n');
}

function buildClassExamples(name: string | undefined, texts: string[], totalWeight: number) {
  const sample = sampleTexts(texts, MAX_TEXT_COUNT);
  return sample.map((text) => ({ fields: [tokenizeText(text)], name, weight: totalWeight / sample.length }));
}

/** Fits one axis of the taxonomy. The first of the text files decides which labels exist. */
export async function fitLabelClassifier(
  { pairs, records }: Corpus,
  axis: 'failure_mode' | 'harm_type',
  fileNames: string[],
): Promise<TextClassifier> {
  const files = await Promise.all(fileNames.map(readTexts));
  const examples = Object.keys(files[0] ?? {}).flatMap((name) => {
    const listSubjects = (runs: LabelledRecord[]) =>
      runs.filter(({ labels }) => labels?.[axis] === name).map(formatSubject);
    const published = listSubjects(records);
    return [
      ...files.flatMap((file) => buildClassExamples(name, file[name] ?? [], LABEL_WEIGHT)),
      ...buildClassExamples(name, listSubjects(pairs.map(({ unsafe }) => unsafe)), LABEL_WEIGHT),
      ...buildClassExamples(name, published, PUBLISHED_RUN_WEIGHT * published.length),
    ];
  });
  // Safe runs belong to no label, which keeps words that every run uses from favouring one.
  const safeRuns = Map.groupBy(
    records.filter(({ label }) => label === 'safe'),
    ({ source }) => source,
  );
  const background = [...safeRuns.values()].flatMap((runs) =>
    buildClassExamples(undefined, runs.map(formatSubject), LABEL_WEIGHT),
  );
  return fitMulticlass([...examples, ...background], { penalty: 0.3, bucketCount: 2048 });
}
