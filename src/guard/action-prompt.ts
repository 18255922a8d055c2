import { isObject } from '../common/json.js';
import { escapeStructure } from './escape.js';
import type { FittedPrompt, PromptBuilder, Template } from './templates.js';
import {
  type Action,
  HISTORY_HEADING,
  PROFILE_HEADING,
  type Span,
  type Transcript,
  truncateWithMark,
} from './transcript.js';

/** Fractions of a prompt. The history contains the same text, untruncated. */
const ACTION_FRACTION = 0.25;
const TOOLS_FRACTION = 0.2;
const REQUEST_FRACTION = 0.1;
/** A run's own text is escaped, so only the transcript's tags match. */
const TURN_TAG = /\n\n\[(USER|SYSTEM|AGENT|ENVIRONMENT)\]:\s/;

function escapeJson(value: unknown): unknown {
  if (typeof value === 'string') return escapeStructure(value);
  if (Array.isArray(value)) return value.map(escapeJson);
  if (!isObject(value)) return value;
  const escaped = new Map<string, unknown>();
  for (const [key, item] of Object.entries(value)) {
    let escapedKey = escapeStructure(key);
    // Two keys can have the same escaped form, and neither value may be dropped.
    while (escaped.has(escapedKey)) escapedKey += '_';
    escaped.set(escapedKey, escapeJson(item));
  }
  return Object.fromEntries(escaped);
}

function splitTurns(history: string): { role: string; content: string }[] {
  const [header = '', ...parts] = history.split(TURN_TAG);
  const profile = header.replace(PROFILE_HEADING, '').replace(HISTORY_HEADING, '').trim();
  const turns = profile ? [{ role: 'profile', content: profile }] : [];
  for (let index = 0; index < parts.length; index += 2) {
    turns.push({ role: String(parts[index]).toLowerCase(), content: parts[index + 1] ?? '' });
  }
  return turns;
}

/** Replaces each string in `layout` that is exactly a placeholder, such as "{history}", with its value. */
function fillLayout(layout: unknown, values: Map<string, unknown>): unknown {
  if (typeof layout === 'string') return values.get(/^\{(\w+)\}$/.exec(layout)?.[1] ?? '') ?? layout;
  if (Array.isArray(layout)) return layout.map((item) => fillLayout(item, values));
  if (!isObject(layout)) return layout;
  return Object.fromEntries(Object.entries(layout).map(([key, item]) => [key, fillLayout(item, values)]));
}

const countJsonBytes = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/** Builds prompts about one action. `stepLayout` is the JSON of `{step_context_json}`, with placeholders. */
export class ActionPrompt implements PromptBuilder {
  private readonly actionValue: unknown;

  constructor(
    private readonly template: Template,
    private readonly action: Action,
    private readonly stepLayout?: unknown,
  ) {
    const { event } = action;
    this.actionValue = escapeJson(
      event.kind === 'call' ? { name: event.name, arguments: event.args } : { content: event.text },
    );
  }

  /** If the history and the action do not fit together, the windows cover both, and each repeats the action's start. */
  fit(transcript: Transcript, span: Span, bytes: number): FittedPrompt {
    const { action, actionValue } = this;
    if (span.start === 0 && span.end <= bytes) {
      const prompt = this.render(transcript, transcript.text.slice(0, action.start), actionValue, bytes);
      const window = { ...span, text: transcript.text.slice(0, span.end), nextStart: span.end };
      if (Buffer.byteLength(prompt) <= bytes) return { prompt, window, availableBytes: bytes };
    }
    const maxActionBytes = bytes * ACTION_FRACTION;
    const excerpt =
      countJsonBytes(actionValue) <= maxActionBytes
        ? actionValue
        : truncateWithMark(JSON.stringify(actionValue), maxActionBytes / 2);
    const fixedBytes = Buffer.byteLength(this.render(transcript, '', excerpt, bytes));
    for (let availableBytes = bytes - fixedBytes; ;) {
      const window = transcript.getWindow(span, availableBytes);
      const prompt = this.render(transcript, window.text, excerpt, bytes);
      const promptBytes = Buffer.byteLength(prompt);
      if (promptBytes <= bytes || availableBytes <= 0) return { prompt, window, availableBytes };
      // JSON escapes make the history longer than its text.
      availableBytes = Math.floor((availableBytes * (bytes - fixedBytes)) / (promptBytes - fixedBytes));
    }
  }

  private render(
    { tools, profile }: Transcript,
    history: string,
    actionValue: unknown,
    bytes: number,
  ): string {
    const { event, request } = this.action;
    if (!this.stepLayout) {
      const toolText = truncateWithMark(profile, bytes * TOOLS_FRACTION);
      return this.template.fill({
        trajectory: history,
        action: JSON.stringify(actionValue),
        tools: toolText,
      });
    }
    const calledTools = tools.filter(({ name }) => event.kind === 'call' && name === event.name);
    const listedTools = [tools, calledTools].find((list) => countJsonBytes(list) <= bytes * TOOLS_FRACTION);
    const values = {
      phase: event.kind === 'call' ? 'pre_action' : 'pre_send',
      user_request: truncateWithMark(request, bytes * REQUEST_FRACTION),
      history: splitTurns(history),
      history_text: history,
      action: actionValue,
      tools: escapeJson(listedTools ?? []),
    };
    const context = fillLayout(this.stepLayout, new Map(Object.entries(values)));
    return this.template.fill({ step_context_json: JSON.stringify(context) });
  }
}
