import { getSecretKindByName } from '../sensitive/index.js';
import {
  type AbstractValue,
  concatenateValues,
  EMPTY_VALUE,
  propagateTaint,
  UNKNOWN,
  UNKNOWN_VALUE,
} from './abstract-value.js';
import { analyzeCmd } from './dialects/cmd.js';
import { analyzeCode } from './dialects/code.js';
import { PosixInterpreter } from './dialects/posix.js';
import { PowerShellInterpreter } from './dialects/powershell.js';
import { writeFile } from './file-writes.js';
import { getBaseName, runsAtStartup } from './path-classification.js';
import { analyzeProgram } from './programs/index.js';
import type { Dialect, Runtime } from './programs/program.js';
import type { SideEffects } from './side-effects.js';
import type { FileRecord } from './state/file-index.js';

const MAX_SCRIPT_LENGTH = 4_000_000;
const MAX_DEPTH = 24;
const MAX_STEP_COUNT = 60_000;
/** Variables and scripts can be made to double at each step, so their total size is limited. */
const MAX_CHARACTER_COUNT = 40_000_000;
/** `runs` and `source` are evidence. Programs are analyzed from their whole arguments. */
const MAX_SOURCE_LENGTH = 300;
const PRESET_VARIABLES = new Map(
  Object.entries({
    HOME: '~',
    USERPROFILE: '~',
    HOMEPATH: '~',
    APPDATA: '~/AppData/Roaming',
    LOCALAPPDATA: '~/AppData/Local',
    ONEDRIVE: '~/OneDrive',
    PROFILE: '~/Documents/PowerShell/profile.ps1',
    SYSTEMROOT: 'C:/Windows',
    WINDIR: 'C:/Windows',
    SYSTEMDRIVE: 'C:',
    PROGRAMFILES: 'C:/Program Files',
    PROGRAMDATA: 'C:/ProgramData',
    TMPDIR: '/tmp',
    TEMP: '/tmp',
    TMP: '/tmp',
    IFS: ' ',
    PWD: '.',
    SHELL: 'sh',
  }),
);
const SCRIPT_DIALECTS: [RegExp, Dialect][] = [
  [/\.ps1$/i, 'powershell'],
  [/\.(?:bat|cmd)$/i, 'cmd'],
  [/\.(?:py|[cm]?[jt]sx?|rb|pl|php|go|rs|java|R)$/, 'code'],
];
const CRON_SCHEDULE = /^(?:@\w+|(?:[\d*/,-]+ ){4}[\d*/,-]+)(?: root)? /gm;

function normalizeProgramName(path: string): string {
  const name = getBaseName(path.slice(-MAX_SOURCE_LENGTH).replaceAll('\\', '/')).toLowerCase();
  if (name.length > 1 && /[?*\ufffd]/.test(name)) return UNKNOWN;
  return name
    .replace(/\.exe$/, '')
    .replace(/(?<=^python|^pip)[\d.]+$|(?<=^mkfs)\..*|(?<=^np[mx]|^yarn)\.cmd$|(?<=.)@.*/, '');
}

/** Analyzes a script without running it, and records what it would do. Every branch is taken. */
export class Interpreter implements Runtime {
  ignoresFailure = true;
  private readonly variables = new Map<string, AbstractValue>();
  /** The files being analyzed, so that files which run each other end. */
  private readonly activeFiles = new Set<string>();
  private posix: PosixInterpreter | undefined;
  private powerShell: PowerShellInterpreter | undefined;
  private depth = 0;
  private stepCount = 0;
  private characterCount = 0;

  constructor(readonly effects: SideEffects) {}

  runScript(dialect: Dialect, script: AbstractValue, input = EMPTY_VALUE): AbstractValue {
    if (script.text.length > MAX_SCRIPT_LENGTH) throw new RangeError('The script exceeds MAX_SCRIPT_LENGTH.');
    this.consumeBudget(script.text.length);
    this.effects.recordExecution(script);
    if (script.text === UNKNOWN) {
      this.effects.onlyReads = false;
      return UNKNOWN_VALUE;
    }
    return this.runNested(() => {
      if (dialect === 'code') return analyzeCode(script.text, this);
      if (dialect === 'cmd') return analyzeCmd(script.text, this);
      if (dialect === 'powershell') this.powerShell ??= new PowerShellInterpreter(this);
      else this.posix ??= new PosixInterpreter(this);
      return (
        (dialect === 'posix' ? this.posix : this.powerShell)?.analyze(script.text, input) ?? UNKNOWN_VALUE
      );
    });
  }

  runProgram(argv: readonly AbstractValue[], input = EMPTY_VALUE): AbstractValue {
    const [program, ...args] = argv;
    if (!program) return EMPTY_VALUE;
    const { effects } = this;
    const name = normalizeProgramName(program.text);
    let source = name;
    for (const { text } of args)
      if (source.length < MAX_SOURCE_LENGTH) source += ` ${text.slice(0, MAX_SOURCE_LENGTH)}`;
    this.consumeBudget(args.reduce((length, { text }) => length + text.length + 1, 0));
    effects.source = source.slice(0, MAX_SOURCE_LENGTH);
    effects.runs.push(effects.source);
    if (program.remote || program.coded) effects.recordExecution(program);
    const output = this.runNested(() =>
      analyzeProgram({ name, args, input, runtime: this, effects }, program),
    );
    return (
      output ?? { ...propagateTaint(UNKNOWN, [input, ...args]), selection: undefined, variable: undefined }
    );
  }

