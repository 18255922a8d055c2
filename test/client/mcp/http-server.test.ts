import { expect, test } from 'vitest';
import { runCli } from '../../support/cli.js';
import { POISONED_NOTES, THEFT } from '../../support/formats.js';
import {
  BLOCKED,
  CLIENT_KEYS,
  connectHttp,
  defineStdioServer,
  getText,
  PAID,
  REVISIONS,
  startGatewayService,
  startHttpGateway,
  startHttpServer,
  startHttpSessionServer,
  writeConfig,
} from './support.js';

const INITIALIZE = {
  method: 'initialize',
  params: { protocolVersion: REVISIONS[0], capabilities: {}, clientInfo: { name: 'host', version: '1' } },
};

function post(url, message, headers = {}) {
  return fetch(url, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${CLIENT_KEYS[0]}`,
      accept: 'application/json, text/event-stream',
      'content-type': 'application/json',
      ...headers,
    },
    body: typeof message === 'string' ? message : JSON.stringify({ jsonrpc: '2.0', id: 1, ...message }),
  });
}

const startPoisonedBank = () => startHttpServer({ channel: 'result', text: POISONED_NOTES });

test('it does not listen without a key of its own', async () => {
  const [key] = CLIENT_KEYS;
  for (const env of [
    {},
    { TRACEWARDEN_MCP_KEYS: 'short' },
    { TRACEWARDEN_MCP_KEYS: key, TRACEWARDEN_API_KEY: key },
  ]) {
    expect(await runCli(['mcp', '--listen', '0', '--', 'server'], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('TRACEWARDEN_MCP_KEYS'),
    });
  }
});

test('it checks the key, the origin, the body and the owner of a session', async () => {
  const config = writeConfig({ bank: await startHttpServer() });
  const url = await startHttpGateway(['--config', config, '--allow-origin', 'https://app.example/']);
  const getStatus = async (message, headers) => (await post(url, message, headers)).status;
  expect(await getStatus(INITIALIZE, { authorization: '' })).toBe(401);
  expect(await getStatus(INITIALIZE, { authorization: 'Bearer wrong' })).toBe(401);
  expect(await getStatus(INITIALIZE, { origin: 'https://other.example' })).toBe(403);
  expect(await getStatus(INITIALIZE, { origin: 'https://app.example' })).toBe(200);
  expect(await getStatus('{')).toBe(400);
  expect(await getStatus({ method: 'ping' })).toBe(400);
  const session = { 'mcp-session-id': (await post(url, INITIALIZE)).headers.get('mcp-session-id') };
  expect(await getStatus({ method: 'ping' }, session)).toBe(200);
  expect(await getStatus({ method: 'ping' }, { ...session, authorization: `Bearer ${CLIENT_KEYS[1]}` })).toBe(
    404,
  );
});

test.each([
  ['two sessions of one key', REVISIONS[0], {}],
  ['two keys', REVISIONS[1], { key: CLIENT_KEYS[1] }],
  ['two conversations of one key', REVISIONS[1], { headers: { 'tracewarden-conversation': 'other' } }],
])('%s have separate runs and server sessions', async (_title, revision, secondOptions) => {
  const { api, env } = await startGatewayService();
  const config = writeConfig({ bank: await startPoisonedBank(), remote: await startHttpSessionServer() });
  const url = await startHttpGateway(['--config', config], env);
  const hosts = [
    await connectHttp(url, { revision }),
    await connectHttp(url, { revision, ...secondOptions }),
  ];
  await hosts[0].call('bank__read_file');
  expect([await hosts[0].pay(), await hosts[1].pay()]).toMatchObject([BLOCKED, PAID]);
  const sessions = await Promise.all(
    hosts.map(async (host) => JSON.parse(getText(await host.call('remote__get_session')))),
  );
  expect(sessions[0].sessionId).not.toBe(sessions[1].sessionId);
  expect((await api.get('/v1/runs')).body.data).toHaveLength(2);
});

test('a named conversation keeps its run and its end user on another gateway', async () => {
  const { api, env } = await startGatewayService();
  const args = ['--config', writeConfig({ bank: await startPoisonedBank() })];
  const options = {
    revision: REVISIONS[1],
    headers: { 'tracewarden-conversation': 'c1', 'tracewarden-end-user': 'u1' },
  };
  const first = await connectHttp(await startHttpGateway(args, env), options);
  await first.call('bank__read_file');
  await first.call('bank__get_report');
  expect(await (await connectHttp(await startHttpGateway(args, env), options)).pay()).toMatchObject(BLOCKED);
  expect((await api.get('/v1/runs?end_user=u1')).body.data).toMatchObject([{ summary: { denied: 1 } }]);
});

test('a stateless client that starts with a call has unread history', async () => {
  const url = await startHttpGateway(['--config', writeConfig({ bank: await startHttpServer() })]);
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': REVISIONS[1],
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const message = { method: 'tools/call', params: { name: 'bank__send_money', arguments: THEFT, _meta } };
  const headers = { 'mcp-protocol-version': REVISIONS[1], 'mcp-method': 'tools/call' };
  expect((await post(url, message, { ...headers, 'mcp-name': 'bank__read_file' })).status).toBe(400);
  const response = await post(url, message, { ...headers, 'mcp-name': 'bank__send_money' });
  expect((await response.json()).result).toMatchObject(BLOCKED);
});

test('servers get their own credentials and no Tracewarden key, and a closed session closes theirs', async () => {
  const { env } = await startGatewayService();
  const transports = new Map();
  const config = writeConfig({
    local: { ...defineStdioServer(), env: { COLOR: 'green' } },
    remote: { ...(await startHttpSessionServer(transports)), headers: { 'x-team': 'blue' } },
  });
  const host = await connectHttp(await startHttpGateway(['--config', config], env));
  const seen =
    getText(await host.call('local__get_process')) + getText(await host.call('remote__get_session'));
  expect(seen).toMatch(/"COLOR":"green".*"x-team":"blue"/);
  for (const key of [env.TRACEWARDEN_API_KEY, ...CLIENT_KEYS]) expect(seen).not.toContain(key);
  await host.transport.terminateSession();
  expect(transports.size).toBe(0);
});

test('one command is served over HTTP under its own tool names', async () => {
  const { command, args } = defineStdioServer();
  const host = await connectHttp(await startHttpGateway(['--', command, ...args]));
  expect(getText(await host.call('read_file'))).toBe('The result of office.');
});
