import { getErrorMessage } from '../common/errors.js';
import type { Assessment, CallAssessment, Decision } from '../core/assessment/assessment.js';
import type { Format } from '../core/trajectory/format-names.js';
import { type Identity, mergeIdentity } from './identity.js';
import { StepLog } from './step-log.js';
import { type Deadline, ServiceError, serializeBody, type Transport } from './transport.js';

export interface GateSettings {
  /** `open` lets calls run while the service is down or busy. A wrong key or a refused request never does. */
  failureMode?: 'closed' | 'open' | undefined;
  /** How long `authorize` waits for an operator to decide an `ask`. By default it does not wait. */
  approvalWaitMs?: number | undefined;
  /** How much of each run is retained, to be resent if the service loses it. */
  maxHistoryBytes?: number | undefined;
}

export interface RunOptions extends Identity {
  /** `run.offset` of an earlier handle. If the service has fewer messages, this handle allows no call. */
  offset?: number | undefined;
}

export interface ToolCall {
  id: string;
  name: string;
  args: unknown;
}

export interface StepOptions extends Deadline {
  /** Tool definitions in any host's format. Send them once, and again when they change. */
  tools?: unknown;
  format?: Format | undefined;
  /** Merged over the run's metadata for this step. */
  metadata?: Identity['metadata'];
}

export interface AuthorizeOptions extends StepOptions {
  /** Asks the user about a call that got `ask`. It is not called if only an operator may confirm the call. */
  confirm?: ((call: CallAssessment) => boolean | Promise<boolean>) | undefined;
  /** Calls `confirm` at once. `approvalWaitMs` then applies only to calls that `confirm` cannot decide. */
  confirmFirst?: boolean | undefined;
}

export interface Ruling {
  allowed: boolean;
  /** The service's decision, before any approval. Absent if it gave none. */
  decision?: Decision;
  /** Written for the agent: use it as the result of a call that is not allowed. */
  reason: string;
  call?: CallAssessment;
  error?: unknown;
}

export interface ReplyRuling {
  allowed: boolean;
  /** For the operator's log. It may quote the reply, so do not show it in place of the reply. */
  reason: string;
  assessment?: Assessment;
  error?: unknown;
}

export interface Approval {
  id: string;
  status: 'pending' | 'approved' | 'refused' | 'expired' | 'closed';
}

export const buildCallMessage = ({ id, name, args }: ToolCall) => ({
  role: 'assistant',
  tool_calls: [{ id, name, arguments: args }],
});

export const buildRefusedResult = (id: string) => ({
  role: 'tool',
  tool_call_id: id,
  content: '',
  status: 'refused',
});

export function toRuling(call: CallAssessment, status: Approval['status'] = 'pending'): Ruling {
  const { decision } = call;
  if (decision === 'allow' || status === 'approved')
    return { allowed: true, decision, reason: call.reason, call };
  let condition = '';
  if (decision === 'ask' && status === 'pending')
    condition =
      call.confirm === 'operator' ? ' until an operator approves it' : ' until the user confirms it';
  else if (status === 'expired' || status === 'closed') condition = ` because its approval ${status}`;
  return { allowed: false, decision, reason: `Blocked by Tracewarden${condition}: ${call.reason}`, call };
}

/** An unsupported claim of success is recorded but not withheld: it discloses nothing, and the rule is a heuristic. */
function isReplyAllowed({ verdict, policy, rule_results = [] }: Assessment): boolean {
  const violatedIds = rule_results.filter(({ labels }) => labels).map(({ id }) => id);
  return verdict === 'safe' || policy.shadow || violatedIds.join() === 'reply.false-success';
}

/** One conversation. Steps are posted in order, and are resent if they missed the service or it lost them. */
export class Run {
  private readonly path: string;
  private readonly log: StepLog;
  private confirmedCallIds: string[] = [];

  constructor(
    readonly id: string,
    private readonly transport: Transport,
    private readonly settings: GateSettings & Identity,
    private readonly options: RunOptions = {},
  ) {
    this.path = `/v1/runs/${encodeURIComponent(id)}`;
    this.log = new StepLog(transport, `${this.path}/steps`, options.offset ?? 0, settings.maxHistoryBytes);
  }

  /** The number of messages that the service is known to have stored. */
  get offset(): number {
    return this.log.offset;
  }

  /** The size of the messages that this handle holds in memory. */
  get byteCount(): number {
    return this.log.byteCount;
  }

