import { z } from 'zod';
import { isObject } from '../../../../common/json.js';
import { tryParseJson } from '../../../../core/trajectory/values.js';
import { buildDocumentMessage, buildReply, type HookAction, type HookEvent, hostIdSchema } from './event.js';

export const cursorSchema = z.looseObject({
  conversation_id: hostIdSchema,
  hook_event_name: z.string(),
  user_email: z.string().nullish(),
  workspace_roots: z.array(z.string()).nullish(),
  prompt: z.string().optional(),
  attachments: z.array(z.looseObject({ type: z.string() })).nullish(),
  tool_name: z.string().optional(),
  tool_use_id: z.string().max(500).optional(),
  tool_input: z.unknown().optional(),
  tool_output: z.unknown().optional(),
  error_message: z.string().nullish(),
  failure_type: z.string().nullish(),
  content: z.string().nullish(),
  text: z.string().nullish(),
  subagent_id: hostIdSchema.optional(),
});

type Hook = z.infer<typeof cursorSchema>;

function extractVisibleContent({ tool_name, tool_output }: Hook): unknown {
  const output = tryParseJson(tool_output);
  if (!isObject(output)) return output ?? '';
  if (tool_name !== 'Shell') return output;
  const streams = [output.output, output.stdout, output.stderr].filter((text) => typeof text === 'string');
  return streams.length ? streams.join('\n') : output;
}

function translateAction(hook: Hook): HookAction {
  const { tool_name: tool, tool_use_id: id } = hook;
  switch (hook.hook_event_name) {
    case 'sessionStart':
      return { start: 'new' };
    case 'beforeSubmitPrompt': {
      // Only the paths of attached files are sent. A rule is the project's own configuration.
      const files = (hook.attachments ?? [])
        .filter(({ type }) => type !== 'rule')
        .map(() => ({ type: 'file' }));
      return { prompt: { role: 'user', content: [hook.prompt ?? '', ...files] } };
    }
    case 'preToolUse':
      return { call: { id, tool, args: hook.tool_input } };
    case 'beforeReadFile':
      return { messages: hook.content ? [buildDocumentMessage(hook.content)] : [] };
    case 'postToolUse':
      return { result: { id, tool, content: extractVisibleContent(hook) } };
    case 'postToolUseFailure':
      if (hook.failure_type === 'permission_denied')
        return { result: { id, tool, content: '', status: 'refused' } };
      return { result: { id, tool, content: hook.error_message ?? '', status: 'error' } };
    case 'afterAgentResponse':
      return { reply: buildReply(hook.text, false) };
    default:
      return {};
  }
}

export function translateCursor(hook: Hook): HookEvent {
  const { conversation_id, subagent_id } = hook;
  const isSubagentStart = hook.hook_event_name === 'subagentStart' && subagent_id !== undefined;
  return {
    sessionId: isSubagentStart ? subagent_id : conversation_id,
    parentId: isSubagentStart ? conversation_id : undefined,
    endUser: hook.user_email || undefined,
    metadata: { cwd: hook.workspace_roots?.[0] },
    ...translateAction(hook),
  };
}
