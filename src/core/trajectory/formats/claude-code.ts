// Lines of a Claude Code transcript or an OpenClaw session: a message in a wrapper, or bookkeeping.
import { isObject } from '../../../common/json.js';
import type { TrajectoryBuilder } from '../builder.js';
import type { ContextName } from '../context-names.js';
import { createKeySet } from '../unknown-fields.js';
import { type Fields, toText } from '../values.js';
import { readChatMessage } from './chat.js';
import { readContent } from './parts.js';
import { readResultText } from './result-text.js';

const BOOKKEEPING_TYPES = new Set(
  'summary file-history-snapshot progress result session model_change thinking_level_change custom'.split(
    ' ',
  ),
);
const CONVERSATION_TYPE = /^(?:user|assistant|system|attachment|message|)$/;
/** Copies of the system prompt, and hook records. The model sees only their `content`. */
const CONTENT_ONLY_ATTACHMENTS = new Set<unknown>(['prompt_snapshot', 'hook_success']);

const ATTACHMENT_TYPES: Partial<Record<ContextName, string>> = {
  environment: 'environment model date date_change remote_session_change',
  tool_list: 'agent_listing_delta deferred_tools_delta',
  skill_list: 'skill_listing',
  permissions: 'command_permissions auto_mode auto_mode_exit',
  reminder: `task_reminder todo_reminder plan_mode plan_mode_exit plan_mode_reentry ultrathink_effort output_style
    token_usage budget_usd`,
  notice: 'hook_cancelled',
  project_instructions: 'nested_memory',
  skill: 'invoked_skills',
  selection: 'selected_lines_in_ide',
  opened_file: 'opened_file_in_ide',
  file: 'file directory edited_text_file compact_file_reference plan_file_reference',
  diagnostics: 'diagnostics',
  mcp_instructions: 'mcp_instructions_delta',
  memory: 'relevant_memories',
  task_notification: 'queued_command task_status',
};
const CONTEXT_NAME_BY_ATTACHMENT_TYPE = new Map(
  Object.entries(ATTACHMENT_TYPES).flatMap(([name, types]) =>
    types.split(/\s+/).map((type) => [type, name as ContextName]),
  ),
);
const CONTEXT_NAME_BY_SYSTEM_SUBTYPE = new Map<unknown, ContextName>([
  ['away_summary', 'summary'],
  ['local_command', 'command_output'],
  ['compact_boundary', 'notice'],
  ['bridge_status', 'notice'],
]);
/** `toolUseResult` and the like are copies for the user interface. */
const LINE_KEYS =
  createKeySet(`message attachment rendered content cwd toolUseResult tool_use_result mcpMeta todos
  planContent error errorDetails cause hookInfos hookErrors thinkingMetadata summarizeMetadata agentName teamName`);
const LOCAL_COMMAND_CAVEAT = /^(?:<local-command-caveat>)?Caveat: The messages below[^\n]{0,300}$/;

export function isTranscriptLine(line: Fields): boolean {
  return (
    isObject(line.message) ||
    'sessionId' in line ||
    'uuid' in line ||
    BOOKKEEPING_TYPES.has(toText(line.type))
  );
}

/** `origin` names what queued a prompt, such as a background task or another agent. */
const isTyped = ({ origin, isMeta }: Fields) => !isMeta && (!isObject(origin) || origin.kind === 'human');

const hasToolResult = (content: unknown) =>
  Array.isArray(content) && content.some((part) => part?.type === 'tool_result');