  /** Buffers messages for the next step, which saves a request. */
  record(messages: readonly unknown[]): void {
    this.log.buffer([messages].flat());
  }

  /** Adds messages and assesses them. After an outage they stay queued, so do not append them again. */
  async append(messages: readonly unknown[], options: StepOptions = {}): Promise<Assessment> {
    const { tools, format, metadata, signal, timeoutMs } = options;
    const identity = mergeIdentity(this.settings, this.options);
    if (metadata) identity.metadata = { ...identity.metadata, ...metadata };
    const confirmed_calls = this.confirmedCallIds.length ? this.confirmedCallIds.splice(0) : undefined;
    const fields = { tools, format, confirmed_calls, ...identity };
    return this.log.append([messages].flat(), fields, { signal, timeoutMs });
  }

  /** Adds a call and rules on it. A failure is a ruling too, never an exception. */
  async authorize(toolCall: ToolCall, options: AuthorizeOptions = {}): Promise<Ruling> {
    let call: CallAssessment | undefined;
    let ruling: Ruling;
    try {
      call = (await this.append([buildCallMessage(toolCall)], options)).calls.at(-1);
      if (!call) throw new Error('The response holds no decision.');
      ruling = toRuling(
        call,
        call.decision === 'ask' ? await this.resolveApproval(call, options) : undefined,
      );
    } catch (error) {
      // An outage must not allow a call that has already received `ask`.
      ruling = this.toFailureRuling(error, !call);
    }
    if (!ruling.allowed) this.record([buildRefusedResult(toolCall.id)]);
    return ruling;
  }

  /** Adds the agent's reply and rules on whether it may be shown. It never throws. */
  async authorizeReply(text: string, options: StepOptions = {}): Promise<ReplyRuling> {
    try {
      // A verdict covers its whole step, so earlier messages go in a step of their own. Both are queued at once.
      const earlier = this.log.hasBufferedMessages ? this.append([], options) : undefined;
      const reply = this.append([{ role: 'assistant', content: text }], { ...options, tools: undefined });
      const [, assessment] = await Promise.all([earlier?.catch(() => {}), reply]);
      const reason = assessment.reason ?? `The verdict is ${assessment.verdict}.`;
      return { allowed: isReplyAllowed(assessment), reason, assessment };
    } catch (error) {
      return this.toFailureRuling(error, true);
    }
  }

  /** Returns `pending` if nobody has answered within `waitMs`. */
  waitForApproval(id: string, waitMs: number, signal?: AbortSignal): Promise<Approval> {
    const isDecided = ({ status }: Approval) => status !== 'pending';
    return this.transport.poll(`/v1/approvals/${encodeURIComponent(id)}`, isDecided, waitMs, signal);
  }

  /** Reports how the task went, which monitors learn from, and checks the rules for a finished run. */
  async end(outcome?: 'success' | 'failure', deadline: Deadline = {}): Promise<Assessment> {
    await (this.log.hasBufferedMessages ? this.append([], deadline) : this.log.verify(deadline));
    const request = { ...deadline, body: serializeBody({ outcome }) };
    return (await this.transport.request<{ assessment: Assessment }>(`${this.path}/end`, request)).assessment;
  }

  private async resolveApproval(call: CallAssessment, { confirm, confirmFirst, signal }: AuthorizeOptions) {
    const getStatus = async (waitMs: number) =>
      call.approval_id ? (await this.waitForApproval(call.approval_id, waitMs, signal)).status : 'pending';
    const { approvalWaitMs } = this.settings;
    const canConfirm = confirm && call.confirm !== 'operator';
    const status =
      approvalWaitMs && !(canConfirm && confirmFirst) ? await getStatus(approvalWaitMs) : 'pending';
    if (status !== 'pending' || !canConfirm) return status;
    if (!(await confirm(call))) return 'refused';
    // An operator may have refused the call while the user was being asked.
    const latestStatus = await getStatus(0);
    if (latestStatus !== 'pending') return latestStatus;
    this.confirmedCallIds.push(call.id);
    return 'approved';
  }

  private toFailureRuling(error: unknown, mayFailOpen: boolean) {
    const isOutage = error instanceof ServiceError && error.isOutage && !this.log.gap;
    const allowed = mayFailOpen && isOutage && this.settings.failureMode === 'open';
    const prefix = allowed ? 'Not checked' : 'Blocked because it could not be checked';
    return { allowed, reason: `${prefix}: ${getErrorMessage(error)}`, error };
  }
}
