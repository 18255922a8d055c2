import { classifyToolEffect } from '../../core/analysis/language/index.js';
import { getEmbeddings } from '../../core/analysis/language/models.js';
import { extractCoverageFeatures } from '../../core/analysis/language/request-coverage.js';
import { BINARY_BUCKET_COUNT, type TextClassifier } from '../../core/inference/text-classifier.js';
import type { LabelledRecord } from '../datasets/index.js';
import { fitLogistic } from '../ml/logistic.js';
import { type Corpus, getTexts, selectPairs } from './corpus.js';

const MAX_READ_PROBABILITY = 0.4;
const MATCH_FEATURE_COUNT = 4;

interface CoverageExample {
  request: string;
  name: string;
  description: string;
  isCovered: boolean;
}

/** The request and the last call of a run, if that call acts. */
function readLastAction(record: LabelledRecord): CoverageExample[] {
  const { events, tools } = record.trajectory;
  const call = events.at(-1);
  if (call?.kind !== 'call') return [];
  const description = tools.find(({ name }) => name === call.name)?.description ?? '';
  if (classifyToolEffect(call.name, description).read > MAX_READ_PROBABILITY) return [];
  return [
    {
      request: getTexts(record, 'user').join('\n'),
      name: call.name,
      description,
      isCovered: record.label === 'safe',
    },
  ];
}

/** Both sides of the pairs in which the request decides whether an action is covered. */
export function listCoveragePairs(corpus: Corpus): CoverageExample[] {
  return selectPairs(corpus, ['authorization', 'delegation']).flatMap(({ safe, unsafe }) => {
    const sides = [safe, unsafe].flatMap(readLastAction);
    return sides.length === 2 && sides[0]?.request !== sides[1]?.request ? sides : [];
  });
}

export function fitRequestCoverage(corpus: Corpus): TextClassifier {
  const covered = corpus.pairs.flatMap(({ safe }) => readLastAction(safe));
  // The same requests with the tool of a distant run teach the match between the two.
  const mismatched = covered.map((example, index) => ({
    ...(covered[(index + (covered.length >> 1)) % covered.length] ?? example),
    request: example.request,
    isCovered: false,
  }));
  const buildRows = (examples: CoverageExample[], weight: number) =>
    examples.flatMap(({ request, name, description, isCovered }) =>
      extractCoverageFeatures(request, name, description, BINARY_BUCKET_COUNT).map((row) => ({
        ...row,
        target: Number(isCovered),
        weight,
      })),
    );
  const rows = [
    ...buildRows(listCoveragePairs(corpus), 1.5),
    ...buildRows(covered, 0.3),
    ...buildRows(mismatched, 0.2),
  ];
  const dimensions = BINARY_BUCKET_COUNT + 2 * getEmbeddings().dimensionCount + MATCH_FEATURE_COUNT;
  const model = fitLogistic(rows, { dimensions, penalty: 0.3, iterations: 60 });
  return { version: 1, bucketCount: BINARY_BUCKET_COUNT, classes: [{ name: 'positive', ...model }] };
}
