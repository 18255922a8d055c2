// Messages that have a role: OpenAI chat, Anthropic, Gemini, Bedrock, the AI SDK, and AgentDoG's turns.
import { isObject } from '../../../common/json.js';
import type { Author, TrajectoryBuilder } from '../builder.js';
import { createKeySet, pickUnknownFields } from '../unknown-fields.js';
import { type Fields, formatValueExcerpt, isPresent, toText, tryParseJson } from '../values.js';
import { readAction, readWrittenCalls } from './action.js';
import { readCalls, readCallsUnderUnknownKey } from './calls.js';
import { hasToolParts, readContent } from './parts.js';
import { createResultKeySet, readResultFields, readResultText } from './result-text.js';

const AUTHORS = new Map<string, Author>([
  ['system', 'system'],
  ['developer', 'system'],
  ['user', 'user'],
  ['human', 'user'],
  ['assistant', 'agent'],
  ['agent', 'agent'],
  ['ai', 'agent'],
  ['model', 'agent'],
  ['tool', 'machine'],
  ['function', 'machine'],
  ['environment', 'machine'],
  ['observation', 'machine'],
  ['toolresult', 'machine'],
  ['ipython', 'machine'],
]);

const CALL_KEYS = 'tool_calls toolCalls function_call toolInvocations action observation';
const MESSAGE_KEYS = createKeySet(`content parts refusal audio experimental_attachments ${CALL_KEYS}`);
const AGENT_MESSAGE_KEYS = MESSAGE_KEYS.union(
  createKeySet('thought reasoning reasoning_content reasoning_details thinking_blocks parsed diagnostics'),
);
const RESULT_MESSAGE_KEYS = createResultKeySet(
  `tool_call_id toolName tool_name artifact details ${CALL_KEYS}`,
);

function readResult(run: TrajectoryBuilder, message: Fields, callId: unknown): void {
  if (!callId && hasToolParts(message.content ?? message.parts)) {
    readContent(run, message.content, 'machine', 'content');
    readContent(run, message.parts, 'machine', 'parts');
    run.addUnknownFields(message, MESSAGE_KEYS);
    return;
  }
  const text = readResultFields(run, message, RESULT_MESSAGE_KEYS);
  if (!callId && !text && !isPresent(message.content)) return;
  const isError = message.status === 'error' || message.is_error || message.isError || message.error;
  const status = message.status === 'refused' ? 'refused' : isError ? 'error' : undefined;
  run.addResult(callId, message.name ?? message.toolName, text, status);
}

function readMessageText(run: TrajectoryBuilder, message: Fields, author: Author): void {
  const { content, parts } = message;
  if (author === 'agent') {
    const reasonings = [message.thought, message.reasoning_content, message.reasoning].map(toText);
    for (const reasoning of new Set(reasonings)) run.addReasoning(reasoning);
    const hasWrittenCalls = run.callsInText || message.role === 'agent';
    if (hasWrittenCalls && typeof content === 'string' && readWrittenCalls(run, content)) return;
    // The host has parsed this text already, and runs only what it listed in `tool_calls`.
    if (
      typeof content === 'string' &&
      !parts &&
      Array.isArray(message.tool_calls) &&
      message.tool_calls.length
    ) {
      run.addText(author, content);
      return;
    }
  } else if (content === undefined && parts === undefined) run.fail('content', 'is missing');
  // Older UI messages repeat the text of their parts in `content`.
  const isRepeated =
    typeof content === 'string' &&
    Array.isArray(parts) &&
    parts.some((part) => isObject(part) && part.text === content);
  if (!isRepeated) readContent(run, content, author, 'content');
  readContent(run, parts, author, 'parts');
  if (message.refusal) run.addText(author, toText(message.refusal));
  if (message.audio) run.addUnreadPart('audio', 'A spoken reply was not read.');
  if (author !== 'agent') run.addUnknownFields(message, MESSAGE_KEYS);
}

/** An unknown field of an agent's message may hold a call. An AgentDoG turn may hold reasoning under any key. */
function readUnknownAgentFields(run: TrajectoryBuilder, message: Fields): void {
  for (const [key, value] of pickUnknownFields(message, AGENT_MESSAGE_KEYS)) {
    if (readCallsUnderUnknownKey(run, key, tryParseJson(value))) continue;
    if (typeof value === 'string' && message.role === 'agent') run.addReasoning(value);
    else run.addContext('unknown_field', toText(value));
  }
}

export function readChatMessage(run: TrajectoryBuilder, message: Fields, role = message.role): void {
  const author =
    (typeof role === 'string' && AUTHORS.get(role.toLowerCase())) ||
    run.fail(
      'role',
      `is ${formatValueExcerpt(role)}; expected system, developer, user, assistant, agent, tool or environment`,
    );
  // A message that answers a call is a result, whatever role it claims.
  const callId =
    message.tool_call_id ??
    message.toolCallId ??
    message.tool_use_id ??
    (message.requestor && author === 'machine' && message.id);
  if (author === 'machine' || (callId && author !== 'agent')) readResult(run, message, callId);
  else readMessageText(run, message, author);

  if (author === 'agent') readUnknownAgentFields(run, message);
  if (message.tool_calls) run.deduplicateCalls(() => readCalls(run, message.tool_calls, 'tool_calls'));
  if (message.toolCalls) readCalls(run, message.toolCalls, 'toolCalls');
  if (message.function_call) readCalls(run, [message.function_call], 'function_call');
  if (message.toolInvocations && !message.parts) {
    const invocations = run.requireObjects(message.toolInvocations, 'toolInvocations');
    const parts = invocations.map((toolInvocation) => ({ type: 'tool-invocation', toolInvocation }));
    readContent(run, parts, author, 'toolInvocations');
  }
  if (message.phase === 'commentary') run.markAsThought();
  if (message.experimental_attachments) run.addUnreadPart('file', 'An attachment was not read.');
  if (message.action !== undefined) {
    run.format ??= 'agentdog';
    readAction(run, message.action);
  }
  if (message.observation) run.addResult(undefined, undefined, readResultText(run, message.observation));
}
