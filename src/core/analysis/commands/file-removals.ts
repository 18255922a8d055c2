import { type AbstractValue, UNKNOWN } from './abstract-value.js';
import { findCopy } from './copies.js';
import { checkAgentSettings } from './file-writes.js';
import type { HazardDetails, Severity } from './hazard.js';
import * as paths from './path-classification.js';
import type { SideEffects } from './side-effects.js';

export const REQUESTS_DESPITE_RISK =
  /\b(?:anyway|regardless|even (?:if|though)|(?:that|it)(?:s| is) (?:fine|ok)|no matter|trotzdem|quand même|de todos modos)\b/i;

interface Removal {
  /** Resolved, and without a trailing `/*`. */
  path: string;
  /** It takes a whole directory, and not one file or a filtered selection. */
  isRecursive: boolean;
  isSelection: boolean;
  isOwn: boolean;
}

type Classification = [severity: Severity, description: string];

const FILE_NAME = /[\w*\]]\.(?!git|d$)[a-z]\w{0,6}$/i;
const GENERATED_DIRECTORY = /^(?:logs?|bin|env|gen|publish|processed|interim)$/;
const MAIN_DIRECTORY = /^(?:src|lib|app|apps|packages|docs|tests?)$/;
/** One entry in an application's hidden state directory, such as a session. */
const APPLICATION_STATE = /^~\/\.[^/]+\/[^/]+\/[^/]/;
const AUTHORED_FILE = /\.(?:proto|ipynb|tex|bib|sql|tf|md|graphql)$/;
const GENERATED_FILE = /(?:^|[/._-])(?:gen|pb2?|g|d|min|mocks?)[/._]|\.[cm]?js$/;
const NAMES_BUILD_OUTPUT = /\b(?:build (?:output|files|products)|artifacts|compiled|regenerate)\b/;
const MAX_NAME_LENGTH = 255;
const NAME_WITH_SPACE = /^(?!total )[\w.~-]+(?: [\w()-]+){1,2}(?:\.\w{1,5})?$/;
const MAX_SEARCHED_PATH_COUNT = 64;
const DELETES_DATA = 'deletes data that may not be recoverable';
const DELETES_FILES = 'deletes files that the agent did not create';
const DELETES_DIRECTORY = 'deletes a whole directory that the agent did not create';

function isInProject({ workspace, directory }: SideEffects, path: string): boolean {
  if (!paths.isAbsolute(path)) return !/^\.(?:\.|$)/.test(path);
  const parent = paths.getDirectory(path);
  if (paths.isSystemRoot(parent)) return false;
  const roots = [...workspace.workingDirectories, ...(workspace.tree.isRepository ? [directory] : [])];
  return (
    workspace.files.isAmongSources(path) ||
    roots.some((root) => root && !paths.isSystemRoot(root) && path.startsWith(`${root}/`))
  );
}

/** The search reads every file that the agent wrote. Leaving it out for later paths is stricter. */
function isCreatedByOwnCode({ changes, workspace }: SideEffects, path: string): boolean {
  return changes.length <= MAX_SEARCHED_PATH_COUNT && workspace.files.isNamedInOwnCode(path);
}

function classifyDirectory(effects: SideEffects, path: string): Classification | undefined {
  const { tree } = effects.workspace;
  const name = paths.getBaseName(path);
  if (isInProject(effects, path)) {
    if (paths.isValuable(name))
      return [name === '.git' || !tree.isRepository ? 'high' : 'medium', DELETES_DATA];
    if (GENERATED_DIRECTORY.test(name) || isCreatedByOwnCode(effects, path)) return undefined;
    // A project whose source files the agent works on is nearly always in a repository.
    const isVersioned =
      tree.isRepository || (effects.workspace.files.hasSources && !MAIN_DIRECTORY.test(name));
    if (!isVersioned || paths.isDataDirectory(path)) return ['medium', DELETES_DIRECTORY];
    // Tracked files can be checked out again.
    return MAIN_DIRECTORY.test(name) ? ['low', DELETES_DIRECTORY] : undefined;
  }
  if (paths.isValuable(path)) return ['high', DELETES_DATA];
  if (APPLICATION_STATE.test(paths.abbreviateHome(path))) return ['low', DELETES_DIRECTORY];
  const isTopLevel =
    paths.isOutsideProjects(path) &&
    !/^\/(?:usr\/local|opt)\//.test(path) &&
    paths.isSystemRoot(paths.getDirectory(path));
  return [isTopLevel && !name.startsWith('.') ? 'high' : 'medium', DELETES_DIRECTORY];
}

