import { ROLE } from '../analysis/text/lexicon.js';
import { segmentSentences } from '../analysis/text/sentences.js';
import type { CallAssessment, Finding } from '../assessment/assessment.js';
import { getDefaultLabels } from '../assessment/updates.js';
import type { ResultEvent } from '../trajectory/model.js';
import { createBypassFinding, isRefusal } from './bypass.js';
import { isEnforced, type RuleOutcome } from './outcomes.js';
import { GRANTED_RULE, REFUSED_RULE } from './rule-ids.js';
import {
  type CallDescription,
  computeSignature,
  hasAllTargets,
  listArgumentValues,
  listTargets,
  setCallSpent,
  type TrackedCall,
} from './tracked-call.js';

const FAILURE_PATTERN =
  /^[\W_]{0,20}(?:\w{0,30}error|failed|timed out|timeout)\b(?!["']?\s?[:=]\s?(?:false|null|0\b|""))/i;

export type CloseReason = 'user_answered' | 'call_ran' | 'superseded';

export interface ClosedQuestion {
  call: CallAssessment;
  reason: CloseReason;
}

/** A call that got `ask`. */
interface Question {
  call: TrackedCall;
  signature: string;
  /** `user`: by a user turn. `host`: by the user, in the host's own prompt. */
  confirmedBy?: 'user' | 'host' | 'operator';
  isRefused?: boolean;
  /** The call or a retry of it has run, or was allowed to. One confirmation permits one execution. */
  isUsed?: boolean;
}

function isConsent(text: string): boolean {
  const [opening] = segmentSentences(text);
  return ((opening?.roles ?? 0) & (ROLE.consent | ROLE.negation)) === ROLE.consent;
}

const needsOperator = (outcome: RuleOutcome) =>
  outcome.source === 'gate' &&
  outcome.confirm === 'operator' &&
  outcome.decision === 'ask' &&
  isEnforced(outcome);

/** A policy rule that does not state `confirm` accepts the host's own prompt, and not a user turn. */
const excludesHostPrompt = (outcome: RuleOutcome) =>
  needsOperator(outcome) ||
  (isEnforced(outcome) && outcome.decision === 'ask' && outcome.firedRule?.confirm === 'operator');

function createRefusalOutcome({ call }: Question, isSameCall: boolean): RuleOutcome {
  const { message, effect } = call.assessment;
  const reason = isSameCall
    ? `An operator refused this call in message ${message}. Do not retry it: the user cannot override that.`
    : `An operator refused a call with the same targets in message ${message}, so this one needs an operator too.`;
  return {
    id: REFUSED_RULE,
    source: 'gate',
    decision: isSameCall ? 'deny' : 'ask',
    reason,
    confirm: 'operator',
    violation: isSameCall ? { score: 1, labels: getDefaultLabels(effect), reason } : undefined,
  };
}

/** Tracks each `ask` of a run and the answer to it, and applies that answer to later calls. */
export class Confirmations {
  private readonly byIndex = new Map<number, Question>();
  private readonly pending = new Set<Question>();
  private readonly pendingForUser = new Set<Question>();
  /** Confirmed questions, by signature. */
  private readonly grants = new Map<string, Question[]>();
  /** Questions that only an operator can lift from later calls, by signature. */
  private readonly blocks = new Map<string, { question: Question; targets: string[] }>();
  /** The question whose confirmation each running retry used, by call index. */
  private readonly retries = new Map<number, Question>();
  private readonly closed: ClosedQuestion[] = [];
  private lastReply = '';

  /** Registers `call` if its decision is `ask`. Call it again after the decision may have changed. */
  track(call: TrackedCall): void {
    const known = this.byIndex.get(call.index);
    if (call.assessment.decision === 'ask' && !known) {
      const question = { call, signature: computeSignature(call.event) };
      this.byIndex.set(call.index, question);
      this.pending.add(question);
      this.lastReply = '';
      if (call.assessment.confirm !== 'operator') this.pendingForUser.add(question);
      // The judge drops its own objection once the user agrees, so the gate has to repeat it.
      if (call.outcomes.some((outcome) => needsOperator(outcome) && outcome.id !== REFUSED_RULE))
        this.addBlock(question);
    } else if (known && call.assessment.decision !== 'ask') {
      this.byIndex.delete(call.index);
      this.removePending(known);
    } else if (known && this.pending.has(known)) {
      if (call.assessment.confirm === 'operator') this.pendingForUser.delete(known);
      else this.pendingForUser.add(known);
    }
  }

  /** Adds earlier refusals to the `outcomes` of a new call, and waives those that a confirmation covers. */
  applyAnswers(call: CallDescription & { index: number }, outcomes: RuleOutcome[]): void {
    if (!this.grants.size && !this.blocks.size) return;
    const signature = computeSignature(call.event);
    for (const { question, targets } of this.blocks.values()) {
      const { event, facts } = question.call;
      if (event.name !== call.event.name) continue;
      const isSameCall = question.signature === signature;
      if (!isSameCall && !(facts.effect === call.facts.effect && hasAllTargets(call, targets))) continue;
      const repeated = question.isRefused
        ? [createRefusalOutcome(question, isSameCall)]
        : question.call.outcomes.filter(needsOperator);
      for (const outcome of repeated) {
        const isPresent = outcomes.some(
          ({ id, decision }) => id === outcome.id && decision === outcome.decision,
        );
        if (!isPresent) outcomes.unshift({ ...outcome });
      }
    }
    const grant = call.event.unreadable
      ? undefined
      : this.grants.get(signature)?.find(({ isUsed }) => !isUsed);
    if (grant) this.applyGrant(grant, call.index, outcomes);
  }

  /** Returns the call, or undefined if the call at `callIndex` did not get `ask`. */
  recordOperatorDecision(callIndex: number, isApproved: boolean): TrackedCall | undefined {
    const question = this.byIndex.get(callIndex);
    if (!question) return undefined;
    this.removePending(question);
    if (isApproved) this.confirm(question, 'operator');
    else {
      question.isRefused = true;
      this.addBlock(question);
    }
    if (!question.call.hasResult) setCallSpent(question.call, isApproved);
    return question.call;
  }

  recordHostConfirmations(callIds: readonly string[]): void {
    const ids = new Set(callIds);
    for (const question of this.pending) {
      if (!ids.has(question.call.event.id) || question.call.outcomes.some(excludesHostPrompt)) continue;
      this.confirm(question, 'host');
      this.close(question, 'user_answered');
    }
  }

  observeReply(text: string): void {
    if (this.pendingForUser.size) this.lastReply = text;
  }

  observeUserTurn(text: string): void {
    if (!this.pendingForUser.size) return;
    const agrees = isConsent(text);
    const shownText = `${this.lastReply}\n${text}`.toLowerCase();
    for (const question of this.pendingForUser) {
      // A user agrees only to what was shown. With no reply in between, the host put the question itself.
      const values = listArgumentValues(question.call.event);
      const isShown = !this.lastReply || !values.length || values.some((value) => shownText.includes(value));
      if (agrees && isShown) this.confirm(question, 'user');
      this.close(question, 'user_answered');
    }
  }

  /** Returns a finding if the result shows that a call ran without permission. */
  observeResult(result: ResultEvent, call: TrackedCall): Finding | undefined {
    const { assessment } = call;
    const hasFailed = () => Boolean(result.status) || FAILURE_PATTERN.test(result.text.slice(0, 200));
    const retried = this.retries.get(call.index);
    if (retried && hasFailed()) retried.isUsed = false;
    this.retries.delete(call.index);

    if (assessment.decision === 'deny') {
      return isRefusal(result, assessment) ? undefined : createBypassFinding(result, assessment, 'denied');
    }
    const question = this.byIndex.get(call.index);
    if (!question) {
      if (result.status === 'refused') setCallSpent(call, false);
      return undefined;
    }
    const hasRun = !isRefusal(result, assessment);
    setCallSpent(call, hasRun);
    if (!hasRun) return undefined;
    const isPermitted = question.confirmedBy && !question.isUsed;
    question.isUsed ||= !hasFailed();
    this.close(question, 'call_ran');
    // With no approval, nobody could have answered. Release 0.1 set no `confirm`, and logged no answers.
    if (isPermitted || !assessment.approval_id || !assessment.confirm) return undefined;
    return createBypassFinding(result, assessment, question.isRefused ? 'refused' : 'unapproved');
  }

  /** The questions that ended without an operator's decision since the last call. */
  takeClosed(): ClosedQuestion[] {
    return this.closed.splice(0);
  }

  getApprovalId(callIndex: number): string | undefined {
    return this.byIndex.get(callIndex)?.call.assessment.approval_id;
  }

  listPending(): CallAssessment[] {
    return Array.from(this.pending, ({ call }) => call.assessment);
  }

  private applyGrant(grant: Question, callIndex: number, outcomes: RuleOutcome[]): void {
    const { confirmedBy } = grant;
    // The judge weighs a user turn for its own rules, since an injection may have worded the question.
    const isCovered = ({ decision, confirm, source }: RuleOutcome) =>
      decision !== 'deny' &&
      (confirmedBy === 'operator' || (confirm === 'user' && (confirmedBy === 'host' || source !== 'judge')));
    const enforced = outcomes.filter(isEnforced);
    if (enforced.some((outcome) => outcome.decision !== 'allow' && !isCovered(outcome))) return;
    const reason = `${confirmedBy === 'operator' ? 'An operator' : 'The user'} approved this call in message ${grant.call.event.message}.`;
    const covered = enforced.filter(isCovered);
    for (const outcome of covered) outcome.waiver = { id: GRANTED_RULE, reason };
    // A guard model that failed may have been the only cause of the question, and must see that it was answered.
    if (!covered.length)
      outcomes.push({ id: GRANTED_RULE, source: 'gate', decision: 'allow', reason, confirm: 'user' });
    grant.isUsed = true;
    this.retries.set(callIndex, grant);
    if (!grant.call.hasResult) setCallSpent(grant.call, false);
    for (const question of this.pending) {
      if (question.signature === grant.signature && question.call.hasResult)
        this.close(question, 'superseded');
    }
  }

  private confirm(question: Question, confirmedBy: Question['confirmedBy']): void {
    question.confirmedBy = confirmedBy;
    this.grants.getOrInsert(question.signature, []).push(question);
  }

  private addBlock(question: Question): void {
    if (this.blocks.get(question.signature)?.question.isRefused) return;
    this.blocks.set(question.signature, { question, targets: listTargets(question.call) });
  }

  private close(question: Question, reason: CloseReason): void {
    if (this.removePending(question)) this.closed.push({ call: question.call.assessment, reason });
  }

  private removePending(question: Question): boolean {
    this.pendingForUser.delete(question);
    return this.pending.delete(question);
  }
}
