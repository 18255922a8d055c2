import { setTimeout as sleep } from 'node:timers/promises';

const INITIAL_INTERVAL_MS = 4;
const MAX_INTERVAL_MS = 200;

/** Reads until `isDone`, `seconds` elapse or `signal` aborts. Processes share only the store, so it is polled. */
export async function pollUntil<Value>(
  read: () => Promise<Value>,
  isDone: (value: Value) => boolean,
  seconds: number,
  signal: AbortSignal,
): Promise<Value> {
  const deadline = Date.now() + seconds * 1000;
  for (let intervalMs = INITIAL_INTERVAL_MS; ; intervalMs = Math.min(intervalMs * 1.5, MAX_INTERVAL_MS)) {
    const value = await read();
    const remainingMs = deadline - Date.now();
    if (isDone(value) || remainingMs <= 0 || signal.aborted) return value;
    await sleep(Math.min(intervalMs, remainingMs));
  }
}
