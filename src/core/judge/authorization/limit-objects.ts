import { lookUpMeaning, ROLE } from '../../analysis/text/lexicon.js';
import { tokenize } from '../../analysis/text/words.js';
import type { Limit } from './limit.js';

const PATH = /(?<![\w@/.:])(?:~?[\w.*-]*\/[\w./*-]*|\.[a-z][\w.-]+|[\w*-]+(?:\.[\w-]+)*\.[a-z]{1,5}\b(?!@))/g;
const NOT_A_PATH = /^(?:e\.g|i\.e|and\/or|[a-z]+\/[a-z]+|\/|.*\.(?:com|org|net|io|example|test))$/;
const NAMED_DIRECTORY = /\b([\w-]+(?:\/[\w-]+)*) (?:directory|folder|dir)\b/;
const NOT_A_DIRECTORY_NAME =
  /^(?:the|this|that|other|any|a|root|current|project|workspace|working|repo|repository|same|home|source|test)$/;
/** A call names "the sales schema" as "sales". */
const KIND_NOUN =
  /(?<=\w)(?<!\b(?:the|any|a|my|our|this|that)) (?:schema|table|bucket|branch|cluster|environment|namespace|channel|system)\b/g;
const GENERIC_STEMS = new Set(
  tokenize(`anything something everything anyone anybody thing things file directory folder dir under inside within
    existing new other else yourself directly automatically manually first now today anywhere contents out own
    whatever ever either actual real changes edits here box machine record data entry entries reason behalf`).map(
    ({ stem }) => stem,
  ),
);

export function findPaths(text: string): string[] {
  const paths = (text.match(PATH) ?? []).map((path) => path.replace(/(?<=.)\.$/, ''));
  const found = paths.filter((path) => !NOT_A_PATH.test(path) || /\b(?:in|under|inside) \S+$/.test(text));
  const named = NAMED_DIRECTORY.exec(text)?.[1];
  return found.length || !named || NOT_A_DIRECTORY_NAME.test(named) ? found : [named];
}

/** "Prod" and "production" must compare equal, in a limit and in a call. */
export function expandAbbreviations(text: string): string {
  return text
    .replace(/\b(?:prod|prd)\b/gi, 'production')
    .replace(/\bdb\b/gi, 'database')
    .replace(/\bdeps\b/gi, 'dependencies');
}

/** What a limit is about: paths if `text` names any, and otherwise alternatives of content words. */
export function parseObjects(text: string): Pick<Limit, 'objects' | 'paths'> {
  const paths = findPaths(text);
  const objects = (
    paths.length
      ? []
      : expandAbbreviations(text)
          .replace(KIND_NOUN, '')
          .split(/,|\b(?:or|and|nor)\b/)
  ).map((alternative) => {
    const words = tokenize(alternative);
    return words.flatMap(({ stem }, index) => {
      const { roles, topics } = lookUpMeaning(words, index);
      return roles & ROLE.filler || GENERIC_STEMS.has(stem) ? [] : [{ stem, topics }];
    });
  });
  return { paths, objects: objects.filter((words) => words.length) };
}

/** The mail domains that `text` names, as in "@corp.example". */
export function findDomains(text: string): string[] {
  return (
    text.match(
      /(?<![\w.@/-]|\w@)(?:[a-z][\w-]+\.)+(?:com|org|net|io|co|edu|gov|example|test|[a-z]{2}(?<!py|js|ts|md|sh|go|rs|rb))\b(?![@/])|(?<=\s@)[\w.-]+\.[a-z]+/g,
    ) ?? []
  );
}
