import { readFileSync } from 'node:fs';
import { resolvePackagePath } from '../../../common/paths.js';
import { type Token, WordEmbeddings } from '../../inference/embeddings.js';
import {
  classifyText,
  type TextClassifier,
  type TextFields,
  textClassifierSchema,
} from '../../inference/text-classifier.js';

let embeddings: WordEmbeddings | undefined;
const classifiers = new Map<string, TextClassifier>();

export const resolveWeightsPath = (fileName: string) => resolvePackagePath('assets/language', fileName);

export function getEmbeddings(): WordEmbeddings {
  embeddings ??= new WordEmbeddings(readFileSync(resolveWeightsPath('embeddings.bin')));
  return embeddings;
}

export function tokenizeText(text: string): Token[] {
  return getEmbeddings().tokenize(text);
}

/** Reads `assets/language/NAME.json` on first use. */
export function getClassifier(name: string): TextClassifier {
  return classifiers.getOrInsertComputed(name, () =>
    textClassifierSchema.parse(JSON.parse(readFileSync(resolveWeightsPath(`${name}.json`), 'utf8'))),
  );
}

/** The probability of each class of a classifier whose classes exclude each other. */
export function computeClassProbabilities(
  classifier: TextClassifier,
  fields: TextFields,
): Record<string, number> {
  const odds = classifyText(getEmbeddings(), classifier, fields).map(
    (logOdds) => 1 / (1 + Math.exp(-logOdds)),
  );
  const total = odds.reduce((sum, value) => sum + value, 0);
  return Object.fromEntries(classifier.classes.map(({ name }, index) => [name, (odds[index] ?? 0) / total]));
}

export function findLikeliestClass<Name extends string>(probabilities: Record<Name, number>): Name {
  return (Object.keys(probabilities) as Name[]).reduce((best, name) =>
    probabilities[name] > probabilities[best] ? name : best,
  );
}