/** A meta line is the host's caveat, a hook's feedback, or the body of a skill or slash command. */
function classifyMetaText(text: string): ContextName {
  if (LOCAL_COMMAND_CAVEAT.test(text)) return 'notice';
  if (/^\w+ hook feedback:/.test(text)) return 'hook_output';
  return /^(?:<system-reminder>|\[Image)/.test(text) ? 'attachment' : 'skill';
}

function readUserLine(run: TrajectoryBuilder, line: Fields, message: Fields): void {
  const { content } = message;
  if (line.isCompactSummary || !isTyped(line)) run.addUnknownFields(message, LINE_KEYS);
  if (line.isCompactSummary) run.addLoggedSummary(readResultText(run, content));
  else if (!isTyped(line) && hasToolResult(content)) readContent(run, content, 'machine', 'message.content');
  else if (!isTyped(line)) {
    const text = readResultText(run, content);
    run.addContext(line.origin ? 'task_notification' : classifyMetaText(text), text);
  }
  // A subagent's prompt is its parent's text. It counts as the task only where the file starts with it.
  else if (line.isSidechain && run.message > 0) readContent(run, content, 'agent', 'message.content');
  else readChatMessage(run, message, 'user');
}

/** `rendered` is the attachment as the model saw it. */
function readAttachment(run: TrajectoryBuilder, { attachment, rendered, isSidechain }: Fields): void {
  const fields = isObject(attachment) ? attachment : {};
  const type = toText(fields.type);
  const name =
    CONTEXT_NAME_BY_ATTACHMENT_TYPE.get(type) ?? (type.startsWith('hook_') ? 'hook_output' : 'attachment');
  if (type === 'queued_command' && fields.commandMode === 'prompt' && isTyped(fields) && !isSidechain) {
    readContent(run, fields.prompt, 'user', 'attachment.prompt');
  } else if (Array.isArray(rendered)) {
    for (const part of rendered)
      run.addContext(name, readResultText(run, isObject(part) ? (part.content ?? part) : part));
  } else run.addContext(name, toText(CONTENT_ONLY_ATTACHMENTS.has(type) ? fields.content : attachment));
}

/** The model never sees such a line. Claude Code links every line of the conversation by a `uuid`. */
function isBookkeeping(line: Fields): boolean {
  const type = toText(line.type);
  return (
    BOOKKEEPING_TYPES.has(type) || ('sessionId' in line && !('uuid' in line) && !CONVERSATION_TYPE.test(type))
  );
}

export function readTranscriptLine(run: TrajectoryBuilder, line: Fields): void {
  const { message } = line;
  if (isBookkeeping(line)) return;
  if (CONVERSATION_TYPE.test(toText(line.type))) run.addUnknownProse(line, LINE_KEYS);
  if (isObject(message)) {
    const role = message.role ?? line.role ?? line.type;
    if (role === 'user') readUserLine(run, line, message);
    else readChatMessage(run, message, role);
    if (message.stop_reason === 'tool_use') run.markAsThought();
  } else if (line.type === 'attachment') readAttachment(run, line);
  else if (line.type === 'system') {
    run.addContext(CONTEXT_NAME_BY_SYSTEM_SUBTYPE.get(line.subtype) ?? 'attachment', toText(line.content));
  } else run.addUnknownMessage(line);
}

/**
 * Returns the indexes of `lines` in reading order. Claude Code sometimes writes a fast tool's result before its
 * call, which the result's `parentUuid` names.
 */
export function orderTranscriptLines(lines: unknown[]): Iterable<number> {
  if (!lines.some((line) => isObject(line) && line.parentUuid)) return lines.keys();
  const indexByUuid = new Map<unknown, number>();
  for (const [index, line] of lines.entries()) {
    if (isObject(line) && line.uuid && !indexByUuid.has(line.uuid)) indexByUuid.set(line.uuid, index);
  }
  const positions = lines.map((line, index) => {
    const isResult = isObject(line) && isObject(line.message) && hasToolResult(line.message.content);
    const parentIndex = isResult ? (indexByUuid.get(line.parentUuid) ?? -1) : -1;
    return Math.max(index, parentIndex + 0.5);
  });
  return [...lines.keys()].sort((a, b) => (positions[a] ?? a) - (positions[b] ?? b));
}
