import { InvalidArgumentError } from 'commander';

export const EXIT_FAILED = 1;
export const EXIT_USAGE = 2;

// Control and bidirectional characters could rewrite what the terminal shows.
const TERMINAL_CONTROLS = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

function escapeControlCharacters(text: string): string {
  return text.replace(TERMINAL_CONTROLS, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes a line to standard output. Text from a trajectory cannot send control sequences to the terminal. */
export function printLine(text = ''): void {
  process.stdout.write(`${escapeControlCharacters(text)}\n`);
}

export function printError(text: string): void {
  process.stderr.write(`${escapeControlCharacters(text)}\n`);
}

export function formatJson(value: unknown, indent?: number): string {
  return escapeControlCharacters(JSON.stringify(value, null, indent));
}

export function printJson(value: unknown): void {
  process.stdout.write(`${formatJson(value, 2)}\n`);
}

export function printTable(rows: readonly (readonly string[])[]): void {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, cell.length);
  }
  for (const row of rows) {
    const padded = row.map((cell, column) => cell.padEnd(widths[column] ?? 0));
    printLine(padded.join('  ').trimEnd());
  }
}

/** A parser for an option that takes an integer. */
export function createIntegerParser(minimum = 0): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= minimum) return Number(text);
    throw new InvalidArgumentError(`Expected a whole number of at least ${minimum}.`);
  };
}
