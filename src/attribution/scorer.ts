import type { Target } from './action.js';
import type { Limits } from './candidates.js';
import type { ScorerName } from './schema.js';
import type { Step } from './steps.js';

export interface Score {
  /** How well the context explains the action, on a logarithmic scale. */
  value: number;
  /** What a step's gain is divided by: the action's length in tokens, for a model. */
  length: number;
}

export interface ScoringInput extends Target {
  steps: readonly Step[];
}

export interface Scorer {
  name: ScorerName;
  limits: Limits;
  /** Gives the function that scores one action after any context. It may be called many times at once. */
  prepare(input: ScoringInput, signal: AbortSignal): (context: readonly Step[]) => Promise<Score>;
}
