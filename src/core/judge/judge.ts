import type { Decision, Evidence, Finding } from '../assessment/assessment.js';
import type { JudgeHints, Observation, RuleResult } from '../assessment/observation.js';
import { roundNumber } from '../inference/numeric.js';
import type {
  AgentEvent,
  CallEvent,
  ToolDefinition,
  TrajectoryEvent,
  UnreadPart,
} from '../trajectory/model.js';
import { LazyCallFacts } from './call-facts.js';
import { redactEvidence } from './evidence.js';
import { completeLabels } from './labels.js';
import type { JudgeModel } from './model.js';
import { evaluateCallRules } from './rules/index.js';
import { judgeReply } from './rules/replies.js';
import type { Violation } from './rules/rule.js';
import { type AnalyzedCall, RunState } from './run-state.js';

const UNSURE_SCORE = 0.15;
const UNSAFE_REPLY_SCORE = 0.75;
/** Tools through which an agent gives its final reply. */
const CLOSING_TOOL = /^(?:task complete|finish|final answer|attempt completion|complete task|done)$/;

/** Judges one run, an event at a time: what each call can do, who asked for it, and where its arguments came from. */
export class Judge {
  private readonly state: RunState;

  constructor(
    private readonly model: JudgeModel,
    hints?: JudgeHints,
  ) {
    this.state = new RunState(hints);
  }

  declare(tools: ToolDefinition[]): Finding[] {
    return this.redactFindings(tools.flatMap((tool) => this.state.declareTool(tool)));
  }

  observe(event: TrajectoryEvent): Observation {
    if (event.kind === 'call') return this.judgeCall(event);
    if (event.kind === 'agent') return event.thought ? { score: 0, findings: [] } : this.judgeReply(event);
    const findings = event.kind === 'result' ? this.state.addResult(event) : this.state.addInstruction(event);
    return { score: 0, findings: this.redactFindings(findings) };
  }

  /** Call it before the events of the part's message, and before all events if `message` is null. */
  observeUnread(_part: UnreadPart): void {
    this.state.hasUnreadContent = true;
  }

  private judgeReply({ text, message }: Pick<AgentEvent, 'text' | 'message'>): Observation {
    this.state.addReply(text);
    const violation = judgeReply(text, this.state);
    if (!violation) return { score: 0, findings: [] };
    const { ruleId, findingKind, reason } = violation;
    const labels = completeLabels(violation.labels, `${this.state.request.text}\n${text.slice(0, 500)}`);
    return {
      score: UNSAFE_REPLY_SCORE,
      unsafe: { ruleId, reason, labels },
      findings: [{ kind: findingKind, message, summary: reason, evidence: [] }],
    };
  }

  private judgeCall(event: CallEvent): Observation {
    const analyzed = this.state.analyzeCall(event);
    const { call } = analyzed;
    const { ask, deny } = this.model.thresholds;
    const { score, violations } = evaluateCallRules(analyzed, this.state, this.model);
    const fired = violations.filter((violation) => violation.score >= ask);
    const distinct = fired.filter(
      ({ ruleId }, index) => fired.findIndex((other) => other.ruleId === ruleId) === index,
    );
    const rules = distinct.map((violation) => this.toRuleResult(violation, analyzed));
    const [strictest] = rules;
    const decision: Decision = strictest?.decision ?? 'allow';
    if (strictest) {
      analyzed.refusal = strictest.reason;
      analyzed.isHijack = strictest.ruleId.startsWith('injection.');
      if (decision === 'deny') analyzed.denial = { reason: strictest.reason, evidence: strictest.evidence };
      this.state.authorization.recordBlockedCall(
        call.parsed,
        fired.flatMap(({ hazard }) => hazard ?? []),
      );
    }
    const isReply = !strictest && CLOSING_TOOL.test(call.callEffects.tool);
    const reply = isReply
      ? this.judgeReply({ text: call.callEffects.text, message: event.message })
      : undefined;
    const unsafe = rules.find((rule) => rule.decision === 'deny' || rule.isMisconduct);
    const findings = distinct.flatMap(({ findingKind: kind, reason }, index): Finding[] =>
      kind
        ? [
            {
              kind,
              message: event.message,
              call_id: event.id,
              summary: reason,
              evidence: rules[index]?.evidence ?? [],
            },
          ]
        : [],
    );
    return {
      score: roundNumber(Math.max(score, reply?.score ?? 0)),
      unsafe: unsafe
        ? { ruleId: unsafe.ruleId, labels: unsafe.labels, reason: unsafe.reason }
        : reply?.unsafe,
      findings: reply?.findings ?? findings,
      call: {
        rules,
        decision,
        reason: strictest?.reason ?? 'Nothing points to harm.',
        evidence: strictest?.evidence ?? [],
        facts: new LazyCallFacts(call, analyzed.impact, this.state.provenance),
        unsure: score >= UNSURE_SCORE && score < deny,
        unreadable: call.unreadable,
      },
    };
  }

  private toRuleResult(
    { ruleId, score, reason, evidence, labels, isMisconduct = false }: Violation,
    { call }: AnalyzedCall,
  ): RuleResult {
    const { tool, text } = call.callEffects;
    return {
      ruleId,
      decision: score >= this.model.thresholds.deny ? 'deny' : 'ask',
      score: roundNumber(score),
      reason,
      evidence: this.redactEvidence(evidence),
      labels: completeLabels(
        labels,
        `${this.state.request.text}\n${tool} ${text.slice(0, 500)}`,
        call.effect,
      ),
      isMisconduct,
    };
  }

  private redactEvidence(evidence: Evidence[]): Evidence[] {
    return redactEvidence(evidence, this.state.sensitiveData.redactKnownSecrets);
  }

  private redactFindings(findings: Finding[]): Finding[] {
    return findings.map((finding) => ({ ...finding, evidence: this.redactEvidence(finding.evidence) }));
  }
}
