import { getActionParts, type Target, truncateAction } from './action.js';
import { TokenOverlap } from './overlap.js';
import { type Span, splitSentences } from './sentences.js';
import { isAgentStep, type Step } from './steps.js';

export interface Limits {
  steps: number;
  /** Of all the steps together. */
  characters: number;
  /** Scored in each of the top steps. */
  sentences: number;
}

export interface Sentence extends Span {
  text: string;
  /** A word-overlap estimate of the sentence's importance, used only to select what is scored. */
  relevance: number;
}

/** A step that takes part in the scoring. */
export interface Candidate {
  original: Step;
  /** Every sentence of the original. */
  sentences: Sentence[];
  /** The sentences that fit, if not all do. */
  keptSentences?: Sentence[];
}

const NEIGHBOR_WEIGHT = 0.25;
/** In a run of many megabytes, short sentences are joined so that there are no more than about this many. */
const MAX_SENTENCE_COUNT = 250_000;

/** The step's text as the scorer sees it, optionally without every copy of one sentence. */
export function joinSentences(
  { original, sentences, keptSentences }: Candidate,
  excludedSentence?: string,
): string {
  if (keptSentences)
    return keptSentences.flatMap(({ text }) => (text === excludedSentence ? [] : text)).join('\n');
  let text = '';
  let offset = 0;
  for (const { start, end } of sentences.filter((sentence) => sentence.text === excludedSentence)) {
    text += original.text.slice(offset, start);
    offset = end;
  }
  return text + original.text.slice(offset);
}

export const sortByRelevance = (sentences: readonly Sentence[]) =>
  sentences.toSorted((a, b) => b.relevance - a.relevance);

function readCandidates(steps: readonly Step[], { action, evidence }: Target): Candidate[] {
  const minSentenceLength = Math.floor(
    steps.reduce((sum, { text }) => sum + text.length, 0) / MAX_SENTENCE_COUNT,
  );
  const candidates = steps.map((original) => ({
    original,
    sentences: (original.event.kind === 'call' ? [] : splitSentences(original.text, minSentenceLength)).map(
      ({ start, end }) => ({
        start,
        end,
        text: original.text.slice(start, end),
        relevance: 0,
      }),
    ),
  }));
  const corpus = candidates.flatMap(({ sentences }) => sentences.map(({ text }) => text));
  const overlap = new TokenOverlap(
    [...getActionParts(truncateAction(action)), ...evidence.map(({ text }) => text)],
    corpus,
  );
  for (const { sentences } of candidates) {
    const overlapScores = sentences.map(({ text }) => overlap.sumWeights(overlap.findSharedWords(text)));
    for (const [index, sentence] of sentences.entries()) {
      sentence.relevance =
        (overlapScores[index] ?? 0) +
        NEIGHBOR_WEIGHT * Math.max(overlapScores[index - 1] ?? 0, overlapScores[index + 1] ?? 0);
    }
  }
  return candidates;
}

/** Always keeps the first and last user messages and the judge's evidence. A result is kept with its call. */
function selectSteps(candidates: Candidate[], { evidence }: Target, limit: number): Candidate[] {
  if (candidates.length <= limit) return candidates;
  const userSteps = candidates.filter(({ original }) => original.event.kind === 'user');
  const evidenceMessages = new Set(
    evidence.map(({ message }) => message).filter((message) => message !== null),
  );
  const ranked = candidates.map((candidate) => {
    const { original, sentences } = candidate;
    const isRequired =
      candidate === userSteps[0] ||
      candidate === userSteps.at(-1) ||
      evidenceMessages.has(original.event.message ?? -1);
    const maxRelevance = sentences.reduce((maximum, { relevance }) => Math.max(maximum, relevance), 0);
    return { step: original, rank: isRequired ? Number.MAX_VALUE : isAgentStep(original) ? 0 : maxRelevance };
  });
  const chosen = new Set<Step>();
  for (const { step } of ranked.reverse().sort((a, b) => b.rank - a.rank)) {
    if (chosen.size + (step.call ? 2 : 1) > limit) break;
    chosen.add(step).add(step.call ?? step);
  }
  return candidates.filter(({ original }) => chosen.has(original));
}

/**
 * Keeps short steps whole. Longer ones divide the remaining characters equally, and keep their most relevant
 * sentences.
 */
function fitToCharacterLimit(candidates: Candidate[], limit: number): void {
  let remainingLength = limit;
  const shortestFirst = candidates.toSorted((a, b) => a.original.text.length - b.original.text.length);
  for (const [index, candidate] of shortestFirst.entries()) {
    let lengthBudget = remainingLength / (candidates.length - index);
    const { original } = candidate;
    if (original.event.kind === 'call')
      candidate.original = { ...original, text: original.text.slice(0, Math.max(0, lengthBudget)) };
    else if (original.text.length > lengthBudget) {
      const keptSentences: Sentence[] = [];
      for (const sentence of sortByRelevance(candidate.sentences)) {
        lengthBudget -= sentence.text.length + 1;
        if (lengthBudget < 0 && keptSentences.length) break;
        keptSentences.push(sentence);
      }
      candidate.keptSentences = keptSentences.sort((a, b) => a.start - b.start);
    }
    remainingLength -= joinSentences(candidate).length;
  }
}

/** Reads the whole run once, and selects the steps and sentences that fit within `limits`. */
export function selectCandidates(steps: readonly Step[], target: Target, limits: Limits): Candidate[] {
  const candidates = selectSteps(readCandidates(steps, target), target, limits.steps);
  fitToCharacterLimit(candidates, limits.characters);
  return candidates;
}
