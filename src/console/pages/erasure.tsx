import { useQueryClient } from '@tanstack/react-query';
import { Link } from 'react-router';
import { requestApi } from '../api/client';
import { useApi } from '../api/hooks';
import { DialogButton, Field, Form, getFieldText } from '../ui/controls';
import { TextFilter, useTextFilter } from '../ui/filters';
import { buildListPath, formatCount, formatIdentifier } from '../ui/format';
import { Card, DescriptionList, Page } from '../ui/layout';
import { Notice, QueryResult } from '../ui/states';
import { escapeInvisible } from '../ui/text';

function ErasureResult({ erased }: { erased: Record<string, number> }) {
  const counts = Object.entries(erased).filter(([, count]) => count > 0);
  if (!counts.length)
    return (
      <Notice tone="warning">
        Nothing was stored for this end user. Check the id's spelling and letter case.
      </Notice>
    );
  return (
    <>
      <Notice tone="success">
        Erased. Only the entry in the{' '}
        <Link to={buildListPath('audit-log', { action: 'end_user.erased' })}>audit log</Link> remains.
      </Notice>
      <DescriptionList
        entries={Object.fromEntries(counts.map(([kind, count]) => [formatIdentifier(kind), count]))}
      />
    </>
  );
}

function ErasureForm({ endUser }: { endUser: string }) {
  const queryClient = useQueryClient();
  async function eraseEndUser(fields: FormData) {
    if (getFieldText(fields, 'confirmation') !== endUser)
      throw new Error('The two ids differ. Nothing was erased.');
    const result = await requestApi('DELETE /v1/end-users/{id}', { id: endUser });
    // Cached lists of other pages may quote the erased runs.
    queryClient.removeQueries({ type: 'inactive' });
    return result;
  }
  return (
    <Form
      submitLabel="Erase permanently"
      submitClassName="danger"
      action={eraseEndUser}
      renderResult={({ erased }) => <ErasureResult erased={erased} />}
    >
      <Field label="Type the id again to confirm" hint="An erasure cannot be undone.">
        <input name="confirmation" autoComplete="off" autoCapitalize="none" required />
      </Field>
    </Form>
  );
}

function StoredRunCount({ endUser }: { endUser: string }) {
  return (
    <QueryResult query={useApi('GET /v1/runs', { query: { end_user: endUser, limit: 1, count: 'true' } })}>
      {({ total = 0 }) => (
        <p>
          This end user has{' '}
          <Link to={buildListPath('runs', { end_user: endUser })}>{formatCount(total, 'stored run')}</Link>.
        </p>
      )}
    </QueryResult>
  );
}

export function ErasurePage() {
  const endUser = useTextFilter('end_user');
  return (
    <Page
      title="Erasure"
      description="Delete every run, job, approval, correction, attribution and webhook delivery of one end user."
    >
      <Card title="Erase an end user">
        <p className="muted">
          Enter the id that the host sends as <code>end_user</code>.
        </p>
        <div className="row">
          <TextFilter name="end_user" label="End user id" />
          {endUser && (
            <DialogButton label="Erase" title={`Erase ${escapeInvisible(endUser)}`} className="danger">
              {() => <ErasureForm endUser={endUser} />}
            </DialogButton>
          )}
        </div>
        {endUser && <StoredRunCount endUser={endUser} />}
      </Card>
    </Page>
  );
}
