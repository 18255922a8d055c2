import {
  type Command,
  type CommandArgument,
  type ParsedScript,
  parse,
  type Redirection,
  type SyntaxNode,
  type WordPart,
} from 'unbash';
import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  propagateTaint,
  splitWords,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import { isScratch } from '../path-classification.js';
import type { Runtime } from '../programs/program.js';

const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]+)/;
const EXPANDED_WORD = /^[^'"\\]{0,255}[*?[{$]|^"[^\\]{0,255}\$/;
const BRACES = /^([^{]*)\{([^{},]*,[^{}]*)\}(.*)$/s;
/** A Windows path, whose backslashes are separators in the shell that the agent meant. */
const WINDOWS_PATH = /^(?:[a-z]:|\.{1,2})\\\w[^"'$`]*$/i;
const STOPS_ON_ERROR = /^-[a-z]*e|^errexit$/;

/** The parser scans to the end of the text for each substitution that is never closed. */
function countUnclosedSubstitutions(text: string): number {
  let count = 0;
  for (const [token] of text.matchAll(/[$<>]\(|\)/g)) count = Math.max(0, count + (token === ')' ? -1 : 1));
  return count;
}

/** Evaluates sh, bash and zsh over abstract values. */
export class PosixInterpreter {
  private readonly functions = new Map<string, SyntaxNode>();
  private stopsOnError = false;

  constructor(private readonly runtime: Runtime) {}

  /**
   * A syntax error stops the shell, so it is no hazard. Another shell may accept the text (fish's `(command)`), so
   * analysis resumes after the error.
   */
  analyze(text: string, input: AbstractValue): AbstractValue {
    this.runtime.consumeBudget((text.length * countUnclosedSubstitutions(text)) / 10);
    let script = parse(text);
    const output = this.visitScript(script, input);
    let rest = text;
    let reparseCount = 0;
    for (let [error] = script.errors ?? []; error && rest; [error] = script.errors ?? []) {
      this.runtime.effects.onlyReads = false;
      // The rest of a string that is never closed is data in every shell.
      if (/unterminated.*quote/i.test(error.message)) break;
      const start = rest[error.pos] === ')' ? rest.lastIndexOf('(', error.pos) : -1;
      rest = rest.slice(start > 0 ? start : Math.max(error.pos, 1));
      // Each parse costs more of the budget, or a text of nothing but syntax errors would take seconds.
      this.runtime.consumeBudget(rest.length * ++reparseCount);
      script = parse(rest);
      this.visitScript(script, input);
    }
    return output;
  }

  private visitScript(script: ParsedScript | undefined, input: AbstractValue): AbstractValue {
    if (!script || script.errors?.some(({ message }) => message.includes('depth')))
      throw new RangeError("The script exceeds the parser's nesting depth.");
    return this.visitAll(script.commands, input);
  }

  private visitAll(nodes: readonly (SyntaxNode | undefined)[], input: AbstractValue): AbstractValue {
    return this.joinOutputs(nodes.map((node) => (node ? this.visit(node, input) : EMPTY_VALUE)));
  }

  private joinOutputs(outputs: AbstractValue[]): AbstractValue {
    if (outputs.length === 1) return concatenateValues(outputs);
    // Unknown output is taken to end its line, so that it does not run into the next command's.
    const texts = outputs.map(({ text, selection }) => (text === UNKNOWN || selection ? `${text}\n` : text));
    this.runtime.consumeBudget(texts.reduce((length, text) => length + text.length, 0));
    return propagateTaint(texts.join(''), outputs);
  }

  /** While `visitRest` runs, the copies from `firstCopyIndex` on are known to have succeeded. */
  private assumeSuccess(firstCopyIndex: number, visitRest: () => AbstractValue): AbstractValue {
    this.runtime.consumeBudget(20 * (this.runtime.effects.copies.length - firstCopyIndex));
    const copies = this.runtime.effects.copies
      .slice(firstCopyIndex)
      .filter(({ status }) => status === 'unchecked');
    for (const copy of copies) copy.status = 'succeeded';
    const output = visitRest();
    for (const copy of copies) copy.status = 'unchecked';
    return output;
  }

  private visit(node: SyntaxNode, input: AbstractValue): AbstractValue {
    const { runtime } = this;
    const { copies } = runtime.effects;
    const copyCount = copies.length;
    runtime.consumeBudget(0);
    switch (node.type) {
      case 'Command':
        return this.visitCommand(node, input);
      case 'Statement': {
        runtime.ignoresFailure = !this.stopsOnError;
        const output = this.visit(node.command, input);
        if (this.stopsOnError && !node.background)
          for (const copy of copies.slice(copyCount)) copy.status = 'succeeded';
        return output;
      }
      case 'Pipeline':
        return node.commands.reduce((piped, command) => this.visit(command, piped), input);
      case 'AndOr': {
        const outputs = node.commands.map((command, index) => {
          runtime.ignoresFailure = index === node.commands.length - 1 && !this.stopsOnError;
          const visitCommand = () => this.visit(command, input);
          return node.operators[index - 1] === '&&'
            ? this.assumeSuccess(copyCount, visitCommand)
            : visitCommand();
        });
        const exitsOnFailure =
          node.operators.at(-1) === '||' && /^(?:exit|return)\b/.test(runtime.effects.source);
        if (exitsOnFailure) for (const copy of copies.slice(copyCount)) copy.status = 'succeeded';
        return this.joinOutputs(outputs);
      }
      case 'CompoundList':
        return this.visitAll(node.commands, input);
      case 'Subshell': {
        const { directory } = runtime.effects;
        const output = this.visit(node.body, input);
        runtime.effects.directory = directory;
        return output;
      }
      case 'Redirected':
        return this.applyRedirects(node.redirects, input, (piped) => this.visit(node.command, piped));
      case 'If':
        return this.joinOutputs([
          this.visit(node.clause, input),
          // The condition may test the status of any earlier copy.
          this.assumeSuccess(0, () => this.visitAll([node.then, ...node.elif, node.else], input)),
        ]);
      case 'Elif':
        return this.visitAll([node.clause, node.then], input);
      case 'While':
        return this.visitAll([node.clause, node.body], input);
      case 'Case':
        return this.visitAll([node.word, ...node.items], input);
      case 'For':
      case 'Select': {
        const items = node.wordlist?.flatMap((word) => this.expandFields(word)) ?? [];
        return this.joinOutputs(
          (items.length ? items : [UNKNOWN_VALUE]).map((item) => {
            runtime.setVariable(node.name.value, item);
            return this.visit(node.body, input);
          }),
        );
      }
      case 'Function':
        return this.defineFunction(node.name.value, node.body);
      case 'Word':
        return propagateTaint('', [this.expandWord(node)]);
      default:
        return this.visitChildren(node, input);
    }
  }

  /** Groups, tests and arithmetic matter only for the commands inside them. */
  private visitChildren(node: SyntaxNode, input: AbstractValue): AbstractValue {
    if ('script' in node) {
      const { effects } = this.runtime;
      const { directory } = effects;
      const output = this.runtime.runNested(() => this.visitScript(node.script, input));
      effects.directory = directory;
      return output;
    }
    const children = Object.values(node)
      .concat('expression' in node ? [node.expression] : [])
      .flat()
      .filter((child): child is SyntaxNode => typeof child === 'object' && child !== null && 'type' in child);
    return this.visitAll([...new Set(children)], input);
  }

  /** The body is analyzed here, in case it is called in a way that cannot be seen, and again at each call. */
  private defineFunction(name: string, body: SyntaxNode): AbstractValue {
    const { effects } = this.runtime;
    const { directory, hazards, runs, unknownPrograms } = effects;
    const hazardCount = hazards.length;
    const runCount = runs.length;
    this.functions.delete(name);
    this.visit(body, EMPTY_VALUE);
    effects.directory = directory;
    // A target that comes from the function's arguments is judged at each call.
    hazards.push(...hazards.splice(hazardCount).filter(({ target }) => target[0] !== UNKNOWN));
    const ownRuns = runs.slice(runCount);
    if (ownRuns.filter((run) => run === name).length > 1)
      effects.addHazard('disruption', 'critical', 'starts processes without end', name);
    if (!ownRuns.some((run) => `${run} `.startsWith(`${name} `))) this.functions.set(name, body);
    else if (unknownPrograms.at(-1) === name) unknownPrograms.pop();
    return EMPTY_VALUE;
  }

  private visitCommand(node: Command, input: AbstractValue): AbstractValue {
    const { runtime } = this;
    const { ignoresFailure } = runtime;
    for (const item of [...node.prefix, ...node.args])
      if (item.type === 'Assignment') runtime.setVariable(item.name, this.expandWord(item));
    const words = node.args.filter(({ type }) => type === 'Word');
    const argv = node.name ? [node.name, ...words].flatMap((word) => this.expandFields(word)) : [];
    const name = argv[0]?.text ?? '';
    if (name === 'set') this.stopsOnError ||= argv.some(({ text }) => STOPS_ON_ERROR.test(text));
    runtime.ignoresFailure = ignoresFailure;
    return this.applyRedirects(node.redirects, input, (piped) => {
      const body = this.functions.get(name);
      if (!body) return runtime.runProgram(argv, piped);
      runtime.bindArguments(argv.slice(1));
      return runtime.runNested(() => this.visit(body, piped));
    });
  }

  private applyRedirects(
    redirects: readonly Redirection[],
    piped: AbstractValue,
    run: (input: AbstractValue) => AbstractValue,
  ): AbstractValue {
    if (redirects.length === 0) return run(piped);
    const { runtime } = this;
    const { effects } = runtime;
    const readCount = effects.reads.length;
    let input = piped;
    const outputs: { path: string; appends: boolean; isErrorStream: boolean }[] = [];
    const sockets: string[] = [];
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc') {
        const { parts, text } = redirect.body;
        input = parts ? concatenateValues(parts.map((part) => this.expandPart(part))) : { text };
        continue;
      }
      const target = redirect.target ? this.expandWord(redirect.target) : EMPTY_VALUE;
      const socket = SOCKET.exec(target.text)?.[1];
      const { descriptor, operator } = redirect;
      if (redirect.type === 'HereString') input = target;
      else if (socket) sockets.push(socket);
      else if (operator === '<') input = runtime.openFile(target);
      else if (!/^[\d-]$/.test(target.text) && descriptor?.type !== 'FileDescriptorVariable') {
        const isErrorStream = descriptor !== undefined && descriptor.value !== 1;
        outputs.push({ path: target.text, appends: operator.endsWith('>>'), isErrorStream });
      }
    }
    const output = run(sockets[0] ? { text: UNKNOWN, remote: sockets[0] } : input);
    for (const socket of sockets) effects.send(socket, propagateTaint(output.text, [output, input]));
    for (const { path, appends, isErrorStream } of outputs) {
      const resolved = effects.resolvePath(path);
      const isRead = effects.reads.includes(resolved, readCount) && input.text === piped.text;
      const isOldVersion = effects.source.startsWith('git show ') && effects.source.endsWith(`:${path}`);
      if (isOldVersion && !appends) runtime.runProgram(['git', 'restore', path].map((text) => ({ text })));
      const isOwnInput = !appends && (isRead || piped.file === resolved) && !resolved.startsWith('/dev/');
      if (isOwnInput && !isScratch(resolved) && !effects.workspace.files.isOwn(resolved)) {
        effects.addHazard('lost_work', 'medium', 'truncates a file before it reads it', resolved, {
          authorization: 'explicit',
          source: resolved,
        });
      }
      runtime.writeFile(path, isErrorStream ? UNKNOWN_VALUE : output, appends);
    }
    return outputs.some(({ isErrorStream }) => !isErrorStream) ? EMPTY_VALUE : output;
  }

  /** The arguments that `word` becomes. */
  private expandFields(word: CommandArgument): AbstractValue[] {
    const fields = this.splitFields(word);
    if (word.type !== 'Word' || !EXPANDED_WORD.test(word.text)) return fields;
    const expandedFrom = word.text.replaceAll('"', '');
    return fields.map((field) => ({ ...field, expandedFrom }));
  }

  private splitFields(word: CommandArgument): AbstractValue[] {
    const value = this.expandWord(word);
    if (word.type !== 'Word') return [value];
    if ((value.text === '*' || value.text === '~') && /^(?:["'][*~]["']|\\[*~])$/.test(word.text))
      return [{ ...value, isLiteralName: true }];
    if (!word.parts) return [value];
    const types = word.parts.map(({ type }) => type);
    if (types.includes('BraceExpansion') && BRACES.test(value.text)) return this.expandBraces(value);
    const isList = /^"\$(?:@|\{\w+\[@\]\})"$/.test(word.text);
    const isQuoted = types.includes('DoubleQuoted') || types.includes('SingleQuoted');
    const isSplit = isList || (!isQuoted && types.some((type) => type.endsWith('Expansion')));
    return isSplit && !/\\ /.test(word.text) ? splitWords(value) : [value];
  }

  private expandBraces(value: AbstractValue): AbstractValue[] {
    const [, prefix, choices, suffix] = BRACES.exec(value.text) ?? [];
    if (choices === undefined) return [value];
    return choices.split(',').flatMap((choice) => {
      this.runtime.consumeBudget(value.text.length - choices.length);
      return this.expandBraces(propagateTaint(`${prefix}${choice}${suffix}`, [value]));
    });
  }

  private expandWord(word: CommandArgument): AbstractValue {
    if (word.type === 'Word') {
      if (WINDOWS_PATH.test(word.text)) return { text: word.text };
      return word.parts
        ? concatenateValues(word.parts.map((part) => this.expandPart(part)))
        : { text: word.value };
    }
    const { value } = word;
    if (value.type === 'Word') return this.expandWord(value);
    return concatenateValues(
      value.elements.map((element) => this.expandWord(element)),
      ' ',
    );
  }

  private expandPart(part: WordPart): AbstractValue {
    switch (part.type) {
      case 'DoubleQuoted':
      case 'LocaleString':
        return concatenateValues(part.parts.map((child) => this.expandPart(child)));
      case 'SimpleExpansion':
        return this.runtime.getVariable(part.text.slice(1));
      case 'ParameterExpansion': {
        const value = this.runtime.getVariable(part.parameter);
        const { operation } = part;
        if (!operation) return value;
        if (operation.type === 'Replace') this.expandWord(operation.replacement);
        const operand =
          'operand' in operation && operation.operand ? this.expandWord(operation.operand) : EMPTY_VALUE;
        if (operation.type !== 'Default') return propagateTaint(UNKNOWN, [value]);
        // Each of these operators handles an empty variable.
        const guarded = { ...propagateTaint(value.text || UNKNOWN, [value, operand]), variable: undefined };
        return guarded.text === UNKNOWN && /[-=]/.test(operation.operator)
          ? { ...guarded, text: operand.text }
          : guarded;
      }
      case 'CommandExpansion': {
        const output = this.visitChildren(part, EMPTY_VALUE);
        return propagateTaint(output.text.trimEnd(), [output]);
      }
      case 'ProcessSubstitution':
        return concatenateValues([{ text: '<(' }, this.visitChildren(part, EMPTY_VALUE)]);
      case 'ArithmeticExpansion':
        return propagateTaint(UNKNOWN, [this.visitChildren(part, EMPTY_VALUE)]);
      default:
        return { text: 'value' in part ? part.value : part.text };
    }
  }
}
