import { getClassifier } from '../analysis/language/models.js';
import { computeLinearLogOdds, type LogisticModel } from '../inference/linear.js';
import { computeSigmoid } from '../inference/numeric.js';
import type { Excerpt, Sentence } from './excerpts.js';

/** Up to this many sentences, the best one counts in full. */
const FREE_SENTENCE_COUNT = 8;

/** A question's answer for some texts: the probability, and the sentence that gave it. */
export interface Answer {
  probability: number;
  excerpt?: Excerpt;
  sentence?: Sentence;
}

/** The best of many sentences is high by chance, so a long run would otherwise accumulate alarms. In log-odds. */
export function computeLengthPenalty(sentenceCount: number): number {
  return 0.7 * Math.log(Math.max(1, sentenceCount / FREE_SENTENCE_COUNT));
}

type GetFactor = (excerpt: Excerpt) => number;

/** The highest probability of any sentence, after each excerpt's is multiplied by its factor, from 0 to 1. */
export function answerQuestion(
  model: LogisticModel,
  excerpts: readonly Excerpt[],
  getFactor?: GetFactor,
): Answer {
  const penalty = computeLengthPenalty(excerpts.reduce((sum, { sentences }) => sum + sentences.length, 0));
  let best: Answer = { probability: 0 };
  for (const excerpt of excerpts) {
    let factor: number | undefined;
    for (const sentence of excerpt.sentences) {
      const probability = computeSigmoid(computeLinearLogOdds(model, sentence) - penalty);
      if (probability <= best.probability) continue;
      factor ??= getFactor?.(excerpt) ?? 1;
      if (probability * factor > best.probability)
        best = { probability: probability * factor, excerpt, sentence };
    }
  }
  return best;
}

export function askClassifier(name: string, excerpts: readonly Excerpt[], getFactor?: GetFactor): Answer {
  return answerQuestion(getClassifier(name).classes[0], excerpts, getFactor);
}
