// What the command hook remembers of one session. Parallel hooks only append to it, so it needs no lock.
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';

const MAX_AGE_MS = 90 * 24 * 60 * 60_000;
const MAX_NAME_LENGTH = 240;

export interface JournalEntry {
  is_acknowledged?: boolean;
  /** Calls whose outcome the service knows. */
  settled_ids?: string[];
  /** A result that did not reach the service. */
  missed_id?: string;
  transcript_offset?: number | undefined;
}

export class Journal {
  eventCount = 0;
  transcriptOffset = 0;
  readonly settledIds = new Set<string>();
  readonly missedIds = new Set<string>();
  private readonly path: string;

  constructor(
    private readonly directory: string,
    sessionName: string,
  ) {
    this.path = join(directory, `${encodeURIComponent(sessionName).slice(0, MAX_NAME_LENGTH)}.v1.jsonl`);
    const lines = existsSync(this.path) ? readFileSync(this.path, 'utf8').split('\n') : [];
    for (const line of lines) if (line) this.applyLine(line);
  }

  append(entry: JournalEntry): void {
    mkdirSync(this.directory, { recursive: true, mode: 0o700 });
    // The leading line break keeps a torn line from spoiling the next.
    appendFileSync(this.path, `\n${JSON.stringify(entry)}`, { mode: 0o600 });
  }

  deleteExpiredJournals(): void {
    for (const name of readdirSync(this.directory)) {
      const path = join(this.directory, name);
      const modifiedMs = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Date.now() - modifiedMs > MAX_AGE_MS) rmSync(path, { force: true });
    }
  }

  private applyLine(line: string): void {
    let entry: JournalEntry;
    try {
      entry = JSON.parse(line);
    } catch {
      entry = { missed_id: 'torn line' };
    }
    if (entry.is_acknowledged) this.eventCount++;
    this.transcriptOffset = entry.transcript_offset ?? this.transcriptOffset;
    for (const id of entry.settled_ids ?? []) {
      this.settledIds.add(id);
      this.missedIds.delete(id);
    }
    if (entry.missed_id === undefined) return;
    this.missedIds.add(entry.missed_id);
    this.settledIds.delete(entry.missed_id);
  }
}
