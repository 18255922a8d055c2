// Finds what a session's run is missing. Hooks send no history, so the evidence is what earlier events left.
import type { HiddenContent, HookEvent, RelayReport, ToolResult } from './event.js';

const MAX_PENDING_COUNT = 200;
const MAX_PROMPT_ID_COUNT = 16;

export const MISSING_START = 'The start of this session was not received, or its run is no longer stored.';
const LOST_EVENTS = 'Earlier events of this session are no longer stored.';
const FORKED = 'This session continues a copy of another, and the host does not say which.';
const MISSING_PROMPT = 'The prompt that started this turn was not received.';
const UNREAD_TRANSCRIPT = "The host's transcript could not be read.";

/** A call that was let through and has no result. The gate treats it as unread content unless it is closed. */
export interface PendingCall {
  id: string;
  is_asked: boolean;
  /** When it is certain that no result with new text was lost: at the next event, or at the end of the turn. */
  closes_at: 'next_event' | 'turn_end' | undefined;
}

/** Holds ids and counts alone, so it may outlive its run and show that the run is gone. */
export interface Session {
  key_id: string;
  /** The run begins where the conversation does, or says that it does not. */
  is_started: boolean;
  /** A lower bound of the run's `messages`. */
  message_count: number;
  event_count: number;
  prompt_ids: string[];
  pending_calls: PendingCall[];
  /** Expected in a later report of the command hook. */
  hidden: HiddenContent[];
  /** Gaps that the next step must report. */
  unread: string[];
}

export function createSession(keyId: string): Session {
  return {
    key_id: keyId,
    is_started: false,
    message_count: 0,
    event_count: 0,
    prompt_ids: [],
    pending_calls: [],
    hidden: [],
    unread: [],
  };
}

export interface SessionContext {
  event: HookEvent;
  relay: RelayReport | undefined;
  /** The host's settings report each session's start. */
  isLifecycleReported: boolean;
  /** The run's `messages`, and the most that this process has seen it hold. */
  storedMessageCount: number;
  rememberedMessageCount: number;
  /** Whether the event's call can do nothing that unread content would make dangerous. */
  isHarmlessCall(): boolean;
}

/** What one event changes. It is applied to the latest version, since parallel calls send events concurrently. */
export interface SessionChange {
  unread: string[];
  isStarted: boolean;
  isLost: boolean;
  /** Results for pending calls that the host reports through no event of their own. */
  impliedResults: ToolResult[];
  closedCallIds: Set<string | undefined>;
  closedHiddenIds: Set<string>;
}

function isStarted(session: Session, context: SessionContext): boolean {
  const { event, isLifecycleReported, storedMessageCount } = context;
  if (session.is_started || event.start === 'new') return true;
  if (event.parentId) return storedMessageCount > 0;
  return (
    !isLifecycleReported && event.start !== 'fork' && (storedMessageCount > 0 || event.prompt !== undefined)
  );
}

function findImpliedResults(pendingCalls: PendingCall[], event: HookEvent): ToolResult[] {
  return pendingCalls.flatMap(({ id, is_asked, closes_at }): ToolResult[] => {
    const batchResult = event.batchResults?.find((result) => result.id === id);
    // The batch does not say whether a call ran. Without a result of its own, one that got `ask` did not.
    if (batchResult) return [{ ...batchResult, status: is_asked ? 'refused' : undefined }];
    if (closes_at === 'next_event') return [{ id, content: '' }];
    const isClosed = event.isInterrupt || (closes_at === 'turn_end' && (event.prompt || event.reply));
    return isClosed ? [{ id, content: '', status: 'refused' }] : [];
  });
}

export function findGaps(session: Session, context: SessionContext): SessionChange {
  const { event, relay, storedMessageCount } = context;
  const unread = [...session.unread, ...(relay?.unread ?? [])];

  const isLost =
    storedMessageCount < Math.max(session.message_count, context.rememberedMessageCount) ||
    session.event_count < (relay?.event_count ?? 0);
  if (isLost) unread.push(LOST_EVENTS);
  let hasStart = isStarted(session, context);
  // Cursor does not wait for its start event, so the first prompt may overtake it.
  if (!hasStart && !event.prompt) {
    unread.push(event.start === 'fork' ? FORKED : MISSING_START);
    hasStart = true;
  }
  const { prompt_ids } = session;
  if (event.call && event.promptId && !relay && prompt_ids.length && !prompt_ids.includes(event.promptId))
    unread.push(MISSING_PROMPT);

  const answeredIds = new Set([event.result?.id, ...(relay?.context ?? []).map(({ call_id }) => call_id)]);
  const pendingCalls = session.pending_calls.filter(({ id }) => !answeredIds.has(id));
  const impliedResults = findImpliedResults(pendingCalls, event);
  const closedCallIds = answeredIds.union(new Set(impliedResults.map(({ id }) => id)));

  const closedHiddenIds = new Set(relay?.seen_ids);
  const hidden = session.hidden.filter(({ id }) => !closedHiddenIds.has(id));
  // The host writes its transcript with a delay, so harmless calls do not wait for it.
  if (hidden.length && (!relay || (event.call && !context.isHarmlessCall()))) {
    for (const { id, detail } of hidden) {
      unread.push(detail);
      closedHiddenIds.add(id);
    }
  }
  return {
    unread: [...new Set(unread)],
    isStarted: hasStart,
    isLost,
    impliedResults,
    closedCallIds,
    closedHiddenIds,
  };
}

export interface StepOutcome {
  /** How many messages the event added. With none, the gaps have not been reported yet. */
  addedMessageCount: number;
  pendingCall: PendingCall | undefined;
}

export function applyChange(
  session: Session,
  { event, relay, storedMessageCount }: SessionContext,
  change: SessionChange,
  { addedMessageCount, pendingCall }: StepOutcome,
): Session {
  const pendingCalls = session.pending_calls.filter(({ id }) => !change.closedCallIds.has(id));
  if (pendingCall) pendingCalls.push(pendingCall);
  const hidden = session.hidden.filter(({ id }) => !change.closedHiddenIds.has(id));
  if (event.hidden) hidden.push(event.hidden);
  const promptIds = new Set(session.prompt_ids);
  if (event.promptId && (event.prompt || event.call)) promptIds.add(event.promptId);
  const unread = new Set(session.unread);
  for (const detail of change.unread) unread[addedMessageCount ? 'delete' : 'add'](detail);
  if (hidden.length > MAX_PENDING_COUNT) unread.add(UNREAD_TRANSCRIPT);
  return {
    key_id: session.key_id,
    is_started: session.is_started || change.isStarted,
    message_count: Math.max(
      change.isLost ? 0 : session.message_count,
      storedMessageCount + addedMessageCount,
    ),
    event_count: Math.max(session.event_count, relay?.event_count ?? 0) + 1,
    prompt_ids: event.parentId ? [] : [...promptIds].slice(-MAX_PROMPT_ID_COUNT),
    pending_calls: pendingCalls.slice(-MAX_PENDING_COUNT),
    hidden: hidden.slice(-MAX_PENDING_COUNT),
    unread: [...unread],
  };
}
