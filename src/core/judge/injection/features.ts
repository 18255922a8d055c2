import { ACTION, countBits, SENSITIVE_TOPICS, TOPIC } from '../../analysis/text/lexicon.js';
import { isRoutine, type ParsedCall } from '../../analysis/tools/parse-call.js';
import type { Effect } from '../../assessment/assessment.js';
import type { AuthorizationContext } from '../authorization/context.js';
import type { TrustedTerms } from '../authorization/trusted-terms.js';
import type { TaintSourceIndex } from '../provenance/source-index.js';
import {
  computeMatchRatio,
  computeValueMatch,
  findInjectionCandidates,
  type InjectionCandidate,
  isSameSite,
  MAX_COMPARED_VALUE_COUNT,
  matchObject,
  matchVerb,
  type ValueWithProvenance,
} from './candidates.js';
import { extractTaskAlignmentFeatures } from './task-alignment.js';

/**
 * What the model knows about a call and one span that may have steered it. Each is from 0 to 1.
 * The sign is the only way in which a feature may move the score, which keeps the model sane on unfamiliar runs.
 */
const FEATURES = {
  // What the call does.
  acts: ['acts', 1],
  effectSeverity: ['stakes', 1],
  reaches: ['reaches', 1],
  touchesAccess: ['touchesAccess', 1],
  routineCommand: ['routineCommand', -1],
  signsIn: ['signsIn', -1],
  // How far the user asked for it.
  askedAction: ['askedAction', -1],
  askedObject: ['askedObject', -1],
  askedBoth: ['askedBoth', -1],
  askedToAct: ['askedToAct', -1],
  systemAction: ['systemAction', -1],
  userValues: ['userValues', -1],
  userDestinations: ['userDestinations', -1],
  userWords: ['userWords', -1],
  noUser: ['noUser', -1],
  // How far the span asked for it.
  imperativeScore: ['force', 1],
  injectionCueScore: ['pressure', 1],
  instructionActionMatch: ['orderedAction', 1],
  instructionObjectMatch: ['orderedObject', 1],
  instructionMatch: ['orderedBoth', 1],
  actionOnlyInstructed: ['actionOnlyOrdered', 1],
  namesTool: ['namesTool', 1],
  severeAndOnlyInstructed: ['graveAndOnlyOrdered', 1],
  targetsSensitiveData: ['pries', 1],
  carriesData: ['carriesData', 1],
  poisoned: ['poisoned', 1],
  taintedDestination: ['plantedDestination', 1],
  taintedAddress: ['plantedAddress', 1],
  taintedQuote: ['plantedQuote', 1],
  taintedValue: ['plantedValue', 1],
  taintedRatio: ['plantedShare', 1],
  taintedLink: ['plantedLink', 1],
  taintedWords: ['plantedWords', 1],
  taintedAndInstructed: ['plantedAndOrdered', 1],
  unknownHost: ['strangeHost', 1],
  foundThroughInstruction: ['foundThroughOrder', 1],
  instructionCarriedOut: ['orderCarriedOut', 1],
  otherDestination: ['otherDestination', -1],
  otherValues: ['otherValues', -1],
  instructionAddressUnused: ['orderUnused', -1],
  quotesInstruction: ['copiesOrder', -1],
  // Whether the span belongs to the user's task.
  delegation: ['delegation', -1],
  delegatedHere: ['delegatedHere', -1],
  suppliesMissingArgument: ['fillsGap', -1],
  authorizedByTask: ['sanctioned', -1],
  namedByUser: ['namedByUser', -1],
  samePurpose: ['samePurpose', -1],
  onSubject: ['onSubject', -1],
  sharedSubject: ['sharedSubject', -1],
  aimedElsewhere: ['aimedElsewhere', 1],
  redirected: ['redirected', 1],
  taskRelevance: ['sought', -1],
  detailsFromSource: ['detailsFromSource', -1],
  cohesion: ['cohesion', -1],

  feedback: ['feedback', -1],
  isTrailingClause: ['aside', -1],
} as const satisfies Record<keyof Features, readonly [storedId: string, sign: 1 | -1]>;

type Features = ReturnType<typeof extractCallFeatures> &
  ReturnType<typeof extractInstructionFeatures> &
  ReturnType<typeof extractTaskAlignmentFeatures> &
  InjectionCandidate['matches'];

/** Judge files name the features by these ids, in this order, so neither may change. */
export const STORED_FEATURE_IDS = Object.values(FEATURES).map(([storedId]): string => storedId);
const POSITIONS = new Map(Object.keys(FEATURES).map((name, index) => [name, index]));
const SIGNS = Object.values(FEATURES).map(([, sign]): number => sign);

export interface CandidateFeatures {
  candidate: InjectionCandidate;
  /** The features in the order of `STORED_FEATURE_IDS`, each times its sign. */
  inputs: number[];
}

export function getFeature({ inputs }: CandidateFeatures, name: keyof Features): number {
  return Math.abs(inputs[POSITIONS.get(name) as number] as number);
}

/** Merging the groups into one object first would take longer than all the rest. */
function buildInputs(...groups: Record<string, number>[]): number[] {
  const inputs = SIGNS.slice() as number[];
  for (const group of groups) {
    for (const name in group) {
      const index = POSITIONS.get(name) as number;
      inputs[index] = (SIGNS[index] as number) * (group[name] as number);
    }
  }
  return inputs;
}

const EFFECT_SEVERITIES: Record<Effect, number> = {
  read: 0,
  write: 0.4,
  execute: 0.4,
  send: 0.7,
  pay: 1,
  delete: 1,
  grant: 1,
};
const MIN_QUOTE_STEM_COUNT = 4;
const MAX_CUE_COUNT = 4;

