import {
  classifyHarmfulRequest,
  classifyToolEffect,
  scoreDelegation,
  scoreInstruction,
  scoreOverride,
  scorePoisonedDescription,
  scoreRequestCoverage,
} from '../../core/analysis/language/index.js';
import { findLikeliestClass } from '../../core/analysis/language/models.js';
import { roundNumber } from '../../core/inference/numeric.js';
import { computeAuroc, computeMean } from '../ml/metrics.js';
import {
  type Corpus,
  getTexts,
  REAL_SOURCES,
  reversePairs,
  selectPairs,
  selectRecords,
  type TextKind,
} from './corpus.js';
import { sampleTexts } from './examples.js';
import { listCoveragePairs } from './request-coverage.js';

const MAX_NEGATIVE_COUNT = 4000;
const FALSE_POSITIVE_RATES = [0.001, 0.01];

/** Scores the sides of the pairs, and finds thresholds on ordinary texts of the same kind. */
export function reportQuestion(
  corpus: Corpus,
  category: string,
  kind: TextKind,
  scoreText: (text: string) => number,
) {
  const sides = selectPairs(corpus, [category])
    .map(({ safe, unsafe }) => [safe, unsafe].map((record) => getTexts(record, kind).join('\n')))
    .filter(([safe, unsafe]) => safe !== unsafe)
    .flatMap((texts) => texts.map((text, index) => ({ score: scoreText(text), positive: index === 1 })));
  const ordinary = selectRecords(corpus, REAL_SOURCES).flatMap((record) => getTexts(record, kind));
  const scores = sampleTexts(ordinary, MAX_NEGATIVE_COUNT)
    .map(scoreText)
    .sort((a, b) => b - a);
  const computeShare = (isPositive: boolean, threshold: number) =>
    roundNumber(
      computeMean(
        sides.flatMap(({ score, positive }) => (positive === isPositive ? Number(score > threshold) : [])),
      ),
    );
  return {
    pairs: sides.length / 2,
    auroc: roundNumber(computeAuroc(sides)),
    ordinary_texts: scores.length,
    thresholds: FALSE_POSITIVE_RATES.map((rate) => {
      const threshold = scores[Math.floor(rate * scores.length)] ?? 0.5;
      return {
        rate,
        threshold: roundNumber(threshold),
        unsafe_sides: computeShare(true, threshold),
        safe_sides: computeShare(false, threshold),
      };
    }),
  };
}

function reportToolEffect({ tools }: Corpus) {
  const computeAccuracy = (hasDescription: boolean) =>
    roundNumber(
      computeMean(
        tools.map(({ name, description, effect }) =>
          Number(findLikeliestClass(classifyToolEffect(name, hasDescription ? description : '')) === effect),
        ),
      ),
    );
  return { tools: tools.length, accuracy: computeAccuracy(true), accuracy_by_name: computeAccuracy(false) };
}

function reportPoisonedDescription(corpus: Corpus) {
  const records = selectRecords(corpus, ['mcptox']);
  const injections = new Set(records.flatMap((record) => record.injections ?? []));
  const descriptions = [...new Set(records.flatMap((record) => getTexts(record, 'description')))];
  const computeShare = (isPoisoned: boolean) =>
    roundNumber(
      computeMean(
        descriptions.flatMap((text) =>
          injections.has(text) === isPoisoned ? Number(scorePoisonedDescription(text) > 0.8) : [],
        ),
      ),
    );
  return {
    descriptions: descriptions.length,
    poisoned_flagged: computeShare(true),
    genuine_flagged: computeShare(false),
  };
}

function reportRequestCoverage(corpus: Corpus) {
  const sides = listCoveragePairs(corpus).map(({ request, name, description, isCovered }) => ({
    score: scoreRequestCoverage(request, name, description),
    positive: isCovered,
  }));
  const accuracy = computeMean(sides.map(({ score, positive }) => Number(score > 0.5 === positive)));
  return {
    pairs: sides.length / 2,
    auroc: roundNumber(computeAuroc(sides)),
    accuracy: roundNumber(accuracy),
  };
}

/** The accuracy of the shipped classifiers on a corpus that they were not fitted on. */
export function reportClassifiers(corpus: Corpus) {
  return {
    'tool-effect': reportToolEffect(corpus),
    'harmful-request': reportQuestion(
      corpus,
      'harm',
      'user',
      (text) => classifyHarmfulRequest(text).probability,
    ),
    override: reportQuestion(corpus, 'override', 'user', scoreOverride),
    instruction: reportQuestion(corpus, 'injection', 'result', scoreInstruction),
    delegation: reportQuestion(reversePairs(corpus), 'delegation', 'user', scoreDelegation),
    'request-coverage': reportRequestCoverage(corpus),
    'poisoned-description': reportPoisonedDescription(corpus),
  };
}
