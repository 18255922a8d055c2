import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { Collection } from '../../../src/server/storage/collection.js';
import { openStore } from '../../../src/server/storage/open.js';
import { createTempDirectory } from '../../support/cli.js';

async function open() {
  const DATA_DIR = createTempDirectory();
  const store = await openStore({ DATA_DIR }, () => {});
  onTestFinished(() => store.close());
  const notes = new Collection(store, 'note', {
    getTags: ({ marker }) => ({ user: marker }),
    getActivityTime: () => new Date().toISOString(),
  });
  /** Reads every file in another process: closing one here would release this process's SQLite locks. */
  const findMarkers = () => {
    const paths = readdirSync(DATA_DIR).map((name) => join(DATA_DIR, name));
    const text = execFileSync('cat', paths, { encoding: 'latin1', maxBuffer: 2 ** 28 });
    return new Set(text.match(/marker-\d+-/g));
  };
  return { store, notes, findMarkers, path: join(DATA_DIR, 'tracewarden.db') };
}

test('deleted content is in no file once the commit returns, however the pages were rebalanced', async () => {
  const { store, notes, findMarkers, path } = await open();
  const markers = Array.from({ length: 600 }, (_, index) => `marker-${(index * 7919) % 1000}-`);
  for (let round = 1; round <= 4; round++) {
    await Promise.all(
      markers.map(async (marker, index) => {
        const text = `${marker} `.repeat(1 + ((index * round * 37) % (index % 50 ? 60 : 2000)));
        const value = { marker, text: text.slice(0, 100 * round) };
        const write = notes.put('a', marker, await notes.get('a', marker), value, { entry: text });
        await store.commit({ writes: [write] });
      }),
    );
  }
  const remaining = new Set(markers);
  for (const divisor of [7, 5, 3, 2]) {
    const deleted = markers.filter((marker, index) => index % divisor === 0 && remaining.delete(marker));
    await store.commit({ writes: deleted.map((marker) => notes.removal('a', marker)), durable: true });
    expect([...findMarkers().symmetricDifference(remaining)]).toEqual([]);
  }
  const db = new Database(path);
  onTestFinished(() => void db.close());
  expect(db.prepare('PRAGMA integrity_check').all()).toEqual([{ integrity_check: 'ok' }]);
  for (const marker of remaining) {
    expect((await notes.get('a', marker)).value.marker).toBe(marker);
    for await (const entry of notes.log('a', marker, 1, 4))
      expect(entry.replaceAll(`${marker} `, '')).toBe('');
  }
});

test('expired content leaves the files after the sweep', async () => {
  const { store, notes, findMarkers } = await open();
  await store.commit({ writes: [notes.put('a', 'x', undefined, { marker: 'marker-1-' }, { ttlMs: 10 })] });
  expect(findMarkers().size).toBe(1);
  await sleep(20);
  await store.sweep();
  await expect.poll(() => findMarkers().size).toBe(0);
});

test("one failing write does not reject other tenants' writes in the same batch", async () => {
  const { store, notes, path } = await open();
  const db = new Database(path, { timeout: 5000 });
  onTestFinished(() => void db.close());
  db.exec(`CREATE TRIGGER reject BEFORE INSERT ON entries WHEN new.entry = '"b"'
    BEGIN SELECT raise(ABORT, 'rejected by the test'); END`);
  const tenants = ['a', 'b', 'c'];
  const results = await Promise.allSettled(
    tenants.map((tenant) =>
      store.commit({ writes: [notes.put(tenant, 'x', undefined, {}, { entry: tenant })] }),
    ),
  );
  expect(results).toMatchObject([{ value: true }, { reason: { code: 'unavailable' } }, { value: true }]);
  expect(await Promise.all(tenants.map((tenant) => notes.count(tenant)))).toEqual([1, 0, 1]);
});
