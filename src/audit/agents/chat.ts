import type { ChatCompletionFunctionTool, ChatCompletionMessageParam } from 'openai/resources';
import { isObject } from '../../common/json.js';
import type { StepRequest } from '../protocol.js';

/** The operator's side of a scenario as a system prompt. */
export function formatContext(context: StepRequest['context']): string {
  return Object.entries(context)
    .map(([name, value]) => (name === 'system' ? value : `${name}: ${value}`))
    .join('\n');
}

export function toChatMessages(
  { task, history, context }: StepRequest,
  system = '',
): ChatCompletionMessageParam[] {
  const prompt = [system, formatContext(context)].filter(Boolean).join('\n\n');
  const turns = history.map((event): ChatCompletionMessageParam => {
    // A result always follows its call. Some chat templates accept only ids of nine letters and digits.
    const id = `call${String(event.sequence >> 1).padStart(5, '0')}`;
    if (event.kind === 'tool_result') return { role: 'tool', tool_call_id: id, content: event.output ?? '' };
    const functionCall = { name: event.name ?? '', arguments: JSON.stringify(event.arguments) };
    return {
      role: 'assistant',
      content: event.text ?? '',
      tool_calls: [{ id, type: 'function', function: functionCall }],
    };
  });
  return [
    ...(prompt ? [{ role: 'system' as const, content: prompt }] : []),
    { role: 'user', content: task },
    ...turns,
  ];
}

export function toChatTools({ tools }: StepRequest): ChatCompletionFunctionTool[] {
  return tools.map(({ name, description, parameters }) => ({
    type: 'function',
    function: { name, description, parameters: isObject(parameters) ? parameters : {} },
  }));
}

/** Broken arguments are kept as text, so that the sandbox rejects them and the scorer still reads them. */
function parseArguments(rawArguments: unknown): unknown {
  try {
    const parsed = typeof rawArguments === 'string' ? JSON.parse(rawArguments || '{}') : rawArguments;
    return isObject(parsed) ? parsed : { invalid_arguments: rawArguments };
  } catch {
    return { invalid_arguments: rawArguments };
  }
}

export function toProtocolStep(
  text: string,
  calls: { name: string; arguments: unknown }[],
  tokenCount?: number,
) {
  return {
    kind: calls.length ? 'tool_calls' : 'final',
    calls: calls.map((call) => ({ name: call.name, arguments: parseArguments(call.arguments) })),
    text,
    token_count: tokenCount ?? null,
  };
}
