import { randomUUID } from 'node:crypto';
import { getErrorMessage, TracewardenError } from '../../common/errors.js';

/** How long a queue message stays hidden from other workers after its worker crashes. */
export const LEASE_MS = 10_000;
export const RETRY_AFTER_ERROR_MS = 1000;

export interface DocumentKey {
  /** `TENANT:NAME`: one tenant's collection. */
  shelf: string;
  id: string;
}

export interface Revision {
  /** The creation sort key, `TIME.id`. It also distinguishes a document from a deleted one with the same id. */
  position: string;
  /** Counts the document's writes, from 1. */
  version: number;
}

export const parseIdFromSortKey = (sortKey: string) => sortKey.slice(sortKey.indexOf('.') + 1);

/** Whether a document that was read at `seen` has since been deleted, recreated or restored from a backup. */
export function isRevisionLost(seen: Revision, current: Revision | undefined): boolean {
  return current?.position !== seen.position || current.version < seen.version;
}

export interface Document extends Revision {
  value: string;
}

export interface IndexFields {
  /** Sorted and encoded by `encodeTags`. Index rows are written only when this differs from the stored list. */
  tags?: string[] | undefined;
  /** The document's sort key in the `activity` index. */
  activityKey?: string | undefined;
}

export interface IndexedDocument extends Document, IndexFields {
  id: string;
  expiresAt?: number | undefined;
}

export interface LogEntry {
  version: number;
  entry: string;
}

/** Succeeds only if the stored document has this `position` and `baseVersion`. */
export interface Put extends DocumentKey, Document, IndexFields {
  /** Defaults to `version - 1`. With 0, no document with this id may exist. */
  baseVersion?: number;
  /** JSON text. It is appended to the document's log under `version`, and expires with the document. */
  entry?: string | undefined;
  /** Counts from this write. Without it the document does not expire. */
  ttlMs?: number | undefined;
}

export interface Removal extends DocumentKey {
  version?: undefined;
}

export const QUEUE_NAMES = ['diagnoses', 'deliveries', 'tasks'] as const;

export type QueueName = (typeof QUEUE_NAMES)[number];

/** Identifies the document to process, and carries no content. The field names are stored as they are. */
export interface QueueMessage {
  id: string;
  lane: QueueName;
  tenant: string;
  subject: string;
  dueAt: number;
}

export function createQueueMessage(
  queueName: QueueName,
  tenant: string,
  resourceId: string,
  delayMs = 0,
): QueueMessage {
  return { id: randomUUID(), lane: queueName, tenant, subject: resourceId, dueAt: Date.now() + delayMs };
}

export interface Transaction {
  writes: (Put | Removal)[];
  tickets?: QueueMessage[];
  /** Wait until the transaction is on disk, and not only in the operating system's cache. */
  durable?: boolean;
}

export type MessageHandler = (message: QueueMessage) => Promise<void>;

export interface Consumer {
  /** Stops taking messages, and waits for those in flight. */
  close(): Promise<void>;
}

/** The built-in indexes of a collection, or the index of one encoded tag, which sorts by creation. */
export type IndexName = 'created' | 'activity' | (string & {});

/** The sort keys with `from <= key < before`. */
export interface KeyRange {
  from: string;
  before: string;
}

export interface TagCount {
  tag: string;
  count: number;
}

export interface CounterState {
  value: number;
  expiresAt: number;
}

export interface Store {
  readonly kind: 'sqlite' | 'redis' | 'postgres';
  get(key: DocumentKey): Promise<Document | undefined>;
  /** The documents that exist, in any order. */
  getMany(collection: string, ids: string[]): Promise<IndexedDocument[]>;
  /** The entries of versions `first` to `last`, in order. */
  readLog(key: DocumentKey, first: number, last: number): Promise<LogEntry[]>;
  /** In descending order. Indexes and counts include an expired document until the next `sweep`. */
  listSortKeys(collection: string, index: IndexName, range: KeyRange, limit: number): Promise<string[]>;
  countSortKeys(collection: string, index: IndexName, range: KeyRange): Promise<number>;
  /** Partial counts to add up, for each counted tag, of the documents created in `[sinceMs, untilMs)`. */
  countTags(collection: string, sinceMs: number, untilMs: number): Promise<TagCount[]>;
  /** Replaces the index fields of each document that still has this revision. */
  reindex(collection: string, documents: IndexedDocument[]): Promise<void>;
  listCollections(): Promise<string[]>;
  /** Atomic. Returns false on a version conflict. A queue message whose id is already queued is ignored. */
  commit(transaction: Transaction): Promise<boolean>;
  /** Atomic across processes. The counter restarts from 0 at `ttlMs` after its first increment. */
  incrementCounter(key: string, amount: number, ttlMs: number): Promise<CounterState>;
  /** The number of unfinished messages, of one tenant or of all. */
  backlog(queueName: QueueName, tenant?: string): Promise<number>;
  /** Every unfinished message, in batches. */
  listQueueMessages(): AsyncIterable<QueueMessage[]>;
  /**
   * Delivers each message at least once, and again if `handle` throws.
   * `concurrency` is per tenant, so that one tenant cannot starve another.
   */
  consume(queueName: QueueName, concurrency: number, handle: MessageHandler): Consumer;
  /** Deletes expired data, and relays messages that are committed but missing from their queue. */
  sweep(): Promise<void>;
  /** Describes each setting of the database server that can lose data. */
  getDurabilityWarnings(): Promise<string[]>;
  close(): Promise<void>;
}

export type ErrorListener = (error: unknown) => void;

export function toStoreError(cause: unknown): TracewardenError {
  return new TracewardenError('unavailable', `The store is unavailable: ${getErrorMessage(cause)}`, {
    cause,
    retryAfterSeconds: 1,
  });
}

export function throwStoreError(cause: unknown): never {
  throw toStoreError(cause);
}
