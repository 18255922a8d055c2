// LangChain messages: serialised constructors, `{type, data}` records and flat dictionaries.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText } from '../values.js';
import { readCalls } from './calls.js';
import { readChatMessage } from './chat.js';

const KIND = /^(human|ai|system|tool|function|chat|generic|remove)(?:Message(?:Chunk)?)?$/i;
const WRAPPER_KEYS = createKeySet('kwargs data');
const EXTRA_KEYS = createKeySet(
  'tool_calls function_call reasoning reasoning_content refusal lc_source parsed',
);

function getMessageKind(message: Fields): string | undefined {
  const name = message.lc && Array.isArray(message.id) ? message.id.at(-1) : message.type;
  return KIND.exec(toText(name))?.[1]?.toLowerCase();
}

export function isLangChainMessage(message: Fields): boolean {
  return (
    getMessageKind(message) !== undefined ||
    (message.role !== undefined && isObject(message.additional_kwargs))
  );
}

export function readLangChainMessage(run: TrajectoryBuilder, message: Fields): void {
  const kind = getMessageKind(message);
  const inner = [message.kwargs, message.data].find(isObject);
  const { additional_kwargs, invalid_tool_calls, tool_call_chunks, ...fields } = inner ?? message;
  if (inner) run.addUnknownFields(message, WRAPPER_KEYS);
  if (kind === 'remove') {
    run.addUnreadPart('history', 'An earlier message was removed.');
    return;
  }
  const extra = isObject(additional_kwargs) ? additional_kwargs : {};
  run.addUnknownProse(extra, EXTRA_KEYS);
  run.addReasoning(toText(extra.reasoning_content));
  // The summarisation middleware writes its summary of tool results as a human message.
  if (extra.lc_source === 'summarization') run.addSummary(toText(fields.content));
  else readChatMessage(run, fields, fields.role ?? kind);
  readCalls(run, invalid_tool_calls, 'invalid_tool_calls');
  // Chunks repeat the calls above, unless none was assembled from them.
  if (![fields.tool_calls, invalid_tool_calls].flat().some(Boolean))
    readCalls(run, tool_call_chunks, 'tool_call_chunks');
  run.deduplicateCalls(() => {
    readCalls(run, extra.tool_calls, 'additional_kwargs.tool_calls');
    if (extra.function_call) readCalls(run, [extra.function_call], 'additional_kwargs.function_call');
  });
}
