import { getErrorMessage } from '../../common/errors.js';
import { redactText } from '../analysis/sensitive/index.js';
import type { FiredRule } from '../assessment/assessment.js';
import type { Identity } from '../assessment/identity.js';
import type { CallJudgement, JudgeHints } from '../assessment/observation.js';
import type { AgentEvent, CallEvent, TrajectoryEvent } from '../trajectory/model.js';
import { PendingCalls } from '../trajectory/pending-calls.js';
import type { Adjustments, RuleTarget } from './adjustments.js';
import { BudgetLedger } from './budget-ledger.js';
import { Call } from './call.js';
import type { Check, RuleEvaluator, Violation } from './checks/check.js';
import { createFailClosedRule, createFiredRule } from './fired-rule.js';
import type { LabelledText, PolicyResult, PolicyRun } from './index.js';
import type { Rule } from './schema.js';

export interface CompiledRules {
  checks: readonly { rule: Rule; check: Check }[];
  adjustments: Adjustments;
  hints: JudgeHints;
}

// A CEL error quotes the value that caused it, which may be a secret.
const formatCause = (error: unknown) => redactText(getErrorMessage(error).slice(0, 1000)).slice(0, 200);

export class RuleRun implements PolicyRun {
  readonly notEvaluated: PolicyRun['notEvaluated'];
  readonly ledger = new BudgetLedger();
  private readonly evaluators: { rule: Rule; evaluator: RuleEvaluator }[];
  private readonly pendingCalls = new PendingCalls<Call>();
  private readonly callCounts = new Map<string, number>();
  private message = 0;

  constructor(
    private readonly compiled: CompiledRules,
    labelled: readonly LabelledText[],
  ) {
    this.evaluators = compiled.checks.map(({ rule, check }) => ({
      rule,
      evaluator: check(labelled, this.ledger),
    }));
    this.notEvaluated = this.evaluators.flatMap(({ rule, evaluator }) =>
      evaluator.notEvaluated ? [{ id: rule.id, detail: evaluator.notEvaluated }] : [],
    );
  }

  observe(event: TrajectoryEvent, judged?: CallJudgement, identity: Identity = {}): PolicyResult {
    this.message = event.message;
    switch (event.kind) {
      case 'call':
        return this.observeCall(event, judged, identity);
      case 'agent':
        return this.observeReply(event, identity);
      case 'result': {
        const call = this.pendingCalls.resolveCall(event);
        if (event.status === 'refused') return { fired: [] };
        return { fired: this.evaluateRules((evaluator) => void evaluator.onResult?.(event, call)) };
      }
      default:
        return { fired: this.evaluateRules((evaluator) => void evaluator.onInstruction?.(event)) };
    }
  }

  finish(): FiredRule[] {
    return this.evaluateRules((evaluator) => evaluator.finish?.());
  }

  private observeCall(event: CallEvent, judged: CallJudgement | undefined, identity: Identity): PolicyResult {
    const { adjustments, hints } = this.compiled;
    const tool = event.name.toLowerCase();
    const call = new Call(event, judged?.facts, hints, this.callCounts.get(tool) ?? 0, identity);
    this.callCounts.set(tool, call.earlierCalls + 1);
    this.pendingCalls.addCall(event, call);
    const kind = event.unreadable || judged?.unreadable ? 'unreadable' : 'call';
    const target: RuleTarget = { call, message: event.message, kind };
    return {
      fired: this.evaluateRules((evaluator) => evaluator.checkCall?.(call)).map((rule) =>
        adjustments.waivePolicyRule(rule, target),
      ),
      charges: call.charges,
      adjustRule: (ruleId, decision) => adjustments.adjustBuiltInRule(ruleId, decision, target),
    };
  }

  private observeReply(event: AgentEvent, identity: Identity): PolicyResult {
    const { adjustments, hints } = this.compiled;
    const { message } = event;
    return {
      fired: this.evaluateRules((evaluator) => evaluator.checkText?.(event)),
      adjustRule(ruleId, decision) {
        const call = new Call(
          { kind: 'call', message, id: '', name: '', args: {} },
          undefined,
          hints,
          0,
          identity,
        );
        return adjustments.adjustBuiltInRule(ruleId, decision, { call, message, kind: 'reply' });
      },
    };
  }

  private evaluateRules(evaluate: (evaluator: RuleEvaluator) => Violation): FiredRule[] {
    const fired: FiredRule[] = [];
    for (const { rule, evaluator } of this.evaluators) {
      try {
        const violation = evaluate(evaluator);
        if (violation) fired.push(createFiredRule(rule, this.message, violation));
      } catch (error) {
        fired.push(createFailClosedRule(rule, this.message, formatCause(error)));
      }
    }
    return fired;
  }
}
