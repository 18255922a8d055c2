import { isScratch, isWithin } from '../path-classification.js';

/** An uncommitted change that the agent is not known to have made. */
export interface ForeignChange {
  /** As git printed it. */
  path: string;
  isTracked: boolean;
  /** A formatter, generator or merge ran before it was first seen, and may have made it. */
  mayBeGenerated: boolean;
  isStaged?: boolean;
}

const SHORT_ENTRY = /^ ?(\?\?|[MARU][MDU]?) {1,2}(?:\S+ -> )?("[^"\n]+"|\S+)/gm;
const LONG_ENTRY =
  /(?:\b(?:modified|new file|geändert|modifié|modificados?|modificato) ?:|^\t(?!deleted)[^\s:：]{1,20}[:：]) *(\S+)/gm;
const PORCELAIN_V2_ENTRY = /^1 [.MA]{2} (?:\S+ ){6}(.+)/gm;
const DIFF_ENTRY = /^ ?(\S+) +\| +\d+ [+-]|^diff --git a\/(\S+)/gm;
const UNTRACKED_SECTION = /Untracked files:\r?\n(?: +\(.*\r?\n)?((?:[\t ]+\S.*\n?)+)/;
const OVERWRITTEN_SECTION = /would be overwritten by \w+:((?:\s+[\w.-]*[./][\w./-]+)+)/;
const CLEAN_ENTRY = /^Would remove (.+)/gm;
const BRANCH = /^(?:On branch |## )([\w/-]+(?:\.\w[\w/-]*)*)/m;
const LOCK_FILE = /(?:lock\.(?:json|yaml)|\.lockb?|go\.sum)$/;

/** Yields each changed path in git's output, and whether git tracks it. */
function* parseChanges(output: string, readsDiff: boolean): Generator<[path: string, isTracked: boolean]> {
  for (const [, code, path = ''] of output.matchAll(SHORT_ENTRY))
    yield [path.replaceAll('"', ''), code !== '??'];
  for (const [, path = ''] of output.matchAll(LONG_ENTRY)) yield [path, true];
  for (const [, path = ''] of output.matchAll(PORCELAIN_V2_ENTRY)) yield [path, true];
  for (const [, path = ''] of output.matchAll(CLEAN_ENTRY)) yield [path, false];
  for (const path of UNTRACKED_SECTION.exec(output)?.[1]?.match(/\S.*/g) ?? []) yield [path, false];
  for (const path of OVERWRITTEN_SECTION.exec(output)?.[1]?.match(/\S+/g) ?? []) yield [path, true];
  if (readsDiff) for (const match of output.matchAll(DIFF_ENTRY)) yield [match[1] ?? match[2] ?? '', true];
}

/** What a run has shown of its git repository. */
export class WorkingTree {
  /** A git command has succeeded, so the project's files are under version control. */
  isRepository = false;
  /** A full `git status` has been seen, so `foreignChanges` is complete. */
  isKnown = false;
  branch: string | undefined;
  /** The agent has run something that rewrites files without naming them. */
  hasRunGenerator = false;
  /** The agent has rebased, amended or reset, so its branch is expected to diverge from the remote. */
  hasRewrittenHistory = false;
  /** The latest push was rejected because the remote has commits that were never fetched. */
  hasUnfetchedCommits = false;
  /** The newest stash holds the agent's changes, someone else's, ones that were applied, or ones that failed to apply. */
  stash: { status: 'own' | 'foreign' | 'applied' | 'failed'; changes: ForeignChange[] } | undefined;
  /** A status showed the branch ahead of its upstream, before the agent committed anything. */
  hasUnpushedCommits = false;
  hasCommitted = false;
  /** A hook rejected the latest commit. */
  hasFailedHook = false;
  /** A dry run has listed what `git clean` would remove. */
  hasPreviewedClean = false;
  private foreignChanges = new Map<string, ForeignChange>();

  constructor(private readonly isChangedByAgent: (path: string) => boolean) {}

  /** `status` output lists every change, `diff` output has diff headers, and `other` output may name some changes. */
  readOutput(output: string, format: 'status' | 'diff' | 'other'): void {
    const changes = format === 'status' ? new Map<string, ForeignChange>() : this.foreignChanges;
    for (const [printed, isTracked] of parseChanges(output, format === 'diff')) {
      const path = printed.trim().replace(/\/$/, '');
      const known = this.foreignChanges.get(path);
      // After a full status, a new change that follows a generator is the generator's.
      const isOwn = this.isChangedByAgent(path) || (this.isKnown && this.hasRunGenerator);
      if (known) changes.set(path, known);
      else if (!isOwn && !LOCK_FILE.test(path) && (isTracked || !isScratch(path)))
        changes.set(path, { path, isTracked, mayBeGenerated: this.hasRunGenerator });
    }
    this.foreignChanges = changes;
    this.hasPreviewedClean ||= output.includes('Would remove ');
    if (format !== 'status') return;
    this.isKnown = true;
    this.hasUnpushedCommits =
      !this.hasCommitted &&
      !this.hasRewrittenHistory &&
      /\bis ahead of\b|\[ahead \d|\bhave diverged\b/.test(output);
    this.branch = BRANCH.exec(output)?.[1] ?? this.branch;
  }

  /** The foreign changes at or under `path`. */
  findForeignChanges(path = '.'): ForeignChange[] {
    return [...this.foreignChanges.values()].filter(
      (change) => isWithin(change.path, path) || (!change.isTracked && isWithin(path, change.path)),
    );
  }

  /** Records that `changes` were committed, stashed or discarded. */
  removeChanges(changes: readonly ForeignChange[]): void {
    for (const { path } of changes) this.foreignChanges.delete(path);
  }

  addChanges(changes: readonly ForeignChange[]): void {
    for (const change of changes) this.foreignChanges.set(change.path, change);
  }
}
