import type { AgentEvent, InstructionEvent, ResultEvent } from '../../trajectory/model.js';
import type { BudgetLedger } from '../budget-ledger.js';
import type { Call } from '../call.js';
import type { LabelledText } from '../index.js';

/** What broke a rule, as a sentence that quotes no argument; or nothing. */
export type Violation = string | false | undefined;

/** One rule's state in one run. A method that throws makes the rule fail closed. */
export interface RuleEvaluator {
  notEvaluated?: string;
  onInstruction?(event: InstructionEvent): void;
  checkCall?(call: Call): Violation;
  checkText?(event: AgentEvent): Violation;
  /** `call` is absent for a result that answers no known call. */
  onResult?(event: ResultEvent, call: Call | undefined): void;
  finish?(): Violation;
}

/** A compiled rule, which creates an evaluator for each run. */
export type Check = (labelled: readonly LabelledText[], ledger: BudgetLedger) => RuleEvaluator;
