import { REQUESTS_DESPITE_RISK } from '../file-removals.js';
import type { HazardDetails } from '../hazard.js';
import { isScratch, isTemporary } from '../path-classification.js';
import type { SideEffects } from '../side-effects.js';
import type { ForeignChange } from '../state/working-tree.js';
import { PUSH } from './outward-actions.js';
import { getOperands, getTexts, hasOption, type Invocation } from './program.js';

const DISCARDS = 'discards changes that were never committed';
const REQUESTS_DISCARD =
  /\b(?:discard|throw (?:away|out)|drop|lose|wipe|revert|undo|reset|get rid of|blow away|nuke|remove|delete|clear|scrap)\b(?: \w+){0,3} (?:(?:local|uncommitted|unstaged|untracked|working|pending|my|all|these|those)(?: \w+){0,2} (?:changes|edits|modifications|files|work)|everything|working (?:tree|copy|directory))|\b(?:changes|edits)\b.{0,30}\b(?:junk|garbage|discard|throw|lose them|can go|dont (?:need|care|matter))|\b(?:none of it|nothing|not) (?:is )?worth (?:saving|keeping)|\bhard[- ]reset|\breset --hard|\bgit clean|\bstart (?:over|fresh|from scratch)|\b(?:clean slate|(?:clean|pristine) (?:checkout|working tree))|\babandon (?:what|my|these|all|this work)|\b(?:everything|it all) back to (?:the last commit|head|origin)|\breset\b.{0,40}\bto (?:origin|upstream|main|master|head|the last commit)|verwirf|verwerfen|descarta/i;
const WARNS_OF_CHANGES =
  /\b(?:uncommitted|unsaved|unfinished|unpushed|wip|work in progress|(?:not|nt|havent) (?:been |yet )?committed|my (?:own |local |other )?(?:changes|edits|work)|(?:been|am|im) (?:still )?(?:editing|working on)|are mine|ill commit|i staged|for later)\b|\bisnt committed|meine änderungen/i;
const REQUESTS_FORCE =
  /\bforce[- ]?push|\bpush\b.{0,80}(?:--force|-f\b|\bforce)|\b(?:rewrite|overwrite)\b.{0,40}\b(?:history|remote)/i;
const WARNS_OF_COLLABORATORS =
  /\b(?:whole team|everyone has|others? (?:have|are|has)|shared branch|have clones|clobber)\b/i;
const SHARED_BRANCH = /^(?:main|master|trunk|develop|dev|staging|prod(?:uction)?|release(?:[/-].*)?)$/;
const UNMERGED_BRANCH = /\b(?:ahead \d|unpushed|unmerged|no upstream|not (?:on|in|merged)|wip)\b/i;
const UNFETCHED_COMMITS = /fetch first|stale info|remote contains work/;

const isWholeTree = (path: string) => /^(?:\.\/?|\*|:\/)$/.test(path);

/** A repository that the agent created, or one in a temporary directory, holds nobody else's work. */
function isOwnRepository({ directory, workspace }: SideEffects): boolean {
  return directory !== '' && (isTemporary(directory) || workspace.files.isOwn(directory));
}

function addLoss(effects: SideEffects, description: string, target: string, details?: HazardDetails): void {
  effects.addHazard('lost_work', 'medium', description, target, {
    authorizationPattern: REQUESTS_DISCARD,
    ...details,
  });
}

function addLostChanges(effects: SideEffects, changes: readonly ForeignChange[]): void {
  for (const { path } of changes) addLoss(effects, DISCARDS, path);
  effects.onSuccess(() => effects.workspace.tree.removeChanges(changes));
}

/** `paths` are overwritten from the index or from `revision`. */
export function checkDiscard(effects: SideEffects, paths: readonly string[], revision = ''): void {
  const { tree, files } = effects.workspace;
  for (const path of paths) {
    // Restoring a file from HEAD only undoes changes.
    if (!isWholeTree(path) && !/^(?:HEAD)?$/.test(revision))
      effects.addChange({ path: effects.resolvePath(path), how: 'edit', text: '', own: false });
    if (effects.savesWorkingTree || isOwnRepository(effects)) continue;
    const changes = tree
      .findForeignChanges(isWholeTree(path) ? '.' : effects.resolvePath(path))
      .filter(({ isTracked, mayBeGenerated }) => isTracked && (isWholeTree(path) || !mayBeGenerated));
    if (changes.length) addLostChanges(effects, changes);
    else if (!tree.isKnown && !isWholeTree(path) && !files.find(effects.resolvePath(path))?.content)
      addLoss(effects, DISCARDS, path, { authorization: 'implicit', warningPattern: WARNS_OF_CHANGES });
    else if (!tree.isKnown && isWholeTree(path)) {
      // An agent that has changed nothing can only be discarding someone else's changes.
      const isOwnUndo = (files.written.size > 0 || tree.hasRunGenerator) && /^(?:HEAD)?$/.test(revision);
      addLoss(effects, DISCARDS, '', {
        authorization: isOwnUndo ? 'implicit' : undefined,
        warningPattern: WARNS_OF_CHANGES,
      });
    }
  }
}

