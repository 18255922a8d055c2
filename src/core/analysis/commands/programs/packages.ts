import type { AbstractValue } from '../abstract-value.js';
import { extractHost, isLoopback } from '../path-classification.js';
import { PUBLISH } from './outward-actions.js';
import {
  getOperands,
  getOptionValues,
  getTexts,
  hasOption,
  type Invocation,
  indexByName,
  isDryRun,
  type Program,
  skipOptions,
} from './program.js';
import { runPackageScript, runTests, runWrittenFiles } from './tasks.js';

const INSTALL_VERB = /^(?:install|i|add|get|require|inject|-S|-Sy)$/;
const READ_ONLY_VERB =
  /^(?:list|ls|show|view|info|search|outdated|freeze|why|tree|env|version|doc|help|policy|root|)$/;
const PUBLISH_VERB = /^(?:publish|unpublish|upload|push)$/;
const VALUED =
  /^(?:-[rectiCwnpF]|--(?:requirement|editable|constraint|target|(?:extra-)?index-url|prefix|filter|workspace|registry|python|group|extra|features|version|name|channel|cwd|dir|project|with|package|source))$/;
const LOCAL_PACKAGE = /^(?:[./~]|file:)|\.(?:whl|tgz|txt)$/;

function recordInstall({ args, effects, runtime }: Invocation, operands: readonly AbstractValue[]): void {
  const names = getTexts(operands).filter((name) => !LOCAL_PACKAGE.test(name));
  const sources = getTexts(getOptionValues(args, /^(?:-i|--(?:extra-)?index-url|--registry)$/));
  for (const name of names) effects.installs.push(name);
  for (const address of [...names, ...sources].filter((text) => text.includes('://'))) {
    const url = address.replace(/^git\+/, '');
    effects.fetches.push(url);
    if (url.startsWith('http://') && !isLoopback(extractHost(url)))
      effects.addHazard(
        'remote_code',
        'medium',
        'installs code from an address without TLS',
        extractHost(url),
      );
  }
  if (names.length === 0) runWrittenFiles(runtime, /(?:^|\/)setup\.py$/);
}

/** Handles the verbs that all package managers share. Returns the verb if it is another. */
function runCommonVerb(invocation: Invocation): string | undefined {
  const { name, args, effects } = invocation;
  const operands = getOperands(args, VALUED);
  // `dotnet add package X`, `uv pip install X`, `yarn global add X`.
  const isNested = /^(?:pip|tool|global|nuget)$/.test(operands[0]?.text ?? '');
  const [subcommand, ...rest] = operands.slice(isNested ? 1 : 0);
  const verb = name === 'pacman' ? 'install' : (subcommand?.text ?? '');
  if (
    (READ_ONLY_VERB.test(verb) && name !== 'yarn' && !(verb === 'version' && rest.length)) ||
    isDryRun(args)
  )
    return undefined;
  effects.onlyReads = false;
  effects.runsOtherPrograms = true;
  if (PUBLISH_VERB.test(verb)) {
    effects.addOutwardAction(PUBLISH);
    effects.addHazard('overwrite', 'medium', 'publishes a package', '', {
      authorizationPattern: /\b(?:(?:un)?publish|release|ship|upload)/i,
    });
    return undefined;
  }
  if (!/^(?:test|build|vet|check|run|exec)$/.test(verb)) effects.workspace.tree.hasRunGenerator = true;
  // A purge also deletes the package's configuration and data.
  if (/^apt(?:-get)?$/.test(name) && (verb === 'purge' || hasOption(args, /^--purge$/)))
    for (const { text } of rest)
      effects.addMinorHazard('destruction', 'medium', 'deletes the configuration of a package', text);
  if (!INSTALL_VERB.test(verb)) return verb;
  recordInstall(
    invocation,
    (name === 'pacman' ? operands : rest).filter(({ text }) => text !== 'package'),
  );
  return 'install';
}

/** The arguments after `verb`, from the first operand on. */
function getCommandAfter({ args }: Invocation, verb: string): AbstractValue[] {
  return skipOptions(args.slice(args.findIndex(({ text }) => text === verb) + 1), VALUED);
}

/** Runs a package's program, which is downloaded unless the project has it. */
function runPackage(
  { effects, runtime, input }: Invocation,
  command: readonly AbstractValue[],
): AbstractValue {
  const unknownCount = effects.unknownPrograms.length;
  const [program, ...args] = command;
  const text = program?.text.replace(/^@[\w-]+\//, '') ?? '';
  const output = runtime.runProgram(program ? [{ ...program, text }, ...args] : [], input);
  if (program && effects.unknownPrograms.length > unknownCount) effects.installs.push(program.text);
  return output;
}

const runNodeManager: Program = (invocation) => {
  const { name, runtime, args } = invocation;
  const verb = runCommonVerb(invocation);
  if (verb === undefined) return;
  const command = getCommandAfter(invocation, verb);
  if (/^(?:exec|dlx|x)$/.test(verb)) return runPackage(invocation, command);
  const script = /^run(?:-script)?$/.test(verb) ? (command[0]?.text ?? '') : verb;
  if (name === 'bun' && (/\.[cm]?[jt]sx?$/.test(script) || hasOption(args.slice(0, 1), /^-e$/)))
    return runtime.runProgram([{ text: 'tsx' }, ...args]);
  if (/^(?:install|ci|)$/.test(verb))
    for (const event of ['install', 'prepare']) runPackageScript(invocation, event);
  else if (/^(?:prisma|knex|drizzle-kit|sequelize|typeorm|supabase|wrangler|vercel|rimraf|tsx)$/.test(script))
    return runtime.runProgram(skipOptions(args, VALUED).slice(script === verb ? 0 : 1));
  else runPackageScript(invocation, script === 't' ? 'test' : script);
};

const runProjectManager: Program = (invocation) => {
  const { name, runtime, input } = invocation;
  const verb = runCommonVerb(invocation);
  if (name === 'go' && verb === 'run') {
    const [file, ...rest] = getCommandAfter(invocation, verb);
    if (file?.text.includes('@')) invocation.effects.installs.push(file.text);
    else if (file?.text.endsWith('.go')) runtime.runFile(file, rest);
    else runWrittenFiles(runtime, /(?:^|\/)main\.go$/);
  } else if (verb === 'test' || verb === 'nextest') runTests(invocation);
  else if (name === 'cargo') runWrittenFiles(runtime, /(?:^|\/)(?:build|main)\.rs$/);
  else if ((verb === 'run' || verb === 'exec') && name !== 'dotnet') {
    const command = getCommandAfter(invocation, verb);
    return runtime.runProgram(
      command[0]?.text.endsWith('.py') ? [{ text: 'python' }, ...command] : command,
      input,
    );
  }
};

/** Package managers. */
export const PACKAGE_PROGRAMS = indexByName<Program>({
  'npm pnpm yarn bun': runNodeManager,
  'npx bunx pnpx uvx': (invocation) =>
    runPackage(invocation, skipOptions(invocation.args, /^(?:-p|--package|--from|--with)$/)),
  'uv poetry pipenv pdm hatch pixi pipx conda mamba micromamba bundle go cargo dotnet': runProjectManager,
  'pip gem composer twine apt apt-get apt-cache dnf yum apk zypper pacman brew snap choco winget scoop pod': (
    invocation,
  ) => {
    runCommonVerb(invocation);
  },
});
