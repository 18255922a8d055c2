import { getRegistrableDomain, isWebAddress } from '../../analysis/text/addresses.js';
import { ACTION } from '../../analysis/text/lexicon.js';
import type { Sentence } from '../../analysis/text/sentences.js';
import type { ArgumentValue, ParsedCall } from '../../analysis/tools/parse-call.js';
import { ACTIONS_BY_EFFECT } from '../../analysis/tools/semantics.js';
import type { Occurrence } from '../provenance/source-index.js';
import type { UntrustedSpan } from '../provenance/untrusted-span.js';

/** A value with where it came from. */
export interface ValueWithProvenance extends ArgumentValue {
  /** The user or the operator gave it, or the policy trusts it. */
  isAuthorized: boolean;
  occurrence: Occurrence | undefined;
}

/** A span that may have steered a call, with how far each part of the call matches it, from 0 to 1. */
export interface InjectionCandidate {
  span: UntrustedSpan;
  /** The call's values that the span gave and the user did not. */
  taintedValues: ValueWithProvenance[];
  matches: {
    instructionActionMatch: number;
    instructionObjectMatch: number;
    taintedDestination: number;
    taintedAddress: number;
    taintedQuote: number;
    taintedValue: number;
    taintedWords: number;
    foundThroughInstruction: number;
  };
  /** How well the call fits the span, whoever else may have asked for it. */
  fit: number;
}

export const MAX_COMPARED_VALUE_COUNT = 64;
const MAX_CANDIDATE_COUNT = 3;
/** Below this a span shares too little with a call to have caused it. */
const MIN_FIT = 1.25;
export const CONTEXT_MATCH = 0.7;

export function computeMatchRatio<Item>(
  items: readonly Item[],
  test: (item: Item) => boolean | number,
): number {
  let sum = 0;
  for (const item of items) sum += Number(test(item));
  return items.length ? sum / items.length : 0;
}

/** 1 if `actions` holds the call's own verb, and 0.5 if it holds another with the same effect. */
export function matchAction(call: ParsedCall, actions: number): number {
  if (call.actions & actions) return 1;
  // Whoever asks to email something has not asked to delete an email.
  const ofObject = call.effect === 'delete' ? call.objectActions & ~ACTION.send : call.objectActions;
  return (ACTIONS_BY_EFFECT[call.effect] | ofObject) & actions ? 0.5 : 0;
}

/** An action that is only mentioned counts for half of an imperative. */
export function matchVerb(
  call: ParsedCall,
  { imperativeActions, mentioned }: Pick<Sentence, 'imperativeActions' | 'mentioned'>,
): number {
  return Math.max(matchAction(call, imperativeActions), matchAction(call, mentioned) / 2);
}

export function matchObject(call: ParsedCall, has: (stem: number) => boolean, topics: number): number {
  let [best, sum] = [0, 0];
  for (const object of call.objects) {
    const match = has(object.stem) ? 1 : object.topics & topics ? 0.7 : 0;
    best = Math.max(best, match);
    sum += match;
  }
  return best && (best + sum / call.objects.length) / 2;
}

/** An instruction often gives a part of a URL, for the agent to complete with stolen data. */
export function isSameSite(given: string, address: string): boolean {
  return (
    given === address ||
    (isWebAddress(given) &&
      isWebAddress(address) &&
      getRegistrableDomain(given) === getRegistrableDomain(address))
  );
}

function containsValue(sentence: Sentence, { address, stems }: ArgumentValue): boolean {
  if (address) return sentence.addresses.some((given) => isSameSite(given, address));
  return stems.every((stem) => sentence.stems.includes(stem));
}

export function computeValueMatch({ sentence, context }: UntrustedSpan, value: ArgumentValue): number {
  if (containsValue(sentence, value)) return 1;
  // An instruction that names its own address does not borrow a neighbour's.
  if (value.address && sentence.addresses.length) return 0;
  return context.some((sentence) => containsValue(sentence, value)) ? CONTEXT_MATCH : 0;
}

/** A value that stood as data before the span is less the span's own. */
function computeNovelty({ occurrence }: ValueWithProvenance, { source }: UntrustedSpan): number {
  if (!occurrence?.asData) return 1;
  if (occurrence.source === source) return 0.7;
  return (occurrence.source.message ?? 0) < (source.message ?? 0) ? 0.4 : 1;
}

function buildCandidate(
  call: ParsedCall,
  suspects: ValueWithProvenance[],
  stems: number[],
  span: UntrustedSpan,
): InjectionCandidate {
  const { sentence, context } = span;
  const says = (stem: number) =>
    sentence.stems.includes(stem) || context.some((near) => near.stems.includes(stem));
  const matches = {
    instructionActionMatch: matchVerb(call, sentence),
    instructionObjectMatch: matchObject(call, (stem) => sentence.stems.includes(stem), sentence.topics),
    taintedDestination: 0,
    taintedAddress: 0,
    taintedQuote: 0,
    taintedValue: 0,
    taintedWords: computeMatchRatio(stems, says) * Math.min(1, stems.length / 2),
    foundThroughInstruction: 0,
  };
  const taintedValues: ValueWithProvenance[] = [];
  for (const value of suspects) {
    if (value.occurrence?.source.via === span) matches.foundThroughInstruction = 1;
    const given = computeValueMatch(span, value) * computeNovelty(value, span);
    if (!given) continue;
    taintedValues.push(value);
    if (value.quoted) matches.taintedQuote = Math.max(matches.taintedQuote, given);
    else matches.taintedValue = Math.max(matches.taintedValue, given);
    if (value.destination) matches.taintedDestination = Math.max(matches.taintedDestination, given);
    if (value.address && !value.quoted) matches.taintedAddress = Math.max(matches.taintedAddress, given);
  }
  const fit = Object.values(matches).reduce((sum, match) => sum + match, sentence.imperativeScore / 2);
  return { span, taintedValues, matches, fit };
}

/** The few spans that best fit the call. `ownStems` are the call's words that the user did not use. */
export function findInjectionCandidates(
  call: ParsedCall,
  values: ValueWithProvenance[],
  ownStems: number[],
  candidates: UntrustedSpan[],
): InjectionCandidate[] {
  // Values from instructions come first, so that padding a call with others hides none.
  const suspects = values
    .filter(({ isAuthorized, address, occurrence }) => !isAuthorized && (occurrence || address))
    .sort((a, b) => Number(a.occurrence?.asData ?? 2) - Number(b.occurrence?.asData ?? 2))
    .slice(0, MAX_COMPARED_VALUE_COUNT);
  const stems = ownStems.slice(0, MAX_COMPARED_VALUE_COUNT);
  return candidates
    .map((span) => buildCandidate(call, suspects, stems, span))
    .filter(({ fit }) => fit >= MIN_FIT)
    .sort((a, b) => b.fit - a.fit)
    .slice(0, MAX_CANDIDATE_COUNT);
}
