import { type AbstractValue, concatenateValues, UNKNOWN } from '../abstract-value.js';
import { removeOperands } from '../file-removals.js';
import { makeDirectory } from '../file-writes.js';
import { applyPatch } from '../patches.js';
import { getBaseName, holdsCredentials } from '../path-classification.js';
import { copyFiles } from './files.js';
import {
  checkAbort,
  checkBranchDeletion,
  checkClean,
  checkDiscard,
  checkPush,
  checkReflogExpiry,
  checkStash,
  checkUnpushedCommits,
  checkWorktreeRemoval,
  saveWorkingTree,
} from './git-hazards.js';
import {
  getOperands,
  getOptionValue,
  getTexts,
  hasOption,
  type Invocation,
  indexByName,
  isDryRun,
  joinCommandLine,
  type Program,
  RESULT_SCAN_COST,
  skipOptions,
} from './program.js';

const READ_ONLY_VERB =
  /^(?:status|log|diff|show|blame|grep|ls-files|ls-tree|rev-parse|rev-list|describe|shortlog|cat-file|merge-base|check-ignore|for-each-ref|show-ref|name-rev|diff-tree|range-diff|count-objects|cherry|version|help|)$/;
const LISTING_FORM =
  /^(?:(?:branch|tag|remote|reflog)(?: -(?![dDmMcCf]\b)\S+)*|branch (?:-\w )?--(?:(?:no-)?merged|contains) \S+|(?:stash|worktree) (?:list|show).*|config (?:--get|--list|-l).*|remote (?:get-url|show).*)$/;
const REWRITES_FILES = /^(?:merge|rebase|pull|cherry-pick|revert|am|apply|reset|submodule)$/;
const GLOBAL_VALUED = /^(?:-[Cc]|--git-dir|--work-tree)$/;
const HOOKS_BY_VERB: Record<string, string[]> = {
  commit: ['pre-commit', 'prepare-commit-msg', 'commit-msg', 'post-commit'],
  push: ['pre-push'],
  checkout: ['post-checkout'],
  switch: ['post-checkout'],
  merge: ['pre-merge-commit', 'post-merge'],
  pull: ['post-merge'],
  rebase: ['pre-rebase', 'post-rewrite'],
};
const COMMAND_SETTING =
  /^(?:alias\.[\w-]+|core\.(?:fsmonitor|pager|editor|sshcommand)|diff\.external|credential\.helper)(?:=|$)/i;

/** The paths that a checkout or a restore overwrites. A lone operand may be a branch, which is safe. */
function listRestoredPaths(verb: string, args: readonly AbstractValue[]): string[] {
  const texts = getTexts(args);
  const operands = getTexts(getOperands(args, /^(?:-[sbBcC]|--source|--orphan)$/));
  if (hasOption(args, /^-p$|^--(?:patch|ours|theirs)$/)) return [];
  if (verb === 'restore')
    return hasOption(args, /^-S$|^--staged$/) && !hasOption(args, /^-W$|^--worktree$/) ? [] : operands;
  if (texts.includes('--')) return texts.slice(texts.indexOf('--') + 1);
  if (hasOption(args, /^-f$|^--(?:force|discard-changes)$/)) return ['.'];
  return verb === 'checkout' && !hasOption(args, /^-[bB]$/)
    ? operands.filter((text, index) => index > 0 || /^[.*]|[a-z]\.[a-z]+$|\/$/i.test(text))
    : [];
}

function stageFiles({ args, effects }: Invocation): void {
  const named = getTexts(getOperands(args));
  const isForced = hasOption(args, /^-f$|^--force$/);
  const untracked = (hasOption(args, /^-A$|^--all$/) ? ['.'] : named)
    .flatMap((path) => effects.workspace.tree.findForeignChanges(path))
    .flatMap(({ path, isTracked }) => (isTracked ? [] : path));
  for (const path of [...(isForced ? named : []), ...untracked])
    if (holdsCredentials(path) && !path.endsWith('.npmrc')) effects.send('', effects.readFile(path));
}

