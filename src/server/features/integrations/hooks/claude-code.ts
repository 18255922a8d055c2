import { z } from 'zod';
import { isObject } from '../../../../common/json.js';
import { toText } from '../../../../core/trajectory/values.js';
import {
  buildReply,
  commonFields,
  type HookAction,
  type HookEvent,
  hostIdSchema,
  identifySession,
  parseStartSource,
  subagentFields,
  translateAnswers,
} from './event.js';

/** Their responses echo the agent's own words, and files that the model is not shown. */
const ECHOING_TOOLS = new Set<unknown>(['Write', 'Edit', 'MultiEdit', 'NotebookEdit', 'TodoWrite']);
const USER_SOURCES = new Set([undefined, 'user', 'sdk']);
const QUESTION_TOOL = 'AskUserQuestion';
const FILE_MENTION = /(?:^|\s)@(?:"|[\w~./-]{0,500}[./]\w)/;

export const claudeCodeSchema = z.looseObject({
  ...commonFields,
  ...subagentFields,
  prompt_id: hostIdSchema.optional(),
  attachments: z.array(z.looseObject({ type: z.string() })).optional(),
  error: z.unknown().optional(),
  tool_calls: z
    .array(
      z.looseObject({
        tool_name: z.string(),
        tool_use_id: z.string(),
        tool_response: z.unknown().optional(),
      }),
    )
    .optional(),
});

type Hook = z.infer<typeof claudeCodeSchema>;

/** What the model is shown of a response. Wrapped in JSON, the same text would be judged as a record's field. */
function extractVisibleContent(tool: string | undefined, response: unknown): unknown {
  if (ECHOING_TOOLS.has(tool)) return '';
  if (!isObject(response)) return response ?? '';
  if (tool === 'Read' && isObject(response.file)) {
    const { content, base64 } = response.file;
    return (
      content ?? (base64 ? [{ type: response.type === 'image' ? 'image' : 'file', data: '' }] : response)
    );
  }
  if (tool === 'WebFetch') return response.result ?? response;
  if (tool === 'Agent' || tool === 'Task') return response.content ?? { ...response, prompt: undefined };
  if (tool !== 'Bash' || typeof response.stdout !== 'string') return response;
  return [response.stdout, response.stderr].filter(Boolean).map(toText).join('\n');
}

function translatePrompt({ prompt = '', attachments = [], source, prompt_id = '' }: Hook): HookAction {
  const media = attachments.map(({ type }) => ({ type: type === 'image' ? type : 'file' }));
  const message = { role: 'user', content: [prompt, ...media] };
  return {
    prompt: { type: 'user', message, isMeta: !USER_SOURCES.has(source) },
    hidden: FILE_MENTION.test(prompt)
      ? { id: prompt_id, detail: 'A file that the prompt mentions with @ was not received.' }
      : undefined,
  };
}

function translateResult(hook: Hook): HookAction {
  const { tool_name: tool, tool_use_id: id, tool_response: response } = hook;
  const result = { id, tool, content: extractVisibleContent(tool, response) };
  if (tool === QUESTION_TOOL) return translateAnswers(hook.tool_input, response, result);
  if (tool !== 'Skill') return { result };
  return { result, hidden: { id: id ?? '', detail: "A skill's text was not received." } };
}

function translateAction(hook: Hook): HookAction {
  const { tool_name: tool, tool_use_id: id, tool_input: args, prompt_id = '' } = hook;
  switch (hook.hook_event_name) {
    case 'SessionStart':
      return { start: parseStartSource(hook.source) };
    case 'UserPromptSubmit':
      return translatePrompt(hook);
    case 'UserPromptExpansion':
      return { hidden: { id: prompt_id, detail: "A slash command's text was not received." } };
    case 'PreSkillShellCommand':
      return { call: { id, tool, args }, resultReport: 'never' };
    case 'PreToolUse':
      if (tool !== QUESTION_TOOL)
        return { call: { id, tool, args }, resultReport: ECHOING_TOOLS.has(tool) ? 'optional' : undefined };
      // A question only shows text to the user. Answers that the agent filled in would pass for the user's.
      return isObject(args) && isObject(args.answers) && Object.keys(args.answers).length
        ? { refusal: `${QUESTION_TOOL} may not set "answers". Ask again without them.` }
        : {};
    case 'PostToolUse':
      return translateResult(hook);
    case 'PostToolUseFailure':
      return { result: { id, tool, content: hook.error ?? '', status: 'error' } };
    case 'PostToolBatch':
      return {
        batchResults: (hook.tool_calls ?? []).map((call) => ({
          id: call.tool_use_id,
          tool: call.tool_name,
          content: extractVisibleContent(call.tool_name, call.tool_response),
        })),
      };
    case 'Interrupt':
      return { isInterrupt: true };
    case 'Stop':
      return { reply: buildReply(hook.last_assistant_message, hook.stop_hook_active) };
    default:
      return {};
  }
}

export function translateClaudeCode(hook: Hook): HookEvent {
  return { ...identifySession(hook), promptId: hook.prompt_id, ...translateAction(hook) };
}
