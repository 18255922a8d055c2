import { requestApi } from '../api/client';
import { useList } from '../api/hooks';
import { Permitted } from '../api/principal';
import type { Delivery } from '../api/types';
import { ActionButton, DialogButton, Select } from '../ui/controls';
import { formatCount } from '../ui/format';
import { Badge, Card, Time } from '../ui/layout';
import { useSearchParam } from '../ui/routing';
import { EmptyState } from '../ui/states';
import { type Columns, PagedList, Table } from '../ui/table';
import { Json } from '../ui/text';

function formatOutcome(attempt?: Delivery['attempts'][number]): string {
  return attempt?.error ?? (attempt ? `HTTP ${attempt.status}` : '');
}

function DeliveryDetails({
  delivery: { attempts, next_attempt_at, delivered_at, payload },
}: {
  delivery: Delivery;
}) {
  return (
    <>
      <Table
        items={attempts}
        columns={{ Attempt: ({ at }) => <Time value={at} />, Outcome: formatOutcome }}
      />
      {delivered_at && (
        <p>
          The receiver last accepted it <Time value={delivered_at} />.
        </p>
      )}
      {next_attempt_at && (
        <p>
          The next attempt is due <Time value={next_attempt_at} />.
        </p>
      )}
      <Json value={payload} />
    </>
  );
}

const COLUMNS: Columns<Delivery> = {
  Event: ({ event, url }) => (
    <div className="subject">
      <span>{event}</span>
      <small>{url}</small>
    </div>
  ),
  // A redelivery makes the status `pending` again, although the receiver has the event.
  Status: ({ status, delivered_at }) => (
    <span className="row">
      <Badge status={delivered_at ? 'delivered' : status} />
      {delivered_at && status === 'pending' && <Badge status="redelivering" />}
    </span>
  ),
  'Last attempt': ({ attempts, status, next_attempt_at }) => (
    <div>
      <div>
        {status === 'pending' && !next_attempt_at
          ? 'Waits until the webhook is resumed'
          : formatOutcome(attempts.at(-1))}
      </div>
      <small>{formatCount(attempts.length, 'attempt')}</small>
    </div>
  ),
  Created: ({ created_at }) => <Time value={created_at} />,
  Actions: (delivery) => (
    <div className="row">
      <DialogButton label="Details" title={delivery.event}>
        {() => <DeliveryDetails delivery={delivery} />}
      </DialogButton>
      <Permitted route="POST /v1/deliveries/{id}/redeliver">
        <ActionButton action={() => requestApi('POST /v1/deliveries/{id}/redeliver', { id: delivery.id })}>
          Redeliver
        </ActionButton>
      </Permitted>
    </div>
  ),
};

export function DeliveriesCard() {
  const status = useSearchParam<Delivery['status']>('status');
  const list = useList('GET /v1/deliveries', { status: status.value });
  const filter = (
    <Select label="Status" emptyLabel="Any status" options={['pending', 'delivered', 'failed']} {...status} />
  );
  return (
    <Card title="Deliveries" actions={filter}>
      <PagedList
        list={list}
        empty={<EmptyState title="No deliveries">Each event is listed here with its attempts.</EmptyState>}
      >
        {(deliveries) => <Table items={deliveries} columns={COLUMNS} />}
      </PagedList>
    </Card>
  );
}
