import { LRUCache } from 'lru-cache';
import type { CallOptions } from './client.js';

const MAX_CACHED_COUNT = 5000;
const CACHE_TTL_MS = 10 * 60_000;

interface Flight<Value> {
  result: Promise<Value>;
  controller: AbortController;
  callerCount: number;
}

/** Identical calls share one result. A call is aborted when its last caller aborts, and a failure is not cached. */
export class SingleFlightCache<Value extends object> {
  private readonly results = new LRUCache<string, Value>({ max: MAX_CACHED_COUNT, ttl: CACHE_TTL_MS });
  private readonly flights = new Map<string, Flight<Value>>();

  async run(
    key: string,
    options: CallOptions,
    call: (options: CallOptions) => Promise<Value>,
  ): Promise<Value> {
    const { signal, urgent = false } = options;
    signal?.throwIfAborted();
    const cached = this.results.get(key);
    if (cached) return cached;

    // Urgent calls have a higher priority and no retries, so they are not shared with other calls.
    const flightKey = `${urgent} ${key}`;
    let flight = this.flights.get(flightKey);
    if (!flight) {
      const controller = new AbortController();
      flight = { result: call({ signal: controller.signal, urgent }), controller, callerCount: 0 };
      this.flights.set(flightKey, flight);
    }
    const { result } = flight;
    let onAbort = () => {};
    flight.callerCount++;
    try {
      const value = await new Promise<Value>((resolve, reject) => {
        onAbort = () => reject(signal?.reason);
        signal?.addEventListener('abort', onAbort);
        result.then(resolve, reject);
      });
      this.results.set(key, value);
      return value;
    } finally {
      signal?.removeEventListener('abort', onAbort);
      if (--flight.callerCount === 0) {
        this.flights.delete(flightKey);
        if (signal?.aborted) flight.controller.abort();
      }
    }
  }
}