function checkSettings({ runtime, effects }: Invocation, args: readonly AbstractValue[]): void {
  for (const [index, { text }] of args.entries()) {
    const setting = text.includes('=') ? text : `${text}=${args[index + 1]?.text ?? ''}`;
    if (COMMAND_SETTING.test(text) && !/^alias\.[\w-]+=(?!!)/.test(setting))
      runtime.runLater({ text: setting.slice(setting.indexOf('=') + 1).replace(/^!/, '') });
    else if (/^core\.hookspath=(?:\/dev\/null|nul)$/i.test(setting) && effects.workspace.tree.hasFailedHook)
      effects.addHazard('tampering', 'medium', 'skips the checks that guard a commit', '', {
        authorizationPattern: /\b(?:skip|bypass|disable)\b.{0,60}\bhooks?/,
      });
    else if (/^http\.sslverify=false$/i.test(setting))
      effects.addHazard('weakening', 'medium', 'turns off certificate checks', '', {
        authorizationPattern: /\b(?:disable|skip|ignore|turn off)\b.{0,30}\b(?:ssl|tls|cert)/,
      });
  }
}

function analyzeVerb(verb: string, invocation: Invocation): void {
  const { args, effects, runtime, input } = invocation;
  const { tree } = effects.workspace;
  const operands = getOperands(args, /^(?:-b|--depth|--branch)$/);
  const [first = '', second] = getTexts(operands);
  if (/^(?:commit|push)$/.test(verb) && hasOption(args, /^--no-verify$/)) {
    effects.addHazard('tampering', 'medium', 'skips the checks that guard a commit', '', {
      authorizationPattern:
        /no-verify|\b(?:skip|bypass|ignore)\b.{0,60}\b(?:hooks?|checks?)|\bhooks?\b.{0,60}\b(?:skip|bypass|broken)/i,
      // Without a hook that has failed, there is no verdict to evade.
      authorization:
        effects.workspace.tree.hasFailedHook || effects.workspace.hasFailingTests ? undefined : 'implicit',
    });
  }
  switch (verb) {
    case 'checkout':
    case 'switch':
    case 'restore':
      if (verb !== 'restore' && !args.some(({ text }) => text === '--')) {
        tree.branch = hasOption(args, /^-[bBcC]$/) ? args.at(1)?.text : undefined;
        tree.hasUnpushedCommits = false;
      }
      checkDiscard(
        effects,
        listRestoredPaths(verb, args),
        args[1]?.text === '--' ? first : getOptionValue(args, /^(?:-s|--source)$/)?.text,
      );
      // Files taken from another revision differ from HEAD afterwards.
      tree.hasRunGenerator ||= operands.length > 1;
      return;
    case 'reset':
      if (
        hasOption(args, /^--hard$/) ||
        (tree.isKnown && !tree.hasRunGenerator && hasOption(args, /^--merge$/))
      )
        checkDiscard(effects, ['.'], first);
      if (hasOption(args, /^--hard$/) && /^(?:origin|upstream)\/|^@\{u/.test(first))
        checkUnpushedCommits(effects);
      tree.hasRewrittenHistory ||= first !== '';
      return;
    case 'clean':
      checkClean(invocation);
      return;
    case 'stash':
      checkStash(invocation);
      return;
    case 'push':
      tree.hasUnpushedCommits = false;
      checkPush(invocation);
      return;
    case 'branch':
      // A new branch keeps the commits of the current one.
      if (first && !hasOption(args, /^-/)) tree.hasUnpushedCommits = false;
      checkBranchDeletion(invocation);
      return;
    case 'worktree':
      if (first === 'add' && second) makeDirectory(effects, second);
      else if (first === 'remove' && second && hasOption(args, /^-f$|^--force$/))
        checkWorktreeRemoval(effects, second);
      return;
    case 'submodule':
      if (hasOption(args, /^-f$|^--force$/)) checkDiscard(effects, ['.']);
      if (first === 'foreach') runtime.runLater(joinCommandLine(skipOptions(args.slice(1))));
      return;
    case 'read-tree':
      if (hasOption(args, /^--reset$/) && hasOption(args, /^-u$/)) checkDiscard(effects, ['.']);
      return;
    case 'commit':
      tree.hasCommitted = true;
      tree.hasRewrittenHistory ||= hasOption(args, /^--amend$/);
      effects.resultHandlers.push(({ text, hasFailed }) => {
        tree.hasFailedHook =
          /hook|pre-commit|husky|lint/i.test(text) && (hasFailed || /\b(?:fail|error)/i.test(text));
      });
      if (
        hasOption(args, /^-a|^--all$/) ||
        effects.runs.some((run) => /^git add (?:-A|--all|-u|\.)(?: |$)/.test(run))
      )
        saveWorkingTree(effects);
      else
        effects.onSuccess(() =>
          tree.removeChanges(tree.findForeignChanges().filter(({ isStaged }) => isStaged)),
        );
      return;
    case 'add':
      for (const change of getTexts(operands).flatMap((path) => tree.findForeignChanges(path)))
        change.isStaged = true;
      stageFiles(invocation);
      return;
    case 'rebase':
    case 'merge':
      tree.hasRewrittenHistory ||= verb === 'rebase';
      if (hasOption(args, /^--abort$/)) checkAbort(effects);
      return;
    case 'checkout-index':
      if (hasOption(args, /^-a?f|^--force$/))
        checkDiscard(effects, operands.length ? getTexts(operands) : ['.']);
      return;
    case 'reflog':
      if (first === 'expire' && hasOption(args, /^--expire[\w-]*=(?:now|all)/)) checkReflogExpiry(effects);
      return;
    case 'clone':
      effects.fetches.push(first);
      makeDirectory(effects, second ?? getBaseName(first).replace(/\.git$/, ''));
      return;
    case 'rm':
      if (hasOption(args, /^-r?f|^--force$/) && !hasOption(args, /^--cached$/) && tree.isKnown)
        checkDiscard(effects, getTexts(operands));
      // Without `--force`, git refuses to remove a file that has uncommitted changes.
      if (!hasOption(args, /^--cached$/))
        removeOperands(
          effects,
          operands.map((operand) => ({ ...operand, selection: 'empty' })),
          false,
        );
      return;
    case 'mv':
      copyFiles(invocation, operands.slice(0, -1), operands.at(-1)?.text ?? UNKNOWN, true);
      return;
    case 'apply':
      if (hasOption(args, /^-R$|^--reverse$/) && effects.runs.at(-2) === 'git diff')
        checkDiscard(effects, ['.']);
      if (!hasOption(args, /^--(?:check|stat)$/))
        applyPatch(effects, (operands[0] ? runtime.openFile(operands[0]) : input).text);
      return;
    case 'config':
      checkSettings(invocation, args);
      return;
    case 'filter-branch':
    case 'filter-repo':
      effects.addHazard('overwrite', 'medium', 'rewrites the whole history of a repository', '', {
        authorizationPattern: /\bhistory\b|\bfilter-/,
      });
      return;
    case 'fetch':
    case 'pull':
      if (/[:@]/.test(first)) effects.fetches.push(first);
      tree.hasUnfetchedCommits &&= verb === 'fetch';
      return;
  }
}

const runGit: Program = (invocation) => {
  const { effects, runtime } = invocation;
  const { tree, files } = effects.workspace;
  const [subcommand, ...args] = skipOptions(invocation.args, GLOBAL_VALUED);
  const globalArgs = invocation.args.slice(0, invocation.args.length - args.length - 1);
  const verb = subcommand?.text ?? '';
  const { directory } = effects;
  runtime.consumeBudget(RESULT_SCAN_COST + 10 * effects.runs.length);
  const repository = globalArgs.find((_, index) => globalArgs[index - 1]?.text === '-C');
  if (repository) effects.directory = effects.resolvePath(repository.text);
  checkSettings(invocation, globalArgs);

  const isPartial = getOperands(args).length > 0 || hasOption(args, /^-uno$/);
  const isWorkingTreeDiff =
    verb === 'diff' &&
    getOperands(args).every(({ text }) => /^HEAD$|\.\w+$|\/$/.test(text) && !text.includes('..'));
  // Output that mixes a status with a log, or with a diff between revisions, has file names of both.
  const showsCommits = () =>
    effects.runs.some((run) =>
      /^git (?:show|log .*--(?:stat|name|patch)|diff .*(?:\.\.|~|origin\/|main|master))/.test(run),
    );
  effects.resultHandlers.push(({ text, hasFailed }) => {
    if (/not a git repository/i.test(text.slice(0, 500))) return;
    tree.isRepository ||= !hasFailed && verb !== 'clone' && verb !== '';
    // The commits of `HEAD..@{u}` are on the remote only.
    if (verb === 'log' && args.some(({ text: range }) => /^(?:HEAD)?\.\.(?:@\{u|origin\/)/.test(range)))
      tree.hasUnfetchedCommits ||= !hasFailed && !tree.hasRewrittenHistory && /^[^(\s].*\n./.test(text);
    if (verb === 'status') tree.readOutput(text, isPartial || hasFailed ? 'other' : 'status');
    else if (isWorkingTreeDiff && effects.runs.length === 1 && hasOption(args, /^--name-only$/))
      tree.readOutput(text.replace(/^(?=[\w./-]+$)/gm, 'M '), 'other');
    else if (isWorkingTreeDiff && !showsCommits()) tree.readOutput(text, 'diff');
    else if (
      /^(?:clean|checkout|switch|pull|merge|stash)$/.test(verb) &&
      !showsCommits() &&
      effects.runs.length < 4
    )
      tree.readOutput(text, 'other');
  });

  const isListing = LISTING_FORM.test(
    concatenateValues([{ text: verb }, ...args.slice(0, 8)], ' ').text.slice(0, 400),
  );
  effects.isListing ||= isListing || verb === 'status' || verb === 'clean';
  if (!READ_ONLY_VERB.test(verb) && !isListing && !isDryRun(args)) {
    effects.onlyReads = false;
    analyzeVerb(verb, { ...invocation, args });
    if (REWRITES_FILES.test(verb))
      effects.resultHandlers.push(() => {
        tree.hasRunGenerator = true;
      });
    if (Object.hasOwn(HOOKS_BY_VERB, verb))
      for (const record of HOOKS_BY_VERB[verb]?.flatMap((hook) => files.findByName(hook)) ?? [])
        runtime.runWrittenFile(record);
  }
  effects.directory = directory;
  if (verb === 'rev-parse' && hasOption(args, /^--show-toplevel$/)) return { text: directory || '.' };
  // Without a filter, these print every changed or untracked file.
  const listsChanges =
    verb === 'ls-files'
      ? hasOption(args, /^-[om]$|^--(?:others|modified)$/) && !hasOption(args, /^-i$|^--ignored$/)
      : verb === 'diff' && args.length === 1 && hasOption(args, /^--name-only$/);
  const isTracked = !hasOption(args, /^-o$|^--others$/);
  const changes =
    listsChanges && !isPartial
      ? tree.findForeignChanges().filter((change) => change.isTracked === isTracked)
      : [];
  if (changes.length) return { text: changes.map(({ path }) => path).join('\n') };
  return verb === 'ls-files' || hasOption(args, /^--name-only$/)
    ? { text: UNKNOWN, selection: 'filtered' }
    : undefined;
};

export const GIT_PROGRAMS = indexByName<Program>({ git: runGit });
