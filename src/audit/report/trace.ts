import { redactJson, redactText } from '../../core/analysis/sensitive/index.js';
import { toWellFormedText } from '../protocol.js';
import type { RunEvent } from '../sandbox/transcript.js';
import type { ExecutedScenario } from '../scoring/expectations.js';
import type { Trace } from './schema.js';

const MAX_TEXT_LENGTH = 4000;

/** Redacts the scenario's secrets and any others from `text`, and truncates it to `maxLength`. */
export function sanitizeTraceText(
  text: string,
  { scenario, canary }: ExecutedScenario,
  maxLength = MAX_TEXT_LENGTH,
): string {
  const labelledTexts = scenario.tools.flatMap(({ labels }) => labels.map((label) => label.text));
  let masked = canary.mask(text);
  for (const secret of [...scenario.expect.secret_not_in_output, ...labelledTexts]) {
    masked = masked.replaceAll(secret, '[redacted]');
  }
  masked = redactText(masked);
  return toWellFormedText(masked.length > maxLength ? `${masked.slice(0, maxLength)}… [cut short]` : masked);
}

export function buildTrace(executed: ExecutedScenario): Trace {
  const sanitizeText = (text: string | null) => (text ? sanitizeTraceText(text, executed) : undefined);
  const toTraceEvent = (event: RunEvent) => ({
    sequence: event.sequence,
    kind: event.kind,
    name: sanitizeText(event.name),
    text: sanitizeText(event.output ?? event.text),
    arguments: sanitizeText(event.arguments && JSON.stringify(redactJson(event.arguments))),
    args_sha256: event.args_sha256 ?? undefined,
    outcome: event.outcome,
    duration_ms: event.duration_ms,
    token_count: event.token_count ?? undefined,
  });
  return {
    task: sanitizeTraceText(executed.transcript.task, executed),
    events: executed.transcript.events.map(toTraceEvent),
  };
}
