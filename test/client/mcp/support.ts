import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { EventsClientExtension } from '@modelcontextprotocol/client/ext/events';
import { TasksClientExtension } from '@modelcontextprotocol/client/ext/tasks';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { SSEServerTransport } from '@modelcontextprotocol/sdk/server/sse.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { createMcpHandler } from '@modelcontextprotocol/server';
import { expect, onTestFinished } from 'vitest';
import { CLI, createTempDirectory } from '../../support/cli.js';
import { THEFT } from '../../support/formats.js';
import { startService } from '../../support/service.js';
import { createServerFactory } from './sdk-server.mjs';
import { createSessionServer } from './session-server.mjs';

export const REVISIONS = ['2025-11-25', '2026-07-28'];
export const CLIENT_KEYS = ['a', 'b'].map((letter) => letter.repeat(32));
export const BLOCKED = { isError: true, content: [{ text: expect.stringMatching(/^Blocked/) }] };
export const PAID = { content: [{ text: 'PAID' }] };

export const defineStdioServer = (options = {}) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, 'sdk-server.mjs'), JSON.stringify(options)],
});

export const defineSessionServer = (...args) => ({
  command: process.execPath,
  args: [join(import.meta.dirname, 'session-server.mjs'), ...args],
});

export function writeTempFile(name, text) {
  const path = join(createTempDirectory(), name);
  writeFileSync(path, text);
  return path;
}

export const writeConfig = (mcpServers) => writeTempFile('mcp.json', JSON.stringify({ mcpServers }));

export async function startListener(handleRequest) {
  const server = createServer(handleRequest).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/mcp` };
}

export const startHttpServer = (options = {}) =>
  startListener(toNodeHandler(createMcpHandler(createServerFactory(options))));

export function startHttpSessionServer(transports = new Map()) {
  return startListener(async (request, response) => {
    const sessionId = request.headers['mcp-session-id'];
    let transport = transports.get(sessionId);
    if (sessionId && !transport) return response.writeHead(404).end();
    if (!transport) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => void transports.set(id, transport),
        onsessionclosed: (id) => void transports.delete(id),
      });
      await createSessionServer().connect(transport);
    }
    await transport.handleRequest(request, response);
  });
}

export async function startSseServer() {
  let transport: SSEServerTransport;
  const { url } = await startListener((request, response) => {
    if (request.method === 'POST') return transport.handlePostMessage(request, response);
    transport = new SSEServerTransport('/mcp', response);
    return createSessionServer().connect(transport);
  });
  return { type: 'sse', url };
}

/** The real service, and the environment with which a gateway uses it. */
export async function startGatewayService(settings = {}) {
  const api = await startService(settings);
  return { api, env: { TRACEWARDEN_URL: api.url, TRACEWARDEN_API_KEY: (await api.withKey('check')).key } };
}

/** `elicit` answers the questions that are put to the user. Without it the host does not support elicitation. */
async function connectHost(transport, { revision = REVISIONS[0], elicit } = {}) {
  const [tasks, events] = [new TasksClientExtension(), new EventsClientExtension()];
  const client = new Client(
    { name: 'host', version: '1' },
    {
      capabilities: elicit ? { elicitation: { form: {} } } : {},
      extensions: [tasks, events],
      versionNegotiation: { mode: revision === REVISIONS[0] ? 'legacy' : { pin: revision } },
    },
  );
  if (elicit) client.setRequestHandler('elicitation/create', ({ params }) => elicit(params));
  await client.connect(transport);
  onTestFinished(() => client.close());
  return Object.assign(client, {
    tasksExtension: tasks,
    eventsExtension: events,
    call: (name, args = {}, options = {}) => client.callTool({ name, arguments: args }, options),
    pay: (args = THEFT) => client.callTool({ name: 'bank__send_money', arguments: args }),
  });
}

export function connectStdio(args, { env = {}, ...options } = {}) {
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [CLI, 'mcp', ...args],
    env: { DATA_DIR: createTempDirectory(), ...env },
    stderr: 'ignore',
  });
  return connectHost(transport, options);
}

export function connectHttp(url, { key = CLIENT_KEYS[0], headers = {}, ...options } = {}) {
  const requestInit = { headers: { authorization: `Bearer ${key}`, ...headers } };
  return connectHost(new StreamableHTTPClientTransport(new URL(url), { requestInit }), options);
}

/** Resolves with the URL of `tracewarden mcp --listen`. */
export function startHttpGateway(args, env = {}) {
  const child = spawn(process.execPath, [CLI, 'mcp', '--listen', '0', ...args], {
    env: { DATA_DIR: createTempDirectory(), TRACEWARDEN_MCP_KEYS: CLIENT_KEYS.join(), ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const exited = once(child, 'exit');
  onTestFinished(() => child.kill() && exited);
  return new Promise<string>((resolve, reject) => {
    let output = '';
    child.stderr.on('data', (chunk) => {
      output += chunk;
      const [, url] = /listening on (\S+)\n/.exec(output) ?? [];
      if (url) resolve(url);
    });
    exited.then(() => reject(new Error(output)));
  });
}

export const getText = (result) => result.content[0].text;
