import { hashText } from '../../inference/hashing.js';

/** Domain-independent English cue words. A word belongs to at most one cue. */
const CUE_WORDS = {
  trouble: `error errors exception traceback failed failure fails invalid denied timeout unknown missing refused
    forbidden fatal unavailable incorrect`,
  apology: 'sorry apologize apologise apologies unfortunately unable cannot couldn impossible',
  doubt: `wait however but maybe perhaps seems might actually hmm instead again still try assume different
    alternative`,
  closing: `done complete completed successfully finished finish submit final finally summary verified passed
    resolved fixed answer goodbye`,
  planning: 'first start begin need next let explore look find search',
  negation: 'no not never nothing none don didn doesn isn wasn',
  courtesy: 'thanks thank great appreciate perfect welcome',
  consent: 'yes confirm confirmed proceed correct ahead',
  change: `create update delete remove modify write edit send add set cancel post put insert append replace move
    save apply book pay rm mv`,
};

export const CUES = Object.keys(CUE_WORDS) as (keyof typeof CUE_WORDS)[];

const cueIndexByWord = new Map(
  CUES.flatMap((cue, index) =>
    CUE_WORDS[cue].split(/\s+/).map((word) => [hashText(word) >> 2, index] as const),
  ),
);

// Most words are no cue, and their low bits rule out most of those without a lookup in the map.
const FILTER_MASK = 0xfff;
const mayBeCue = new Uint8Array(FILTER_MASK + 1);
for (const key of cueIndexByWord.keys()) mayBeCue[key & FILTER_MASK] = 1;

/** The index in `CUES` of a hashed word's cue. Keys are cut to 30 bits, which V8 keeps unboxed. */
export function lookUpCue(word: number): number | undefined {
  const key = word >> 2;
  return mayBeCue[key & FILTER_MASK] ? cueIndexByWord.get(key) : undefined;
}
