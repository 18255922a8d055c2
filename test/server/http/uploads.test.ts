import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { benignRun } from '../../support/runs.js';
import { startService } from '../../support/service.js';

const MAX_BODY_BYTES = 1_000_000;
const largeBody = JSON.stringify({ trajectory: benignRun }).padEnd(200_000);

/** Sends `sentBytes` of a body and then stalls. */
function startUpload({ url, key }, sentBytes, headers = { 'content-length': MAX_BODY_BYTES }) {
  const upload = request(`${url}/v1/checks`, { method: 'POST', headers: { 'x-api-key': key, ...headers } });
  const status = new Promise((resolve) => upload.on('response', ({ statusCode }) => resolve(statusCode)));
  upload.on('error', () => {}).write(' '.repeat(sentBytes));
  onTestFinished(() => void upload.destroy());
  return { upload, status };
}

const startWithLimit = (UPLOAD_IDLE_TIMEOUT_MS = '600000') =>
  startService({ MAX_BODY_BYTES: String(MAX_BODY_BYTES), UPLOAD_IDLE_TIMEOUT_MS });

test('an upload that stalls reserves only what it sent', async () => {
  const api = await startWithLimit();
  for (let count = 0; count < 12; count++) startUpload(api, 1);
  await api.get('/v1/key');
  expect((await api.post('/v1/checks', largeBody)).status).toBe(200);
});

test('tenants that fill the budget are refused until their uploads end, and another tenant is not', async () => {
  const api = await startWithLimit();
  const tenants = [api, await api.withKey('check', 'second')];
  const uploads = tenants.flatMap((tenant) =>
    [1, 2, 3, 4].map(() => startUpload(tenant, MAX_BODY_BYTES - 1)),
  );
  const getStatus = async (tenant) => (await tenant.post('/v1/checks', largeBody)).status;
  // A probe that is not refused holds one byte, so it cannot displace an upload that is still arriving.
  const probe = (tenant) => Promise.race([startUpload(tenant, 1).status, sleep(500)]);
  for (const tenant of tenants) await expect.poll(() => probe(tenant)).toBe(429);
  expect((await api.post('/v1/checks', { trajectory: benignRun })).status).toBe(200);
  expect(await getStatus(await api.withKey('check', 'third'))).toBe(200);
  for (const { upload } of uploads) upload.destroy();
  await expect.poll(() => getStatus(api)).toBe(200);
});

test('a stalled upload gets 408, with or without a stated length', async () => {
  const api = await startWithLimit('200');
  expect(await Promise.all([startUpload(api, 10).status, startUpload(api, 10, {}).status])).toEqual([
    408, 408,
  ]);
});
