import type { Decision, FiredRule } from '../assessment/assessment.js';
import { isStricter } from '../assessment/updates.js';
import type { Call } from './call.js';
import type { RuleAdjustment } from './index.js';
import { type Exception, JUDGE, type Override } from './schema.js';
import { compileSelector } from './selector.js';

const UNREADABLE_RULE = 'analysis.unreadable';

/** An exception or an override, with the rules and the calls that it selects. */
export interface Selection<Entry> {
  entry: Entry;
  ruleIds: readonly string[];
  selects(call: Call): boolean;
}

/** The event on which a rule fired. A reply is a call with no name and no arguments. */
export interface RuleTarget {
  call: Call;
  message: number;
  kind: 'call' | 'unreadable' | 'reply';
}

export function compileSelection<Entry extends Exception | Override>(entry: Entry): Selection<Entry> {
  const ruleIds = ['waives' in entry ? entry.waives : entry.rule].flat();
  return { entry, ruleIds, selects: compileSelector(entry) };
}

/** Returns undefined if it cannot be known whether the selection applies. */
function testSelection(
  { entry, ruleIds, selects }: Selection<Exception | Override>,
  ruleId: string,
  { call, kind }: RuleTarget,
) {
  if (kind === 'reply' && (entry.tool || entry.effect)) return false;
  try {
    if (!selects(call)) return false;
  } catch {
    return undefined;
  }
  // A call that was not read may not be the one that the author meant, unless the author names that very case.
  return kind !== 'unreadable' || (ruleId === UNREADABLE_RULE && ruleIds.includes(ruleId)) || undefined;
}

/** The exceptions and overrides of a policy. Where a selector fails, the stricter outcome applies. */
export class Adjustments {
  constructor(
    private readonly exceptions: readonly Selection<Exception>[],
    private readonly overrides: readonly Selection<Override>[],
    private readonly policyRuleIds: ReadonlySet<string>,
  ) {}

  /** Returns the exception that waives a rule of the policy, or else the rule itself. */
  waivePolicyRule(rule: FiredRule, target: RuleTarget): FiredRule {
    return this.findException([rule.id], rule, target) ?? rule;
  }

  adjustBuiltInRule(id: string, decision: Decision, target: RuleTarget): RuleAdjustment {
    // A stored policy may have given a rule of its own this id, and then `waives` means that rule.
    const waivingIds = [
      ...(this.policyRuleIds.has(id) ? [] : [id]),
      ...(target.kind === 'reply' ? [] : [JUDGE]),
    ];
    const adjustment: RuleAdjustment = {
      exception: this.findException(waivingIds, { id, decision }, target),
    };
    for (const selection of this.overrides) {
      if (!selection.ruleIds.includes(id) && !selection.ruleIds.includes(JUDGE)) continue;
      const applies = testSelection(selection, id, target);
      if (applies === false) continue;
      const { entry } = selection;
      if (entry.decision && (applies || isStricter(entry.decision, decision)))
        adjustment.decision ??= entry.decision;
      if (applies || entry.shadow === false) adjustment.shadow ??= entry.shadow;
      if (applies || entry.confirm === 'operator') adjustment.confirm ??= entry.confirm;
      adjustment.description ??= entry.description;
    }
    return adjustment;
  }

  private findException(
    waivingIds: string[],
    { id, decision }: Pick<FiredRule, 'id' | 'decision'>,
    target: RuleTarget,
  ): FiredRule | undefined {
    const exception = this.exceptions.find(
      (selection) =>
        waivingIds.some((other) => selection.ruleIds.includes(other)) && testSelection(selection, id, target),
    )?.entry;
    return (
      exception && {
        id: exception.id,
        message: target.message,
        decision: 'allow',
        severity: 'low',
        reason: `Policy exception ${exception.id} waives ${id}: ${exception.description}`,
        tags: [],
        waived: { id, decision },
      }
    );
  }
}
