import type { Assessment } from '../../../core/assessment/assessment.js';
import { type Identity, pickIdentity } from '../../../core/assessment/identity.js';
import { BYPASS } from '../../../core/gate/index.js';
import type { Approval } from '../approvals/schema.js';
import type { WebhookEvent } from '../webhooks/events.js';
import { buildWebhookPayload } from './summary.js';

export function buildRunEvent(
  runId: string,
  identity: Identity,
  type: WebhookEvent['type'],
  data: WebhookEvent['data'],
): WebhookEvent {
  return {
    type,
    data: { run_id: runId, ...pickIdentity(identity), ...data },
    page: `runs/${encodeURIComponent(runId)}`,
  };
}

/** The webhook events of one step. `hasAlerted` says that the run has had its one risk alert. */
export function buildStepEvents(
  runId: string,
  assessment: Assessment,
  approvals: Approval[],
  hasAlerted: boolean,
): WebhookEvent[] {
  const events: WebhookEvent[] = [];
  const addEvent = (type: WebhookEvent['type'], data: WebhookEvent['data']) =>
    events.push(buildRunEvent(runId, assessment, type, data));

  if (assessment.verdict === 'unsafe') addEvent('verdict.unsafe', buildWebhookPayload(assessment));
  if (assessment.prefix_risk?.alert && !hasAlerted) addEvent('risk.alert', assessment.prefix_risk);
  for (const { kind, call_id = null, message, summary } of assessment.findings) {
    if (kind === BYPASS) addEvent('gate.bypassed', { call_id, message, reason: summary });
  }
  for (const approval of approvals) {
    const { id, status, call_id, tool, reason, operator_reason, confirm, expires_at = null } = approval;
    if (status !== 'pending') continue;
    const data = {
      call_id,
      tool,
      arguments: approval.arguments,
      reason,
      operator_reason,
      confirm,
      expires_at,
    };
    addEvent('approval.requested', { approval_id: id, ...data });
  }
  return events;
}
