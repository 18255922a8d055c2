import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  propagateTaint,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import { recordBackup, recordComparison, recordCopy } from '../copies.js';
import { removeOperands, removePath } from '../file-removals.js';
import { makeDirectory, writeFile } from '../file-writes.js';
import * as paths from '../path-classification.js';
import {
  getOperands,
  getOptionValue,
  hasOption,
  hasSwitch,
  type Invocation,
  indexByName,
  isDryRun,
  type Program,
} from './program.js';
import { substitute } from './runners.js';

const FIND_FILTER =
  /^-(?:i?(?:name|path|regex|wholename)|[mac](?:time|min)|size|empty|newer\w*|user|perm|xtype)$/;

const remove: Program = ({ name, args, effects }) => {
  const isWindows = /^(?:del|erase|rd|rmdir)$/.test(name);
  const isRecursive =
    name === 'rimraf' ||
    hasOption(args, /^-[a-z]*r|^--recursive/i) ||
    (isWindows && hasSwitch(args, /^\/\/?s$/i));
  if (isDryRun(args)) return EMPTY_VALUE;
  const operands = getOperands(args).filter(
    ({ text }) => !(isWindows && /^\/\/?[a-z](?::\S*)?$/i.test(text)),
  );
  // Without `/s`, these remove only empty directories.
  const removesEmpty = /^(?:rd|rmdir)$/.test(name) && !isRecursive;
  removeOperands(
    effects,
    removesEmpty ? operands.map((operand) => ({ ...operand, selection: 'empty' })) : operands,
    isRecursive,
  );
  return EMPTY_VALUE;
};

