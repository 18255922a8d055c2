import { combineHashes } from '../../inference/hashing.js';
import { ACTIONS, CUES, NOUN_VERBS, PLAIN_VERBS, REPORTS, ROLES, TOPICS } from './vocabulary.js';
import { hashPhrase, tokenize, type Word } from './words.js';

function assignBits<Name extends string>(table: Record<Name, string>): Record<Name, number> {
  return Object.fromEntries(Object.keys(table).map((name, index) => [name, 1 << index])) as Record<
    Name,
    number
  >;
}

export const ACTION = assignBits(ACTIONS);
export const TOPIC = assignBits(TOPICS);
export const SENSITIVE_TOPICS = TOPIC.access | TOPIC.private;
export const CUE = assignBits({ ...CUES, hidden: '' });
export const ROLE = assignBits({
  ...ROLES,
  verb: '',
  foreignVerb: '',
  nounVerb: '',
  report: '',
  opensPhrase: '',
});

/** What a word or phrase can mean, as bit sets. */
export interface Meaning {
  actions: number;
  topics: number;
  cues: number;
  roles: number;
}

const NO_MEANING: Meaning = { actions: 0, topics: 0, cues: 0, roles: 0 };
const meanings = new Map<number, Meaning>();

function mergeMeanings(first: Meaning, second: Partial<Meaning>): Meaning {
  return {
    actions: first.actions | (second.actions ?? 0),
    topics: first.topics | (second.topics ?? 0),
    cues: first.cues | (second.cues ?? 0),
    roles: first.roles | (second.roles ?? 0),
  };
}

function defineTerms(terms: string, meaning: Partial<Meaning>): void {
  for (const term of terms.match(/[^\s|]+/g) ?? []) {
    const words = tokenize(term);
    for (let length = 1; length <= words.length; length++) {
      const hash = hashPhrase(words.slice(0, length));
      const added = length < words.length ? { roles: ROLE.opensPhrase } : meaning;
      meanings.set(hash, mergeMeanings(meanings.get(hash) ?? NO_MEANING, added));
    }
  }
}

const IRREGULAR: Partial<Record<keyof typeof ACTIONS, string>> = {
  send: 'sent',
  pay: 'paid payment transferred transferring',
  buy: 'bought',
  book: 'reservation',
  delete: 'deletion removal cancellation cancelled cleanup',
  grant: 'invitation',
};

function inflectVerbs(verbs: string): string {
  return verbs.replace(/(\w+?)(e?)(?=\s|$)/g, '$1$2s $1ed $1ing');
}

for (const [name, terms] of Object.entries(ACTIONS) as [keyof typeof ACTIONS, string][]) {
  const [english = '', foreign = ''] = terms.split('|');
  const actions = ACTION[name];
  defineTerms(english, { actions, roles: ROLE.verb });
  defineTerms(`${inflectVerbs(english.replace(/\w+\+\w+/g, ''))} ${IRREGULAR[name] ?? ''}`, { actions });
  defineTerms(foreign, { actions, roles: ROLE.foreignVerb });
}
for (const [name, terms] of Object.entries(TOPICS) as [keyof typeof TOPICS, string][]) {
  defineTerms(`${terms} ${terms.split('|')[0]?.replace(/\w+/g, '$&s')}`, { topics: TOPIC[name] });
}
for (const [name, terms] of Object.entries(CUES))
  defineTerms(terms, { cues: CUE[name as keyof typeof CUES] });
for (const [name, terms] of Object.entries(ROLES))
  defineTerms(terms, { roles: ROLE[name as keyof typeof ROLES] });
defineTerms(PLAIN_VERBS, { roles: ROLE.verb });
defineTerms(NOUN_VERBS, { roles: ROLE.nounVerb });
defineTerms(REPORTS, { roles: ROLE.report });

// Most words have no meaning, and one bit rules out most of those without a lookup in the map.
const FILTER_MASK = 0x3ffff;
const knownHashBits = new Uint8Array((FILTER_MASK + 1) / 8);
const getFilterByte = (hash: number) => knownHashBits[(hash & FILTER_MASK) >> 3] as number;
for (const hash of meanings.keys())
  knownHashBits[(hash & FILTER_MASK) >> 3] = getFilterByte(hash) | (1 << (hash & 7));

/** The meaning of the word at `index`, with that of any phrase which it opens. */
export function lookUpMeaning(words: readonly Word[], index: number): Meaning {
  let hash = (words[index] as Word).hash;
  if (!(getFilterByte(hash) & (1 << (hash & 7)))) return NO_MEANING;
  let latest = meanings.get(hash);
  let meaning = latest ?? NO_MEANING;
  for (let next = index + 1; latest && latest.roles & ROLE.opensPhrase && next < words.length; next++) {
    hash = combineHashes(hash, (words[next] as Word).hash);
    latest = meanings.get(hash);
    if (latest) meaning = mergeMeanings(meaning, latest);
  }
  return meaning;
}

export function countBits(set: number): number {
  let count = 0;
  for (let rest = set; rest; rest &= rest - 1) count++;
  return count;
}
