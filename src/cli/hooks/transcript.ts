// Reads the new lines of a host's transcript for what the model saw through no hook.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { isObject } from '../../common/json.js';
import type { RelayReport } from '../../server/features/integrations/hooks/event.js';

const MAX_TAIL_BYTES = 64 * 1024 * 1024;
/** Claude Code's attachments that quote a file, a server or an editor. The others are its own text. */
const CONTENT_ATTACHMENTS = new Set<unknown>(
  'file directory edited_text_file mcp_resource selected_lines_in_ide diagnostics hook_additional_context'.split(
    ' ',
  ),
);
const COMMAND_OUTPUT = /^<(?:bash|local-command)-std(?:out|err)>/;

export interface TranscriptTail extends Pick<RelayReport, 'context' | 'seen_ids' | 'unread'> {
  /** Where the next read starts. */
  offset: number;
}

type Fields = Record<string, unknown>;
type LineReader = (line: Fields, tail: TranscriptTail) => void;

const listObjects = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

function joinText(content: unknown): string {
  if (typeof content === 'string') return content;
  return listObjects(content)
    .map(({ text }) => text ?? '')
    .join('\n');
}

function readClaudeCodeLine(line: Fields, { context, seen_ids }: TranscriptTail): void {
  const { attachment, message, promptId } = line;
  if (isObject(attachment) && CONTENT_ATTACHMENTS.has(attachment.type)) {
    const rendered = listObjects(line.rendered).map(({ content }) => joinText(content));
    context.push({ kind: 'attachment', content: rendered.join('\n') || JSON.stringify(attachment) });
  }
  if (line.type !== 'user' || !isObject(message)) return;
  if (typeof promptId === 'string') seen_ids.push(promptId);
  const text = joinText(message.content);
  if (text && (line.isMeta || COMMAND_OUTPUT.test(text))) context.push({ kind: 'expansion', content: text });
  for (const { tool_use_id: id, is_error, content } of listObjects(message.content)) {
    if (typeof id !== 'string') continue;
    seen_ids.push(id);
    context.push({ kind: is_error ? 'error' : 'result', call_id: id, content });
  }
}

function readCodexLine({ type, payload }: Fields, { context, unread }: TranscriptTail): void {
  if (type !== 'response_item' || !isObject(payload)) return;
  if (payload.type === 'web_search_call')
    unread.push("A web search's results stay with the model's provider.");
  else if (typeof payload.call_id === 'string' && payload.output !== undefined)
    context.push({ kind: 'result', call_id: payload.call_id, content: payload.output });
}

export const LINE_READERS: Record<string, LineReader> = {
  'claude-code': readClaudeCodeLine,
  codex: readCodexLine,
};

/** Returns undefined if there is no transcript yet. A last line that is still being written is left for later. */
export function readTranscriptTail(
  path: string,
  offset: number,
  readLine: LineReader,
): TranscriptTail | undefined {
  let descriptor: number;
  try {
    descriptor = openSync(path, 'r');
  } catch {
    return undefined;
  }
  try {
    const { size } = fstatSync(descriptor);
    const start = offset > size ? 0 : offset;
    const tail: TranscriptTail = { context: [], seen_ids: [], unread: [], offset: size };
    if (size - start > MAX_TAIL_BYTES)
      return { ...tail, unread: [`More than ${MAX_TAIL_BYTES} bytes of the transcript were not read.`] };
    const buffer = Buffer.allocUnsafe(size - start);
    const bytes = buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, start));
    const length = bytes.lastIndexOf('\n') + 1;
    for (const text of bytes.toString('utf8', 0, length).split('\n')) {
      try {
        if (text.trim()) readLine(JSON.parse(text.trim()), tail);
      } catch {
        tail.unread.push('A line of the transcript is not a JSON object.');
      }
    }
    return { ...tail, offset: start + length };
  } finally {
    closeSync(descriptor);
  }
}
