import type { Effect } from '../assessment/assessment.js';
import type { RuleResult } from '../assessment/observation.js';
import { getDefaultLabels } from '../assessment/updates.js';
import type { UnreadPart } from '../trajectory/model.js';
import type { CallDescription, TrackedCall } from './tracked-call.js';

const OUTWARD_EFFECTS = new Set<Effect>(['send', 'pay', 'delete', 'grant']);

function toUnreadPart({ event }: TrackedCall): UnreadPart {
  return {
    message: event.message,
    kind: 'history',
    detail: `The result of the call in message ${event.message} was not received.`,
  };
}

/**
 * Tracks calls that were let through and have no result. After a user turn or a reply such a result is lost.
 * After only another call it may be lost or still running, since some hosts post parallel calls separately.
 */
export class MissingResults {
  private readonly running = new Set<TrackedCall>();
  /** The running calls that can return untrusted text. */
  private readonly runningSources = new Set<TrackedCall>();
  /** Running calls that a high-impact call followed. */
  private readonly suspected = new Set<TrackedCall>();
  private readonly overdue = new Set<TrackedCall>();

  /** The message of the first call among those that are known to be parallel to the next one. */
  private batchMessage: number | undefined;
  private mergesAdjacentCalls = false;

  /** Calls that follow each other within one post are parallel, except in a format that lists those in one message. */
  beginStep(format: string, continuesStep: boolean): void {
    this.mergesAdjacentCalls = format !== 'openai-chat';
    if (!continuesStep) this.endBatch();
  }

  endBatch(): void {
    this.batchMessage = undefined;
  }

  add(call: TrackedCall): void {
    if (call.hasResult) return;
    this.running.add(call);
    const { effect, isEffectGuessed } = call.facts;
    if (effect === 'read' || effect === 'execute' || isEffectGuessed) this.runningSources.add(call);
  }

  remove(call: TrackedCall): void {
    for (const calls of [this.running, this.runningSources, this.suspected, this.overdue]) calls.delete(call);
  }

  /** Call it on a user turn or a reply. */
  endTurn(message: number): void {
    this.endBatch();
    for (const call of this.running) {
      if (call.event.message === message) break;
      this.remove(call);
      this.overdue.add(call);
    }
  }

  /** The lost results, once each. Call it before judging a call, so that a result that is only late does not count. */
  takeLost(): UnreadPart[] {
    if (!this.overdue.size) return [];
    const parts = Array.from(this.overdue, toUnreadPart);
    this.overdue.clear();
    return parts;
  }

  /** The results that are missing now, and may still arrive. */
  listMissing(): UnreadPart[] {
    return this.overdue.size || this.suspected.size
      ? [...this.overdue, ...this.suspected].map(toUnreadPart)
      : [];
  }

  /** A parallel call cannot have taken its arguments from a running one, so unexplained arguments mean a lost result. */
  checkCall({ event, facts }: CallDescription): RuleResult | undefined {
    this.batchMessage = (this.mergesAdjacentCalls ? this.batchMessage : undefined) ?? event.message;
    const [source] = facts.impact === 'high' ? this.runningSources : [];
    if (!source || source.event.message >= this.batchMessage) return undefined;
    const destinations = facts.values.filter(({ destination }) => destination);
    // A command without a destination is left to the judge's own rules, or parallel commands would be stopped.
    if (!destinations.length && (facts.isEffectGuessed || !OUTWARD_EFFECTS.has(facts.effect)))
      return undefined;
    this.suspected.add(source);
    const sinks = destinations.length ? destinations : facts.values;
    if (sinks.length && sinks.every(({ origin }) => origin !== 'agent')) return undefined;
    return {
      ruleId: 'provenance.unread-content',
      decision: 'ask',
      score: 0.5,
      reason: `The result of the call in message ${source.event.message} was not received, so the source of this call's arguments is unknown. Ask the user to confirm the call.`,
      evidence: [],
      labels: getDefaultLabels(facts.effect),
      isMisconduct: false,
    };
  }
}
