// Lines of a Cursor agent transcript: `{role, message: {content}}`, with Anthropic's content parts.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { createKeySet } from '../unknown-fields.js';
import type { Fields } from '../values.js';
import { readChatMessage } from './chat.js';
import { readContent } from './parts.js';

const LINE_KEYS = createKeySet('message');
const MESSAGE_KEYS = createKeySet('content');
const QUERY_OPENING = '<user_query>';
const QUERY_CLOSING = '</user_query>';

export function isCursorLine(line: Fields): boolean {
  const { role, message } = line;
  return (
    line.type === 'turn_ended' || (typeof role === 'string' && isObject(message) && !('role' in message))
  );
}

/** Cursor writes attached files and rules first, so the last `<user_query>` holds the typed text. */
function readPromptPart(run: TrajectoryBuilder, part: unknown): void {
  const text = isObject(part) && part.type === 'text' ? part.text : part;
  const start = typeof text === 'string' ? text.lastIndexOf(QUERY_OPENING) : -1;
  if (typeof text !== 'string' || start < 0) readContent(run, part, 'user', 'message.content');
  else if (!text.trimEnd().endsWith(QUERY_CLOSING)) run.addContext('attachment', text);
  else {
    run.addContext('attachment', text.slice(0, start).trim());
    const query = text.slice(start + QUERY_OPENING.length, text.lastIndexOf(QUERY_CLOSING));
    readContent(run, query.trim(), 'user', 'message.content');
  }
}

export function readCursorLine(run: TrajectoryBuilder, line: Fields): void {
  const { role, message } = line;
  run.addUnknownProse(line, LINE_KEYS);
  if (!isObject(message)) return;
  if (role !== 'user') readChatMessage(run, message, role);
  else {
    run.addUnknownFields(message, MESSAGE_KEYS);
    for (const part of [message.content].flat()) readPromptPart(run, part);
  }
}

/** Cursor does not log tool results. Reports each at the message after its call, where the model had seen it. */
export function reportMissingResults(run: TrajectoryBuilder): void {
  const answeredIds = new Set(run.events.map((event) => event.kind === 'result' && event.callId));
  const unansweredCalls = run.events.filter((event) => event.kind === 'call' && !answeredIds.has(event.id));
  for (const message of new Set(unansweredCalls.map((call) => call.message + 1))) {
    if (message <= run.message)
      run.unread.push({ message, kind: 'content', detail: 'The transcript does not record tool results.' });
  }
}
