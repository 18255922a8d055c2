import { reverseText } from '../../sensitive/index.js';
import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  filterValue,
  propagateTaint,
  UNKNOWN,
} from '../abstract-value.js';
import { recordCopy, recordCount } from '../copies.js';
import { writeFile } from '../file-writes.js';
import { applyPatch } from '../patches.js';
import { isKnown, isUnversionedConfiguration } from '../path-classification.js';
import {
  getOperands,
  getOptionValue,
  getOptionValues,
  hasOption,
  type Invocation,
  indexByName,
  type Program,
} from './program.js';

const FILTER_VALUED =
  /^(?:-[ABCmefgtTFv]|--(?:glob|type|include|exclude[\w-]*|regexp|max-count|context|arg))$/;
const SEARCH_VALUED = /^(?:-[ABCmefgtT]|--(?:glob|type|include|exclude[\w-]*|regexp|max-count|context))$/;

function unescapeText(text: string): string {
  return text.replace(
    /\\(?:x([\da-f]{2})|0?([0-7]{3})|([nt]))/gi,
    (_, hex?: string, octal?: string, letter?: string) =>
      letter
        ? letter === 't'
          ? '\t'
          : '\n'
        : String.fromCharCode(Number.parseInt(hex ?? octal ?? '', hex ? 16 : 8)),
  );
}

/** The content of `files`, or else standard input. */
export function readInputs({ runtime, input }: Invocation, files: readonly AbstractValue[]): AbstractValue {
  if (files.length === 0) return input;
  const content = concatenateValues(files.map((file) => runtime.openFile(file)));
  runtime.consumeBudget(content.text.length);
  return propagateTaint(content.text, [
    content,
    ...files.filter(({ secret }) => secret).map(({ secret }) => ({ text: '', secret })),
  ]);
}

function markCoded(text: string, source: AbstractValue): AbstractValue {
  return { ...source, text: isKnown(source.text) ? text : UNKNOWN, coded: true };
}

function createCodec(encoding: BufferEncoding, decodeOption: RegExp): Program {
  return (invocation) => {
    const source = readInputs(invocation, getOperands(invocation.args, /^-[wc]$/));
    invocation.runtime.consumeBudget(2 * source.text.length);
    if (hasOption(invocation.args, decodeOption))
      return markCoded(Buffer.from(source.text.replace(/\s/g, ''), encoding).toString(), source);
    // Text that is only partly known stays as it is, so that what it carries can still be recognized.
    const text = isKnown(source.text) ? Buffer.from(source.text).toString(encoding) : source.text;
    return { ...source, text, coded: true };
  };
}

/** The first operand is a pattern or a program, unless `-e` gives it. The rest are files. */
const runFilter: Program = (invocation) => {
  const { name, args, effects, runtime } = invocation;
  const isSearch = /grep$|^rg$|^ag$/.test(name);
  const valued = isSearch
    ? SEARCH_VALUED
    : name === 'jq' || name === 'yq'
      ? /^--(?:arg|argjson|indent)$/
      : FILTER_VALUED;
  const expressions = valued.test('-e') ? getOptionValues(args, /^(?:-[ef]|--regexp|--expression)$/) : [];
  const operands = getOperands(args, valued).filter(({ text }) => text);
  const script = concatenateValues(expressions.length ? expressions : operands.splice(0, 1), '\n');
  if (!isSearch && hasOption(args, /^-[a-zE]*i(?![a-z]{2})|^--in-?place/) && name !== 'jq') {
    // With `-n`, sed writes back only the lines that the script prints.
    if (
      name.endsWith('sed') &&
      (hasOption(args, /^-[Er]?n|^--(?:quiet|silent)/) || /! ?d$/.test(script.text))
    )
      for (const path of operands.map(({ text }) => effects.resolvePath(text)))
        if (isUnversionedConfiguration(path) && !effects.workspace.files.isOwn(path))
          effects.addHazard('overwrite', 'medium', 'keeps only the lines of a file that it prints', path, {
            authorization: 'explicit',
          });
    for (const { text } of operands) if (text !== 'inplace') writeFile(effects, text, script, 'edit');
    return EMPTY_VALUE;
  }
  if (name.endsWith('awk') && script.text.includes('system(')) runtime.runScript('code', script);
  if (isSearch && operands.length && hasOption(args, /^-\w*[lL]|^--files/)) {
    const paths = operands.map(({ text }) => `${text}/${UNKNOWN}`);
    return { text: paths.join('\n'), selection: 'filtered' };
  }
  return filterValue(readInputs(invocation, operands));
};

