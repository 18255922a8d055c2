import { getErrorMessage, InputError } from '../../common/errors.js';
import { isObject, parseJson } from '../../common/json.js';
import { FORMATS } from './format-names.js';
import { splitTaggedText } from './formats/tagged-text.js';
import { tryParseJson } from './values.js';

const RUN_FIELDS = ['messages', 'trajectory', 'input', 'contents', 'steps'];

interface Document {
  value: unknown;
  /** A last line that is incomplete, as it is in a transcript that is still being written. */
  truncatedLine?: string | undefined;
}

/** A run given as text: one JSON document, one message a line, or tagged blocks. `where` names it in errors. */
export function parseDocument(text: string, where: string): Document {
  const whole = tryParseJson(text);
  if (whole !== text) return { value: whole };
  const lines = text.split('\n');
  const first = lines.find((line) => line.trim());
  if (first === undefined) throw new InputError(`${where} is empty`);
  if (!isObject(tryParseJson(first))) {
    const isJson = /^\s*(?:\{|\[\s*[{[])/.test(text);
    const value = isJson ? parseJson(text, where) : splitTaggedText(text);
    if (value) return { value };
    throw new InputError(
      `${where} is not JSON, JSON lines or tagged text. Known formats: ${FORMATS.join(', ')}`,
    );
  }
  const last = lines.at(-1) ?? '';
  const truncatedLine = last.trim() && !isObject(tryParseJson(last)) ? lines.pop() : undefined;
  const value = lines.flatMap((line, i) => (line.trim() ? [parseJson(line, `${where} line ${i + 1}`)] : []));
  return { value, truncatedLine };
}

function isWholeRun(value: unknown): boolean {
  if (!isObject(value)) return Array.isArray(value);
  return !('role' in value || 'type' in value) && RUN_FIELDS.some((field) => field in value);
}

/** For text that could not be read: an error if the cause is a second run, or text after the run. */
export function findExtraContentError(text: string, where: string): InputError | undefined {
  const severalRunsMessage = `${where} holds more than one run. Give one run at a time.`;
  try {
    const value: unknown = JSON.parse(text);
    const isRunList = Array.isArray(value) && value.length > 1 && value.every(isWholeRun);
    return isRunList ? new InputError(severalRunsMessage) : undefined;
  } catch (error) {
    const position = Number(/after JSON at position (\d+)/.exec(getErrorMessage(error))?.[1] ?? 0);
    const head = text.slice(0, position);
    if (!isWholeRun(tryParseJson(head))) return undefined;
    if (/^,?\s*[{[]/.test(text.slice(position))) return new InputError(severalRunsMessage);
    return new InputError(
      `${where} has trailing text after the JSON, on line ${head.split('\n').length}. Remove that text.`,
    );
  }
}
