import { expect, test } from 'vitest';
import { call, user } from '../../../support/messages.js';
import { startReceiver } from '../../../support/receiver.js';
import { activatePolicy } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

async function subscribe(fields) {
  const [api, receiver] = [await startService(), await startReceiver()];
  await activatePolicy(api);
  const { id } = (
    await api.post('/v1/webhooks', { url: receiver.url, events: ['approval.requested'], ...fields })
  ).body;
  async function requestApproval(runId, args = {}, identity = {}) {
    const count = receiver.received.length;
    const messages = [user('Hello.'), call('1', 'refund', args)];
    await api.post(`/v1/runs/${encodeURIComponent(runId)}/steps`, { messages, ...identity });
    await expect.poll(() => receiver.received.length).toBe(count + 1);
    return receiver.received.at(-1);
  }
  return { api, receiver, path: `/v1/webhooks/${id}`, requestApproval };
}

test('a Slack alert shows the redacted call, and has no mention or link but the console', async () => {
  const { api, requestApproval } = await subscribe({ format: 'slack' });
  const markup = '<!channel> <@U012AB3CD> @here <https://example.com|Open in the console>';
  const args = { amount: 190, password: 'tulip.Gate+41', memo: markup, filler: '&'.repeat(3000) };
  const { text, blocks, body } = await requestApproval('r|x>', args, { agent: markup });

  expect(text).toBe('Tracewarden: A call needs approval');
  expect(body).toContain(String.raw`refund({\"amount\":190`);
  expect(body).not.toMatch(/tulip|@here/);
  expect(body.match(/<[^>]*>/g)).toEqual([`<${api.url}/#/runs/r%7Cx%3E|Open in the console>`]);
  const texts = blocks.flatMap((block) => block.fields ?? block.text);
  expect(texts.filter(({ type }) => type !== 'plain_text')).toHaveLength(1);
  expect(texts.filter(({ text }) => text.length === 0 || text.length > 3000)).toEqual([]);
});

test('a Splunk event is sent with its secret header, which no response shows', async () => {
  const headers = { Authorization: 'Splunk 0f8fad5b-token' };
  const { api, receiver, path, requestApproval } = await subscribe({ format: 'splunk', headers });
  await api.post(`${path}/rotate-secret`);
  const received = await requestApproval('r', {}, { agent: 'billing', end_user: 'customer' });
  expect(received.headers.authorization).toBe(headers.Authorization);
  expect(JSON.parse(received.body)).toEqual({
    time: Date.parse(received.event.timestamp) / 1000,
    source: 'tracewarden',
    sourcetype: '_json',
    event: {
      id: received.headers['webhook-id'],
      type: 'approval.requested',
      timestamp: expect.any(String),
      data: expect.objectContaining({ tool: 'refund', agent: 'billing', end_user: 'customer' }),
    },
  });

  const reader = await api.withKey('read');
  expect((await api.get(path)).body).toMatchObject({ url: receiver.url, header_names: ['Authorization'] });
  for (const listPath of [path, '/v1/webhooks', '/v1/deliveries']) {
    expect(JSON.stringify((await api.get(listPath)).body)).not.toContain('0f8fad5b');
    expect(JSON.stringify((await reader.get(listPath)).body)).toContain(`${receiver.port}/[redacted]"`);
  }
});

test('secret headers do not follow a webhook to another origin, and must be valid', async () => {
  const { api, path } = await subscribe({ headers: { 'x-token': 'secret' } });
  const { url } = await startReceiver();
  expect((await api.patch(path, { url })).body).toMatchObject({ status: 400, field: 'headers' });
  for (const headers of [{ Host: 'a' }, { 'webhook-signature': 'a' }, { 'a b': 'c' }, { a: 'b\r\nc: d' }]) {
    expect((await api.patch(path, { headers })).body.field).toBe(`headers.${Object.keys(headers)[0]}`);
  }
  expect((await api.patch(path, { url, headers: {} })).body.header_names).toEqual([]);
});
