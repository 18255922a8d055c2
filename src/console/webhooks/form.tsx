import { useState } from 'react';
import { requestApi } from '../api/client';
import type { Webhook } from '../api/types';
import { Field, Form, getFieldText, SecretNotice, Select } from '../ui/controls';
import { Notice } from '../ui/states';

type EventType = Webhook['events'][number];

const EVENT_DESCRIPTIONS: Record<EventType, string> = {
  'verdict.unsafe': 'A run or diagnosis is unsafe',
  'gate.bypassed': 'A stopped call ran anyway',
  'approval.requested': 'A call waits for approval',
  'approval.decided': 'An operator decided on a call',
  'risk.alert': 'A run is likely to fail its task',
  'diagnosis.succeeded': 'A diagnosis finished',
  'diagnosis.failed': 'A diagnosis failed',
  'attribution.succeeded': 'An attribution finished',
  'attribution.failed': 'An attribution failed',
  'audit.succeeded': 'An audit finished',
  'audit.failed': 'An audit failed',
  'training.succeeded': 'A training finished',
  'training.failed': 'A training failed',
  'webhook.test': 'A test, sent even if not selected',
};
const FORMATS = [
  { id: 'standard', name: 'Standard Webhooks' },
  { id: 'slack', name: 'Slack' },
  { id: 'splunk', name: 'Splunk HEC' },
] as const;

function parseHeaders(text: string): Record<string, string> {
  const entries = text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    const separatorIndex = line.indexOf(':');
    if (separatorIndex < 1) throw new Error(`Line ${index + 1} of the headers is not “Name: value”.`);
    return [[line.slice(0, separatorIndex).trim(), line.slice(separatorIndex + 1).trim()]];
  });
  return Object.fromEntries(entries);
}

export const renderSigningSecret = ({ secret }: { secret: string }) => (
  <SecretNotice secret={secret}>Give the receiver this signing secret.</SecretNotice>
);

/** Edits `webhook`, or creates one. */
export function WebhookForm({ webhook }: { webhook?: Webhook }) {
  const [format, setFormat] = useState(webhook?.format ?? 'standard');
  const selectedEvents: string[] = webhook?.events ?? ['verdict.unsafe'];
  const headerNames = webhook?.header_names?.join(', ');

  async function saveWebhook(fields: FormData) {
    const events = fields.getAll('events') as EventType[];
    if (!events.length) throw new Error('Select at least one event.');
    const headerText = getFieldText(fields, 'headers');
    const body = {
      url: getFieldText(fields, 'url'),
      description: getFieldText(fields, 'description'),
      headers: headerText || fields.has('remove_headers') ? parseHeaders(headerText) : undefined,
      events,
      format,
    };
    if (!webhook) return renderSigningSecret(await requestApi('POST /v1/webhooks', { body }));
    await requestApi('PATCH /v1/webhooks/{id}', { id: webhook.id, body });
    return <Notice tone="success">Saved.</Notice>;
  }

  return (
    <Form submitLabel={webhook ? 'Save' : 'Add'} action={saveWebhook} renderResult={(notice) => notice}>
      <Field label="URL">
        <input name="url" type="url" placeholder="https://" defaultValue={webhook?.url} required />
      </Field>
      <Field label="Description (optional)">
        <input name="description" maxLength={200} defaultValue={webhook?.description} />
      </Field>
      <Field label="Format">
        <Select<typeof format> label="Format" options={FORMATS} value={format} onChange={setFormat} />
      </Field>
      <Field
        label="Secret headers (optional)"
        hint={
          headerNames
            ? `Leave this empty to keep ${headerNames}.`
            : 'One “Name: value” on each line. Values are never shown again.'
        }
      >
        <textarea
          name="headers"
          className="code"
          rows={2}
          spellCheck={false}
          placeholder={format === 'splunk' ? 'Authorization: Splunk TOKEN' : ''}
        />
      </Field>
      {headerNames && (
        <label className="row">
          <input name="remove_headers" type="checkbox" /> Remove the stored headers
        </label>
      )}
      <fieldset className="checkboxes">
        <legend>Events</legend>
        {Object.entries(EVENT_DESCRIPTIONS).map(([event, description]) => (
          <label key={event}>
            <input
              name="events"
              type="checkbox"
              value={event}
              defaultChecked={selectedEvents.includes(event)}
            />
            <span>
              <code>{event}</code> <small>{description}</small>
            </span>
          </label>
        ))}
      </fieldset>
    </Form>
  );
}
