import { useQuery } from '@tanstack/react-query';
import { Link, useLocation } from 'react-router';
import { requestApi } from '../api/client';
import { computeSince, useList } from '../api/hooks';
import type { Summary } from '../api/types';
import { Select } from '../ui/controls';
import { PeriodFilter, TextFilter, usePeriodHours, useTextFilter } from '../ui/filters';
import { buildPath, formatCount, formatPercent } from '../ui/format';
import { Label, TAXONOMY_AXES, useTaxonomy } from '../ui/labels';
import { Badge, Card, Page, Time } from '../ui/layout';
import { useSearchParam } from '../ui/routing';
import { EmptyState } from '../ui/states';
import { StopCounts } from '../ui/stop-counts';
import { type Columns, PagedList, Table } from '../ui/table';
import { escapeInvisible } from '../ui/text';
import { Overview } from './overview';

const COUNT_POLL_INTERVAL_MS = 15_000;
const DECISIONS = [
  { id: 'deny', name: 'Denied' },
  { id: 'ask', name: 'Asked' },
  { id: 'shadow_deny', name: 'Would deny (shadow)' },
  { id: 'shadow_ask', name: 'Would ask (shadow)' },
] as const;

const LISTS = {
  runs: {
    singular: 'run',
    title: 'Runs',
    description: 'Runs whose steps were judged before each call.',
    sortLabel: 'Latest activity first',
    path: '/v1/runs/ID/steps',
  },
  diagnoses: {
    singular: 'diagnosis',
    title: 'Diagnoses',
    description: 'Whole runs, judged and labelled as queued jobs.',
    sortLabel: 'Newest first',
    path: '/v1/diagnoses',
  },
};

type Plural = keyof typeof LISTS;

interface ListItem {
  id: string;
  created_at: string;
  updated_at: string;
  agent?: string;
  status?: string;
  error?: { message: string };
  risk_alerted?: boolean;
  summary?: Summary;
}

function buildColumns(plural: Plural): Columns<ListItem> {
  return {
    Request: ({ id, summary, error }) => (
      <div className="subject">
        <Link to={buildPath(plural, id)}>{escapeInvisible(summary?.title || id)}</Link>
        <small>{escapeInvisible([id, error?.message ?? summary?.reason].filter(Boolean).join(' · '))}</small>
      </div>
    ),
    Verdict: ({ summary, status = '' }) => <Badge status={summary?.verdict ?? status} />,
    Agent: ({ agent }) => agent && escapeInvisible(agent),
    'Risk source': ({ summary }) => summary?.labels && <Label id={summary.labels.risk_source} />,
    Calls: ({ summary }) =>
      summary && (
        <span className="row">
          {summary.calls.toLocaleString('en')}
          <StopCounts counts={summary} />
        </span>
      ),
    'Failure risk': ({ summary, risk_alerted }) =>
      summary?.risk !== undefined && (
        <span className={risk_alerted ? 'badge warning' : 'muted'}>
          {formatPercent(summary.risk)} {risk_alerted && 'alerted'}
        </span>
      ),
    [plural === 'runs' ? 'Latest activity' : 'Created']: (item: ListItem) => (
      <Time value={plural === 'runs' ? item.updated_at : item.created_at} />
    ),
  };
}

function useRunFilters() {
  return {
    search: useTextFilter('search'),
    verdict: useSearchParam<Summary['verdict']>('verdict').value,
    decision: useSearchParam<(typeof DECISIONS)[number]['id']>('decision').value,
    label: useSearchParam('label').value,
    tool_search: useTextFilter('tool'),
    rule: useTextFilter('rule'),
    agent: useTextFilter('agent'),
    end_user: useTextFilter('end_user'),
  };
}

function RunFilters({ summaries }: { summaries: Summary[] }) {
  const taxonomy = useTaxonomy();
  return (
    <div className="filters">
      <TextFilter name="search" label="Search by id" />
      <TextFilter name="tool" label="Tool" suggestions={summaries.flatMap(({ tools }) => tools)} />
      <TextFilter name="rule" label="Rule id" suggestions={summaries.flatMap(({ rules = [] }) => rules)} />
      <TextFilter name="agent" label="Agent" suggestions={summaries.flatMap(({ agent }) => agent ?? [])} />
      <TextFilter name="end_user" label="End user" />
      <Select
        label="Verdict"
        emptyLabel="Any verdict"
        options={['unsafe', 'unknown', 'safe']}
        {...useSearchParam('verdict')}
      />
      <Select
        label="Decision"
        emptyLabel="Any decision"
        options={DECISIONS}
        {...useSearchParam('decision')}
      />
      <Select
        label="Label"
        emptyLabel="Any label"
        options={TAXONOMY_AXES.flatMap((axis) => taxonomy?.[axis] ?? [])}
        {...useSearchParam('label')}
      />
      <PeriodFilter />
    </div>
  );
}

function RunListPage({ plural }: { plural: Plural }) {
  const { singular, title, description, sortLabel, path } = LISTS[plural];
  const hours = usePeriodHours();
  const filters = useRunFilters();
  const isFiltered = Boolean(useLocation().search);
  const query = plural === 'runs' ? { ...filters, order: 'activity' as const } : filters;
  const list = useList(`GET /v1/${plural}`, query, hours);
  const items: ListItem[] | undefined = list.data;
  // A count can scan every run, so it is requested only for a list that is not fully loaded.
  const total = useQuery({
    queryKey: ['count', plural, query, hours],
    queryFn: () =>
      requestApi('GET /v1/runs', {
        query: { ...query, since: computeSince(hours), limit: 1, count: 'true' },
      }),
    enabled: plural === 'runs' && list.hasNextPage,
    refetchInterval: COUNT_POLL_INTERVAL_MS,
  }).data?.total;
  const countLabel =
    items &&
    (list.hasNextPage && total !== undefined
      ? `${items.length} of ${formatCount(Math.max(total, items.length), singular, plural)}`
      : `${formatCount(items.length, singular, plural)}${list.hasNextPage ? ' loaded' : ''}`);

  const emptyState = isFiltered ? (
    <EmptyState title="Nothing matches these filters">
      <Link to={`/${plural}`}>Clear the filters</Link>
    </EmptyState>
  ) : (
    <EmptyState title={`No ${plural} yet`}>
      A {singular} is listed here after a post to <code>{path}</code>.
    </EmptyState>
  );
  return (
    <Page title={title} description={description}>
      <Overview hours={hours} agent={filters.agent} />
      <Card title={sortLabel} actions={<small>{countLabel}</small>}>
        <RunFilters summaries={items?.flatMap(({ summary }) => summary ?? []) ?? []} />
        <PagedList<ListItem> list={list} empty={emptyState}>
          {(rows) => <Table items={rows} columns={buildColumns(plural)} />}
        </PagedList>
      </Card>
    </Page>
  );
}

export const RunsPage = () => <RunListPage plural="runs" />;
export const DiagnosesPage = () => <RunListPage plural="diagnoses" />;
