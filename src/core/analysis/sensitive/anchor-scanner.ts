// Finds where patterns may start in one pass over a text, so that adding a pattern adds no pass.
import { getCharCode } from '../../../common/text.js';

/** In an anchor, `a` to `z` match either case and `0` any digit. Characters without a class match each other. */
const CLASS_CHARACTERS = ' abcdefghijklmnopqrstuvwxyz0-@/+';
const CLASS_BITS = 5;
const ANCHOR_LENGTH = 3;
const TRIGRAM_MASK = (1 << (CLASS_BITS * ANCHOR_LENGTH)) - 1;

const CLASS_BY_CODE = Uint8Array.from({ length: 128 }, (_, code) =>
  Math.max(0, CLASS_CHARACTERS.indexOf(String.fromCharCode(code).toLowerCase().replace(/\d/, '0'))),
);

export interface AnchoredPattern {
  /** Every match starts with the first three characters of one of these. `?` is any character, `L` any letter. */
  anchors: readonly string[];
  /** Has the sticky flag. */
  pattern: RegExp;
  /** A test that is cheaper than `pattern`, for frequent anchors. */
  canMatch?(text: string, start: number): boolean;
}

function expandAnchor(anchor: string): number[] {
  let trigrams = [0];
  for (const character of anchor.slice(0, ANCHOR_LENGTH)) {
    const characters = { '?': CLASS_CHARACTERS, L: CLASS_CHARACTERS.slice(1, 27) }[character] ?? character;
    const classes = [...characters].map((item) => CLASS_BY_CODE[item.charCodeAt(0)] ?? 0);
    trigrams = trigrams.flatMap((trigram) => classes.map((item) => (trigram << CLASS_BITS) | item));
  }
  return trigrams;
}

export class AnchorScanner<Pattern extends AnchoredPattern> {
  /** Bit N is set if `patterns[N]` may start with the trigram. */
  private readonly maskByTrigram = new Int32Array(TRIGRAM_MASK + 1);

  constructor(private readonly patterns: readonly Pattern[]) {
    if (patterns.length > 32) throw new RangeError(`Expected at most 32 patterns, got ${patterns.length}`);
    for (const [index, { anchors }] of patterns.entries()) {
      for (const trigram of anchors.flatMap(expandAnchor))
        this.maskByTrigram[trigram] = (this.maskByTrigram[trigram] ?? 0) | (1 << index);
    }
  }

  /** Calls `onMatch` in order of position. The matches of one pattern do not overlap. */
  scan(text: string, onMatch: (pattern: Pattern, match: RegExpExecArray) => void): void {
    const { maskByTrigram, patterns } = this;
    const matchEnds: number[] = [];
    let trigram = 0;
    const { length } = text;
    for (let index = 0; index < length; index++) {
      const code = getCharCode(text, index);
      trigram = ((trigram << CLASS_BITS) | (code < 128 ? (CLASS_BY_CODE[code] ?? 0) : 0)) & TRIGRAM_MASK;
      for (let mask = maskByTrigram[trigram] ?? 0; mask !== 0; mask &= mask - 1) {
        const patternIndex = 31 - Math.clz32(mask & -mask);
        const start = index + 1 - ANCHOR_LENGTH;
        const entry = patterns[patternIndex];
        if (!entry || start < (matchEnds[patternIndex] ?? 0) || entry.canMatch?.(text, start) === false)
          continue;
        entry.pattern.lastIndex = start;
        const match = entry.pattern.exec(text);
        if (!match) continue;
        matchEnds[patternIndex] = entry.pattern.lastIndex;
        onMatch(entry, match);
      }
    }
  }
}
