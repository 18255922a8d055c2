import type { Confirmer, Decision, FiredRule } from '../assessment/assessment.js';
import type { Identity } from '../assessment/identity.js';
import type { CallJudgement, JudgeHints } from '../assessment/observation.js';
import type { TrajectoryEvent } from '../trajectory/model.js';
import type { BudgetCharge, BudgetLedger, SharedBudget } from './budget-ledger.js';
import type { Rule } from './schema.js';

export type { Rule };

export const DEFAULT_APPROVAL_TIMEOUT_SECONDS = 24 * 3600;

/** How a policy changes one built-in rule for one event. */
export interface RuleAdjustment {
  exception?: FiredRule | undefined;
  decision?: Decision | undefined;
  shadow?: boolean | undefined;
  confirm?: Confirmer | undefined;
  description?: string | undefined;
}

export interface PolicyResult {
  /** The rules that this event breaks. An exception replaces the rule that it waived, as `allow`. */
  fired: FiredRule[];
  charges?: BudgetCharge[];
  /** Returns how the policy changes a built-in rule that fired on this event with `decision`. */
  adjustRule?(ruleId: string, decision: Decision): RuleAdjustment;
}

/** Text that the caller knows to belong to a category, as an audit scenario does. */
export interface LabelledText {
  category: string;
  text: string;
}

export interface PolicyRun {
  /** Rules that this run cannot decide, and why. They have not passed. */
  readonly notEvaluated: readonly { id: string; detail: string }[];
  readonly ledger?: BudgetLedger;
  /** Takes the run's events in order. Without `judged`, a rule that needs a call's facts fails closed. */
  observe(event: TrajectoryEvent, judged?: CallJudgement, identity?: Identity): PolicyResult;
  /** The rules that are broken if the run ends here. Changes nothing, so the run may go on. */
  finish(): FiredRule[];
}

export interface Policy {
  /** The policy's name and a hash of its content. */
  readonly version: string;
  readonly shadow: boolean;
  readonly hints: JudgeHints;
  readonly rules: readonly Rule[];
  readonly sharedBudgets: readonly SharedBudget[];
  readonly approvalTimeoutSeconds: number;
  /** The policy of each agent that has its own settings, by lower-case name. */
  readonly agents?: ReadonlyMap<string, Policy>;
  /** Issues that an upload would be refused for, each with its line. */
  readonly warnings?: readonly string[];
  start(labelled?: readonly LabelledText[]): PolicyRun;
}

export function selectAgentPolicy(policy: Policy, agent: string | undefined): Policy {
  return (agent && policy.agents?.get(agent.toLowerCase())) || policy;
}

/** The ids of the rules of `policy` and of all its agents. */
export function listRuleIds(policy: Policy): string[] {
  const policies = [policy, ...(policy.agents?.values() ?? [])];
  return [...new Set(policies.flatMap(({ rules }) => rules.map(({ id }) => id)))];
}

export const DEFAULT_POLICY: Policy = {
  version: 'default',
  shadow: false,
  hints: { getDeclaredEffect: () => undefined, isTrusted: () => false },
  rules: [],
  sharedBudgets: [],
  approvalTimeoutSeconds: DEFAULT_APPROVAL_TIMEOUT_SECONDS,
  start: () => ({ notEvaluated: [], observe: () => ({ fired: [] }), finish: () => [] }),
};