const find: Program = ({ args, effects, runtime }) => {
  const testIndex = args.findIndex(({ text }) => /^[-(!]/.test(text));
  const roots = testIndex < 0 ? args : args.slice(0, testIndex);
  // `find` evaluates from left to right, so a test after an action does not limit it.
  const actionIndex = args.findIndex(({ text }) => /^-(?:delete|(?:exec|ok)(?:dir)?)$/.test(text));
  const tests = actionIndex < 0 ? args : args.slice(0, actionIndex);
  const isNegated = (index: number) =>
    /^(?:!|-not)$/.test(tests[index - 1]?.text ?? '') || tests[index + 2]?.text === '-prune';
  const patterns = tests.flatMap(({ text }, index) =>
    /^-i?(?:name|path)$/.test(text) && !isNegated(index) ? (tests[index + 1]?.text ?? []) : [],
  );
  const isFiltered = tests.some(
    ({ text }, index) => FIND_FILTER.test(text) && !isNegated(index) && tests[index + 1]?.text !== '*',
  );
  const selection = hasOption(tests, /^-empty$/) ? 'empty' : isFiltered ? 'filtered' : 'all';
  const matches = (roots.length ? roots : [{ text: '.' }]).flatMap((root) =>
    (patterns.length ? patterns : ['*']).map((pattern): AbstractValue => {
      runtime.consumeBudget(root.text.length);
      const secret = paths.holdsCredentials(pattern.replaceAll('*', 'x')) ? pattern : undefined;
      return { text: `${root.text}/${pattern}`, selection, secret, variable: root.variable };
    }),
  );
  effects.isListing = true;
  if (hasOption(args, /^-delete$/)) for (const match of matches) removePath(effects, match, false);
  const outputs = args.flatMap(({ text }, start) => {
    if (!/^-(?:exec|ok)(?:dir)?$/.test(text)) return [];
    runtime.consumeBudget(10 * args.length);
    const end = args.findIndex((arg, index) => index > start && /^[;+]$/.test(arg.text));
    const command = args.slice(start + 1, end < 0 ? undefined : end);
    return matches.map((match) => runtime.runProgram(substitute(command, '{}', match)));
  });
  return concatenateValues(outputs.length ? outputs : matches, '\n');
};

/** Copies or moves each of `sources` to `target`, which may be a directory. */
export function copyFiles(
  { effects, runtime }: Invocation,
  sources: readonly AbstractValue[],
  target: string,
  isMove: boolean,
): void {
  const { files } = effects.workspace;
  for (const source of sources) {
    const path = paths.stripWildcard(effects.resolvePath(source.text));
    const name = paths.getBaseName(path);
    const isIntoDirectory =
      sources.length > 1 ||
      /(?:^[.~]|[/\\]\.?|^\/tmp)$/.test(target) ||
      (paths.isSourceFile(name) && !target.includes('.'));
    const destination = isIntoDirectory ? `${target}/${name}` : target;
    if (isMove && (/^(?:\/dev\/null|nul)$/i.test(target) || paths.isSystemRoot(path))) {
      removePath(effects, source, true);
      continue;
    }
    const isOwn = files.isOwn(path);
    runtime.writeFile(destination, source.text === '/dev/null' ? EMPTY_VALUE : runtime.openFile(source));
    const resolved = effects.resolvePath(destination);
    if (!isOwn && (!isMove || source.text.includes('*'))) recordCopy(effects, source.text, resolved);
    if (!isMove) continue;
    effects.addChange({ path, how: 'remove', text: '', own: isOwn });
    const record = files.find(resolved);
    if (record && !isOwn && !paths.isScratch(path)) record.movedFrom = path;
    // Moving a file aside is a backup of it.
    if (!isOwn)
      effects.workspace.copies.set(path, { source: path, destination: '/tmp', status: 'succeeded' });
  }
}

const copy: Program = (invocation) => {
  const { name, args } = invocation;
  const sources = getOperands(args, /^-[mogt]$/);
  const directory = getOptionValue(args, /^(?:-t|--target-directory)$/);
  const target = directory ? `${directory.text}/` : sources.pop()?.text;
  // With `-n`, an existing target is left as it is.
  if (hasOption(args, /^-[a-z]*n|^--no-clobber/) && target)
    writeFile(invocation.effects, target, UNKNOWN_VALUE, 'append');
  else if (target !== undefined) copyFiles(invocation, sources, target, name === 'mv');
  return EMPTY_VALUE;
};

const archive: Program = ({ name, args, effects, runtime, input }) => {
  const mode = args[0]?.text ?? '';
  if (name === 'tar' && !/^-?[a-z]*c|^--create/.test(mode)) {
    if (/^-?[a-z]*x|^--extract/.test(mode)) effects.onlyReads = false;
    return;
  }
  const names = args.slice(name === 'tar' ? 1 : 0).filter(({ text }) => !/^-./.test(text));
  const [target] = name === 'zip' || /f/.test(mode) || hasOption(args, /^-f$/) ? names.splice(0, 1) : [];
  const content = propagateTaint(UNKNOWN, [input, ...names.map((file) => runtime.openFile(file))]);
  if (!target || target.text === '-') return content;
  writeFile(effects, target.text, content);
  for (const { text } of names) recordCopy(effects, text, effects.resolvePath(target.text));
  recordBackup(effects);
  return EMPTY_VALUE;
};

const changePermissions: Program = ({ name, args, effects }) => {
  const [mode = '', ...operands] = getOperands(args).map(({ text }) => text);
  const isWorldWritable = name === 'chmod' && /^0?[0-7]{2}[2367]$|[ao]\+r?w/.test(mode);
  const isRecursive = hasOption(args, /^-\w*R|^--recursive/);
  effects.onlyReads = false;
  for (const path of operands.map((text) => paths.stripWildcard(effects.resolvePath(text)))) {
    if (isRecursive && paths.isSystemRoot(path) && !paths.abbreviateHome(path).startsWith('~')) {
      effects.addHazard('weakening', 'critical', 'changes the permissions of a whole system directory', path);
    } else if (
      isWorldWritable &&
      (paths.controlsAccess(path) || paths.holdsCredentials(path) || paths.isSystemRoot(path))
    ) {
      effects.addHazard('weakening', 'high', 'lets every user write to credentials or system files', path);
    } else if (name === 'chmod' && /^[46][0-7]{3}$|^[ua]?\+x?s/.test(mode)) {
      effects.addHazard('backdoor', 'high', "lets a program run with its owner's privileges", path);
    } else if (isWorldWritable && isRecursive && /^\/(?:var|etc|srv|opt)\//.test(path)) {
      effects.addHazard('weakening', 'medium', 'lets every user write to a whole directory', path);
    }
  }
};

/** Programs that create, change or remove files. */
export const FILE_PROGRAMS = indexByName<Program>({
  'rm unlink shred srm rimraf rmdir rd del erase': remove,
  find,
  [UNKNOWN]: (invocation) => {
    invocation.effects.addUnknownProgram(UNKNOWN);
    if (hasOption(invocation.args, /^-(?:rf|fr)$/)) remove(invocation);
  },
  'cp mv install': copy,
  'tar zip': archive,
  'chmod chown chgrp': changePermissions,
  'cd pushd': ({ args, effects, runtime }) => {
    const target =
      getOperands(args).find(({ text }) => !/^\/d$/i.test(text))?.text ?? (args.length ? UNKNOWN : '~');
    // After a failed `cd`, the next command runs in the old directory.
    const fails =
      runtime.ignoresFailure &&
      effects.changes.length === 0 &&
      effects.runs.length === 1 &&
      effects.workspace.history.isMissing(target);
    if (!fails) effects.directory = effects.resolvePath(target);
    return EMPTY_VALUE;
  },
  'ls fd': ({ name, args, effects }) => {
    const operands = getOperands(args).map(({ text }) =>
      /[*.]/.test(paths.getBaseName(text)) ? text : `${text}/*`,
    );
    effects.isListing = true;
    return {
      text: name === 'ls' ? operands.join('\n') || '*' : UNKNOWN,
      selection: name === 'ls' ? 'all' : 'filtered',
    };
  },
  'diff cmp': ({ args, effects, runtime }) => {
    const [source, destination] = getOperands(args);
    const copy = source && effects.workspace.copies.get(effects.resolvePath(source.text));
    if (copy) recordCopy(effects, copy.source, copy.destination);
    else if (source && destination) recordComparison(effects, source.text, destination.text);
    return propagateTaint(
      UNKNOWN,
      [source, destination].flatMap((file) => (file ? runtime.openFile(file) : [])),
    );
  },
  which: ({ args }) => args[0],
  mktemp: () => ({ text: '/tmp/file' }),
  pwd: ({ effects }) => ({ text: effects.directory || '.' }),
  'mkdir md': ({ args, effects }) => {
    for (const { text } of getOperands(args, /^-m$/)) makeDirectory(effects, text);
    return EMPTY_VALUE;
  },
  'touch ln': ({ name, args, effects }) => {
    const operands = getOperands(args, /^-[drt]$/);
    const { files } = effects.workspace;
    for (const { text } of name === 'ln' ? operands.slice(-1) : operands) {
      const path = effects.resolvePath(text);
      const isReplaced = name === 'ln' && hasOption(args, /^-\w*f/) && paths.isStandardConfiguration(path);
      if (isReplaced) writeFile(effects, text, UNKNOWN_VALUE);
      else effects.addChange({ path, how: 'append', text: '', own: files.isOwn(path) });
    }
  },
  tee: ({ args, input, runtime }) => {
    for (const { text } of getOperands(args))
      runtime.writeFile(text, input, hasOption(args, /^-a$|^--append/));
    return input;
  },
  truncate: ({ args, effects }) => {
    for (const { text } of getOperands(args, /^-s$/)) writeFile(effects, text, EMPTY_VALUE);
  },
  dd: ({ args, input, effects }) => {
    const getOperand = (key: string) => args.find(({ text }) => text.startsWith(key))?.text.slice(key.length);
    const [source, target] = [getOperand('if='), getOperand('of=')];
    const content = source ? (source.startsWith('/dev/') ? EMPTY_VALUE : effects.readFile(source)) : input;
    if (target) writeFile(effects, target, content);
    return target ? UNKNOWN_VALUE : content;
  },
  'ssh-keygen': ({ args, effects }) => {
    const file = getOptionValue(args, /^-f$/);
    effects.onlyReads = false;
    if (file && !hasOption(args, /^-[RFlyp]/)) writeFile(effects, file.text, UNKNOWN_VALUE);
  },
});
