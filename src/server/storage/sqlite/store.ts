import { LeaseQueue } from '../lease-queue.js';
import type {
  CounterState,
  DocumentKey,
  ErrorListener,
  IndexedDocument,
  LogEntry,
  Put,
  Removal,
  Store,
  Transaction,
} from '../store.js';
import { parseIdFromSortKey, toStoreError } from '../store.js';
import { parseTags, serializeTags } from '../tags.js';
import { openDatabase, type Sqlite } from './database.js';
import { SqliteIndexes } from './indexes.js';
import { SqliteMessageTable } from './messages.js';
import { Scrubber } from './scrubber.js';
import { Writer } from './writer.js';

const NEVER = Number.MAX_SAFE_INTEGER;
const SWEEP_BATCH_SIZE = 50;
const VACUUM_PAGES = 500;
const SELECT_ROW = 'SELECT row FROM documents WHERE shelf = ? AND id = ?';
const HAS_REVISION = 'shelf = ?1 AND id = ?2 AND position = ?3 AND version = ?4';
const SET_VALUE = 'UPDATE documents SET version = ?5, value = ?6, expires_at = ?7, activity_key = ?8';
const IS_SWEPT = `row IN (SELECT row FROM documents WHERE sweep_at <= ?1 ORDER BY sweep_at LIMIT ${SWEEP_BATCH_SIZE})`;

type DocumentRow = [string, number, string, string | null, string | null, number];

export async function openSqliteStore(dataDirectory: string, onError: ErrorListener): Promise<Store> {
  const { db, path } = await openDatabase(dataDirectory);
  return new SqliteStore(db, path, onError);
}

function prepareStatements(db: Sqlite) {
  return {
    get: db
      .prepare('SELECT position, version, value FROM documents WHERE shelf = ? AND id = ? AND expires_at > ?')
      .raw(),
    getMany: db
      .prepare(
        `SELECT position, version, value, tags, activity_key, expires_at FROM documents
         WHERE shelf = ? AND id IN (SELECT value FROM json_each(?)) AND expires_at > ?`,
      )
      .raw(),
    readLog: db.prepare(
      `SELECT version, entry FROM entries WHERE document = (${SELECT_ROW}) AND version BETWEEN ? AND ? ORDER BY version`,
    ),
    listCollections: db.prepare('SELECT DISTINCT shelf FROM documents').pluck(),
    insert: db.prepare(
      `INSERT INTO documents (shelf, id, position, version, value, expires_at, sweep_at, activity_key, tags)
       VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7, ?8) ON CONFLICT DO NOTHING`,
    ),
    // Most steps take this one, which fires no trigger and leaves the expiry index unchanged.
    updateValue: db.prepare(
      `${SET_VALUE} WHERE ${HAS_REVISION} AND expires_at > ?10 AND tags IS ?9 AND sweep_at <= ?7`,
    ),
    updateAll: db.prepare(
      `${SET_VALUE}, tags = ?9, sweep_at = ?7 WHERE ${HAS_REVISION} AND expires_at > ?10`,
    ),
    reindex: db.prepare(`UPDATE documents SET tags = ?5, activity_key = ?6 WHERE ${HAS_REVISION}`),
    append: db.prepare(`INSERT INTO entries VALUES ((${SELECT_ROW}), ?, ?)`),
    remove: db.prepare('DELETE FROM documents WHERE shelf = ? AND id = ? AND expires_at <= ?'),
    increment: db.prepare(
      `INSERT INTO counters VALUES (?1, ?2, ?3 + ?4) ON CONFLICT DO UPDATE
       SET value = iif(expires_at > ?3, value, 0) + ?2, expires_at = iif(expires_at > ?3, expires_at, ?3 + ?4)`,
    ),
    getCounter: db.prepare('SELECT value, expires_at AS expiresAt FROM counters WHERE key = ?'),
    needsSweep: db.prepare(
      'SELECT 1 FROM documents WHERE sweep_at <= ?1 UNION ALL SELECT 1 FROM counters WHERE expires_at <= ?1 LIMIT 1',
    ),
    deleteExpired: db.prepare(`DELETE FROM documents WHERE ${IS_SWEPT} AND expires_at <= ?1`),
    postponeSweep: db.prepare(
      `UPDATE documents SET sweep_at = expires_at WHERE ${IS_SWEPT} AND expires_at > ?1`,
    ),
    deleteCounters: db.prepare('DELETE FROM counters WHERE expires_at <= ?'),
    countFreePages: db.prepare('SELECT freelist_count AS count FROM pragma_freelist_count'),
  };
}

class SqliteStore implements Store {
  readonly kind = 'sqlite';
  private readonly statements;
  private readonly writer: Writer;
  private readonly scrubber: Scrubber;
  private readonly indexes: SqliteIndexes;
  private readonly messages: SqliteMessageTable;
  private readonly queue: LeaseQueue;

  constructor(
    private readonly db: Sqlite,
    path: string,
    onError: ErrorListener,
  ) {
    this.statements = prepareStatements(db);
    this.writer = new Writer(db, path);
    this.scrubber = new Scrubber(db, this.writer, onError);
    this.indexes = new SqliteIndexes(db);
    this.messages = new SqliteMessageTable(db, this.writer);
    this.queue = new LeaseQueue(this.messages, onError);
  }

