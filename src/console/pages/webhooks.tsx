import { requestApi } from '../api/client';
import { POLLED, useApi } from '../api/hooks';
import { usePermission } from '../api/principal';
import type { Webhook } from '../api/types';
import { ActionButton, DialogButton, Form } from '../ui/controls';
import { Badge, Card, Page } from '../ui/layout';
import { EmptyState, QueryResult } from '../ui/states';
import { type Columns, Table } from '../ui/table';
import { DeliveriesCard } from '../webhooks/deliveries';
import { renderSigningSecret, WebhookForm } from '../webhooks/form';

function renderActions(webhook: Webhook) {
  const { id, enabled, url } = webhook;
  return (
    <div className="row">
      <ActionButton action={() => requestApi('POST /v1/webhooks/{id}/test', { id })}>
        Send a test
      </ActionButton>
      <DialogButton label="Edit" title="Edit the webhook">
        {() => <WebhookForm webhook={webhook} />}
      </DialogButton>
      <DialogButton label="Rotate secret" title="Rotate the signing secret">
        {() => (
          <Form
            submitLabel="Rotate"
            action={() => requestApi('POST /v1/webhooks/{id}/rotate-secret', { id })}
            renderResult={renderSigningSecret}
          >
            <p>For one day, deliveries are signed with both the old and the new secret.</p>
          </Form>
        )}
      </DialogButton>
      <ActionButton action={() => requestApi('PATCH /v1/webhooks/{id}', { id, body: { enabled: !enabled } })}>
        {enabled ? 'Pause' : 'Resume'}
      </ActionButton>
      <ActionButton
        className="danger"
        confirm={`Stop sending events to ${url}?`}
        action={() => requestApi('DELETE /v1/webhooks/{id}', { id })}
      >
        Delete
      </ActionButton>
    </div>
  );
}

export function WebhooksPage() {
  const canChange = usePermission('POST /v1/webhooks');
  const webhooks = useApi('GET /v1/webhooks', {}, POLLED);
  const columns: Columns<Webhook> = {
    Receiver: ({ url, description, events }) => (
      <div className="subject">
        <span>{description ? `${description}: ${url}` : url}</span>
        <small title={events.join(', ')}>{events.join(', ')}</small>
      </div>
    ),
    Format: ({ format = 'standard' }) => format,
    Status: ({ enabled }) => <Badge status={enabled ? 'active' : 'paused'} />,
    ...(canChange && { Actions: renderActions }),
  };
  const addButton = canChange && (
    <DialogButton label="Add a webhook" className="primary">
      {() => <WebhookForm />}
    </DialogButton>
  );
  return (
    <Page title="Webhooks" description="Signed events, retried until the receiver accepts them.">
      <Card title="Receivers" actions={addButton}>
        <QueryResult query={webhooks}>
          {({ data }) =>
            data.length ? (
              <Table items={data} columns={columns} />
            ) : (
              <EmptyState title="No webhooks yet">A webhook sends an alert when a run is unsafe.</EmptyState>
            )
          }
        </QueryResult>
      </Card>
      <DeliveriesCard />
    </Page>
  );
}
