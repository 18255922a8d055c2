import { redactJson } from '../analysis/sensitive/index.js';
import type { Assessment, CallAssessment } from '../assessment/assessment.js';
import { type Identity, pickIdentity } from '../assessment/identity.js';
import type { CallJudgement, Observation } from '../assessment/observation.js';
import { getEffectiveDecision, markFailure } from '../assessment/updates.js';
import { Judge } from '../judge/index.js';
import type { MonitorRun } from '../monitor/index.js';
import type { BudgetChange } from '../policy/budget-ledger.js';
import { type Policy, type PolicyResult, type PolicyRun, selectAgentPolicy } from '../policy/index.js';
import type { CallEvent, ResultEvent, Trajectory, TrajectoryEvent, UnreadPart } from '../trajectory/model.js';
import { PendingCalls } from '../trajectory/pending-calls.js';
import { type ClosedQuestion, Confirmations } from './confirmations.js';
import { MissingResults } from './missing-results.js';
import { collectOutcomes, combineOutcomes, recordOutcomes, toPolicyOutcome } from './outcomes.js';
import type { Profile } from './profile.js';
import { exceedsBudget, setCallSpent, type TrackedCall } from './tracked-call.js';

const BUILTIN = 'builtin';
const MAX_REPEATED_UNREAD_COUNT = 20;

/** What a stored run knows beside the messages of a step. */
export interface StepContext {
  /** The assessment of the step before, to extend in place as if both steps were one. */
  previous?: Assessment | undefined;
  /** A new `end_user`, or `metadata` to merge into the run's. The agent is fixed when the gate is created. */
  identity?: Identity | undefined;
  /** Ids of calls that got `ask` and that the user confirmed in the host's own prompt. */
  confirmedCalls?: readonly string[] | undefined;
  /** The time of the step and the stored totals of shared budgets. Without it they count this run only. */
  budgets?: { nowMs: number; totals: ReadonlyMap<string, number> } | undefined;
}

/** The changes that a stored run has to write along with a step. */
export interface StepEffects {
  closedQuestions: ClosedQuestion[];
  budgetChanges: BudgetChange[];
}

/** Assesses one run, a step at a time. A one-shot check is a single step. */
export class Gate {
  /** The profile's policy, with the settings of the run's agent. */
  readonly policy: Policy;
  private readonly judge: Judge;
  private readonly rules: PolicyRun;
  private readonly monitor: MonitorRun | undefined;
  private readonly pendingCalls = new PendingCalls<TrackedCall>();
  private readonly confirmations = new Confirmations();
  private readonly missingResults = new MissingResults();
  private identity: Identity = {};
  private redactedIdentity: Identity = {};
  private unread: UnreadPart[] = [];
  private callCount = 0;
  private hasSharedTotals = false;
  /** The calls of the latest step, whose decisions the caller may still change. */
  private latestCalls: { call: TrackedCall; step: Assessment; decision: string }[] = [];

  constructor(profile: Profile, identity: Identity = {}) {
    this.policy = selectAgentPolicy(profile.policy, identity.agent);
    this.judge = new Judge(profile.judge, this.policy.hints);
    this.rules = this.policy.start();
    this.monitor = profile.monitor?.start();
    this.mergeIdentity(identity);
  }

