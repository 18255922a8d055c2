import { trace } from '@opentelemetry/api';
import type { RunEvent } from './transcript.js';

/** Does nothing unless the process has registered an OpenTelemetry SDK. Contains no text from the agent. */
export function emitSpan(event: RunEvent, isKnownTool: boolean): void {
  const attributes = {
    'event.kind': event.kind,
    'tool.name': (isKnownTool && event.name) || undefined,
    args_sha256: event.args_sha256 ?? undefined,
    duration_ms: event.duration_ms,
    token_count: event.token_count ?? undefined,
  };
  const startTime = event.started_ns / 1e6;
  trace
    .getTracer('tracewarden')
    .startSpan(event.kind === 'final' ? 'agent.step' : 'tool.dispatch', { attributes, startTime })
    .end(startTime + event.duration_ms);
}
