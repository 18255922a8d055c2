import type { Redis } from 'ioredis';
import { formatTimePrefix, parseTimeFromSortKey } from '../sort-keys.js';
import type {
  DocumentKey,
  ErrorListener,
  IndexedDocument,
  IndexFields,
  LogEntry,
  QueueMessage,
  Store,
  Transaction,
} from '../store.js';
import { throwStoreError } from '../store.js';
import { parseTags, serializeTags } from '../tags.js';
import { deleteChunks, isPointer, needsChunking, readChunks, writeChunks } from './chunks.js';
import { closeRedis, connectRedis, type RedisSettings } from './connection.js';
import { getRedisWarnings } from './durability.js';
import { countSortKeys, listSortKeys } from './indexes.js';
import {
  getCollectionKey,
  getCounterKey,
  getDocumentKey,
  getTagIndexKey,
  OUTBOX_KEY,
  PREFIX,
  VERSION_KEY,
} from './keys.js';
import { migrateRedis } from './migrations.js';
import { RedisQueue } from './queue.js';
import { defineScripts } from './scripts.js';

const SWEEP_BATCH_SIZE = 500;
/** A message that is in the outbox for longer was left there by a crashed process. */
const RELAY_TIMEOUT_MS = 2000;
const FLUSH_WARNING =
  'Redis lost its data while the service was running; restore the keys, policies and webhooks';

export async function openRedisStore(settings: RedisSettings, onError: ErrorListener): Promise<Store> {
  const redis = await connectRedis(settings, onError);
  await migrateRedis(redis).catch((error) => {
    redis.disconnect();
    throw error;
  });
  defineScripts(redis);
  return new RedisStore(redis, onError);
}

function serializeIndexFields({ tags, activityKey = '' }: IndexFields): string[] {
  return [serializeTags(tags) ?? '', parseTimeFromSortKey(activityKey)];
}

class RedisStore implements Store {
  readonly kind = 'redis';
  private readonly queue: RedisQueue;
  private wasFlushed = false;

  constructor(
    private readonly redis: Redis,
    private readonly onError: ErrorListener,
  ) {
    this.queue = new RedisQueue(redis, PREFIX, onError);
  }

  async get({ shelf, id }: DocumentKey) {
    const [position, version, value] = await this.redis
      .hmget(getDocumentKey(shelf, id), 'position', 'version', 'value')
      .catch(throwStoreError);
    return position && value ? { position, version: Number(version), value } : undefined;
  }

  async getMany(collection: string, ids: string[]) {
    const readDocument = async (id: string): Promise<IndexedDocument[]> => {
      const key = getDocumentKey(collection, id);
      const [[position, version, value, tags, activity], ttlMs] = await Promise.all([
        this.redis.hmget(key, 'position', 'version', 'value', 'tags', 'activity'),
        this.redis.pttl(key),
      ]);
      // PTTL is -1 for a key without an expiry, and -2 for a missing key.
      if (!position || !value || ttlMs === -2) return [];
      const expiresAt = ttlMs < 0 ? undefined : Date.now() + ttlMs;
      const activityKey = activity ? `${activity}.${id}` : undefined;
      return [
        { id, position, version: Number(version), value, tags: parseTags(tags), activityKey, expiresAt },
      ];
    };
    return (await Promise.all(ids.map(readDocument)).catch(throwStoreError)).flat();
  }

  async readLog({ shelf, id }: DocumentKey, first: number, last: number) {
    const versions = Array.from({ length: last - first + 1 }, (_, index) => String(first + index));
    const key = getDocumentKey(shelf, id);
    const entries: LogEntry[] = [];
    for (const [index, field] of (
      await this.redis.hmget(key, ...versions).catch(throwStoreError)
    ).entries()) {
      const entry =
        field && isPointer(field) ? await readChunks(this.redis, key, field).catch(throwStoreError) : field;
      if (entry !== null) entries.push({ version: first + index, entry });
    }
    return entries;
  }

  listSortKeys: Store['listSortKeys'] = (...query) =>
    listSortKeys(this.redis, ...query).catch(throwStoreError);

  countSortKeys: Store['countSortKeys'] = (...query) =>
    countSortKeys(this.redis, ...query).catch(throwStoreError);

  async countTags(collection: string, sinceMs: number, untilMs: number) {
    const counts = await this.redis
      .countTags(getTagIndexKey(collection), formatTimePrefix(sinceMs), formatTimePrefix(untilMs))
      .catch(throwStoreError);
    return counts.map(([tag, count]) => ({ tag, count }));
  }

