import { expect, onTestFinished, test, vi } from 'vitest';
import { RateLimiter } from '../../../src/server/http/rate-limiter.js';
import { openStore } from '../../../src/server/storage/open.js';
import { BACK_ENDS, createEmptyStore } from '../../support/back-ends.js';

/** Sends the requests to the limiters in turn, all within one frozen millisecond. */
async function countAdmitted(limiters, requestCount, rate) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
  const results = await Promise.allSettled(
    Array.from({ length: requestCount }, (_, index) =>
      limiters[index % limiters.length].consume(`key-${rate}`, rate),
    ),
  );
  clock.mockRestore();
  return results.filter(({ status }) => status === 'fulfilled').length;
}

test.each(BACK_ENDS)("on %s, replicas share a key's rate with few store requests", async (backEnd) => {
  const store = await openStore(await createEmptyStore(backEnd), () => {});
  onTestFinished(() => store.close());
  const increment = vi.spyOn(store, 'incrementCounter');
  const limiters = [1, 2, 3].map(() => new RateLimiter(store));

  expect(await countAdmitted(limiters, 300, 2000)).toBe(300);
  expect(increment).not.toHaveBeenCalled();
  const admittedCount = await countAdmitted(limiters, 3000, 1000);
  expect(admittedCount).toBeGreaterThanOrEqual(1000);
  expect(admittedCount).toBeLessThanOrEqual(1100);
  expect(increment.mock.calls.length).toBeLessThan(25);
  expect(await countAdmitted(limiters, 30, 5)).toBe(5);
});

test('during a store outage each process applies the limit alone', async () => {
  const limiter = new RateLimiter({ incrementCounter: () => Promise.reject(new Error('unavailable')) });
  expect(await countAdmitted([limiter], 30, 10)).toBe(10);
});
