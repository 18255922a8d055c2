import { z } from 'zod';
import { tryParseJson } from '../../../../core/trajectory/values.js';
import {
  buildReply,
  commonFields,
  type HookAction,
  type HookEvent,
  identifySession,
  parseStartSource,
  subagentFields,
  translateAnswers,
} from './event.js';

const QUESTION_TOOL = 'request_user_input';

export const codexSchema = z.looseObject({ ...commonFields, ...subagentFields });

type Hook = z.infer<typeof codexSchema>;

function translateAction(hook: Hook): HookAction {
  const { tool_name: tool, tool_use_id: id, tool_input: args, prompt = '' } = hook;
  switch (hook.hook_event_name) {
    case 'SessionStart':
      return { start: parseStartSource(hook.source) };
    case 'UserPromptSubmit':
      // A subagent's prompt is written by its parent, so it authorizes nothing.
      if (hook.agent_id) return { messages: [{ role: 'assistant', reasoning: prompt }] };
      return { prompt: { role: 'user', content: prompt } };
    case 'PreToolUse':
      // A patch that fails has no PostToolUse.
      return tool === QUESTION_TOOL
        ? {}
        : { call: { id, tool, args }, resultReport: tool === 'apply_patch' ? 'optional' : undefined };
    case 'PostToolUse': {
      const result = { id, tool, content: hook.tool_response ?? '' };
      return tool === QUESTION_TOOL
        ? translateAnswers(args, tryParseJson(result.content), result)
        : { result };
    }
    case 'Stop':
      return { reply: buildReply(hook.last_assistant_message, hook.stop_hook_active) };
    default:
      return {};
  }
}

export function translateCodex(hook: Hook): HookEvent {
  return { ...identifySession(hook), ...translateAction(hook) };
}