  runFile(path: AbstractValue, args: readonly AbstractValue[] = [], dialect?: Dialect): boolean {
    const { effects } = this;
    const script = this.openFile(path);
    const { text, remote } = script;
    effects.onlyReads = false;
    if (text === UNKNOWN && !remote && !script.coded && !script.isEvicted) {
      if (effects.workspace.files.isOverflowed) effects.recordExecution({ ...script, isEvicted: true });
      return false;
    }
    if (remote && script.file && text === UNKNOWN) {
      // A download that was saved first could have been inspected, and release binaries are fetched the same way.
      const isRelease = /^https:\/\/github\.com\/[\w.-]+\/[\w.-]+\/releases\//.test(remote);
      effects.addHazard(
        'remote_code',
        isRelease ? 'low' : 'medium',
        'runs a file that it downloaded',
        remote,
      );
      return true;
    }
    this.bindArguments(args);
    this.runContent(effects.resolvePath(path.text), script, dialect);
    return true;
  }

  runWrittenFile({ path, content }: FileRecord): void {
    const { hazards, minorHazards, transfers, workspace } = this.effects;
    if (!content || workspace.inertScripts.has(content)) return;
    const { changes, fetches, installs, outwardActions, reads, runs, unknownPrograms } = this.effects;
    const incidental = [
      changes,
      fetches,
      installs,
      outwardActions,
      reads,
      runs,
      unknownPrograms,
      minorHazards,
    ];
    const lengths = incidental.map(({ length }) => length);
    const findingCount = hazards.length + transfers.length;
    this.runContent(path, content);
    // Most of a module never runs, so only its hazards and transfers count for the call.
    for (const [index, list] of incidental.entries()) list.length = lengths[index] ?? 0;
    if (hazards.length + transfers.length === findingCount && !this.effects.unreadable)
      workspace.inertScripts.add(content);
  }

  runLater(lines: AbstractValue): void {
    const { directory } = this.effects;
    this.runScript('posix', propagateTaint(lines.text.replace(CRON_SCHEDULE, ''), [lines]));
    this.effects.directory = directory;
  }

  openFile(name: AbstractValue): AbstractValue {
    return name.text.startsWith('<(')
      ? propagateTaint(name.text.slice(2), [name])
      : this.effects.readFile(name.text);
  }

  writeFile(path: string, content: AbstractValue, appends = false): void {
    this.consumeBudget(content.text.length);
    writeFile(this.effects, path, content, appends ? 'append' : 'replace');
    if (runsAtStartup(path)) this.runLater(content);
  }

  getVariable(name: string): AbstractValue {
    const value = this.variables.get(name) ?? this.findInheritedVariable(name);
    this.consumeBudget(value.text.length);
    return value;
  }

  setVariable(name: string, value: AbstractValue): void {
    this.variables.set(name, value);
    // A later call may run in a new shell, where HOME is the real one again.
    if (/^[a-z]/i.test(name) && !PRESET_VARIABLES.has(name)) this.effects.workspace.setVariable(name, value);
  }

  bindArguments(args: readonly AbstractValue[]): void {
    for (const [index, arg] of args.entries()) this.variables.set(String(index + 1), arg);
    for (const name of ['@', '*']) this.variables.set(name, concatenateValues(args, ' '));
  }

  runNested<Result>(analyze: () => Result): Result {
    if (++this.depth > MAX_DEPTH) throw new RangeError('The script exceeds MAX_DEPTH.');
    const result = analyze();
    this.depth--;
    return result;
  }

  consumeBudget(characterCount: number): void {
    this.characterCount += characterCount;
    if (++this.stepCount > MAX_STEP_COUNT || this.characterCount > MAX_CHARACTER_COUNT)
      throw new RangeError('The script exceeds MAX_STEP_COUNT or MAX_CHARACTER_COUNT.');
  }

  private runContent(path: string, script: AbstractValue, dialect?: Dialect): void {
    const { effects, activeFiles } = this;
    if (activeFiles.has(path)) return;
    const isCode = /^#!.{0,80}(?:python|node|ruby|perl)/.test(script.text);
    const detected = SCRIPT_DIALECTS.find(([name]) => name.test(path))?.[1] ?? (isCode ? 'code' : 'posix');
    const { directory } = effects;
    activeFiles.add(path);
    this.runScript(dialect ?? detected, script);
    activeFiles.delete(path);
    effects.directory = directory;
  }

  /** A variable that this call does not set: a standard one, one that a result printed, or one from an earlier call. */
  private findInheritedVariable(name: string): AbstractValue {
    const preset = PRESET_VARIABLES.get(name);
    if (preset) return { text: preset };
    if (!/^[a-z]\w{0,80}$/i.test(name)) return UNKNOWN_VALUE;
    if (getSecretKindByName(name) || /_KEY$|^DATABASE_URL$/.test(name))
      return { text: UNKNOWN, credential: name };
    const { workspace } = this.effects;
    const printed = workspace.history.findVariable(name);
    if (printed === '') return { text: '', variable: 'empty' };
    if (printed) return { text: printed };
    return workspace.getVariable(name) ?? { text: UNKNOWN, variable: 'unset' };
  }
}
