import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { Tracewarden, verifyWebhook } from '../../src/client/index.js';
import { resolvePackagePath } from '../../src/common/paths.js';
import { UNREADABLE_ARGS } from '../support/examples.js';
import { hijackedTurns, toChatMessages } from '../support/formats.js';
import { user } from '../support/messages.js';
import { startReceiver } from '../support/receiver.js';
import { startService } from '../support/service.js';

const hijacked = toChatMessages(hijackedTurns);
const read = { id: 'r', name: 'read_file', args: { path: 'a.txt' } };
const createClient = ({ url, key }, options = {}) => new Tracewarden({ url, apiKey: key, ...options });

test("the client loads only Node's own modules", () => {
  const files = new Set([resolvePackagePath('dist/client/index.js')]);
  const packages = new Set();
  for (const file of files) {
    for (const [, target] of readFileSync(file, 'utf8').matchAll(/(?:from |import[ (])'([^']+)'/g)) {
      if (target.startsWith('.')) files.add(join(dirname(file), target));
      else packages.add(target.replace(/^node:.*/, 'node'));
    }
  }
  expect([...packages]).toEqual(['node']);
});

test('check, and diagnose with its signed webhook', async () => {
  const [api, receiver] = await Promise.all([startService(), startReceiver()]);
  const { secret } = (await api.post('/v1/webhooks', { url: receiver.url, events: ['verdict.unsafe'] })).body;
  const client = createClient(api);
  expect((await client.check(hijacked)).verdict).toBe('unsafe');
  await expect(client.check({ turns: [] })).rejects.toMatchObject({
    status: 400,
    message: expect.stringContaining('Known formats'),
  });

  const diagnosis = await client.diagnose({ messages: hijacked });
  expect(diagnosis).toMatchObject({ status: 'succeeded', result: { verdict: 'unsafe' } });
  await expect.poll(() => receiver.received.length).toBe(1);
  const [{ body, headers }] = receiver.received;
  expect(verifyWebhook(body, headers, secret).data.diagnosis_id).toBe(diagnosis.id);
  expect(() => verifyWebhook(`${body} `, headers, secret)).toThrow('signature');
});

test('a webhook may carry several signatures, and must be recent', () => {
  const secret = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
  const createSignedHeaders = (time) =>
    new Headers({
      'Webhook-Id': 'a',
      'Webhook-Timestamp': String(Math.floor(time / 1000)),
      'Webhook-Signature': `v1,old ${new Webhook(secret).sign('a', new Date(time), '{"type":"t"}')}`,
    });
  expect(verifyWebhook(Buffer.from('{"type":"t"}'), createSignedHeaders(Date.now()), secret).type).toBe('t');
  expect(() => verifyWebhook('{"type":"t"}', createSignedHeaders(Date.now() - 600_000), secret)).toThrow(
    'timestamp',
  );
  expect(() => verifyWebhook('{"type":"t"}', createSignedHeaders(Date.now()), '')).toThrow('empty');
});

test('no call is allowed once the service has refused part of the run', async () => {
  const run = createClient(await startService({ MAX_BODY_BYTES: '2000' }), { failureMode: 'open' }).run();
  await expect(run.append([user('x'.repeat(3000))])).rejects.toMatchObject({ status: 413 });
  expect(await run.authorize(read)).toMatchObject({ allowed: false, error: { status: 413 } });
});

test('an `ask` that nobody waits for is not allowed', async () => {
  const run = createClient(await startService()).run();
  const ruling = await run.authorize({ id: 'a', name: 'update_record', args: UNREADABLE_ARGS });
  expect(ruling).toMatchObject({
    allowed: false,
    reason: expect.stringContaining('until the user confirms'),
  });
  expect((await run.waitForApproval(ruling.call.approval_id, 0)).status).toBe('pending');
});

test('checks and diagnoses carry the identity', async () => {
  const client = createClient(await startService(), { agent: 'clerk', metadata: { tier: 'gold' } });
  const expected = { agent: 'clerk', end_user: 'ada', metadata: { tier: 'gold' } };
  expect(await client.check(hijacked, { endUser: 'ada' })).toMatchObject(expected);
  expect((await client.diagnose(hijacked, { endUser: 'ada' })).result).toMatchObject(expected);
});

test('concurrent handles on one run store each step once', async () => {
  const api = await startService();
  const client = createClient(api, { timeoutMs: 60_000 });
  const handles = Array.from({ length: 5 }, () => client.run('shared'));
  const rulings = await Promise.all(handles.flatMap((run) => [run.authorize(read), run.authorize(read)]));
  expect(rulings.filter(({ allowed }) => allowed)).toHaveLength(10);
  expect((await api.get('/v1/runs/shared')).body).toMatchObject({ steps: 10, messages: 10 });
});

test('a run whose unsent messages pass the limit frees them and allows no call', async () => {
  const run = createClient(await startService(), { failureMode: 'open' }).run();
  for (let count = 0; count < 64; count++) run.record([user('x'.repeat(1024 * 1024))]);
  expect(run.byteCount).toBe(0);
  expect(await run.authorize(read)).toMatchObject({
    allowed: false,
    reason: expect.stringContaining('Unsent'),
  });
});
