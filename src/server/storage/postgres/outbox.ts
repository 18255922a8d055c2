import type { Redis } from 'ioredis';
import { closeRedis } from '../redis/connection.js';
import { PREFIX, VERSION_KEY } from '../redis/keys.js';
import { RedisQueue } from '../redis/queue.js';
import type { ErrorListener, MessageHandler, QueueMessage, QueueName } from '../store.js';
import type { Dispatcher } from './dispatcher.js';
import type { PostgresMessageTable } from './messages.js';

// Separate from the queues of a Redis store, which may still be on the same server.
const NAMESPACE = `${PREFIX}:relay`;
/** Exists while Redis has received every message of the outbox. */
const SYNCHRONIZED_KEY = `${NAMESPACE}:synchronized`;
/** Recovers a message after a crash between the commit and the relay, or after an eviction. */
const RELAY_INTERVAL_MS = 15_000;
const RELAY_BATCH_SIZE = 500;

/** Relays committed messages to BullMQ. PostgreSQL keeps each until it is processed, so Redis may lose any. */
export class OutboxDispatcher implements Dispatcher {
  private readonly queue: RedisQueue;
  private readonly pendingRelays = new Set<Promise<void>>();

  constructor(
    private readonly redis: Redis,
    private readonly table: PostgresMessageTable,
    private readonly onError: ErrorListener,
  ) {
    this.queue = new RedisQueue(redis, NAMESPACE, onError);
    // Relays fail while the connection is down, and a restarted or promoted server may lack recent writes.
    redis.on('ready', () => redis.del(SYNCHRONIZED_KEY).catch(onError));
  }

  notify(messages: QueueMessage[]): void {
    const relay = this.queue
      .enqueue(messages)
      .catch(this.onError)
      .finally(() => this.pendingRelays.delete(relay));
    this.pendingRelays.add(relay);
  }

  consume(queueName: QueueName, concurrency: number, handle: MessageHandler) {
    return this.queue.consume(queueName, concurrency, async (message) => {
      // A relay can add a message again just after it was processed.
      if (!(await this.table.has(message.id))) return;
      await handle(message);
      await this.table.remove(message.id);
    });
  }

  async sweep(): Promise<void> {
    const isSynchronized = (await this.redis.set(SYNCHRONIZED_KEY, 1, 'NX')) === null;
    if (!isSynchronized)
      for await (const messages of this.table.listAll()) await this.queue.enqueue(messages);
    const cutoffMs = Date.now() - RELAY_INTERVAL_MS;
    for (;;) {
      const messages = await this.table.claimForRelay(cutoffMs, RELAY_BATCH_SIZE);
      await this.queue.enqueue(messages);
      if (messages.length < RELAY_BATCH_SIZE) return;
    }
  }

  async getDurabilityWarnings(): Promise<string[]> {
    if (!(await this.redis.exists(VERSION_KEY).catch(() => 0))) return [];
    return [
      'REDIS_URL holds a store that is not read while DATABASE_URL is set; copy it with tracewarden migrate, then flush Redis',
    ];
  }

  async close(): Promise<void> {
    await Promise.all(this.pendingRelays);
    await this.queue.close();
    await closeRedis(this.redis);
  }
}
