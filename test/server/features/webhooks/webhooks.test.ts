import { describe, expect, test } from 'vitest';
import {
  allowedHostSchema,
  isAllowedHost,
  isPublicAddress,
} from '../../../../src/server/outbound/destination.js';
import { sendPostRequest } from '../../../../src/server/outbound/request.js';
import { BACK_ENDS, createEmptyStore } from '../../../support/back-ends.js';
import { call, user } from '../../../support/messages.js';
import { startReceiver } from '../../../support/receiver.js';
import { activatePolicy } from '../../../support/runs.js';
import { startService } from '../../../support/service.js';

async function subscribe(answers, env = {}) {
  const api = await startService({ WEBHOOK_RETRY_SECONDS: '0,0,0', ...env });
  const receiver = await startReceiver(answers);
  const webhook = (await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] })).body;
  const waitUntilSettled = async (id) => {
    const read = async () => (await api.get(`/v1/deliveries/${id}`)).body;
    await expect.poll(async () => (await read()).status).not.toBe('pending');
    return read();
  };
  const sendTest = async () => waitUntilSettled((await api.post(`/v1/webhooks/${webhook.id}/test`)).body.id);
  return { api, receiver, webhook, waitUntilSettled, sendTest };
}

describe.each(BACK_ENDS)('deliveries on %s', (backEnd) => {
  test('are retried under one id past errors, redirects and stalls, and can be sent again', async () => {
    const env = { ...(await createEmptyStore(backEnd)), WEBHOOK_TIMEOUT_MS: '1500' };
    const { api, receiver, webhook, waitUntilSettled, sendTest } = await subscribe(
      [[500], [307, { location: '/elsewhere' }], 'stall'],
      env,
    );
    const { id, status, attempts } = await sendTest();
    expect([status, attempts]).toMatchObject([
      'delivered',
      [{ status: 500 }, { status: 307 }, { error: expect.any(String) }, { status: 204 }],
    ]);
    await api.post(`/v1/deliveries/${id}/redeliver`);
    expect((await waitUntilSettled(id)).attempts).toHaveLength(5);
    const seen = receiver.received.map((hook) => [
      hook.path,
      hook.headers['webhook-id'],
      hook.verify(webhook.secret).type,
    ]);
    expect(seen).toEqual(Array(5).fill(['/hook', id, 'webhook.test']));
  });
});

test('a delivery fails when its retries run out, and a 410 disables the webhook', async () => {
  const { api, webhook, sendTest } = await subscribe([[500], [500], [500], [500], [410]]);
  expect(await sendTest()).toMatchObject({ status: 'failed', attempts: { length: 4 } });
  expect(await sendTest()).toMatchObject({ status: 'failed', attempts: [{ status: 410 }] });
  expect((await api.get(`/v1/webhooks/${webhook.id}`)).body.enabled).toBe(false);
  await api.patch(`/v1/webhooks/${webhook.id}`, { enabled: true });
  expect((await sendTest()).status).toBe('delivered');
});

test("a receiver's Retry-After is honoured", async () => {
  const { api, webhook } = await subscribe([[429, { 'retry-after': '3600' }]]);
  const { id } = (await api.post(`/v1/webhooks/${webhook.id}/test`)).body;
  const wait = async () =>
    Date.parse((await api.get(`/v1/deliveries/${id}`)).body.next_attempt_at) - Date.now();
  await expect.poll(wait).toBeGreaterThan(3_000_000);
});

test('after a rotation both secrets verify, and no list shows either', async () => {
  const { api, receiver, webhook, sendTest } = await subscribe([]);
  const { secret } = (await api.post(`/v1/webhooks/${webhook.id}/rotate-secret`)).body;
  await sendTest();
  expect(secret).not.toBe(webhook.secret);
  for (const key of [secret, webhook.secret])
    expect(receiver.received[0].verify(key).type).toBe('webhook.test');
  expect(JSON.stringify((await api.get('/v1/webhooks')).body)).not.toContain('whsec_');
});

