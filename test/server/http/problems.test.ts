import { request } from 'node:http';
import { expect, test } from 'vitest';
import { benignRun } from '../../support/runs.js';
import { startService } from '../../support/service.js';

test('bad input gets a problem document that names the field', async () => {
  const api = await startService({ MAX_BODY_BYTES: '1000000' });
  const padding = 'x'.repeat(500_000);
  const cases = [
    ['/v1/checks', undefined, 400, 'body'],
    ['/v1/checks', '{"trajectory": ', 400, 'body'],
    ['/v1/checks', `{"trajectory": "${padding}`, 400, 'body'],
    ['/v1/checks', {}, 400, 'trajectory'],
    ['/v1/checks', { trajectory: { messages: [] } }, 400, 'trajectory.messages'],
    ['/v1/checks', { trajectory: { messages: [7] }, padding }, 400, 'trajectory.messages[0]'],
    ['/v1/checks', { trajectory: benignRun, format: 'morse' }, 400, 'format'],
    ['/v1/checks', { padding: padding.repeat(3) }, 413, 'body'],
    ['/v1/runs/a%00b/steps', { messages: benignRun }, 400, 'id'],
    ['/v1/webhooks', { url: 'ftp://127.0.0.1/', events: ['verdict.unsafe'] }, 400, 'url'],
    ['/v1/webhooks', { url: 'http://127.0.0.1/', events: ['verdict.bad'] }, 400, 'events[0]'],
    ['/v1/runs/%zz/steps', {}, 400, undefined],
    [`/v1/checks?${'x'.repeat(20_000)}`, undefined, 431, undefined],
    ['/v1/nothing', {}, 404, undefined],
  ];
  for (const [path, sent, status, field] of cases) {
    const { body, headers } = await api.post(path, sent);
    expect([body.status, body.field, headers.get('content-type')], body.detail).toEqual([
      status,
      field,
      expect.stringContaining('application/problem+json'),
    ]);
  }
  expect((await api.get('/v1/runs?cursor=x')).body.field).toBe('cursor');
});

test('a body is JSON whatever its content type, with or without a byte order mark', async () => {
  const api = await startService();
  const text = `\ufeff${JSON.stringify({ trajectory: { messages: benignRun } })}`;
  const { body, headers } = await api.post('/v1/checks', text, {
    'content-type': 'application/x-www-form-urlencoded',
    'x-request-id': 'mine-1',
  });
  expect([body.verdict, headers.get('x-request-id')]).toEqual(['safe', 'mine-1']);
  expect((await api.get('/metrics')).body).toContain('tracewarden_verdicts_total{verdict="safe"} 1');
});

test('bodies of unstated length are counted as they arrive', async () => {
  const api = await startService({ MAX_BODY_BYTES: '4000000' });
  const send = (body) => {
    const sent = request(`${api.url}/v1/checks`, { method: 'POST', headers: { 'x-api-key': api.key } });
    const status = new Promise((resolve) => sent.on('response', ({ statusCode }) => resolve(statusCode)));
    sent.on('error', () => {}).write(body);
    return { sent, status };
  };
  const uploads = Array.from({ length: 12 }, () => send(Buffer.alloc(3_900_000, ' ')));
  expect(await Promise.race(uploads.map(({ status }) => status))).toBe(429);
  for (const { sent } of uploads) sent.destroy();

  const whole = () => {
    const { sent, status } = send(JSON.stringify({ trajectory: benignRun }).padEnd(300_000));
    sent.end();
    return status;
  };
  await expect.poll(whole).toBe(200);
});
