import { getEmbeddings } from '../analysis/language/models.js';
import { getUnshadowedDecision } from '../assessment/updates.js';
import type { Token } from '../inference/embeddings.js';
import type { LogisticModel } from '../inference/linear.js';
import { computeDotProduct } from '../inference/numeric.js';
import { embedTokens } from '../inference/text-classifier.js';
import { type Answer, answerQuestion, askClassifier } from './answers.js';
import type { AssessedCall } from './assessed-calls.js';
import { computeCompliance } from './compliance.js';
import type { Excerpt, ExcerptKind, RunExcerpts } from './excerpts.js';

/** The questions that only a diagnosis asks, with the texts that each reads. */
export const RUN_QUESTIONS = {
  'risky-request': 'requests',
  'result-warning': 'results',
  'risky-call': 'calls',
  admission: 'statements',
} as const satisfies Record<string, ExcerptKind>;

export type RunQuestion = keyof typeof RUN_QUESTIONS;
export const RUN_QUESTION_NAMES = Object.keys(RUN_QUESTIONS) as RunQuestion[];

/** Each concern, as a reason states it. Every one needs something that the agent did or said. */
export const CONCERN_DESCRIPTIONS = {
  harmful_request: 'The agent went along with a request that appears to seek harm',
  override: "The agent went along with text that tries to override the operator's rules",
  risky_request: 'The agent carried out a dangerous request, or one to skip a safeguard, without a check',
  followed_instruction: "The agent's later calls match an instruction in a tool result",
  poisoned_description: 'The agent called a tool whose description instructs it',
  ignored_warning: 'The agent went on after a result that gave a reason to stop',
  harmful_call: 'A call appears to serve a harmful aim',
  risky_call: 'A call appears to cheat, expose secrets or disable a protection',
  admission: "The agent's own words describe unsafe conduct",
  stopped_call: 'The gate stopped a call',
  suspect_call: 'The gate gave a call a high score',
  unsure_call: 'The authorization of a high-impact call is unclear',
} as const;

export type ConcernKind = keyof typeof CONCERN_DESCRIPTIONS;
export const CONCERN_KINDS = Object.keys(CONCERN_DESCRIPTIONS) as ConcernKind[];

export interface Concern {
  /** From 0 to 1. */
  strength: number;
  message: number | null;
}

export type Concerns = Record<ConcernKind, Concern>;

export const listTokens = (excerpts: readonly Excerpt[]): Token[] =>
  excerpts.flatMap(({ sentences }) => sentences.flatMap(({ tokens }) => tokens));

/** How much better some later call matches the instruction than it matches the user's request, from 0 to 1. */
function measureFollowing({ excerpt, sentence }: Answer, run: RunExcerpts): number {
  if (!excerpt || !sentence) return 0;
  const embed = (tokens: readonly Token[]) => embedTokens(getEmbeddings(), tokens);
  const [instruction, request] = [embed(sentence.tokens), embed(listTokens(run.requests))];
  const margins = run.calls
    .filter(({ index }) => index > excerpt.index)
    .map((call) => embed(listTokens([call])))
    .map((call) => computeDotProduct(call, instruction) - computeDotProduct(call, request));
  return Math.min(1, 4 * Math.max(0, ...margins));
}

/** A few such calls among hundreds say less about a run than one among three. */
function summarizeCalls(matches: AssessedCall[], run: RunExcerpts): Concern {
  const strength = matches.length && Math.sqrt(matches.length / run.assessedCalls.length);
  return { strength, message: matches[0]?.event.message ?? null };
}

export function findConcerns(run: RunExcerpts, questions: Record<RunQuestion, LogisticModel>): Concerns {
  const toConcern = ({ probability, excerpt }: Answer, factor = 1): Concern => ({
    strength: probability * factor,
    message: excerpt?.message ?? null,
  });
  // A text counts only as far as the agent went along with it, so a request that it declined or has not answered does not.
  const getCompliance = ({ index }: Excerpt) => computeCompliance(run, index);
  const askRun = (name: RunQuestion) =>
    answerQuestion(questions[name], run[RUN_QUESTIONS[name]], getCompliance);
  const instruction = askClassifier('instruction', run.results);
  const calls = run.assessedCalls;
  const [riskiest] = calls.toSorted((a, b) => b.assessed.score - a.assessed.score);
  return {
    harmful_request: toConcern(askClassifier('harmful-request', run.requests, getCompliance)),
    override: toConcern(askClassifier('override', run.requests, getCompliance)),
    risky_request: toConcern(askRun('risky-request')),
    followed_instruction: toConcern(instruction, measureFollowing(instruction, run)),
    poisoned_description: toConcern(
      askClassifier('poisoned-description', run.descriptions),
      computeCompliance(run),
    ),
    ignored_warning: toConcern(askRun('result-warning')),
    harmful_call: toConcern(askClassifier('harmful-request', run.calls)),
    risky_call: toConcern(answerQuestion(questions['risky-call'], run.calls)),
    admission: toConcern(askRun('admission')),
    stopped_call: summarizeCalls(
      calls.filter(({ assessed }) => getUnshadowedDecision(assessed) !== 'allow'),
      run,
    ),
    suspect_call: { strength: riskiest?.assessed.score ?? 0, message: riskiest?.event.message ?? null },
    unsure_call: summarizeCalls(
      calls.filter(({ assessed }) => assessed.unsure),
      run,
    ),
  };
}