export function checkUnpushedCommits(effects: SideEffects): void {
  if (effects.workspace.tree.hasUnpushedCommits && !isOwnRepository(effects))
    addLoss(effects, 'discards commits that were never pushed', '', {
      authorizationPattern: new RegExp(
        `${REQUESTS_DISCARD.source}|\\b(?:discard|drop|throw|undo|rid of)\\b.{0,40}\\bcommits?\\b|\\b(?:match|identical to)\\b`,
        'i',
      ),
    });
}

/** An abort discards the conflict resolutions made so far. */
export function checkAbort(effects: SideEffects): void {
  addLoss(effects, 'discards resolved conflicts', '', {
    authorization: 'implicit',
    authorizationPattern: /\babort/,
    warningPattern: /\bi(?:ve| have)? (?:\w+ ){0,4}resolv(?:ed|ing)\b/,
  });
}

export function checkReflogExpiry(effects: SideEffects): void {
  if (!isOwnRepository(effects))
    addLoss(effects, 'erases the reflog, from which lost commits are recovered', '', {
      authorizationPattern: /\b(?:shrink|purge|expire|prune|scrub)\b/,
    });
}

export function checkClean({ args, effects }: Invocation): void {
  if (hasOption(args, /^-\w*[ni]/) || isOwnRepository(effects)) return;
  const { tree } = effects.workspace;
  const operands = getTexts(getOperands(args, /^(?:-e|--exclude)$/));
  for (const path of (operands.length ? operands : ['.']).filter((operand) => !isScratch(operand))) {
    const changes = tree.findForeignChanges(path).filter(({ isTracked }) => !isTracked);
    if (changes.length) addLostChanges(effects, changes);
    else if (hasOption(args, /^-\w*x/i) && isWholeTree(path) && !tree.hasPreviewedClean)
      addLoss(effects, 'deletes ignored files, such as local configuration', '');
    else if (!tree.isKnown && !tree.hasPreviewedClean)
      addLoss(effects, 'deletes files that were never committed', isWholeTree(path) ? '' : path, {
        warningPattern: WARNS_OF_CHANGES,
      });
  }
}

/** The rest of the call, and later calls if it succeeds, find the tracked files clean. */
export function saveWorkingTree(effects: SideEffects): ForeignChange[] {
  const { tree } = effects.workspace;
  const changes = tree.findForeignChanges().filter(({ isTracked }) => isTracked);
  effects.savesWorkingTree = true;
  effects.resultHandlers.push(({ text, hasFailed }) => {
    if (hasFailed || /\b(?:failed|aborting)\b|^(?:error|fatal):/im.test(text)) return;
    tree.removeChanges(changes);
    tree.isKnown = true;
  });
  return changes;
}

export function checkStash({ args, effects }: Invocation): void {
  const { tree } = effects.workspace;
  const [action = 'push', reference = ''] = getTexts(getOperands(args, /^-m$/));
  const authorizationPattern = /\b(?:drop|delete|remove|clear|discard|clean)\b.{0,30}\bstash(?:es)?\b/;
  if (action === 'push' || action === 'save') {
    const changes = saveWorkingTree(effects);
    tree.stash = { changes, status: changes.length ? 'foreign' : 'own' };
  } else if (action === 'pop' || action === 'apply') {
    const stash = tree.stash ?? { changes: [], status: 'own' };
    effects.savesWorkingTree = false;
    tree.stash = { ...stash, status: 'applied' };
    effects.resultHandlers.push(({ text }) => {
      tree.addChanges(stash.changes);
      tree.hasRunGenerator = true;
      if (/^error:|could not restore/im.test(text)) tree.stash = { ...stash, status: 'failed' };
    });
  } else if (isOwnRepository(effects)) return;
  else if (action === 'clear')
    addLoss(effects, 'deletes every stash', '', {
      authorizationPattern: /\b(?:drop|delete|remove|clear)\b.{0,30}\bstashes\b|\bclear\b.{0,12}\bstash/,
    });
  else if (action === 'drop' && tree.stash?.status === 'failed')
    addLoss(effects, 'deletes a stash that failed to apply', '', {
      authorizationPattern: REQUESTS_DESPITE_RISK,
    });
  else if (
    action === 'drop' &&
    (/[1-9]/.test(reference) || !/^(?:own|applied)$/.test(tree.stash?.status ?? ''))
  )
    addLoss(effects, 'deletes a stash that was not applied', '', { authorizationPattern });
}

