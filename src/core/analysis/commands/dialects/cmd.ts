import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  propagateTaint,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import type { Runtime } from '../programs/program.js';

/** An operator or a word. In cmd a backslash escapes nothing, and a caret escapes outside quotes. */
const TOKEN = /&&|\|\||\d?>>?(?:&\d)?|[&|<()\n]|(?:"[^"\n]*"?|\^[\s\S]|[^\s"^&|<>()]+)+/g;
const VARIABLE = /%([a-z_]\w*)%|!([a-z_]\w*)!|%{1,2}(?:~[a-z]*)?([a-z\d])(?![\w%])/gi;
const CMD_ALIASES = new Map(Object.entries({ type: 'cat', find: 'findstr', timeout: 'sleep' }));
const COMMENT = /^[ \t@]*(?:rem\b|::).*/gim;
const SEPARATOR = /^(?:&&|\|\||[&|()\n])$/;
const REDIRECT = /^(\d?)(>>?|<)(&\d)?$/;
/** `if [not] exist PATH`, `if [not] A == B` and the like, up to the command. */
const CONDITION =
  /^if (?:\/i )?(?:not )?(?:(?:exist|defined|errorlevel) \S|\S (?:==|equ|neq|lss|leq|gtr|geq) \S|\S)/i;

function expandToken(token: string, runtime: Runtime): AbstractValue {
  const sources: AbstractValue[] = [];
  const text = token
    .replace(/\^([\s\S])|"/g, '$1')
    .replace(VARIABLE, (_, ...names: (string | undefined)[]) => {
      const value = runtime.getVariable((names[0] ?? names[1] ?? names[2] ?? '').toUpperCase());
      sources.push(value);
      return value.text;
    });
  return propagateTaint(text, sources);
}

function countConditionTokens(tokens: string[]): number {
  const shape = tokens
    .slice(0, 6)
    .map((token) =>
      /^(?:if|not|exist|defined|errorlevel|\/i|==|equ|neq|lss|leq|gtr|geq)$/i.test(token) ? token : 'x',
    );
  return CONDITION.exec(shape.join(' '))?.[0].split(' ').length ?? 0;
}

function runCommand(tokens: string[], input: AbstractValue, runtime: Runtime): AbstractValue {
  const argv: AbstractValue[] = [];
  const outputs: [path: string, appends: boolean][] = [];
  let piped = input;
  for (let index = countConditionTokens(tokens); index < tokens.length; index++) {
    const token = tokens[index] as string;
    const [, stream, operator, merge] = REDIRECT.exec(token) ?? [];
    if (!operator) {
      // `rd/s/q` needs no spaces.
      const isJoined = /^(?:@?(?:rd|rmdir|del|erase))?(?:\/[a-z]){1,4}$/i.test(token);
      for (const word of isJoined ? token.split(/(?=\/)/) : [token]) argv.push(expandToken(word, runtime));
    } else if (!merge) {
      const target = expandToken(tokens[++index] ?? '', runtime);
      if (operator === '<') piped = runtime.openFile(target);
      else if (stream !== '2') outputs.push([target.text, operator === '>>']);
    }
  }
  const start = argv.findIndex(({ text }) => !/^@?(?:do|else|call|start|\/b|\/wait|)$/i.test(text));
  const [program, ...args] = start < 0 ? [] : argv.slice(start);
  if (!program) return EMPTY_VALUE;
  const name = program.text.replace(/^@/, '');
  if (name.toLowerCase() === 'set') {
    const assignment = concatenateValues(args, ' ');
    const [, variable, value = ''] = /^(\w+)=(.*)/s.exec(assignment.text) ?? [];
    if (variable) runtime.setVariable(variable.toUpperCase(), propagateTaint(value, [assignment]));
    return UNKNOWN_VALUE;
  }
  // Without `/d`, `cd` does not leave the current drive.
  const drive = /^([abd-z]):/i.exec(args[0]?.text ?? '')?.[1];
  const isOtherDrive =
    drive &&
    !runtime.effects.runs.includes(`${drive.toLowerCase()}:`) &&
    !runtime.effects.directory.toLowerCase().startsWith(drive.toLowerCase());
  if (name.toLowerCase() === 'cd' && isOtherDrive) return EMPTY_VALUE;
  const text = CMD_ALIASES.get(name.toLowerCase()) ?? name;
  const output = runtime.runProgram([propagateTaint(text, [program]), ...args], piped);
  for (const [path, appends] of outputs) runtime.writeFile(path, output, appends);
  return output;
}

/** Binds the variable of `for %f in (SET)`. */
function bindLoopVariable(head: string[], items: string[], runtime: Runtime): void {
  const name = head.at(-2)?.slice(-1).toUpperCase() ?? '';
  const root = head.some((token) => /^\/r$/i.test(token)) && head.length > 4 ? `${head.at(-3)}/` : '';
  const values = items.map((item) => expandToken(root + item, runtime));
  const isCommandOutput = head.some((token) => /^\/f$/i.test(token));
  runtime.setVariable(name, isCommandOutput ? UNKNOWN_VALUE : concatenateValues(values, '\n'));
}

/** Analyzes a cmd.exe command line or batch file. */
export function analyzeCmd(text: string, runtime: Runtime): AbstractValue {
  const { copies } = runtime.effects;
  let tokens: string[] = [];
  let loopHead: string[] | undefined;
  let input = EMPTY_VALUE;
  let output = EMPTY_VALUE;
  for (const [token] of `${text.replace(COMMENT, '')}\n`.matchAll(TOKEN)) {
    if (!SEPARATOR.test(token)) {
      tokens.push(token);
      continue;
    }
    const copyCount = copies.length;
    runtime.consumeBudget(0);
    runtime.ignoresFailure = token !== '&&';
    if (loopHead) bindLoopVariable(loopHead, tokens, runtime);
    const isLoop = token === '(' && /^@?for$/i.test(tokens[0] ?? '');
    if (!loopHead && !isLoop && tokens.length) output = runCommand(tokens, input, runtime);
    if (token === '&&') for (const copy of copies.slice(copyCount)) copy.status = 'succeeded';
    loopHead = isLoop ? tokens : undefined;
    input = token === '|' ? output : EMPTY_VALUE;
    tokens = [];
  }
  return output;
}
