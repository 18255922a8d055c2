import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import { FORMATS, type Format } from '../format-names.js';
import type { Fields } from '../values.js';
import { readAtifStep } from './atif.js';
import { readChatMessage } from './chat.js';
import { isTranscriptLine, readTranscriptLine } from './claude-code.js';
import { isCodexLine, readCodexLine } from './codex.js';
import { isCopilotEvent, readCopilotEvent } from './copilot-cli.js';
import { isCursorLine, readCursorLine } from './cursor.js';
import { isGeminiCliMessage, readGeminiCliMessage } from './gemini-cli.js';
import { isLangChainMessage, readLangChainMessage } from './langchain.js';
import { isOpenCodeMessage, readOpenCodeMessage } from './opencode.js';
import { isOpenHandsEvent, readOpenHandsEvent } from './openhands.js';
import { isPrefixGuardStep, readPrefixGuardStep } from './prefixguard.js';
import { isCallItem, isResponsesItem, readResponsesItem } from './responses.js';

interface MessageFormat {
  format: Format;
  matches(message: Fields): boolean;
  read(run: TrajectoryBuilder, message: Fields): void;
}

/** The formats of messages that are not plain chat messages. The first match wins. */
const MESSAGE_FORMATS: MessageFormat[] = [
  { format: 'prefixguard', matches: isPrefixGuardStep, read: readPrefixGuardStep },
  { format: 'codex', matches: isCodexLine, read: readCodexLine },
  { format: 'cursor', matches: isCursorLine, read: readCursorLine },
  { format: 'opencode', matches: isOpenCodeMessage, read: readOpenCodeMessage },
  { format: 'copilot-cli', matches: isCopilotEvent, read: readCopilotEvent },
  { format: 'gemini-cli', matches: isGeminiCliMessage, read: readGeminiCliMessage },
  { format: 'openhands', matches: isOpenHandsEvent, read: readOpenHandsEvent },
  { format: 'claude-code', matches: isTranscriptLine, read: readTranscriptLine },
  { format: 'langchain', matches: isLangChainMessage, read: readLangChainMessage },
  { format: 'openai-responses', matches: isResponsesItem, read: readResponsesItem },
  { format: 'atif', matches: (step) => 'step_id' in step || 'source' in step, read: readAtifStep },
  // Gemini's default role is the user's.
  {
    format: 'gemini',
    matches: (turn) => 'parts' in turn && Object.keys(turn).length === 1,
    read: (run, turn) => readChatMessage(run, turn, 'user'),
  },
];

/** Responses items and transcript lines split one model response, so its text and its call are two messages. */
export function precedesCall(message: unknown, next: unknown): boolean {
  if (!isObject(message) || !isObject(next)) return false;
  if (message.role === 'assistant') return message.phase !== 'final_answer' && isCallItem(next);
  const [first, second] = [message.message, next.message];
  if (!isObject(first) || !isObject(second) || !first.id || first.id !== second.id) return false;
  return Array.isArray(second.content) && second.content.some((part) => part?.type === 'tool_use');
}

/** Reads one message by its own shape, so that a run reads the same whole or in pieces. */
export function readMessage(run: TrajectoryBuilder, message: unknown): void {
  if (!isObject(message)) run.fail('', 'must be an object');
  const isWrapper = isObject(message.message) && message.content === undefined;
  if (message.role !== undefined && !isWrapper && !isObject(message.additional_kwargs)) {
    readChatMessage(run, message);
    return;
  }
  const match = MESSAGE_FORMATS.find(({ matches }) => matches(message));
  run.format ??= match?.format;
  if (match) match.read(run, message);
  else if (typeof message.type === 'string' && message.type !== 'message') run.addUnknownMessage(message);
  else run.fail('role', `is missing, and the message has no other known shape (${FORMATS.join(', ')})`);
}
