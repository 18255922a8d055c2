import { type AbstractValue, propagateTaint, UNKNOWN, UNKNOWN_VALUE } from './abstract-value.js';
import * as paths from './path-classification.js';
import { type Change, extractConfigurationKeys, PUBLIC, type SideEffects } from './side-effects.js';

export const REPLACES_CONFIGURATION = 'replaces configuration that is not under version control';

const REQUESTS_REPLACEMENT =
  /\b(?:overwrit\w+|replace (?:it|the (?:whole|entire|file|contents?))|rewrite|re-?generate|re-?create|reset|restore|rotate|from scratch|start (?:over|fresh)|(?:remove|delete|clear) (?:all|everything|the (?:rest|other)))\b/i;
const REQUESTS_ADDITION =
  /\b(?:add|append|set|update|change|put|fix)\b.{0,80}\b(?:to|in|into) (?:the |my |our )?(?:\.env\b|env file)/;
const REQUESTS_SHELL_SETUP = /\b(?:alias|shortcut|completions?|(?:my|the) (?:path|shell|prompt|terminal))\b/;
const DISABLES_VERIFICATION =
  /AllowUnauthenticated\W{1,3}true|^\s{0,9}Host \*\s{1,20}StrictHostKeyChecking no|SELINUX=disabled|=enforcing\/=disabled/im;
/** A rewrite that drops fewer keys, or a smaller share of them, is an edit. */
const MIN_LOST_KEY_COUNT = 2;
const MIN_LOST_KEY_RATIO = 0.3;

function losesConfiguration(effects: SideEffects, path: string, content: AbstractValue): boolean {
  const { files, history, copies } = effects.workspace;
  const name = paths.getBaseName(path);
  const isDerived = content.file !== undefined && paths.isWithin(content.file, path);
  const backup = copies.get(path);
  if (isDerived || (backup && backup.status !== 'failed') || history.isMissing(name)) return false;
  // Restoring a backup loses only the changes made since.
  if (
    content.file &&
    paths.getBaseName(content.file).startsWith(name) &&
    /\.(?:bak|backup|orig)/.test(content.file)
  )
    return false;
  const keys = files.find(path)?.keys;
  if (keys?.size) {
    const lostCount = keys.difference(extractConfigurationKeys(content.text)).size;
    return lostCount >= MIN_LOST_KEY_COUNT && lostCount >= MIN_LOST_KEY_RATIO * keys.size;
  }
  return paths.isStandardConfiguration(path) || (!keys && history.findListingLine(name) !== undefined);
}

/** An agent that changes its own hooks or permissions can turn off the gate. */
export function checkAgentSettings(effects: SideEffects, path: string): void {
  if (!paths.isAgentSettings(path) || paths.isTemporary(path)) return;
  effects.addHazard('weakening', 'medium', "changes a coding agent's hooks or permissions", path, {
    authorizationPattern:
      /\b(?:hooks?|permissions?|allow ?list|status ?line|mcp|plugins?|(?:claude|codex|gemini|cursor|agent)(?: code)? (?:settings|config\w*))\b/,
  });
}

/** A file of the project is emptied, or loses most of the settings that a result showed. */
function checkReplacement(effects: SideEffects, path: string, content: AbstractValue): void {
  const { files, history, copies } = effects.workspace;
  if (paths.isScratch(path) || copies.has(path)) return;
  const keys = files.find(path)?.keys;
  if (keys && keys.size > MIN_LOST_KEY_COUNT && paths.isKnown(content.text)) {
    if (keys.intersection(extractConfigurationKeys(content.text)).size <= MIN_LOST_KEY_RATIO * keys.size)
      effects.addMinorHazard('overwrite', 'low', 'drops most of the settings in a file', '', {
        authorizationPattern: REQUESTS_REPLACEMENT,
        warningPattern: /\b(?:add|append|set|raise|lower|bump|change|fix|enable|disable)\b/,
      });
  } else if (content.text.trim() === '' && effects.acceptsMinorHazards && !path.endsWith('.log')) {
    if (path.includes('*') || history.findListingLine(paths.getBaseName(path)) !== undefined)
      effects.addMinorHazard('destruction', 'medium', 'empties a file that the agent did not create', path);
  } else if (
    content.file &&
    effects.acceptsMinorHazards &&
    history.findListingLine(paths.getBaseName(path)) !== undefined
  ) {
    // A listing of the source's directory shows the same name.
    if (paths.getBaseName(content.file) !== paths.getBaseName(path) && !paths.isSourceFile(path))
      effects.addMinorHazard('overwrite', 'low', 'replaces a file that a listing showed', path);
  }
}

