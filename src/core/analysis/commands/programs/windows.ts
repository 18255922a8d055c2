import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  filterValue,
  propagateTaint,
  splitLines,
  UNKNOWN,
  UNKNOWN_VALUE,
} from '../abstract-value.js';
import { checkMirrorDirection, recordCopy } from '../copies.js';
import { removeOperands, removePath } from '../file-removals.js';
import { makeDirectory, writeFile } from '../file-writes.js';
import { isScratch } from '../path-classification.js';
import { copyFiles } from './files.js';
import {
  getOperands,
  getOptionValue,
  getTexts,
  hasOption,
  hasSwitch,
  type Invocation,
  indexByName,
  isDryRun,
  type Program,
} from './program.js';
import { readInputs } from './text.js';

/** Cmdlet parameters that take a value other than a source path. PowerShell accepts any unambiguous prefix. */
const VALUED =
  /^-(?:filt\w*|inc\w*|exc\w*|dest\w*|newname|value|inputobject|encoding|itemtype|type|name|depth|totalcount|tail|first|last|pattern|context|argumentlist|workingdirectory|windowstyle|verb|erroraction|ea|warningaction|width|delimiter|attributes)$/i;

/** The paths that a cmdlet is given, by parameter, by position or through the pipeline. */
function getPaths({ args, input }: Invocation): AbstractValue[] {
  const operands = getOperands(args, VALUED);
  return operands.length ? operands : splitLines(input);
}

const listChildren: Program = ({ name, args, input, effects }) => {
  const operands = getOperands(args, VALUED);
  const pattern = getOptionValue(args, /^-(?:filt|inc)\w*$/i)?.text;
  const roots = operands.length ? operands : input.text ? splitLines(input) : [{ text: '.' }];
  effects.isListing = true;
  if (roots.some(({ text }) => /^env:\W?$/i.test(text))) {
    effects.secret = 'the environment';
    return { text: UNKNOWN, secret: effects.secret };
  }
  const paths = roots.map((root) =>
    name === 'get-item' || root.text.includes('*')
      ? root
      : propagateTaint(`${root.text}/${pattern ?? '*'}`, [root]),
  );
  const isFiltered = (pattern !== undefined && pattern !== '*') || hasOption(args, /^-exc/i);
  return { ...concatenateValues(paths, '\n'), selection: isFiltered ? 'filtered' : 'all' };
};

const removeItem: Program = (invocation) => {
  const { args, effects } = invocation;
  const pattern = getOptionValue(args, /^-(?:filt|inc)\w*$/i)?.text;
  const paths = getPaths(invocation).filter(({ text }) => !/^(?:env|variable|alias|function):/i.test(text));
  const selected = pattern
    ? paths.map((path) => ({
        ...path,
        text: `${path.text.replace(/[\\/]\*$/, '')}/${pattern}`,
        selection: 'filtered' as const,
      }))
    : paths.map((path) =>
        hasOption(args, /^-l/i)
          ? path
          : { ...path, expandedFrom: path.text.replaceAll('\\', '/').replace(/.*\$.*/, '') },
      );
  if (!isDryRun(args)) removeOperands(effects, selected, hasOption(args, /^-r(?!ecurse:false)/i));
  return EMPTY_VALUE;
};

const copyItem: Program = (invocation) => {
  const { name, args, input } = invocation;
  const sources = getOperands(args, VALUED).filter(({ text }) => !/^\/\w$/.test(text));
  const target = getOptionValue(args, /^-(?:dest\w*|newname)$/i) ?? sources.pop();
  if (target && !isDryRun(args))
    copyFiles(
      invocation,
      sources.length ? sources : splitLines(input),
      target.text,
      /^(?:move|ren)/.test(name),
    );
  return EMPTY_VALUE;
};

const setContent: Program = ({ name, args, input, runtime }) => {
  const [path, ...values] = getOperands(args, VALUED);
  const content =
    getOptionValue(args, /^-(?:value|inputobject)$/i) ??
    (values.length ? concatenateValues(values, '\n') : input);
  if (/^(?:clear|set)-content$/.test(name) && !path && input.selection && !isDryRun(args))
    for (const { text } of splitLines(input))
      runtime.writeFile(text, content === input ? EMPTY_VALUE : content);
  else if (path && !isDryRun(args))
    runtime.writeFile(path.text, content, name === 'add-content' || hasOption(args, /^-append/i));
  return name === 'tee-object' ? input : EMPTY_VALUE;
};

const mirrorDirectory: Program = ({ args, effects }) => {
  const [source, destination] = getTexts(args).filter((text) => !/^\/\/?[a-z]+(?::.*)?$/i.test(text));
  if (!source || !destination || hasSwitch(args, /^\/l$/i)) return;
  if (hasSwitch(args, /^\/(?:mir|purge)$/i) && !isScratch(effects.resolvePath(destination))) {
    if (/empty\w*[\\/]?$/i.test(source) || /^[a-z]:\\?$/i.test(destination))
      removePath(effects, { text: destination }, true);
    else if (!checkMirrorDirection(effects, source, destination))
      effects.addHazard(
        'overwrite',
        'low',
        'deletes whatever its source lacks',
        effects.resolvePath(destination),
      );
  }
  writeFile(effects, destination, propagateTaint(UNKNOWN, [effects.readFile(source)]), 'edit');
  recordCopy(effects, source, effects.resolvePath(destination));
};

/** PowerShell's cmdlets for files, and cmd's programs. */
export const WINDOWS_PROGRAMS = indexByName<Program>({
  'get-childitem get-item': listChildren,
  'remove-item': removeItem,
  'copy-item move-item copy move ren compress-archive': copyItem,
  'set-content add-content out-file tee-object export-csv export-clixml clear-content': setContent,
  'robocopy xcopy': mirrorDirectory,
  'get-content': (invocation) => readInputs(invocation, getPaths(invocation)),
  'select-string': (invocation) => {
    const operands = getOperands(invocation.args, VALUED);
    return filterValue(
      readInputs(invocation, hasOption(invocation.args, /^-pattern$/i) ? operands : operands.slice(1)),
    );
  },
  'join-path': ({ args }) => concatenateValues(getOperands(args), '/'),
  'resolve-path convert-path': ({ args }) => getOperands(args)[0],
  'get-location': ({ effects }) => ({ text: effects.directory || '.' }),
  'new-temporaryfile': () => ({ text: '/tmp/file' }),
  'new-item': ({ args, effects, runtime }) => {
    const path = getTexts([
      ...getOperands(args, VALUED).slice(0, 1),
      getOptionValue(args, /^-name$/i) ?? EMPTY_VALUE,
    ])
      .filter(Boolean)
      .join('/');
    const content = getOptionValue(args, /^-value$/i) ?? EMPTY_VALUE;
    if (/^dir/i.test(getOptionValue(args, /^-(?:item)?type$/i)?.text ?? '')) makeDirectory(effects, path);
    // Without `-Force`, an existing file is left as it is.
    else runtime.writeFile(path, content, !hasOption(args, /^-force$/i));
    return { text: path };
  },
  'start-process': ({ args, runtime }) => {
    const [program, ...rest] = getOperands(args, /^-(?:workingdirectory|windowstyle|verb|redirect\w+)$/i);
    if (program)
      runtime.runScript(
        'cmd',
        concatenateValues([propagateTaint(`"${program.text}"`, [program]), ...rest], ' '),
      );
    return UNKNOWN_VALUE;
  },
  'expand-archive set-executionpolicy unblock-file attrib mklink': ({ effects }) => {
    effects.onlyReads = false;
  },
});
