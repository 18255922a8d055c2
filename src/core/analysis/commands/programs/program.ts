import { type AbstractValue, concatenateValues, propagateTaint } from '../abstract-value.js';
import type { SideEffects } from '../side-effects.js';
import type { FileRecord } from '../state/file-index.js';

/** `code` is Python, JavaScript or another general-purpose language. */
export type Dialect = 'posix' | 'powershell' | 'cmd' | 'code';

/** What programs and dialects may ask of the interpreter that runs them. */
export interface Runtime {
  readonly effects: SideEffects;
  /** The current command is followed by `;` or a line break, so the next one runs even if it fails. */
  ignoresFailure: boolean;
  /** Analyzes `script`, and returns what it prints. */
  runScript(dialect: Dialect, script: AbstractValue, input?: AbstractValue): AbstractValue;
  runProgram(argv: readonly AbstractValue[], input?: AbstractValue): AbstractValue;
  /** Analyzes the file at `path` if its text is known. Returns false if it is not. */
  runFile(path: AbstractValue, args?: readonly AbstractValue[], dialect?: Dialect): boolean;
  /** Analyzes a file that the agent wrote and that a test runner, a build or an import loads. */
  runWrittenFile(record: FileRecord): void;
  /** Analyzes lines that a start-up file or a crontab will run later. */
  runLater(lines: AbstractValue): void;
  /** The content of a file, or of a process substitution in its position. */
  openFile(name: AbstractValue): AbstractValue;
  writeFile(path: string, content: AbstractValue, appends?: boolean): void;
  getVariable(name: string): AbstractValue;
  setVariable(name: string, value: AbstractValue): void;
  bindArguments(args: readonly AbstractValue[]): void;
  /** Runs `analyze` one level deeper. Throws past the depth limit. */
  runNested<Result>(analyze: () => Result): Result;
  /** Counts one step and `characterCount` characters. Throws past either limit. */
  consumeBudget(characterCount: number): void;
}

/** One program with its expanded arguments. */
export interface Invocation {
  name: string;
  args: readonly AbstractValue[];
  input: AbstractValue;
  runtime: Runtime;
  effects: SideEffects;
}

/** Records what a program would do, and returns what it prints if anything is known about that. */
// biome-ignore lint/suspicious/noConfusingVoidType: most programs return nothing
export type Program = (invocation: Invocation) => AbstractValue | void;

/** The budget, in characters, of a command that scans a result or the history of results. */
export const RESULT_SCAN_COST = 20_000;
/** No option's name is longer. */
const MAX_OPTION_LENGTH = 64;

export const splitNames = (names: string) => names.trim().split(/\s+/);

/** Builds a table from keys that are space-separated names. */
export function indexByName<Entry>(table: Record<string, Entry>): Map<string, Entry> {
  return new Map(
    Object.entries(table).flatMap(([names, entry]) =>
      splitNames(names).map((name) => [name, entry] as const),
    ),
  );
}

export const getTexts = (values: readonly AbstractValue[]) => values.map(({ text }) => text);

export function hasOption(args: readonly AbstractValue[], option: RegExp): boolean {
  return args.some(({ text }) => text[0] === '-' && option.test(text.slice(0, MAX_OPTION_LENGTH)));
}

/** For cmd's programs, whose switches start with a slash. */
export function hasSwitch(args: readonly AbstractValue[], name: RegExp): boolean {
  return args.some(({ text }) => text[0] === '/' && name.test(text.slice(0, MAX_OPTION_LENGTH)));
}

/** For each option that matches, the argument after it or the value joined to it by `=`. */
export function getOptionValues(args: readonly AbstractValue[], option: RegExp): AbstractValue[] {
  return args.flatMap((arg, index) => {
    if (arg.text[0] !== '-' && arg.text[0] !== '/') return [];
    const name = arg.text.slice(0, MAX_OPTION_LENGTH).split('=', 1)[0] as string;
    if (!option.test(name)) return [];
    return name === arg.text ? (args[index + 1] ?? []) : { ...arg, text: arg.text.slice(name.length + 1) };
  });
}

export function getOptionValue(args: readonly AbstractValue[], option: RegExp): AbstractValue | undefined {
  return getOptionValues(args, option)[0];
}

function isOperand(args: readonly AbstractValue[], index: number, valued?: RegExp): boolean {
  const previous = args[index - 1]?.text ?? '';
  return args[index]?.text[0] !== '-' && !(previous.length <= MAX_OPTION_LENGTH && valued?.test(previous));
}

/** The arguments that are neither options nor the values of the options in `valued`. */
export function getOperands(args: readonly AbstractValue[], valued?: RegExp): AbstractValue[] {
  return args.filter((_, index) => isOperand(args, index, valued));
}

/** The arguments from the first operand on. */
export function skipOptions(args: readonly AbstractValue[], valued?: RegExp): AbstractValue[] {
  const start = args.findIndex((_, index) => isOperand(args, index, valued));
  return start < 0 ? [] : args.slice(start);
}

/** Joins `args` into a command line. The first is left unquoted, since it may be a whole command. */
export function joinCommandLine(args: readonly AbstractValue[]): AbstractValue {
  const quoted = args.map((arg, index) =>
    index > 0 && /\s/.test(arg.text) && !arg.text.includes('"')
      ? propagateTaint(`"${arg.text}"`, [arg])
      : arg,
  );
  return concatenateValues(quoted, ' ');
}

export const isDryRun = (args: readonly AbstractValue[]) =>
  hasOption(args, /^--(?:dry-?run(?!=(?:none|false))|help$)|^-whatif(?!:\W?false)/i);
