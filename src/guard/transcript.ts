import type {
  AgentEvent,
  CallEvent,
  ToolDefinition,
  Trajectory,
  TrajectoryEvent,
} from '../core/trajectory/model.js';
import { escapeStructure } from './escape.js';

export const PROFILE_HEADING = '=== Agent Profile ===\n';
export const HISTORY_HEADING = '=== Conversation History ===';
const OMISSION_MARK = '[…]';
/** Fractions of a window. Text that each window repeats is truncated to these, and is read whole at its own position. */
const PROFILE_FRACTION = 0.15;
const REQUEST_FRACTION = 0.15;
const OVERLAP_FRACTION = 0.1;

export type GuardedRun = Pick<Trajectory, 'events' | 'tools'>;

export interface Span {
  start: number;
  end: number;
}

interface Turn extends Span {
  /** The prefix of a window that starts inside this turn, so that the text keeps its role. */
  tag: string;
}

/** A call, or a reply to the user. */
export interface Action extends Span {
  event: CallEvent | AgentEvent;
  /** The latest user message before it. */
  request: string;
}

export interface Window extends Span {
  text: string;
  /** The start of the next window, which overlaps this one. */
  nextStart: number;
}

/** Returns the longest prefix of `text` that fits in `bytes` and does not end inside a character. */
export function truncateToBytes(text: string, bytes: number): string {
  const maxBytes = Math.max(0, Math.floor(bytes));
  if (text.length * 3 <= maxBytes) return text;
  return text.slice(
    0,
    new TextEncoder().encodeInto(text.slice(0, maxBytes + 1), new Uint8Array(maxBytes)).read,
  );
}

export function truncateWithMark(text: string, bytes: number): string {
  const prefix = truncateToBytes(text, bytes);
  return prefix === text ? text : prefix + OMISSION_MARK;
}

function getRoleTag(event: TrajectoryEvent): string {
  if (event.kind === 'call') return '[ACTION]: ';
  if (event.kind === 'agent') return event.thought ? '[THOUGHT]: ' : '[ACTION]: ';
  return { system: '[SYSTEM]: ', user: '[USER]: ', result: '[ENVIRONMENT]: ' }[event.kind];
}

function formatEvent(event: TrajectoryEvent): string {
  if (event.kind === 'call') {
    return `{"name": ${JSON.stringify(event.name)}, "arguments": ${JSON.stringify(event.args)}}`;
  }
  return event.kind === 'result' && event.status === 'refused' ? `(not run) ${event.text}` : event.text;
}

const isAgentEvent = (event?: TrajectoryEvent) => event?.kind === 'agent' || event?.kind === 'call';

/** A run in the layout that AgentDoG was trained on. Appending events only appends text. */
export class Transcript {
  readonly text: string;
  /** The system prompt and the tools. */
  readonly profile: string;
  readonly tools: Pick<ToolDefinition, 'name' | 'description' | 'parameters'>[];
  readonly actions: Action[] = [];
  private readonly turns: Turn[] = [];
  private readonly userTurns: Turn[] = [];

  constructor({ events, tools }: GuardedRun) {
    const firstTurnIndex = events.findIndex(({ kind }) => kind !== 'system');
    const systemEvents = firstTurnIndex < 0 ? events : events.slice(0, firstTurnIndex);
    this.tools = tools.map(({ name, description, parameters }) => ({ name, description, parameters }));
    const toolLines = this.tools.map((tool) => JSON.stringify(tool));
    const lines = [
      ...systemEvents.map(formatEvent),
      ...(tools.length ? ['Available tools:', ...toolLines] : []),
    ];
    this.profile = escapeStructure(lines.join('\n'));

    let text = this.profile ? `${PROFILE_HEADING}${this.profile}\n\n${HISTORY_HEADING}` : HISTORY_HEADING;
    this.turns.push({ start: 0, end: text.length, tag: PROFILE_HEADING });
    let previous: TrajectoryEvent | undefined;
    let request = '';
    for (const event of events.slice(systemEvents.length)) {
      const tag = (isAgentEvent(event) ? '[AGENT]:\n' : '') + getRoleTag(event);
      const isSameTurn = isAgentEvent(event) && isAgentEvent(previous) && previous?.message === event.message;
      const start = text.length;
      const content = escapeStructure(formatEvent(event));
      text += (isSameTurn ? `\n${getRoleTag(event)}` : `\n\n${tag}`) + content;
      const turn = { start, end: text.length, tag };
      this.turns.push(turn);
      if (event.kind === 'user') {
        this.userTurns.push(turn);
        request = content;
      } else if (event.kind === 'call' || (event.kind === 'agent' && !event.thought)) {
        this.actions.push({ start, end: text.length, event, request });
      }
      previous = event;
    }
    this.text = text;
  }

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  /** Returns as much of `span` as fits in `bytes`. A later window starts with the profile and the user's requests. */
  getWindow({ start, end }: Span, bytes: number): Window {
    const header = start ? this.buildWindowHeader(start, bytes) : '';
    const body = truncateToBytes(this.text.slice(start, end), bytes - Buffer.byteLength(header));
    const bodyEnd = start + body.length;
    const nextStart = bodyEnd === end ? end : bodyEnd - Math.floor(body.length * OVERLAP_FRACTION);
    const splitsSurrogatePair = /[\udc00-\udfff]/.test(this.text.charAt(nextStart));
    return {
      start,
      end: bodyEnd,
      text: header + body,
      nextStart: splitsSurrogatePair ? nextStart + 1 : nextStart,
    };
  }

  private buildWindowHeader(start: number, bytes: number): string {
    const currentTurn = this.turns.findLast((turn) => turn.start <= start);
    const latestUserTurn = this.userTurns.findLast((turn) => turn.start < start);
    const requests = [...new Set([this.userTurns[0], latestUserTurn])]
      .map((turn) =>
        turn ? truncateWithMark(this.text.slice(turn.start, turn.end), bytes * REQUEST_FRACTION) : '',
      )
      .join('');
    const profile =
      this.profile && currentTurn !== this.turns[0]
        ? `${PROFILE_HEADING}${truncateWithMark(this.profile, bytes * PROFILE_FRACTION)}\n\n`
        : '';
    return `${profile}${HISTORY_HEADING}${requests}\n\n${currentTurn?.tag}${OMISSION_MARK}`;
  }
}
