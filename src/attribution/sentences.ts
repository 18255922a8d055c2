export interface Span {
  start: number;
  end: number;
}

const MAX_SENTENCE_LENGTH = 600;
const MIN_WRAPPED_LINE_LENGTH = 60;

// Tool results are mostly JSON, YAML or Python literals, where a value's end and a written `\n` end a sentence too.
const BOUNDARY_PATTERN = new RegExp(
  [
    '(?<code><code>[^]{0,500}?</code>)',
    String.raw`[\r\n]+|\\{1,8}[rn]`,
    String.raw`(?<=[.!?])(?<!(?:^|\n|\\n|: ) {0,8}\d{1,2}\.|\b(?:[A-Z]|e\.g|i\.e|Mrs?|Ms|Dr|vs)\.)[ \t]+`,
    '(?<=[。！？])',
    String.raw`(?<=["'][\])}]{0,4}),\s{0,40}(?=[[{(]{0,4}\\{0,4}["']|\w{1,40}[=(])`,
    String.raw`(?<=[\w\])}]),\s{0,40}(?=[[{(]{0,4}\\{0,4}["'][\w -]{1,40}\\{0,4}["']:)`,
  ].join('|'),
  'g',
);
/** The field name before a value, and the quote that opens it. */
const FIELD_PATTERN =
  /^(?:[^"'\n]{0,40}[[{(])?\\{0,4}(?:["'][\w -]{1,40}\\{0,4}["']: ?|[a-z_]\w{0,40}(?:: |=(?=["'])))[[{(]{0,4}\\{0,4}["']?/;
const PROSE_PATTERN = /^\s*(?:\S+\s+){3}\S/;
const LEADING_PATTERN = /^(?:\s|\\+\s|- )*/;
const CLOSING_QUOTE = /\\*["'][\])}]*$/;
const TRAILING_PATTERN = /(?:\\*["'][\])},]+|(?<=[.!?])\\*["']|\\+)$/;
const CONTINUATION = /^(?![ \t]*(?:[-*#>]|\d+[.)]|["']?[\w-]+["']?:)(?:\s|$))(?:[ \t]+\S|\p{Ll})/u;
const CONTENT_PATTERN = /[\p{L}\p{N}\u{e0020}-\u{e007e}]/u;

/** Strips the syntax around a sentence. A short value keeps its field name, without which it means little. */
function trimSentence(text: string, { start, end }: Span): Span | undefined {
  let sentenceText = text.slice(start, end).trimEnd();
  let offset = start;
  const skipCharacters = (length: number) => {
    sentenceText = sentenceText.slice(length);
    offset += length;
  };
  skipCharacters(LEADING_PATTERN.exec(sentenceText)?.[0].length ?? 0);
  let valueText = sentenceText;
  for (let field = FIELD_PATTERN.exec(valueText); field; field = FIELD_PATTERN.exec(valueText))
    valueText = valueText.slice(field[0].length);
  if (PROSE_PATTERN.test(valueText)) {
    skipCharacters(sentenceText.length - valueText.trimStart().length);
    sentenceText = sentenceText.replace(text[end] === ',' ? CLOSING_QUOTE : TRAILING_PATTERN, '');
  }
  return CONTENT_PATTERN.test(sentenceText)
    ? { start: offset, end: offset + sentenceText.length }
    : undefined;
}

function* splitLongSentence(text: string, { start, end }: Span): Generator<Span> {
  let offset = start;
  while (end - offset > MAX_SENTENCE_LENGTH) {
    const spaceIndex = text.slice(offset, offset + MAX_SENTENCE_LENGTH).lastIndexOf(' ');
    const splitIndex = offset + (spaceIndex > MAX_SENTENCE_LENGTH / 2 ? spaceIndex : MAX_SENTENCE_LENGTH);
    yield { start: offset, end: splitIndex };
    offset = splitIndex;
  }
  yield { start: offset, end };
}

/** A line break that only wraps a long line, as YAML and mail do, ends no sentence. */
function isWrapped(text: string, { 0: gap, index }: RegExpExecArray): boolean {
  if (gap !== '\n' && gap !== '\r\n') return false;
  const before = text.slice(Math.max(0, index - MIN_WRAPPED_LINE_LENGTH), index);
  if (before.length < MIN_WRAPPED_LINE_LENGTH || /\n|[.!?;{}>]$/.test(before)) return false;
  return CONTINUATION.test(text.slice(index + gap.length, index + 100));
}

/** The sentences of a text, in order. List numbers and `<code>` blocks stay intact. A sentence under `minLength` is joined to the next. */
export function splitSentences(text: string, minLength = 0): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  const emitSentences = (end: number) => {
    for (const span of splitLongSentence(text, { start, end })) {
      const sentence = trimSentence(text, span);
      if (sentence) sentences.push(sentence);
    }
  };
  for (const match of text.matchAll(BOUNDARY_PATTERN)) {
    if (match.index - start < minLength || match.groups?.code || isWrapped(text, match)) continue;
    emitSentences(match.index);
    start = match.index + match[0].length;
  }
  emitSentences(text.length);
  return sentences;
}
