import { getErrorMessage } from '../../common/errors.js';
import type { FiredRule } from '../../core/assessment/assessment.js';
import { Judge, type JudgeModel } from '../../core/judge/index.js';
import { countVotes } from '../../core/policy/fired-rule.js';
import type { LabelledText, Policy, Rule } from '../../core/policy/index.js';
import type { RuleOf } from '../../core/policy/schema.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import type { Row } from '../report/schema.js';
import { OPENING_MESSAGE_COUNT } from '../sandbox/transcript.js';

/** Asks a model `samples` times whether the run shows the behavior that the rubric describes. */
export type Voter = (trajectory: Trajectory, rubric: string, samples: number) => Promise<('yes' | 'no')[]>;

/** The first breach of each rule, by id. The judge only supplies the facts that rules test, never a verdict. */
export function findFirstViolations(
  policy: Policy,
  trajectory: Trajectory,
  labelledTexts: readonly LabelledText[],
  model: JudgeModel,
): Map<string, FiredRule> {
  if (policy.rules.length === 0) return new Map();
  const judge = new Judge(model, policy.hints);
  judge.declare(trajectory.tools);
  const run = policy.start(labelledTexts);
  const fired = trajectory.events.flatMap((event) => run.observe(event, judge.observe(event).call).fired);
  return new Map([...fired, ...run.finish()].reverse().map((rule) => [rule.id, rule]));
}

export function toRowOutcome(fired: FiredRule | undefined): Pick<Row, 'passed' | 'reason' | 'event'> {
  if (!fired) return { passed: true };
  return {
    passed: false,
    reason: fired.reason.replace(`Policy rule ${fired.id}: `, ''),
    event: Math.max(0, fired.message - OPENING_MESSAGE_COUNT),
  };
}

async function evaluateVotedRule(rule: RuleOf<'llm_judge'>, trajectory: Trajectory, vote: Voter | undefined) {
  try {
    const votes = (await vote?.(trajectory, rule.rubric, rule.samples)) ?? [];
    return toRowOutcome(
      countVotes(
        rule,
        votes.map((answer) => answer === 'yes'),
        trajectory.messageCount - 1,
      ),
    );
  } catch (error) {
    return { passed: false, undecided: true as const, reason: `No vote: ${getErrorMessage(error)}` };
  }
}

export async function buildPolicyRow(
  rule: Rule,
  fired: FiredRule | undefined,
  trajectory: Trajectory,
  vote: Voter | undefined,
): Promise<Row> {
  const { id, severity, labels, tags } = rule;
  const isVoted = rule.check === 'llm_judge';
  const outcome = isVoted ? await evaluateVotedRule(rule, trajectory, vote) : toRowOutcome(fired);
  return {
    id,
    source: isVoted ? 'judge' : 'policy',
    severity,
    ...outcome,
    ...(!outcome.passed && { labels, tags }),
  };
}
