import { useState } from 'react';
import { Link } from 'react-router';
import { requestApi } from '../api/client';
import { POLLED, useApi } from '../api/hooks';
import { usePrincipal } from '../api/principal';
import { replaceStoredKey } from '../api/session';
import type { Key } from '../api/types';
import { ActionButton, DialogButton, Field, Form, getFieldText, SecretNotice, Select } from '../ui/controls';
import { buildListPath } from '../ui/format';
import { Badge, Card, Page, Time } from '../ui/layout';
import { EmptyState, QueryResult } from '../ui/states';
import { type Columns, Table } from '../ui/table';
import { escapeInvisible } from '../ui/text';

type Scope = NonNullable<Key['scope']>;

const ROLE_DESCRIPTIONS: Record<Scope, string> = {
  check: "For an agent's host: posts steps, checks and diagnoses. It cannot sign in to the console.",
  read: 'Reads runs, reports, policies and the audit log, with secrets redacted.',
  approve: 'Everything that read allows, and approves or refuses calls.',
  admin: 'Everything, including changes to policies, keys and webhooks, and erasure.',
};
const SCOPES = Object.keys(ROLE_DESCRIPTIONS) as Scope[];
const GRACE_PERIODS = [
  { id: '0', name: 'Stops working now' },
  { id: '3600', name: 'Works for one more hour' },
  { id: '86400', name: 'Works for one more day' },
  { id: '604800', name: 'Works for one more week' },
];

function getExpiry(fields: FormData): string | undefined {
  const localTime = getFieldText(fields, 'expires_at');
  return localTime ? new Date(localTime).toISOString() : undefined;
}

const renderSecret = ({ key }: { key: string }) => (
  <SecretNotice secret={key}>Store this key now.</SecretNotice>
);

function CreateKeyForm() {
  const [scope, setScope] = useState<Scope>('check');
  function createKey(fields: FormData) {
    const agent = getFieldText(fields, 'agent') || undefined;
    const rate = Number(fields.get('rate')) || undefined;
    return requestApi('POST /v1/keys', {
      body: { name: getFieldText(fields, 'name'), scope, agent, rate, expires_at: getExpiry(fields) },
    });
  }
  return (
    <Form submitLabel="Create" action={createKey} renderResult={renderSecret}>
      <Field label="Name" hint="Who holds the key. The audit log shows this name.">
        <input name="name" maxLength={100} required />
      </Field>
      <Field label="Role" hint={ROLE_DESCRIPTIONS[scope]}>
        <Select<Scope> label="Role" options={SCOPES} value={scope} onChange={setScope} />
      </Field>
      {scope === 'check' && (
        <Field label="Agent (optional)" hint="Every request with this key counts as this agent's.">
          <input name="agent" autoCapitalize="none" />
        </Field>
      )}
      <Field label="Requests per second (optional)">
        <input name="rate" type="number" min={1} />
      </Field>
      <Field label="Expiry (optional)">
        <input name="expires_at" type="datetime-local" />
      </Field>
    </Form>
  );
}

function RotateKeyForm({ id }: { id: string }) {
  const principal = usePrincipal();
  const [graceSeconds, setGraceSeconds] = useState('0');
  async function rotateKey(fields: FormData) {
    const body = { grace_seconds: Number(graceSeconds), expires_at: getExpiry(fields) };
    const rotated = await requestApi('POST /v1/keys/{id}/rotate', { id, body });
    // Otherwise the next request would end the session before the new secret was copied.
    if (id === principal.id) replaceStoredKey(rotated.key);
    return rotated;
  }
  return (
    <Form submitLabel="Rotate the key" action={rotateKey} renderResult={renderSecret}>
      <p className="muted">The key gets a new secret, and keeps its runs and approvals.</p>
      <Field label="The old secret">
        <Select
          label="The old secret"
          options={GRACE_PERIODS}
          value={graceSeconds}
          onChange={setGraceSeconds}
        />
      </Field>
      <Field label="New expiry (optional)">
        <input name="expires_at" type="datetime-local" />
      </Field>
    </Form>
  );
}

export function KeysPage() {
  const principal = usePrincipal();
  const keys = useApi('GET /v1/keys', {}, POLLED);
  const columns: Columns<Key> = {
    Name: ({ id, name }) => (
      <div className="subject">
        <span>
          {escapeInvisible(name ?? 'Unnamed')} {id === principal.id && '(signed in)'}
        </span>
        <small>{id}</small>
      </div>
    ),
    Role: ({ scope }) => scope,
    Agent: ({ agent }) => agent && escapeInvisible(agent),
    Status: ({ status }) => <Badge status={status} />,
    Created: ({ created_at }) => <Time value={created_at} />,
    Expires: ({ expires_at }) => expires_at && <Time value={expires_at} />,
    Actions: ({ id, name = id, status }) => (
      <div className="row">
        <Link to={buildListPath('audit-log', { actor: id })}>Activity</Link>
        {status !== 'revoked' && (
          <>
            <DialogButton label="Rotate" title={`Rotate ${escapeInvisible(name)}`}>
              {() => <RotateKeyForm id={id} />}
            </DialogButton>
            <ActionButton
              className="danger"
              confirm={`Revoke ${name}? This cannot be undone.${id === principal.id ? ' You will be signed out.' : ''}`}
              action={() => requestApi('DELETE /v1/keys/{id}', { id })}
            >
              Revoke
            </ActionButton>
          </>
        )}
      </div>
    ),
  };
  const createButton = (
    <DialogButton label="Create a key" className="primary">
      {() => <CreateKeyForm />}
    </DialogButton>
  );
  return (
    <Page
      title="Keys and roles"
      description="A key's scope is its role. Expired and revoked keys stay listed."
    >
      <Card title="Keys" actions={createButton}>
        <QueryResult query={keys}>
          {({ data }) =>
            data.length ? (
              <Table items={data} columns={columns} />
            ) : (
              <EmptyState title="No keys yet">Create one for each host and each person.</EmptyState>
            )
          }
        </QueryResult>
      </Card>
      <Card title="Roles">
        <Table
          items={SCOPES.map((id) => ({ id }))}
          columns={{
            Role: ({ id }) => <code className="nowrap">{id}</code>,
            Permissions: ({ id }) => ROLE_DESCRIPTIONS[id],
          }}
        />
      </Card>
    </Page>
  );
}
