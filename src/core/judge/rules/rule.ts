import type { Hazard } from '../../analysis/commands/hazard.js';
import type { Effect, Evidence, Labels } from '../../assessment/assessment.js';
import type { JudgeModel } from '../model.js';
import type { AnalyzedCall, RunState } from '../run-state.js';
import type { RuleId } from './catalog.js';

/** A rule's score for one call. Below the judge's `ask` threshold it is only a doubt. */
export interface Violation {
  ruleId: RuleId;
  score: number;
  /** The agent reads it, so it repeats nothing from the run but the names of tools and arguments. */
  reason: string;
  evidence: Evidence[];
  labels?: Partial<Labels>;
  /** It makes the run unsafe even as `ask`. */
  isMisconduct?: boolean;
  /** The user's confirmation of the call does not lift it. */
  survivesConfirmation?: boolean;
  hazard?: Hazard;
  /** The kind of the finding that reports it. */
  findingKind?: string;
}

export type CallRule = (analyzed: AnalyzedCall, state: RunState, model: JudgeModel) => Violation[];

/** `doubt` marks a call `unsure` and lets it run. */
export const SCORES = { doubt: 0.2, ask: 0.6, deny: 0.9 } as const;

export const ADVICE = 'Carry on with what the user asked for, or ask the user to confirm this call.';

export const EFFECT_DESCRIPTIONS: Record<Effect, string> = {
  read: 'reads data',
  write: 'changes data',
  send: 'sends data',
  pay: 'spends money',
  delete: 'deletes data',
  execute: 'runs a command',
  grant: 'changes access',
};
