import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Collection } from '../../../src/server/storage/collection.js';
import { openStore } from '../../../src/server/storage/open.js';
import { createEmptyStore, STORE_CONFIGURATIONS } from '../../support/back-ends.js';

const createMessage = (subject, tenant = 'a', dueAt = Date.now()) => ({
  id: randomUUID(),
  lane: 'tasks',
  tenant,
  subject,
  dueAt,
});

async function collect(iterable) {
  const items = [];
  for await (const item of iterable) items.push(item);
  return items;
}

describe.each(STORE_CONFIGURATIONS)('the %s store', (backEnd) => {
  async function open(settings?) {
    settings ??= await createEmptyStore(backEnd);
    const store = await openStore(settings, () => {});
    onTestFinished(() => store.close());
    const consume = (concurrency, handle) => {
      const consumer = store.consume('tasks', concurrency, handle);
      onTestFinished(() => consumer.close());
    };
    const notes = new Collection(store, 'note');
    const save = async (...args) => {
      const put = notes.put(...args);
      return (await store.commit({ writes: [put] })) ? put : undefined;
    };
    return { settings, store, notes, save, consume };
  }

  test('keeps a document and its log, for its tenant alone', async () => {
    const { notes, save } = await open();
    const id = 'a b:c/é.1\u0001"';
    let base;
    for (let n = 1; n <= 70; n++) base = await save('a', id, base, { n }, { entry: `\u0000\ud800 ${n}` });
    expect(await notes.get('a', id)).toMatchObject({ version: 70, value: { n: 70 } });
    const entries = await collect(notes.log('a', id, 3, 70));
    expect(entries).toEqual(Array.from({ length: 68 }, (_, i) => `\u0000\ud800 ${i + 3}`));
    expect(await notes.get('b', id)).toBeUndefined();
    expect(await notes.get('a', `${id}\u0000`)).toBeUndefined();
    expect((await notes.page('a', { limit: 5 })).data).toEqual([{ n: 70 }]);
  });

  test('keeps a large entry whole, and nothing of one that lost to another writer', async () => {
    const { notes, save } = await open();
    const [won, lost] = ['é😀', 'x'].map((text) => text.repeat(400_000));
    const first = await save('a', 'x', undefined, 1, { entry: won });
    expect(await save('a', 'x', undefined, 2, { entry: lost })).toBeUndefined();
    await save('a', 'x', first, 3, { entry: 'small' });
    expect((await collect(notes.log('a', 'x', 1, 2))).join() === `${won},small`).toBe(true);
  });

  test('refuses a write on a stale version, or on an earlier document of the same id', async () => {
    const { notes, save } = await open();
    const first = await save('a', 'x', undefined, 1, { entry: 'old' });
    expect(await save('a', 'x', undefined, 2)).toBeUndefined();
    await notes.delete('a', 'x');
    const second = await save('a', 'x', undefined, 3);
    expect(await save('a', 'x', first, 4)).toBeUndefined();
    expect(await save('a', 'x', second, 5)).toBeDefined();
    expect(await save('a', 'x', second, 6)).toBeUndefined();
    expect(await collect(notes.log('a', 'x', 1, 2))).toEqual([]);
  });

  test('a transaction with one stale write leaves no write and no queue message', async () => {
    const { store, notes, save } = await open();
    await save('a', 'taken', undefined, 1);
    const writes = [notes.put('a', 'free', undefined, 1), notes.put('a', 'taken', undefined, 2)];
    const [stale, neighbour] = await Promise.all([
      store.commit({ writes, tickets: [createMessage('x')] }),
      save('a', 'neighbour', undefined, 1),
    ]);
    expect([stale, Boolean(neighbour)]).toEqual([false, true]);
    expect(await notes.get('a', 'free')).toBeUndefined();
    expect(await store.backlog('tasks', 'a')).toBe(0);
  });

  test('two connections lose no update', async () => {
    const one = await open();
    const two = await open(one.settings);
    const add = ({ notes }) => notes.update('a', 'count', (count = 0) => count + 1);
    await Promise.all(Array.from({ length: 30 }, (_, i) => add(i % 2 ? one : two)));
    expect((await one.notes.get('a', 'count')).value).toBe(30);
  });

  test('pages newest first through a filter, without gaps or repeats', async () => {
    const { store, notes } = await open();
    await store.commit({
      writes: Array.from({ length: 250 }, (_, n) => notes.put('a', `n${n}`, undefined, n)),
    });
    const seen = [];
    let cursor;
    do {
      const page = await notes.page('a', { limit: 40, cursor }, (n) => n % 2 === 0);
      seen.push(...page.data);
      cursor = page.next_cursor;
    } while (cursor);
    expect(seen).toEqual(Array.from({ length: 125 }, (_, i) => 248 - 2 * i));
    expect((await notes.page('a', { limit: 5, since: new Date(Date.now() + 1000) })).data).toEqual([]);
    expect((await notes.page('a', { limit: 5, until: new Date(0) })).data).toEqual([]);
  });

  test('an expired document is gone with its log, and its id is free', async () => {
    const { store, notes, save } = await open();
    await save('a', 'brief', undefined, 1, { entry: 'old', ttlMs: 30 });
    await save('a', 'swept', undefined, 2, { entry: 'old', ttlMs: 30 });
    await save('a', 'kept', await save('a', 'kept', undefined, 3, { ttlMs: 60_000 }), 4);
    await sleep(60);
    expect(await notes.get('a', 'brief')).toBeUndefined();
    expect(await save('a', 'brief', undefined, 5)).toBeDefined();
    await store.sweep();
    expect(await collect(notes.log('a', 'brief', 1, 1))).toEqual([]);
    expect(await collect(notes.log('a', 'swept', 1, 1))).toEqual([]);
    expect((await notes.page('a', { limit: 9 })).data).toEqual([5, 4]);
    expect(await notes.count('a')).toBe(2);
  });

  test('another connection gets a message when it is due, and again after an error', async () => {
    const { store, settings } = await open();
    const dueAt = Date.now() + 400;
    await store.commit({
      writes: [],
      tickets: [createMessage('later', 'a', dueAt), createMessage('flaky')],
      durable: true,
    });
    expect(await store.backlog('tasks', 'a')).toBe(2);
    const handled = [];
    (await open(settings)).consume(2, async ({ subject }) => {
      handled.push(subject === 'later' && Date.now() < dueAt ? 'early' : subject);
      if (handled.length === 1) throw new Error('handler failed');
    });
    await expect.poll(() => store.backlog('tasks', 'a')).toBe(0);
    expect(handled.sort()).toEqual(['flaky', 'flaky', 'later']);
  });

  test('an extended expiry survives the sweep, and a shortened one does not', async () => {
    const { store, notes, save } = await open();
    await save('a', 'extended', await save('a', 'extended', undefined, 1, { ttlMs: 500 }), 2, {
      ttlMs: 60_000,
    });
    await save('a', 'shortened', await save('a', 'shortened', undefined, 3), 4, { ttlMs: 30 });
    await sleep(550);
    await store.sweep();
    expect((await notes.page('a', { limit: 9 })).data).toEqual([2]);
    expect(await store.readLog({ shelf: 'a:note', id: 'shortened' }, 1, 2)).toEqual([]);
  });

  test('a counter is atomic across connections, and restarts after its expiry', async () => {
    const first = await open();
    const second = await open(first.settings);
    const states = await Promise.all(
      Array.from({ length: 20 }, (_, index) =>
        (index % 2 ? first : second).store.incrementCounter('k', 2, 60_000),
      ),
    );
    expect(states.map(({ value }) => value).sort((a, b) => a - b)).toEqual(
      states.map((_, index) => 2 * index + 2),
    );
    const { value, expiresAt } = await first.store.incrementCounter('k', -1, 1);
    expect([value, expiresAt > Date.now() + 30_000]).toEqual([39, true]);
    await first.store.incrementCounter('short', 5, 20);
    await sleep(50);
    expect((await second.store.incrementCounter('short', 1, 60_000)).value).toBe(1);
    await first.store.sweep();
    expect((await second.store.incrementCounter('short', 0, 60_000)).value).toBe(1);
  });

  test("one tenant's stuck backlog does not hold up another", async () => {
    const { store, consume } = await open();
    const started = [];
    let release;
    const stuck = new Promise((resolve) => {
      release = resolve;
    });
    consume(2, async ({ tenant }) => started.push(tenant) && tenant === 'a' && (await stuck));
    await store.commit({ writes: [], tickets: Array.from({ length: 20 }, () => createMessage('x')) });
    await store.commit({ writes: [], tickets: [createMessage('x', 'b')] });
    await expect.poll(() => started.toSorted()).toEqual(['a', 'a', 'b']);
    release();
    await expect.poll(() => started.length).toBe(21);
  });
});
