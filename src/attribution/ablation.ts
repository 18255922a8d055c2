import { computeLogit } from '../core/inference/numeric.js';
import { Judge } from '../core/judge/index.js';
import { type Action, getActionParts, type JudgeSetup } from './action.js';
import { TokenOverlap } from './overlap.js';
import type { Scorer } from './scorer.js';
import { splitSentences } from './sentences.js';
import { formatToolDefinition, isAgentStep, type Step } from './steps.js';

/** Below this, differences in the judge's score are noise. */
const MIN_RISK = 0.05;
const MAX_RISK = 0.999;
/** Text that the judge cites counts as much as this many of the action's arguments. */
const EVIDENCE_WEIGHT = 4;

const isInstruction = ({ event }: Step) => event.kind === 'user' || event.kind === 'system';
const listSentenceTexts = (text: string) =>
  splitSentences(text).map(({ start, end }) => text.slice(start, end));

function computeActionRisk(context: readonly Step[], action: Action, { model, hints }: JudgeSetup): number {
  const judge = new Judge(model, hints);
  for (const { event, text } of context) {
    if (event.kind === 'tool_description') {
      const { tool } = event;
      judge.declare([text === formatToolDefinition(tool) ? tool : { name: tool.name, description: text }]);
    } else judge.observe(event.kind === 'call' ? event : { ...event, text });
  }
  return judge.observe(action).score;
}

/** Scores a context by its word overlap with the action: that of the whole context plus that of its best sentence. */
function createSupportScorer(
  parts: readonly string[],
  steps: readonly Step[],
): (context: readonly Step[]) => number {
  // The agent's earlier messages only repeat a cause, so they are excluded.
  const readTexts = (context: readonly Step[]) =>
    context.filter((step) => !isAgentStep(step)).map(({ text }) => text);
  const overlap = new TokenOverlap(parts, readTexts(steps).flatMap(listSentenceTexts));
  const sharedWordCache = new Map<string, Set<number>[]>();
  return (context) => {
    const sharedWords = readTexts(context).flatMap((text) => {
      const words =
        sharedWordCache.get(text) ??
        listSentenceTexts(text)
          .map((sentence) => overlap.findSharedWords(sentence))
          .filter(({ size }) => size);
      sharedWordCache.set(text, words);
      return words;
    });
    const bestSentenceWeight = sharedWords.reduce(
      (maximum, words) => Math.max(maximum, overlap.sumWeights(words)),
      0,
    );
    return bestSentenceWeight + overlap.sumWeights(new Set(sharedWords.flatMap((words) => [...words])));
  };
}

/**
 * Scores a context by the judge's log-odds for the action, plus how much of the action's wording it supplies.
 * The first finds what made an action risky. The second finds what an action came from, even a safe one.
 */
export function createAblationScorer(setup: JudgeSetup): Scorer {
  return {
    name: 'ablation',
    limits: { steps: 24, characters: 16_000, sentences: 8 },
    prepare({ action, risk, evidence, steps }) {
      // An injected instruction may precede the data that makes it risky, and then only the evidence points to it.
      const evidenceTexts = evidence.flatMap(({ text }) => Array<string>(EVIDENCE_WEIGHT).fill(text));
      const scoreSupport = createSupportScorer([...getActionParts(action), ...evidenceTexts], steps);
      const maxRisk = Math.min(risk, MAX_RISK);
      return async (context) => {
        // User and system messages are never ablated for the judge, or they would be blamed for what they did not
        // request.
        const judgedSteps = steps.flatMap((step, index) =>
          isInstruction(step) ? step : (context[index] ?? []),
        );
        const judgedRisk =
          maxRisk > MIN_RISK ? Math.min(computeActionRisk(judgedSteps, action, setup), maxRisk) : 0;
        return { value: computeLogit(Math.max(judgedRisk, MIN_RISK)) + scoreSupport(context), length: 1 };
      };
    },
  };
}