  async reindex(collection: string, documents: IndexedDocument[]) {
    const updates = documents.map((document) => {
      const values = [collection, document.position, document.version, ...serializeIndexFields(document)];
      return this.redis.reindexDocument(getDocumentKey(collection, document.id), values);
    });
    await Promise.all(updates).catch(throwStoreError);
  }

  async listCollections() {
    const prefix = getCollectionKey('');
    const batches = await this.redis
      .scanStream({ match: `${prefix}*`, count: 5000 })
      .toArray()
      .catch(throwStoreError);
    return [...new Set<string>(batches.flat())].map((key) => key.slice(prefix.length));
  }

  async commit({ writes, tickets = [] }: Transaction) {
    const values: (string | number)[] = writes.map(({ shelf, id }) => getDocumentKey(shelf, id));
    const staged: [key: string, pointer: string][] = [];
    values.push(Date.now());
    for (const write of writes) {
      if (write.version === undefined) {
        values.push(write.shelf, '', 0, 0, '', '', '', '', '');
        continue;
      }
      let { shelf, id, position, version, baseVersion = version - 1, value, entry = '', ttlMs = '' } = write;
      if (needsChunking(entry)) {
        entry = await writeChunks(this.redis, getDocumentKey(shelf, id), entry).catch(throwStoreError);
        staged.push([getDocumentKey(shelf, id), entry]);
      }
      values.push(shelf, position, version, baseVersion, value, entry, ttlMs, ...serializeIndexFields(write));
    }
    for (const message of tickets) values.push(JSON.stringify(message));
    if (!(await this.redis.commitTransaction(writes.length, values).catch(throwStoreError))) {
      for (const [key, pointer] of staged)
        await deleteChunks(this.redis, key, pointer).catch(throwStoreError);
      return false;
    }
    // The transaction is committed even if this fails: the next sweep finds the messages in the outbox.
    if (tickets.length) await this.relayMessages(tickets).catch(this.onError);
    return true;
  }

  async incrementCounter(key: string, amount: number, ttlMs: number) {
    const [value, remainingMs] = await this.redis
      .incrementCounter(getCounterKey(key), amount, ttlMs)
      .catch(throwStoreError);
    return { value: Number(value), expiresAt: Date.now() + remainingMs };
  }

  backlog: Store['backlog'] = (queueName, tenant) =>
    this.queue.count(queueName, tenant).catch(throwStoreError);

  async *listQueueMessages() {
    yield (await this.redis.zrangebyscore(OUTBOX_KEY, '-inf', '+inf')).map(
      (text): QueueMessage => JSON.parse(text),
    );
    yield* this.queue.listAll();
  }

  consume: Store['consume'] = (...options) => this.queue.consume(...options);

  async sweep() {
    await this.detectFlush();
    while ((await this.redis.unindexExpired(Date.now(), SWEEP_BATCH_SIZE)) === SWEEP_BATCH_SIZE);
    for (;;) {
      const cutoff = Date.now() - RELAY_TIMEOUT_MS;
      const overdue = await this.redis.zrangebyscore(OUTBOX_KEY, 0, cutoff, 'LIMIT', 0, SWEEP_BATCH_SIZE);
      if (overdue.length) await this.relayMessages(overdue.map((text) => JSON.parse(text)));
      if (overdue.length < SWEEP_BATCH_SIZE) return;
    }
  }

  async getDurabilityWarnings() {
    await this.detectFlush().catch(this.onError);
    return [...(await getRedisWarnings(this.redis)), ...(this.wasFlushed ? [FLUSH_WARNING] : [])];
  }

  async close() {
    await this.queue.close();
    await closeRedis(this.redis);
  }

  private async relayMessages(messages: QueueMessage[]): Promise<void> {
    await this.queue.enqueue(messages);
    this.redis.zrem(OUTBOX_KEY, ...messages.map((message) => JSON.stringify(message))).catch(this.onError);
  }

  /** Opening the store writes `VERSION_KEY`, so it is missing only after a flush or an eviction. */
  private async detectFlush(): Promise<void> {
    if (await this.redis.exists(VERSION_KEY)) return;
    this.wasFlushed = true;
    this.onError(new Error(FLUSH_WARNING));
    await migrateRedis(this.redis);
  }
}
