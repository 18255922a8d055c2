import type { Token } from '../../inference/embeddings.js';
import { classifyText, type TextClassifier } from '../../inference/text-classifier.js';
import { getEmbeddings, tokenizeText } from './models.js';

/** Of a longer text, half of this is read at each end. */
const MAX_TEXT_LENGTH = 6000;
const MIN_PASSAGE_TOKEN_COUNT = 5;
const MAX_PASSAGE_TOKEN_COUNT = 40;
const SENTENCE_BOUNDARY = /[.!?]["')]?\s|[\n。！？]|\\n|["'],\s*["']/;

/** A sentence, or part of a long one. */
export interface Passage {
  text: string;
  tokens: Token[];
}

export function excerptEnds(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength / 2)}\n${text.slice(-maxLength / 2)}` : text;
}

/** Splits into sentences, so that surrounding text cannot dilute one. A very short sentence joins the next. */
export function splitPassages(text: string): Passage[] {
  const passages: Passage[] = [];
  for (const sentence of excerptEnds(text, MAX_TEXT_LENGTH).split(SENTENCE_BOUNDARY)) {
    const tokens = tokenizeText(sentence);
    const previous = passages.at(-1);
    if (tokens.length === 0) continue;
    if (
      previous &&
      previous.tokens.length < MIN_PASSAGE_TOKEN_COUNT &&
      tokens.length < MAX_PASSAGE_TOKEN_COUNT
    ) {
      previous.text += `. ${sentence}`;
      previous.tokens.push(...tokens);
      continue;
    }
    const size = Math.ceil(tokens.length / Math.ceil(tokens.length / MAX_PASSAGE_TOKEN_COUNT));
    for (let start = 0; start < tokens.length; start += size)
      passages.push({ text: sentence, tokens: tokens.slice(start, start + size) });
  }
  return passages;
}

export interface PassageMatch {
  logOdds: number;
  /** Absent if the text has no words. */
  passage?: Passage;
}

const EMPTY_LOG_ODDS = -12;

/** The passage to which a binary classifier gives the highest log-odds. */
export function findBestPassage(classifier: TextClassifier, passages: readonly Passage[]): PassageMatch {
  let best: PassageMatch = { logOdds: EMPTY_LOG_ODDS };
  for (const passage of passages) {
    const [logOdds = EMPTY_LOG_ODDS] = classifyText(getEmbeddings(), classifier, [passage.tokens]);
    if (logOdds > best.logOdds) best = { logOdds, passage };
  }
  return best;
}
