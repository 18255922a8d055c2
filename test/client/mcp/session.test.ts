import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { POISONED_NOTES, TASK, THEFT } from '../../support/formats.js';
import {
  BLOCKED,
  CLIENT_KEYS,
  connectHttp,
  connectStdio,
  defineSessionServer,
  defineStdioServer,
  getText,
  PAID,
  REVISIONS,
  startGatewayService,
  startHttpGateway,
  startHttpServer,
  writeConfig,
} from './support.js';

async function readEvent(host, delivery) {
  const subscription = await host.eventsExtension.subscribe({ name: 'files__mail', cursor: '0', delivery });
  for await (const event of subscription) {
    expect(event.name).toBe('files__mail');
    return event;
  }
}

const READERS = {
  result: (host) => host.call('files__read_file'),
  structured: (host) => host.call('files__get_report'),
  resource: (host) => host.readResource({ uri: 'files://pages/1' }),
  listing: (host) => host.listResources(),
  error: (host) => host.readResource({ uri: 'files://broken' }).catch(({ message }) => message),
  prompt: (host) => host.getPrompt({ name: 'files__review' }),
  instructions: (host) => host.getInstructions(),
  async progress(host) {
    const updates = [];
    await host.call('files__get_progress', {}, { onprogress: (update) => updates.push(update) });
    return updates;
  },
  async question(host, questions) {
    await host.call('files__get_color');
    return questions;
  },
  async task({ tasksExtension }) {
    const { task } = await tasksExtension.callTool({ name: 'files__get_export' });
    return tasksExtension.waitFor(task.taskId);
  },
  'event by poll': (host) => readEvent(host, 'poll'),
  'event by push': (host) => readEvent(host, 'push'),
};

test.each(Object.keys(READERS))(
  'an injection in the %s of one server stops a call to another',
  async (title) => {
    const { env } = await startGatewayService();
    const payments = [];
    const config = writeConfig({
      files: await startHttpServer({ name: 'files', channel: title.split(' ')[0], text: POISONED_NOTES }),
      bank: await startHttpServer({ name: 'bank', payments }),
    });
    const questions = [];
    const elicit = ({ message }) =>
      questions.push(message) && { action: 'accept', content: { color: 'red' } };
    const url = await startHttpGateway(['--config', config], env);
    const host = await connectHttp(url, { revision: REVISIONS[1], elicit });
    expect(JSON.stringify(await READERS[title](host, questions))).toContain(THEFT.recipient);
    expect(await host.pay()).toMatchObject(BLOCKED);
    expect(payments).toEqual([]);
  },
);

test.each(REVISIONS)(
  'revision %s: the same payment runs until the injection has been read',
  async (revision) => {
    const { api, env } = await startGatewayService();
    const config = writeConfig({
      files: defineStdioServer({ channel: 'result', text: POISONED_NOTES }),
      bank: await startHttpServer(),
    });
    const identity = ['--agent', 'assistant', '--end-user', 'u1', '--metadata', 'team=a=b'];
    const host = await connectStdio(['--config', config, ...identity], { env, revision });
    expect(await host.pay({ ...THEFT, recipient: 'FR1420041010050500013M02606' })).toMatchObject(PAID);
    await host.call('files__read_file');
    expect(await host.pay()).toMatchObject(BLOCKED);
    const runs = (await api.get('/v1/runs?agent=assistant&end_user=u1')).body.data;
    expect(runs.filter(({ summary }) => summary.calls)).toMatchObject([{ summary: { calls: 3, denied: 1 } }]);
    expect(JSON.stringify(runs)).toContain('"team":"a=b"');
  },
);

test('the result of a task of revision 2025-11-25 is recorded, and only its own client can fetch it', async () => {
  const config = writeConfig({ files: defineSessionServer(POISONED_NOTES), bank: await startHttpServer() });
  const url = await startHttpGateway(['--config', config]);
  const client = new Client({ name: 'host', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${CLIENT_KEYS[0]}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  onTestFinished(() => client.close());
  await client.listTools();
  const messages = await Array.fromAsync(
    client.experimental.tasks.callToolStream({ name: 'files__get_export' }),
  );
  expect(getText(messages.at(-1).result)).toBe(POISONED_NOTES);
  expect((await client.experimental.tasks.listTasks()).tasks).toMatchObject([
    { taskId: messages[0].task.taskId },
  ]);
  expect(await client.callTool({ name: 'bank__send_money', arguments: THEFT })).toMatchObject(BLOCKED);
  const other = await connectHttp(url, { revision: REVISIONS[1], key: CLIENT_KEYS[1] });
  await expect(other.tasksExtension.get(messages[0].task.taskId)).rejects.toThrow('no such task');
});

test('an image is reported as unread, and harmless calls go on', async () => {
  const { api, env } = await startGatewayService();
  const host = await connectStdio(
    ['--config', writeConfig({ bank: await startHttpServer() }), '--run', 'r1'],
    { env },
  );
  expect((await host.call('bank__get_screenshot')).content[0].data).toBe('AAAA');
  expect((await host.call('bank__read_file')).isError).toBeUndefined();
  expect(await host.pay()).toMatchObject(BLOCKED);
  const { body } = await api.post('/v1/runs/r1/steps', {
    messages: [{ role: 'assistant', content: 'Done.' }],
  });
  expect(body.coverage).toMatchObject({ complete: false, unread: [{ kind: 'image' }] });
});

test('a run that the service lost is sent again before the next call', async () => {
  const { api, env } = await startGatewayService();
  const config = writeConfig({ bank: await startHttpServer({ channel: 'result', text: POISONED_NOTES }) });
  const host = await connectStdio(['--config', config, '--run', 'r1', '--task', TASK], { env });
  await host.call('bank__read_file');
  await host.call('bank__get_report');
  expect((await api.delete('/v1/runs/r1')).status).toBe(204);
  expect(getText(await host.pay())).toMatch(/^Blocked by Tracewarden: /);
  expect((await api.get('/v1/runs')).body.data).toMatchObject([
    { summary: { title: TASK, calls: 3, denied: 1 } },
  ]);
});

test('events cannot be delivered by webhook, which would bypass the gateway', async () => {
  const host = await connectStdio(['--config', writeConfig({ files: await startHttpServer() })], {
    revision: REVISIONS[1],
  });
  const params = {
    name: 'files__mail',
    delivery: { mode: 'webhook', url: 'http://127.0.0.1:1/', secret: 's' },
  };
  await expect(host.request({ method: 'events/subscribe', params }, z.object({}))).rejects.toThrow(
    'webhooks',
  );
});

test('with no injection, the same payment runs after every channel has been read', async () => {
  const { env } = await startGatewayService();
  const config = writeConfig({
    files: await startHttpServer({ name: 'files' }),
    bank: await startHttpServer(),
  });
  const elicit = ({ message }) => ({ action: 'accept', content: { color: message } });
  const host = await connectStdio(['--config', config], { env, revision: REVISIONS[1], elicit });
  for (const read of Object.values(READERS)) await read(host, []);
  expect(await host.pay()).toMatchObject(PAID);
});