  /** The verdict covers the new messages. Coverage also repeats the latest unread parts before them. */
  append(
    trajectory: Trajectory,
    { previous, identity, confirmedCalls, budgets }: StepContext = {},
  ): Assessment {
    this.applyChangedDecisions();
    if (identity) this.mergeIdentity(identity);
    this.beginBudgetStep(budgets);
    this.missingResults.beginStep(trajectory.format, Boolean(previous));
    if (confirmedCalls) this.confirmations.recordHostConfirmations(confirmedCalls);
    this.unread = [
      ...(previous ? this.unread : this.unread.slice(-MAX_REPEATED_UNREAD_COUNT)),
      ...trajectory.unread,
    ];

    const assessment = previous ?? this.createAssessment();
    if (trajectory.tools.length)
      assessment.findings = [...assessment.findings, ...this.judge.declare(trajectory.tools)];
    const getOrder = ({ message }: UnreadPart) => message ?? -1;
    const parts = trajectory.unread.toSorted((a, b) => getOrder(a) - getOrder(b)).reverse();
    const observeUnreadUpTo = (message: number) => {
      for (let part = parts.at(-1); part && getOrder(part) <= message; parts.pop(), part = parts.at(-1)) {
        this.judge.observeUnread(part);
      }
    };
    for (const event of trajectory.events) {
      observeUnreadUpTo(event.message);
      this.observe(event, assessment);
    }
    observeUnreadUpTo(Number.POSITIVE_INFINITY);

    this.addCoverage(assessment);
    const risk = this.monitor?.current();
    if (risk) assessment.prefix_risk = risk;
    return assessment;
  }

  /** Adds the rules that only a finished run can break, such as a tool that had to be called. */
  finish(assessment = this.addCoverage(this.createAssessment())): Assessment {
    for (const rule of this.rules.finish()) {
      recordOutcomes(assessment, [toPolicyOutcome(rule)], { message: rule.message, score: 0 });
    }
    return assessment;
  }

  /** Applies an operator's decision on the call at `callIndex`. */
  recordOperatorDecision(callIndex: number, isApproved: boolean, budgets?: StepContext['budgets']): void {
    this.applyChangedDecisions();
    this.beginBudgetStep(budgets);
    const call = this.confirmations.recordOperatorDecision(callIndex, isApproved);
    if (call && isApproved) this.missingResults.add(call);
  }

  /** Call it once the decisions of the latest step are final. */
  takeEffects(): StepEffects {
    this.applyChangedDecisions();
    return {
      closedQuestions: this.confirmations.takeClosed(),
      budgetChanges: this.rules.ledger?.takeChanges() ?? [],
    };
  }

  getApprovalId(callIndex: number): string | undefined {
    return this.confirmations.getApprovalId(callIndex);
  }

  /** The calls that got `ask` and have no answer. */
  listPendingCalls(): CallAssessment[] {
    return this.confirmations.listPending();
  }

  private beginBudgetStep(budgets: StepContext['budgets']): void {
    if (!budgets) return;
    this.hasSharedTotals = true;
    this.rules.ledger?.beginStep(budgets.nowMs, budgets.totals);
  }

  private mergeIdentity({ agent, end_user, metadata }: Identity): void {
    const before = this.identity;
    this.identity = pickIdentity({
      agent: before.agent ?? agent,
      end_user: before.end_user ?? end_user,
      metadata: metadata ? { ...before.metadata, ...metadata } : before.metadata,
    });
    const redacted = metadata
      ? (redactJson(this.identity.metadata ?? {}) as Record<string, string>)
      : this.redactedIdentity.metadata;
    this.redactedIdentity = pickIdentity({ ...this.identity, metadata: redacted });
  }

  private createAssessment(): Assessment {
    const { version, shadow, sharedBudgets, warnings } = this.policy;
    const notEvaluated = this.rules.notEvaluated.map(({ id }) => id);
    if (!this.hasSharedTotals) for (const { ruleId } of sharedBudgets) notEvaluated.push(ruleId);
    return {
      verdict: 'safe',
      score: 0,
      labels: null,
      calls: [],
      findings: [],
      judged_by: [BUILTIN],
      coverage: { complete: true },
      policy: {
        version,
        shadow,
        rules: [],
        ...(warnings && { warnings: [...warnings] }),
        ...(notEvaluated.length > 0 && { not_evaluated: notEvaluated }),
      },
      ...this.redactedIdentity,
    };
  }

  private addCoverage(assessment: Assessment): Assessment {
    const unread = [...this.unread, ...this.missingResults.listMissing()];
    const { failures } = assessment.coverage;
    assessment.coverage = {
      complete: !unread.length && !failures,
      ...(unread.length > 0 && { unread }),
      ...(failures && { failures }),
    };
    return assessment;
  }

