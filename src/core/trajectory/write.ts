import type { Json } from '../../common/json.js';
import type { ToolDefinition, Trajectory } from './model.js';
import { PendingCalls } from './pending-calls.js';

export interface ChatToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

export type ChatMessage =
  | { role: 'system' | 'user'; content: string }
  | { role: 'assistant'; content: string | null; reasoning_content?: string; tool_calls?: ChatToolCall[] }
  | { role: 'tool'; tool_call_id: string; content: string };

export interface ChatTrajectory {
  messages: ChatMessage[];
  tools?: { type: 'function'; function: ToolDefinition }[];
}

const appendLine = (before: string | null | undefined, text: string) =>
  before ? `${before}\n${text}` : text;
const formatArguments = (args: Json) => (typeof args === 'string' ? args : JSON.stringify(args));

/** Writes a run as OpenAI chat messages. Machine-written context stays in the tool role, without authority. */
export function writeChat({ events, tools }: Pick<Trajectory, 'events' | 'tools'>): ChatTrajectory {
  const messages: ChatMessage[] = [];
  const pendingCalls = new PendingCalls<string>();
  const withCalls = new Set(events.filter((event) => event.kind === 'call').map((event) => event.message));
  events.forEach((event, index) => {
    if (event.kind === 'result') {
      const id = pendingCalls.resolveCall(event) ?? event.callId ?? `context_${event.message}`;
      messages.push({ role: 'tool', tool_call_id: id, content: event.text });
      return;
    }
    if (event.kind !== 'agent' && event.kind !== 'call') {
      messages.push({ role: event.kind, content: event.text });
      return;
    }
    let turn = messages.at(-1);
    if (turn?.role !== 'assistant' || events[index - 1]?.message !== event.message) {
      turn = { role: 'assistant', content: null };
      messages.push(turn);
    }
    if (event.kind === 'call') {
      pendingCalls.addCall(event, event.id);
      turn.tool_calls ??= [];
      const call = { name: event.name, arguments: formatArguments(event.args) };
      turn.tool_calls.push({ id: event.id, type: 'function', function: call });
    } else if (event.thought && !withCalls.has(event.message)) {
      turn.reasoning_content = appendLine(turn.reasoning_content, event.text);
    } else turn.content = appendLine(turn.content, event.text);
  });
  if (!tools.length) return { messages };
  return { messages, tools: tools.map((tool) => ({ type: 'function', function: tool })) };
}
