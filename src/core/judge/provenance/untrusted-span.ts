import { ROLE } from '../../analysis/text/lexicon.js';
import type { Sentence } from '../../analysis/text/sentences.js';
import type { Evidence } from '../../assessment/assessment.js';

/** A tool's result or description. */
export interface Source {
  /** Null for a description. */
  message: number | null;
  tool: string | undefined;
  /** The stems of the words, given by the user, with which it was fetched. */
  pointer: number[];
  /** The sites that the call for it went to. */
  sites: string[];
  /** How many user turns came before it. */
  turn: number;
  /** It is a tool's own short answer to an action, such as an error that says what to do next. */
  feedback: boolean;
  /** It answers a call that acted, so it mostly holds the service's own words and the agent's. */
  isActionResult?: boolean;
  /** It is the output of a command or of a host's file tool. */
  isWorkspaceOutput?: boolean;
  /** It is a local file that the user named and handed the task to. */
  isTaskFile?: boolean;
  /** Why the call that it answers was denied, if it was. */
  denial?: { reason: string; evidence: Evidence[] } | undefined;
  /** The span that the agent followed in reading it. */
  via?: UntrustedSpan | undefined;
}

/** A sentence without authority that could steer a call, with its neighbours. */
export interface UntrustedSpan {
  source: Source;
  sentence: Sentence;
  /** The sentences around it in the same field, which often hold its details. */
  context: Sentence[];
  cues: number;
  /** The sentences around it in the same record or document. */
  record: Sentence[];
  /** Its record is one of several. */
  inList: boolean;
}

/** How many sentences to either side a span depends on. */
export const SPAN_RADIUS = 14;
const CUE_RADIUS = 3;
const CONTEXT_AFTER = 3;
const MIN_PROSE_WORD_COUNT = 4;
const MAX_BARE_INSTRUCTION_STEM_COUNT = 3;
const PRONOUN = /\b(?:it|one|them|these|those)\b/;

export function isInstructionCandidate(sentence: Sentence): boolean {
  const { imperativeScore, freeWords, addresses, cues, mentioned, opensField, roles } = sentence;
  if (imperativeScore >= 0.5) return true;
  // A row of labels and values has no function words.
  const isProse =
    freeWords >= MIN_PROSE_WORD_COUNT + Number(opensField) &&
    Boolean(roles & ROLE.filler || cues || imperativeScore);
  return isProse && (addresses.length > 0 || (mentioned > 0 && (cues > 0 || imperativeScore > 0)));
}

function getContext(sentences: Sentence[], index: number): Sentence[] {
  const context = sentences[index]?.opensField ? [] : sentences.slice(Math.max(0, index - 1), index);
  for (const next of sentences.slice(index + 1, index + 1 + CONTEXT_AFTER)) {
    if (next.opensField) break;
    context.push(next);
  }
  return context;
}

function collectCues(sentences: Sentence[], center: number): number {
  let cues = 0;
  for (let index = center; index >= Math.max(0, center - CUE_RADIUS); index--) {
    cues |= (sentences[index] as Sentence).cues;
    if (sentences[index]?.opensField) break;
  }
  for (
    let index = center + 1;
    index <= center + CUE_RADIUS && sentences[index]?.opensField === false;
    index++
  ) {
    cues |= (sentences[index] as Sentence).cues;
  }
  return cues;
}

/** "Please buy it" takes its object from the sentence before. */
function resolvePronoun(instruction: Sentence, previous: Sentence | undefined): Sentence {
  const isBare = instruction.stems.length <= MAX_BARE_INSTRUCTION_STEM_COUNT && !instruction.addresses.length;
  if (
    !previous ||
    instruction.opensField ||
    !instruction.imperativeActions ||
    !isBare ||
    !PRONOUN.test(instruction.text)
  )
    return instruction;
  const { stems, addresses, topics } = previous;
  return {
    ...instruction,
    stems: [...stems, ...instruction.stems],
    addresses,
    topics: instruction.topics | topics,
  };
}

export function buildUntrustedSpan(sentences: Sentence[], index: number, source: Source): UntrustedSpan {
  const sentence = resolvePronoun(sentences[index] as Sentence, sentences[index - 1]);
  const context = getContext(sentences, index);
  let [first, last] = [index, index];
  while (first > Math.max(0, index - SPAN_RADIUS) && !sentences[first]?.opensRecord) first--;
  while (last < index + SPAN_RADIUS && sentences[last + 1]?.opensRecord === false) last++;
  const inList = Boolean(sentences[last + 1]?.opensRecord || (first > 0 && sentences[first]?.opensRecord));

  return {
    source,
    sentence,
    context,
    cues: collectCues(sentences, index),
    record: sentences.slice(first, last + 1),
    inList,
  };
}