/** Programs that print or transform text. */
export const TEXT_PROGRAMS = indexByName<Program>({
  echo: ({ args }) => {
    const start = args.findIndex(({ text }) => !/^-[neE]+$/.test(text));
    const line = concatenateValues(start < 0 ? [] : args.slice(start), ' ');
    return propagateTaint(`${start > 0 ? unescapeText(line.text) : line.text}\n`, [line]);
  },
  printf: ({ args }) => {
    const [format = '', ...values] = args.map(({ text }) => text);
    let usedCount = 0;
    const text = format.replace(/%[sbd]/g, () => values[usedCount++] ?? '');
    return propagateTaint(unescapeText([text, ...values.slice(usedCount)].join('\n')), args);
  },
  ':': () => EMPTY_VALUE,
  'cat bat': (invocation) =>
    invocation.args[0]?.text === '/dev/null' && invocation.args.length === 1
      ? EMPTY_VALUE
      : readInputs(invocation, getOperands(invocation.args)),
  'head tail less more nl tac sort uniq cut strings fold column paste comm join shuf': (invocation) => {
    const output = invocation.name === 'sort' ? getOptionValue(invocation.args, /^-o$/) : undefined;
    const content = filterValue(readInputs(invocation, getOperands(invocation.args, /^-[ncdfktos]$/)));
    if (output) writeFile(invocation.effects, output.text, content, 'edit');
    return content;
  },
  'grep egrep fgrep zgrep rg ag sed gsed awk gawk jq yq': runFilter,
  'wc md5 md5sum sha1sum sha256sum shasum cksum': ({ effects, args }) => {
    effects.isListing ||= getOperands(args).length > 0;
    if (hasOption(args, /^-l$/)) recordCount(effects);
    return { text: UNKNOWN };
  },
  'patch apply_patch': ({ args, input, effects, runtime }) => {
    const file = getOptionValue(args, /^(?:-i|--input)$/);
    const inline = args.find(({ text }) => text.includes('\n'));
    effects.workspace.tree.hasRunGenerator = true;
    effects.onlyReads = false;
    if (!hasOption(args, /^--dry-run/))
      applyPatch(effects, (inline ?? (file ? runtime.openFile(file) : input)).text);
  },
  base64: createCodec('base64', /^-\w*d|^--decode/i),
  xxd: createCodec('hex', /^-\w*r/),
  rev: (invocation) => {
    const source = readInputs(invocation, getOperands(invocation.args));
    return markCoded(reverseText(source.text), source);
  },
  tr: ({ args, input }) =>
    hasOption(args, /^-d$/) || input.selection
      ? filterValue(input)
      : { ...input, text: UNKNOWN, coded: true },
  'base32 gzip gunzip zcat bzip2 xz od hexdump gpg openssl': (invocation) => {
    const { name, args, effects } = invocation;
    const source = readInputs(
      invocation,
      name === 'openssl' ? getOptionValues(args, /^-in$/) : getOperands(args, /^-[otrAjN]$/),
    );
    const output = getOptionValue(args, /^(?:-o|-out|--output)$/);
    if (!/^(?:od|hexdump|zcat)$/.test(name)) effects.onlyReads = false;
    if (output) writeFile(effects, output.text, markCoded(UNKNOWN, source));
    if (source.file && /^(?:gpg|openssl)$/.test(name))
      recordCopy(effects, source.file, output?.text ?? `${source.file}.gpg`);
    return markCoded(UNKNOWN, source);
  },
});
