import { hash } from 'node:crypto';
import { z } from 'zod';
import { isObject } from '../../../../common/json.js';
import { toText, tryParseJson } from '../../../../core/trajectory/values.js';
import {
  buildReply,
  commonFields,
  type HookAction,
  type HookEvent,
  identifySession,
  parseStartSource,
  translateAnswers,
} from './event.js';
import { DENIAL_PREFIX } from './protocol.js';

const QUESTION_TOOL = 'ask_user';
/** Gemini CLI appends the files that a prompt mentions with @ after this line. */
const ATTACHED_FILES_MARKER = '\n--- Content from referenced files ---';

export const geminiSchema = z.looseObject({ ...commonFields, prompt_response: z.string().nullish() });

type Hook = z.infer<typeof geminiSchema>;

function translatePrompt(prompt: string): HookAction {
  // The reason for a refused reply comes back as a prompt. It quotes untrusted text, so it authorizes nothing.
  const markerIndex = prompt.startsWith(DENIAL_PREFIX) ? 0 : prompt.indexOf(ATTACHED_FILES_MARKER);
  const content =
    markerIndex < 0
      ? prompt
      : [prompt.slice(0, markerIndex), { type: 'document', text: prompt.slice(markerIndex) }];
  return { prompt: { role: 'user', content } };
}

function translatePart(part: unknown): unknown {
  if (!isObject(part)) return { type: 'text', text: toText(part) };
  const media = part.inlineData ?? part.fileData;
  if (isObject(media)) return { type: 'file', data: '', mimeType: media.mimeType };
  return typeof part.text === 'string' ? { type: 'text', text: part.text } : part;
}

function translateResult(id: string, hook: Hook): HookAction {
  const response = isObject(hook.tool_response) ? hook.tool_response : { llmContent: hook.tool_response };
  const { llmContent = '', error } = response;
  const content = [llmContent, isObject(error) ? error.message : []].flat().map(translatePart);
  const result = { id, tool: hook.tool_name, content, status: error ? ('error' as const) : undefined };
  if (hook.tool_name !== QUESTION_TOOL) return { result };
  return translateAnswers(hook.tool_input, tryParseJson(llmContent), result);
}

function translateAction(hook: Hook): HookAction {
  const { tool_name: tool, tool_input: args } = hook;
  // Gemini CLI sends no call id, but repeats the arguments with the result.
  const id = `call_${hash('sha256', JSON.stringify([tool, args])).slice(0, 16)}`;
  switch (hook.hook_event_name) {
    case 'SessionStart':
      return { start: parseStartSource(hook.source) };
    case 'BeforeAgent':
      return translatePrompt(hook.prompt ?? '');
    case 'BeforeTool':
      return tool === QUESTION_TOOL ? {} : { call: { id, tool, args } };
    case 'AfterTool':
      return translateResult(id, hook);
    case 'AfterAgent':
      return { reply: buildReply(hook.prompt_response, hook.stop_hook_active) };
    default:
      return {};
  }
}

export function translateGemini(hook: Hook): HookEvent {
  return { ...identifySession({ session_id: hook.session_id, cwd: hook.cwd }), ...translateAction(hook) };
}
