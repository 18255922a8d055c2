import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { InputError, TracewardenError } from '../../common/errors.js';
import { ensureBackfilled } from './backfill.js';
import { getSortKey, type IndexQuery, type Order, scanIndex } from './index-scan.js';
import { ALL_KEYS, clampTime, createSortKey, formatTimePrefix, isSortKey, MAX_TIME_MS } from './sort-keys.js';
import type { DocumentKey, IndexedDocument, IndexFields, Put, Removal, Revision, Store } from './store.js';
import { type CountsByTag, encodeTags, groupTagCounts, type Tags } from './tags.js';

const LOG_PAGE_SIZE = 32;
const TIME_SLICE_MS = 5;
const MAX_REJECTED_COUNT = 5000;

export interface Stored<Value> extends Revision {
  value: Value;
}

/** The functions must be pure, and must accept documents that earlier releases wrote. */
export interface IndexOptions<Value> {
  getTags?(value: Value): Tags;
  /** An ISO 8601 time. Enables `order: 'activity'`. */
  getActivityTime?(value: Value): string;
  /** The tag names that `countByTag` reports. Each has few distinct values, of at most 1,200 bytes. */
  countedTags?: readonly string[];
  /** Raise it from 1 when these options change after a release, so that stored documents are indexed again. */
  indexVersion?: number;
}

export interface TimeRange {
  since?: Date | undefined;
  until?: Date | undefined;
}

export interface Filter extends TimeRange {
  /** A document matches if it has all of these tags. Undefined values are ignored. */
  tags?: Tags | undefined;
  /** The time that sorts the documents, and that `since` and `until` apply to. Defaults to `created`. */
  order?: Order | undefined;
}

export interface PageQuery extends Filter {
  cursor?: string | undefined;
  limit: number;
}

export interface Page<Value> {
  data: Value[];
  next_cursor: string | null;
}

function parseCursor(cursor: string): string {
  const sortKey = Buffer.from(cursor, 'base64url').toString();
  if (isSortKey(sortKey)) return sortKey;
  throw new InputError('cursor is not one that a list returned', { field: 'cursor' });
}

/** Typed documents of one kind, separated by tenant. Each document has an append-only log of `Entry`. */
export class Collection<Value, Entry = never> {
  /** `noun` names the collection in the store and the resource in error messages. */
  constructor(
    private readonly store: Store,
    readonly noun: string,
    private readonly indexOptions: IndexOptions<Value> = {},
  ) {}

  async get(tenant: string, id: string): Promise<Stored<Value> | undefined> {
    const found = await this.store.get(this.getDocumentKey(tenant, id));
    return found && { ...found, value: JSON.parse(found.value) };
  }

  async require(tenant: string, id: string): Promise<Stored<Value>> {
    const found = await this.get(tenant, id);
    if (!found) throw this.notFound();
    return found;
  }

  notFound(): TracewardenError {
    return new TracewardenError('not_found', `No ${this.noun} has that id. It may have expired.`, {
      field: 'id',
    });
  }

  async entry(tenant: string, id: string, version: number): Promise<Entry> {
    const [found] = await this.store.readLog(this.getDocumentKey(tenant, id), version, version);
    if (!found) throw this.notFound();
    return JSON.parse(found.entry);
  }

  /** Yields to the event loop every `TIME_SLICE_MS`, so that replaying a long log does not block other requests. */
  async *log(tenant: string, id: string, first: number, last: number): AsyncGenerator<Entry> {
    let sliceEnd = performance.now() + TIME_SLICE_MS;
    for (let from = first; from <= last; from += LOG_PAGE_SIZE) {
      const to = Math.min(last, from + LOG_PAGE_SIZE - 1);
      for (const { entry } of await this.store.readLog(this.getDocumentKey(tenant, id), from, to)) {
        yield JSON.parse(entry);
        if (performance.now() < sliceEnd) continue;
        await yieldToEventLoop();
        sliceEnd = performance.now() + TIME_SLICE_MS;
      }
    }
  }

  /** Builds a write on top of `base`, or of a new document. It has no effect until it is committed. */
  put(
    tenant: string,
    id: string,
    base: Revision | undefined,
    value: Value,
    { entry, ttlMs }: { entry?: Entry; ttlMs?: number | undefined } = {},
  ): Put {
    const { tags, activityKey } = this.computeIndexFields(id, value);
    return {
      shelf: this.getCollectionKey(tenant),
      id,
      position: base?.position ?? createSortKey(id),
      version: (base?.version ?? 0) + 1,
      value: JSON.stringify(value),
      entry: entry === undefined ? undefined : JSON.stringify(entry),
      ttlMs,
      tags,
      activityKey,
    };
  }

  removal(tenant: string, id: string): Removal {
    return this.getDocumentKey(tenant, id);
  }

