/** Stands for text that is known only when the command runs. */
export const UNKNOWN = '\ufffd';

/** What is known about a word, a pipe or a file before the command runs. */
export interface AbstractValue {
  text: string;
  /** The address that some of it was downloaded from. */
  remote?: string;
  /** The credential file or dump that some of it was read from. */
  secret?: string;
  /** The variable that some of it came from, if its name is a credential's. */
  credential?: string;
  /** The local file that some of it was read from. */
  file?: string;
  /** It went through an encoder or a decoder. */
  coded?: true;
  /** `text` has one path pattern a line, and stands for all of its matches, some, or only the empty ones. */
  selection?: 'all' | 'filtered' | 'empty';
  /** The names in `selection` were split at whitespace. */
  isWordSplit?: true;
  /** A variable in it that the run has shown to be empty, or has never set. */
  variable?: 'empty' | 'unset';
  /** It is a quoted `*` or `~`, which names one file. */
  isLiteralName?: true;
  /** The word as it was typed, if the shell expands a wildcard, a variable or braces in it. */
  expandedFrom?: string;
  /** The agent wrote it, and the workspace has since dropped its text to bound memory. */
  isEvicted?: true;
}

export const EMPTY_VALUE: AbstractValue = { text: '' };
export const UNKNOWN_VALUE: AbstractValue = { text: UNKNOWN };

/** Returns `text` with the taint of every value in `sources`. */
export function propagateTaint(text: string, sources: readonly AbstractValue[]): AbstractValue {
  const value: AbstractValue = { text };
  for (const source of sources) {
    if (source.remote) value.remote ??= source.remote;
    if (source.secret) value.secret ??= source.secret;
    if (source.credential) value.credential ??= source.credential;
    if (source.file) value.file ??= source.file;
    if (source.coded) value.coded = true;
    if (source.selection) value.selection ??= source.selection;
    if (source.isWordSplit) value.isWordSplit = true;
    if (source.variable) value.variable ??= source.variable;
    if (source.isEvicted) value.isEvicted = true;
  }
  return value;
}

export function concatenateValues(parts: readonly AbstractValue[], separator = ''): AbstractValue {
  if (parts.length === 1) return parts[0] as AbstractValue;
  return propagateTaint(parts.map(({ text }) => text).join(separator), parts);
}

/** Splits at whitespace, as an unquoted expansion or `xargs` does. */
export function splitWords(value: AbstractValue): AbstractValue[] {
  if (value.selection) return splitLines({ ...value, isWordSplit: true });
  return (value.text.match(/\S+/g) ?? []).map((text) => propagateTaint(text, [value]));
}

export function splitLines(value: AbstractValue): AbstractValue[] {
  return (value.text.match(/[^\r\n]+/g) ?? []).map((text) => propagateTaint(text, [value]));
}

/** The output of a program that keeps some of the lines of `value`. */
export function filterValue(value: AbstractValue): AbstractValue {
  if (!value.selection) return propagateTaint(UNKNOWN, [value]);
  return value.selection === 'all' ? { ...value, selection: 'filtered' } : value;
}
