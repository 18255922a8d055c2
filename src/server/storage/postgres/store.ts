import type {
  CounterState,
  Document,
  DocumentKey,
  ErrorListener,
  IndexedDocument,
  LogEntry,
  Put,
  Removal,
  Store,
  Transaction,
} from '../store.js';
import { openPostgres, type Postgres, type PostgresSettings } from './database.js';
import { createPollingDispatcher, type Dispatcher, type DispatcherFactory } from './dispatcher.js';
import { escapeKey, unescapeKey } from './escape.js';
import { PostgresIndexes } from './indexes.js';
import { PostgresMessageTable } from './messages.js';

const SWEEP_BATCH_SIZE = 200;
const IS_LIVE = '(expires_at <= $3) IS NOT TRUE';

const GET = `SELECT sort_key AS position, version, value FROM tracewarden.documents
  WHERE collection = $1 AND id = $2 AND ${IS_LIVE}`;
// The LIMIT keeps the subquery from being flattened, so that each id is one index lookup.
const GET_MANY = `SELECT d.* FROM unnest($2::text[]) AS requested_id, LATERAL (
  SELECT id, sort_key AS position, version, value, tags, activity_key, expires_at FROM tracewarden.documents
  WHERE collection = $1 AND id = requested_id AND ${IS_LIVE} LIMIT 1) d`;
const READ_LOG = `SELECT version, entry FROM tracewarden.entries
  WHERE document = (SELECT row_id FROM tracewarden.documents WHERE collection = $1 AND id = $2)
    AND version BETWEEN $3 AND $4 ORDER BY version`;
const REINDEX = `UPDATE tracewarden.documents SET tags = $5, activity_key = $6
  WHERE collection = $1 AND id = $2 AND sort_key = $3 AND version = $4`;
const COMMIT = 'SELECT tracewarden.commit_transaction($1, $2, $3) AS is_committed';
const INCREMENT = `INSERT INTO tracewarden.counters AS c VALUES ($1, $2, $4) ON CONFLICT (key) DO UPDATE
  SET value = CASE WHEN c.expires_at > $3 THEN c.value + $2 ELSE $2 END,
    expires_at = CASE WHEN c.expires_at > $3 THEN c.expires_at ELSE $4 END
  RETURNING value, expires_at AS "expiresAt"`;
const LIST_UNSAFE_SETTINGS = `SELECT name FROM pg_settings
  WHERE name IN ('fsync', 'synchronous_commit') AND setting = 'off'`;

const buildExpiryQuery = (table: string, key: string) => `
  DELETE FROM tracewarden.${table} WHERE ${key} = ANY (ARRAY(
    SELECT ${key} FROM tracewarden.${table} WHERE expires_at <= $1
    ORDER BY expires_at LIMIT ${SWEEP_BATCH_SIZE} FOR UPDATE SKIP LOCKED
  )) RETURNING 1`;

interface DocumentRow extends Document {
  id: string;
  tags: string[];
  activity_key: string | null;
  expires_at: number | null;
}

export async function openPostgresStore(
  settings: PostgresSettings,
  onError: ErrorListener,
  createDispatcher = createPollingDispatcher,
): Promise<Store> {
  return new PostgresStore(await openPostgres(settings, onError), onError, createDispatcher);
}

function toWriteRecord(write: Put | Removal, now: number) {
  const key = { collection: write.shelf, id: escapeKey(write.id) };
  if (write.version === undefined) return key;
  const { position, version, baseVersion = version - 1, value, entry, tags = [], activityKey, ttlMs } = write;
  return {
    ...key,
    sort_key: escapeKey(position),
    version,
    base_version: baseVersion,
    value,
    entry,
    tags,
    activity_key: activityKey && escapeKey(activityKey),
    expires_at: ttlMs === undefined ? undefined : Math.ceil(now + ttlMs),
  };
}

const compareText = (a: string, b: string) => Number(a > b) - Number(a < b);

class PostgresStore implements Store {
  readonly kind = 'postgres';
  private readonly indexes: PostgresIndexes;
  private readonly messages: PostgresMessageTable;
  private readonly dispatcher: Dispatcher;

