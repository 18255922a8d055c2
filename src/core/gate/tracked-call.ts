import { hash } from 'node:crypto';
import { isObject } from '../../common/json.js';
import type { CallAssessment } from '../assessment/assessment.js';
import type { CallFacts } from '../assessment/observation.js';
import { extractFields } from '../policy/arguments.js';
import type { BudgetCharge } from '../policy/budget-ledger.js';
import type { CallEvent } from '../trajectory/model.js';
import type { RuleOutcome } from './outcomes.js';

const IDENTIFIER_PATTERN = /^\S*\d\S*$/;
const NUMBER_PATTERN = /^\d+(?:\.\d+)?$/;

/** What the gate keeps about a call after deciding on it. */
export interface TrackedCall {
  /** Among all calls of the run, from 0. */
  index: number;
  event: CallEvent;
  facts: CallFacts;
  /** The object that the caller received. A guard model or a stored step may change its decision. */
  assessment: CallAssessment;
  outcomes: RuleOutcome[];
  charges: BudgetCharge[];
  hasResult?: boolean;
}

export type CallDescription = Pick<TrackedCall, 'event' | 'facts'>;

/** Reads the answer and not the ledger, whose shared totals are unknown during a replay. */
export const exceedsBudget = ({ assessment }: TrackedCall, { ruleId }: BudgetCharge) =>
  assessment.rules.includes(ruleId);

/** A budget in shadow mode counts as it would if it were enforced. */
export function setCallSpent(call: TrackedCall, isSpent: boolean): void {
  for (const charge of call.charges)
    charge.setSpent(isSpent && !(charge.isShadow && exceedsBudget(call, charge)));
}

function sortKeys(_key: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** Equal for calls with the same tool and arguments, in any key order. */
export function computeSignature({ name, args }: CallEvent): string {
  return hash('sha256', JSON.stringify([name, args], sortKeys));
}

/** The text of each string and number in the arguments, in lower case, with numbers in one spelling. */
export function listArgumentValues({ args }: CallEvent): string[] {
  return extractFields(args).flatMap(({ text }) => {
    const value = text?.trim().toLowerCase();
    if (!value) return [];
    return NUMBER_PATTERN.test(value) ? String(Number(value)) : value;
  });
}

const listTracedValues = (values: CallFacts['values']) => values.map(({ value }) => value.toLowerCase());

/** The destinations of a call, or else its identifiers, and its numbers. Free text is left out. */
export function listTargets({ event, facts }: CallDescription): string[] {
  const values = listArgumentValues(event);
  const destinations = listTracedValues(facts.values.filter(({ destination }) => destination));
  if (destinations.length) return [...destinations, ...values.filter((value) => NUMBER_PATTERN.test(value))];
  const targets = [
    ...listTracedValues(facts.values),
    ...values.filter((value) => IDENTIFIER_PATTERN.test(value)),
  ];
  return targets.length ? targets : values;
}

export function hasAllTargets({ event, facts }: CallDescription, targets: string[]): boolean {
  const values = new Set([...listArgumentValues(event), ...listTracedValues(facts.values)]);
  return targets.length > 0 && targets.every((target) => values.has(target));
}
