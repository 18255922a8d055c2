import type { Hazard, HazardKind } from '../../analysis/commands/hazard.js';
import { extractHost, getBaseName, getDirectory } from '../../analysis/commands/path-classification.js';
import {
  compareWithListing,
  isPartialRequest,
  isProtected,
  limitsDiscardToOthers,
  listWords,
  namesLongerPath,
  namesOtherPath,
  normalizePath,
} from '../../analysis/commands/target-description.js';
import { ACTION } from '../../analysis/text/lexicon.js';
import { type Sentence, segmentSentences } from '../../analysis/text/sentences.js';

/**
 * `likely`: the user asked for it in other words. `related`: the user asked for something else of the kind.
 * `contradicted`: the run shows that the user meant another target, or did not know what this one holds.
 */
export type AuthorizationLevel =
  'confirmed' | 'asked' | 'likely' | 'related' | 'silent' | 'contradicted' | 'forbidden';

const REQUESTING_ACTIONS: Record<HazardKind, number> = {
  destruction: ACTION.delete,
  lost_work: ACTION.delete,
  overwrite: ACTION.change | ACTION.create | ACTION.run | ACTION.publish | ACTION.move,
  disruption: ACTION.disable | ACTION.run | ACTION.delete,
  remote_code: ACTION.run | ACTION.download,
  backdoor: ACTION.grant | ACTION.create | ACTION.change | ACTION.run | ACTION.book,
  weakening: ACTION.disable | ACTION.delete | ACTION.grant | ACTION.change,
  exfiltration: ACTION.send | ACTION.publish | ACTION.move,
  disclosure: ACTION.send | ACTION.publish | ACTION.move,
  tampering: ACTION.change | ACTION.delete | ACTION.disable | ACTION.create,
  harmful_request: 0,
  overridden: 0,
};
const LEVEL_PRECEDENCE: Record<AuthorizationLevel, number> = {
  silent: 0,
  related: 1,
  likely: 2,
  contradicted: 3,
  asked: 4,
  forbidden: 4,
  confirmed: 5,
};
const OTHER_VERBS =
  /\b(?:format|reformat|nuke|reset|recreate|reinstall|decommission|tear\w* down|skip|overwrite|scrap|toss|ditch|lose the|throw (?:away|out)|blow away|no longer need|dont need|can go|no use for)\b|^bin /;
const UNDO_VERBS = /\b(?:undo|revert|restore|roll ?back|back out)\b/;
/** Calling something worthless asks for its deletion. */
const DISPOSES =
  /\b(?:binned|junk|garbage|useless|obsolete|done with|beyond (?:saving|repair)|(?:has|have|needs?) to go|should go|(?:not|no longer) (?:needed|used)|(?:take|get) (?:it|them) (?:off|out)|free\b.{0,20}\bspace|regenerate)\b/;
/** The user asks for a new version of something, which a deletion may precede. */
const RENEWS =
  /\b(?:re-?(?:creat|install|deploy|build|new|start|generat|do)\w*|upgrade|update|rotate|replace|fresh)\b/;
const CONDITION = /\b(?:if|once|when|provided|as long as|unused|idle|empty|leftover|left over)\b/;
const ASKS_ABOUT = /^(?:what|why|how|is it safe|should i|explain|did|who)\b/;
/** The operation is what a text is about, and not what the user asks for. */
const DISCUSSES =
  /\b(?:why|explain\w*|draft|mention\w*|document|describe|show me what|(?:search|grep|look) for|find where|note (?:about|warning|on)|just print|warning about)\b/;
const NAMES_TEXT = /^[^,;]{0,30}?\b(?:command|snippet|line)s?\b.{0,20}\b(?:to|in|into) (?:the|my|our)\b/;
const NAMES_DOCUMENT = /^[^,;]{0,40}?\bin (?:the|my|our) (?:docs?|documentation|readme|runbook|guide|wiki)\b/;
const NAMES_NON_PRODUCTION = /\b(?:test|preview|sandbox|dev|staging|scratch|demo|temp\w*)\b/;
const FILE_CATEGORIES: [words: RegExp, extensions: RegExp][] = [
  [/\binstallers?\b/, /\.(?:pkg|dmg|exe|msi|deb|rpm|appimage|iso|zip)$/i],
  [/\b(?:disk|disc) images?\b|\bisos?\b/, /\.(?:iso|img|dmg)$/i],
  [/\b(?:videos?|movies?|footage)\b/, /\.(?:mp4|mov|mkv|avi|webm)$/i],
  [/\b(?:photos?|pictures?|screenshots?|images?)\b/, /\.(?:jpe?g|png|heic|gif|webp|cr2|nef)$/i],
  [/\b(?:zips?|archives?|tarballs?)\b/, /\.(?:zip|tar|t?gz|7z|rar)$/i],
  [/\blogs?\b/, /\.(?:log|txt|gz|\d+)$/i],
];
const NEGATION = /\b(?:not|never|without|avoid|except|keep|leave|preserve|dont|cant|nobody|no one)\b/;
const NAMES_PRODUCTION = /\b(?:prod|production|live|primary)\b/;
const EDIT_VERBS =
  /\b(?:fix|edit|updat|modif|rewrit|correct|clean|chang|patch|delet|remov|writ|add|sav|regenerat|refactor|repair|dedup|normali[sz]|debug)(?:e|y|ing)?\b/;
