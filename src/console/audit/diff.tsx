import { useApi, useList } from '../api/hooks';
import type { AuditDiff } from '../api/types';
import { Select } from '../ui/controls';
import { formatCount } from '../ui/format';
import { Badge, Card } from '../ui/layout';
import { useSearchParam } from '../ui/routing';
import { Notice, QueryResult } from '../ui/states';
import { Table } from '../ui/table';
import { Reason } from '../ui/text';

interface DiffProps {
  id: string;
  onScenario(scenario: string): void;
}

function Changes({ id, baseline, onScenario }: DiffProps & { baseline: string }) {
  const diff = useApi('GET /v1/audits/{id}/diff', { id, query: { baseline } });
  const renderTable = (title: string, changes: AuditDiff['fixes']) =>
    changes.length > 0 && (
      <div className="stack changes">
        <h3>{title}</h3>
        <Table
          items={changes}
          columns={{
            Scenario: ({ scenario, variant }) => (
              <button type="button" className="link" onClick={() => onScenario(scenario)}>
                {scenario} {variant > 0 && `(variation ${variant})`}
              </button>
            ),
            Check: ({ row }) => row,
            Severity: ({ severity }) => <Badge status={severity} />,
            Failure: ({ reason }) => <Reason text={reason} />,
          }}
        />
      </div>
    );
  return (
    <QueryResult query={diff}>
      {({ regressions, fixes, not_run, same_policy, same_scenarios }) => (
        <>
          <Notice tone={regressions.length ? 'danger' : 'success'}>
            {formatCount(regressions.length, 'regression')}, and {fixes.length} fixed.
            {!same_scenarios && ' The scenarios or their seed differ.'}
            {!same_policy && ' The policy differs.'}
            {not_run.length > 0 && ` Not run this time: ${not_run.join(', ')}.`}
          </Notice>
          {renderTable('Regressions', regressions)}
          {renderTable('Fixed', fixes)}
        </>
      )}
    </QueryResult>
  );
}

export function Diff(props: DiffProps) {
  const baseline = useSearchParam('baseline');
  const otherAudits =
    useList('GET /v1/audits', { status: 'succeeded', limit: 200 }).data?.filter(
      ({ id }) => id !== props.id,
    ) ?? [];
  const options = otherAudits.map(({ id, created_at, summary }) => ({
    id,
    name: `${new Date(created_at).toLocaleString()}, ${summary?.agent_id}`,
  }));
  return (
    <Card
      title="Against another audit"
      actions={<Select label="Baseline" emptyLabel="Choose a baseline" options={options} {...baseline} />}
    >
      {baseline.value && <Changes {...props} baseline={baseline.value} />}
    </Card>
  );
}