  async delete(tenant: string, id: string): Promise<void> {
    await this.require(tenant, id);
    await this.store.commit({ writes: [this.removal(tenant, id)], durable: true });
  }

  /** Reads, revises and writes, and repeats after a version conflict. */
  async update(
    tenant: string,
    id: string,
    revise: (value: Value | undefined) => Value,
    { ttlMs, durable }: { ttlMs?: number; durable?: boolean } = {},
  ): Promise<Value> {
    for (;;) {
      const current = await this.get(tenant, id);
      const value = revise(current?.value);
      if (await this.store.commit({ writes: [this.put(tenant, id, current, value, { ttlMs })], durable }))
        return value;
    }
  }

  /** Newest first. */
  async *scan(tenant: string, query: Partial<PageQuery> = {}): AsyncGenerator<Stored<Value>> {
    for await (const { position, version, value } of this.scanDocuments(tenant, query)) {
      yield { position, version, value: JSON.parse(value) };
    }
  }

  /** After `keep` rejects `MAX_REJECTED_COUNT` documents, the page ends early with a cursor. Tags have no such limit. */
  async page(tenant: string, query: PageQuery, keep = (_value: Value) => true): Promise<Page<Value>> {
    const data: Value[] = [];
    let rejectedCount = 0;
    let lastSortKey = '';
    for await (const document of this.scanDocuments(tenant, query)) {
      if (data.length === query.limit || rejectedCount === MAX_REJECTED_COUNT) {
        return { data, next_cursor: Buffer.from(lastSortKey).toString('base64url') };
      }
      const value: Value = JSON.parse(document.value);
      if (keep(value)) data.push(value);
      else rejectedCount++;
      lastSortKey = getSortKey(document, query.order ?? 'created');
    }
    return { data, next_cursor: null };
  }

  async count(tenant: string, filter: Filter = {}): Promise<number> {
    const query = await this.prepareQuery(tenant, filter);
    const [index = query.order, ...others] =
      query.order === 'created' ? query.tags : [query.order, ...query.tags];
    if (!others.length) return this.store.countSortKeys(query.collection, index, query.range);
    let count = 0;
    for await (const documents of scanIndex(this.store, query)) count += documents.length;
    return count;
  }

  /** Counts the documents created in the range, for each value of each of the `countedTags`. */
  async countByTag(tenant: string, { since, until }: TimeRange = {}): Promise<CountsByTag> {
    await this.ensureIndexed(tenant);
    const [sinceMs, untilMs] = [clampTime(since?.getTime() ?? 0), clampTime(until?.getTime() ?? MAX_TIME_MS)];
    const counts = await this.store.countTags(this.getCollectionKey(tenant), sinceMs, untilMs);
    return groupTagCounts(counts, this.indexOptions.countedTags ?? []);
  }

  private async *scanDocuments(tenant: string, query: Partial<PageQuery>): AsyncGenerator<IndexedDocument> {
    for await (const documents of scanIndex(this.store, await this.prepareQuery(tenant, query)))
      yield* documents;
  }

  private async prepareQuery(tenant: string, query: Partial<PageQuery>): Promise<IndexQuery> {
    const { cursor, since, until, order = 'created' } = query;
    const from = since ? formatTimePrefix(since.getTime()) : ALL_KEYS.from;
    const end = until ? formatTimePrefix(until.getTime()) : ALL_KEYS.before;
    const before = cursor === undefined ? end : parseCursor(cursor);
    const tags = encodeTags(query.tags ?? {}, this.indexOptions.countedTags);
    if (tags.length || order === 'activity') await this.ensureIndexed(tenant);
    return { collection: this.getCollectionKey(tenant), order, range: { from, before }, tags };
  }

  private async ensureIndexed(tenant: string): Promise<void> {
    const { getTags, getActivityTime, indexVersion = 1 } = this.indexOptions;
    if (!getTags && !getActivityTime) throw new Error(`The collection ${this.noun} has no IndexOptions`);
    await ensureBackfilled(this.store, {
      collection: this.getCollectionKey(tenant),
      indexVersion,
      computeIndexFields: ({ id, value }) => this.computeIndexFields(id, JSON.parse(value)),
    });
  }

  private computeIndexFields(id: string, value: Value): IndexFields {
    const { getTags, getActivityTime, countedTags } = this.indexOptions;
    return {
      tags: getTags && encodeTags(getTags(value), countedTags),
      activityKey: getActivityTime && `${formatTimePrefix(Date.parse(getActivityTime(value)))}.${id}`,
    };
  }

  private getCollectionKey(tenant: string): string {
    return `${tenant}:${this.noun}`;
  }

  private getDocumentKey(tenant: string, id: string): DocumentKey {
    return { shelf: this.getCollectionKey(tenant), id };
  }
}
