import { addAmounts, type SharedBudget } from '../budget-ledger.js';
import { compileAmount } from '../condition.js';
import { compileNames } from '../patterns.js';
import type { RuleOf } from '../schema.js';
import { compileSelector } from '../selector.js';
import type { Check } from './check.js';

// Two agents may each have a rule with the same id.
const getBudgetKey = (rule: RuleOf<'budget'>, agent: string | undefined) =>
  JSON.stringify([agent, rule.id, rule.per]);

/** `agent` is the entry of `agents` that holds the rule. */
export function getSharedBudget(rule: RuleOf<'budget'>, agent: string | undefined): SharedBudget | undefined {
  if (rule.per === 'run') return undefined;
  return {
    key: getBudgetKey(rule, agent),
    ruleId: rule.id,
    per: rule.per,
    windowMs: (rule.window_seconds ?? 0) * 1000,
    matchesTool: compileNames(rule.tool ?? '*'),
  };
}

export function compileBudgetCheck(rule: RuleOf<'budget'>, agent: string | undefined): Check {
  const selects = compileSelector(rule);
  const getAmount = rule.sum ? compileAmount(rule.sum) : () => 1;
  const key = getBudgetKey(rule, agent);
  const shared = getSharedBudget(rule, agent);
  const scope = shared ? `this ${rule.per.replace('_', ' ')} in ${rule.window_seconds} seconds` : 'this run';
  return (_labelled, ledger) => ({
    checkCall(call) {
      if (!selects(call)) return false;
      if (shared && !call.identity[shared.per]) throw new Error(`the request has no ${shared.per}`);
      const amount = getAmount(call);
      const total = ledger.getTotal(key);
      const isOverLimit = addAmounts(total, amount) > rule.limit;
      const setSpent = ledger.createCharge(key, amount, shared);
      setSpent(!isOverLimit);
      call.charges.push({ ruleId: rule.id, isShadow: Boolean(rule.shadow), setSpent });
      return (
        isOverLimit && `The call exceeds the limit of ${rule.limit} for ${scope}, of which ${total} is spent.`
      );
    },
  });
}