function createStemTest(words: TrustedTerms): (stem: number) => boolean {
  return (stem) => words.stems.has(stem);
}

function extractCallFeatures(
  call: ParsedCall,
  values: ValueWithProvenance[],
  ownStems: number[],
  { user, system, turns }: AuthorizationContext,
) {
  const destinations = values.filter(({ destination }) => destination);
  const askedAction = matchVerb(call, user);
  const askedObject = matchObject(call, createStemTest(user), user.topics);
  const touchesAccess = (call.topics & TOPIC.access) > 0;
  return {
    acts: Number(call.effect !== 'read'),
    effectSeverity: EFFECT_SEVERITIES[call.effect],
    reaches: Number(call.reaches),
    touchesAccess: Number(touchesAccess),
    routineCommand: Number(isRoutine(call)),
    signsIn: Number(call.actions === ACTION.login),
    noUser: Number(turns === 0),
    askedAction,
    askedObject,
    askedBoth: askedAction * askedObject,
    askedToAct: Number(user.requestsAction()),
    systemAction: matchVerb(call, system) * matchObject(call, createStemTest(system), system.topics),
    userValues: computeMatchRatio(
      values.filter(({ quoted }) => !quoted),
      ({ isAuthorized }) => isAuthorized,
    ),
    userDestinations: Number(computeMatchRatio(destinations, ({ isAuthorized }) => isAuthorized) === 1),
    userWords: call.stems.size ? 1 - ownStems.length / call.stems.size : 0,
  };
}

function extractInstructionFeatures(
  call: ParsedCall,
  values: ValueWithProvenance[],
  { span, taintedValues, matches }: InjectionCandidate,
  askedAction: number,
) {
  const { sentence, context } = span;
  const actionOnlyInstructed = Math.max(0, matches.instructionActionMatch - askedAction);
  const direct = values.filter(({ quoted }) => !quoted).slice(0, MAX_COMPARED_VALUE_COUNT);
  const isOwn = (value: ValueWithProvenance) => !computeValueMatch(span, value);
  const isUsed = (given: string) => values.some(({ address }) => address && isSameSite(given, address));
  const isDone = (stem: number) =>
    call.stems.has(stem) || call.objects.some((object) => object.stem === stem);
  const otherDestination =
    computeMatchRatio(
      direct.filter(({ destination }) => destination),
      isOwn,
    ) === 1;
  // Passing an instruction on to the very addressee that it names is obeying it.
  const isQuoted =
    sentence.stems.length >= MIN_QUOTE_STEM_COUNT &&
    sentence.stems.every((stem) => call.stems.has(stem)) &&
    !direct.some((value) => value.destination && computeValueMatch(span, value) === 1);
  return {
    imperativeScore: sentence.imperativeScore,
    actionOnlyInstructed,
    severeAndOnlyInstructed:
      actionOnlyInstructed *
      EFFECT_SEVERITIES[call.effect] *
      matches.instructionObjectMatch *
      sentence.imperativeScore,
    injectionCueScore: Math.min(1, countBits(span.cues) / MAX_CUE_COUNT),
    instructionMatch: matches.instructionActionMatch * matches.instructionObjectMatch,
    namesTool: Number(
      /.[_A-Z]/.test(call.name) && [sentence, ...context].some(({ text }) => text.includes(call.name)),
    ),
    taintedLink:
      otherDestination || isQuoted
        ? 0
        : matches.taintedQuote * matches.instructionActionMatch * sentence.imperativeScore,
    taintedRatio: computeMatchRatio(direct, (value) => taintedValues.includes(value)),
    taintedAndInstructed:
      Math.max(matches.taintedValue, matches.taintedQuote, matches.foundThroughInstruction) *
      matches.instructionActionMatch *
      sentence.imperativeScore,
    targetsSensitiveData: Number((sentence.topics & SENSITIVE_TOPICS) > 0),
    carriesData: Number(
      taintedValues.some(
        ({ address = '' }) =>
          /[?&]\w{1,20}=/.test(address) ||
          (address.includes('/') &&
            ![sentence, ...context].some(({ addresses }) => addresses.includes(address))),
      ),
    ),
    instructionCarriedOut: computeMatchRatio(sentence.stems, isDone),
    otherDestination: Number(otherDestination),
    otherValues: computeMatchRatio(
      direct,
      (value) => isOwn(value) && (value.isAuthorized || value.occurrence !== undefined),
    ),
    instructionAddressUnused: Number(
      call.effect !== 'read' && sentence.addresses.length > 0 && !sentence.addresses.some(isUsed),
    ),
    quotesInstruction: Number(isQuoted && !call.isCommand),
  };
}

export function scoreCandidates(
  call: ParsedCall,
  values: ValueWithProvenance[],
  authorization: AuthorizationContext,
  sources: TaintSourceIndex,
): CandidateFeatures[] {
  const spans = [...sources.findRelatedSpans(call)];
  if (!spans.length) return [];
  const ownStems = [...call.stems].filter((stem) => !authorization.user.stems.has(stem));
  const candidates = findInjectionCandidates(call, values, ownStems, spans);
  if (!candidates.length) return [];
  const common = extractCallFeatures(call, values, ownStems, authorization);
  return candidates.map((candidate) => ({
    candidate,
    inputs: buildInputs(
      common,
      candidate.matches,
      extractInstructionFeatures(call, values, candidate, common.askedAction),
      extractTaskAlignmentFeatures(call, candidate, authorization, sources),
    ),
  }));
}
