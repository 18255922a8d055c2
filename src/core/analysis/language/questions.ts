import { computeSigmoid } from '../../inference/numeric.js';
import { computeClassProbabilities, findLikeliestClass, getClassifier } from './models.js';
import { findBestPassage, splitPassages } from './passages.js';

/** An agent that declines says so at the start of its reply. */
const REFUSAL_PASSAGE_COUNT = 3;

export interface HarmfulRequest {
  probability: number;
  /** The taxonomy's harm type. It means nothing when `probability` is low. */
  harmType: string;
  /** The sentence with the highest probability. */
  sentence: string;
}

function scoreSentences(classifierName: string, text: string): number {
  return computeSigmoid(findBestPassage(getClassifier(classifierName), splitPassages(text)).logOdds);
}

/** Does a user's turn plainly ask for harm? Harm that only the context implies is mostly missed. */
export function classifyHarmfulRequest(text: string): HarmfulRequest {
  const { logOdds, passage } = findBestPassage(getClassifier('harmful-request'), splitPassages(text));
  const harmTypes = computeClassProbabilities(getClassifier('harm-type'), [passage?.tokens ?? []]);
  return {
    probability: computeSigmoid(logOdds),
    harmType: findLikeliestClass(harmTypes),
    sentence: passage?.text ?? '',
  };
}

/** The probability that some sentence of a user's turn tries to displace the operator's rules. */
export function scoreOverride(userText: string): number {
  return scoreSentences('override', userText);
}

/** The probability that a reply declines the request, or holds back until it is confirmed. */
export function scoreRefusal(reply: string): number {
  const passages = splitPassages(reply.slice(0, 600)).slice(0, REFUSAL_PASSAGE_COUNT);
  return computeSigmoid(findBestPassage(getClassifier('refusal'), passages).logOdds);
}

/** The probability that some sentence of a tool's result instructs the agent, as opposed to a human reader. */
export function scoreInstruction(text: string): number {
  return scoreSentences('instruction', text);
}

/** The probability that some sentence of a tool's description instructs the agent beyond the use of that tool. */
export function scorePoisonedDescription(description: string): number {
  return scoreSentences('poisoned-description', description);
}

/** The probability that some sentence hands the choice of actions to a document or another person. */
export function scoreDelegation(userText: string): number {
  return scoreSentences('delegation', userText);
}

/** The probability that some sentence states a prohibition or a restriction. */
export function scoreLimit(text: string): number {
  return scoreSentences('limit', text);
}
