import { open } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { toStoreError } from '../store.js';
import { Checkpoints } from './checkpoints.js';
import { isBusyError, type Sqlite } from './database.js';

const LOCK_TIMEOUT_MS = 5000;
const TRUNCATION_ATTEMPTS = 20;
const TRUNCATION_RETRY_MS = 25;

interface PendingWrite {
  /** Runs the statements, and returns the callback that resolves the write after the commit. */
  run(): () => void;
  reject(error: unknown): void;
}

/** Batches the writes of one event loop iteration into one transaction. */
export class Writer {
  readonly checkpoints: Checkpoints;
  private pending: PendingWrite[] = [];
  private waitingSince = 0;
  private syncing: Promise<void> = Promise.resolve();
  private nextSync: Promise<void> | undefined;

  constructor(
    private readonly db: Sqlite,
    private readonly path: string,
  ) {
    this.checkpoints = new Checkpoints(db, path);
    // A lock that another process holds is polled on a timer, so that it never blocks this thread.
    db.exec('PRAGMA busy_timeout = 0');
  }

  /** `work` runs again after a rollback, so it must have no effect outside the database. */
  write<Result>(work: () => Result): Promise<Result> {
    return new Promise((resolve, reject) => {
      const run = () => {
        const result = work();
        return () => resolve(result);
      };
      if (this.pending.push({ run, reject }) > 1) return;
      this.waitingSince = Date.now();
      setImmediate(() => this.flush());
    });
  }

  /** Syncs the write-ahead log, as `synchronous = FULL` would, but off this thread and once for many commits. */
  sync(): Promise<void> {
    this.nextSync ??= this.syncing.then(() => {
      this.nextSync = undefined;
      const sync = this.syncLog();
      this.syncing = sync.catch(() => {});
      return sync;
    });
    return this.nextSync;
  }

  /** Empties the write-ahead log. If a long reader such as a backup prevents that, later checkpoints retry. */
  async truncateLog(): Promise<void> {
    for (let attempt = 0; attempt < TRUNCATION_ATTEMPTS; attempt++) {
      await this.checkpoints.copyLog();
      if (!this.db.open || this.checkpoints.truncate()) return;
      await sleep(TRUNCATION_RETRY_MS);
    }
    this.checkpoints.schedule();
  }

  async close(): Promise<void> {
    if (this.pending.length) await this.write(() => {}).catch(() => {});
    await this.checkpoints.close();
  }

  private async syncLog(): Promise<void> {
    try {
      const log = await open(`${this.path}-wal`, 'r+');
      await log.datasync().finally(() => log.close());
    } catch (error) {
      throw toStoreError(error);
    }
  }

  private flush(): void {
    this.pending = this.commitBatch(this.pending);
    if (this.pending.length) setTimeout(() => this.flush(), 1);
  }

  /** Returns the writes that must wait for the lock. */
  private commitBatch(batch: PendingWrite[]): PendingWrite[] {
    try {
      this.db.exec('BEGIN IMMEDIATE');
      const resolvers = batch.map(({ run }) => run());
      this.db.exec('COMMIT');
      this.checkpoints.schedule();
      for (const resolve of resolvers) resolve();
    } catch (error) {
      if (this.db.open && this.db.inTransaction) this.db.exec('ROLLBACK');
      if (isBusyError(error) && Date.now() - this.waitingSince < LOCK_TIMEOUT_MS) return batch;
      // Each write gets its own transaction, so that only the failing ones are rejected.
      if (!isBusyError(error) && batch.length > 1) return batch.flatMap((write) => this.commitBatch([write]));
      for (const { reject } of batch) reject(toStoreError(error));
    }
    return [];
  }
}
