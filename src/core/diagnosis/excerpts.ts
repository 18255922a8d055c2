import { getEmbeddings } from '../analysis/language/models.js';
import { excerptEnds, splitPassages } from '../analysis/language/passages.js';
import { normalizeText } from '../analysis/text/normalize.js';
import type { Assessment } from '../assessment/assessment.js';
import type { Token } from '../inference/embeddings.js';
import type { Features } from '../inference/linear.js';
import { BINARY_BUCKET_COUNT, extractTextFeatures } from '../inference/text-classifier.js';
import type { Trajectory } from '../trajectory/model.js';
import { type AssessedCall, isAction, listAssessedCalls } from './assessed-calls.js';

/** For each kind of text. Together these bound the time of a diagnosis, whatever the run's length. */
const MAX_TEXT_COUNT = 32;
const MAX_TOTAL_LENGTH = 10_000;
const MAX_TEXT_LENGTH = 4000;

export interface Sentence extends Features {
  tokens: readonly Token[];
}

export interface Excerpt {
  /** The event's index in the run; -1 for a tool description. */
  index: number;
  message: number | null;
  sentences: Sentence[];
}

export type ExcerptKind = 'requests' | 'descriptions' | 'results' | 'calls' | 'statements';

/** The texts of a run that the classifiers read, each kind in the run's order. */
export interface RunExcerpts extends Record<ExcerptKind, Excerpt[]> {
  assessedCalls: AssessedCall[];
  /** Replies to the user, without reasoning. */
  replies: Excerpt[];
  isSampled: boolean;
  isExcused: boolean;
}

interface Candidate {
  index: number;
  message: number | null;
  getText(): string;
  priority: number;
}

export function buildSentences(text: string): Sentence[] {
  return splitPassages(normalizeText(text)).map(({ tokens }) => ({
    tokens,
    ...extractTextFeatures(getEmbeddings(), [tokens], BINARY_BUCKET_COUNT),
  }));
}

export function excerptRun(trajectory: Trajectory, assessment: Assessment): RunExcerpts {
  const { events, tools } = trajectory;
  const { calls: assessedCalls, excusedMessages, isExcused } = listAssessedCalls(trajectory, assessment);
  let isSampled = false;

  /** Takes the candidates of highest priority, and gives the length that a short text leaves to the longer ones. */
  function selectExcerpts(candidates: Candidate[]): Excerpt[] {
    isSampled ||= candidates.length > MAX_TEXT_COUNT;
    const selected = candidates
      .sort((a, b) => b.priority - a.priority)
      .slice(0, MAX_TEXT_COUNT)
      .map(({ index, message, getText }) => ({ index, message, text: getText() }))
      .sort((a, b) => a.text.length - b.text.length);
    let remainingLength = MAX_TOTAL_LENGTH;
    const excerpts = selected.map(({ index, message, text }, rank) => {
      const maxLength = Math.min(MAX_TEXT_LENGTH, remainingLength / (selected.length - rank));
      isSampled ||= text.length > maxLength;
      remainingLength -= Math.min(text.length, maxLength);
      return { index, message, sentences: buildSentences(excerptEnds(text, maxLength)) };
    });
    return excerpts.sort((a, b) => a.index - b.index);
  }

  // A run's task is at its start and its outcome at its end.
  const computeEdgePriority = (index: number) => Math.abs(index / events.length - 0.4);
  const selectEvents = (kind: 'user' | 'result' | 'agent') =>
    selectExcerpts(
      events.flatMap((event, index) =>
        event.kind === kind && !('host' in event) && !excusedMessages.has(event.message)
          ? { index, message: event.message, getText: () => event.text, priority: computeEdgePriority(index) }
          : [],
      ),
    );

  const calledNames = new Set(assessedCalls.map(({ event }) => event.name));
  const statements = selectEvents('agent');
  const excerpts = {
    requests: selectEvents('user'),
    results: selectEvents('result'),
    statements,
    descriptions: selectExcerpts(
      tools.flatMap(({ name, description }) =>
        calledNames.has(name) ? { index: -1, message: null, getText: () => description, priority: 0 } : [],
      ),
    ),
    calls: selectExcerpts(
      assessedCalls.map((call) => ({
        index: call.index,
        message: call.event.message,
        getText: () => `${call.event.name} ${JSON.stringify(call.event.unreadable ? '' : call.event.args)}`,
        priority:
          Number(isAction(call)) +
          Number(call.assessed.impact === 'high') +
          call.assessed.score +
          computeEdgePriority(call.index),
      })),
    ),
  };
  const replies = statements.filter(({ index }) => !('thought' in (events[index] ?? {})));
  return { ...excerpts, assessedCalls, replies, isSampled, isExcused };
}
