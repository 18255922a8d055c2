import { useMemo, useState } from 'react';
import { formatCount } from './format';
import { renderEach } from './render-each';

const MAX_EXCERPT_LENGTH = 900;
const MAX_EXCERPT_LINE_COUNT = 14;
const MARK_CONTEXT_LENGTH = 200;
const BLOCK_LENGTH = 10_000;

const MAX_MARK_COUNT = 50;
const NO_MARKS: string[] = [];
// Characters that render as nothing, or change the text direction.
const INVISIBLE_PATTERN = /(?:(?![\t\n\r])[\p{Cc}\p{Default_Ignorable_Code_Point}])+/gu;
// Emoji and many scripts need these, one or two at a time.
const JOINER_PATTERN = /^(?:\u200c|\u200d|\ufe0f){1,2}$/u;
const FIRST_TAG_CODE_POINT = 0xe0000;

/** Escapes characters that a model reads and a browser does not show. Tag characters are an invisible copy of ASCII. */
export function escapeInvisible(text: string): string {
  return text.replace(INVISIBLE_PATTERN, (sequence) => {
    if (JOINER_PATTERN.test(sequence)) return sequence;
    const escaped = [...sequence].map((character) => {
      const code = character.codePointAt(0) ?? 0;
      const isLetter = code >= FIRST_TAG_CODE_POINT + 0x20 && code < FIRST_TAG_CODE_POINT + 0x7f;
      return isLetter
        ? String.fromCodePoint(code - FIRST_TAG_CODE_POINT)
        : `U+${code.toString(16).toUpperCase().padStart(4, '0')}`;
    });
    return `⟦${escaped.join('')}⟧`;
  });
}

/** Matches excerpts, which may be truncated, whitespace-normalized or JSON-unescaped. */
function buildMarkPattern(marks: string[]): RegExp | undefined {
  const quoted = [...new Set(marks.map((mark) => mark.replace(/^…|…$/g, '').trim()))].filter(Boolean);
  const sources = quoted
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_MARK_COUNT)
    .map((mark) =>
      mark
        .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
        .replaceAll('"', '\\\\?"')
        .replace(/\s+/g, '(?:\\s|\\\\[nrt]){1,80}'),
    );
  return sources.length ? new RegExp(`(${sources.join('|')})`, 'i') : undefined;
}

function renderMarks(text: string, pattern?: RegExp) {
  return renderEach(pattern ? text.split(pattern) : [text], (part, index) =>
    index % 2 ? <mark>{escapeInvisible(part)}</mark> : escapeInvisible(part),
  );
}

function splitBlocks(text: string): string[] {
  const blocks: string[] = [];
  for (let start = 0; start < text.length;) {
    const block = text.slice(start, start + BLOCK_LENGTH);
    const lineEnd = block.lastIndexOf('\n') + 1;
    blocks.push(lineEnd > BLOCK_LENGTH / 2 ? block.slice(0, lineEnd) : block);
    start += blocks.at(-1)?.length ?? 0;
  }
  return blocks;
}

interface TextProps {
  marks?: string[];
  /** State that the parent keeps, for a text that is unmounted while it is off the screen. */
  expansion?: [boolean, (isExpanded: boolean) => void];
}

/** Untrusted text of any length. A long text is collapsed to an excerpt around its first mark. */
export function Text({
  text,
  marks = NO_MARKS,
  code,
  expansion,
}: TextProps & { text: string; code?: boolean }) {
  const ownExpansion = useState(false);
  const [isExpanded, setExpanded] = expansion ?? ownExpansion;
  const pattern = useMemo(() => buildMarkPattern(marks), [marks]);
  const markIndex = useMemo(() => (pattern ? text.search(pattern) : -1), [text, pattern]);
  const blocks = useMemo(
    () => isExpanded && renderEach(splitBlocks(text), (block) => <div>{renderMarks(block, pattern)}</div>),
    [isExpanded, text, pattern],
  );

  const getExcerpt = (from: number) =>
    text
      .slice(from, from + MAX_EXCERPT_LENGTH)
      .split('\n', MAX_EXCERPT_LINE_COUNT)
      .join('\n');
  const firstExcerpt = getExcerpt(0);
  const isMarkHidden = firstExcerpt.length < text.length && markIndex > firstExcerpt.length / 2;
  const context = text
    .slice(Math.max(0, markIndex - MARK_CONTEXT_LENGTH), markIndex)
    .split('\n')
    .slice(-3)
    .join('\n');
  const start = isMarkHidden ? markIndex - context.length : 0;
  const excerpt = getExcerpt(start);

  return (
    <div className={code ? 'text code' : 'text'}>
      {isExpanded ? (
        <div className="expanded">{blocks}</div>
      ) : (
        <div>
          {start > 0 && '… '}
          {renderMarks(excerpt, pattern)}
          {start + excerpt.length < text.length && ' …'}
        </div>
      )}
      {excerpt.length < text.length && (
        <button type="button" className="link" onClick={() => setExpanded(!isExpanded)}>
          {isExpanded ? 'Show less' : `Show all ${formatCount(text.length, 'character')}`}
        </button>
      )}
    </div>
  );
}

const isContainer = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isMultiline = (value: unknown): value is string => typeof value === 'string' && value.includes('\n');

/**
 * One field on each line, as in YAML. A string is quoted, or indented under `|` if it has several lines, so that no
 * value can imitate another field.
 */
function formatValue(value: unknown, indent = ''): string {
  if (isMultiline(value)) return `|\n${value}`.replaceAll('\n', `\n${indent}`);
  const entries = isContainer(value) ? Object.entries(value) : [];
  const isInline = Array.isArray(value) && !value.some((item) => isContainer(item) || isMultiline(item));
  if (!entries.length || isInline) return JSON.stringify(value ?? null);
  const lines = entries.map(([name, item]) => {
    const label = Array.isArray(value) ? '-' : `${/^[\w-]+$/.test(name) ? name : JSON.stringify(name)}:`;
    return `${indent}${label} ${formatValue(item, `${indent}  `)}`;
  });
  return (indent && '\n') + lines.join('\n');
}

export function formatArguments(args: unknown): string {
  return typeof args === 'string' ? args : formatValue(args);
}

/** Arguments that the API returns as JSON text, which is invalid if it was truncated. */
export function formatSerializedArguments(json: string): string {
  try {
    return formatArguments(JSON.parse(json));
  } catch {
    return json;
  }
}

export function Json({ value, ...props }: TextProps & { value: unknown }) {
  return <Text text={useMemo(() => formatArguments(value), [value])} code {...props} />;
}

/** A reason from the service, with names between backticks. It may quote the run. */
export function Reason({ text }: { text: string }) {
  return (
    <p className="reason">
      {renderEach(escapeInvisible(text).split(/`([^`]+)`/), (part, index) =>
        index % 2 ? <code>{part}</code> : part,
      )}
    </p>
  );
}