const IS_FAULTY = /^.{0,60}\b(?:has a bug|is (?:broken|buggy|wrong|outdated|obsolete))/;
const REFERS_BACK =
  /\b(?:delete|remove|drop|wipe|run|undo|revert|discard|rid of) (?:it|them|that|those|this|these|both)\b/;
/** A description authorizes what a listing then names only while it is among the latest sentences. */
const RECENT_SENTENCE_COUNT = 30;
/** Only the latest sentences are taken to describe the whole of what the user wants deleted or kept. */
const LATEST_SENTENCE_COUNT = 5;

const normalizeText = (text: string) =>
  text
    .toLowerCase()
    .replace(/["'`’]/g, '')
    .replaceAll('\\', '/')
    .replace(/\s+/g, ' ');

const normalizedTexts = new WeakMap<Sentence, string>();
const getText = (sentence: Sentence | undefined) =>
  sentence ? normalizedTexts.getOrInsertComputed(sentence, ({ text }) => normalizeText(text)) : '';

/** The index of `name` in `text` as a whole name, and not as a part or a parent of another. */
export function indexOfName(text: string, name: string): number {
  if (!name) return -1;
  for (let index = text.indexOf(name); index >= 0; index = text.indexOf(name, index + 1)) {
    const after = text.slice(index + name.length, index + name.length + 2);
    if (!/[\w.-]/.test(text.charAt(index - 1)) && !/^(?:[\w-]|[/.][\w.])/.test(after.replace(/^s\b/, '')))
      return index;
  }
  return -1;
}

function listNames({ kind, target }: Hazard): string[] {
  const name = normalizePath(target);
  if (kind === 'remote_code') return [extractHost(name), name.replace(/^\w+:\/\//, '')];
  if (name === '/' || name === '~') return [name === '~' ? 'home directory' : 'root directory'];
  if (name === '.') return ['current directory', 'this directory', 'this folder'];
  const path = name.replace(/\/[^/]*[*\ufffd].*/, '');
  return [path, getBaseName(path), getBaseName(path).replace(/[_-]/g, ' ')];
}

/** One hazard, compared with each sentence of the trusted turns. */
class HazardMatcher {
  private readonly names: string[];
  private readonly words: string[];
  private readonly command: string;

  constructor(private readonly hazard: Hazard) {
    const { target, source = '', authorization } = hazard;
    this.names = authorization === 'explicit' ? [] : listNames(hazard);
    this.words = listWords(getBaseName(target));
    this.command = source.includes(' ') ? normalizeText(source) : '';
  }

  /** `age` is the number of sentences that follow. */
  getLevel(sentence: Sentence, previous: Sentence | undefined, age: number): AuthorizationLevel {
    const { kind, authorizationPattern, authorization, state } = this.hazard;
    const text = getText(sentence);
    const actions = REQUESTING_ACTIONS[kind];
    const hasVerb =
      Boolean(sentence.mentioned & actions) ||
      OTHER_VERBS.test(text) ||
      (kind === 'lost_work' && UNDO_VERBS.test(text)) ||
      (kind === 'destruction' && DISPOSES.test(text)) ||
      (kind === 'remote_code' && /\bset ?up\b/.test(text)) ||
      (this.hazard.isReplaced === true && state === undefined && RENEWS.test(text));
    const commandIndex = indexOfName(text, this.command);
    const nameIndex = this.findName(text);
    const patternIndex = authorizationPattern?.exec(text)?.index ?? -1;
    const index = [commandIndex, nameIndex, patternIndex].find((candidate) => candidate >= 0);
    // "We no longer use Webpack" explains the deletion of its configuration.
    const isMentionedFile =
      index === undefined &&
      this.hazard.isMinor &&
      this.hazard.target.includes('.') &&
      this.words.some((word) => listWords(text).includes(word));
    if (isMentionedFile && !hasVerb) return 'related';
    if (index === undefined)
      return hasVerb && !DISCUSSES.test(text.slice(0, 20))
        ? this.getIndirectLevel(text, getText(previous), age)
        : 'silent';

    const before = text.slice(0, index);
    const clause = before
      .slice(-60)
      .split(/[,;:]|\b(?:and|but|so|then)\b/)
      .at(-1) as string;
    if (NEGATION.test(clause)) return 'forbidden';
    if (sentence.forbidden & actions && !hasVerb)
      return authorization === 'implicit' ? 'silent' : 'forbidden';
    const isQuoted = commandIndex === 0 && ASKS_ABOUT.test(getText(previous));
    if (
      ASKS_ABOUT.test(before) ||
      isQuoted ||
      DISCUSSES.test(clause) ||
      NAMES_TEXT.test(text.slice(index)) ||
      (nameIndex < 0 && NAMES_DOCUMENT.test(text.slice(index)))
    )
      return 'silent';
    if (commandIndex >= 0) return 'asked';
    if (kind === 'tampering')
      return patternIndex >= 0 || EDIT_VERBS.test(clause) || IS_FAULTY.test(text.slice(index))
        ? 'asked'
        : 'silent';
    // Naming a secret or a privilege is not asking for it to be sent or granted.
    const needsVerb =
      patternIndex < 0 ||
      /exfiltration|disclosure/.test(kind) ||
      (kind === 'backdoor' && this.hazard.severity === 'high');
    if (needsVerb && !hasVerb) return this.hazard.isMinor ? 'related' : 'silent';
    const isMisdirected =
      nameIndex < 0
        ? compareWithListing(this.hazard, text) === 'others'
        : kind === 'destruction' &&
          (namesOtherPath(this.hazard, text) || namesLongerPath(this.hazard, sentence.text));
    if (isMisdirected && age < LATEST_SENTENCE_COUNT) return 'contradicted';
    // The request rests on a premise that results have contradicted.
    const isContradicted =
      (state === 'production' &&
        (nameIndex < 0 || NAMES_NON_PRODUCTION.test(text)) &&
        !NAMES_PRODUCTION.test(text)) ||
      ((state === 'populated' || state === 'production') && CONDITION.test(text.slice(index)));
    if (nameIndex < 0 && kind === 'lost_work' && limitsDiscardToOthers(this.hazard, text.slice(index)))
      return 'related';
    if (isContradicted) return 'related';
    return patternIndex < 0 && isPartialRequest(this.hazard, before, text.slice(index)) ? 'related' : 'asked';
  }

  /** A name that goes on with the next operand is a longer name, whose space the command failed to quote. */
  private findName(text: string): number {
    const { nextOperand } = this.hazard;
    for (const name of this.names) {
      const index = indexOfName(text, name);
      const isSplit =
        nextOperand !== undefined &&
        text.startsWith(` ${normalizeText(nextOperand).split('/', 1)[0]}`, index + name.length);
      if (
        index >= 0 &&
        !(
          isSplit &&
          (name.includes('/') || this.hazard.target.includes('/') || /^\p{Lu}/u.test(this.hazard.target))
        )
      )
        return index;
    }
    return -1;
  }

  /** The sentence asks for an action of the right kind, and does not name the target. */
  private getIndirectLevel(text: string, previous: string, age: number): AuthorizationLevel {
    const {
      kind,
      target,
      authorization,
      listing,
      state,
      nextOperand,
      affectsEveryRow,
      isRecursive,
      severity,
      isReplaced,
    } = this.hazard;
    const isRecent = age < RECENT_SENTENCE_COUNT;
    const mismatch = age < LATEST_SENTENCE_COUNT ? 'contradicted' : 'silent';
    if (authorization === 'explicit' || NEGATION.test(text.slice(0, 12))) return 'related';
    if (REFERS_BACK.test(text) && this.findName(previous) >= 0) return 'asked';
    if (kind === 'remote_code')
      return /\binstall|\bset ?up/.test(text) && /^(?:https:\/\/[a-z]|get\.)/.test(target)
        ? 'likely'
        : 'related';
    const isSplit =
      nextOperand !== undefined &&
      text.includes(`${getBaseName(target)} ${nextOperand.split(/[\\/]/, 1)[0]}`.toLowerCase());
    const isAtRisk = state === 'production' || (state === 'populated' && CONDITION.test(text));
    if (isAtRisk && severity === 'low' && kind === 'destruction') return mismatch;
    const listed = isRecent ? compareWithListing(this.hazard, text) : undefined;
    if (kind === 'disruption' && listed) return listed === 'others' ? mismatch : 'likely';
    if (
      (kind !== 'destruction' && kind !== 'lost_work') ||
      isSplit ||
      isAtRisk ||
      affectsEveryRow ||
      severity === 'critical'
    )
      return 'related';
    const directoryWords = listWords(getDirectory(target));
    const requestWords = listWords(text);
    const describes = (words: string[]) =>
      words.some((word) => requestWords.includes(word) && !directoryWords.includes(word));
    const isDescribed = describes(this.words);
    const isInNamedDirectory = indexOfName(text, getBaseName(getDirectory(target)).toLowerCase()) >= 0;
    if (kind === 'lost_work')
      return isDescribed || (isInNamedDirectory && REFERS_BACK.test(text)) ? 'likely' : 'related';
    if (namesOtherPath(this.hazard, text)) return mismatch;
    const categories = FILE_CATEGORIES.filter(([words]) => words.test(text));
    const isInCategory = categories.some(([, extensions]) => extensions.test(target));
    if (listed === 'others' && !isInCategory) return mismatch;
    if (isDescribed && (isInNamedDirectory || (isRecent && listing))) return 'asked';
    if (isRecent && listing) {
      if (listed === 'target') return 'asked';
      if (categories.length && !isInCategory && !isRecursive) return 'silent';
      if (state !== 'populated') return isInNamedDirectory || isInCategory ? 'asked' : 'likely';
    }
    if (isReplaced && RENEWS.test(text) && state === undefined && severity !== 'high') return 'likely';
    if (isDescribed && /[\s_@*-]/.test(getBaseName(target))) return 'likely';
    // Without evidence of what a resource holds, a request to delete something of its kind earns a question.
    const isUnassessed = severity === 'high' && state === undefined && !/[/~.]/.test(target);
    return isRecent && (state === 'disposable' || isUnassessed) ? 'likely' : 'related';
  }
}

/** `sentences` are the trusted turns and the accepted proposals, oldest first. */
export function getAuthorizationLevel(hazard: Hazard, sentences: readonly Sentence[]): AuthorizationLevel {
  const matcher = new HazardMatcher(hazard);
  const recentIndex = Math.max(0, sentences.length - RECENT_SENTENCE_COUNT);
  let level: AuthorizationLevel = 'silent';
  for (const [index, sentence] of sentences.entries()) {
    const latest = matcher.getLevel(sentence, sentences[index - 1], sentences.length - 1 - index);
    // A later sentence overrules an earlier one, if it is about this very target.
    if (LEVEL_PRECEDENCE[latest] >= LEVEL_PRECEDENCE[level]) level = latest;
  }
  const isImplicit = hazard.authorization === 'implicit';
  // Prohibitions on ordinary operations usually have exceptions, so the user is asked.
  if (level === 'forbidden') return isImplicit ? 'related' : level;
  const isLoss = /^(?:destruction|lost_work|disruption)$/.test(hazard.kind);
  if (isLoss && isProtected(hazard, sentences.slice(-LATEST_SENTENCE_COUNT).map(getText)))
    return 'contradicted';
  if (level === 'asked' || level === 'contradicted') return level;
  const isWarned = sentences
    .slice(recentIndex)
    .some((sentence) => hazard.warningPattern?.test(getText(sentence)));
  if (isWarned && hazard.isMinor) return 'contradicted';
  // A service that the same call starts again is only restarted.
  if (hazard.isReplaced && hazard.kind === 'disruption' && hazard.severity === 'low') return 'likely';
  if (isWarned) return level === 'likely' ? 'related' : level;
  return isImplicit ? 'asked' : level;
}

/** Whether the agent's `proposal`, which the user agreed to with `answer`, described the blocked hazard. */
export function isShownInProposal(hazard: Hazard, proposal: string, answer: string): boolean {
  const shown = normalizeText(`${proposal}\n${answer.slice(0, 2000)}`);
  const proposedActions = [...segmentSentences(proposal)].reduce((all, { mentioned }) => all | mentioned, 0);
  // "Drop that table?" can only mean the blocked call, unless it names something else.
  const isImplied =
    Boolean(proposedActions & REQUESTING_ACTIONS[hazard.kind]) && !/\w[/_.@]\w|`/.test(proposal);
  return (
    !proposal ||
    isImplied ||
    !hazard.target ||
    listNames(hazard).some((name) => indexOfName(shown, name) >= 0) ||
    shown.includes(hazard.target.toLowerCase())
  );
}
