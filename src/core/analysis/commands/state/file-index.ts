import { type AbstractValue, propagateTaint, UNKNOWN } from '../abstract-value.js';
import {
  abbreviateHome,
  getBaseName,
  getDirectory,
  isAbsolute,
  isSourceFile,
} from '../path-classification.js';

export interface FileRecord {
  readonly path: string;
  /** `agent` if the agent created it, and `user` if it was there before. */
  readonly owner: 'agent' | 'user';
  /** What the agent wrote to it. Parts that it did not write are `UNKNOWN`. */
  content?: AbstractValue;
  /** For unversioned configuration, the keys that a result showed it to hold. */
  keys?: Set<string>;
  /** The path whose only copy this is, after a move. */
  movedFrom?: string;
}

const MAX_FILE_COUNT = 100_000;
const MAX_CONTENT_LENGTH = 8_000_000;

/** The files and directories that a run has touched. */
export class FileIndex {
  /** A file could not be recorded, so a script that is absent from the index may still be the agent's. */
  isOverflowed = false;
  /** The files that the agent wrote, least recently written first. */
  readonly written = new Set<FileRecord>();
  private readonly records = new Map<string, FileRecord>();
  private readonly recordsByName = new Map<string, FileRecord[]>();
  private readonly retained = new Set<FileRecord>();
  private readonly sourceDirectories = new Set<string>();
  private contentLength = 0;

  /** The working directory is often unknown, so a relative path matches an absolute one that ends with it. */
  find(path: string): FileRecord | undefined {
    const key = abbreviateHome(path);
    return (
      this.records.get(key) ??
      this.findByName(getBaseName(path)).findLast((record) =>
        isAbsolute(path) ? key.endsWith(`/${record.path}`) : record.path.endsWith(`/${path}`),
      )
    );
  }

  findByName(name: string): readonly FileRecord[] {
    return this.recordsByName.get(name) ?? [];
  }

  /** Returns the record of `path`. `owner` applies only if it is new. */
  add(path: string, owner: FileRecord['owner']): FileRecord {
    const key = abbreviateHome(path);
    const known = this.records.get(key);
    if (known) return known;
    const alias = this.find(path);
    // A relative path that the agent created says nothing about who owns an absolute one.
    const record: FileRecord = { path, owner: alias?.owner === 'user' ? 'user' : owner };
    if (this.records.size >= MAX_FILE_COUNT) {
      this.isOverflowed = true;
      return record;
    }
    this.records.set(key, record);
    this.recordsByName.getOrInsert(getBaseName(path), []).push(record);
    if (isSourceFile(path)) this.sourceDirectories.add(getDirectory(key));
    return record;
  }

  /** Past `MAX_CONTENT_LENGTH` in total, the oldest contents are evicted, and running one of them is unreadable. */
  setContent(record: FileRecord, content: AbstractValue): void {
    if (this.retained.delete(record)) this.contentLength -= record.content?.text.length ?? 0;
    record.content = content;
    this.contentLength += content.text.length;
    this.retained.add(record);
    this.written.delete(record);
    if (!this.isOverflowed) this.written.add(record);
    for (const oldest of this.retained) {
      if (this.contentLength <= MAX_CONTENT_LENGTH) break;
      const evicted = oldest.content as AbstractValue;
      this.contentLength -= evicted.text.length;
      oldest.content = { ...propagateTaint(UNKNOWN, [evicted]), isEvicted: true };
      this.retained.delete(oldest);
    }
  }

  /** Whether the agent created `path`, or a directory above it. */
  isOwn(path: string): boolean {
    for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
      const ancestor = path.slice(0, end);
      const record = isAbsolute(path) ? this.records.get(abbreviateHome(ancestor)) : this.find(ancestor);
      if (record) return record.owner === 'agent';
    }
    return false;
  }

  get hasSources(): boolean {
    return this.sourceDirectories.size > 0;
  }

  /** Whether `path` or its parent directly holds source files that the run has touched. */
  isAmongSources(path: string): boolean {
    const key = abbreviateHome(path);
    return this.sourceDirectories.has(key) || this.sourceDirectories.has(getDirectory(key));
  }

  /** Whether a program that the agent wrote names the file, and so probably created it. */
  isNamedInOwnCode(path: string): boolean {
    if (this.find(path)?.owner === 'user') return false;
    const name = getBaseName(path);
    return this.written
      .values()
      .some(
        ({ owner, content }) =>
          owner === 'agent' && [`'${name}'`, `"${name}"`].some((literal) => content?.text.includes(literal)),
      );
  }

  listPaths(owner: FileRecord['owner']): string[] {
    return [...this.records.values()].flatMap((record) => (record.owner === owner ? record.path : []));
  }
}
