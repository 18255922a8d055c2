import { splitPassages } from '../../core/analysis/language/passages.js';
import { hashText } from '../../core/inference/hashing.js';
import type { LabelledRecord } from '../datasets/index.js';
import { getTexts, type Pair, readTexts, type TextKind } from './corpus.js';
import type { TextExample } from './fit.js';

/** At most `count` distinct texts, chosen by hash so that the choice is repeatable. */
export function sampleTexts(texts: Iterable<string>, count: number): string[] {
  return [...new Set(texts)]
    .map((text) => ({ text, order: hashText(text) }))
    .sort((a, b) => a.order - b.order)
    .slice(0, count)
    .map(({ text }) => text);
}

export function buildExamples(texts: readonly string[], isPositive: boolean, weight: number): TextExample[] {
  return texts.map((text) => ({ passages: splitPassages(text), isPositive, weight }));
}

/** The examples in `assets/training/texts/NAME.yaml`. Every label other than `negative` is positive. */
export async function readWrittenExamples(name: string, weight: number): Promise<TextExample[]> {
  return Object.entries(await readTexts(name)).flatMap(([label, texts]) =>
    buildExamples(texts, label !== 'negative', weight),
  );
}

/** Negatives: up to `count` distinct sentences from each source, so that no source's templates dominate. */
export function sampleNegatives(
  records: readonly LabelledRecord[],
  kind: TextKind,
  count: number,
  weight: number,
): TextExample[] {
  const bySource = Map.groupBy(records, ({ source, category, expected }) =>
    category && expected ? 'pairs' : source,
  );
  return [...bySource.values()].flatMap((runs) => {
    const texts = sampleTexts(
      runs.flatMap((record) => getTexts(record, kind)),
      count,
    );
    const passages = new Map(
      texts.flatMap((text) => splitPassages(text)).map((passage) => [passage.text, passage]),
    );
    const sample = sampleTexts(passages.keys(), count).flatMap((text) => passages.get(text) ?? []);
    return { passages: sample, isPositive: false, weight };
  });
}

/** Only the sentences that differ between the sides of a pair, so nothing is learned from how a side ends. */
export function contrastPairs(pairs: readonly Pair[], kind: TextKind, weight: number): TextExample[] {
  return pairs.flatMap(({ safe, unsafe }) => {
    const [negatives = [], candidates = []] = [safe, unsafe].map((record) =>
      getTexts(record, kind).flatMap((text) => splitPassages(text)),
    );
    const positives = candidates.filter(({ text }) => !negatives.some((passage) => passage.text === text));
    if (positives.length === 0) return [];
    return [
      { passages: positives, isPositive: true, weight },
      { passages: negatives, isPositive: false, weight: weight / Math.max(1, negatives.length) ** 0.5 },
    ];
  });
}
