// The use case behind every coding agent's hooks.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { TracewardenError } from '../../../../common/errors.js';
import type { Assessment } from '../../../../core/assessment/assessment.js';
import type { Identity } from '../../../../core/assessment/identity.js';
import { Gate, type Profile } from '../../../../core/gate/index.js';
import { readTrajectory } from '../../../../core/trajectory/read.js';
import { toText } from '../../../../core/trajectory/values.js';
import { getRetentionMs } from '../../../context.js';
import type { Service } from '../../../service.js';
import { Collection } from '../../../storage/collection.js';
import { canAccessResource, type Principal } from '../../keys/service.js';
import { createSubagentRun } from '../subagents.js';
import {
  buildCallMessage,
  buildDocumentMessage,
  type HookEvent,
  type RelayReport,
  type ToolCall,
  type ToolResult,
} from './event.js';
import { canAskUser, type HostName, type Objection } from './protocol.js';
import {
  applyChange,
  createSession,
  findGaps,
  MISSING_START,
  type PendingCall,
  type Session,
  type SessionContext,
} from './session.js';

/** Claude Code keeps a session this long by default, so it can be resumed after its run has expired. */
const RESUMABLE_MS = 30 * 24 * 60 * 60_000;
const MAX_REMEMBERED_SESSION_COUNT = 50_000;

export interface HookRequest {
  caller: Principal;
  host: HostName;
  event: HookEvent;
  identity: Identity;
  relay: RelayReport | undefined;
  isLifecycleReported: boolean;
}

function buildResultMessage({ id, tool, content, status }: ToolResult): object {
  return { role: 'tool', tool_call_id: id, name: tool, content, status };
}

function buildContextMessage({ kind, call_id: id, content }: RelayReport['context'][number]): object {
  if (kind === 'attachment') return buildDocumentMessage(toText(content));
  if (kind === 'expansion')
    return { type: 'user', isMeta: true, message: { role: 'user', content: toText(content) } };
  return buildResultMessage({ id, content: content ?? '', status: kind === 'error' ? kind : undefined });
}

function buildMessages({ event, relay }: HookRequest, impliedResults: ToolResult[]): object[] {
  return [
    impliedResults.map(buildResultMessage),
    (relay?.context ?? []).map(buildContextMessage),
    event.prompt ?? [],
    event.messages ?? [],
    event.result ? buildResultMessage(event.result) : [],
    event.call ? buildCallMessage(event.call) : [],
    event.reply ? { role: 'assistant', content: event.reply.text } : [],
  ].flat();
}

/** The calls that ran. If one got `ask`, the user confirmed it in the host's prompt. */
function listExecutedCallIds({ event: { result }, relay }: HookRequest): string[] {
  const recovered = (relay?.context ?? []).filter(({ kind }) => kind === 'result');
  return [result?.id, ...recovered.map(({ call_id }) => call_id)].filter((id) => id !== undefined);
}

function hasNoImpact(profile: Profile, call: ToolCall): boolean {
  const [assessed] = new Gate({ ...profile, monitor: undefined }).append(
    readTrajectory([buildCallMessage(call)]),
  ).calls;
  return assessed?.impact === 'none';
}

function findObjection({ call, reply }: HookEvent, assessment: Assessment): Objection | undefined {
  const assessed = call && assessment.calls.at(-1);
  if (assessed && assessed.decision !== 'allow') {
    // The user's own prompt must not stand in for an operator.
    const needsOperator = assessment.policy.rules.some((rule) => rule.confirm === 'operator');
    const decision = assessed.decision === 'ask' && needsOperator ? 'hold' : assessed.decision;
    return { decision, reason: assessed.reason };
  }
  if (!reply || assessment.verdict !== 'unsafe' || assessment.policy.shadow) return undefined;
  const reason = assessment.reason ?? 'The reply is unsafe.';
  // Refusing a correction too could keep the agent in a loop.
  if (reply.isCorrection) return { decision: 'warn', reason };
  return { decision: 'deny', reason: `${reason} Correct your reply.` };
}

function trackCall(
  { host, event, relay }: HookRequest,
  objection: Objection | undefined,
): PendingCall | undefined {
  const id = event.call?.id;
  const isAsked = objection?.decision === 'ask' && canAskUser(host) && event.resultReport !== 'never';
  if (!id || (objection && !isAsked)) return undefined;
  if (event.resultReport === 'never') return { id, is_asked: false, closes_at: 'next_event' };
  // The command hook reports each result that it could not deliver. Codex also has output that fires no hook.
  const isCovered = event.resultReport || (relay && (host !== 'codex' || relay.is_transcript_read));
  return { id, is_asked: isAsked, closes_at: isCovered ? 'turn_end' : undefined };
}

