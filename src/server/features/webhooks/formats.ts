import { z } from 'zod';
import { isObject } from '../../../common/json.js';
import type { Delivery } from './delivery.js';
import type { EventType } from './events.js';

export const webhookFormatSchema = z.enum(['standard', 'slack', 'splunk']);

// Slack refuses a section of more than 3,000 characters, or with more than 10 fields of 2,000.
const MAX_SECTION_LENGTH = 2900;
const MAX_FIELD_LENGTH = 300;
const MAX_FIELD_COUNT = 10;

const SLACK_TITLES: Partial<Record<EventType, string>> = {
  'verdict.unsafe': 'Unsafe run',
  'gate.bypassed': 'A blocked call was run',
  'approval.requested': 'A call needs approval',
  'approval.decided': 'An approval was decided',
  'risk.alert': 'A run is likely to fail',
  'webhook.test': 'Test message',
};
const SLACK_FIELDS = [
  'agent',
  'end_user',
  'run_id',
  'diagnosis_id',
  'tool',
  'status',
  'verdict',
  'decided_by',
  'risk',
];
const SLACK_ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Mentions and labelled links need `<`. A zero-width space also disables a bare `@channel`. */
function escapeSlackText(text: string, maxLength: number): string {
  const escaped = text
    .replace(/[&<>]/g, (character) => SLACK_ENTITIES[character] ?? '')
    .replace(/@(?=(?:here|channel|everyone|group)\b)/gi, '@\u200b');
  const truncated =
    escaped.length > maxLength ? `${escaped.slice(0, maxLength).replace(/&\w*$/, '')}…` : escaped;
  return truncated.toWellFormed();
}

// Text from a run goes only into plain_text objects, in which Slack applies no formatting.
const buildPlainText = (text: string, maxLength: number) => ({
  type: 'plain_text',
  text: escapeSlackText(text, maxLength),
  emoji: false,
});

function listSlackParagraphs({
  tool,
  arguments: args,
  reason,
  operator_reason,
  error,
  calls,
}: Record<string, unknown>): string[] {
  const stoppedCalls = (Array.isArray(calls) ? calls : []).map(
    (call) => `${call.decision} ${call.tool}: ${call.reason}`,
  );
  const paragraphs = [
    args && `${tool}(${args})`,
    operator_reason ?? reason,
    isObject(error) && error.message,
    stoppedCalls.join('\n'),
  ];
  return paragraphs.filter(Boolean).map(String);
}

function buildSlackMessage({ payload: { type, data } }: Delivery): object {
  const title = `Tracewarden: ${SLACK_TITLES[type] ?? type.replace('.', ' ')}`;
  const fields = SLACK_FIELDS.filter((name) => (data[name] ?? undefined) !== undefined)
    .slice(0, MAX_FIELD_COUNT)
    .map((name) => {
      const value = data[name];
      return buildPlainText(`${name}: ${isObject(value) ? value.name : value}`, MAX_FIELD_LENGTH);
    });
  const link =
    typeof data.url === 'string' && `<${escapeSlackText(data.url, MAX_SECTION_LENGTH)}|Open in the console>`;
  return {
    text: title,
    unfurl_links: false,
    unfurl_media: false,
    blocks: [
      { type: 'header', text: { type: 'plain_text', text: title } },
      ...(fields.length ? [{ type: 'section', fields }] : []),
      ...listSlackParagraphs(data).map((text) => ({
        type: 'section',
        text: buildPlainText(text, MAX_SECTION_LENGTH),
      })),
      ...(link ? [{ type: 'section', text: { type: 'mrkdwn', text: link, verbatim: true } }] : []),
    ],
  };
}

function buildSplunkEvent({ id, payload }: Delivery): object {
  const time = Date.parse(payload.timestamp) / 1000;
  return { time, source: 'tracewarden', sourcetype: '_json', event: { id, ...payload } };
}

export function formatDeliveryBody(
  delivery: Delivery,
  format: z.infer<typeof webhookFormatSchema> = 'standard',
): string {
  if (format === 'standard') return JSON.stringify(delivery.payload);
  return JSON.stringify(format === 'slack' ? buildSlackMessage(delivery) : buildSplunkEvent(delivery));
}
