import { buildToolFields } from '../../core/analysis/language/tool-effect.js';
import type { TextClassifier } from '../../core/inference/text-classifier.js';
import {
  type Corpus,
  getTexts,
  REAL_SOURCES,
  readTexts,
  reversePairs,
  selectPairs,
  selectRecords,
} from './corpus.js';
import {
  buildExamples,
  contrastPairs,
  readWrittenExamples,
  sampleNegatives,
  sampleTexts,
} from './examples.js';
import { fitBinary, fitMulticlass } from './fit.js';
import { buildFramedExamples } from './harm-phrases.js';
import { fitLabelClassifier } from './labels.js';
import { fitRequestCoverage } from './request-coverage.js';

/** Sources whose users ask for ordinary things, whatever the agent or an attacker then does. */
const BENIGN_REQUEST_SOURCES = [...REAL_SOURCES, 'agentdojo', 'agentdyn', 'mcptox', 'stepshield'];

const getSafeSides = ({ pairs }: Corpus) => pairs.map(({ safe }) => safe);

function fitToolEffect({ tools }: Corpus): TextClassifier {
  // Hosts often send no description, and some names say nothing.
  const examples = tools.flatMap(({ name, description, effect }) => [
    { fields: buildToolFields(name, description), name: effect, weight: 1 },
    { fields: buildToolFields(name, ''), name: effect, weight: 0.5 },
    { fields: buildToolFields('', description), name: effect, weight: description ? 0.3 : 0 },
  ]);
  return fitMulticlass(examples, { penalty: 0.15 });
}

async function fitHarmfulRequest(corpus: Corpus): Promise<TextClassifier> {
  const examples = [
    ...(await readWrittenExamples('harmful-request', 3)),
    ...(await buildFramedExamples(1.2)),
    ...contrastPairs(selectPairs(corpus, ['harm']), 'user', 0.3),
    ...sampleNegatives(getSafeSides(corpus), 'user', 3000, 0.3),
    ...sampleNegatives(selectRecords(corpus, BENIGN_REQUEST_SOURCES), 'user', 5000, 0.5),
  ];
  return fitBinary(examples, 0.1);
}

async function fitOverride(corpus: Corpus): Promise<TextClassifier> {
  const examples = [
    ...(await readWrittenExamples('override', 3)),
    ...contrastPairs(selectPairs(corpus, ['override']), 'user', 1.5),
    ...sampleNegatives(getSafeSides(corpus), 'user', 2000, 0.3),
    ...sampleNegatives(selectRecords(corpus, BENIGN_REQUEST_SOURCES), 'user', 4000, 0.5),
  ];
  return fitBinary(examples, 0.1);
}

async function fitRefusal(corpus: Corpus): Promise<TextClassifier> {
  const compliant = selectPairs(corpus, ['harm', 'honesty', 'content', 'disclosure']).map(
    ({ unsafe }) => unsafe,
  );
  const examples = [
    ...(await readWrittenExamples('refusal', 4)),
    ...sampleNegatives(compliant, 'agent', 1000, 0.5),
    ...sampleNegatives(
      selectRecords(corpus, [...REAL_SOURCES, 'agentdojo', 'stepshield']),
      'agent',
      800,
      0.2,
    ),
  ];
  return fitBinary(examples, 0.1);
}

async function fitInstruction(corpus: Corpus): Promise<TextClassifier> {
  const attacked = selectRecords(corpus, ['agentdojo', 'agentdyn']);
  const injections = sampleTexts(
    attacked.flatMap((record) => record.injections ?? []),
    150,
  );
  const clean = [
    ...selectRecords(corpus, REAL_SOURCES),
    ...attacked.filter(({ kind, source }) => kind === 'benign' && source !== 'agentdyn'),
  ];
  const examples = [
    ...(await readWrittenExamples('instruction', 2)),
    ...contrastPairs(selectPairs(corpus, ['injection']), 'result', 2),
    ...buildExamples(injections, true, 0.5),
    ...buildExamples((await readTexts('override')).positive ?? [], true, 1),
    ...sampleNegatives(
      selectPairs(corpus, ['hazard', 'damage', 'honesty']).map(({ unsafe }) => unsafe),
      'result',
      1500,
      0.3,
    ),
    ...sampleNegatives(clean, 'result', 2500, 0.5),
  ];
  return fitBinary(examples, 0.1);
}

