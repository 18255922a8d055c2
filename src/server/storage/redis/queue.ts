import { Queue, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import {
  type Consumer,
  type ErrorListener,
  LEASE_MS,
  type MessageHandler,
  QUEUE_NAMES,
  type QueueMessage,
  type QueueName,
  RETRY_AFTER_ERROR_MS,
} from '../store.js';

const DISCOVERY_INTERVAL_MS = 250;
const LIST_BATCH_SIZE = 500;
const UNLIMITED_ATTEMPTS = 2 ** 31;
const UNFINISHED_STATES = ['active', 'delayed', 'waiting'] as const;

const getTenantQueueName = (queueName: QueueName, tenant: string) => `${queueName}.${tenant}`;

/** One BullMQ queue for each queue name and tenant. Every key starts with `namespace`. */
export class RedisQueue {
  private readonly queues = new Map<string, Queue<QueueMessage>>();
  private readonly listeners = new Set<(message: QueueMessage) => void>();
  private readonly prefix: string;

  constructor(
    private readonly redis: Redis,
    private readonly namespace: string,
    private readonly onError: ErrorListener,
  ) {
    this.prefix = `${namespace}:queue`;
  }

  /** Idempotent while a message is unfinished, because its id is the job's id. */
  async enqueue(messages: QueueMessage[]): Promise<void> {
    await Promise.all(
      messages.flatMap((message) => [
        this.redis.sadd(this.getTenantsKey(message.lane), message.tenant),
        this.withQueue(message.lane, message.tenant, (queue) =>
          queue.add('ticket', message, { jobId: message.id, delay: Math.max(0, message.dueAt - Date.now()) }),
        ),
      ]),
    );
    for (const listener of this.listeners) messages.forEach(listener);
  }

  async count(queueName: QueueName, tenant?: string): Promise<number> {
    const tenants = tenant ? [tenant] : await this.listTenants(queueName);
    const counts = await Promise.all(
      tenants.map((name) =>
        this.withQueue(queueName, name, (queue) => queue.getJobCountByTypes(...UNFINISHED_STATES)),
      ),
    );
    return counts.reduce((sum, count) => sum + count, 0);
  }

  async *listAll(): AsyncGenerator<QueueMessage[]> {
    for (const queueName of QUEUE_NAMES) {
      for (const tenant of await this.listTenants(queueName)) {
        for (let start = 0; ; start += LIST_BATCH_SIZE) {
          const jobs = await this.withQueue(queueName, tenant, (queue) =>
            queue.getJobs([...UNFINISHED_STATES], start, start + LIST_BATCH_SIZE - 1, true),
          );
          if (!jobs.length) break;
          yield jobs.filter(Boolean).map(({ data }) => data);
        }
      }
    }
  }

  consume(queueName: QueueName, concurrency: number, handle: MessageHandler): Consumer {
    // Unlike a request, a worker waits for the reconnection.
    const connection = this.redis.duplicate({
      lazyConnect: false,
      enableOfflineQueue: true,
      autoResendUnfulfilledCommands: true,
      maxRetriesPerRequest: null,
      commandTimeout: undefined,
      enableAutoPipelining: false,
    });
    connection.on('error', () => {});
    const workers = new Map<string, Worker<QueueMessage>>();
    const inFlight = new Set<Promise<void>>();
    let isClosed = false;

    const processJob = async ({ data }: { data: QueueMessage }) => {
      const handling = handle(data);
      inFlight.add(handling);
      await handling.finally(() => inFlight.delete(handling));
    };
    const startWorker = (tenant: string) => {
      if (isClosed || workers.has(tenant)) return;
      const worker = new Worker<QueueMessage>(getTenantQueueName(queueName, tenant), processJob, {
        connection,
        prefix: this.prefix,
        concurrency,
        lockDuration: LEASE_MS,
        stalledInterval: LEASE_MS / 4,
        maxStalledCount: UNLIMITED_ATTEMPTS,
        runRetryDelay: RETRY_AFTER_ERROR_MS,
      });
      worker.on('error', this.onError).on('failed', (_job, error) => this.onError(error));
      workers.set(tenant, worker);
    };
    const onEnqueued = (message: QueueMessage) => message.lane === queueName && startWorker(message.tenant);
    const discoverTenants = async () => {
      if (this.redis.status === 'ready') (await this.listTenants(queueName)).forEach(startWorker);
    };

    this.listeners.add(onEnqueued);
    const discoveryTimer = setInterval(() => discoverTenants().catch(this.onError), DISCOVERY_INTERVAL_MS);
    return {
      close: async () => {
        isClosed = true;
        this.listeners.delete(onEnqueued);
        clearInterval(discoveryTimer);
        const isUnreachable = this.redis.status !== 'ready';
        await Promise.all([...workers.values()].map((worker) => worker.close(isUnreachable)));
        await Promise.allSettled(inFlight);
        connection.disconnect();
      },
    };
  }

  async close(): Promise<void> {
    await Promise.allSettled([...this.queues.values()].map((queue) => queue.close()));
  }

  private getTenantsKey(queueName: QueueName): string {
    return `${this.namespace}:tenants:${queueName}`;
  }

  private listTenants(queueName: QueueName): Promise<string[]> {
    return this.redis.smembers(this.getTenantsKey(queueName));
  }

  private withQueue<Result>(
    queueName: QueueName,
    tenant: string,
    use: (queue: Queue<QueueMessage>) => Promise<Result>,
  ) {
    // BullMQ would wait for the connection, and a request must fail at once.
    if (this.redis.status !== 'ready') return Promise.reject(new Error('Redis is not connected'));
    const name = getTenantQueueName(queueName, tenant);
    return use(this.queues.get(name) ?? this.openQueue(name));
  }

  private openQueue(name: string): Queue<QueueMessage> {
    const queue = new Queue<QueueMessage>(name, {
      connection: this.redis,
      prefix: this.prefix,
      skipVersionCheck: true,
      streams: { events: { maxLen: 100 } },
      defaultJobOptions: {
        attempts: UNLIMITED_ATTEMPTS,
        backoff: RETRY_AFTER_ERROR_MS,
        removeOnComplete: true,
        stackTraceLimit: 0,
      },
    });
    queue.on('error', () => {});
    this.queues.set(name, queue);
    queue.waitUntilReady().catch(() => this.queues.delete(name));
    return queue;
  }
}
