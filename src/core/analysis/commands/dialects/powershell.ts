import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  filterValue,
  propagateTaint,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import { removePath } from '../file-removals.js';
import { killProcesses, selectProcesses } from '../programs/processes.js';
import { indexByName, type Runtime } from '../programs/program.js';
import { type Command, type Part, parsePowerShell, type Statement, type Word } from './powershell-parser.js';

const ALIASES = indexByName({
  'rm del erase rd rmdir ri': 'remove-item',
  'ls dir gci': 'get-childitem',
  gi: 'get-item',
  'cat type gc': 'get-content',
  'cp copy cpi': 'copy-item',
  'mv move mi ren rni rename-item': 'move-item',
  ni: 'new-item',
  ac: 'add-content',
  clc: 'clear-content',
  'sl set-location chdir push-location': 'cd',
  'kill spps': 'stop-process',
  'ps gps': 'get-process',
  'start saps': 'start-process',
  iex: 'invoke-expression',
  'write write-output': 'echo',
  'sort select where ? sort-object select-object': 'where-object',
  '% foreach icm invoke-command start-job': 'foreach-object',
});
const KEYWORD =
  /^(?:if|elseif|else|while|do|until|for|switch|try|catch|finally|trap|param|begin|process|end|throw|exit|break|continue)$/;
const PATH_MEMBER = /^\.(?:FullName|Path|PSPath|Name|Id|Content)\b/i;
const METHOD = /(?:\.|::)(\w+)$/;
const REDIRECT = /^([\d*]?)(>>?)(&\d)?$/;

function getBareText(word: Word | undefined): string | undefined {
  const part = word?.[0];
  return part?.type === 'text' && !part.isQuoted ? part.text : undefined;
}

/** Evaluates PowerShell over abstract values. Cmdlets are programs like any other. */
export class PowerShellInterpreter {
  private readonly functions = new Map<string, { parameters: string[]; body: Statement[] }>();
  private stopsOnError = false;

  constructor(private readonly runtime: Runtime) {}