  async get({ shelf, id }: DocumentKey) {
    const row = runQuery(() => this.statements.get.get([shelf, id, Date.now()])) as DocumentRow | undefined;
    return row && { position: row[0], version: row[1], value: row[2] };
  }

  async getMany(collection: string, ids: string[]) {
    const rows = runQuery(() => this.statements.getMany.all([collection, JSON.stringify(ids), Date.now()]));
    return (rows as DocumentRow[]).map(([position, version, value, tags, activityKey, expiresAt]) => ({
      id: parseIdFromSortKey(position),
      position,
      version,
      value,
      tags: parseTags(tags),
      activityKey: activityKey ?? undefined,
      expiresAt: expiresAt === NEVER ? undefined : expiresAt,
    }));
  }

  async readLog({ shelf, id }: DocumentKey, first: number, last: number) {
    return runQuery(() => this.statements.readLog.all([shelf, id, first, last])) as LogEntry[];
  }

  listSortKeys: Store['listSortKeys'] = async (...query) =>
    runQuery(() => this.indexes.listSortKeys(...query));

  countSortKeys: Store['countSortKeys'] = async (...query) =>
    runQuery(() => this.indexes.countSortKeys(...query));

  countTags: Store['countTags'] = async (...query) => runQuery(() => this.indexes.countTags(...query));

  reindex(collection: string, documents: IndexedDocument[]) {
    return this.writer.write(() => {
      for (const { id, position, version, tags, activityKey = null } of documents) {
        this.statements.reindex.run([collection, id, position, version, serializeTags(tags), activityKey]);
      }
    });
  }

  async listCollections() {
    return runQuery(() => this.statements.listCollections.all([])) as string[];
  }

  async commit(transaction: Transaction) {
    if (!(await this.writer.write(() => this.applyTransaction(transaction)))) return false;
    const { writes, tickets, durable } = transaction;
    if (tickets?.length) this.queue.notify();
    if (durable) await this.writer.sync();
    if (writes.some(({ version }) => version === undefined)) {
      if (durable) await this.scrubber.scrubNow();
      else this.scrubber.schedule();
    }
    return true;
  }

  incrementCounter(key: string, amount: number, ttlMs: number) {
    return this.writer.write(() => {
      this.statements.increment.run([key, amount, Date.now(), ttlMs]);
      const { value, expiresAt } = this.statements.getCounter.get([key]) as CounterState;
      return { value, expiresAt };
    });
  }

  backlog: Store['backlog'] = async (queueName, tenant) =>
    runQuery(() => this.messages.count(queueName, tenant));

  listQueueMessages: Store['listQueueMessages'] = () => this.messages.listAll();

  consume: Store['consume'] = (...options) => this.queue.consume(...options);

  async sweep() {
    const { needsSweep, deleteExpired, postponeSweep, deleteCounters, countFreePages } = this.statements;
    const now = Date.now();
    while (needsSweep.get([now])) {
      const deletedCount = await this.writer.write(() => {
        deleteCounters.run([now]);
        postponeSweep.run([now]);
        return deleteExpired.run([now]).changes;
      });
      if (deletedCount) this.scrubber.schedule();
    }
    while ((countFreePages.get([]) as { count: number }).count > VACUUM_PAGES) {
      await this.writer.write(() => this.db.prepare(`PRAGMA incremental_vacuum(${VACUUM_PAGES})`).all([]));
    }
  }

  async getDurabilityWarnings() {
    return [];
  }

  async close() {
    await this.scrubber.close();
    await this.writer.close();
    this.db.close();
  }

  private applyTransaction({ writes, tickets = [] }: Transaction): boolean {
    // A single write that conflicts has changed nothing, so most steps need no savepoint.
    const needsSavepoint = writes.length > 1;
    if (needsSavepoint) this.db.exec('SAVEPOINT writes');
    const isApplied = writes.every((write) => this.applyWrite(write));
    if (needsSavepoint) this.db.exec(isApplied ? 'RELEASE writes' : 'ROLLBACK TO writes; RELEASE writes');
    if (isApplied) for (const message of tickets) this.messages.insert(message);
    return isApplied;
  }

  private applyWrite(write: Put | Removal): boolean {
    const { insert, updateValue, updateAll, append, remove } = this.statements;
    const { shelf, id } = write;
    if (write.version === undefined) {
      remove.run([shelf, id, NEVER]);
      return true;
    }

    const { position, version, baseVersion = version - 1, value, entry, ttlMs, activityKey = null } = write;
    const now = Date.now();
    const fields = [
      version,
      value,
      ttlMs === undefined ? NEVER : now + ttlMs,
      activityKey,
      serializeTags(write.tags),
    ];
    let isWritten: boolean;
    if (baseVersion === 0) {
      const tryInsert = () => insert.run([shelf, id, position, ...fields]).changes > 0;
      isWritten = tryInsert() || (remove.run([shelf, id, now]).changes > 0 && tryInsert());
    } else {
      const parameters = [shelf, id, position, baseVersion, ...fields, now];
      isWritten = updateValue.run(parameters).changes > 0 || updateAll.run(parameters).changes > 0;
    }
    if (isWritten && entry !== undefined) append.run([shelf, id, version, entry]);
    return isWritten;
  }
}

function runQuery<Result>(query: () => Result): Result {
  try {
    return query();
  } catch (error) {
    throw toStoreError(error);
  }
}
