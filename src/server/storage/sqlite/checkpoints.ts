import { stat } from 'node:fs/promises';
import { isMainThread } from 'node:worker_threads';
import Database from 'libsql/promise';
import type { Sqlite } from './database.js';

const DELAY_MS = 1000;
const AUTO_CHECKPOINT_PAGES = 50_000;
/** Well below `AUTO_CHECKPOINT_PAGES`, at which a commit would run the checkpoint itself. */
const RESTART_THRESHOLD_BYTES = 96 * 1024 * 1024;

/** By default a checkpoint runs inside a commit and waits for the disk. This runs them on another thread. */
export class Checkpoints {
  private readonly background: Database | undefined;
  private timer: NodeJS.Timeout | undefined;
  private running: Promise<void> | undefined;
  private needsTruncation = false;
  /** A commit may be missing from the running checkpoint, which is what syncs it. */
  private hasNewCommits = false;

  constructor(
    private readonly db: Sqlite,
    private readonly path: string,
  ) {
    // A pool thread may block, and may be terminated at any moment, so it has no background connection.
    if (!isMainThread) return;
    db.exec(`PRAGMA wal_autocheckpoint = ${AUTO_CHECKPOINT_PAGES}`);
    this.background = new Database(path, { timeout: 20 });
  }

  schedule(): void {
    this.hasNewCommits = true;
    if (this.timer || !this.background) return;
    this.timer = setTimeout(() => {
      this.hasNewCommits = false;
      this.running = this.runCheckpoint().finally(() => {
        this.timer = undefined;
        if (this.needsTruncation || this.hasNewCommits) this.schedule();
      });
    }, DELAY_MS).unref();
  }

  /** Makes the next checkpoint empty the write-ahead log, whose old frames hold deleted content. */
  scheduleTruncation(): void {
    this.needsTruncation = true;
    this.schedule();
  }

  /** Empties the write-ahead log now, on this thread. Returns false if another connection is using it. */
  truncate(): boolean {
    try {
      this.needsTruncation =
        (this.db.prepare('PRAGMA wal_checkpoint(TRUNCATE)').get() as { busy: number }).busy > 0;
    } catch {
      this.needsTruncation = true;
    }
    return !this.needsTruncation;
  }

  /** Copies the log into the database without blocking writers, which leaves little for `truncate` to copy. */
  async copyLog(): Promise<void> {
    // After a failure the log still has the data, and the next checkpoint tries again.
    await this.background?.exec('PRAGMA wal_checkpoint(PASSIVE)').catch(() => {});
  }

  async close(): Promise<void> {
    await this.running;
    clearTimeout(this.timer);
    if (this.needsTruncation) this.truncate();
    this.background?.close();
  }

  private async runCheckpoint(): Promise<void> {
    await this.copyLog();
    if (this.needsTruncation && this.truncate()) return;
    // Under continuous writes only RESTART lets the log be reused. It blocks writers while it syncs, so it is rare.
    const log = await stat(`${this.path}-wal`).catch(() => undefined);
    if (!log || log.size < RESTART_THRESHOLD_BYTES) return;
    await this.background?.exec('PRAGMA wal_checkpoint(RESTART)').catch(() => {});
  }
}
