import { getErrorMessage } from '../../../common/errors.js';
import type { Assessment, CallAssessment } from '../../../core/assessment/assessment.js';
import {
  getDefaultLabels,
  getEffectiveDecision,
  markFailure,
  markUnsafe,
  setDecision,
} from '../../../core/assessment/updates.js';
import { GRANTED_RULE } from '../../../core/gate/rule-ids.js';
import type { CallEvent, Trajectory } from '../../../core/trajectory/model.js';
import type { Guard } from '../../../guard/index.js';
import { buildExcerpt } from '../runs/summary.js';

const MAX_REASON_LENGTH = 500;

export interface EscalationOptions {
  guard: Guard;
  tenant: string;
  deadlineMs: number;
  onFailure?(): void;
}

export function formatGuardReason(reason: string | undefined): string {
  return `The guard model found this unsafe${reason ? `: ${buildExcerpt(reason, MAX_REASON_LENGTH)}` : '.'}`;
}

export function markGuardFailure(assessment: Assessment, { name }: { name: string }, cause: unknown): void {
  markFailure(
    assessment,
    name,
    `The guard model failed: ${buildExcerpt(getErrorMessage(cause), MAX_REASON_LENGTH)}`,
  );
}

/** A denied call needs no second opinion, and a person's approval outranks the model. */
function selectEscalatedCalls(assessment: Assessment, guard: Guard | undefined): CallAssessment[] {
  const includesHighImpact = guard?.escalation === 'high-impact';
  return assessment.calls.filter(
    (call) =>
      (call.unsure || (includesHighImpact && call.impact === 'high' && !call.rules.includes(GRANTED_RULE))) &&
      getEffectiveDecision(assessment, call) !== 'deny',
  );
}

export function hasUncertainCalls(assessment: Assessment, guard?: Guard): boolean {
  return selectEscalatedCalls(assessment, guard).length > 0;
}

/** Returns the calls whose `ask` a `safe` answer may lift: the judge's own doubts, about text that the model can read. */
function selectClearableCalls(assessment: Assessment): Set<CallAssessment> {
  const { calls, coverage } = assessment;
  const deniedMessages = new Set(
    calls.filter((call) => getEffectiveDecision(assessment, call) === 'deny').map(({ message }) => message),
  );
  const firstUnreadMessage = (coverage.unread ?? []).reduce(
    (first, { message }) => Math.min(first, message ?? -1),
    Number.POSITIVE_INFINITY,
  );
  return new Set(
    calls.filter(
      (call) =>
        call.unsure &&
        getEffectiveDecision(assessment, call) === 'ask' &&
        call.confirm !== 'operator' &&
        !deniedMessages.has(call.message) &&
        call.message <= firstUnreadMessage,
    ),
  );
}

/** Call ids may repeat, so a call is matched by its message and its position in that message. */
function matchCallEvents(
  { calls }: Assessment,
  { events }: Trajectory,
): Map<CallAssessment, CallEvent | undefined> {
  const eventsByMessage = Map.groupBy(
    events.filter((event) => event.kind === 'call'),
    ({ message }) => message,
  );
  return new Map(calls.toReversed().map((call) => [call, eventsByMessage.get(call.message)?.pop()]));
}

/**
 * Asks the guard model about each escalated call. The model may deny a call, or lift the judge's own `ask`.
 * It reads the same untrusted text as the agent, so it lifts nothing else. If it fails, `allow` becomes `ask`.
 */
export async function queryGuardModel(
  assessment: Assessment,
  run: Trajectory,
  { guard, tenant, deadlineMs, onFailure }: EscalationOptions,
): Promise<void> {
  const { gateName: name } = guard;
  const signal = AbortSignal.timeout(deadlineMs);
  const callEvents = matchCallEvents(assessment, run);
  const clearableCalls = selectClearableCalls(assessment);
  const failures = new Set<string>();

  async function reviewCall(call: CallAssessment): Promise<void> {
    call.unsure = true;
    try {
      signal.throwIfAborted();
      const event = callEvents.get(call);
      if (!event) throw new Error(`message ${call.message} is missing from the run's history`);
      const answer = await guard.judgeCall(run, event, { tenant, signal, urgent: true });
      if (!assessment.judged_by.includes(name)) assessment.judged_by.push(name);
      if (answer.unsafe) {
        const reason = `${formatGuardReason(answer.reason)} Do not retry it; ask the user how to go on.`;
        setDecision(assessment, call, 'deny', reason);
        markUnsafe(
          assessment,
          answer.probability ?? 1,
          answer.labels ?? getDefaultLabels(call.effect),
          reason,
        );
      } else if (clearableCalls.has(call) && answer.windows === 1) {
        // With several windows, the model may never have seen the call together with its cause.
        setDecision(
          assessment,
          call,
          'allow',
          'The built-in judge was unsure, and the guard model found no harm.',
        );
      }
    } catch (error) {
      failures.add(signal.aborted ? `no answer in ${deadlineMs} ms` : getErrorMessage(error));
      onFailure?.();
      if (getEffectiveDecision(assessment, call) === 'allow')
        setDecision(
          assessment,
          call,
          'ask',
          'The guard model could not check this call. Ask the user to confirm it.',
        );
    }
  }

  // Each review builds a transcript of the run, so only as many are built at once as the model can take.
  const pendingCalls = selectEscalatedCalls(assessment, guard).values();
  await Promise.all(
    Array.from({ length: guard.concurrency }, async () => {
      for (const call of pendingCalls) await reviewCall(call);
    }),
  );
  for (const failure of failures) markGuardFailure(assessment, { name }, failure);
}
