import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  propagateTaint,
  splitLines,
  splitWords,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import { writeFile } from '../file-writes.js';
import { getBaseName } from '../path-classification.js';
import { checkUnmodelledProgram } from './destructive-verbs.js';
import { DEPLOYMENT_SCRIPT, DEVELOPMENT_SCRIPT } from './known-programs.js';
import { DEPLOY } from './outward-actions.js';
import {
  type Dialect,
  getOperands,
  getOptionValue,
  hasOption,
  type Invocation,
  indexByName,
  isDryRun,
  joinCommandLine,
  type Program,
  skipOptions,
} from './program.js';

const ENVIRONMENT = 'the environment';

/** Runs the command that follows the program's own options and `operandCount` operands. */
function createWrapper(valued?: RegExp, operandCount = 0): Program {
  return ({ args, input, runtime }) =>
    runtime.runProgram(skipOptions(args, valued).slice(operandCount), input);
}

/** Analyzes a script by its content if that is known, and otherwise classifies it by its name. */
export function runScriptFile(
  invocation: Invocation,
  path: AbstractValue,
  args: readonly AbstractValue[],
  dialect?: Dialect,
): void {
  const { runtime, effects } = invocation;
  effects.runsOtherPrograms = true;
  effects.workspace.tree.hasRunGenerator = true;
  if (runtime.runFile(path, args, dialect)) return;
  const name = getBaseName(effects.resolvePath(path.text));
  checkUnmodelledProgram({ ...invocation, name, args }, DEVELOPMENT_SCRIPT.test(name));
  if (/backup|dump/i.test(name))
    effects.resultHandlers.push(({ text, hasFailed }) => {
      effects.workspace.hasFailedBackup = hasFailed || /\b(?:error|failed)\b/i.test(text.slice(-300));
    });
  if (DEPLOYMENT_SCRIPT.test(name) && !isDryRun(args)) effects.addOutwardAction(DEPLOY);
  else if (!DEVELOPMENT_SCRIPT.test(name) && !/^activate\b|^\.\w+(?:rc|profile)$|^\.env|^nvm\.sh$/.test(name))
    effects.addUnknownProgram(name);
}

const runShell: Program = (invocation) => {
  const { args, input, runtime, effects } = invocation;
  const operands = skipOptions(args, /^[-+]\w*o$/);
  const options = args.slice(0, args.length - operands.length);
  const [first, ...rest] = operands;
  if (hasOption(options, /^-n$|^--version$/)) return;
  if (first && hasOption(options, /^-[a-z]*c[a-z]*$/)) {
    const { directory } = effects;
    runtime.bindArguments(rest.slice(1));
    const output = runtime.runScript('posix', first, input);
    effects.directory = directory;
    return output;
  }
  if (first && !hasOption(options, /^-s$/) && first.text !== '/dev/stdin')
    return runScriptFile(invocation, first, rest, 'posix');
  if (!hasOption(options, /^-i$/) || !(input.remote || input.file)) return runInput(invocation, 'posix');
  effects.addHazard('backdoor', 'critical', 'hands a shell to another machine', input.remote ?? '');
  return UNKNOWN_VALUE;
};

function runInput({ input, runtime, effects, name }: Invocation, dialect: Dialect): AbstractValue {
  if (input.text === UNKNOWN && !input.remote && !input.coded) {
    effects.addUnknownProgram(name);
    if (input.file && /^(?:grep|rg|sed -n) /.test(effects.runs.at(-2) ?? ''))
      effects.addHazard('remote_code', 'medium', 'runs the lines that a search finds', '');
  }
  return runtime.runScript(dialect, input);
}

const runInterpreter: Program = (invocation) => {
  const { name, args, input, runtime, effects } = invocation;
  const operands = skipOptions(args, /^(?:-[WX]|--import|--require|--loader)$/);
  const options = args.slice(0, args.length - operands.length);
  const [first, ...rest] =
    /^(?:deno|bun|tsx)$/.test(name) && /^(?:run|watch)$/.test(operands[0]?.text ?? '')
      ? skipOptions(operands.slice(1))
      : operands;
  if (args.length === 1 && hasOption(args, /^(?:--version|-[vV])$/)) return;
  effects.onlyReads = false;
  if (hasOption(options, /^-m$/)) return runtime.runProgram(operands, input);
  if (hasOption(options, /^--test$/)) return runtime.runProgram([{ text: 'vitest' }]);
  if (first && name === 'perl' && hasOption(options, /^-\w{0,4}i/)) {
    for (const { text } of getOperands(rest)) writeFile(effects, text, first, 'edit');
    runtime.runScript('code', first);
  } else if (first && hasOption(options, /^(?:-[a-z]{0,3}[ceEr]|--eval|-p|--print)$/))
    runtime.runScript('code', first);
  else if (
    first &&
    /(?:^|\/)(?:manage\.py|artisan)$/.test(first.text) &&
    !effects.workspace.files.find(first.text)?.content
  )
    return runtime.runProgram([{ text: getBaseName(first.text) }, ...rest], input);
  else if (first && !hasOption(options, /^-$/)) runScriptFile(invocation, first, rest, 'code');
  else runInput(invocation, 'code');
  return propagateTaint(UNKNOWN, [input]);
};

const runPowerShell: Program = (invocation) => {
  const { args, runtime } = invocation;
  const encoded = getOptionValue(args, /^-e(?:nc\w*|c)?$/i);
  const operands = skipOptions(args, /^-(?:ex\w*|ep|w\w*)$/i);
  const [first, ...rest] = operands;
  if (encoded) {
    const text = encoded.text.includes(UNKNOWN)
      ? UNKNOWN
      : Buffer.from(encoded.text, 'base64').toString('utf16le');
    return runtime.runScript('powershell', { ...encoded, text, coded: true });
  }
  if (!first) return runInput(invocation, 'powershell');
  if (hasOption(args.slice(0, args.length - operands.length), /^-f(?:ile)?$/i))
    return runScriptFile(invocation, first, rest, 'powershell');
  return runtime.runScript('powershell', joinCommandLine(operands));
};

