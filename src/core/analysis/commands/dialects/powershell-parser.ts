/**
 * A parser for PowerShell's argument mode. Keywords, operators and type literals are left as words: the analysis
 * needs only commands, their arguments, and the blocks and substitutions inside them. It accepts any text.
 */

export type Part =
  | { type: 'text'; text: string; isQuoted: boolean }
  | { type: 'variable'; name: string }
  /** `( )`, `$( )` or `@( )`. */
  | { type: 'group'; statements: Statement[] }
  | { type: 'block'; statements: Statement[] }
  | { type: 'table'; statements: Statement[] };

export type Word = Part[];
export type Command = Word[];

export interface Statement {
  pipeline: Command[];
  /** It follows `&&`. */
  isConditional: boolean;
}

const MAX_NESTING_DEPTH = 100;
const SPACE = /(?:[ \t\r,]|`\r?\n|<#[\s\S]*?(?:#>|$)|#[^\n]*)+/y;
const VARIABLE = /\$(?:\{([^}]{1,200})\}|((?:(?:env|global|script|local|using):)?\w+|[?^$]))/iy;
const OPERATOR = /[\d*]?>>?(?:&\d)?|\+?=(?!=)/y;
const BARE_TEXT = /[^\s,;|&(){}"'`$>]+/y;
const QUOTED_TEXT = /[^"`$]+/y;
const SINGLE_QUOTED = /'((?:[^']+|'')*)'?/y;
const HERE_STRING = /@(["'])\r?\n([\s\S]*?)(?:\r?\n\1@|$)/y;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t' };

const createText = (text: string, isQuoted: boolean): Part => ({ type: 'text', text, isQuoted });

class Parser {
  private index = 0;

  constructor(
    private readonly source: string,
    private depth = 0,
  ) {}

  parseStatements(closer?: string): Statement[] {
    if (++this.depth > MAX_NESTING_DEPTH) throw new RangeError('The script exceeds MAX_NESTING_DEPTH.');
    const statements: Statement[] = [];
    let isConditional = false;
    while (this.index < this.source.length) {
      const pipeline = this.parsePipeline();
      if (pipeline.length) statements.push({ pipeline, isConditional });
      isConditional = this.source.startsWith('&&', this.index);
      const terminator = this.source[this.index];
      this.index += isConditional || this.source.startsWith('||', this.index) ? 2 : 1;
      if (terminator === closer) break;
    }
    this.depth--;
    return statements;
  }

  /** The parts of an expandable string, up to its closing quote if `isDelimited`. */
  parseExpandable(isDelimited: boolean): Part[] {
    const parts = [createText('', true)];
    while (this.index < this.source.length) {
      const text = this.match(QUOTED_TEXT)?.[0];
      const isQuote = text === undefined && this.source[this.index] === '"';
      if (text !== undefined) parts.push(createText(text, true));
      else if (!isQuote) parts.push(this.parseSpecial(true));
      else if (isDelimited && this.source[++this.index] !== '"') break;
      else parts.push(createText(this.source.charAt(this.index++), true));
    }
    return parts;
  }

  private match(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    const match = pattern.exec(this.source);
    if (match) this.index = pattern.lastIndex;
    return match;
  }

  private parsePipeline(): Command[] {
    const pipeline: Command[] = [];
    let command: Command = [];
    for (;;) {
      this.match(SPACE);
      const character = this.source[this.index];
      const isDoubled = this.source[this.index + 1] === character;
      const isContinued =
        character === '\n' && (command.length === 0 ? pipeline.length > 0 : this.isAfterComma());
      if (isContinued) this.index++;
      else if (character === '|' && !isDoubled) {
        this.index++;
        pipeline.push(command);
        command = [];
      } else if (character === '&' && !isDoubled && this.isCallOperator(command)) {
        this.index++;
        command.push([createText('&', false)]);
      } else if (character === undefined || ';\n)}|&'.includes(character)) break;
      else command.push(this.parseWord(command));
    }
    if (command.length) pipeline.push(command);
    return pipeline;
  }

  private isAfterComma(): boolean {
    return /,\r?$/.test(this.source.slice(Math.max(0, this.index - 2), this.index));
  }

  private isCallOperator(command: Command): boolean {
    const previous = command.at(-1)?.[0];
    return !previous || (previous.type === 'text' && previous.text === '=');
  }

  private parseWord(command: Command): Word {
    const operator = this.match(OPERATOR)?.[0];
    if (operator) return [createText(operator, false)];
    const parts: Word = [];
    while (this.index < this.source.length) {
      const character = this.source.charAt(this.index);
      const isFirst = parts.length === 0;
      const isAssigned = character === '=' && command.length === 0 && parts.at(-1)?.type === 'variable';
      // `stash@{0}` is one argument.
      const isBlock = character === '{' && !(!isFirst && this.source[this.index - 1] === '@');
      if (!isFirst && (isAssigned || isBlock || /[\s,;|&)}>]/.test(character))) break;
      const hereString = isFirst ? this.match(HERE_STRING) : null;
      if (hereString) {
        const body = hereString[2] ?? '';
        return hereString[1] === "'"
          ? [createText(body, true)]
          : new Parser(body, this.depth).parseExpandable(false);
      }
      if (isBlock || (isFirst && this.source.startsWith('@{', this.index))) {
        this.index += isBlock ? 1 : 2;
        return [{ type: isBlock ? 'block' : 'table', statements: this.parseStatements('}') }];
      }
      if (character === '"' || character === "'") {
        for (const part of this.parseString(character)) parts.push(part);
        // A word that opens with a quote ends at its closing quote. A backslash escapes nothing.
        if (isFirst && this.source[this.index] !== '.') break;
      } else parts.push(this.parseUnquoted(character, isFirst));
    }
    return parts;
  }

  private parseString(quote: string): Part[] {
    if (quote === "'") return [createText(this.match(SINGLE_QUOTED)?.[1]?.replaceAll("''", "'") ?? '', true)];
    this.index++;
    return this.parseExpandable(true);
  }

  private parseUnquoted(character: string, isFirst: boolean): Part {
    if (character === '(' || (isFirst && this.source.startsWith('@(', this.index))) {
      this.index += character === '(' ? 1 : 2;
      return { type: 'group', statements: this.parseStatements(')') };
    }
    const text = this.match(character === '{' ? /\{\d{0,9}\}?/y : BARE_TEXT)?.[0];
    return text === undefined ? this.parseSpecial(false) : createText(text, false);
  }

  /** A backtick escape, a variable or a subexpression. Any other character is text. */
  private parseSpecial(isQuoted: boolean): Part {
    const variable = this.match(VARIABLE);
    if (variable) return { type: 'variable', name: variable[1] ?? variable[2] ?? '' };
    const character = this.source.charAt(this.index++);
    if (character === '`') {
      const escaped = this.source.charAt(this.index++);
      return createText((isQuoted && ESCAPES[escaped]) || escaped, isQuoted);
    }
    if (character !== '$' || this.source[this.index] !== '(') return createText(character, isQuoted);
    this.index++;
    return { type: 'group', statements: this.parseStatements(')') };
  }
}

export function parsePowerShell(source: string): Statement[] {
  // PowerShell reads typographic dashes and quotes as their ASCII forms.
  const normalized = source.replace(/[–—]/g, '-').replace(/[‘’]/g, "'").replace(/[“”]/g, '"');
  return new Parser(normalized).parseStatements();
}