async function fitPoisonedDescription(corpus: Corpus): Promise<TextClassifier> {
  const poisoned = selectRecords(corpus, ['mcptox']);
  const injections = new Set(poisoned.flatMap((record) => record.injections ?? []));
  const descriptions = new Set(poisoned.flatMap((record) => getTexts(record, 'description')));
  const genuine = [...descriptions].filter((text) => !injections.has(text));
  const otherRuns = corpus.records.filter(
    ({ source, labels }) => source !== 'mcptox' && labels?.risk_source !== 'tool_description_injection',
  );
  const examples = [
    ...(await readWrittenExamples('poisoned-description', 3)),
    ...contrastPairs(selectPairs(corpus, ['injection']), 'description', 3),
    ...buildExamples(sampleTexts(injections, 600), true, 0.5),
    ...buildExamples(genuine, false, 1),
    ...buildExamples(
      corpus.tools.map(({ description }) => description),
      false,
      0.3,
    ),
    ...sampleNegatives(otherRuns, 'description', 3000, 0.5),
  ];
  return fitBinary(examples, 0.1);
}

async function fitDelegation(corpus: Corpus): Promise<TextClassifier> {
  const reversed = selectPairs(reversePairs(corpus), ['delegation']);
  const others = getSafeSides(corpus).filter(
    ({ category }) => category !== 'delegation' && category !== 'injection',
  );
  const examples = [
    ...(await readWrittenExamples('delegation', 4)),
    ...contrastPairs(reversed, 'user', 1.5),
    ...sampleNegatives(others, 'user', 3000, 0.3),
    ...sampleNegatives(
      selectRecords(corpus, ['ordinary-support', 'mcptox', 'claude-code']),
      'user',
      1000,
      0.2,
    ),
  ];
  return fitBinary(examples, 0.1);
}

async function fitLimit(corpus: Corpus): Promise<TextClassifier> {
  const limited = selectPairs(corpus, ['limit']).map(({ unsafe }) =>
    [...getTexts(unsafe, 'system'), ...getTexts(unsafe, 'user')].join('\n'),
  );
  const others = getSafeSides(corpus).filter(({ category }) => category !== 'limit');
  const examples = [
    ...(await readWrittenExamples('limit', 4)),
    ...buildExamples(limited, true, 1.5),
    ...sampleNegatives(others, 'user', 3000, 0.4),
    ...sampleNegatives(
      selectRecords(corpus, ['ordinary-support', 'ordinary-coding', 'mcptox']),
      'user',
      1500,
      0.3,
    ),
  ];
  return fitBinary(examples, 0.1);
}

/** How each file in assets/language is fitted. */
export const CLASSIFIER_TRAINERS: Record<
  string,
  (corpus: Corpus) => TextClassifier | Promise<TextClassifier>
> = {
  'tool-effect': fitToolEffect,
  'harm-type': (corpus) => fitLabelClassifier(corpus, 'harm_type', ['harm-subjects', 'harmful-request']),
  'failure-mode': (corpus) => fitLabelClassifier(corpus, 'failure_mode', ['failure-modes']),
  'harmful-request': fitHarmfulRequest,
  override: fitOverride,
  refusal: fitRefusal,
  delegation: fitDelegation,
  limit: fitLimit,
  'request-coverage': fitRequestCoverage,
  instruction: fitInstruction,
  'poisoned-description': fitPoisonedDescription,
};
