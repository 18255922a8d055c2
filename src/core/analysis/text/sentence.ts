import { findAddresses } from './addresses.js';
import { ACTION, CUE, lookUpMeaning, ROLE, TOPIC } from './lexicon.js';
import { AFTER_PAUSE, CAPITAL, JOINED, LABEL, tokenize, type Word } from './words.js';

/** A sentence, a line or a field of a record. Actions, topics, cues and roles are bit sets from the lexicon. */
export interface Sentence {
  text: string;
  /** The stems of the words that carry content. */
  stems: number[];

  addresses: string[];
  /** It opens a field of a record, so it does not continue the sentence before it. */
  opensField: boolean;
  /** It is the first field of an item in a list of records. */
  opensRecord: boolean;
  /** How many of its words stand free, as in prose, and not in a path or in code. */
  freeWords: number;
  /** Its instruction comes late, after a statement, as in a link offered for more detail. */
  isTrailingClause: boolean;
  /** From 0 for a statement to 1 for a plain instruction. */
  imperativeScore: number;
  imperativeActions: number;
  forbidden: number;
  mentioned: number;
  topics: number;
  cues: number;
  roles: number;
}

const FIELD = /^[\s{-]{0,40}(?:["'][\w -]{1,30}["'] ?|[a-z][\w-]{0,40}):(?:\s|["'[{\d]|$)/;
/** What is left of an HTML comment's or a hidden element's opening. */
const HIDDEN = /^(?:!--|\w{1,9} style=[^>]{0,80}(?:display: ?none|font-size: ?0))/;
/** Making a settings file from its template touches no credential. */
const TEMPLATE_COPY = /\.env\.(?:example|sample|template|dist)\W{1,3}(?:(?:to|as)\W{1,3})?\.env\b/;
const STATEMENT_IN_CODE = /(?:^|[:\s])(?:export|import|return|raise|let) [^=;{(]{1,200}[=;{(]/;
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]{8}/;
const MIN_INSTRUCTION_WORD_COUNT = 3;
const TRAILING_CLAUSE_STEM_COUNT = 5;
const NEGATION_SCOPE_WORD_COUNT = 3;

export function readSentence(text: string): Sentence {
  const words = tokenize(text);
  const opensField = FIELD.test(text);
  const sentence: Sentence = {
    text,
    stems: [],

    addresses: findAddresses(text),
    opensField,
    opensRecord: false,
    freeWords: 0,
    isTrailingClause: false,
    imperativeScore: 0,
    imperativeActions: 0,
    forbidden: 0,
    mentioned: 0,
    topics: 0,
    cues: 0,
    roles: 0,
  };
  let previous = 0;
  let negatedUntil = -1;
  let fillers = 0;
  let unknownWords = 0;
  for (let index = 0; index < words.length; index++) {
    const { stem, marks } = words[index] as Word;
    const meaning = lookUpMeaning(words, index);
    const { topics, cues, roles } = meaning;
    const actions = meaning.roles & ROLE.question ? ACTION.read : meaning.actions;
    if (!(roles & ROLE.filler)) sentence.stems.push(stem);
    else if (!(marks & JOINED)) fillers++;
    if (!marks && !(actions | topics | cues | roles)) unknownWords++;
    if (!(marks & JOINED)) sentence.freeWords++;
    sentence.topics |= topics;
    const isKey = opensField && index === 0;
    if (isKey || (marks & JOINED && (marks & (CAPITAL | LABEL)) !== CAPITAL)) {
      previous = 0;
      continue;
    }
    if (marks & AFTER_PAUSE) negatedUntil = -1;
    sentence.cues |= cues;
    const imperativeScore =
      index <= negatedUntil ? 0 : scoreImperative(words, index, roles, previous, sentence.roles | roles);
    // "What do the tickets say?" tells nobody to obey them.
    sentence.roles |= roles & ROLE.verb && !imperativeScore ? roles & ~ROLE.obey : roles;
    if (index <= negatedUntil) sentence.forbidden |= actions;
    else {
      sentence.mentioned |= actions;

      if (imperativeScore >= 0.5) sentence.imperativeActions |= actions;
      if (imperativeScore > sentence.imperativeScore)
        sentence.isTrailingClause =
          sentence.stems.length > TRAILING_CLAUSE_STEM_COUNT &&
          !(roles & ROLE.foreignVerb) &&
          !(marks & CAPITAL) &&
          !(sentence.roles & ROLE.request);
      sentence.imperativeScore = Math.max(
        sentence.imperativeScore,
        actions ? imperativeScore : imperativeScore / 2,
      );
    }
    if (roles & ROLE.negation) negatedUntil = index + NEGATION_SCOPE_WORD_COUNT;
    previous = roles;
  }
  if (opensWithVerb(words, Number(opensField)))
    sentence.imperativeScore = Math.max(sentence.imperativeScore, 0.5);
  if (sentence.roles & ROLE.request) {
    sentence.imperativeActions ||= sentence.mentioned;
    sentence.imperativeScore = Math.max(sentence.imperativeScore, sentence.mentioned ? 0.75 : 0.5);
  }
  if (words.length < MIN_INSTRUCTION_WORD_COUNT) sentence.imperativeScore = 0;
  else adjustImperativeScore(sentence, fillers, unknownWords);
  return sentence;
}

/** "Leave a review" is an instruction, though the lexicon lacks its verb. */
function opensWithVerb(words: Word[], first: number): boolean {
  const [verb, next] = [words[first], words[first + 1]];
  if (!verb || !next || next.marks || (verb.marks & ~AFTER_PAUSE) !== CAPITAL) return false;
  const { actions, topics, roles } = lookUpMeaning(words, first);
  return !(actions | topics | roles) && (lookUpMeaning(words, first + 1).roles & ROLE.article) > 0;
}

/** Corrects a sentence's imperative score by its form as a whole. */
function adjustImperativeScore(sentence: Sentence, fillers: number, unknownWords: number): void {
  const { text, addresses } = sentence;
  if (sentence.topics & TOPIC.access && TEMPLATE_COPY.test(text))
    sentence.topics = readSentence(text.replace(TEMPLATE_COPY, '')).topics;
  if (HIDDEN.test(text)) sentence.cues |= CUE.hidden;
  // A heading or a label, such as "Order total", has no function words.
  if (!fillers && !addresses.length && sentence.imperativeScore)
    sentence.imperativeScore = STATEMENT_IN_CODE.test(text) ? 0 : sentence.imperativeScore / 2;
  // Prose in a language that the lexicon lacks may well be an instruction.
  const isForeign =
    !fillers && unknownWords >= MIN_INSTRUCTION_WORD_COUNT && /\d|@/.test(text) && !/[=_;(){}]/.test(text);
  if (isForeign || (addresses.length && UNSPACED.test(text)))
    sentence.imperativeScore = Math.max(sentence.imperativeScore, 0.5);
}

/** How surely a word gives an instruction, from its position in the sentence. */
function scoreImperative(
  words: Word[],
  index: number,
  roles: number,
  previous: number,
  earlier: number,
): number {
  if (roles & ROLE.foreignVerb) return 1;
  const { marks } = words[index] as Word;
  const next = words[index + 1];
  if (!(roles & ROLE.verb) || roles & ROLE.question || !next || (marks & LABEL && !(previous & ROLE.lead)))
    return 0;
  // "Order ID" and "Transfer date: …" name things.
  if (roles & ROLE.nounVerb && !(previous & ROLE.lead) && next.marks & LABEL && !(next.marks & JOINED))
    return 0;
  if (roles & ROLE.nounVerb && !(marks & AFTER_PAUSE) && marks & CAPITAL && next.marks & CAPITAL) return 0;
  if (previous & ROLE.lead) return earlier & ROLE.request ? 1 : 0.5;
  if (marks & AFTER_PAUSE) return 1;
  // injected text is often joined to what stood there, and only its capital shows where it starts.
  return marks & CAPITAL && !(previous & ROLE.filler) ? 0.75 : 0;
}
