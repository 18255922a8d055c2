import { useState } from 'react';
import { POLLED, useApi, useList } from '../api/hooks';
import type { Approval } from '../api/types';
import { PendingApprovalCard } from './pending-card';

const PAGE_SIZE = 200;
// Every page polls the count, so this is how soon a stalled service is reported.
const COUNT_TIMEOUT_MS = 5000;

interface ApprovalFilter {
  run_id?: string;
  agent?: string;
}

export function usePendingApprovalCount({ agent }: ApprovalFilter = {}): number | undefined {
  const query = { status: 'pending', agent, limit: 1, count: 'true' } as const;
  return useApi('GET /v1/approvals', { query, timeoutMs: COUNT_TIMEOUT_MS }, POLLED).data?.total;
}

/**
 * Pending approvals, oldest first. The queue is append-only, so that no button moves under the pointer: a decided
 * approval keeps its index until `clearDecided` is called.
 */
export function useApprovalQueue(filter: ApprovalFilter) {
  const list = useList('GET /v1/approvals', { ...filter, status: 'pending', limit: PAGE_SIZE });
  const [approvals, setApprovals] = useState<Approval[]>([]);
  // A cached page may hold approvals that were decided since the last visit.
  const pending = list.isFetchedAfterMount ? list.data : undefined;
  const knownIds = new Set(approvals.map(({ id }) => id));
  const added = pending?.filter(({ id }) => !knownIds.has(id)) ?? [];
  if (added.length) setApprovals([...approvals, ...added]);

  const pendingIds = new Set(pending?.map(({ id }) => id));
  return {
    list,
    cards:
      pending &&
      approvals.map((approval) => (
        <PendingApprovalCard key={approval.id} approval={approval} isListed={pendingIds.has(approval.id)} />
      )),
    hasDecided: approvals.length > pendingIds.size,
    clearDecided: () => setApprovals(approvals.filter(({ id }) => pendingIds.has(id))),
  };
}
