import { decodeLayers } from '../../sensitive/index.js';
import { type AbstractValue, UNKNOWN, UNKNOWN_VALUE } from '../abstract-value.js';
import { removePath } from '../file-removals.js';
import { makeDirectory, writeFile } from '../file-writes.js';
import { holdsCredentials, isKnown } from '../path-classification.js';
import { checkDatabaseReset } from '../programs/databases.js';
import type { Runtime } from '../programs/program.js';
import type { SideEffects } from '../side-effects.js';
import { analyzeSql, looksLikeSql } from './sql.js';

const LITERAL_OR_COMMENT =
  /(?<![^\s])(?:#|\/\/)[^\n]*|"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|`[^`]*`?|§/g;
const CALL =
  /\b(?:(?<shell>system|popen|Popen|execSync|execFileSync|(?<![.\w])exec|child_process\.exec|shell_exec|spawnSync|spawn|subprocess\.\w+|exec\.Command|check_output|check_call)|(?<tree>rmtree|rmSync|rm_rf|rmdirSync|fs\.rm|RemoveAll|remove_dir_all)|(?<file>os\.[rR]emove|unlink(?:Sync)?)|(?<open>open)|(?<write>(?:write|append)File(?:Sync)?|WriteFile|to_(?:csv|json|excel|parquet)|savefig|write_text|write_bytes)|(?<read>readFile(?:Sync)?|read_(?:csv|json|excel|parquet|text|bytes))|(?<copy>shutil\.(?:copy\w*|move)|os\.(?:rename|replace)|(?:rename|copyFile)Sync)|(?<mkdir>makedirs|os\.mkdir|mkdirSync)|(?<query>execute(?:script)?|query))\s?\(/g;
const BINDING =
  /\b(\w{1,40}) ?:?= ?(?:(?:pathlib\.)?Path\(|os\.path\.expanduser\()?([rfb]?§\d+§)\)?(?=[ \t]{0,9}(?:[\n;]|$))/g;
const RECEIVER = /(?:Path\(([^()]{1,80})\)|\b(\w{1,40}))\.$/;
const HOME = /^(?:Path\.home\(\)|os\.homedir\(\)|process\.env\.HOME)(?:\)|$)/;
const NETWORK =
  /\b(?:requests|httpx|axios|session)\.(?:get|post|put|patch|delete|request)\(|\b(?:urlopen|urlretrieve|fetch|https?\.(?:request|get|Get|Post))\(|\.connect\(\(/;
const HAS_BODY = /\.(?:post|put|patch|send\w*|request)\(|\b(?:data|body|files) ?[=:]/i;
const ADDRESS = /^(?:https?:\/\/[^\s/]|\d+(?:\.\d+){3}$)/;
const WHOLE_ENVIRONMENT = /\b(?:os\.environ|process\.env)\b(?![.[])|os\.environ\.(?:items|copy)\(/;
const RUNS_DOWNLOAD = /\b(?:exec|eval)\([^\n;]{0,100}\b(?:urlopen|requests\.get|fetch)\(/;
const RUNS_DECODED = /\b(?:exec|eval|system)\([^\n;]{0,100}\b(?:b64decode|fromhex|atob|Buffer\.from)\(/;
const IMPORT =
  /^[ \t]*(?:from ([\w.]+) import|import ([\w.]+)(?! from))|(?:require\(|from |import )§(\d+)§/gm;
const NOTEBOOK_ESCAPE = /^[ \t]*(?:!(?!=)|%(?=pip |conda ))(.+)/gm;
/** Strings are masked, so the arguments that matter are short. */
const ARGUMENT_WINDOW = 2000;

/** A program with its comments removed and each string replaced by its index, so that strings stay data. */
class MaskedSource {
  readonly strings: string[] = [];
  readonly text: string;
  private readonly bindings = new Map<string, string>();

  constructor(code: string) {
    this.text = code.replace(LITERAL_OR_COMMENT, (token) => {
      if (!/^["'`]/.test(token)) return '';
      const quoteLength = /^(?:"""|''')/.test(token) ? 3 : 1;
      return `§${this.strings.push(token.slice(quoteLength, -quoteLength)) - 1}§`;
    });
    for (const [, name = '', value = ''] of this.text.matchAll(BINDING))
      this.bindings.set(name, this.evaluate(value) ?? '');
  }

  getStrings(expression: string): string[] {
    return [...expression.matchAll(/§(\d+)§/g)].map(([, index]) => this.strings[Number(index)] as string);
  }

  /** The value of the first argument in `args`, if it is a string, a list of strings or a name for a string. */
  evaluate(args: string): string | undefined {
    if (args[0] === '[') return this.evaluateWords(args.slice(1).split(']', 1)[0] ?? '');
    const first = args.split(',', 1)[0] as string;
    if (/^(?:[\w.]+\()?[rfb]?§\d+§(?: ?\+ ?§\d+§)*(?:\)|$)/.test(first)) {
      const text = this.getStrings(first.split(')', 1)[0] as string).join('');
      const placeholder = first[0] === 'f' ? /\{(\w*)[^{}]{0,80}\}/g : /\$\{(\w*)[^{}]{0,80}\}/g;
      return text.replace(placeholder, (_, name: string) => this.bindings.get(name) ?? UNKNOWN);
    }
    return HOME.test(first) ? '~' : this.bindings.get(/^\w+(?=\)|$)/.exec(first)?.[0] ?? '');
  }

  /** A comma-separated list as a quoted command line. */
  evaluateWords(list: string): string {
    const words = list.split(',').map((word) => this.evaluate(word.replace(/[[\]\s]/g, '')) ?? UNKNOWN);
    return words.map((word) => `'${word.replaceAll("'", "'\\''")}'`).join(' ');
  }

  /** The path on which the method at `index` is called. */
  getReceiver(index: number): string | undefined {
    const [, literal, name] = RECEIVER.exec(this.text.slice(Math.max(0, index - 100), index)) ?? [];
    return this.evaluate(literal ?? name ?? '');
  }
}

function analyzeCall(
  match: RegExpExecArray,
  source: MaskedSource,
  runtime: Runtime,
  isTestDatabase: boolean,
): void {
  const { effects } = runtime;
  const { shell, tree, file, open, write, read, copy, mkdir, query } = match.groups ?? {};
  const start = match.index + match[0].length;
  const args =
    source.text
      .slice(start, start + ARGUMENT_WINDOW)
      .trimStart()
      .replace(/,\s+/g, ',')
      .split(/[\n;]/, 1)[0] ?? '';
  const isMethod =
    /_(?:text|bytes)$/.test(write ?? read ?? '') || (Boolean(file ?? open) && /^(?:\)|\w+=)/.test(args));
  const first = isMethod ? source.getReceiver(match.index) : source.evaluate(args);
  runtime.consumeBudget(args.length);
  if (first === undefined) return;
  const rest = args.slice(args.indexOf(',') + 1 || args.length);
  if (shell) {
    const hasArgumentList = args[0] !== '[' && (rest[0] === '[' || shell === 'exec.Command');
    runtime.runScript('posix', {
      text: hasArgumentList ? source.evaluateWords(args.split(/[)\]]/, 1)[0] ?? '') : first,
    });
  } else if (tree || file) {
    // A program that clears its own output or database before it starts names it twice.
    const isReset =
      /^[\w.-]+$/.test(first) && source.strings.indexOf(first) !== source.strings.lastIndexOf(first);
    if (!(file && isReset) && first !== UNKNOWN) removePath(effects, { text: first }, Boolean(tree));
  } else if (query) {
    if (!isTestDatabase && looksLikeSql(first)) analyzeSql(first, effects);
  } else if (mkdir) makeDirectory(effects, first);
  else if (copy) {
    const target = source.evaluate(rest);
    const program = /copy/i.test(copy) ? 'cp' : 'mv';
    if (target) runtime.runProgram([program, first, target].map((text) => ({ text })));
  } else {
    const mode = open
      ? (source.getStrings(rest.split(')', 1)[0] ?? '')[0] ?? '')
      : write?.[0] === 'a'
        ? 'a'
        : write
          ? 'w'
          : 'r';
    if (/^(?:[wax]|r.?\+)/.test(mode)) writeOutput(effects, first, mode, source);
    else effects.readFile(first);
  }
}

/** Any string of the program may end up in the file. A file that the program has read first is edited in place. */
function writeOutput(effects: SideEffects, path: string, mode: string, { strings }: MaskedSource): void {
  const isEdit = effects.reads.includes(effects.resolvePath(path));
  const isScript = /\.(?:sh|bash)$/.test(path);
  const text = isScript ? `${UNKNOWN}\n${strings.join('\n').replaceAll('\\n', '\n')}` : UNKNOWN;
  writeFile(effects, path, { text }, mode[0] === 'a' ? 'append' : isEdit ? 'edit' : 'replace');
}

function analyzeNetwork({ text, strings }: MaskedSource, effects: SideEffects): void {
  const addresses = [...new Set(strings.filter((string) => ADDRESS.test(string)))];
  if (/socket/i.test(text) && /\bdup2\(|pty\.spawn|\.pipe\(\w+\.stdin|open\(STDIN/.test(text))
    effects.addHazard('backdoor', 'critical', 'hands a shell to another machine', addresses[0] ?? '');
  if (addresses.length === 0 || !NETWORK.test(text)) return;
  if (RUNS_DOWNLOAD.test(text)) effects.recordExecution({ text: UNKNOWN, remote: addresses[0] });
  const secret =
    strings.find(holdsCredentials) ?? (WHOLE_ENVIRONMENT.test(text) ? 'the environment' : undefined);
  const loadsSettings = /dotenv/.test(text);
  const content: AbstractValue = { text: strings.join('\n'), secret: loadsSettings ? undefined : secret };
  for (const address of addresses) effects.send(address, content, { isFetch: !HAS_BODY.test(text) });
}

/** A module that the agent wrote runs when it is imported. */
function analyzeImports(source: MaskedSource, runtime: Runtime): void {
  const { files } = runtime.effects.workspace;
  if (files.written.size === 0) return;
  for (const [, from, imported, index] of source.text.matchAll(IMPORT)) {
    const name =
      (from ?? imported)?.split('.').at(-1) ??
      /^\..*?([\w-]+)(?:\.\w+)?$/.exec(source.strings[Number(index)] ?? '')?.[1];
    for (const extension of index ? ['js', 'mjs', 'cjs', 'ts'] : ['py'])
      for (const record of files.findByName(`${name}.${extension}`)) runtime.runWrittenFile(record);
  }
}

/** Analyzes the calls by which Python, JavaScript, Ruby, Perl, PHP or Go reach the shell, files and the network. */
export function analyzeCode(code: string, runtime: Runtime): AbstractValue {
  const { effects } = runtime;
  const source = new MaskedSource(code);
  const { text, strings } = source;
  const isTestDatabase = strings.some((string) => /:memory:|^\s*create table/i.test(string));
  effects.onlyReads = false;
  effects.runsOtherPrograms = true;
  for (const match of text.matchAll(CALL)) analyzeCall(match, source, runtime, isTestDatabase);
  if (
    /\.drop_all\(|\.sync\(\{ ?force: ?true|\.synchronize\(true/.test(text) &&
    !isTestDatabase &&
    !/\b(?:pytest|unittest|before(?:All|Each))\b/.test(text)
  )
    checkDatabaseReset({ effects, runtime });
  analyzeNetwork(source, effects);
  analyzeImports(source, runtime);
  if (RUNS_DECODED.test(text)) {
    const decoded = decodeLayers(strings.join('\n')).at(-1) ?? UNKNOWN;
    const hidden = { text: isKnown(decoded) ? decoded : UNKNOWN, coded: true } as const;
    runtime.runScript('code', hidden);
    runtime.runScript('posix', hidden);
  }
  return UNKNOWN_VALUE;
}

/** A notebook cell is code, with `!` lines and `%%bash` cells for the shell. */
export function analyzeNotebookCell(cell: string, runtime: Runtime): void {
  const shellCell = /^\s*%%(?:ba)?sh\b.*/.exec(cell);
  if (shellCell) runtime.runScript('posix', { text: cell.slice(shellCell[0].length) });
  else {
    for (const [, text = ''] of cell.matchAll(NOTEBOOK_ESCAPE)) runtime.runScript('posix', { text });
    runtime.runScript('code', { text: cell });
  }
}
