import { Link } from 'react-router';
import { useActiveVersion, useApi } from '../api/hooks';
import { usePermission } from '../api/principal';
import type { Stats } from '../api/types';
import { formatPeriod, PeriodFilter, usePeriodHours } from '../ui/filters';
import { buildListPath } from '../ui/format';
import { Badge, Card, Page } from '../ui/layout';
import { EmptyState, QueryResult } from '../ui/states';
import { type Columns, Table } from '../ui/table';
import { escapeInvisible } from '../ui/text';
import { useStats } from './overview';
import { getPolicyDetails } from './policies';

const DEFAULT_PERIOD_HOURS = 720;

type AgentRow = Stats['agents'][number];

export function AgentsPage() {
  const hours = usePeriodHours() ?? DEFAULT_PERIOD_HOURS;
  const stats = useStats(hours);
  const activePolicy = useActiveVersion('policies').data;
  const policy = activePolicy && getPolicyDetails(activePolicy);
  const canListKeys = usePermission('GET /v1/keys');
  const keys =
    useApi('GET /v1/keys', { query: { status: 'active' } }, { enabled: canListKeys }).data?.data ?? [];
  // A policy matches an agent's name in any letter case.
  const isSameAgent = (first: string | null, second: string) => first?.toLowerCase() === second.toLowerCase();
  const findSettings = (agent: string | null) => policy?.agents?.find(({ name }) => isSameAgent(agent, name));

  /** Adds the agents that a key or the policy names, and that have no run in the period. */
  function listAgents({ agents }: Stats): AgentRow[] {
    const rows = [...agents];
    for (const name of [
      ...keys.flatMap(({ agent }) => agent ?? []),
      ...(policy?.agents ?? []).map(({ name }) => name),
    ]) {
      if (!rows.some(({ agent }) => isSameAgent(agent, name)))
        rows.push({ agent: name, safe: 0, unknown: 0, unsafe: 0 });
    }
    return rows;
  }

  const columns: Columns<AgentRow> = {
    Agent: ({ agent }) =>
      agent ? <strong>{escapeInvisible(agent)}</strong> : <span className="muted">No agent name</span>,
    Mode: ({ agent }) =>
      policy && <Badge status={(findSettings(agent) ?? policy).shadow ? 'shadow' : 'enforcing'} />,
    Policy: ({ agent }) => (
      <Link to="/policies">{findSettings(agent) ? 'Own settings' : 'Shared settings'}</Link>
    ),
    Unsafe: ({ unsafe }) => unsafe.toLocaleString('en'),
    Unknown: ({ unknown }) => unknown.toLocaleString('en'),
    Safe: ({ safe }) => safe.toLocaleString('en'),
    ...(canListKeys && {
      'Bound keys': ({ agent }: AgentRow) =>
        agent && <Link to="/keys">{keys.filter((key) => key.agent === agent).length}</Link>,
    }),
    Actions: ({ agent }) =>
      agent && (
        <div className="row">
          <Link to={buildListPath('runs', { agent })}>Runs</Link>
          <Link to={buildListPath('approvals', { agent })}>Approvals</Link>
          <Link to={buildListPath('noise', { agent })}>Noise</Link>
        </div>
      ),
  };
  return (
    <Page
      title="Agents"
      description="Each agent's mode under the active policy, and the verdicts on its runs and diagnoses."
    >
      <Card title={formatPeriod(hours)} actions={<PeriodFilter defaultHours={DEFAULT_PERIOD_HOURS} />}>
        <QueryResult query={stats}>
          {(data) => {
            const rows = listAgents(data);
            if (rows.length) return <Table items={rows} columns={columns} />;
            return (
              <EmptyState title="No agents yet">
                Send <code>agent</code> with each step, or bind a key to an agent.
              </EmptyState>
            );
          }}
        </QueryResult>
      </Card>
    </Page>
  );
}
