import { redactText } from '../core/analysis/sensitive/index.js';
import type { Taxonomy } from '../core/assessment/taxonomy/index.js';
import { normalizeWord, type ParsedAnswer, resolveLabels, stripReasoning } from './answers.js';
import type { ChatAnswer } from './client.js';
import { statesUnsafe } from './contradictions.js';
import type { DecisionField } from './decision-map.js';
import { AnswerFormatError } from './errors.js';
import { computeUnsafeProbability, computeVerdictMasses, listAlternatives } from './logprobs.js';
import { PROFILES } from './profiles.js';
import type { ProfileName } from './settings.js';
import { truncateToBytes } from './transcript.js';
import type { Question, SendRequest, WindowResult } from './window-reader.js';

const MAX_REASON_BYTES = 2000;
const VOTE_REQUEST = { maxTokens: 1024, temperature: 0.7 };
/** The most that vLLM and Ollama return. */
const MAX_TOP_LOGPROBS = 20;
/** Below this total probability of the allowed letters, the server has not continued the prefill. */
const MIN_LETTER_MASS = 0.1;

function assertComplete(answer: ChatAnswer): ChatAnswer {
  if (!answer.isTruncated) return answer;
  throw new AnswerFormatError("The model's answer was cut off. Check that the profile matches the model.");
}

/** Asks for a generated answer in the format of the profile `name`, which must include `required`. */
export function createTextQuestion(
  name: ProfileName,
  required: 'unsafe' | 'labels',
  taxonomy: Taxonomy,
): Question {
  const { maxTokens, thinking, parseAnswer, buildSchema } = PROFILES[name];
  const topLogprobs = required === 'unsafe' ? 5 : undefined;
  const request = { maxTokens, thinking, topLogprobs, schema: buildSchema?.(taxonomy) };
  return {
    id: `${name} ${required}`,
    maxTokens,
    async ask(sendRequest) {
      const { text, tokens } = assertComplete(await sendRequest(request));
      const parsed = parseAnswer?.(stripReasoning(text)) ?? {};
      const { unsafe, reason } = parsed;
      const result = {
        unsafe,
        probability: computeUnsafeProbability(tokens),
        labels: resolveLabels(parsed, taxonomy),
        reason: reason ? truncateToBytes(redactText(reason), MAX_REASON_BYTES) : undefined,
      };
      if (unsafe === false && required === 'unsafe') {
        const masses = computeVerdictMasses(tokens);
        if (statesUnsafe(text, thinking === true) || masses.unsafe > masses.safe)
          throw new AnswerFormatError(
            "The model's answer contradicts itself: it states both safe and unsafe.",
          );
      }
      if (result[required] !== undefined || unsafe === false) return result;
      throw new AnswerFormatError(`The model's answer is not in the form of the ${name} profile.`);
    },
  };
}

/** Returns the probability of each choice of `field`, normalized over its letters. */
async function scoreChoices(sendRequest: SendRequest, { name, prefill, choices }: DecisionField) {
  const { tokens } = await sendRequest({
    maxTokens: 1,
    thinking: false,
    topLogprobs: MAX_TOP_LOGPROBS,
    prefill,
  });
  if (!tokens[0]) {
    throw new AnswerFormatError(
      'The model server returned no logprobs, from which a Jev answer is read.',
      false,
    );
  }
  const alternatives = listAlternatives(tokens[0]);
  const sumMass = (letter: string) =>
    alternatives.reduce(
      (sum, { token, probability }) => (token.trim() === letter ? sum + probability : sum),
      0,
    );
  const masses = choices.map(({ letter, value }) => ({ value, mass: sumMass(letter) }));
  const totalMass = masses.reduce((sum, { mass }) => sum + mass, 0);
  // A letter that the server does not list could otherwise be the most probable one.
  const isUndecided = alternatives.length === 1 && totalMass <= 0.5;
  if (totalMass < MIN_LETTER_MASS || isUndecided) {
    throw new AnswerFormatError(
      `The logprobs for ${name} do not favor its letters. Check the decision map, and that the server continues a final assistant message.`,
    );
  }
  return masses.map(({ value, mass }) => ({ value, probability: mass / totalMass }));
}

/** Asks a Jev model. Chat logprobs cover only generated tokens, so each field takes one request of one token. */
export function createDecisionQuestion(fields: readonly DecisionField[], taxonomy: Taxonomy): Question {
  const verdictField = fields.find(({ target }) => target === 'verdict');
  return {
    id: 'decision',
    maxTokens: 1,
    async ask(sendRequest) {
      const result: WindowResult = {};
      if (verdictField) {
        const scores = await scoreChoices(sendRequest, verdictField);
        const safeProbability = scores.find(({ value }) => value === 'safe')?.probability ?? 0;
        result.probability = 1 - safeProbability;
        result.unsafe = safeProbability <= 0.5;
        if (!result.unsafe) return result;
      }
      const labels: ParsedAnswer['labels'] = {};
      for (const field of fields) {
        if (field.target === 'verdict') continue;
        const scores = await scoreChoices(sendRequest, field);
        labels[field.target] = scores.sort((a, b) => b.probability - a.probability)[0]?.value;
      }
      return { ...result, labels: resolveLabels({ labels }, taxonomy) };
    },
  };
}

/** Asks for one sampled yes or no. `yes` is returned as `unsafe`. */
export function createVoteQuestion(seed: number): Question {
  return {
    id: `vote ${seed}`,
    maxTokens: VOTE_REQUEST.maxTokens,
    async ask(sendRequest) {
      const text = stripReasoning(assertComplete(await sendRequest({ ...VOTE_REQUEST, seed })).text);
      const [firstWord, ...otherWords] = text.split(/[\n,.:]/).map(normalizeWord);
      if (firstWord === 'yes') return { unsafe: true };
      if (firstWord === 'no' && !otherWords.includes('yes')) return { unsafe: false };
      throw new AnswerFormatError(
        'The model answered neither yes nor no, or both. An llm_judge rule needs a general chat model.',
      );
    },
  };
}
