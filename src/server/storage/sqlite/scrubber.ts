// secure_delete overwrites a deleted row where it is now. When SQLite rebalances a b-tree it leaves older copies
// of moved rows in the unallocated region of a page, between the cell pointer array and the cell content area.
// This zeroes those regions through the sqlite_dbpage table, inside ordinary transactions.
// The page layout is from https://sqlite.org/fileformat2.html, sections 1.4, 1.6 and 1.8.
import { setTimeout as sleep, setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { ErrorListener } from '../store.js';
import type { Sqlite } from './database.js';
import type { Writer } from './writer.js';

const PAGES_PER_SLICE = 128;
/** A database with at most this many pages (32 MB) is scrubbed before a durable removal returns. */
const MAX_AWAITED_PAGE_COUNT = 8192;
const MIN_INTERVAL_MS = 1000;
/** Passes after expiry take at most one part in this many of the time. */
const IDLE_RATIO = 100;
const LOCK_BYTE_OFFSET = 2 ** 30;
/** By the first byte of a b-tree page: interior index, interior table, leaf index, leaf table. */
const HEADER_BYTES_BY_PAGE_TYPE: Record<number, number> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const ZEROS = Buffer.alloc(65_536);

export class Scrubber {
  private readonly statements;
  private readonly lockBytePage: number;
  private readonly pointerMapInterval: number;
  private running: Promise<void> = Promise.resolve();
  private nextPass: Promise<void> | undefined;
  private timer: NodeJS.Timeout | undefined;
  private lastPassMs = 0;
  private isClosing = false;

  constructor(
    db: Sqlite,
    private readonly writer: Writer,
    private readonly onError: ErrorListener,
  ) {
    this.statements = {
      countPages: db.prepare('SELECT page_count FROM pragma_page_count').raw(),
      read: db.prepare('SELECT data FROM sqlite_dbpage WHERE pgno = ?').raw(),
      write: db.prepare('UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?'),
    };
    const [header] = this.statements.read.get([1]) as [Buffer];
    const usableBytes = header.length - header.readUInt8(20);
    const hasPointerMaps = header.readUInt32BE(52) !== 0;
    this.lockBytePage = LOCK_BYTE_OFFSET / header.length + 1;
    this.pointerMapInterval = hasPointerMaps ? Math.floor(usableBytes / 5) + 1 : 0;
  }

  /** For an explicit deletion: starts a pass now, and waits for it if the database is small. */
  async scrubNow(): Promise<void> {
    const pass = this.startPass();
    await (this.isSmall() ? pass : this.writer.truncateLog());
  }

  /** For expiry and routine removals, which never stop in a busy service. */
  schedule(): void {
    this.writer.checkpoints.scheduleTruncation();
    this.timer ??= setTimeout(
      () => this.startPass(),
      Math.max(MIN_INTERVAL_MS, IDLE_RATIO * this.lastPassMs),
    ).unref();
  }

  /** Abandons the pass over a large database. The pass after the next deletion covers the same pages. */
  async close(): Promise<void> {
    if (this.timer) this.startPass();
    this.isClosing = true;
    await this.running;
  }

  /** A pass that is already running may have gone past the pages concerned, so callers share the next one. */
  private startPass(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.nextPass ??= this.running.then(() => {
      this.nextPass = undefined;
      return this.runPass().catch(this.onError);
    });
    this.running = this.nextPass;
    return this.nextPass;
  }

  private async runPass(): Promise<void> {
    const startedAt = performance.now();
    const isSmall = this.isSmall();
    // Page 1 holds only the file header and the schema.
    for (let first = 2; first <= this.countPages(); first += PAGES_PER_SLICE) {
      if (this.isClosing && !isSmall) return;
      const slice = Array.from({ length: PAGES_PER_SLICE }, (_, index) => first + index);
      const dirty = this.buildScrubbedPages(slice).map(({ pageNumber }) => pageNumber);
      if (dirty.length) {
        // The pages are read again under the write lock, because they may have changed.
        await this.writer.write(() => {
          for (const { page, pageNumber } of this.buildScrubbedPages(dirty))
            this.statements.write.run([page, pageNumber]);
        });
      }
      await (isSmall ? yieldToEventLoop() : sleep(1));
    }
    await this.writer.truncateLog();
    this.lastPassMs = performance.now() - startedAt;
  }

  /** Returns a scrubbed copy of each b-tree page whose unallocated region is not all zeros. */
  private buildScrubbedPages(pageNumbers: number[]): { pageNumber: number; page: Buffer }[] {
    const pageCount = this.countPages();
    return pageNumbers.flatMap((pageNumber) => {
      if (pageNumber > pageCount || this.isReservedPage(pageNumber)) return [];
      const [page] = (this.statements.read.get([pageNumber]) ?? []) as [Buffer?];
      const headerBytes = page && HEADER_BYTES_BY_PAGE_TYPE[page.readUInt8(0)];
      // An overflow page or a freelist trunk page starts with a page number, which is at most pageCount.
      if (!headerBytes || page.readUInt32BE(0) <= pageCount) return [];
      const region = page.subarray(
        headerBytes + 2 * page.readUInt16BE(3),
        page.readUInt16BE(5) || page.length,
      );
      if (region.equals(ZEROS.subarray(0, region.length))) return [];
      region.fill(0);
      return [{ pageNumber, page }];
    });
  }

  /** A pointer map page can start with the same byte as a b-tree page. One that would be the lock-byte page follows it. */
  private isReservedPage(pageNumber: number): boolean {
    const isPointerMapSlot = (slot: number) =>
      this.pointerMapInterval > 0 && (slot - 2) % this.pointerMapInterval === 0;
    return (
      pageNumber === this.lockBytePage ||
      isPointerMapSlot(pageNumber) ||
      (pageNumber === this.lockBytePage + 1 && isPointerMapSlot(this.lockBytePage))
    );
  }

  private countPages(): number {
    return (this.statements.countPages.get([]) as [number])[0];
  }

  private isSmall(): boolean {
    return this.countPages() <= MAX_AWAITED_PAGE_COUNT;
  }
}
