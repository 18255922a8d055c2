import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openStore } from '../../../src/server/storage/open.js';
import { Semaphore } from '../../../src/server/workers/semaphore.js';
import { BACK_ENDS, createEmptyStore } from '../../support/back-ends.js';

async function openReplicas(backEnd, limit, leaseMs?) {
  const settings = await createEmptyStore(backEnd);
  const stores = [await openStore(settings, () => {}), await openStore(settings, () => {})];
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  return { stores, semaphores: stores.map((store) => new Semaphore(store, 'test', limit, leaseMs)) };
}

async function holdPermit(semaphore) {
  const [started, released] = [Promise.withResolvers(), Promise.withResolvers()];
  semaphore.run(() => {
    started.resolve();
    return released.promise;
  });
  await started.promise;
  return released.resolve;
}

test.each(BACK_ENDS)('on %s, two replicas together stay within the limit', async (backEnd) => {
  const { semaphores } = await openReplicas(backEnd, 3);
  let [runningCount, peakCount] = [0, 0];
  async function runTask() {
    peakCount = Math.max(peakCount, ++runningCount);
    await sleep(40);
    runningCount--;
  }
  await Promise.all(Array.from({ length: 24 }, (_, index) => semaphores[index % 2].run(runTask)));
  expect(peakCount).toBe(3);
});

test('an urgent task goes first, and an aborted one never runs', async () => {
  const {
    stores,
    semaphores: [first, second],
  } = await openReplicas('sqlite', 1);
  const release = await holdPermit(first);
  const order = [];
  const run = (name, options?) => second.run(async () => order.push(name), options);
  await expect(run('aborted', { signal: AbortSignal.timeout(50) })).rejects.toThrow();
  const tasks = [run('queued'), run('urgent', { urgent: true })];
  await expect
    .poll(async () => (await stores[0].get({ shelf: '_system:semaphore', id: 'test' })).value)
    .toContain('true');
  release();
  await Promise.all(tasks);
  expect(order).toEqual(['urgent', 'queued']);
});

test('a permit that is no longer renewed expires, and a store outage blocks no task', async () => {
  const {
    stores,
    semaphores: [first, second],
  } = await openReplicas('sqlite', 1, 500);
  onTestFinished(await holdPermit(first));
  vi.spyOn(stores[0], 'get').mockRejectedValue(new Error('unavailable'));
  expect(await second.run(async () => 'after expiry')).toBe('after expiry');
  expect(await first.run(async () => 'during outage')).toBe('during outage');
});
