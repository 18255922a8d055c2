import { setTimeout as sleep } from 'node:timers/promises';
import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Collection } from '../../../src/server/storage/collection.js';
import { openStore } from '../../../src/server/storage/open.js';
import { formatTimePrefix } from '../../../src/server/storage/sort-keys.js';
import { BACK_ENDS, createEmptyStore } from '../../support/back-ends.js';

const START_MS = Date.UTC(2026, 0, 1);
const VERDICTS = ['safe', 'safe!', 'un safe', `@${'安'.repeat(390)}`];
const USERS = ['ann', 'ann"', 'é\u0000 ,', 'x'.repeat(5000), ''];

const INDEX_OPTIONS = {
  getTags: ({ verdict, user, tools }) => ({ verdict, user, tool: tools }),
  getActivityTime: ({ activeMs = 0 }) => new Date(START_MS + activeMs).toISOString(),
  countedTags: ['verdict'],
};

// Multiples of 20 s, plus or minus 1 ms, fall on and beside the bucket boundaries of the rollups.
const offsetMs = fc
  .tuple(fc.constantFrom(0, 1, 2, 3, 4, 30, 95, 179, 180, 181, 400, 540), fc.integer({ min: -1, max: 1 }))
  .map(([steps, jitter]) => steps * 20_000 + jitter);
const optional = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const operation = fc.record({
  id: fc.constantFrom('a', 'b', 'c', 'd', 'e', 'f', 'g h'),
  isRemoval: fc.constantFrom(false, false, false, true),
  createdMs: offsetMs,
  activeMs: offsetMs,
  verdict: fc.constantFrom(...VERDICTS),
  user: optional(fc.constantFrom(...USERS)),
  tools: fc.array(fc.constantFrom('read', 'read_file', 'send'), { maxLength: 3 }),
});
const filter = fc.record({
  order: fc.constantFrom('created', 'activity'),
  sinceMs: optional(offsetMs),
  untilMs: optional(offsetMs),
  verdict: optional(fc.constantFrom(...VERDICTS)),
  user: optional(fc.constantFrom(...USERS)),
  tool: optional(fc.constantFrom('read', 'send')),
});

async function listIds(runs, tenant, query) {
  const ids = [];
  let cursor;
  do {
    const page = await runs.page(tenant, { ...query, cursor });
    ids.push(...page.data.map(({ id }) => id));
    cursor = page.next_cursor;
  } while (cursor);
  return ids;
}

describe.each(BACK_ENDS)('the indexes of %s', (backEnd) => {
  async function open() {
    const store = await openStore(await createEmptyStore(backEnd), () => {});
    onTestFinished(() => store.close());
    return { store, runs: new Collection(store, 'run', INDEX_OPTIONS) };
  }

  test('pages and counts equal those of a filtered array, after any writes', async () => {
    const { store, runs } = await open();
    let tenantCount = 0;
    const property = fc.asyncProperty(
      fc.array(operation, { minLength: 8, maxLength: 20 }),
      fc.array(filter, { minLength: 6, maxLength: 6 }),
      async (operations, filters) => {
        const tenant = `t${tenantCount++}`;
        const model = new Map();
        for (const { id, isRemoval, ...fields } of operations) {
          const base = await runs.get(tenant, id);
          const value = { ...fields, id, createdMs: base?.value.createdMs ?? fields.createdMs };
          const position = `${formatTimePrefix(START_MS + value.createdMs)}.${id}`;
          const write = isRemoval
            ? runs.removal(tenant, id)
            : { ...runs.put(tenant, id, base, value), position };
          expect(await store.commit({ writes: [write] })).toBe(true);
          if (isRemoval) model.delete(id);
          else model.set(id, value);
        }
        for (const { order, sinceMs, untilMs, ...tags } of filters) {
          const toDate = (ms) => (ms === undefined ? undefined : new Date(START_MS + ms));
          const range = { since: toDate(sinceMs), until: toDate(untilMs) };
          const isInRange = (ms) => ms >= (sinceMs ?? -Infinity) && ms < (untilMs ?? Infinity);
          const field = order === 'created' ? 'createdMs' : 'activeMs';
          const expected = [...model.values()]
            .filter((run) => isInRange(run[field]) && (!tags.tool || run.tools.includes(tags.tool)))
            .filter((run) => ['verdict', 'user'].every((name) => [undefined, run[name]].includes(tags[name])))
            .sort((a, b) => b[field] - a[field] || (a.id < b.id ? 1 : -1))
            .map(({ id }) => id);
          expect(await listIds(runs, tenant, { ...range, order, tags, limit: 2 })).toEqual(expected);
          expect(await runs.count(tenant, { ...range, order, tags })).toBe(expected.length);
          const verdict = {};
          for (const run of model.values()) {
            if (isInRange(run.createdMs)) verdict[run.verdict] = (verdict[run.verdict] ?? 0) + 1;
          }
          expect(await runs.countByTag(tenant, range)).toEqual({ verdict });
          if (operations.length % 2) await store.sweep();
        }
      },
    );
    await fc.assert(property, { numRuns: 25 });
  });

  test('documents without tags are backfilled, and filters hold across many batches', async () => {
    const { store, runs } = await open();
    const untagged = new Collection(store, 'run');
    const values = Array.from({ length: 2400 }, (_, index) => ({
      id: `r${index}`,
      activeMs: -index,
      verdict: VERDICTS[index % 2],
      user: index % 700 ? `u${index % 3}` : 'rare',
    }));
    await store.commit({ writes: values.map((value) => untagged.put('a', value.id, undefined, value)) });
    for (const tags of [
      { verdict: 'safe', user: 'u1' },
      { verdict: 'safe', user: 'rare' },
      { verdict: 'safe' },
    ]) {
      const expected = values
        .filter((value) => Object.entries(tags).every(([name, tag]) => value[name] === tag))
        .map(({ id }) => id);
      expect(await listIds(runs, 'a', { tags, order: 'activity', limit: 170 })).toEqual(expected);
      expect(await listIds(runs, 'a', { tags, limit: 170 })).toEqual(expected.toReversed());
    }
    expect(await runs.countByTag('a')).toEqual({ verdict: { safe: 1200, 'safe!': 1200 } });
    expect(await runs.count('b', { tags: { verdict: 'safe' } })).toBe(0);
  });

  test('the sweep removes expired documents from every index, and keeps one that reuses an id', async () => {
    const { store, runs } = await open();
    const save = (id, verdict, ttlMs?) =>
      store.commit({ writes: [runs.put('a', id, undefined, { id, verdict, user: verdict }, { ttlMs })] });
    await save('expired', 'old', 20);
    await save('reused', 'old', 20);
    await sleep(50);
    await save('reused', 'new');
    await store.sweep();
    expect(await runs.countByTag('a')).toEqual({ verdict: { new: 1 } });
    expect(await runs.count('a', { tags: { user: 'old' } })).toBe(0);
    expect(await runs.count('a', { order: 'activity' })).toBe(1);
  });
});