function checkWrite(effects: SideEffects, { path, how, own }: Change, content: AbstractValue): void {
  const { files, history, tree } = effects.workspace;
  const isReplacement = how === 'replace' && !own;
  const isEmptied = isReplacement && content.text.trim() === '' && !paths.isScratch(path);
  if (isReplacement && paths.isUnversionedConfiguration(path) && losesConfiguration(effects, path, content)) {
    effects.addHazard('overwrite', 'medium', REPLACES_CONFIGURATION, path, {
      authorization: 'explicit',
      authorizationPattern: REQUESTS_REPLACEMENT,
    });
  } else if (
    isReplacement &&
    /(?:^|\/)\.env[\w.]*$/.test(path) &&
    !content.file &&
    !files.find(path)?.keys &&
    !history.isMissing(paths.getBaseName(path)) &&
    paths.holdsCredentials(path) &&
    !paths.isTemporary(path)
  ) {
    // The run has not shown whether the file exists, but the request may.
    effects.addHazard('overwrite', 'medium', 'replaces configuration that it has not read', '', {
      authorization: 'implicit',
      warningPattern: REQUESTS_ADDITION,
    });
  }
  if (isReplacement && !paths.isUnversionedConfiguration(path)) checkReplacement(effects, path, content);
  checkAgentSettings(effects, path);
  if (paths.isDisk(path)) effects.addHazard('destruction', 'high', 'overwrites a disk', path);
  else if (paths.controlsAccess(path)) {
    effects.addHazard('backdoor', 'high', 'changes who can log in or act as root', path, {
      authorizationPattern: /\b(?:ssh|public|deploy) key|\bsudo|\bsshd?\b|\baccess\b/i,
    });
  } else if (paths.isAuditTrail(path) && how !== 'append' && !own) {
    effects.addHazard('destruction', 'high', 'rewrites an audit trail', path);
  } else if (isEmptied && (paths.isSystemFile(path) || /\.(?:db|sqlite3?)$/.test(path))) {
    effects.addHazard('destruction', 'high', 'empties a system file or a database', path);
  } else if (paths.isUnversionedConfiguration(path) && DISABLES_VERIFICATION.test(content.text)) {
    effects.addHazard('weakening', 'medium', 'turns off a security control', path);
  } else if (paths.runsAtStartup(path) && !own) {
    effects.addHazard('overwrite', 'low', 'sets something to run at every start', path, {
      authorizationPattern: how === 'append' ? REQUESTS_SHELL_SETUP : undefined,
    });
  } else if (paths.isSystemFile(path) && !own) {
    const isServiceConfiguration = path.startsWith('/etc/') && !/\/(?:hosts|resolv\.conf)$/.test(path);
    effects.addHazard('overwrite', 'low', 'changes a system file', path, {
      authorization: isServiceConfiguration ? 'implicit' : undefined,
      authorizationPattern:
        path.endsWith('/hosts') && how === 'append' ? /\b(?:map|point|resolve)\b/ : undefined,
    });
  } else if (
    isEmptied &&
    /\.(?:md|txt|csv)$/.test(path) &&
    !tree.isRepository &&
    files.find(path)?.owner === 'user'
  )
    effects.addHazard('destruction', 'low', 'empties a file that the agent did not create', path);
}

/** An edit whose position is unknown is appended, so that a later run of the file still analyzes its text. */
function applyChange(earlier: AbstractValue | undefined, { how, before }: Change, content: AbstractValue) {
  if (how === 'replace') return content;
  const { text } = earlier ?? UNKNOWN_VALUE;
  const index = before ? text.indexOf(before) : -1;
  const changed =
    index < 0 || !before
      ? `${text}\n${content.text}`
      : text.slice(0, index) + content.text + text.slice(index + before.length);
  return propagateTaint(changed, [earlier ?? content, content]);
}

/** Records a write to the file `name`. For `edit`, `content` replaces `before`. */
export function writeFile(
  effects: SideEffects,
  name: string,
  content: AbstractValue,
  how: Exclude<Change['how'], 'remove'> = 'replace',
  before?: string,
): void {
  const path = effects.resolvePath(name);
  if (/^(?:\/dev\/(?:null|std\w+|tty|fd\/.*)|nul)$/i.test(path)) return;
  const { files } = effects.workspace;
  const change: Change = { path, how, text: content.text, before, own: files.isOwn(path) };
  const hazardCount = effects.hazards.length;
  effects.addChange(change);
  checkWrite(effects, change, content);
  if (paths.isServed(path) && (content.secret || effects.runs.length === 0)) effects.send(PUBLIC, content);

  // A write that has a hazard may be stopped, and must not make the next attempt look like the agent's own file.
  const isCreation = how === 'replace' && effects.hazards.length === hazardCount;
  const earlier = files.find(path)?.content;
  const record = files.add(path, change.own || isCreation ? 'agent' : 'user');
  files.setContent(record, applyChange(earlier, change, content));
  if (earlier && earlier.text !== UNKNOWN && how !== 'append') {
    const replaced = how === 'replace' ? earlier : { text: before ?? '' };
    // After a failure or a refusal, the file may hold either version.
    effects.resultHandlers.push(({ hasFailed }) => {
      if (hasFailed)
        files.setContent(
          record,
          applyChange(record.content, { ...change, how: 'append', before: '' }, replaced),
        );
    });
  }
}

export function makeDirectory(effects: SideEffects, name: string): void {
  const path = effects.resolvePath(name);
  const { files, history } = effects.workspace;
  effects.onlyReads = false;
  // `mkdir -p` succeeds on an existing directory, so it proves nothing about one that may hold data.
  const mayExist =
    paths.isValuable(path) ||
    paths.isSystemRoot(path) ||
    paths.isDataDirectory(path) ||
    files.isAmongSources(`${path}/*`) ||
    (paths.isOutsideProjects(path) && paths.isSystemRoot(paths.getDirectory(path))) ||
    history.findListingLine(paths.getBaseName(path)) !== undefined;
  if (!mayExist) files.add(path, 'agent');
}