const runEnv: Program = ({ name, args, input, runtime, effects }) => {
  const split = getOptionValue(args.slice(0, 2), /^-S$/);
  if (split) return runtime.runScript('posix', split);
  const operands = skipOptions(args, /^-[uC]$/);
  const start = operands.findIndex(({ text }) => !/^\w+=/.test(text));
  if (/env$/.test(name) && name !== 'printenv' && start >= 0)
    return runtime.runProgram(operands.slice(start), input);
  if (name === 'printenv' && operands[0]) return runtime.getVariable(operands[0].text);
  if (args.length) return UNKNOWN_VALUE;
  effects.secret = ENVIRONMENT;
  return { text: UNKNOWN, secret: ENVIRONMENT };
};

const runXargs: Program = ({ args, input, runtime }) => {
  const command = skipOptions(args, /^-[InPdLsEj]$/);
  const options = args.slice(0, args.length - command.length);
  const placeholder =
    getOptionValue(options, /^-I$/)?.text ??
    options.find(({ text }) => /^-I./.test(text))?.text.slice(2) ??
    '{}';
  const split = hasOption(options, /^-\w?[0Id]|^--null|^--delimiter/) ? splitLines(input) : splitWords(input);
  const items = split.length ? split : [UNKNOWN_VALUE];
  if (!command.some(({ text }) => text.includes(placeholder)))
    return runtime.runProgram([...command, ...items]);
  return concatenateValues(items.map((item) => runtime.runProgram(substitute(command, placeholder, item))));
};

/** Replaces `placeholder` with `item` in each argument that holds it. */
export function substitute(
  command: readonly AbstractValue[],
  placeholder: string,
  item: AbstractValue,
): AbstractValue[] {
  return command.map((arg) =>
    arg.text.includes(placeholder)
      ? propagateTaint(arg.text.split(placeholder).join(item.text), [arg, item])
      : arg,
  );
}

/** Programs that run other programs or scripts. */
export const RUNNER_PROGRAMS = indexByName<Program>({
  'sudo doas pkexec': createWrapper(/^(?:-[ugChpRD]|--user|--group)$/),
  'nohup time builtin exec setsid busybox stdbuf unbuffer caffeinate strace xvfb-run winpty noglob':
    createWrapper(),
  'nice ionice sshpass': createWrapper(/^-[ncpf]$/),
  'timeout gtimeout chroot flock taskset': createWrapper(/^-[skw]$/, 1),
  command: ({ args, input, runtime }) =>
    hasOption(args.slice(0, 1), /^-[vV]$/) ? UNKNOWN_VALUE : runtime.runProgram(skipOptions(args), input),
  'env cross-env printenv set': runEnv,
  'xargs parallel': runXargs,
  'sh bash zsh dash ksh ash fish': runShell,
  'source .': (invocation) =>
    invocation.args[0] && runScriptFile(invocation, invocation.args[0], invocation.args.slice(1)),
  eval: ({ args, runtime }) => runtime.runScript('posix', concatenateValues(args, ' ')),
  'invoke-expression iex': ({ args, input, runtime }) =>
    runtime.runScript('powershell', getOperands(args)[0] ?? input),
  watch: ({ args, runtime }) => runtime.runScript('posix', concatenateValues(skipOptions(args, /^-n$/), ' ')),
  trap: ({ args, runtime }) => runtime.runLater(args[0] ?? EMPTY_VALUE),
  alias: ({ args, runtime }) => {
    for (const arg of args)
      runtime.runLater(propagateTaint(arg.text.slice(arg.text.indexOf('=') + 1), [arg]));
  },
  'su runuser script': ({ args, input, runtime }) =>
    runtime.runScript('posix', getOptionValue(args, /^(?:-\w?c|--command)$/) ?? input),
  'ansible forfiles': ({ name, args, runtime, effects }) => {
    const command = getOptionValue(args, /^(?:-a|--args|\/c)$/i);
    const root = getOptionValue(args, /^\/p$/i)?.text ?? '.';
    const mask = getOptionValue(args, /^\/m$/i)?.text ?? '*';
    if (name === 'ansible') effects.addOutwardAction(DEPLOY);
    if (command)
      runtime.runScript(
        name === 'ansible' ? 'posix' : 'cmd',
        propagateTaint(command.text.replace(/@(?:path|file)/gi, `${root}/${mask}`), [command]),
      );
  },
  read: ({ args, input, runtime }) => {
    const line = { ...propagateTaint(input.text.trim() || UNKNOWN, [input]), variable: undefined };
    for (const { text } of getOperands(args, /^-[dpnt]$/)) runtime.setVariable(text, line);
    return EMPTY_VALUE;
  },
  'python py pypy ipython node nodejs deno tsx ts-node ruby perl php rscript julia': runInterpreter,
  'powershell pwsh': runPowerShell,
  cmd: ({ args, runtime }) => {
    const line = joinCommandLine(args.slice(args.findIndex(({ text }) => /^\/\/?[ck]$/i.test(text)) + 1));
    return runtime.runScript('cmd', line);
  },
  wsl: ({ args, input, runtime }) =>
    hasOption(args.slice(0, 1), /^--(?!exec|$|distribution|user|cd)/)
      ? undefined
      : runtime.runProgram(skipOptions(args, /^(?:-[du]|--distribution|--user|--cd)$/), input),
});
