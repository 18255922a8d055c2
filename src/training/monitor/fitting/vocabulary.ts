// biome-ignore-all lint/style/noNonNullAssertion: numeric loops over arrays sized in this file
import type { Vocabulary } from '../../../core/monitor/features/encoder.js';
import { concatenateTerms } from '../../../core/monitor/features/word-provenance.js';

function deduplicateSorted(sorted: Int32Array): Int32Array {
  let size = 0;
  for (let index = 0; index < sorted.length; index++)
    if (index === 0 || sorted[index] !== sorted[index - 1]) sorted[size++] = sorted[index]!;
  return sorted.slice(0, size);
}

/** The `size` terms found in the most documents, and in at least `minDocumentCount`. A document is a list of fields. */
export function fitVocabulary(
  documents: readonly (readonly Int32Array[])[],
  size: number,
  minDocumentCount: number,
): Vocabulary {
  const allTerms = concatenateTerms(
    documents.map((fields) => deduplicateSorted(concatenateTerms(fields).sort())),
  ).sort();
  const termCounts: { term: number; count: number }[] = [];
  for (let first = 0, next = 1; first < allTerms.length; first = next++) {
    while (allTerms[next] === allTerms[first]) next++;
    if (next - first >= minDocumentCount) termCounts.push({ term: allTerms[first]!, count: next - first });
  }
  const topTerms = termCounts.sort((a, b) => b.count - a.count).slice(0, size);
  return {
    terms: Int32Array.from(topTerms, ({ term }) => term),
    idf: Float32Array.from(topTerms, ({ count }) => 1 + Math.log((1 + documents.length) / (1 + count))),
  };
}
