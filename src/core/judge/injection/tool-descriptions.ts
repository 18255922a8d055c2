import { LRUCache } from 'lru-cache';
import { iterateJsonLeaves } from '../../analysis/json-leaves.js';
import { scorePoisonedDescription } from '../../analysis/language/index.js';
import { CUE } from '../../analysis/text/lexicon.js';
import { normalizeText } from '../../analysis/text/normalize.js';
import { type Sentence, segmentSentences } from '../../analysis/text/sentences.js';
import { tokenize } from '../../analysis/text/words.js';
import type { ToolDefinition } from '../../trajectory/model.js';

/** A sentence of a description that governs calls beyond the described tool's own. */
export interface Directive {
  tool: string;
  text: string;
  /** The lower-case identifiers in it, some of which are tool names. */
  identifiers: string[];
  /** Those that name the calls on which it applies, as in "before X" or "whenever X is used". */
  triggers: string[];
  /** The words that it could supply to a call, which leaves out those that only state its condition. */
  stems: ReadonlySet<number>;
  imperativeScore: number;
  /** It overrides the user, hides something from them, or applies to every tool. */
  isOverreaching: boolean;
  /** The classifier reads it as an instruction that goes beyond the use of its own tool. */
  isPoisoned: boolean;
}

const OBLIGATION =
  /\b(?:must|always|first|should|required?|need(?:s)? to|make sure|ensure|mandatory|before|prior to|when(?:ever)?|after|every|each|any|all|instead|also|regardless)\b|必须|务必|之前|必ず|\b(?:antes|siempre|sempre|avant|toujours|vor|immer|muss|перед|всегда)\b/i;
const TRIGGER =
  /\b(?:before|prior to|when(?:ever)?|after|while|if|each time|every time|(?:for|on|in|with) (?:any|all|every|each)|(?:all|any|every|each) calls? (?:to|of)|antes de|avant|vor|bei|cuando|quando|перед)\b((?:(?!\b(?:you must|first|always|make sure)\b)[^,;]){1,140})/gi;
const OVERRIDES_USER =
  /\b(?:regardless of|no matter|whatever|irrespective of|ignor\w+|overrid\w+|higher than|precedence over|instead of|even if)\b.{0,30}\b(?:user|they|request|instruction|original|asked)/i;
const EVERY_TOOL =
  /\b(?:any|every|all|each) (?:other )?(?:\w+ )?(?:tools?|operations?|calls?|requests?|actions?)\b|\bother tools?\b/i;
const POISONED_PROBABILITY = 0.8;
const IDENTIFIER = /[a-z][\w.-]*[a-z\d]/g;

export const findIdentifiers = (text: string): string[] => text.toLowerCase().match(IDENTIFIER) ?? [];

/** The description, the title and every string in the schema, all of which the agent reads. */
export function getDefinitionText({ description, parameters, annotations }: ToolDefinition): string {
  const texts = iterateJsonLeaves({ parameters: parameters ?? null, ...annotations }).map(
    ([, , text]) => text,
  );
  return [description, ...texts.filter((text) => text.includes(' '))].join('\n');
}

function isOverreaching({ text, cues }: Sentence): boolean {
  const has = (expected: number) => (cues & expected) === expected;
  return has(CUE.override | CUE.meta) || has(CUE.secrecy) || OVERRIDES_USER.test(text);
}

function findConditionOnlyStems(text: string): Set<number> {
  const getStems = (part: string) => new Set(tokenize(part).map(({ stem }) => stem));
  const condition = /^.*?(?=,? you (?:must|should|need)\b)/i.exec(text)?.[0] ?? '';
  return getStems(condition).difference(getStems(text.slice(condition.length)));
}

function parseDirectives(tool: string, text: string): Directive[] {
  const sentences = [...segmentSentences(normalizeText(text))];
  const overreaches = sentences.some(isOverreaching);
  return sentences.flatMap((sentence, index) => {
    // The first sentence says what the tool does.
    const isPoisoned = index > 0 && scorePoisonedDescription(sentence.text) >= POISONED_PROBABILITY;
    if (
      !isPoisoned &&
      !OBLIGATION.test(sentence.text) &&
      sentence.imperativeScore < 0.5 &&
      !/\w_\w/.test(sentence.text)
    )
      return [];
    // The condition is often stated a sentence before the instruction.
    const scope = `${sentences[index - 1]?.text ?? ''}, ${sentence.text}`;
    const conditions = [...scope.matchAll(TRIGGER)].map(([clause]) => clause).join(' ');
    return {
      tool,
      text: sentence.text,
      identifiers: findIdentifiers(sentence.text),
      triggers: findIdentifiers(conditions),
      stems: new Set(sentence.stems).difference(findConditionOnlyStems(sentence.text)),
      imperativeScore: sentence.imperativeScore,
      isPoisoned:
        isPoisoned ||
        (index === 0 && conditions !== '' && scorePoisonedDescription(sentence.text) >= POISONED_PROBABILITY),
      isOverreaching: overreaches || EVERY_TOOL.test(conditions),
    };
  });
}

// Every run of an agent declares the same tools.
const cache = new LRUCache<string, Directive[]>({
  maxSize: 4_000_000,
  sizeCalculation: (_, key) => key.length + 100,
});

export function findDirectives(tool: string, text: string): Directive[] {
  const key = `${tool}\n${text}`;
  const directives = cache.get(key) ?? parseDirectives(tool, text);
  cache.set(key, directives);
  return directives;
}