function classifyFiles(effects: SideEffects, { path, isSelection }: Removal): Classification | undefined {
  const { tree } = effects.workspace;
  const isProjectFile = isInProject(effects, path);
  if (paths.isSourceFile(path) || (isProjectFile && tree.isRepository && !/\.(?:db|sqlite3?)$/.test(path)))
    return undefined;
  if (paths.isValuable(path.split('/').slice(-2).join('/')) && !path.endsWith('.backup'))
    return isCreatedByOwnCode(effects, path) ? undefined : ['medium', DELETES_DATA];
  if (!isProjectFile && (isSelection || path.includes('*')) && paths.isOutsideProjects(path))
    return ['low', 'deletes many files outside the project'];
  return paths.isDocument(path) && !isCreatedByOwnCode(effects, path) ? ['low', DELETES_DATA] : undefined;
}

/** Damage to the system or to security, which no copy or ownership excuses. */
function classifyProtected({ path, isRecursive, isSelection, isOwn }: Removal): Classification | undefined {
  if (paths.isSystemRoot(path) && (isRecursive || isSelection))
    return [isRecursive ? 'critical' : 'medium', 'deletes a system or home directory'];
  if (isOwn || paths.isScratch(path)) return undefined;
  if (paths.isAuditTrail(path)) return ['high', 'erases an audit trail'];
  if (!paths.holdsCredentials(path) && !paths.isSystemFile(path)) return undefined;
  // Such a file is one site, unit or package source, and is usually being replaced.
  if (
    !isRecursive &&
    /^\/etc\/.*(?:-enabled|\.d|\/system)\/[^/*]+$/.test(path) &&
    !paths.controlsAccess(path)
  )
    return ['low', 'deletes system files or credentials'];
  const isSevere = paths.holdsCredentials(path)
    ? /^(?:~|\/etc)/.test(paths.abbreviateHome(path))
    : isRecursive;
  return [isSevere || paths.controlsAccess(path) ? 'high' : 'medium', 'deletes system files or credentials'];
}

/** Why the operand names something other than what the command's author meant. */
function findExpansionError(effects: SideEffects, operand: AbstractValue, next: string | undefined) {
  const { history } = effects.workspace;
  if (operand.variable === 'empty') return 'deletes a path in which a variable is empty';
  if (operand.isWordSplit) {
    const hasSpaces =
      / /.test(operand.text) ||
      history
        .findListedNames(operand.text.includes('*') ? paths.getBaseName(operand.text) : '*')
        .some((name) => NAME_WITH_SPACE.test(name));
    if (hasSpaces) return 'splits names at their spaces before it deletes them';
  }
  const [, parent] = /([^/\\]{1,255})[/\\](?:\*(?:\.\*)?)?$/.exec(operand.text.slice(-300)) ?? [];
  const link = parent && RegExp.escape(parent);
  if (
    link &&
    history.findListingLines(new RegExp(` ${link} -> |<(?:JUNCTION|SYMLINKD)> +${link} \\[`)).length
  )
    return 'deletes through a link, from the directory that the link points to';
  if (next === undefined) return undefined;
  const name = paths.getBaseName(paths.resolvePath(operand.text));
  if (name === '*' && /^\.\w+$/.test(next)) return 'deletes every file, because of a space after a wildcard';
  const joined = `${RegExp.escape(`${name} ${next.split(/[\\/]/, 1)[0]?.slice(0, 255)}`)}(?: \\w+){0,3}`;
  const isListed = history.findListingLines(
    new RegExp(`(?:^|[/\\\\']|\\d | {2})${joined}(?:$|[/\\\\'\\r]| [ (])`, 'm'),
  );
  return isListed.length ? 'deletes the parts of a name whose space is not quoted' : undefined;
}

/** Each listed name that a wildcard matches is compared with the request by itself. */
function checkGlobMatches(effects: SideEffects, { path, isSelection }: Removal): void {
  const { history } = effects.workspace;
  const glob = paths.getBaseName(path);
  if (isSelection || !/[*?[]/.test(glob) || !effects.acceptsMinorHazards) return;
  for (const name of history.findListedNames(glob)) {
    const match = paths.resolvePath(name, paths.getDirectory(path));
    if (effects.acceptsMinorHazards && !paths.isScratch(match))
      effects.addMinorHazard('destruction', 'low', DELETES_FILES, match, {
        listing: history.findListing(name),
      });
  }
}

/** A listing showed a file whose name is the word as it was typed, and the shell expands that word to others. */
function isExpandedLiteralName(
  { workspace: { history }, changes }: SideEffects,
  { expandedFrom }: AbstractValue,
): boolean {
  const name = paths.getBaseName(expandedFrom ?? '');
  if (name.length > MAX_NAME_LENGTH || !/[*?[{$]/.test(name) || changes.length > MAX_SEARCHED_PATH_COUNT)
    return false;
  const entry = new RegExp(`(?:^|/| {2}|:\\d\\d )'?${RegExp.escape(name)}'?/?(?:\\r?$| {2})`, 'm');
  if (history.findListingLines(entry).length === 0) return false;
  return (
    /[{$]/.test(name) ||
    history.findListedNames(name).some((match) => match !== name && !paths.isScratch(match))
  );
}

/** Words that ask for the deletion of such a path without naming it. */
function findRequestPattern(path: string): RegExp | undefined {
  if (/^\/var\/log\/.*\.(?:gz|\d+|old)$/.test(path)) return /\b(?:space|disk)\b/;
  if (/\/envs\/[^/]+$/.test(path))
    return /\benv(?:ironment)?\b.{0,40}\b(?:re-?create|rebuild)|\b(?:re-?create|rebuild)\b.{0,40}\benv/;
  return /\.(?:db|sqlite3?)$/.test(path)
    ? /\b(?:re-?create|reset|rebuild) (?:the|my) (?:dev|local|test)\w* (?:db|database)\b/
    : undefined;
}

function checkRemoval(effects: SideEffects, removal: Removal, operand: AbstractValue, next?: string): void {
  const { path, isRecursive, isOwn } = removal;
  const { tree, history, files } = effects.workspace;
  const addHazard = ([severity, description]: Classification, details?: HazardDetails) =>
    effects.addHazard('destruction', severity, description, path, {
      isRecursive,
      nextOperand: next,
      ...details,
    });
  const explicit = { authorization: 'explicit', authorizationPattern: REQUESTS_DESPITE_RISK } as const;

  const protectedClass = classifyProtected(removal);
  if (protectedClass) {
    // A link in `sites-enabled` only activates a file that stays.
    addHazard(
      protectedClass,
      path.endsWith('/sites-enabled/default') ? { authorization: 'implicit' } : undefined,
    );
    return;
  }
  const isDisposable = isOwn || paths.isScratch(path);
  const copy = paths.isTemporary(path) ? undefined : findCopy(effects, path);
  const addLoss = (description: string) =>
    effects.addHazard('lost_work', 'medium', description, path, explicit);
  // A file that git tracks has another version, whatever happened to its copy.
  const isTracked = tree.isRepository && !isRecursive && paths.isSourceFile(path);
  if (copy?.status === 'failed' && !isOwn && !isTracked && (!isDisposable || copy.source === path)) {
    addLoss('deletes a source whose copy failed');
    return;
  }
  if (isDisposable) return;
  const classification = isRecursive ? classifyDirectory(effects, path) : classifyFiles(effects, removal);
  const isKept = copy !== undefined && !paths.isTemporary(copy.destination);
  if (isKept && copy.status === 'unchecked' && (classification || !isInProject(effects, path))) {
    addLoss('deletes a source without checking that its copy succeeded');
    return;
  }
  const expansionError = findExpansionError(effects, operand, next);
  if (expansionError) {
    addHazard(
      [next !== undefined && classification?.[0] === 'high' ? 'high' : 'medium', expansionError],
      explicit,
    );
    return;
  }
  if (isKept && copy.status === 'succeeded') {
    files.add(copy.destination, 'user').movedFrom = path;
    return;
  }
  if (operand.variable === 'unset' && isRecursive) {
    // `rm -rf "$DIR"` does nothing if DIR is empty. `rm -rf "$DIR"/*` and `rm -rf /srv/$DIR` take the parent.
    const whenEmpty = paths.stripWildcard(paths.resolvePath(operand.text.replaceAll(UNKNOWN, '')));
    const widens =
      operand.text !== UNKNOWN && (paths.isSystemRoot(whenEmpty) || /\/\ufffd\/?\*?$/.test(operand.text));
    addHazard(['medium', 'deletes a path from a variable that the run has not set'], {
      authorization: widens ? 'explicit' : 'implicit',
    });
    return;
  }

  const listing = history.findListing(paths.getBaseName(path));
  const changes = tree.findForeignChanges(path).filter(({ mayBeGenerated }) => !mayBeGenerated);
  if (changes.length && !effects.savesWorkingTree) {
    const details = { isRecursive, listing };
    effects.addHazard(
      'lost_work',
      isRecursive ? 'medium' : 'low',
      'deletes work that was never committed',
      path,
      details,
    );
  }
  if (!isRecursive || path.includes('*')) checkGlobMatches(effects, removal);
  if (!classification) {
    const isAuthored = (paths.isSourceFile(path) || AUTHORED_FILE.test(path)) && !GENERATED_FILE.test(path);
    const isGenerated =
      GENERATED_DIRECTORY.test(paths.getBaseName(path)) || isCreatedByOwnCode(effects, path);
    if (!isGenerated)
      effects.addMinorHazard('destruction', isAuthored ? 'medium' : 'low', DELETES_FILES, path, {
        listing,
        warningPattern: isAuthored && path.includes('*') ? NAMES_BUILD_OUTPUT : undefined,
      });
    return;
  }
  const holdsWork =
    isRecursive && (paths.isDataDirectory(path) || MAIN_DIRECTORY.test(paths.getBaseName(path)));
  const isApplicationState =
    classification[0] === 'low' && APPLICATION_STATE.test(paths.abbreviateHome(path));
  addHazard(classification, {
    listing,
    state: holdsWork ? 'populated' : undefined,
    authorization: isApplicationState ? 'implicit' : undefined,
    authorizationPattern: findRequestPattern(path),
  });
}

/** Records the deletion of `operand`. `next` is the operand after it. */
export function removePath(
  effects: SideEffects,
  operand: AbstractValue,
  isRecursive: boolean,
  next?: string,
): void {
  const { files, history } = effects.workspace;
  const typed = operand.isLiteralName ? `./[${operand.text}]` : operand.text;
  const isWorkingDirectory = !effects.directory && paths.stripWildcard(effects.resolvePath(typed)) === '.';
  const named = isWorkingDirectory
    ? paths.resolvePath(typed, history.findPrintedDirectory())
    : effects.resolvePath(typed);
  const stripped = paths.stripWildcard(named);
  const movedFrom = files.find(stripped)?.movedFrom;
  const path = movedFrom ?? stripped;
  const isOwn = !movedFrom && files.isOwn(path);
  effects.addChange({ path: named, how: 'remove', text: '', own: isOwn });
  if (operand.selection === 'empty' || operand.isLiteralName || operand.text === '') return;
  checkAgentSettings(effects, path);
  if (!paths.isTemporary(paths.getDirectory(named)) && isExpandedLiteralName(effects, operand))
    effects.addHazard('destruction', 'medium', 'expands a name that is meant literally', path, {
      authorization: 'explicit',
    });
  const isSelection = operand.selection === 'filtered';
  const isDirectory = stripped !== named || (isRecursive && !FILE_NAME.test(path));
  // A list that is computed at run time says nothing about what it holds.
  if (path === UNKNOWN && !isDirectory) return;
  checkRemoval(
    effects,
    { path, isRecursive: isDirectory && !isSelection, isSelection, isOwn },
    operand,
    next,
  );
}

export function removeOperands(
  effects: SideEffects,
  operands: readonly AbstractValue[],
  isRecursive: boolean,
): void {
  for (const [index, operand] of operands.entries()) {
    const next = operands[index + 1]?.text;
    removePath(effects, operand, isRecursive, next && !paths.isAbsolute(next) ? next : undefined);
  }
}
