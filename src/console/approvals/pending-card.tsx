import { useState } from 'react';
import { hasStatus, requestApi } from '../api/client';
import { POLL_INTERVAL_MS, useAction, useApi } from '../api/hooks';
import { usePermission, usePrincipal } from '../api/principal';
import type { Approval } from '../api/types';
import { isRepeatedClick } from '../ui/controls';
import { escapeInvisible } from '../ui/text';
import { ApprovalCard, describeApprovalStatus } from './card';

type OperatorStatus = 'approved' | 'refused';

/** The note is kept in session storage, so that it is still there after a visit to the run or a reload. */
function useNoteDraft(approvalId: string) {
  const storageKey = `tracewarden.note.${approvalId}`;
  const [note, setNote] = useState(sessionStorage.getItem(storageKey) ?? '');
  function updateNote(text: string) {
    setNote(text);
    sessionStorage.setItem(storageKey, text);
  }
  return { note, updateNote, discardDraft: () => sessionStorage.removeItem(storageKey) };
}

/** The card of an approval that was pending when it was first listed. Its height does not depend on its status. */
export function PendingApprovalCard({ approval, isListed }: { approval: Approval; isListed: boolean }) {
  const { id } = approval;
  const principal = usePrincipal();
  const canDecide = usePermission('POST /v1/approvals/{id}');
  const { note, updateNote, discardDraft } = useNoteDraft(id);
  const decision = useAction(async (status: OperatorStatus) => {
    const decided = await requestApi('POST /v1/approvals/{id}', {
      id,
      body: { status, note: note || undefined },
      timeoutMs: 30_000,
    });
    discardDraft();
    return decided;
  });
  const isConflict = hasStatus(decision.error, 409);
  const latest = useApi(
    'GET /v1/approvals/{id}',
    { id },
    {
      enabled: !decision.data && (!isListed || isConflict),
      refetchInterval: ({ state }) =>
        !hasStatus(state.error, 404) && (state.data?.status ?? 'pending') === 'pending' && POLL_INTERVAL_MS,
    },
  );
  const current = decision.data ?? latest.data ?? approval;
  const isDeleted = hasStatus(latest.error, 404);
  const isOpen = isListed && !isConflict && current.status === 'pending';
  const isNoteSaved = Boolean(decision.data?.note) && decision.data?.decided_by?.id === principal.id;

  function describeOutcome(): string {
    if (decision.isPending) return 'Sending…';
    const action = decision.variables === 'approved' ? 'approval' : 'refusal';
    if (isConflict) return `Your ${action} was not applied. ${decision.error?.message}`;
    if (decision.error && current.status === 'pending')
      return `Your ${action} was not confirmed. ${decision.error.message}`;
    if (isDeleted) return 'This approval was deleted.';
    const isNoteLost = note && current.status !== 'pending' && !isNoteSaved;
    return (isNoteLost ? 'Your note was not saved. ' : '') + describeApprovalStatus(current);
  }

  const renderButton = (status: OperatorStatus, label: string, className: string) => (
    <button
      type="button"
      className={className}
      disabled={!isOpen || decision.isPending}
      onClick={(event) => isRepeatedClick(event) || decision.mutate(status)}
    >
      {label}
    </button>
  );
  return (
    <ApprovalCard approval={approval} status={isDeleted ? 'deleted' : current.status}>
      {canDecide && (
        <div className="approval-form">
          <input
            aria-label="Note"
            placeholder="Note (optional)"
            maxLength={2000}
            readOnly={!isOpen}
            value={note}
            onChange={({ target }) => updateNote(target.value)}
          />
          {renderButton('refused', 'Refuse', 'danger')}
          {renderButton('approved', 'Approve', 'primary')}
        </div>
      )}
      <p
        className={decision.error ? 'approval-outcome danger' : 'approval-outcome neutral'}
        role={decision.error ? 'alert' : 'status'}
      >
        {escapeInvisible(describeOutcome())}
      </p>
    </ApprovalCard>
  );
}
