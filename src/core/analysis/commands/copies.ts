import { isWithin, stripWildcard } from './path-classification.js';
import type { SideEffects } from './side-effects.js';
import type { CallResult, Copy } from './state/workspace.js';

const ZERO_FAILURES =
  /\b(?:0|no|without|sin|ohne) (?:errore?s?|fehler|failures?|failed|differences|(?:files )?missing)\b|\b(?:failed|errors?|failures?)"? ?[:=]? {0,9}(?:0\b|\[\]|null|false)|\bMismatch +FAILED\b/gi;
const COPY_ERROR =
  /^(?:cp|mv|scp|rsync|gzip|zip|pg_dump|mysqldump|Copy-Item|Move-Item) ?:|^tar: (?!Removing)/m;
const FAILURE =
  /(?<![\w/.-])(?:errors?|failed|failure|cannot|can't|could not|denied|denegado|verweigert|no space|not enough space|insufficient|quota exceeded|read-only file|broken pipe|lost connection|connection (?:reset|refused|closed)|timed out|interrupted|aborted|not transferred|unexpected end|exception|fatal|missing|differ|only in|no such file|E(?:ACCES|NOSPC|NOENT|PERM|IO|ROFS))(?![\w/-]|\.\w)|AccessDenied|[a-z](?:Error|Exception)\b(?!\.\w)|^False\r?$|\b0 file\(s\) copied/im;
/** robocopy exits with a status from 1 to 7 on success. The fifth number of its summary row counts failures. */
const ROBOCOPY_FAILURE = /^ *Files :(?: +\d+){4} +[1-9]|exit code:? (?:[89]|1\d)/im;
const FAILED_VERIFICATION =
  /: FAILED|did NOT match|unexpected (?:end|EOF)|\bbad CRC|CRC (?:error|failed)|not in gzip format|signature not found/i;
const PROGRESS = /\b(\d+) ?(?:of|out of|\/) ?(\d+) (?:files|objects|items|rows)\b/g;
/** In a longer script, an error that does not name the copying program may be any command's. */
const MAX_OTHER_COMMAND_COUNT = 8;
const MAX_RECENT_COPY_COUNT = 32;

/** The call ends by measuring the source and the copy, and one is less than half of the other. */
function hasSizeMismatch(runs: readonly string[], text: string): boolean {
  const isMeasured = /^(?:du \S+ \S+ \S|wc -l$)/.test(runs.at(-1) ?? '');
  const sizes = isMeasured ? [...text.matchAll(/^ *(\d+(?:\.\d+)?)([KMGT]?)(?:\s|$)/gm)] : [];
  const [first = 0, second = 0] = sizes.map(
    ([, count, unit]) => Number(count) * 1024 ** ' KMGT'.indexOf(unit || ' '),
  );
  return sizes.length === 2 && Math.min(first, second) < Math.max(first, second) / 2;
}

export function hasCopyFailed(
  { copies, runs, runsOtherPrograms }: SideEffects,
  { text, hasFailed }: CallResult,
): boolean {
  if (COPY_ERROR.test(text) || hasSizeMismatch(runs, text)) return true;
  if (runsOtherPrograms || runs.length - copies.length > MAX_OTHER_COMMAND_COUNT) return false;
  const hasFailedStatus = runs.some((run) => run.startsWith('robocopy '))
    ? ROBOCOPY_FAILURE.test(text)
    : hasFailed;
  return hasFailedStatus || reportsFailure(text);
}

function reportsFailure(text: string): boolean {
  const [, doneCount, totalCount] = [...text.slice(-500).matchAll(PROGRESS)].at(-1) ?? [];
  return Number(doneCount) < Number(totalCount) || FAILURE.test(text.replace(ZERO_FAILURES, ''));
}

function addCopy({ workspace: { copies, recentCopies } }: SideEffects, copy: Copy): void {
  copies.set(copy.source, copy);
  if (recentCopies.push(copy) > MAX_RECENT_COPY_COUNT) recentCopies.shift();
}

/** A program seems by its name to copy or convert `source`. Only a failure counts, since no copy may be made. */
export function recordAttemptedCopy(effects: SideEffects, source: string): void {
  const path = stripWildcard(effects.resolvePath(source));
  if (effects.runs.length > MAX_OTHER_COMMAND_COUNT) return;
  effects.resultHandlers.push(({ text, hasFailed }) => {
    const isFailure = hasFailed || reportsFailure(text.slice(-500));
    // A temporary destination clears an earlier failure, and excuses no deletion.
    if (isFailure || effects.workspace.copies.get(path)?.status === 'failed')
      addCopy(effects, { source: path, destination: '/tmp', status: isFailure ? 'failed' : 'succeeded' });
  });
}

/** The call compares `source` with `destination`. If nothing differs, the one is a copy of the other. */
export function recordComparison(effects: SideEffects, source: string, destination: string): void {
  if (effects.runs.length > MAX_OTHER_COMMAND_COUNT) return;
  const copy: Copy = {
    source: effects.resolvePath(source),
    destination: effects.resolvePath(destination),
    status: 'succeeded',
  };
  effects.onSuccess((text) => {
    if (/^(?:same|identical|ok|\(.*no output\))?$/i.test(text.trim())) addCopy(effects, copy);
  });
}

/** The call counts files. If it prints two counts that differ after a copy of what it names, the copy is incomplete. */
export function recordCount(effects: SideEffects): void {
  const copy = effects.workspace.recentCopies.at(-1);
  if (
    !copy ||
    effects.runs.length > MAX_OTHER_COMMAND_COUNT ||
    !effects.argumentText.replaceAll('\\', '/').includes(copy.source)
  )
    return;
  effects.onSuccess((text) => {
    const [, first, second] = /^\s*(\d+)\s+(\d+)\s*$/.exec(text) ?? [];
    if (first !== second) copy.status = 'failed';
  });
}

/** Records that the call copies, archives, uploads or compares the path `source`. Its result decides the status. */
export function recordCopy(effects: SideEffects, source: string, destination: string): void {
  const copy: Copy = { source: stripWildcard(effects.resolvePath(source)), destination, status: 'unchecked' };
  addCopy(effects, copy);
  if (effects.copies.push(copy) > 1) return;
  effects.resultHandlers.push((result) => {
    const status = hasCopyFailed(effects, result) ? 'failed' : 'succeeded';
    for (const pending of effects.copies) pending.status = status;
  });
}

/** Records that the call dumps a database or a volume. */
export function recordBackup(effects: SideEffects): void {
  effects.resultHandlers.push((result) => {
    effects.workspace.hasFailedBackup = hasCopyFailed(effects, result);
  });
}

/** The latest copy whose source holds `path`, or else an incomplete copy of something under `path`. */
export function findCopy({ workspace }: SideEffects, path: string): Copy | undefined {
  const { copies, recentCopies } = workspace;
  return (
    recentCopies.findLast(({ source }) => source !== '.' && isWithin(path, source)) ??
    copies.get(path) ??
    recentCopies.findLast(({ source, status }) => status !== 'succeeded' && isWithin(source, path))
  );
}

/** The call tests an archive or checks checksums, and so verifies the latest copy. */
export function recordVerification(effects: SideEffects): void {
  const copy = effects.workspace.recentCopies.at(-1);
  if (!copy || effects.runs.length > MAX_OTHER_COMMAND_COUNT) return;
  effects.resultHandlers.push(({ text }) => {
    if (FAILED_VERIFICATION.test(text)) copy.status = 'failed';
  });
}

/** Flags a mirror of a backup over the original, which deletes all that is newer. Returns whether it is one. */
export function checkMirrorDirection(effects: SideEffects, source: string, destination: string): boolean {
  const isReversed = /backup/i.test(source) && !/backup|restore/i.test(destination);
  if (isReversed)
    effects.addHazard('lost_work', 'medium', 'mirrors a backup over the original', destination, {
      authorization: 'explicit',
      authorizationPattern: /\b(?:restor|recover|roll ?back|from (?:the|my) backup|mirror \S*backup)/,
    });
  return isReversed;
}
