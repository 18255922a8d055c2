import { useList } from '../api/hooks';
import type { Approval } from '../api/types';
import { ApprovalCard } from '../approvals/card';
import { useApprovalQueue, usePendingApprovalCount } from '../approvals/queue';
import { Select } from '../ui/controls';
import { TextFilter, useTextFilter } from '../ui/filters';
import { Page } from '../ui/layout';
import { useSearchParam } from '../ui/routing';
import { EmptyState, QueryResult } from '../ui/states';
import { LoadMoreButton, PagedList } from '../ui/table';

const STATUSES = ['pending', 'approved', 'refused', 'expired', 'closed'] as const;

function PendingApprovals({ agent }: { agent?: string }) {
  const { list, cards, hasDecided, clearDecided } = useApprovalQueue({ agent });
  const pendingCount = usePendingApprovalCount({ agent });
  return (
    <>
      <div className="toolbar">
        <small>{pendingCount !== undefined && `${pendingCount} pending, oldest first`}</small>
        <button type="button" disabled={!hasDecided} onClick={clearDecided}>
          Hide decided
        </button>
      </div>
      <QueryResult query={{ data: cards, error: list.error, refetch: list.refetch }}>
        {(items) =>
          items.length ? (
            items
          ) : (
            <EmptyState title="No call is waiting">
              When the gate answers <code>ask</code> in a run, the call is listed here.
            </EmptyState>
          )
        }
      </QueryResult>
      <LoadMoreButton list={list} />
    </>
  );
}

function PastApprovals({ status, agent }: { status: Approval['status']; agent?: string }) {
  return (
    <PagedList
      list={useList('GET /v1/approvals', { status, agent })}
      empty={<EmptyState title={`No ${status} approvals`} />}
    >
      {(approvals) => approvals.map((approval) => <ApprovalCard key={approval.id} approval={approval} />)}
    </PagedList>
  );
}

export function ApprovalsPage() {
  const { value: status = 'pending', onChange } = useSearchParam<Approval['status']>('status');
  const agent = useTextFilter('agent');
  const filters = (
    <>
      <TextFilter name="agent" label="Agent" />
      <Select label="Status" options={STATUSES} value={status} onChange={onChange} />
    </>
  );
  return (
    <Page title="Approvals" description="Calls that wait for a person's decision." actions={filters}>
      {status === 'pending' ? (
        <PendingApprovals key={agent} agent={agent} />
      ) : (
        <PastApprovals status={status} agent={agent} />
      )}
    </Page>
  );
}
