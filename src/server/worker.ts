import { JOB_KINDS } from './job-registry.js';
import { processJob } from './jobs/process.js';
import { createErrorLogger } from './log.js';
import type { Service } from './service.js';
import type { Consumer, QueueMessage } from './storage/store.js';

// Per tenant and process.
const DIAGNOSIS_CONCURRENCY = 16;
const DELIVERY_CONCURRENCY = 32;
const TASK_CONCURRENCY = 2;

const SWEEP_INTERVAL_MS = 2000;

/** Takes queued jobs and webhook deliveries, and sweeps the store, until it is closed. */
export function startWorker(service: Service): Consumer {
  const { store, guard, deliveries, counters } = service;

  async function runJob({ tenant, subject }: QueueMessage): Promise<void> {
    const [name, id = ''] = subject.split('/');
    const kind = JOB_KINDS.find((candidate) => candidate.name === name);
    // Left in the queue, for a worker of a later release.
    if (!kind) throw new Error(`This worker knows no job of the kind ${name}`);
    await processJob(service, kind, tenant, id);
  }

  async function processDelivery(message: QueueMessage): Promise<void> {
    const delivery = await deliveries.processMessage(message);
    if (delivery)
      counters.count('webhook_attempts', delivery.status === 'pending' ? 'retried' : delivery.status);
  }

  const consumers = [
    // Twice the model's cap keeps it busy while other jobs are being read and written.
    store.consume('diagnoses', guard ? 2 * guard.concurrency : DIAGNOSIS_CONCURRENCY, runJob),
    store.consume('tasks', TASK_CONCURRENCY, runJob),
    store.consume('deliveries', DELIVERY_CONCURRENCY, processDelivery),
  ];

  const logError = createErrorLogger(service.log);
  let sweeping: Promise<void> | undefined;
  const sweeper = setInterval(() => {
    sweeping ??= store
      .sweep()
      .catch(logError)
      .finally(() => {
        sweeping = undefined;
      });
  }, SWEEP_INTERVAL_MS);

  return {
    async close() {
      clearInterval(sweeper);
      await Promise.all([sweeping, ...consumers.map((consumer) => consumer.close())]);
    },
  };
}
