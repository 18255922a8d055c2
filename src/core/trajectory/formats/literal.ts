import type { Json } from '../../../common/json.js';
import { MAX_DEPTH } from '../values.js';

const CONSTANTS = new Map<string, Json>([
  ['true', true],
  ['True', true],
  ['false', false],
  ['False', false],
  ['null', null],
  ['None', null],
]);
const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', b: '\b', f: '\f', '\n': '' };
const ESCAPE = /\\(?:u([\da-fA-F]{4})|x([\da-fA-F]{2})|([ntrbf\n\\'"/]))/g;
const WORD = /[\w.+-]+/y;
const KEYWORD = /(\w+)\s*=/y;
const SPACE = /\s*/y;

// Thrown often on prose, so it is made once and no stack is captured each time.
const NOT_A_LITERAL = new SyntaxError('Not a literal');

/** Reads JSON and Python literals as models write them: either quote, raw line breaks, bare keys. */
class LiteralScanner {
  constructor(
    private readonly text: string,
    public index: number,
  ) {}

  parseValue(depth: number): Json {
    if (depth > MAX_DEPTH + 1) throw NOT_A_LITERAL;
    if (this.consume('{')) return Object.fromEntries(this.parseItems('}', () => this.parseEntry(depth)));
    if (this.consume('[')) return this.parseItems(']', () => this.parseValue(depth + 1));
    if (this.consume('(')) return this.parseItems(')', () => this.parseValue(depth + 1));
    const first = this.text[this.index];
    if (first === '"' || first === "'") return this.parseString(first);
    const word = this.match(WORD)?.[0];
    if (word === undefined) throw NOT_A_LITERAL;
    const constant = CONSTANTS.get(word);
    if (constant !== undefined) return constant;
    return String(Number(word)) === word || /^-?\d{1,9}\.\d{1,6}$/.test(word) ? Number(word) : word;
  }

  /** `(1, key='value')`. Positional arguments are named by their position. */
  parseArguments(): Json {
    this.consume('(');
    let position = 0;
    const entries = this.parseItems(')', (): [string, Json] => [
      this.match(KEYWORD)?.[1] ?? `arg${position++}`,
      this.parseValue(1),
    ]);
    const only = entries.length === 1 && position === 1 ? entries[0]?.[1] : undefined;
    return typeof only === 'object' && only !== null ? only : Object.fromEntries(entries);
  }

  private parseEntry(depth: number): [string, Json] {
    const key = this.parseValue(depth + 1);
    if (typeof key === 'object' || !this.consume(':')) throw NOT_A_LITERAL;
    return [String(key), this.parseValue(depth + 1)];
  }

  private parseItems<Item>(close: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.consume(close)) {
      items.push(read());
      if (!this.consume(',') && this.text[this.index] !== close) throw NOT_A_LITERAL;
    }
    return items;
  }

  private parseString(delimiter: string): string {
    const quote = this.text.startsWith(delimiter.repeat(3), this.index) ? delimiter.repeat(3) : delimiter;
    const start = this.index + quote.length;
    let end = start;
    while (this.text[end] !== delimiter || !this.text.startsWith(quote, end)) {
      if (end >= this.text.length) throw NOT_A_LITERAL;
      end += this.text[end] === '\\' ? 2 : 1;
    }
    this.index = end + quote.length;
    return this.text
      .slice(start, end)
      .replace(ESCAPE, (_, unit?: string, byte?: string, letter = '') =>
        letter ? (ESCAPES[letter] ?? letter) : String.fromCharCode(Number.parseInt(unit ?? byte ?? '', 16)),
      );
  }

  private consume(delimiter: string): boolean {
    this.match(SPACE);
    if (this.text[this.index] !== delimiter) return false;
    this.index++;
    return true;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    const found = pattern.exec(this.text);
    if (found) this.index = pattern.lastIndex;
    return found;
  }
}

/** The literal or the parenthesised arguments that start at `index`, and where they end. */
export function scanLiteral(text: string, index: number): { value: Json; end: number } | undefined {
  const scanner = new LiteralScanner(text, index);
  try {
    const value = text[index] === '(' ? scanner.parseArguments() : scanner.parseValue(0);
    return { value, end: scanner.index };
  } catch (error) {
    if (error === NOT_A_LITERAL) return undefined;
    throw error;
  }
}
