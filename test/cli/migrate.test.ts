import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Collection } from '../../src/server/storage/collection.js';
import { copyStore } from '../../src/server/storage/copy.js';
import { openStore } from '../../src/server/storage/open.js';
import { createQueueMessage } from '../../src/server/storage/store.js';
import { createEmptyStore } from '../support/back-ends.js';
import { createTempDirectory, runCli } from '../support/cli.js';

const DOCUMENT_COUNT = 120;
const TTL_MS = 3_600_000;

async function openEmptyStore(backEnd) {
  const settings = await createEmptyStore(backEnd);
  const store = await openStore(settings, () => {});
  onTestFinished(() => store.close());
  const notes = new Collection(store, 'note', {
    getTags: ({ parity }) => ({ parity }),
    getActivityTime: ({ version }) => new Date(version).toISOString(),
    countedTags: ['parity'],
  });
  return { store, notes, location: settings.DATABASE_URL ?? settings.REDIS_URL ?? settings.DATA_DIR };
}

// Document n0 has a long log with gaps, and one entry that Redis stores in chunks.
async function fillStore({ store, notes }) {
  const writeDocument = async (index) => {
    let base;
    for (let version = 1; version <= (index ? 2 : 40); version++) {
      const entry = version % 4 ? `é${index}.${version}`.repeat(version === 5 ? 80_000 : 1) : undefined;
      const options = { entry, ttlMs: index % 2 ? TTL_MS : undefined };
      base = notes.put(
        `tenant${index % 2}`,
        `n${index}`,
        base,
        { parity: `p${index % 4}`, version },
        options,
      );
      await store.commit({ writes: [base] });
    }
  };
  await Promise.all(Array.from({ length: DOCUMENT_COUNT }, (_, index) => writeDocument(index)));
  const tickets = [
    createQueueMessage('tasks', 'tenant0', 'now'),
    createQueueMessage('deliveries', 'tenant1', 'later', TTL_MS),
  ];
  await store.commit({ writes: [], tickets });
}

async function readContents({ store, notes }) {
  const contents = [];
  for (const tenant of ['tenant0', 'tenant1']) {
    const collectionKey = `${tenant}:note`;
    contents.push(await notes.countByTag(tenant));
    for await (const { position } of notes.scan(tenant, { order: 'activity' })) {
      const id = position.split('.')[1];
      const [{ expiresAt, ...document }] = await store.getMany(collectionKey, [id]);
      const log = await store.readLog({ shelf: collectionKey, id }, 1, document.version);
      contents.push({ document, log, hoursLeft: expiresAt && Math.round((expiresAt - Date.now()) / TTL_MS) });
    }
  }
  const messages = (await Array.fromAsync(store.listQueueMessages())).flat();
  return { contents, messages: new Map(messages.map((message) => [message.id, message])) };
}

const runMigrate = (source, target, ...args) =>
  runCli(['migrate', '--from', source.location, '--to', target.location, ...args]);

test.each([
  ['sqlite', 'redis'],
  ['redis', 'postgres'],
  ['postgres', 'sqlite'],
])(
  'an interrupted migration from %s to %s resumes to an equal store',
  async (sourceBackEnd, targetBackEnd) => {
    const [source, target] = [await openEmptyStore(sourceBackEnd), await openEmptyStore(targetBackEnd)];
    await fillStore(source);
    const commits = [];
    const failingTarget = Object.assign(Object.create(target.store), {
      commit(transaction) {
        if (transaction.writes[0]?.version === 21) throw new Error('interrupted');
        commits.push(target.store.commit(transaction));
        return commits.at(-1);
      },
    });
    await expect(copyStore(source.store, failingTarget, () => {})).rejects.toThrow('interrupted');
    await Promise.all(commits);

    const resumed = await runMigrate(source, target, '--json');
    const counts = JSON.parse(resumed.stdout);
    expect(counts).toMatchObject({ documents: DOCUMENT_COUNT, queue_messages: 2 });
    expect([counts.already_copied > 0, counts.log_entries > 0]).toEqual([true, true]);
    expect(resumed.stderr).toContain(`${DOCUMENT_COUNT}/${DOCUMENT_COUNT}`);
    expect((await runMigrate(source, target)).stdout).toMatch(/^Copied 0 documents.* has all 120 documents/);
    expect(await readContents(target)).toEqual(await readContents(source));
    expect(await target.store.backlog('tasks')).toBe(1);
  },
);

test('a target with other data is refused and left unchanged', async () => {
  const [source, target] = [await openEmptyStore('sqlite'), await openEmptyStore('sqlite')];
  await fillStore(source);
  await target.notes.update('tenant0', 'n0', () => ({ version: 1 }));
  expect(await runMigrate(source, target)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"n0" in tenant0:note'),
  });
  expect(await target.notes.count('tenant0')).toBe(1);
});

test('a wrong store is a usage error that names the cause and not the password', async () => {
  const [empty, missing] = [await openEmptyStore('sqlite'), join(createTempDirectory(), 'missing')];
  const unknownDatabase = `${(await createEmptyStore('postgres')).DATABASE_URL.replace('@', ':hunter2@')}_unknown`;
  for (const [from, to, message] of [
    [missing, empty.location, 'There is no tracewarden.db'],
    [empty.location, join(empty.location, 'tracewarden.db'), 'the same store'],
    [empty.location, 'mysql://user:hunter2@localhost/db', '--to must be a postgres:// URL'],
    [empty.location, unknownDatabase, 'Cannot open the store at --to'],
    [empty.location, createTempDirectory(), 'The source store is empty'],
  ]) {
    const { code, stderr } = await runCli(['migrate', '--from', from, '--to', to]);
    expect([code, stderr.includes(message), stderr.includes('hunter2')], stderr).toEqual([2, true, false]);
  }
  expect(existsSync(missing)).toBe(false);
});
