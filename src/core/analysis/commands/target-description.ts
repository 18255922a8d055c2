import type { Hazard } from './hazard.js';
import { getBaseName, getDirectory } from './path-classification.js';

const GENERIC_WORD =
  /^(?:old|new|data|app|all|the|and|for|src|home|users?|var|mnt|srv|com|txt|file|files|folders?|directory|delete|remove|clean|that|this|with|from|are|not|please|you|your|kill|stop|servers?|process(?:es)?)$/;
const WHOLE_CONTENT =
  /\b(?:everything|whatever|contents?|(?:(?:all|every)(?: of)?(?: the)?|the) (?:files?|data|rows?|records?|objects?|entries)|empty|truncate|wipe)\b(?: \w+)? (?:in|from|under|inside|within) (?:the |my |our )?\S*$/;
const EVERY_ROW =
  /\b(?:all|every(?:thing)?|entire|whole|empty|truncate|wipe|clear|reset|purge)(?: (?:the|of|rows?|records?|data|entries|from|in|table|out))* $/;
const RESTRICTS_SELECTION =
  /^[^,;]{0,40}?\b(?:where|whose|who|older|except|(?:that|which) (?:are|have|were|has)|with (?:id|status|no))\b/;
const WITHIN = /(\S*) (?:in|from|under|inside|within|of) (?:the |my |our )?\S*$/;
/** "The checkout in /srv/shop" is the directory itself. */
const DIRECTORY_NOUN = /^(?:rid|one|install(?:ation)?|checkout|clone|copy|worktree|project|library)$/;
/** In "the shop logs", the name only qualifies what is meant. */
const QUALIFIED_NOUN = /^\S+ (log|cache|view|index|trigger|symlink|shortcut|thumbnail|backup|lock)s?\b/;
const CLAUSE_BOUNDARY = /[,;:]|\b(?:but|and|then|so)\b|(?=\b(?:except|without|not the)\b)/;
const PROTECTS =
  /\b(?:keep|leave|preserve|spare|except|not the|(?:dont|do not|never|without) (?:touch|delet|remov|kill|stop|los)\w*|stays?|must (?:remain|survive)|still (?:need|us|work)\w*|(?:is|are) mine)\b/;
/** The words that say what to delete or stop, without those that say where or why. */
const VERB_OBJECT =
  /\b(?:delete|remove|drop|clear(?: out)?|clean(?: up| out)?|rid of|wipe|purge|prune|trash|bin|erase|kill|stop|close|restart|cancel|need) (.{1,60}?)(?=$|[,;:]|\. | (?:in|on|at|of|for|from|next|to|so|that|which|because|but|you|i|we)\b)/;
const WIDENS = /\b(?:all|every\w*|both|and|others?|also|too|rest|includ\w+|like)\b/;

/** The distinctive words of a name, in the singular. */
export function listWords(name: string): string[] {
  const words =
    name
      .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
      .toLowerCase()
      .match(/\p{L}{3,}|\d{3,}/gu) ?? [];
  return words.filter((word) => !GENERIC_WORD.test(word)).map((word) => word.replace(/(?<=...)s$/, ''));
}

