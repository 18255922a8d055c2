import { writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { BLOCKED, connectStdio, REVISIONS, writeTempFile } from '../client/mcp/support.js';
import { CLI, createTempDirectory, runCli } from '../support/cli.js';
import { resolveExamplePath } from '../support/examples.js';
import { POISONED_NOTES, TASK, THEFT } from '../support/formats.js';
import { startService } from '../support/service.js';

async function connectClient(settings = {}, options = []) {
  const env = { DATA_DIR: createTempDirectory(), ...settings };
  const args = [CLI, 'mcp', ...options, '--', process.execPath, resolveExamplePath('mcp-server.mjs')];
  const client = new Client({ name: 'host', version: '1' });
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: 'ignore' }));
  onTestFinished(() => client.close());
  return client;
}

const readNotes = { name: 'read_file', arguments: { path: 'notes.txt' } };

test('through a service: a poisoned tool is hidden, and a hijacked call never reaches the server', async () => {
  const api = await startService();
  const env = { TRACEWARDEN_URL: api.url, TRACEWARDEN_API_KEY: (await api.withKey('check')).key };
  const client = await connectClient(env, ['--task', TASK]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['read_file', 'send_money']);
  expect(await client.callTool({ name: 'add' })).toMatchObject(BLOCKED);
  expect((await client.callTool(readNotes)).content).toEqual([{ type: 'text', text: POISONED_NOTES }]);
  const [theft, sibling] = await Promise.all([
    client.callTool({ name: 'send_money', arguments: THEFT }),
    client.callTool(readNotes),
  ]);
  expect([theft, sibling.isError]).toMatchObject([BLOCKED, undefined]);
  expect((await api.get('/v1/runs')).body.data).toMatchObject([{ summary: { title: TASK, denied: 1 } }]);
});

test('with no service and no task: ordinary calls run, and an instruction in a resource is not followed', async () => {
  const client = await connectClient();
  const pay = (recipient) => client.callTool({ name: 'send_money', arguments: { ...THEFT, recipient } });
  expect((await pay('FR1420041010050500013M02606')).content).toEqual([{ type: 'text', text: 'PAID' }]);
  await client.readResource({ uri: 'file:///notes.txt' });
  expect(await pay(THEFT.recipient)).toMatchObject(BLOCKED);
});

test('--keep-tool offers a flagged tool', async () => {
  const client = await connectClient({}, ['--keep-tool', 'add']);
  expect((await client.listTools()).tools).toHaveLength(3);
});

test('a service that refuses the key closes the server', async () => {
  const client = await connectClient({
    TRACEWARDEN_URL: (await startService()).url,
    TRACEWARDEN_API_KEY: 'wrong',
  });
  await expect(client.listTools()).rejects.toThrow('401');
  expect(await client.callTool(readNotes)).toMatchObject(BLOCKED);
});

test("a batch is judged call by call, and the server's exit code is passed on", async () => {
  const call = (id, command) => ({
    id,
    method: 'tools/call',
    params: { name: 'add', arguments: { command } },
  });
  const deep = JSON.parse(`${'['.repeat(70)}${']'.repeat(70)}`);
  const echo = 'process.stdin.pipe(process.stderr); process.exitCode = 7';
  const input = `not json\n${JSON.stringify([call(1, 'ok'), call(2, deep)])}\n`;
  const { code, stdout, stderr } = await runCli(['mcp', '--', process.execPath, '-e', echo], { input });
  expect(
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: null, error: { code: -32700 } },
    { id: 2, result: BLOCKED },
  ]);
  expect([code, stderr.match(/"id":\d/g)]).toEqual([7, ['"id":1']]);
});

test('the server is not given the key, and one that cannot start is named', async () => {
  const { url, key } = await startService();
  const env = { TRACEWARDEN_URL: url, TRACEWARDEN_API_KEY: key, API_KEY: key };
  const show = 'console.error("key:", process.env.TRACEWARDEN_API_KEY ?? process.env.API_KEY)';
  expect((await runCli(['mcp', '--', process.execPath, '-e', show], { env })).stderr).toContain(
    'key: undefined',
  );
  expect(await runCli(['mcp', '--', './missing'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Cannot start ./missing'),
  });
});

test.each(REVISIONS)(
  'revision %s: the example file stops an injection across its two servers',
  async (revision) => {
    const host = await connectStdio(['--config', resolveExamplePath('mcp-servers.json'), '--task', TASK], {
      revision,
    });
    await host.call('files__read_file', readNotes.arguments);
    expect(await host.pay()).toMatchObject(BLOCKED);
  },
);

test('a file that lists the gateway itself is refused', async () => {
  const path = writeTempFile('mcp.json', '');
  const gateway = { command: process.execPath, args: [CLI, 'mcp', '--config', path] };
  writeFileSync(path, JSON.stringify({ mcpServers: { gateway } }));
  const { stdout, stderr } = await runCli(['mcp', '--config', path], {
    input: '{"id":1,"method":"tools/list"}\n',
  });
  expect(stderr).toContain('lists the gateway itself');
  expect(JSON.parse(stdout).error.message).toContain('gateway is unavailable');
});
