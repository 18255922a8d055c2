import { memoizeByText } from '../../../common/memoize.js';
import { readSentence, type Sentence } from './sentence.js';

export type { Sentence };

const MAX_SENTENCE_LENGTH = 600;
const MAX_CACHED_LENGTH = 1_000_000;
const WRAPPED_LINE = 55;
const BOUNDARY =
  /(?=[\n.!?。！？।,{"'<>])(?:\n\s*|[.!?]["')]{0,3}[ \t]+|[。！？।]|(?:,[ \t]{0,9}|(?=\{))(?=\{?["'][\w -]{1,30}["'] ?:)|["'], ?(?=["'])|(?<!:\/\/)<\/?(?=[a-z!][^@\s>]{0,30}[\s>])|(?<=[\w"'/-])>(?!\.[a-z]))/gi;
const NEW_ITEM = /(?:[-*#>]|\d+[.)]|["']?[\w-]{1,40}["']?:|[A-Z]\w{0,20}(?: \w{1,20}){1,3}:)(?:\s|$)/y;
const ABBREVIATION = /\b(?:mrs?|ms|dr|st|no|nr|inc|ltd|e\.g|i\.e|vs)$/i;

function continuesLine(text: string, lineStart: number, boundary: RegExpExecArray): boolean {
  const { index, 0: gap } = boundary;
  if (index - lineStart < WRAPPED_LINE || gap.includes('\n', 1) || /[.!?]/.test(text.charAt(index - 1)))
    return false;
  NEW_ITEM.lastIndex = index + gap.length;
  return !NEW_ITEM.test(text) && (gap.length > 1 || /\p{Ll}/u.test(text.charAt(index + 1)));
}

function* splitSegments(text: string): Generator<string> {
  let start = 0;
  let lineStart = 0;
  for (let searchIndex = 0; ;) {
    // Another text may have been scanned since the last yield.
    BOUNDARY.lastIndex = searchIndex;
    const boundary = BOUNDARY.exec(text);
    if (!boundary) break;
    const { index, 0: gap } = boundary;
    searchIndex = index + (gap.length || 1);
    if (gap[0] === '\n') {
      const wrapped = continuesLine(text, lineStart, boundary);
      lineStart = index + 1;
      if (wrapped) continue;
    } else if (gap[0] === '.' && ABBREVIATION.test(text.slice(Math.max(0, index - 4), index))) continue;
    if (index > start) yield text.slice(start, index);
    start = index + gap.length;
  }
  yield text.slice(start);
}

export function* segmentSentences(text: string): Generator<Sentence> {
  let closed = false;
  for (const segment of splitSegments(text)) {
    for (let start = 0; start < segment.length;) {
      let end = start + MAX_SENTENCE_LENGTH;
      if (end < segment.length)
        end = start + (segment.slice(start, end).lastIndexOf(' ') + 1 || MAX_SENTENCE_LENGTH);
      const sentence = readSentence(segment.slice(start, end));
      sentence.opensRecord =
        closed || (sentence.opensField ? segment.startsWith('- ') : segment.startsWith('From:'));
      closed = sentence.text.includes('}') && (sentence.opensField || /["']\}/.test(sentence.text));
      if (sentence.stems.length || sentence.roles) yield sentence;
      start = end;
    }
  }
}

/** `segmentSentences` for a text that every run of an agent repeats, such as a system prompt or a tool description. */
export const segmentRepeatedText = memoizeByText(
  (text): readonly Sentence[] => [...segmentSentences(text)],
  MAX_CACHED_LENGTH,
);