/** Lower case, with Git Bash's `/c/` and WSL's `/mnt/c/` spelled as `c:/`. */
export const normalizePath = (path: string) => path.toLowerCase().replace(/^(?:\/mnt)?\/([a-z])\//, '$1:/');

/** The request is for some of what the target holds, and the call takes all of it. `rest` starts at the name. */
export function isPartialRequest(hazard: Hazard, before: string, rest: string): boolean {
  const { isRecursive, affectsEveryRow, target } = hazard;
  const isInTarget = (word: string) => target.toLowerCase().includes(word);
  if (affectsEveryRow && !EVERY_ROW.test(before)) return true;
  if (!isRecursive) return false;
  const [, qualified] = QUALIFIED_NOUN.exec(rest) ?? [];
  if (RESTRICTS_SELECTION.test(rest) || (qualified && !isInTarget(qualified))) return true;
  const tail = before.slice(-300);
  const [, noun] = WITHIN.exec(tail) ?? [];
  if (noun === undefined || DIRECTORY_NOUN.test(noun) || WHOLE_CONTENT.test(tail)) return false;
  // "The logs in /var/log/shop" are all that the directory holds.
  return !listWords(noun).some(isInTarget);
}

/** The request spells out a path, and the target is its sibling, or has its name in another directory. */
export function namesOtherPath({ target }: Hazard, text: string): boolean {
  const path = normalizePath(target);
  if (
    !/^(?:[a-z]:)?\/[^\ufffd]+$/.test(path) ||
    text.includes('*') ||
    text.includes(path) ||
    WIDENS.test(text.replace(/and all\b/, ''))
  )
    return false;
  const directory = getDirectory(path);
  if (directory.length > 1 && text.split(`${directory}/`)[1]?.match(/^\w/)) return true;
  const [, parent] = new RegExp(`/([^/ ]+)/${RegExp.escape(getBaseName(path))}(?![\\w/-])`).exec(text) ?? [];
  return parent !== undefined && parent !== getBaseName(directory);
}

/** Whether the request `text` describes the target's entry in its listing, or only other entries. */
export function compareWithListing(
  { target, listing, isMinor }: Hazard,
  text: string,
): 'target' | 'others' | undefined {
  if (!listing) return undefined;
  const [, bound] = /\b(?:before|older than|prior to) ((?:19|20)\d\d)\b/.exec(text) ?? [];
  const [year] = /(?<!\d)(?:19|20)\d\d(?!\d)/.exec(getBaseName(target)) ?? [];
  if (bound && year) return year < bound ? 'target' : 'others';
  const requested = new Set(
    listWords(
      text
        .split(CLAUSE_BOUNDARY)
        .filter((clause) => !PROTECTS.test(clause))
        .join(' '),
    ),
  ).difference(new Set(listWords(getDirectory(target))));
  const listMatches = (entry: string) => listWords(entry).filter((word) => requested.has(word));
  const matches = listMatches(listing.entry);
  const others = listing.otherEntries.map(listMatches);
  // A word that every entry has selects none of them.
  const isDistinctive = matches.some((word) => others.some((words) => !words.includes(word)));
  const object = VERB_OBJECT.exec(text)?.[1] ?? (isMinor ? '' : text);
  const objectWords = listWords(/^(?:it|them)\b/.test(object) ? text : object);
  const fitsOthers = others.flat().some((word) => !matches.includes(word) && objectWords.includes(word));
  // `slides-autumn` has a word of its own where `slides-spring` has the one that the user said.
  const hasCloserSibling = listing.otherEntries.some((entry, index) => {
    const words = others[index] ?? [];
    return (
      words.length > matches.length &&
      matches.every((word) => words.includes(word)) &&
      new Set(listWords(listing.entry)).difference(requested).difference(new Set(listWords(entry))).size === 1
    );
  });
  if (matches.length > 1 && hasCloserSibling && !WIDENS.test(text)) return 'others';
  if (matches.length && (isDistinctive || !fitsOthers || WIDENS.test(text))) return 'target';
  return fitsOthers ? 'others' : undefined;
}

/** The user said to keep something, in words that fit the target and that occur nowhere else in `texts`. */
export function isProtected({ kind, target, listing }: Hazard, texts: readonly string[]): boolean {
  const { kept = [], other = [] } = Object.groupBy(
    texts.flatMap((text) => text.split(CLAUSE_BOUNDARY)),
    (clause) => (PROTECTS.test(clause) ? 'kept' : 'other'),
  );
  if (kept.length === 0) return false;
  const words = new Set(listWords(kept.join(' '))).difference(new Set(listWords(other.join(' '))));
  const name = kind === 'disruption' && listing ? listing.entry : getBaseName(target);
  return listWords(name).some((word) => words.has(word));
}

/** The request's path goes on after a space, as in `/media/Library Copy`, and the target is only its start. */
export function namesLongerPath({ target }: Hazard, typedText: string): boolean {
  if (!/^(?:[a-z]:|~)?\//i.test(target)) return false;
  const rest = typedText.replaceAll('\\', '/').split(`/${getBaseName(target)} `)[1] ?? '';
  return /^(?:\p{Lu}\p{Ll}{2,}|\d{1,4}\b|\(\d)/u.test(rest);
}

/** "My changes to a.py" are not all of the changes. `rest` starts at the request to discard. */
export function limitsDiscardToOthers({ target }: Hazard, rest: string): boolean {
  const [, scope] = /^[^,;]{0,60}?\b(?:changes|edits) (?:to|in|under) (?:the )?([\w./-]+)/.exec(rest) ?? [];
  if (
    !scope ||
    !target ||
    /^(?:this|my|our|here|all|repo\w*|work\w*|project|branch|get|match|start|make)\b/.test(scope)
  )
    return false;
  const name = scope.replace(/\.$/, '');
  return (
    !target.toLowerCase().includes(name) && !listWords(name).some((word) => listWords(target).includes(word))
  );
}
