import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import { TracewardenError } from '../../common/errors.js';
import type { Store } from '../storage/store.js';

const WINDOW_MS = 1000;
/** The fraction of a key's rate that one counter increment reserves. */
const BATCH_FRACTION = 0.05;
const STORE_TIMEOUT_MS = 500;
const STORE_RETRY_MS = 5000;

interface Window {
  /** Epoch time divided by `WINDOW_MS`, so that all processes use the same counter. */
  index: number;
  admittedCount: number;
  /** How many requests this process may admit in the window. */
  allowance: number;
  /** The initial allowance, until the first increment adds it to the shared counter. */
  unreportedCount: number;
  isExhausted: boolean;
  reservation?: Promise<void> | undefined;
}

interface KeyState {
  tokens: number;
  updatedAt: number;
  window?: Window;
}

/**
 * A token bucket limits each key in this process. Across processes, each one reserves requests in batches from a
 * counter in the store. The first batch of a window needs no reservation, so light traffic never uses the store.
 */
export class RateLimiter {
  private readonly states = new LRUCache<string, KeyState>({ max: 100_000 });
  private storeRetryAt = 0;

  constructor(private readonly store: Pick<Store, 'incrementCounter'>) {}

  /** Throws `rate_limited` if the key has used its `rate` requests in this second. */
  async consume(keyId: string, rate: number): Promise<void> {
    const now = Date.now();
    const state = this.states.get(keyId) ?? { tokens: rate, updatedAt: now };
    this.states.set(keyId, state);
    state.tokens = Math.min(rate, state.tokens + (Math.max(0, now - state.updatedAt) / WINDOW_MS) * rate);
    state.updatedAt = now;
    if (state.tokens < 1) throw createRateLimitError(rate);
    state.tokens--;

    const index = Math.floor(now / WINDOW_MS);
    if (state.window?.index !== index) {
      const allowance = Math.floor(rate * BATCH_FRACTION);
      state.window = { index, admittedCount: 0, allowance, unreportedCount: allowance, isExhausted: false };
    }
    const { window } = state;
    while (window.admittedCount >= window.allowance && now >= this.storeRetryAt) {
      if (window.isExhausted) {
        state.tokens++;
        throw createRateLimitError(rate);
      }
      window.reservation ??= this.reserveBatch(keyId, rate, window);
      await window.reservation;
    }
    window.admittedCount++;
  }

  private async reserveBatch(keyId: string, rate: number, window: Window): Promise<void> {
    const batchSize = Math.ceil(rate * BATCH_FRACTION);
    const amount = batchSize + window.unreportedCount;
    const counter = await Promise.race([
      this.store
        .incrementCounter(`rate:${keyId}:${window.index}`, amount, 5 * WINDOW_MS)
        .catch(() => undefined),
      sleep(STORE_TIMEOUT_MS, undefined, { ref: false }),
    ]);
    window.reservation = undefined;
    if (!counter) {
      // Checks must work during a store outage, so only the token bucket applies until the next attempt.
      this.storeRetryAt = Date.now() + STORE_RETRY_MS;
      return;
    }
    window.unreportedCount = 0;
    window.allowance += Math.max(0, batchSize - Math.max(0, counter.value - rate));
    window.isExhausted = counter.value >= rate;
  }
}

function createRateLimitError(rate: number): TracewardenError {
  return new TracewardenError('rate_limited', `This key may make ${rate} requests a second.`, {
    retryAfterSeconds: 1,
  });
}
