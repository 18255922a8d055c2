import { Link } from 'react-router';
import { useList } from '../api/hooks';
import type { AuditEntry } from '../api/types';
import { PeriodFilter, TextFilter, usePeriodHours, useTextFilter } from '../ui/filters';
import { buildListPath, buildPath } from '../ui/format';
import { Card, Page, Time } from '../ui/layout';
import { EmptyState } from '../ui/states';
import { type Columns, PagedList, Table } from '../ui/table';
import { escapeInvisible, Json } from '../ui/text';

const renderFilterLink = (name: string, value: string, label = value) => (
  <Link to={buildListPath('audit-log', { [name]: value })}>{escapeInvisible(label)}</Link>
);

const COLUMNS: Columns<AuditEntry> = {
  Action: ({ action }) => <code className="nowrap">{renderFilterLink('action', action)}</code>,
  Actor: ({ actor }) => renderFilterLink('actor', actor.id, actor.name),
  Resource: ({ resource }) => <small>{renderFilterLink('resource', resource)}</small>,
  Details: ({ details = {} }) =>
    Object.keys(details).length > 0 && (
      <div>
        <Json value={details} />
        {typeof details.run_id === 'string' && (
          <Link to={buildPath('runs', details.run_id)}>Open the run</Link>
        )}
      </div>
    ),
  Time: ({ created_at }) => <Time value={created_at} />,
};

export function AuditLogPage() {
  const query = {
    actor: useTextFilter('actor'),
    action: useTextFilter('action'),
    resource: useTextFilter('resource'),
  };
  const list = useList('GET /v1/audit-log', query, usePeriodHours());
  const recentEntries = useList('GET /v1/audit-log').data ?? [];
  const filters = (
    <>
      <TextFilter name="action" label="Action" suggestions={recentEntries.map(({ action }) => action)} />
      <TextFilter name="actor" label="Actor id" suggestions={recentEntries.map(({ actor }) => actor.id)} />
      <TextFilter name="resource" label="Resource" />
      <PeriodFilter />
    </>
  );
  return (
    <Page
      title="Audit log"
      description="Who approved, changed or erased something, or read unredacted content. Entries cannot be changed."
    >
      <Card title="Newest first" actions={filters}>
        <PagedList
          list={list}
          empty={<EmptyState title="No entries">A filter matches a whole value.</EmptyState>}
        >
          {(entries) => <Table items={entries} columns={COLUMNS} />}
        </PagedList>
      </Card>
    </Page>
  );
}
