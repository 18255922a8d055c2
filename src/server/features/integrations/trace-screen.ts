import { hash } from 'node:crypto';
import type { Assessment } from '../../../core/assessment/assessment.js';
import type { Identity } from '../../../core/assessment/identity.js';
import { Gate, type Profile } from '../../../core/gate/index.js';
import { readOtel } from '../../../core/trajectory/formats/otel.js';
import type { Span } from '../../../core/trajectory/formats/spans.js';
import type { Trajectory, TrajectoryEvent } from '../../../core/trajectory/model.js';

function hashEvent(event: TrajectoryEvent): string {
  const content =
    event.kind === 'call'
      ? [event.id, event.name, event.args]
      : [event.kind === 'result' && event.callId, event.text];
  return hash('sha256', JSON.stringify([event.kind, content]), 'base64');
}

/**
 * A trace's gate, which judges spans that continue the trace at the cost of those spans alone. It only decides that
 * nothing is wrong. Any other case needs the whole trace, where a late span can change the start of the conversation.
 */
export class TraceScreen {
  private readonly gate: Gate;
  private readonly spanIds = new Set<string>();
  /** Spans repeat the history, so an event is new only beyond the times that it has been seen. */
  private readonly eventCounts = new Map<string, number>();
  private readonly toolHashes = new Set<string>();
  private messageCount = 0;
  private endTime = 0n;

  constructor(
    readonly profile: Profile,
    identity: Identity,
  ) {
    this.gate = new Gate(profile, identity);
  }

  /** Judges the whole trace so far. `trajectory` is what `spans` read as. */
  start(trajectory: Trajectory, spans: Span[]): Assessment {
    this.messageCount = trajectory.messageCount;
    this.selectNewContent(trajectory);
    this.recordSpans(spans);
    return this.gate.append(trajectory);
  }

  hasSpan(spanId: string): boolean {
    return this.spanIds.has(spanId);
  }

  /** Returns false if the whole trace must be judged again. This screen must then be discarded. */
  admitSpans(spans: Span[]): boolean {
    if (spans.some((span) => BigInt(span.endTimeUnixNano) < this.endTime)) return false;
    const delta = this.selectNewContent(readOtel(spans, this.messageCount));
    // Parallel tools overlap, but they add only results. An enclosing span may add an earlier prompt.
    const isOverlapping = spans.some((span) => BigInt(span.startTimeUnixNano) < this.endTime);
    if (isOverlapping && delta.events.some(({ kind }) => kind !== 'result')) return false;
    this.recordSpans(spans);
    this.messageCount += delta.messageCount;
    return this.gate.append(delta).verdict !== 'unsafe';
  }

  private recordSpans(spans: Span[]): void {
    for (const { spanId, endTimeUnixNano } of spans) {
      this.spanIds.add(spanId);
      if (BigInt(endTimeUnixNano) > this.endTime) this.endTime = BigInt(endTimeUnixNano);
    }
  }

  private selectNewContent(delta: Trajectory): Trajectory {
    const counts = new Map<string, number>();
    const events = delta.events.filter((event) => {
      const key = hashEvent(event);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      if (count <= (this.eventCounts.get(key) ?? 0)) return false;
      this.eventCounts.set(key, count);
      return true;
    });
    const tools = delta.tools.filter((tool) => {
      const knownCount = this.toolHashes.size;
      return this.toolHashes.add(hash('sha256', JSON.stringify(tool), 'base64')).size > knownCount;
    });
    return { ...delta, events, tools };
  }
}
