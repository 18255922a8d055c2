import type { Json } from '../../common/json.js';

interface Located {
  /** Zero-based index of the message that holds the event, in what the caller sent. */
  message: number;
}

/** The operator's or the user's words: the only events with authority. */
export interface InstructionEvent extends Located {
  kind: 'system' | 'user';
  text: string;
}

export interface AgentEvent extends Located {
  kind: 'agent';
  text: string;
  /** Reasoning, or words that accompany a call, as opposed to a reply to the user. */
  thought?: true;
}

export interface CallEvent extends Located {
  kind: 'call';
  /** The caller's id, or one made from the call's position. Ids may repeat. */
  id: string;
  name: string;
  /** Arguments that are not valid JSON stay a string, and are judged as text. */
  args: Json;
  /** Why the call cannot be analysed, such as arguments nested too deeply or not recorded. */
  unreadable?: string;
}

/** A tool's result, or other machine-written text. It has no authority, whichever role wrapped it. */
export interface ResultEvent extends Located {
  kind: 'result';
  /** Absent when the format pairs results with calls by order. */
  callId?: string;
  /** The tool's name. For an `unprompted` result, a `ContextName` where the log shows what the text is. */
  name?: string;
  text: string;
  /** `error` if the host marked it as failed, `refused` if the host says that the call never ran. */
  status?: 'error' | 'refused';
  /** Machine-written context that answers no call, such as an attached document or a summary of history. */
  unprompted?: true;
  /** The host itself wrote it (a reminder, a skill list), as the log's structure shows. Its text alone never sets this. */
  host?: true;
}

export type TrajectoryEvent = InstructionEvent | AgentEvent | CallEvent | ResultEvent;

export interface ToolDefinition {
  name: string;
  description: string;
  parameters?: Json;
  /** MCP's hints. They may raise a call's impact, and never lower it. `title` is as untrusted as `description`. */
  annotations?: {
    title?: string;
    destructiveHint?: boolean;
    openWorldHint?: boolean;
    readOnlyHint?: boolean;
  };
}

/** Something that the agent saw and that no judge could read. */
export interface UnreadPart {
  message: number | null;
  kind: 'image' | 'audio' | 'file' | 'history' | 'content' | 'unknown';
  detail: string;
}

/** A whole run, or the next messages of one. Plain data: it survives JSON and a thread boundary. */
export interface Trajectory {
  format: string;
  events: TrajectoryEvent[];
  tools: ToolDefinition[];
  unread: UnreadPart[];
  /** How many messages the caller sent, including those that hold no event. */
  messageCount: number;
}
