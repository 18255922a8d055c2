// Sessions of Gemini CLI: one JSON document with `messages`, or JSON lines that append and update messages.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, isPresent, toText } from '../values.js';
import { readCall } from './calls.js';
import { readContent } from './parts.js';
import { readResultText } from './result-text.js';

const MESSAGE_TYPES = createKeySet('user gemini info error warning');
const MESSAGE_KEYS = createKeySet('content displayContent thoughts toolCalls');
/** Precedes the files that an `@path` in the prompt attaches. */
const REFERENCED_FILES_HEADING = '--- Content from referenced files ---';

export function isGeminiCliMessage(message: Fields): boolean {
  const hasEnvelope =
    'id' in message && 'timestamp' in message && !('message' in message || 'uuid' in message);
  return hasEnvelope && MESSAGE_TYPES.has(toText(message.type));
}

export const isGeminiCliHeader = (line: unknown): boolean => isObject(line) && 'projectHash' in line;

/** Folds JSON lines into messages. A message is written again whenever it changes, and the last version counts. */
export function foldGeminiCliLines(lines: unknown[]): unknown[] {
  const messages = new Map<unknown, unknown>();
  for (const line of lines) {
    const update = isObject(line) && isObject(line.$set) ? line.$set : line;
    const isMetadata = update !== line || isGeminiCliHeader(line) || (isObject(line) && '$rewindTo' in line);
    const records = isMetadata && isObject(update) ? [update.messages ?? []].flat() : [line];
    for (const record of records) messages.set((isObject(record) && record.id) || record, record);
  }
  return [...messages.values()];
}

function readPrompt(run: TrajectoryBuilder, content: unknown): void {
  let isAttached = false;
  for (const part of [content].flat()) {
    const text = isObject(part) && Object.keys(part).length === 1 ? part.text : part;
    if (typeof text !== 'string') {
      readContent(run, part, isAttached ? 'machine' : 'user', 'content');
      continue;
    }
    const index: number = isAttached ? 0 : text.indexOf(REFERENCED_FILES_HEADING);
    isAttached = index >= 0;
    readContent(run, isAttached ? text.slice(0, index) : text, 'user', 'content');
    if (isAttached) run.addContext('file', text.slice(index));
  }
}

function readToolCalls(run: TrajectoryBuilder, toolCalls: Fields[]): void {
  const calls = toolCalls.map((toolCall, index) => {
    const { result, resultDisplay, displayName: _displayName, description: _description, ...call } = toolCall;
    return { event: readCall(run, call, `toolCalls[${index}]`), result, resultDisplay, status: call.status };
  });
  for (const { event, result, resultDisplay, status } of calls) {
    if (status === 'cancelled' || !isPresent(result)) {
      const text = readResultText(run, result ?? resultDisplay);
      if (text || status === 'cancelled')
        run.addResult(
          event.id,
          event.name,
          text,
          status === 'success' ? undefined : status === 'cancelled' ? 'refused' : 'error',
        );
    } else readContent(run, result, 'machine', 'toolCalls.result');
  }
}

export function readGeminiCliMessage(run: TrajectoryBuilder, message: Fields): void {
  run.addUnknownFields(message, MESSAGE_KEYS);
  if (message.type === 'user') readPrompt(run, message.content);
  else if (message.type === 'gemini') {
    for (const thought of run.requireObjects(message.thoughts, 'thoughts'))
      run.addReasoning(toText(thought.description ?? thought));
    readContent(run, message.content, 'agent', 'content');
  } else run.addContext('attachment', readResultText(run, message.content));
  const toolCalls = run.requireObjects(message.toolCalls, 'toolCalls');
  // Newer versions also keep each call among the parts of `content`.
  if (toolCalls.length) run.deduplicateCalls(() => readToolCalls(run, toolCalls));
}
