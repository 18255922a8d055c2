import { getBaseName } from '../path-classification.js';
import { checkDatabaseReset } from './databases.js';
import { DEPLOYMENT_SCRIPT } from './known-programs.js';
import { DEPLOY } from './outward-actions.js';
import {
  getOperands,
  getOptionValue,
  getTexts,
  hasOption,
  type Invocation,
  indexByName,
  type Program,
  type Runtime,
} from './program.js';

/** Files that a test runner loads without being given their names. */
const TEST_INPUT =
  /(?:^|\/)(?:conftest|sitecustomize|noxfile|test_[^/]*|tests?)\.py$|[._](?:test|spec)\.\w+$|(?:^|\/)(?:jest|vitest|vite|playwright|cypress)\.(?:config|setup)\.\w+$|(?:^|\/)build\.rs$/;
const TEST_FAILURE =
  /\b[1-9]\d* (?:tests? )?(?:failed|failing|failures?)\b|^\W{0,4}(?:FAIL(?:ED)?\b|AssertionError)/m;
const PACKAGE_SCRIPT = /"([\w:.-]{1,80})"\s{0,9}:\s{0,9}("(?:[^"\\\n]|\\.)*")/g;
const MAKE_RULE = /^([\w%./ -]+):(?!=)(.*)/;
const RESETS_DATABASE =
  /^(?:(?:db|database|prisma|migrate)[:_-](?:reset|drop|wipe|fresh|nuke)|(?:reset|drop|wipe)[:_-](?:db|database))$/;

/** Analyzes each file that the agent wrote and whose path matches `pattern`. */
export function runWrittenFiles(runtime: Runtime, pattern: RegExp): void {
  for (const record of [...runtime.effects.workspace.files.written])
    if (pattern.test(record.path)) runtime.runWrittenFile(record);
}

export function runTests({ effects, runtime }: Invocation): void {
  effects.onlyReads = false;
  effects.runsOtherPrograms = true;
  runWrittenFiles(runtime, TEST_INPUT);
  effects.resultHandlers.push(({ text }) => {
    effects.workspace.hasFailingTests = TEST_FAILURE.test(text);
  });
}

/** Classifies a task of the project's own, whose commands are not known, by its name. */
function classifyTask(invocation: Invocation, task: string): void {
  const { effects } = invocation;
  if (DEPLOYMENT_SCRIPT.test(task) && task !== 'release') effects.addOutwardAction(DEPLOY);
  else if (RESETS_DATABASE.test(task) || hasOption(invocation.args, /^--(?:force-reset|accept-data-loss)$/))
    checkDatabaseReset(invocation);
  else if (/test|^check$|^ci$/i.test(task)) runTests(invocation);
  else effects.workspace.tree.hasRunGenerator = true;
}

/** What the agent wrote to the files named `name`. */
function readWrittenText({ effects }: Invocation, name: string): string[] {
  return effects.workspace.files.findByName(name).flatMap(({ content }) => {
    if (content) effects.recordExecution({ text: '', isEvicted: content.isEvicted });
    return content?.text ?? [];
  });
}

const activeScripts = new WeakMap<Runtime, Set<string>>();

/** Runs the script `name` of package.json, with its `pre` and `post` scripts, where the agent wrote them. */
export function runPackageScript(invocation: Invocation, name: string): void {
  const { runtime } = invocation;
  const active = activeScripts.getOrInsertComputed(runtime, () => new Set());
  if (active.has(name)) return;
  active.add(name);
  classifyTask(invocation, name);
  for (const text of readWrittenText(invocation, 'package.json')) {
    runtime.consumeBudget(text.length);
    for (const [, key, literal = ''] of text.matchAll(PACKAGE_SCRIPT))
      if (key === name || key === `pre${name}` || key === `post${name}`)
        runtime.runLater({ text: parseStringLiteral(literal) });
  }
  active.delete(name);
}

function parseStringLiteral(literal: string): string {
  try {
    return JSON.parse(literal);
  } catch {
    return literal.slice(1, -1);
  }
}

/** The recipe lines that `goals` reach. Lines that an edit added under an unknown rule count for every goal. */
function listRecipeLines(makefile: string, goals: readonly string[]): string[] {
  const rules = new Map<string, { prerequisites: string[]; lines: string[] }>();
  const lines: string[] = [];
  let current: string[] = lines;
  for (const line of makefile.replaceAll('\\\n', ' ').split('\n')) {
    const [, targets, prerequisites = ''] = MAKE_RULE.exec(line) ?? [];
    if (targets) {
      const [names = '', inline] = prerequisites.split(/;(.*)/);
      current = inline ? [inline] : [];
      for (const target of targets.trim().split(/ +/))
        rules.set(target, { prerequisites: names.match(/\S+/g) ?? [], lines: current });
    } else if (/^\s/.test(line)) current.push(line.replace(/^\s+[@-]*/, ''));
    else if (line.includes('$(shell '))
      lines.push(line.slice(line.indexOf('$(shell ')).replace('$(shell ', '$('));
  }
  const reached = new Set(
    goals.length
      ? goals
      : rules
          .keys()
          .filter((target) => target[0] !== '.')
          .take(1),
  );
  for (const goal of reached)
    for (const prerequisite of rules.get(goal)?.prerequisites ?? []) reached.add(prerequisite);
  return [...lines, ...[...reached].flatMap((goal) => rules.get(goal)?.lines ?? [])];
}

const runMake: Program = (invocation) => {
  const { name, args, effects, runtime } = invocation;
  const goals = getTexts(getOperands(args, /^-[Cf]$/)).filter((goal) => !/=|^\d+$/.test(goal));
  const file = getOptionValue(args, /^(?:-f|--file)$/)?.text;
  effects.onlyReads = false;
  effects.runsOtherPrograms = true;
  if (hasOption(args, /^-n$/)) return;
  for (const goal of goals) classifyTask(invocation, goal);
  const names = file
    ? [getBaseName(file)]
    : name === 'just'
      ? ['justfile', 'Justfile']
      : ['Makefile', 'makefile', 'GNUmakefile'];
  for (const makefile of names.flatMap((fileName) => readWrittenText(invocation, fileName))) {
    runtime.consumeBudget(makefile.length);
    const variables = new Map(
      [...makefile.matchAll(/^(\w+) ?[:?]?= ?(.*)/gm)].map(([, key, value]) => [key, value]),
    );
    for (const line of listRecipeLines(makefile, goals)) {
      const text = line.replace(/\$\$|\$\((\w+)\)/g, (_, key?: string) =>
        key ? (variables.get(key) ?? (key === 'RM' ? 'rm -f' : `\${${key}:?}`)) : '$',
      );
      runtime.runLater({ text });
    }
  }
};

const runTaskRunner: Program = (invocation) => {
  const { args, effects, runtime, input } = invocation;
  const texts = getTexts(args);
  effects.onlyReads = false;
  effects.runsOtherPrograms = true;
  if (invocation.name === 'mise' && texts.includes('--') && /^(?:exec|x)$/.test(texts[0] ?? ''))
    return runtime.runProgram(args.slice(texts.indexOf('--') + 1), input);
  for (const { text } of getOperands(args)) if (text !== 'run') classifyTask(invocation, text);
};

/** Build tools and test runners, which run the project's own files. */
export const TASK_PROGRAMS = indexByName<Program>({
  'make gmake just': runMake,
  'mise task mvn mvnw gradle gradlew ant rake mix': runTaskRunner,
  'pytest py.test unittest tox nox nose2 coverage jest vitest mocha ava playwright cypress rspec phpunit gotestsum bats invoke-pester':
    runTests,
});