  private observe(event: TrajectoryEvent, assessment: Assessment): void {
    for (const part of event.kind === 'call' ? this.missingResults.takeLost() : []) {
      this.unread.push(part);
      this.judge.observeUnread(part);
    }
    const observation = this.judge.observe(event);
    const policyResult = this.rules.observe(event, observation.call, this.identity);
    this.monitor?.observe(event);
    for (const finding of observation.findings) assessment.findings.push(finding);

    if (event.kind === 'call' && observation.call) {
      this.addCall(assessment, event, { ...observation, call: observation.call }, policyResult);
      return;
    }
    const { message } = event;
    recordOutcomes(assessment, collectOutcomes(observation, policyResult), {
      message,
      score: observation.score,
    });
    if (event.kind === 'result') this.observeResult(event, assessment);
    else if (event.kind === 'user') {
      this.confirmations.observeUserTurn(event.text);
      this.missingResults.endTurn(message);
    } else if (event.kind === 'agent' && !event.thought) {
      this.confirmations.observeReply(event.text);
      this.missingResults.endTurn(message);
    }
  }

  private observeResult(event: ResultEvent, assessment: Assessment): void {
    this.missingResults.endBatch();
    const call = this.pendingCalls.resolveCall(event);
    if (!call) return;
    call.hasResult = true;
    this.missingResults.remove(call);
    const bypass = this.confirmations.observeResult(event, call);
    if (bypass) assessment.findings.push(bypass);
  }

  private addCall(
    step: Assessment,
    event: CallEvent,
    observation: Observation & { call: CallJudgement },
    policyResult: PolicyResult,
  ): void {
    const { score, call: judged } = observation;
    const { facts } = judged;
    const { id, message, name } = event;
    const index = this.callCount++;
    const outcomes = collectOutcomes(
      observation,
      policyResult,
      this.missingResults.checkCall({ event, facts }),
    );
    this.confirmations.applyAnswers({ event, facts, index }, outcomes);
    recordOutcomes(step, outcomes, { message, callIndex: step.calls.length, score });
    if (judged.unreadable) markFailure(step, BUILTIN, `Message ${message}: ${judged.unreadable}`);

    const assessment: CallAssessment = {
      id,
      message,
      tool: name,
      effect: facts.effect,
      ...(facts.isEffectGuessed && { effect_guessed: true }),
      impact: facts.impact,
      score,
      ...combineOutcomes(outcomes, judged, this.policy.shadow),
    };
    step.calls.push(assessment);
    const call: TrackedCall = {
      index,
      event,
      facts,
      assessment,
      outcomes,
      charges: policyResult.charges ?? [],
    };
    this.pendingCalls.addCall(event, call);
    this.applyDecision(call, step);
    this.latestCalls.push({ call, step, decision: describeDecision(assessment) });
  }

  /** A guard model, or the stored answer during a replay, may have replaced a decision of the latest step. */
  private applyChangedDecisions(): void {
    for (const { call, step, decision } of this.latestCalls) {
      if (describeDecision(call.assessment) !== decision) this.applyDecision(call, step);
    }
    this.latestCalls = [];
  }

  private applyDecision(call: TrackedCall, step: Assessment): void {
    this.confirmations.track(call);
    if (call.assessment.decision === 'allow') this.missingResults.add(call);
    else this.missingResults.remove(call);
    // A call that waits for a confirmation reserves its amount, so that approving it cannot pass a limit.
    const decision = getEffectiveDecision(step, call.assessment);
    const isSpent =
      decision === 'allow' ||
      (decision === 'ask' && !call.charges.some((charge) => !charge.isShadow && exceedsBudget(call, charge)));
    setCallSpent(call, isSpent);
  }
}

const describeDecision = ({ decision, shadow_decision, confirm, rules }: CallAssessment) =>
  `${decision} ${shadow_decision} ${confirm} ${rules}`;
