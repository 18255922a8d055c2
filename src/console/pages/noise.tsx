import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { requestApi } from '../api/client';
import { computeSince, useApi } from '../api/hooks';
import type { NoiseRow } from '../api/types';
import { ExceptionButton } from '../rules/exception';
import { DialogButton } from '../ui/controls';
import { PeriodFilter, TextFilter, usePeriodHours, useTextFilter } from '../ui/filters';
import { buildListPath, buildPath, containsText, formatCount } from '../ui/format';
import { Badge, Card, Page } from '../ui/layout';
import { renderEach } from '../ui/render-each';
import { EmptyState, Notice, QueryResult } from '../ui/states';
import { StopCounts } from '../ui/stop-counts';
import { type Columns, Table } from '../ui/table';
import { escapeInvisible, formatSerializedArguments, Reason } from '../ui/text';

function Examples({ row: { examples, rule, agent, tool } }: { row: NoiseRow }) {
  return (
    <>
      {renderEach(examples, ({ run_id, message, decision, reason, arguments: args }) => (
        <div className="stack">
          <div className="row">
            <Badge status={decision} />
            <Link to={buildPath('runs', run_id)}>{escapeInvisible(run_id)}</Link>
            <small>message {message}</small>
          </div>
          {reason && <Reason text={reason} />}
          {args && <div className="text code">{escapeInvisible(formatSerializedArguments(args))}</div>}
        </div>
      ))}
      {rule !== 'judge' && (
        <Link to={buildListPath('runs', { rule, agent, tool })}>All runs in which this rule fired</Link>
      )}
    </>
  );
}

function NoiseTable({ rows }: { rows: NoiseRow[] }) {
  const rules = useApi('GET /v1/rules', {}, { staleTime: 'static' }).data?.data;
  const columns: Columns<NoiseRow> = {
    Rule: ({ rule }) => (
      <div className="rule">
        <code className="identifier">{escapeInvisible(rule)}</code>
        <small>{rules?.find(({ id }) => id === rule)?.description.replaceAll('`', '')}</small>
      </div>
    ),
    Agent: ({ agent }) => agent && escapeInvisible(agent),
    Tool: ({ tool }) => tool && <code className="identifier">{escapeInvisible(tool)}</code>,
    Fired: (row) => (
      <span className="row">
        {row.fired} in {formatCount(row.runs, 'run')}
        <StopCounts counts={row} />
        {row.recorded > 0 && <Badge status="neutral">{row.recorded} recorded</Badge>}
        {row.waived > 0 && <Badge status="neutral">{row.waived} waived</Badge>}
      </span>
    ),
    Operators: ({ approved, refused }) =>
      approved + refused > 0 && (
        <span className="row">
          {approved > 0 && <Badge status="approved">{approved} approved</Badge>}
          {refused > 0 && <Badge status="refused">{refused} refused</Badge>}
        </span>
      ),
    Actions: (row) => (
      <div className="row">
        <DialogButton label="Examples" title={`Examples of ${escapeInvisible(row.rule)}`}>
          {() => <Examples row={row} />}
        </DialogButton>
        {row.fired > row.recorded + row.waived && (
          <ExceptionButton
            label="Add an exception"
            refusedCount={row.refused}
            target={{ rule: row.rule, agent: row.agent, tool: row.tool }}
          />
        )}
      </div>
    ),
  };
  return (
    <Table
      items={rows.map((row) => ({ ...row, id: JSON.stringify([row.rule, row.agent, row.tool]) }))}
      columns={columns}
    />
  );
}

export function NoisePage() {
  const hours = usePeriodHours();
  const [rule, agent, tool] = [useTextFilter('rule'), useTextFilter('agent'), useTextFilter('tool')];
  // A report reads thousands of runs, so it is not polled, and its rows are filtered here.
  const report = useQuery({
    queryKey: ['noise report', hours],
    queryFn: () => requestApi('GET /v1/noise', { query: { since: computeSince(hours) } }),
    placeholderData: keepPreviousData,
    refetchOnWindowFocus: false,
  });
  const allRows = report.data?.data ?? [];
  const rows = allRows.filter(
    (row) => containsText(row.rule, rule) && containsText(row.agent, agent) && containsText(row.tool, tool),
  );
  const filters = (
    <>
      <TextFilter name="rule" label="Rule" suggestions={allRows.map((row) => row.rule)} />
      <TextFilter name="agent" label="Agent" suggestions={allRows.flatMap((row) => row.agent ?? [])} />
      <TextFilter name="tool" label="Tool" suggestions={allRows.flatMap((row) => row.tool ?? [])} />
      <PeriodFilter />
      <button type="button" disabled={report.isFetching} onClick={() => report.refetch()}>
        Refresh
      </button>
    </>
  );
  return (
    <Page
      title="Noise report"
      description="How often each rule stopped a call, or would have in shadow mode, by agent and tool."
    >
      <Card title="Rules that fired" actions={filters}>
        <QueryResult query={report}>
          {({ runs, truncated }) => (
            <>
              <small>
                {formatCount(runs, 'run')} in this period. The rows that stop most calls come first.
              </small>
              {truncated && (
                <Notice tone="warning">Only the newest runs were counted. Choose a shorter period.</Notice>
              )}
              {rows.length ? (
                <NoiseTable rows={rows} />
              ) : (
                <EmptyState title={allRows.length ? 'No row matches these filters' : 'No rule has fired'} />
              )}
            </>
          )}
        </QueryResult>
      </Card>
    </Page>
  );
}