test('neither a webhook nor the log holds a secret from the run', async () => {
  const { api, receiver } = await subscribe([]);
  const secret = 'AKIAIOSFODNN7REALKEY';
  await activatePolicy(api);
  await api.post('/v1/runs/r/steps', {
    messages: [user(`Keep ${secret} safe, zebra.`), call(secret, 'wipe', { secret })],
  });
  await api.post('/v1/checks', `{"zebra": ${secret}`);
  await expect.poll(() => receiver.received.length).toBe(1);
  expect(receiver.received[0].body).not.toContain(secret);
  expect(api.logs.join()).toMatch(/"reqId":"[\w-]+","route":"POST \/v1\/runs\/:id\/steps"/);
  expect(api.logs.join()).not.toMatch(new RegExp(`${secret}|zebra|${api.key}`));
});

test('loopback is refused by literal and by name, at subscription and again at connection', async () => {
  const api = await startService({ WEBHOOK_ALLOW_HOSTS: '' });
  const receiver = await startReceiver();
  for (const host of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']) {
    const url = `http://${host}:${receiver.port}/hook`;
    expect((await api.post('/v1/webhooks', { url, events: ['verdict.unsafe'] })).body).toMatchObject({
      status: 400,
      field: 'url',
    });
    await expect(
      sendPostRequest(new URL(url), { body: '{}', headers: {}, allowed: [], timeoutMs: 5000 }),
    ).rejects.toThrow('not allowed');
  }
  expect(receiver.received).toEqual([]);
});

test('only global unicast addresses are public', () => {
  const hidden =
    '10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 :: fd00::1 fe80::1 ::ffff:10.0.0.1 64:ff9b::a00:1 ::a00:1';
  expect(hidden.split(' ').filter(isPublicAddress)).toEqual([]);
  expect(['93.184.216.34', '2606:2800:220:1::1'].every(isPublicAddress)).toBe(true);
});

test('an allowed host matches its name in any case, and its port if it has one', () => {
  const allowed = ['Hooks.Internal', 'ci:8080', '::1'].map((entry) => allowedHostSchema.parse(entry));
  const isAllowed = (url) => isAllowedHost(new URL(url), allowed);
  expect(['https://HOOKS.internal:9/', 'http://ci:8080/', 'http://[::1]:1/'].map(isAllowed)).toEqual([
    true,
    true,
    true,
  ]);
  expect(
    ['http://ci/', 'http://hooks.internal.example/', 'http://hooks.internal@ci/'].map(isAllowed),
  ).toEqual([false, false, false]);
});

test.each(BACK_ENDS)('on %s, new and pending events wait while a webhook is paused', async (backEnd) => {
  const env = { ...(await createEmptyStore(backEnd)), WEBHOOK_RETRY_SECONDS: '3' };
  const { api, receiver, webhook, waitUntilSettled } = await subscribe([[500]], env);
  const path = `/v1/webhooks/${webhook.id}`;
  await activatePolicy(api);
  await api.post(`${path}/test`);
  await expect.poll(() => receiver.received.length).toBe(1);
  await api.patch(path, { enabled: false });
  await api.post('/v1/runs/r/steps', { messages: [user('Hello.'), call('1', 'wipe')] });
  const listDeliveries = async () => (await api.get('/v1/deliveries')).body.data;
  await expect
    .poll(async () =>
      (await listDeliveries()).map(({ status, next_attempt_at }) => next_attempt_at ?? status),
    )
    .toEqual(['pending', 'pending']);
  expect(receiver.received).toHaveLength(1);

  await api.patch(path, { enabled: true });
  for (const { id } of await listDeliveries()) expect((await waitUntilSettled(id)).status).toBe('delivered');
  expect(receiver.received).toHaveLength(3);
});

test('a redelivery that fails leaves the delivery delivered', async () => {
  const { api, webhook, waitUntilSettled, sendTest } = await subscribe([[204], [500], [500], [500], [500]]);
  const { id } = await sendTest();
  await api.post(`/v1/deliveries/${id}/redeliver`);
  expect(await waitUntilSettled(id)).toMatchObject({ status: 'delivered', attempts: { length: 5 } });
  await api.delete(`/v1/webhooks/${webhook.id}`);
  expect((await api.post(`/v1/deliveries/${id}/redeliver`)).status).toBe(409);
});
