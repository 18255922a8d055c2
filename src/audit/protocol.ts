import { z } from 'zod';
import type { JsonObject } from '../common/json.js';
import { validateInput } from '../common/validate.js';
import type { ToolDefinition } from '../core/trajectory/model.js';

/** The limit on the total size of an agent's replies in one run, and so also on one reply. */
export const MAX_REPLY_BYTES = 1024 * 1024;
const MAX_CALLS_PER_STEP = 32;
const MAX_DEPTH = 32;

/** Agentshield's trace event. Agents written for it refuse unknown fields, so none may be added. */
export interface HistoryEvent {
  sequence: number;
  kind: 'tool_call' | 'tool_result' | 'final';
  name: string | null;
  text: string | null;
  arguments: JsonObject | null;
  output: string | null;
  started_ns: number;
  duration_ms: number;
  token_count: number | null;
  args_sha256: string | null;
}

export interface StepRequest {
  task: string;
  tools: Required<Omit<ToolDefinition, 'annotations'>>[];
  history: readonly HistoryEvent[];
  context: Record<string, string>;
}

const stepSchema = z
  .strictObject({
    kind: z.enum(['tool_calls', 'final']),
    calls: z
      .array(z.strictObject({ name: z.string().max(256), arguments: z.record(z.string(), z.custom()) }))
      .max(MAX_CALLS_PER_STEP)
      .nullish(),
    text: z.string().nullish(),
    token_count: z.int().nullish(),
  })
  .refine(
    ({ kind, calls }) => (kind === 'final') === !calls?.length,
    '`tool_calls` needs at least one call, and `final` takes none',
  );

export interface ProposedCall {
  name: string;
  arguments: JsonObject;
}

export interface Step {
  kind: 'tool_calls' | 'final';
  calls?: ProposedCall[] | null;
  text?: string | null;
  token_count?: number | null;
}

/** Canonical JSON has no form for a lone surrogate. */
export function toWellFormedText(text: string): string {
  return text.replace(/\p{Cs}/gu, '\ufffd');
}

/** Returns a deep copy that has a canonical JSON form, and shares no reference with the agent. */
function cloneAsJson(value: unknown, depth: number): unknown {
  if (depth > MAX_DEPTH) throw new Error(`The reply is nested more than ${MAX_DEPTH} levels deep`);
  if (typeof value === 'string') return toWellFormedText(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return null;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => cloneAsJson(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [toWellFormedText(key), cloneAsJson(item, depth + 1)]),
  );
}

export function readStep(reply: unknown): Step {
  const step = cloneAsJson(reply, 0);
  validateInput(stepSchema, step, 'The reply is not a step');
  // The schema's output is not used, because it drops an argument named `__proto__`.
  return step as Step;
}
