import { parentPort } from 'node:worker_threads';
import { pino } from 'pino';
import { workerData } from 'piscina';
import { TracewardenError } from '../common/errors.js';
import { openService } from './open-service.js';
import type { Service } from './service.js';
import { createTaskDispatcher } from './task-registry.js';
import type { TaskResult } from './workers/pools.js';
import type { TaskMessage } from './workers/tasks.js';

let opening: Promise<Service> | undefined;

function getThreadService(): Promise<Service> {
  const counters = { count: (...counter: string[]) => parentPort?.postMessage({ counter }) };
  // Failures go back to the main thread, which logs them.
  opening ??= openService(workerData, pino({ enabled: false }), counters).catch((cause) => {
    opening = undefined;
    throw new TracewardenError('unavailable', 'The store is unavailable', { cause, retryAfterSeconds: 1 });
  });
  return opening;
}

/** The entry point of every pool thread. */
export default async function handleTaskMessage(message: TaskMessage): Promise<TaskResult> {
  try {
    const service = await getThreadService();
    return { output: await createTaskDispatcher(() => service).execute(message) };
  } catch (error) {
    if (!(error instanceof TracewardenError)) throw error;
    const { cause: _cause, ...details } = error.details;
    return { failure: [error.code, error.message, details] };
  }
}