  analyze(text: string, input: AbstractValue): AbstractValue {
    this.stopsOnError ||= /\$ErrorActionPreference ?= ?["']Stop/i.test(text);
    return this.visitStatements(parsePowerShell(text), input);
  }

  private visitStatements(statements: Statement[], input = EMPTY_VALUE, separator = '\n'): AbstractValue {
    const { runtime } = this;
    const { copies } = runtime.effects;
    const outputs = statements.map(({ pipeline }, index) => {
      const copyCount = copies.length;
      const isChecked = this.stopsOnError || statements[index + 1]?.isConditional === true;
      runtime.ignoresFailure = !isChecked;
      const output = this.visitPipeline(pipeline, input);
      const stops = isChecked || /-(?:ErrorAction|ea) Stop/i.test(runtime.effects.source);
      if (stops) for (const copy of copies.slice(copyCount)) copy.status = 'succeeded';
      return output;
    });
    return concatenateValues(outputs, separator);
  }

  private visitPipeline(pipeline: Command[], input: AbstractValue): AbstractValue {
    const [first = [], ...rest] = pipeline;
    const operatorIndex = first
      .slice(0, 3)
      .findIndex((word) => /^(?:\+?=|in)$/i.test(getBareText(word) ?? ''));
    const variable = first[operatorIndex - 1]?.at(-1);
    // An assignment, or the head of a `foreach`.
    const isAssignment = variable?.type === 'variable';
    const commands = isAssignment ? [first.slice(operatorIndex + 1), ...rest] : pipeline;
    const output = commands.reduce((piped, command) => this.visitCommand(command, piped), input);
    if (!isAssignment) return output;
    // $HOME is read-only, so an assignment to it fails and leaves the real home directory.
    const name = this.normalizeVariableName(variable.name);
    if (name !== 'HOME') this.runtime.setVariable(name, output);
    return EMPTY_VALUE;
  }

  private visitCommand(command: Command, input: AbstractValue): AbstractValue {
    const { runtime } = this;
    runtime.consumeBudget(command.length);
    const redirectIndex = command.findLastIndex((word) => REDIRECT.test(getBareText(word) ?? ''));
    if (redirectIndex >= 0) {
      const [, stream, operator, merge] = REDIRECT.exec(getBareText(command[redirectIndex]) ?? '') ?? [];
      const output = this.visitCommand(command.toSpliced(redirectIndex, merge ? 1 : 2), input);
      if (merge) return output;
      const path = this.expandWord(command[redirectIndex + 1] ?? []).text;
      if (path) runtime.writeFile(path, stream ? UNKNOWN_VALUE : output, operator === '>>');
      return stream ? output : EMPTY_VALUE;
    }
    const [first, ...rest] = command;
    if (!first) return input;
    const name = getBareText(first)?.toLowerCase();
    if (name === 'function' || name === 'filter') return this.defineFunction(rest);
    if (name === 'return') return this.visitCommand(rest, input);
    if (name === '&' || (name === '.' && first.length === 1)) return this.runCommand(rest, input);
    const isLoop = name === 'foreach' && (first[1] ?? rest[0]?.[0])?.type === 'group';
    if (isLoop || KEYWORD.test(name ?? '')) {
      // The condition or the `try` may test the status of any earlier copy.
      if (name === 'if') for (const copy of runtime.effects.copies) copy.status = 'succeeded';
      return concatenateValues([first.slice(1), ...rest].map((word) => this.expandWord(word)));
    }
    if (name !== undefined && !/^(?:[[!+-]|\d+$)/.test(name)) return this.runCommand(command, input);
    return this.evaluateExpression(command);
  }

  private evaluateExpression(words: Word[]): AbstractValue {
    const values = words.map((word) => this.expandWord(word));
    const operators = words.map(getBareText).filter((text) => text !== undefined && /^[-+]\w*$/.test(text));
    if (operators.length === 0) return concatenateValues(values, '\n');
    if (operators.some((operator) => operator !== '+')) return propagateTaint(UNKNOWN, values);
    return concatenateValues(values.filter((_, index) => getBareText(words[index]) !== '+'));
  }

  private runCommand(command: Command, input: AbstractValue): AbstractValue {
    const { runtime } = this;
    const [first = [], ...rest] = command;
    const program = this.expandWord(first);
    if (first[0]?.type === 'block') return program;
    const written = program.text.toLowerCase();
    const name = ALIASES.get(written) ?? written;
    if (input.text) runtime.setVariable('_', input);
    const args = rest.flatMap((word) => this.expandArgument(word));
    if (name === 'foreach-object') return concatenateValues(args.length ? args : [input], '\n');
    if (name === 'where-object') {
      // `Get-Process | Where-Object Name -eq node` selects by name.
      const [property = '', , value] = args.map(({ text }) => text);
      const isByName = runtime.effects.runs.at(-1) === 'get-process' && /^(?:process)?name$/i.test(property);
      return isByName && value ? selectProcesses(value.replaceAll('*', '')) : filterValue(input);
    }
    const definition = this.functions.get(name);
    if (!definition) return runtime.runProgram([name === written ? program : { text: name }, ...args], input);
    const operands = args.filter(({ text }) => text[0] !== '-');
    for (const [index, parameter] of definition.parameters.entries())
      runtime.setVariable(parameter, operands[index] ?? UNKNOWN_VALUE);
    this.functions.delete(name);
    const output = runtime.runNested(() => this.visitStatements(definition.body, input));
    this.functions.set(name, definition);
    return output;
  }

  private defineFunction(words: Word[]): AbstractValue {
    const parts = words.flat();
    const body = parts.find((part) => part.type === 'block')?.statements ?? [];
    const declaration = [...parts, ...(body[0]?.pipeline[0]?.flat() ?? [])].find(
      (part) => part.type === 'group',
    );
    const parameters = (declaration?.statements ?? [])
      .flatMap(({ pipeline }) => pipeline.flat(2))
      .flatMap((part) => (part.type === 'variable' ? this.normalizeVariableName(part.name) : []));
    this.functions.set(getBareText(words[0])?.toLowerCase() ?? '', { parameters, body });
    return EMPTY_VALUE;
  }

  /** An array becomes one argument for each element. */
  private expandArgument(word: Word): AbstractValue[] {
    const value = this.expandWord(word);
    const isArray = word.length === 1 && word[0]?.type !== 'text' && word[0]?.type !== 'table';
    return isArray && value.text.includes('\n') && !value.file
      ? value.text.split('\n').map((text) => propagateTaint(text, [value]))
      : [value];
  }

  private expandWord(word: Word): AbstractValue {
    let value = EMPTY_VALUE;
    for (const [index, part] of word.entries()) {
      const previous = word[index - 1];
      const member = part.type === 'text' && !part.isQuoted && previous ? part.text : '';
      const method =
        word[index + 1]?.type === 'group' && part.type === 'text' && !part.isQuoted && METHOD.test(part.text);
      if (
        part.type === 'group' &&
        previous?.type === 'text' &&
        !previous.isQuoted &&
        METHOD.test(previous.text)
      )
        value = this.callMethod(value, previous.text, part.statements);
      else if (method || PATH_MEMBER.test(member)) continue;
      else if (/^\.[A-Z][\w.]*$/.test(member) && previous?.type !== 'text') value = filterValue(value);
      else value = index ? concatenateValues([value, this.expandPart(part)]) : this.expandPart(part);
    }
    return value;
  }

  /** `member` is such as `.Delete` or `[IO.Directory]::Delete`. */
  private callMethod(receiver: AbstractValue, member: string, statements: Statement[]): AbstractValue {
    const { effects } = this.runtime;
    const args = statements.flatMap(({ pipeline }) =>
      getBareText(pipeline[0]?.[0]) === undefined && pipeline.length === 1
        ? pipeline.flat().map((word) => this.expandWord(word))
        : this.visitPipeline(pipeline, EMPTY_VALUE),
    );
    const [first = UNKNOWN_VALUE, second = UNKNOWN_VALUE] = args;
    const name = METHOD.exec(member)?.[1]?.toLowerCase() ?? '';
    if (name.startsWith('delete'))
      removePath(effects, member.includes('::') ? first : receiver, !/file\]/i.test(member));
    else if (name === 'setenvironmentvariable') {
      effects.onlyReads = false;
      if (/^path$/i.test(first.text) && args.length === 3 && /^[^;%\ufffd]+$/.test(second.text))
        effects.addHazard('overwrite', 'medium', 'replaces the whole PATH', '');
    } else if (name === 'kill' || name === 'terminate') killProcesses(effects, [receiver.text]);
    else if (/^(?:write|append)all/.test(name))
      this.runtime.writeFile(first.text, second, name.startsWith('append'));
    else if (name.startsWith('readall')) return this.runtime.openFile(first);
    else if (name.startsWith('upload'))
      effects.send(first.text, name === 'uploadfile' ? effects.readFile(second.text) : second);
    else if (name.startsWith('download')) {
      const download = { text: UNKNOWN, remote: first.text };
      effects.send(first.text, first, { isFetch: true });
      if (name === 'downloadfile') this.runtime.writeFile(second.text, download);
      return download;
    } else if (name === 'frombase64string')
      return {
        ...first,
        text: first.text.includes(UNKNOWN)
          ? UNKNOWN
          : Buffer.from(first.text, 'base64').toString().replaceAll('\0', ''),
        coded: true,
      };
    else if (name === 'getstring' || name === 'create') return first;
    return propagateTaint(UNKNOWN, [receiver, ...args]);
  }

  private expandPart(part: Part): AbstractValue {
    const { runtime } = this;
    if (part.type === 'text') return { text: part.text };
    if (part.type === 'variable') {
      const name = this.normalizeVariableName(part.name);
      if (name === 'NULL') return EMPTY_VALUE;
      return name === 'TRUE' || name === 'FALSE' ? { text: name.toLowerCase() } : runtime.getVariable(name);
    }
    if (part.type !== 'table') return runtime.runNested(() => this.visitStatements(part.statements));
    const words = part.statements.flatMap(({ pipeline }) => pipeline.flat());
    return concatenateValues(
      words.map((word) => this.expandWord(word)),
      ' ',
    );
  }

  private normalizeVariableName(name: string): string {
    const plain = name.replace(/^\w+:/, '').toUpperCase();
    return plain === 'PSITEM' ? '_' : plain;
  }
}