  constructor(
    private readonly db: Postgres,
    onError: ErrorListener,
    createDispatcher: DispatcherFactory,
  ) {
    this.indexes = new PostgresIndexes(db);
    this.messages = new PostgresMessageTable(db);
    this.dispatcher = createDispatcher(this.messages, onError);
  }

  async get({ shelf, id }: DocumentKey) {
    const [row] = await this.db.query<Document>(GET, [shelf, escapeKey(id), Date.now()]);
    return row && { ...row, position: unescapeKey(row.position) };
  }

  async getMany(collection: string, ids: string[]) {
    const rows = await this.db.query<DocumentRow>(GET_MANY, [collection, ids.map(escapeKey), Date.now()]);
    return rows.map(({ id, position, version, value, tags, activity_key, expires_at }) => ({
      id: unescapeKey(id),
      position: unescapeKey(position),
      version,
      value,
      tags,
      activityKey: activity_key === null ? undefined : unescapeKey(activity_key),
      expiresAt: expires_at ?? undefined,
    }));
  }

  readLog({ shelf, id }: DocumentKey, first: number, last: number) {
    return this.db.query<LogEntry>(READ_LOG, [shelf, escapeKey(id), first, last]);
  }

  listSortKeys: Store['listSortKeys'] = (...query) => this.indexes.listSortKeys(...query);

  countSortKeys: Store['countSortKeys'] = (...query) => this.indexes.countSortKeys(...query);

  countTags: Store['countTags'] = (...query) => this.indexes.countTags(...query);

  async reindex(collection: string, documents: IndexedDocument[]) {
    const updates = documents.map(({ id, position, version, tags = [], activityKey }) => {
      const activity = activityKey && escapeKey(activityKey);
      return this.db.query(REINDEX, [
        collection,
        escapeKey(id),
        escapeKey(position),
        version,
        tags,
        activity,
      ]);
    });
    await Promise.all(updates);
  }

  async listCollections() {
    const rows = await this.db.query<{ collection: string }>(
      'SELECT DISTINCT collection FROM tracewarden.documents',
    );
    return rows.map(({ collection }) => collection);
  }

  /** Every transaction is durable, as `synchronous_commit` provides. */
  async commit({ writes, tickets = [] }: Transaction) {
    const now = Date.now();
    // All transactions lock their rows in the same order, so they cannot deadlock.
    const records = writes
      .map((write) => toWriteRecord(write, now))
      .sort((a, b) => compareText(a.collection, b.collection) || compareText(a.id, b.id));
    const messages = tickets.map((message) => ({ ...message, dueAt: Math.ceil(message.dueAt) }));
    const values = [now, JSON.stringify(records), messages.length ? JSON.stringify(messages) : null];
    const { is_committed } = await this.db.queryRow<{ is_committed: boolean }>(COMMIT, values);
    if (is_committed && messages.length) this.dispatcher.notify(messages);
    return is_committed;
  }

  incrementCounter(key: string, amount: number, ttlMs: number) {
    const now = Date.now();
    return this.db.queryRow<CounterState>(INCREMENT, [escapeKey(key), amount, now, Math.ceil(now + ttlMs)]);
  }

  backlog: Store['backlog'] = (queueName, tenant) => this.messages.count(queueName, tenant);

  listQueueMessages: Store['listQueueMessages'] = () => this.messages.listAll();

  consume: Store['consume'] = (...options) => this.dispatcher.consume(...options);

  async sweep() {
    const results = await Promise.allSettled([this.dispatcher.sweep(), this.deleteExpired()]);
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }

  async getDurabilityWarnings() {
    const settings = await this.db.query<{ name: string }>(LIST_UNSAFE_SETTINGS).catch(() => []);
    return [
      ...settings.map(({ name }) => `PostgreSQL has ${name} off; accepted jobs are safe only with on`),
      ...(await this.dispatcher.getDurabilityWarnings()),
    ];
  }

  async close() {
    await this.dispatcher.close();
    await this.db.close();
  }

  private async deleteExpired(): Promise<void> {
    const now = Date.now();
    for (const text of [buildExpiryQuery('documents', 'row_id'), buildExpiryQuery('counters', 'key')]) {
      while ((await this.db.query(text, [now])).length === SWEEP_BATCH_SIZE);
    }
    await this.indexes.mergeDeltas();
  }
}
