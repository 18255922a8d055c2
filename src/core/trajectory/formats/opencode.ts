// The output of `opencode export`: messages of `{info, parts}`, where a tool part holds its call and its result.
import { isObject } from '../../../common/json.js';
import type { Author, TrajectoryBuilder } from '../builder.js';
import { createKeySet, getUnknownText } from '../unknown-fields.js';
import { type Fields, joinLines, toText } from '../values.js';
import { readContent } from './parts.js';

const BOOKKEEPING_PART_TYPES = createKeySet('step-start step-finish snapshot patch agent retry compaction');
const MESSAGE_KEYS = createKeySet('info parts');
const TOOL_PART_KEYS = createKeySet('tool state');
const TOOL_STATE_KEYS = createKeySet('input raw title attachments');

export const isOpenCodeMessage = (message: Fields): boolean =>
  isObject(message.info) && 'role' in message.info;

function readToolPart(run: TrajectoryBuilder, part: Fields, field: string): void {
  const state = isObject(part.state) ? part.state : {};
  run.addUnknownFields(part, TOOL_PART_KEYS);
  const call = run.addCall(part.callID, part.tool, state.input, field);
  if (state.input === undefined || state.status === 'pending')
    call.unreadable ??= 'its arguments were not recorded';
  const { output, ...others } = state;
  const text = joinLines(toText(output), getUnknownText(others, TOOL_STATE_KEYS));
  if (text || state.status === 'completed')
    run.addResult(call.id, call.name, text, state.status === 'error' ? 'error' : undefined);
  readContent(run, state.attachments, 'machine', `${field}.state.attachments`);
}

export function readOpenCodeMessage(run: TrajectoryBuilder, message: Fields): void {
  const info = isObject(message.info) ? message.info : {};
  const author: Author = info.role === 'user' ? 'user' : info.role === 'assistant' ? 'agent' : 'machine';
  run.addUnknownFields(message, MESSAGE_KEYS);
  const parts = run.requireObjects(message.parts, 'parts');
  // OpenCode adds the content of an attached text file as a synthetic text part.
  const hasFileText = parts.some((part) => part.synthetic);
  for (const [index, part] of parts.entries()) {
    const field = `parts[${index}]`;
    if (BOOKKEEPING_PART_TYPES.has(toText(part.type))) continue;
    if (part.type === 'file' && hasFileText && /^text\/|directory$/.test(toText(part.mime))) continue;
    if (part.type === 'tool') readToolPart(run, part, field);
    else if (part.type === 'subtask') run.addContext('skill', toText(part.prompt ?? part));
    else if (part.type === 'text' && info.summary === true) run.addLoggedSummary(toText(part.text ?? part));
    else readContent(run, part, part.synthetic ? 'machine' : author, field);
  }
}
