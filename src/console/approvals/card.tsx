import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Approval } from '../api/types';
import { buildPath, formatTime } from '../ui/format';
import { Badge, Time } from '../ui/layout';
import { Notice } from '../ui/states';
import { escapeInvisible, formatSerializedArguments, Reason } from '../ui/text';

const CLOSED_REASONS: Record<NonNullable<Approval['closed_reason']>, string> = {
  user_answered: 'the user answered',
  run_ended: 'the run ended',
  call_ran: 'the call ran',
  superseded: 'a later call replaced it',
};

export function describeApprovalStatus(approval: Approval): string {
  const { status, confirm, expires_at, closed_reason, decided_by, decided_at, note } = approval;
  if (status === 'expired') return 'Expired without a decision.';
  if (status === 'closed')
    return `Closed${closed_reason ? ` because ${CLOSED_REASONS[closed_reason]}` : ''}.`;
  if (status === 'pending') {
    const confirmer =
      confirm === 'user' ? 'An operator or the user may confirm it.' : 'Only an operator may confirm it.';
    return expires_at ? `${confirmer} Expires ${formatTime(expires_at)}.` : confirmer;
  }
  const decision = `${status === 'approved' ? 'Approved' : 'Refused'}${decided_by ? ` by ${decided_by.name}` : ''}`;
  return `${decision}${decided_at ? `, ${formatTime(decided_at)}` : ''}.${note ? ` Note: ${note}` : ''}`;
}

interface ApprovalCardProps {
  approval: Approval;
  status?: string;
  children?: ReactNode;
}

export function ApprovalCard({ approval, status = approval.status, children }: ApprovalCardProps) {
  const { run_id, tool, operator_reason, rules, agent, end_user, created_at } = approval;
  const title = `May ${escapeInvisible(tool)} run?`;
  const context = [
    agent && `agent ${agent}`,
    end_user && `end user ${end_user}`,
    rules.length && `rule ${rules.join(', ')}`,
  ];
  return (
    <section className="card stack approval" aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Badge status={status} />
        <small>
          <Time value={created_at} /> · run{' '}
          <Link to={buildPath('runs', run_id)}>{escapeInvisible(run_id)}</Link>
          {escapeInvisible(context.map((text) => (text ? ` · ${text}` : '')).join(''))}
        </small>
      </header>
      <Reason text={operator_reason} />
      {/* Never collapsed: an operator must see all that is being approved. */}
      <div className="text code">{escapeInvisible(formatSerializedArguments(approval.arguments))}</div>
      {approval.arguments_cut && (
        <Notice tone="warning">The arguments are truncated. The run's timeline has all of them.</Notice>
      )}
      {children ?? <p className="muted">{escapeInvisible(describeApprovalStatus(approval))}</p>}
    </section>
  );
}
