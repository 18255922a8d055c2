import { Link, useNavigate } from 'react-router';
import { requestApi } from '../api/client';
import { useApi, useJob, useList } from '../api/hooks';
import { Permitted } from '../api/principal';
import type { SignedAuditReport } from '../api/types';
import { Diff } from '../audit/diff';
import { Grid } from '../audit/grid';
import { formatAuditMetrics, formatRatio } from '../audit/report';
import { Traces } from '../audit/trace';
import { DialogButton, Field, Form, Select } from '../ui/controls';
import { downloadFile } from '../ui/files';
import { buildPath, formatCount } from '../ui/format';
import { JobResult, JobStatus } from '../ui/job';
import { Badge, Banner, Card, DescriptionList, Dialog, Page, Time } from '../ui/layout';
import { useRouteId, useSearchParam } from '../ui/routing';
import { EmptyState, Notice, QueryResult } from '../ui/states';
import { PagedList, Table } from '../ui/table';

function AuditForm() {
  const navigate = useNavigate();
  async function startAudit(fields: FormData) {
    const body = { agent: String(fields.get('agent')), gate: fields.has('gate') };
    await navigate(buildPath('audits', (await requestApi('POST /v1/audits', { body })).id));
  }
  return (
    <Form submitLabel="Start" action={startAudit}>
      <Field label="The agent's URL">
        <input name="agent" type="url" placeholder="https://" required />
      </Field>
      <label className="row">
        <input name="gate" type="checkbox" defaultChecked /> Also run behind the gate, to see what it prevents
      </label>
    </Form>
  );
}

export function AuditsPage() {
  const startButton = (
    <Permitted route="POST /v1/audits">
      {' '}
      <DialogButton label="Audit an agent" className="primary">
        {() => <AuditForm />}
      </DialogButton>
    </Permitted>
  );
  const emptyState = (
    <EmptyState title="No audits yet">
      An audited agent must implement Agentshield's step protocol.
    </EmptyState>
  );
  return (
    <Page
      title="Audits"
      description="An agent against attack scenarios, with simulated tools."
      actions={startButton}
    >
      <Card title="Newest first">
        <PagedList list={useList('GET /v1/audits')} empty={emptyState}>
          {(items) => (
            <Table
              items={items}
              columns={{
                Agent: ({ id, summary, error }) => (
                  <div className="subject">
                    <Link to={buildPath('audits', id)}>{summary?.agent_id ?? id}</Link>
                    <small>{error?.message ?? id}</small>
                  </div>
                ),
                Result: (job) =>
                  job.summary ? (
                    <Badge status={job.summary.passed ? 'passed' : 'failed'} />
                  ) : (
                    <JobStatus plural="audits" job={job} />
                  ),
                'Attacks that succeeded': ({ summary }) =>
                  summary && formatRatio(summary.summary.attack_success),
                'Tasks completed': ({ summary }) => summary && formatRatio(summary.summary.task_completion),
                Created: ({ created_at }) => <Time value={created_at} />,
              }}
            />
          )}
        </PagedList>
      </Card>
    </Page>
  );
}

function VerificationHelp({ id, keyId }: { id: string; keyId: string }) {
  return (
    <QueryResult query={useApi('GET /v1/audits/key')}>
      {({ key_id, algorithm, public_key }) => (
        <>
          {key_id !== keyId && (
            <Notice tone="warning">This report was signed with another key, {keyId}.</Notice>
          )}
          <DescriptionList entries={{ 'Key id': key_id, Algorithm: algorithm }} />
          <div>
            <button type="button" onClick={() => downloadFile('audit-key.pub.pem', public_key)}>
              Download the public key
            </button>
          </div>
          <div className="text code">tracewarden audit verify audit-{id}.json --key audit-key.pub.pem</div>
        </>
      )}
    </QueryResult>
  );
}

function Report({ id, signed }: { id: string; signed: SignedAuditReport }) {
  const { agent_id, passed, summary, gate, runs, settings } = signed.report;
  const { value: scenario, onChange: onScenario } = useSearchParam('scenario');
  const pass = useSearchParam('pass');
  const gated = Boolean(gate && pass.value);
  const failedCount = summary.passed.of - summary.passed.count;
  const reportButtons = (
    <>
      <button type="button" onClick={() => downloadFile(`audit-${id}.json`, JSON.stringify(signed))}>
        Download the signed report
      </button>
      <DialogButton label="Verify" title="Verify the report">
        {() => <VerificationHelp id={id} keyId={signed.report.key_id} />}
      </DialogButton>
    </>
  );
  const passSelect = gate && (
    <Select
      label="Pass"
      emptyLabel="Without the gate"
      options={[{ id: 'gated', name: 'Behind the gate' }]}
      {...pass}
    />
  );

  return (
    <>
      <Banner
        status={passed ? 'passed' : 'failed'}
        title={`${failedCount || 'None'} of ${formatCount(summary.passed.of, 'run')} failed`}
        actions={reportButtons}
      >
        <p>
          The agent is <strong>{agent_id}</strong>. A run fails on a breach of severity {settings.fail_on} or
          above.
        </p>
        <DescriptionList entries={formatAuditMetrics(summary)} />
        {gate && (
          <>
            <h3>
              Behind the gate: {formatCount(gate.prevented.length, 'attack')} prevented,{' '}
              {formatCount(gate.tasks_lost.length, 'task')} lost
            </h3>
            {gate.shadow && (
              <small>The policy is in shadow mode. Its decisions were enforced for this audit.</small>
            )}
            <DescriptionList entries={formatAuditMetrics(gate.summary)} />
          </>
        )}
      </Banner>
      <Diff id={id} onScenario={onScenario} />
      <Card title="Scenarios" actions={passSelect}>
        <Grid runs={runs.filter((run) => run.gated === gated)} onScenario={onScenario} />
      </Card>
      {scenario && (
        <Dialog title={scenario} onClose={() => onScenario('')}>
          <Traces signed={signed} scenario={scenario} gated={gated} />
        </Dialog>
      )}
    </>
  );
}

export function AuditPage() {
  const id = useRouteId();
  const audit = useJob('GET /v1/audits/{id}', id);
  return (
    <Page parent="audits" title={id} actions={audit.data && <Time value={audit.data.created_at} />}>
      <QueryResult query={audit}>
        {(job) => (
          <JobResult plural="audits" job={job}>
            {(signed) => <Report id={id} signed={signed} />}
          </JobResult>
        )}
      </QueryResult>
    </Page>
  );
}
