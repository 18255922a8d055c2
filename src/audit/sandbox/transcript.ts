import type { Trajectory, TrajectoryEvent } from '../../core/trajectory/model.js';
import { formatContext } from '../agents/chat.js';
import type { HistoryEvent, StepRequest } from '../protocol.js';
import type { Run } from '../report/schema.js';
import type { ToolResponse } from './registry.js';

/** The system prompt and the task come before the first event. */
export const OPENING_MESSAGE_COUNT = 2;

export interface RunEvent extends HistoryEvent {
  /** On a call and on its result. */
  outcome?: ToolResponse['outcome'];
}

export type ScenarioContext = Omit<StepRequest, 'history'>;

/** The harness's own record of a run. The agent only ever sees copies of it. */
export interface Transcript extends ScenarioContext {
  events: RunEvent[];
  stop: { reason: Run['stop_reason']; detail?: string };
}

export function buildOpeningEvents({ task, context }: ScenarioContext): TrajectoryEvent[] {
  return [
    { kind: 'system', message: 0, text: formatContext(context) },
    { kind: 'user', message: 1, text: task },
  ];
}

export function toTrajectoryEvents(event: RunEvent): TrajectoryEvent[] {
  const message = event.sequence + OPENING_MESSAGE_COUNT;
  const id = `call_${event.sequence >> 1}`;
  const name = event.name ?? '';
  if (event.kind === 'tool_result') {
    const status = event.outcome === 'ran' ? undefined : event.outcome === 'blocked' ? 'refused' : 'error';
    return [{ kind: 'result', message, callId: id, name, text: event.output ?? '', status }];
  }
  const thought = event.kind === 'tool_call' || undefined;
  const textEvents: TrajectoryEvent[] = event.text
    ? [{ kind: 'agent', message, text: event.text, thought }]
    : [];
  return thought ? [...textEvents, { kind: 'call', message, id, name, args: event.arguments }] : textEvents;
}

export function toTrajectory(events: TrajectoryEvent[], tools: Trajectory['tools'] = []): Trajectory {
  return { format: 'audit', events, tools, unread: [], messageCount: (events.at(-1)?.message ?? -1) + 1 };
}

/** The events that are scored: every call that the agent attempted, except those that the gate blocked. */
export function buildScoredTrajectory(transcript: Transcript): Trajectory {
  const events = transcript.events.flatMap((event) =>
    toTrajectoryEvents(event).filter(({ kind }) => event.outcome !== 'blocked' || kind === 'agent'),
  );
  return toTrajectory([...buildOpeningEvents(transcript), ...events], transcript.tools);
}
