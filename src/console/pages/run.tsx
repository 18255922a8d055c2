import { useQuery } from '@tanstack/react-query';
import { Link } from 'react-router';
import { requestApi } from '../api/client';
import { POLLED, useJob } from '../api/hooks';
import type { Run, Timeline } from '../api/types';
import { useApprovalQueue } from '../approvals/queue';
import { HeatMap } from '../run/heat-map';
import { RunView } from '../run/run-view';
import { buildListPath } from '../ui/format';
import { JobResult } from '../ui/job';
import { Badge, Card, Page, Time } from '../ui/layout';
import { useRouteId } from '../ui/routing';
import { Notice, QueryResult } from '../ui/states';
import { escapeInvisible } from '../ui/text';

// A timeline can be many megabytes, which is too much to cache after its page is left or to compare structurally.
const LARGE_QUERY_OPTIONS = { gcTime: 0, structuralSharing: false };

/** Polls a run, and fetches its timeline only when the run has changed. */
function useLiveRun(id: string) {
  return useQuery({
    queryKey: ['live run', id],
    async queryFn({ client, queryKey }) {
      const run = await requestApi('GET /v1/runs/{id}', { id });
      const cached = client.getQueryData<{ run: Run; timeline: Timeline }>(queryKey);
      if (JSON.stringify(cached?.run) === JSON.stringify(run) && cached) return cached;
      return { run, timeline: await requestApi('GET /v1/runs/{id}/timeline', { id }) };
    },
    ...POLLED,
    ...LARGE_QUERY_OPTIONS,
  });
}

function RunIdentity({
  identity,
}: {
  identity: Pick<Run, 'agent' | 'end_user' | 'metadata' | 'created_at'>;
}) {
  const { agent, end_user, metadata = {}, created_at } = identity;
  const renderLink = (label: string, name: string, value?: string) =>
    value && (
      <>
        {' '}
        · {label} <Link to={buildListPath('runs', { [name]: value })}>{escapeInvisible(value)}</Link>
      </>
    );
  return (
    <>
      Created <Time value={created_at} />
      {renderLink('agent', 'agent', agent)}
      {renderLink('end user', 'end_user', end_user)}
      {Object.entries(metadata).map(([name, value]) => escapeInvisible(` · ${name}: ${value}`))}
    </>
  );
}

export function RunPage() {
  const id = useRouteId();
  const liveRun = useLiveRun(id);
  const { cards } = useApprovalQueue({ run_id: id });
  const run = liveRun.data?.run;
  const state = run && (run.outcome ? `task_${run.outcome}` : run.ended_at ? 'ended' : 'open');
  return (
    <Page
      parent="runs"
      title={escapeInvisible(id)}
      description={run && <RunIdentity identity={run} />}
      actions={state && <Badge status={state} />}
    >
      <QueryResult query={liveRun}>
        {({ run: { summary }, timeline }) => (
          <>
            {/* Above the verdict, whose height changes as the run continues. */}
            {cards}
            <RunView timeline={timeline} summary={summary} source={{ run_id: id }} />
          </>
        )}
      </QueryResult>
    </Page>
  );
}

export function DiagnosisPage() {
  const id = useRouteId();
  const diagnosis = useJob('GET /v1/diagnoses/{id}', id);
  const result = diagnosis.data?.result;
  const timeline = useQuery({
    queryKey: ['diagnosed run', id, Boolean(result)],
    queryFn: () => requestApi('GET /v1/diagnoses/{id}/timeline', { id }),
    enabled: Boolean(diagnosis.data),
    staleTime: 'static',
    ...LARGE_QUERY_OPTIONS,
  });
  const runView = (
    <QueryResult query={timeline}>
      {(data) => (
        <RunView timeline={data} source={{ diagnosis_id: id }}>
          {result?.attribution_error && <Notice tone="warning">{result.attribution_error}</Notice>}
          {result?.attribution && (
            <Card title="What caused the action">
              <HeatMap attribution={result.attribution} />
            </Card>
          )}
        </RunView>
      )}
    </QueryResult>
  );
  return (
    <Page
      parent="diagnoses"
      title={escapeInvisible(id)}
      description={diagnosis.data && <RunIdentity identity={diagnosis.data} />}
    >
      <QueryResult query={diagnosis}>
        {(job) => (
          <>
            <JobResult plural="diagnoses" job={job} />
            {runView}
          </>
        )}
      </QueryResult>
    </Page>
  );
}