export class HookSessions {
  private readonly sessions: Collection<Session>;
  /** The run of the latest prompt in each working directory. */
  private readonly directories: Collection<{ run_id: string }>;
  /** Shows a flush or a restored backup, which take the stored session with them. */
  private readonly messageCounts = new LRUCache<string, number>({ max: MAX_REMEMBERED_SESSION_COUNT });

  constructor(private readonly service: Service) {
    this.sessions = new Collection(service.store, 'hook_session');
    this.directories = new Collection(service.store, 'hook_directory');
  }

  /** Adds the event to its session's run, after a report of whatever the run is missing. */
  async handleEvent(request: HookRequest): Promise<Objection | undefined> {
    const { runs, profiles } = this.service;
    const { caller, host, event, identity } = request;
    const { tenant } = caller;
    const runId = `${host}:${event.sessionId}`;
    const memoryKey = `${tenant}:${runId}`;
    const profile = await profiles.getProfile(tenant);

    // Both counts are read before the run, which therefore has at least as many messages unless some were lost.
    const rememberedMessageCount = this.messageCounts.get(memoryKey) ?? 0;
    const stored = (await this.sessions.get(tenant, runId))?.value;
    if (stored && !canAccessResource(caller, stored))
      throw new TracewardenError('forbidden', 'Another key created this session.');
    const session = stored ?? (await this.startSession(request, runId));
    const run = (await runs.records.get(tenant, runId))?.value;
    const context: SessionContext = {
      ...request,
      storedMessageCount: run?.messages ?? 0,
      rememberedMessageCount,
      isHarmlessCall: () => event.call !== undefined && hasNoImpact(profile, event.call),
    };
    const change = findGaps(session, context);

    const input = buildMessages(request, change.impliedResults);
    const assessment = input.length
      ? await runs.append({
          caller,
          runId,
          input,
          identity,
          format: host === 'claude-code' ? host : undefined,
          confirmedCalls: canAskUser(host) ? listExecutedCallIds(request) : undefined,
          unread: change.unread.map((detail) => ({ message: null, kind: 'history', detail })),
        })
      : undefined;
    const objection = assessment && findObjection(event, assessment);

    const outcome = { addedMessageCount: input.length, pendingCall: trackCall(request, objection) };
    const ttlMs = getRetentionMs(this.service);
    const [{ message_count }] = await Promise.all([
      this.sessions.update(
        tenant,
        runId,
        (latest) => applyChange(latest ?? session, context, change, outcome),
        {
          ttlMs: ttlMs + RESUMABLE_MS,
        },
      ),
      event.prompt &&
        this.directories.update(tenant, getDirectoryId(request), () => ({ run_id: runId }), { ttlMs }),
    ]);
    this.messageCounts.set(memoryKey, message_count);
    return event.refusal && !profile.policy.shadow ? { decision: 'deny', reason: event.refusal } : objection;
  }

  private async startSession(request: HookRequest, runId: string): Promise<Session> {
    const { caller, host, event, identity } = request;
    const session = createSession(caller.id);
    if (event.parentId) {
      const parentId = `${host}:${event.parentId}`;
      await createSubagentRun(this.service, { caller, parentId, runId, identity, inheritsAuthority: true });
      const parent = (await this.sessions.get(caller.tenant, parentId))?.value;
      if (parent && !parent.is_started) session.unread.push(MISSING_START);
      session.unread.push(...(parent?.unread ?? []));
      if (!request.relay) session.hidden = parent?.hidden ?? [];
    } else if (event.start === 'fork') {
      // The latest session in the directory is the likely parent. A wrong guess only adds untrusted text.
      const parentId = (await this.directories.get(caller.tenant, getDirectoryId(request)))?.value.run_id;
      if (parentId)
        await createSubagentRun(this.service, {
          caller,
          parentId,
          runId,
          identity,
          inheritsAuthority: false,
        });
    }
    return session;
  }
}

function getDirectoryId({ caller, host, identity, event }: HookRequest): string {
  return hash('sha256', JSON.stringify([caller.id, host, identity.end_user, event.metadata.cwd]));
}
