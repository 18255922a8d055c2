// What the hosts' hook payloads are translated to.
import { z } from 'zod';
import { isObject } from '../../../../common/json.js';
import { toText } from '../../../../core/trajectory/values.js';
import { idSchema } from '../../../http/schemas.js';

export interface ToolCall {
  id: string | undefined;
  tool: string | undefined;
  args: unknown;
}

export interface ToolResult {
  id: string | undefined;
  tool?: string | undefined;
  content: unknown;
  status?: 'error' | 'refused' | undefined;
}

/** Text that enters the model's context through no hook. The transcript has it under `id`. */
export interface HiddenContent {
  id: string;
  detail: string;
}

export interface HookAction {
  start?: 'new' | 'resume' | 'fork';
  prompt?: object;
  call?: ToolCall;
  /** Whether the host never reports a result for `call`, or may omit one that has no new text. */
  resultReport?: 'never' | 'optional' | undefined;
  result?: ToolResult;
  /** Every result of a batch of calls, including those that were reported before. */
  batchResults?: ToolResult[];
  /** The user ended the turn, so the pending calls have no results. */
  isInterrupt?: boolean;
  /** `isCorrection` if the agent already had to write this reply again. */
  reply?: { text: string; isCorrection: boolean } | undefined;
  messages?: object[];
  /** Why the call is denied without being judged. */
  refusal?: string;
  hidden?: HiddenContent | undefined;
}

export interface HookEvent extends HookAction {
  sessionId: string;
  /** The session whose agent started this one. */
  parentId?: string | undefined;
  promptId?: string | undefined;
  endUser?: string | undefined;
  metadata: Record<string, string | null | undefined>;
}

/** What the command hook adds to a payload, from its journal and from the host's transcript. */
export const relayReportSchema = z.object({
  event_count: z.int().min(0).describe('How many events of this session the service has acknowledged.'),
  unread: z.array(z.string().max(500)).max(20).describe('What the model saw and the hook cannot send.'),
  is_transcript_read: z.boolean(),
  seen_ids: z.array(z.string()).describe('The prompts and results that the transcript has reached.'),
  context: z
    .array(
      z.object({
        kind: z.enum(['result', 'error', 'expansion', 'attachment']),
        call_id: z.string().optional(),
        content: z.unknown(),
      }),
    )
    .describe('What the transcript holds and no event reported. It has no authority.'),
});

export type RelayReport = z.infer<typeof relayReportSchema>;

export const hostIdSchema = idSchema.max(120);

/** The fields that Claude Code, Codex and Gemini CLI spell alike. */
export const commonFields = {
  session_id: hostIdSchema,
  hook_event_name: z.string(),
  cwd: z.string().nullish(),
  source: z.string().optional(),
  prompt: z.string().optional(),
  tool_name: z.string().optional(),
  tool_input: z.unknown().optional(),
  tool_response: z.unknown().optional(),
  stop_hook_active: z.boolean().nullish(),
};

export const subagentFields = {
  agent_id: hostIdSchema.nullish(),
  agent_type: z.string().nullish(),
  permission_mode: z.string().nullish(),
  tool_use_id: z.string().max(500).optional(),
  last_assistant_message: z.string().nullish(),
};

export function identifySession(
  hook: z.infer<z.ZodObject<Pick<typeof commonFields, 'session_id' | 'cwd'> & typeof subagentFields>>,
): HookEvent {
  const { session_id, agent_id, cwd, agent_type, permission_mode } = hook;
  return {
    sessionId: agent_id ? `${session_id}:${agent_id}` : session_id,
    parentId: agent_id ? session_id : undefined,
    metadata: { cwd, agent_type, permission_mode },
  };
}

export function parseStartSource(source: string | undefined): NonNullable<HookAction['start']> {
  if (source === 'startup' || source === 'clear') return 'new';
  return source === 'fork' ? 'fork' : 'resume';
}

export function buildReply(text: string | null | undefined, isCorrection: boolean | null | undefined) {
  return text ? { text, isCorrection: Boolean(isCorrection) } : undefined;
}

export function buildDocumentMessage(text: string): object {
  return { role: 'user', content: [{ type: 'document', text }] };
}

export function buildCallMessage({ id, tool, args }: ToolCall): object {
  return { role: 'assistant', content: [{ type: 'tool_use', id, name: tool, input: args }] };
}

/**
 * A question tool's exchange as the conversation that it is: the agent's question, then the user's answer.
 * Hosts key an answer by the question's text, its id or its index. Without any answer, `output` is a result.
 */
export function translateAnswers(input: unknown, output: unknown, result: ToolResult): HookAction {
  const questions: unknown[] = isObject(input) && Array.isArray(input.questions) ? input.questions : [];
  const answers = isObject(output) && isObject(output.answers) ? output.answers : {};
  const messages = questions.filter(isObject).flatMap(({ question, id }, index) => {
    const entry = answers[toText(question)] ?? answers[toText(id)] ?? answers[index];
    const answer = [isObject(entry) ? entry.answers : entry].flat().map(toText).join('\n');
    if (!answer) return [];
    return [
      { role: 'assistant', content: toText(question) },
      { role: 'user', content: answer },
    ];
  });
  return messages.length ? { messages } : { result };
}
