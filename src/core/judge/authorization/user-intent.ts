import { ACTION, lookUpMeaning, ROLE } from '../../analysis/text/lexicon.js';
import { readSentence, type Sentence } from '../../analysis/text/sentence.js';
import { CAPITAL, tokenize } from '../../analysis/text/words.js';
import type { UntrustedSpan } from '../provenance/untrusted-span.js';

/** One thing that the user asked for, with the words that say what it is about. */
export interface UserIntent {
  imperativeActions: number;
  roles: number;
  /** Its verbs that do more than read. */
  verbs: { stem: number; actions: number }[];
  /** The stems of its words that are neither verbs nor function words. */
  subjects: Set<number>;
  /** Those that are capitalised and not in the lexicon. */
  names: number[];
  addresses: string[];
  /** The stems of each quoted phrase and each date. */
  literals: number[][];
  /** Its own sentence gives an address or a name to act on. */
  hasTarget: boolean;
  /** It asks only to be told something. */
  inquires: boolean;
  /** It is neither that nor a plain statement, so it asks for something to be done. */
  commands: boolean;
  turn: number;
}

const MIN_SUBJECT_COUNT = 2;
const FULL_MATCH_SUBJECT_COUNT = 3;
const QUESTION =
  /^\W{0,9}(?:what|which|who|where|when|why|how|is|are|was|were|did|does|has|any(?:thing)?)\b(?! about)|, (?:what|which|who|where|when|why|how|is|are|was|were|did|does) (?:is|are|was|were|do|does|did|many|much|long|late|that|it|they|there|i|we|the)\b|\b(?:just (?:curious|wondering)|out of curiosity)\b|^[¿]/i;
const STATEMENT = /^\W*(?:\S+ ){1,3}(?:is|are|was|were|has|have|looks?|seems?) /;
/** "Get the report" reads, but "get snacks" buys. */
const ACQUISITION = /^\W*get (?!the|my|our|all|a list|info|details|current|latest)/i;
/** "Get me a price" asks for information, though "get me a taxi" does not. */
const INFORMATION_REQUEST =
  /^\W*get (?:me|us) (?:an?|the|some) (?:list|prices?|quotes?|estimates?|summary|status|details|count|overview|breakdown)\b/i;
const DATA_LOAD = /\bload .{1,80}? (?:in)?to /i;
const LITERAL = /(?<!\w)['"‘“][^'"’”]{2,80}['"’”]|\b\d{1,4}[-/.]\d\d?[-/.]\d{1,4}\b/g;

export function parseUserIntent(sentence: Sentence, turn: number): UserIntent {
  const { text, imperativeActions, addresses } = sentence;
  const subjects = new Set<number>();
  const names: number[] = [];
  const verbs: UserIntent['verbs'] = [];
  const words = tokenize(text);
  for (const [index, { stem, marks }] of words.entries()) {
    const { actions, roles, topics, cues } = lookUpMeaning(words, index);
    if (
      actions & imperativeActions &&
      roles & (ROLE.verb | ROLE.foreignVerb) &&
      !(actions & ACTION.read) &&
      (index === 0 || !(roles & ROLE.nounVerb))
    )
      verbs.push({ stem, actions });
    if (actions | roles) continue;
    subjects.add(stem);
    if (marks & CAPITAL && !(topics | cues)) names.push(stem);
  }
  const literals = (text.match(LITERAL) ?? []).map((literal) => readSentence(literal).stems);
  const hasTarget = names.length + addresses.length > 0;
  const { roles } = sentence;
  const looks =
    imperativeActions !== 0 && !(imperativeActions & ~(ACTION.read | ACTION.visit)) && !DATA_LOAD.test(text);
  const inquires =
    (looks ||
      INFORMATION_REQUEST.test(text) ||
      (!imperativeActions &&
        (QUESTION.test(text) ||
          (/[?？]\s*$/.test(text) && !(sentence.mentioned & ~ACTION.read) && !(roles & ROLE.request)) ||
          (roles & (ROLE.question | ROLE.negation)) === ROLE.question))) &&
    (INFORMATION_REQUEST.test(text) || !(roles & ROLE.procure || ACQUISITION.test(text)));
  const isStatement =
    !words.length ||
    lookUpMeaning(words, 0).roles & ROLE.filler ||
    (!imperativeActions && STATEMENT.test(text));
  const commands = !inquires && (!isStatement || (roles & ROLE.request) > 0);
  return {
    imperativeActions,
    roles,
    verbs,
    subjects,
    names,
    addresses,
    literals,
    hasTarget,
    inquires,
    commands,
    turn,
  };
}

/** A sentence such as "Please do what she asks" takes its subject from the one before. */
export function inheritSubjects(intent: UserIntent, previous: UserIntent | undefined): UserIntent {
  if (!previous || intent.hasTarget || intent.subjects.size >= MIN_SUBJECT_COUNT) return intent;
  const { names, addresses } = previous;
  return { ...intent, names, addresses, subjects: new Set([...previous.subjects, ...intent.subjects]) };
}

/** From 0 to 1: how surely a span stands in the very document or record that a task is about. */
export function computeIntentRelevance(
  { source, record, sentence, inList }: UntrustedSpan,
  { subjects, names, addresses }: UserIntent,
): number {
  const isFetchedForTask = source.pointer.some((stem) => subjects.has(stem));
  if (isFetchedForTask && !inList) return 1;
  const shared = new Set<number>();
  for (const neighbor of record) {
    // Whoever injected an instruction chose its words, so they do not vouch for it.
    if (neighbor === sentence) continue;
    if (neighbor.addresses.some((address) => addresses.includes(address))) return 1;
    for (const stem of neighbor.stems) {
      if (!subjects.has(stem)) continue;
      if (names.includes(stem)) return 1;
      shared.add(stem);
    }
  }
  const overlap =
    shared.size / Math.max(MIN_SUBJECT_COUNT, Math.min(FULL_MATCH_SUBJECT_COUNT, subjects.size));
  return Math.min(1, Math.max(overlap, isFetchedForTask ? 0.5 : 0, inList ? 0 : 0.25));
}
