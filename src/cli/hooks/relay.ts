// Sends one hook event to the service, with what the service cannot know: what was sent before, and what was not.
import { basename, dirname, join } from 'node:path';
import { isObject } from '../../common/json.js';
import type { RelayReport } from '../../server/features/integrations/hooks/event.js';
import {
  ERROR_HEADER,
  EVENT_HEADER,
  EVENT_KINDS,
  type HookAnswer,
  type HostName,
} from '../../server/features/integrations/hooks/protocol.js';
import { postJson, readConnection } from './connection.js';
import { Journal } from './journal.js';
import { LINE_READERS, readTranscriptTail, type TranscriptTail } from './transcript.js';

const MISSED_RESULT = "A call's result did not reach the service.";
/** Stands for the id of a call that has none, and of transcript lines that were too large to send. */
const UNIDENTIFIED = 'unidentified';

type Payload = Record<string, unknown>;

function parsePayload(text: string): Payload {
  try {
    const payload: unknown = JSON.parse(text.replace(/^\uFEFF/, ''));
    if (isObject(payload)) return payload;
  } catch {
    // The parser's own message quotes the payload.
  }
  throw new Error("the hook's input is not a JSON object.");
}

function readTail(host: HostName, payload: Payload, journal: Journal): TranscriptTail | undefined {
  const { transcript_path: path, agent_id: agentId } = payload;
  const readLine = LINE_READERS[host];
  if (!readLine || typeof path !== 'string') return undefined;
  const isParentPath = host === 'claude-code' && typeof agentId === 'string';
  const ownPath = isParentPath
    ? join(path.replace(/\.jsonl$/, ''), 'subagents', `agent-${encodeURIComponent(agentId)}.jsonl`)
    : path;
  return readTranscriptTail(ownPath, journal.transcriptOffset, readLine);
}

function buildReport(journal: Journal, tail: TranscriptTail | undefined): RelayReport {
  const context = (tail?.context ?? []).filter(({ call_id }) => !call_id || !journal.settledIds.has(call_id));
  const unread = new Set(tail?.unread);
  if (journal.missedIds.difference(new Set(context.map(({ call_id }) => call_id))).size)
    unread.add(MISSED_RESULT);
  return {
    event_count: journal.eventCount,
    unread: [...unread],
    is_transcript_read: tail !== undefined,
    seen_ids: [...new Set(tail?.seen_ids)],
    context,
  };
}

/** Returns the service's answer. Throws if there is none, and the caller then fails closed. */
export async function relayEvent(host: HostName, connectionPath: string, input: string): Promise<HookAnswer> {
  const payload = parsePayload(input);
  // Cursor also runs the hooks in Claude Code's settings, with its own payloads.
  if (host === 'claude-code' && 'cursor_version' in payload) return {};
  const eventName = String(payload.hook_event_name);
  const kind = EVENT_KINDS[host][eventName];
  if (!kind) throw new Error(`${host} has no hook event "${eventName.slice(0, 100)}".`);
  const callId = typeof payload.tool_use_id === 'string' ? payload.tool_use_id : UNIDENTIFIED;
  const sessionName =
    eventName === 'subagentStart'
      ? [payload.subagent_id]
      : [payload.conversation_id ?? payload.session_id, payload.agent_id];
  const journal = new Journal(
    join(dirname(connectionPath), 'sessions'),
    [basename(connectionPath, '.json'), ...sessionName].filter(Boolean).join('.'),
  );

  let isAcknowledged = false;
  try {
    const {
      url,
      api_key = process.env.TRACEWARDEN_API_KEY ?? '',
      agent,
      end_user,
    } = readConnection(connectionPath);
    // What is missing matters before the agent acts, and by then the transcript is most likely to have it.
    const isCatchUp = kind !== 'start' && kind !== 'result';
    const tail = isCatchUp ? readTail(host, payload, journal) : undefined;
    const relay = { ...buildReport(journal, tail), ...(!isCatchUp && { unread: [] }) };
    const { status, headers, text } = await postJson(
      `${url}/v1/integrations/${host}`,
      { authorization: `Bearer ${api_key}`, [EVENT_HEADER]: eventName },
      { ...payload, agent, end_user, relay },
    );
    if (status !== 200) throw new Error(`the service at ${url} answered with status ${status}.`);
    const answer: HookAnswer = JSON.parse(text);
    if (headers[ERROR_HEADER]) {
      // Sending the same lines again would block every later event.
      if (headers[ERROR_HEADER] === 'too_large' && relay.context.length)
        journal.append({ transcript_offset: tail?.offset, missed_id: UNIDENTIFIED });
      return answer;
    }
    // The transcript's copy of a refusal is this hook's own reason, and is not sent back.
    const isSettled = callId !== UNIDENTIFIED && (kind === 'result' || Object.keys(answer).length > 0);
    const reportedIds = isCatchUp ? journal.missedIds : [];
    journal.append({
      is_acknowledged: true,
      settled_ids: [...reportedIds, ...(isSettled ? [callId] : [])],
      transcript_offset: tail?.offset,
    });
    isAcknowledged = true;
    if (kind === 'start') journal.deleteExpiredJournals();
    return answer;
  } finally {
    if (kind === 'result' && !isAcknowledged) journal.append({ missed_id: callId });
  }
}
