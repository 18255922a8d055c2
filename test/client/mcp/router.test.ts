import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { createTempDirectory } from '../../support/cli.js';
import {
  connectStdio,
  defineSessionServer,
  defineStdioServer,
  getText,
  REVISIONS,
  startHttpServer,
  startHttpSessionServer,
  startSseServer,
  writeConfig,
} from './support.js';

const elicit = () => ({ action: 'accept', content: { color: 'red' } });

test.each(REVISIONS)('revision %s: equal names and URIs of two servers stay distinct', async (revision) => {
  const config = writeConfig({
    a: await startHttpServer({ name: 'a' }),
    'b.c': await startHttpServer({ name: 'b' }),
  });
  const host = await connectStdio(['--config', config], { revision });
  const names = (await host.listTools()).tools.map(({ name }) => name);
  expect(names.filter((name) => name.endsWith('read_file'))).toEqual(['a__read_file', 'b_c__read_file']);
  expect(getText(await host.call('b_c__read_file'))).toBe('The result of b.');
  expect((await host.listPrompts()).prompts).toMatchObject([{ name: 'a__review' }, { name: 'b_c__review' }]);
  const readText = async ({ uri }) => (await host.readResource({ uri })).contents[0].text;
  const notes = (await host.listResources()).resources.filter(({ name }) => name === 'notes');
  expect(await Promise.all([...notes, { uri: 'b://pages/7' }].map(readText))).toEqual(
    ['a', 'b', 'b'].map((name) => `The resource of ${name}.`),
  );
  await expect(readText({ uri: 'c://unknown' })).rejects.toThrow('No server lists');
  await expect(host.call('read_file')).rejects.toThrow('Unknown tool');
});

test('equal task ids of two servers stay distinct', async () => {
  const config = writeConfig({
    a: await startHttpServer({ name: 'a' }),
    b: await startHttpServer({ name: 'b' }),
  });
  const { tasksExtension } = await connectStdio(['--config', config], { revision: REVISIONS[1] });
  const outcomes = await Promise.all(
    ['a', 'b'].map((name) => tasksExtension.callTool({ name: `${name}__get_export` })),
  );
  const tasks = await Promise.all(outcomes.map(({ task }) => tasksExtension.waitFor(task.taskId)));
  expect(tasks.map(({ result }) => getText(result))).toEqual(['The task of a.', 'The task of b.']);
});

test.each(REVISIONS)(
  'revision %s: questions and changes arrive from servers of either revision',
  async (revision) => {
    const config = writeConfig({
      stateless: defineStdioServer({ isStatelessOnly: true }),
      session: defineSessionServer(),
      remote: await startHttpSessionServer(),
    });
    const host = await connectStdio(['--config', config], { revision, elicit });
    const onChange = vi.fn();
    host.setNotificationHandler('notifications/tools/list_changed', onChange);
    if (revision === REVISIONS[1]) await host.listen({ toolsListChanged: true });
    for (const [index, name] of ['stateless', 'session', 'remote'].entries()) {
      expect(getText(await host.call(`${name}__get_color`))).toBe('red');
      await host.call(`${name}__get_update`);
      await expect.poll(() => onChange.mock.calls.length).toBe(index + 1);
    }
  },
);

test('a server that cannot start is left out, and one that exits is started again', async () => {
  const config = writeConfig({ missing: { command: './missing' }, files: defineStdioServer() });
  const host = await connectStdio(['--config', config]);
  expect((await host.listTools()).tools[0].name).toBe('files__read_file');
  expect(getText(await host.call('missing__read_file'))).toContain('Cannot start ./missing');
  const getPid = async () => JSON.parse(getText(await host.call('files__get_process'))).pid;
  const pid = await getPid();
  process.kill(pid);
  await expect.poll(getPid, { timeout: 20_000 }).not.toBe(pid);
});

test('a session that a server has dropped is opened again', async () => {
  const transports = new Map();
  const host = await connectStdio([
    '--config',
    writeConfig({ remote: await startHttpSessionServer(transports) }),
  ]);
  const getSessionId = async () => JSON.parse(getText(await host.call('remote__get_session'))).sessionId;
  const sessionId = await getSessionId();
  transports.clear();
  await expect.poll(getSessionId, { timeout: 20_000 }).not.toBe(sessionId);
});

test('a server that becomes available later is announced', async () => {
  const command = join(createTempDirectory(), 'node');
  const config = writeConfig({ a: await startHttpServer(), late: { ...defineStdioServer(), command } });
  const host = await connectStdio(['--config', config]);
  const onChange = vi.fn();
  host.setNotificationHandler('notifications/tools/list_changed', onChange);
  symlinkSync(process.execPath, command);
  const listNames = async () => (await host.listTools()).tools.map(({ name }) => name);
  await expect.poll(listNames, { timeout: 25_000, interval: 1000 }).toContain('late__read_file');
  expect(onChange).toHaveBeenCalled();
});

test.each(REVISIONS)('revision %s: an update of a subscribed resource arrives', async (revision) => {
  const config = writeConfig({ a: await startHttpServer(), b: defineStdioServer({ isStatelessOnly: true }) });
  const host = await connectStdio(['--config', config], { revision });
  const onUpdate = vi.fn();
  host.setNotificationHandler('notifications/resources/updated', ({ params }) => onUpdate(params.uri));
  const { uri } = (await host.listResources()).resources.findLast(({ name }) => name === 'notes');
  await (revision === REVISIONS[0]
    ? host.subscribeResource({ uri })
    : host.listen({ resourceSubscriptions: [uri] }));
  await host.call('b__get_notes_update');
  await expect.poll(() => onUpdate.mock.calls).toEqual([['tracewarden://b/file:///notes.txt']]);
});

test('a server on the HTTP+SSE transport is reached', async () => {
  const host = await connectStdio(['--config', writeConfig({ old: await startSseServer() })], { elicit });
  expect(getText(await host.call('old__get_color'))).toBe('red');
});
