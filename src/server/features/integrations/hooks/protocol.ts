// Each host's hook events and answers. The command hook loads this file on every event, so it imports nothing.

export const HOST_NAMES = ['claude-code', 'codex', 'gemini', 'cursor'] as const;

export type HostName = (typeof HOST_NAMES)[number];

/** Names the event where the body cannot be read. Settings that send it also report each session's start. */
export const EVENT_HEADER = 'x-tracewarden-event';
/** Holds the error code on an answer whose event was not recorded. The status is 200 even then. */
export const ERROR_HEADER = 'x-tracewarden-error';
export const DENIAL_PREFIX = 'Blocked by Tracewarden: ';

const MAX_REASON_LENGTH = 2000;
const CONFIRMATION_HINT = ' It can be retried once it is confirmed.';

/** What an event is about, which decides the shape of its answer. A `notice` cannot be answered. */
export type EventKind = 'start' | 'prompt' | 'call' | 'result' | 'reply' | 'notice';

/** The first event of each kind is the host's general one. */
export const EVENT_KINDS: Record<HostName, Record<string, EventKind>> = {
  'claude-code': {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    UserPromptExpansion: 'prompt',
    PreToolUse: 'call',
    PreSkillShellCommand: 'call',
    PostToolUse: 'result',
    PostToolUseFailure: 'result',
    PostToolBatch: 'result',
    Interrupt: 'notice',
    Stop: 'reply',
  },
  codex: {
    SessionStart: 'start',
    UserPromptSubmit: 'prompt',
    PreToolUse: 'call',
    PostToolUse: 'result',
    Stop: 'reply',
  },
  gemini: {
    SessionStart: 'start',
    BeforeAgent: 'prompt',
    BeforeTool: 'call',
    AfterTool: 'result',
    AfterAgent: 'reply',
  },
  cursor: {
    sessionStart: 'start',
    beforeSubmitPrompt: 'prompt',
    preToolUse: 'call',
    beforeReadFile: 'call',
    subagentStart: 'call',
    postToolUse: 'result',
    postToolUseFailure: 'result',
    afterAgentResponse: 'reply',
  },
};

export interface Objection {
  /** `hold` waits for an operator, `warn` only tells the user, and `error` means that nothing was checked. */
  decision: 'ask' | 'hold' | 'deny' | 'warn' | 'error';
  reason: string;
}

export type HookAnswer = Record<string, unknown>;

function formatReason({ decision, reason }: Objection, canAsk: boolean): string {
  const text = reason.slice(0, MAX_REASON_LENGTH);
  if (decision === 'error') return `Tracewarden could not check this: ${text}`;
  if (decision === 'deny') return DENIAL_PREFIX + text;
  if (decision === 'hold') return `${DENIAL_PREFIX}${text} It can be retried once an operator approves it.`;
  return decision === 'ask' && !canAsk ? DENIAL_PREFIX + text + CONFIRMATION_HINT : `Tracewarden: ${text}`;
}

/**
 * Only Claude Code can put `ask` to the user. Codex and Cursor would run the call, and Gemini CLI without a
 * terminal would wait forever.
 */
export const canAskUser = (host: HostName): boolean => host === 'claude-code';

/** No objection is `{}` and never `allow`, which would skip the user's own permission prompt. */
export function buildAnswer(host: HostName, eventName: string, objection?: Objection): HookAnswer {
  const kind = EVENT_KINDS[host][eventName];
  if (!objection || !kind || kind === 'notice') return {};
  const reason = formatReason(objection, canAskUser(host));
  if (host === 'cursor') {
    if (kind === 'prompt') return { continue: false, user_message: reason };
    return kind === 'call' ? { permission: 'deny', user_message: reason, agent_message: reason } : {};
  }
  if (kind === 'call' && host !== 'gemini') {
    const isDoubt = objection.decision === 'ask' || objection.decision === 'error';
    const permissionDecision = isDoubt && canAskUser(host) ? 'ask' : 'deny';
    return {
      hookSpecificOutput: { hookEventName: eventName, permissionDecision, permissionDecisionReason: reason },
    };
  }
  if (kind === 'call' || kind === 'prompt' || objection.decision === 'deny')
    return { decision: host === 'gemini' ? 'deny' : 'block', reason };
  // Claude Code's HTTP hooks cannot send a result again, so the turn ends before anything acts on it.
  if (kind === 'result' && host === 'claude-code') return { continue: false, stopReason: reason };
  return { systemMessage: reason };
}
