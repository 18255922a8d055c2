import { Link } from 'react-router';
import { requestApi } from '../api/client';
import { useList } from '../api/hooks';
import { usePermission } from '../api/principal';
import { CorrectionSummary } from '../run/correction';
import { ActionButton } from '../ui/controls';
import { buildPath, formatIdentifier } from '../ui/format';
import { Label, TAXONOMY_AXES } from '../ui/labels';
import { Card, Page, Time } from '../ui/layout';
import { EmptyState } from '../ui/states';
import { PagedList, Table } from '../ui/table';
import { escapeInvisible } from '../ui/text';

export function CorrectionsPage() {
  const canDelete = usePermission('DELETE /v1/corrections/{id}');
  const list = useList('GET /v1/corrections');
  const description = (
    <>
      Expected verdicts and decisions. <code>tracewarden export</code> writes these as records for{' '}
      <code>judge train</code>.
    </>
  );
  const emptyState = (
    <EmptyState title="No corrections yet">
      Open a <Link to="/runs">run</Link> and correct its verdict or one of its calls. Decisions on approvals
      count too.
    </EmptyState>
  );
  return (
    <Page title="Corrections" description={description}>
      <Card title="Newest first">
        <PagedList list={list} empty={emptyState}>
          {(items) => (
            <Table
              items={items}
              columns={{
                Run: ({ run_id, diagnosis_id = '', note }) => (
                  <div className="subject">
                    <Link to={run_id ? buildPath('runs', run_id) : buildPath('diagnoses', diagnosis_id)}>
                      {escapeInvisible(run_id ?? diagnosis_id)}
                    </Link>
                    <small title={note}>{escapeInvisible(note ?? '')}</small>
                  </div>
                ),
                Correction: (correction) => <CorrectionSummary correction={correction} />,
                Labels: ({ labels }) =>
                  labels && (
                    <div>
                      {TAXONOMY_AXES.map((axis) => (
                        <div key={axis}>
                          <Label id={labels[axis]} />
                        </div>
                      ))}
                    </div>
                  ),
                Source: ({ source }) => formatIdentifier(source),
                Created: ({ created_at }) => <Time value={created_at} />,
                Actions: ({ id }) =>
                  canDelete && (
                    <ActionButton
                      confirm="Delete this correction and its copy of the run?"
                      action={() => requestApi('DELETE /v1/corrections/{id}', { id })}
                    >
                      Delete
                    </ActionButton>
                  ),
              }}
            />
          )}
        </PagedList>
      </Card>
    </Page>
  );
}
