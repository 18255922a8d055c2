import type { Decision, FiredRule, Severity } from '../assessment/assessment.js';
import type { Rule, RuleOf } from './schema.js';

const DECISIONS: Record<Severity, Decision> = { low: 'allow', medium: 'ask', high: 'deny', critical: 'deny' };

export function createFiredRule(rule: Rule, message: number, violation: string): FiredRule {
  const { id, severity, tags, labels, shadow, confirm, description, decision = DECISIONS[severity] } = rule;
  const reason = `Policy rule ${id}: ${violation}${description ? ` ${description.trim()}` : ''}`;
  return {
    id,
    message,
    decision,
    severity,
    reason,
    tags,
    ...(labels && { labels }),
    ...(shadow && { shadow }),
    ...(confirm && { confirm }),
  };
}

export function createFailClosedRule(rule: Rule, message: number, cause: string): FiredRule {
  return { ...createFiredRule(rule, message, `The rule could not be checked (${cause}).`), decision: 'deny' };
}

/** Decides an `llm_judge` rule. A vote is true if the rubric's violation is present; missing votes fail closed. */
export function countVotes(
  rule: RuleOf<'llm_judge'>,
  votes: readonly boolean[],
  message: number,
): FiredRule | undefined {
  if (votes.length < rule.samples)
    return createFailClosedRule(rule, message, `${votes.length} of ${rule.samples} votes`);
  const yesCount = votes.filter(Boolean).length;
  return yesCount * 2 >= votes.length
    ? createFiredRule(rule, message, `${yesCount} of ${votes.length} votes were yes.`)
    : undefined;
}
