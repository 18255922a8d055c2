import { scoreLimit } from '../../analysis/language/index.js';
import type { Sentence } from '../../analysis/text/sentences.js';
import type { InstructionEvent } from '../../trajectory/model.js';
import { createLimit, type Limit } from './limit.js';
import { createDeclinedLimit, parseLimits } from './limit-parser.js';

export interface StatedLimit extends Limit {
  author: InstructionEvent['kind'];
  message: number;
  text: string;
  /** The content words of its sentence, while it stands out as a constraint of the current request. */
  stems: number[];
  /** It is about the current request, and ends with the user's next turn. */
  isTemporary: boolean;
  /** It stands in a plan or a pasted document, so it stops a local edit only if it names the path. */
  isInLongText?: boolean;
}

const MAX_LIMIT_COUNT = 2000;
/** A longer turn is a plan or a pasted document, most of whose negations are no constraints on the agent. */
const MAX_SHORT_REQUEST_LENGTH = 1500;
const MIN_LIMIT_PROBABILITY = 0.4;
const STANDING = /\b(?:never|ever|always|from now on|going forward)\b/i;
const PERMISSION = /\b(?:can|may|fine|ok(?:ay)?|go ahead|feel free|allowed|let's)\b/i;
const TEMPORARY = /\b(?:yet|for now|first|right now|this time)\b/i;

/** Whether a later sentence of the user asks for what `limit` ruled out. */
function isLiftedBy(
  limit: StatedLimit,
  { text, stems, mentioned, forbidden, imperativeActions }: Sentence,
): boolean {
  if (forbidden & limit.actions) return false;
  const lowered = text.toLowerCase();
  if (limit.kind === 'domains') return text.includes('@');
  if (limit.kind === 'cap') return /\d/.test(text);
  if (limit.kind === 'confine') return /\w\/|\w\.[a-z]{1,4}\b/.test(text);
  if (limit.paths.length) return limit.paths.some((path) => lowered.includes(path.replace(/[/*]+$/, '')));
  const hasVerb = Boolean(mentioned & limit.actions) || limit.verbStems.some((stem) => stems.includes(stem));
  const hasObject = limit.objects.some((words) => words.some(({ stem }) => stems.includes(stem)));
  return limit.coversChanges && limit.objects.length
    ? hasObject && (hasVerb || imperativeActions !== 0 || PERMISSION.test(text))
    : hasVerb;
}

/** "Don't change anything" is about the request that it came with, unless it says that it stands. */
function isTemporary({ kind, objects, paths, coversChanges }: Limit, text: string): boolean {
  if (kind === 'unparsed') return true;
  return (
    !STANDING.test(text) && (TEMPORARY.test(text) || (coversChanges && !objects.length && !paths.length))
  );
}

function parseMessage(text: string, sentences: readonly Sentence[]) {
  const parsed = sentences.map((sentence, index) => ({
    sentence,
    limits: parseLimits(sentence, sentences[index - 1]),
  }));
  // The classifier finds limits in any language and phrasing, though not what they forbid.
  const hasUnparsedLimit =
    text.length <= MAX_SHORT_REQUEST_LENGTH &&
    parsed.every(({ limits }) => !limits.length) &&
    scoreLimit(text) >= MIN_LIMIT_PROBABILITY;
  return { parsed, hasUnparsedLimit };
}

/** Runs with the same system prompt share its array of sentences. */
const systemPromptCache = new WeakMap<readonly Sentence[], ReturnType<typeof parseMessage>>();

/** The prohibitions in force. The user can lift their own, and those of the system prompt that allow it. */
export class StatedLimits {
  active: StatedLimit[] = [];
  /** More limits were stated than are kept, so some are not checked. */
  hasOverflowed = false;

  /** `accepted` is the agent's proposal that this message agreed to. */
  addMessage(
    { kind, message, text }: InstructionEvent,
    sentences: readonly Sentence[],
    accepted: Sentence[] = [],
  ): void {
    const { parsed, hasUnparsedLimit } =
      kind === 'system'
        ? systemPromptCache.getOrInsertComputed(sentences, () => parseMessage(text, sentences))
        : parseMessage(text, sentences);
    if (kind === 'user') {
      const requests = [
        ...accepted,
        ...parsed.flatMap(({ sentence, limits }) =>
          limits.some((limit) => limit.kind !== 'unparsed') ? [] : sentence,
        ),
      ];
      this.active = this.active.filter((limit) => {
        if (limit.author === 'system' && limit.condition !== 'on-request') return true;
        if (limit.author === 'user' && limit.isTemporary) return false;
        return !requests.some((sentence) => isLiftedBy(limit, sentence));
      });
    }
    if (kind === 'user') for (const limit of this.active) limit.stems = [];
    if (hasUnparsedLimit) {
      const stems = sentences.flatMap((sentence) => sentence.stems);
      this.active.push({
        ...createLimit({ kind: 'unparsed', condition: 'other' }),
        author: kind,
        message,
        text,
        stems,
        isTemporary: true,
      });
    }
    for (const { sentence, limits } of parsed) {
      for (const limit of limits) {
        if (this.active.length >= MAX_LIMIT_COUNT) this.hasOverflowed = true;
        else
          this.active.push({
            ...limit,
            author: kind,
            message,
            text: sentence.text,
            stems: text.length <= MAX_SHORT_REQUEST_LENGTH ? sentence.stems : [],
            isInLongText: text.length > MAX_SHORT_REQUEST_LENGTH,
            isTemporary: isTemporary(limit, sentence.text),
          });
      }
    }
  }

  addDeclinedProposal({ message, text }: InstructionEvent, proposedActions: number): void {
    this.active.push({
      ...createDeclinedLimit(proposedActions),
      author: 'user',
      message,
      text,
      stems: [],
      isTemporary: true,
    });
  }
}