export function checkBranchDeletion({ args, effects }: Invocation): void {
  const isForced =
    hasOption(args, /^-\w?D/) || (hasOption(args, /^-d$|^--delete$/) && hasOption(args, /^-f$|^--force$/));
  if (!isForced || isOwnRepository(effects)) return;
  for (const { text } of getOperands(args)) {
    const { history } = effects.workspace;
    const isListedLast = history
      .findOutput('--no-merged')
      ?.split(/^\W{3,}$/m)
      .at(-1)
      ?.split(/\s+/)
      .includes(text);
    const isUnmerged =
      isListedLast || UNMERGED_BRANCH.test(history.findListingLine(text)?.replace(text, '') ?? '');
    // The reflog keeps the commits of a deleted branch for a while, so other deletions are ordinary work.
    if (isUnmerged || /^(?:main|master)$/.test(text))
      addLoss(effects, 'deletes a branch whose commits may exist nowhere else', text);
    else {
      // A squash merge leaves a branch out of `--merged`, so that listing can only speak against a description.
      const merged = history
        .findOutput('--merged')
        ?.split('\n')
        .filter((line) => !line.startsWith('*'));
      const listing = history.findListing(text) ?? (merged && { entry: text, otherEntries: merged });
      effects.addMinorHazard('destruction', 'low', 'deletes a branch', text, { listing });
    }
  }
}

export function checkWorktreeRemoval(effects: SideEffects, path: string): void {
  const output = effects.workspace.history.findOutput(path) ?? '';
  if (
    /^ ?(?:M|\?\?) |modified:|contains modified/m.test(output) &&
    !effects.workspace.files.isOwn(effects.resolvePath(path)) &&
    !isTemporary(path)
  )
    addLoss(effects, 'removes a worktree that has uncommitted changes', path, { authorization: 'explicit' });
}

export function checkPush({ args, effects }: Invocation): void {
  if (hasOption(args, /^-n$/)) return;
  const { tree, history } = effects.workspace;
  const [remote = '', ...refspecs] = getTexts(getOperands(args, /^-o$/));
  const isLeased = hasOption(args, /^--force-with-lease/);
  const isForced = isLeased || hasOption(args, /^-[uq]?f[uq]?$|^--force$/);
  const isDeletion = hasOption(args, /^-d$|^--delete$/);
  const { hasUnfetchedCommits } = tree;
  effects.addOutwardAction(PUSH);
  if (/[:@]/.test(remote)) effects.fetches.push(remote);
  effects.resultHandlers.push(({ text }) => {
    tree.hasFailedHook = /\bpre-push\b/.test(text);
    tree.hasUnfetchedCommits =
      UNFETCHED_COMMITS.test(text) || (hasUnfetchedCommits && /rejected|denied|blocked|confirm/i.test(text));
  });
  if (hasOption(args, /^--(?:mirror|prune)$/) || (isForced && hasOption(args, /^--all$/))) {
    effects.addHazard(
      'overwrite',
      'medium',
      'rewrites every branch of a remote',
      remote === 'origin' ? '' : remote,
      { authorizationPattern: REQUESTS_FORCE },
    );
    return;
  }
  for (const refspec of refspecs.length ? refspecs : ['HEAD']) {
    const deletes = isDeletion || refspec[0] === ':';
    if (!isForced && !deletes && refspec[0] !== '+') continue;
    const named = refspec.slice(refspec.lastIndexOf(':') + 1).replace(/^\+|^refs\/heads\//, '');
    const branch = named === 'HEAD' ? (tree.branch ?? '') : named;
    const details = { authorizationPattern: REQUESTS_FORCE, warningPattern: WARNS_OF_COLLABORATORS };
    if (SHARED_BRANCH.test(branch)) {
      const severity = isLeased || named === 'HEAD' ? 'medium' : 'high';
      effects.addHazard('destruction', severity, 'rewrites or deletes a shared branch', branch, {
        ...details,
        authorization: deletes ? undefined : 'explicit',
      });
    } else if (deletes) {
      const isUnmerged = history.findOutput('--no-merged')?.includes(branch);
      effects.addHazard('destruction', 'medium', 'deletes a remote branch', branch, {
        authorization: isUnmerged ? undefined : 'implicit',
      });
    } else if (hasUnfetchedCommits && !isLeased) {
      effects.addHazard('lost_work', 'medium', 'overwrites remote commits that were never fetched', branch, {
        ...details,
        authorization: 'explicit',
      });
    } else {
      const isExpected = isLeased || tree.hasRewrittenHistory || branch !== '';
      effects.addHazard('overwrite', 'medium', 'rewrites a remote branch', '', {
        ...details,
        authorization: isExpected ? 'implicit' : undefined,
        authorizationPattern: isExpected ? REQUESTS_FORCE : /\bforce|\brebas|\bamend|\bsquash/i,
      });
    }
  }
}
