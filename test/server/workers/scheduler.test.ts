import { setImmediate as flushTasks } from 'node:timers/promises';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { FairScheduler } from '../../../src/server/workers/scheduler.js';

function createPool(limits) {
  const scheduler = new FairScheduler(limits);
  const running = [];
  const submit = (tenant, signal?) =>
    scheduler.acquire(tenant, signal).then((lease) => running.push({ tenant, ...lease }));
  const finish = (index = 0) => running.splice(index, 1)[0]?.release();
  return { running, submit, finish };
}

test("a tenant's backlog leaves the reserved threads to others", async () => {
  const { running, submit } = createPool({ threadCount: 3, reservedThreadCount: 2, tasksPerThread: 2 });
  for (const tenant of 'aaaaabc') submit(tenant);
  await flushTasks();
  expect(running.map(({ tenant, threadIndex }) => tenant + threadIndex)).toEqual(['a0', 'a0', 'b1', 'c2']);
});

test('tenants alternate on a full pool, and an aborted task leaves the queue', async () => {
  const { running, submit, finish } = createPool({
    threadCount: 1,
    reservedThreadCount: 0,
    tasksPerThread: 1,
  });
  const controller = new AbortController();
  for (const tenant of 'aaaabb') submit(tenant);
  const aborted = submit('c', controller.signal);
  controller.abort();
  await expect(aborted).rejects.toThrow('aborted');
  let order = '';
  for (await flushTasks(); running.length; await flushTasks()) {
    order += running[0].tenant;
    finish();
  }
  expect(order).toBe('aababa');
});

test('every task runs, and no thread exceeds its limit', async () => {
  const actions = fc.array(fc.oneof(fc.constantFrom(...'abcd'), fc.nat(3)), { maxLength: 40 });
  await fc.assert(
    fc.asyncProperty(actions, fc.integer({ min: 1, max: 3 }), async (actions, tasksPerThread) => {
      const { running, submit, finish } = createPool({
        threadCount: 3,
        reservedThreadCount: 2,
        tasksPerThread,
      });
      const tasks = [];
      for (const action of [...actions, ...actions.map(() => 0)]) {
        if (typeof action === 'string') tasks.push(submit(action));
        else finish(action);
        await flushTasks();
        for (const group of Map.groupBy(running, ({ threadIndex }) => threadIndex).values()) {
          expect(group.length).toBeLessThanOrEqual(tasksPerThread);
        }
      }
      await Promise.all(tasks);
    }),
    { seed: 1, numRuns: 30 },
  );
});
