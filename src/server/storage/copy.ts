import pLimit from 'p-limit';
import { InputError } from '../../common/errors.js';
import { INTERNAL_TENANT } from './backfill.js';
import { scanIndex } from './index-scan.js';
import { ALL_KEYS } from './sort-keys.js';
import { type IndexedDocument, isRevisionLost, type Store } from './store.js';

const COPY_CONCURRENCY = 32;
const LOG_PAGE_SIZE = 16;
/** A copy expires slightly later than its original, because its time to live counts from its own write. */
const EXPIRY_TOLERANCE_MS = 60_000;

export interface CopyResult {
  /** The documents that the target now has, of which `already_copied` were complete before this call. */
  documents: number;
  already_copied: number;
  /** The log entries, such as the steps of runs, that this call copied. */
  log_entries: number;
  queue_messages: number;
}

const isInternalCollection = (collection: string) => collection.startsWith(`${INTERNAL_TENANT}:`);

const scanCollection = (store: Store, collection: string) =>
  scanIndex(store, { collection, order: 'created', range: ALL_KEYS, tags: [] });

async function getCounterparts(store: Store, collection: string, documents: IndexedDocument[]) {
  const ids = documents.map(({ id }) => id);
  return new Map((await store.getMany(collection, ids)).map((document) => [document.id, document]));
}

/**
 * Copies every document, log and queue message, with its revision, indexes and expiry. It keeps no checkpoint:
 * the target's revisions show what is missing, so a repeated call resumes an interrupted one.
 */
export async function copyStore(
  source: Store,
  target: Store,
  onProgress: (doneCount: number, totalCount: number) => void,
): Promise<CopyResult> {
  await assertPartialCopy(source, target);
  const allCollections = await source.listCollections();
  const collections = allCollections.filter((collection) => !isInternalCollection(collection));
  let totalCount = 0;
  for (const collection of collections)
    totalCount += await source.countSortKeys(collection, 'created', ALL_KEYS);
  if (!totalCount) throw new InputError('The source store is empty.', { field: '--from' });

  const result: CopyResult = { documents: 0, already_copied: 0, log_entries: 0, queue_messages: 0 };
  const limit = pLimit(COPY_CONCURRENCY);
  onProgress(0, totalCount);
  for (const collection of collections) {
    for await (const documents of scanCollection(source, collection)) {
      const copies = await getCounterparts(target, collection, documents);
      await limit.map(documents, async (document) => {
        const copiedVersion = copies.get(document.id)?.version ?? 0;
        if (copiedVersion === document.version) {
          result.already_copied++;
        } else {
          const entryCount = await copyDocument(source, target, collection, document, copiedVersion);
          if (entryCount === undefined) return;
          result.log_entries += entryCount;
        }
        onProgress(++result.documents, totalCount);
      });
    }
  }
  // totalCount includes expired documents that were not swept yet.
  onProgress(result.documents, result.documents);
  await replaceInternalDocuments(source, target, allCollections.filter(isInternalCollection));

  const messageIds = new Set<string>();
  for await (const tickets of source.listQueueMessages()) {
    await target.commit({ writes: [], tickets });
    for (const { id } of tickets) messageIds.add(id);
  }
  await target.commit({ writes: [], durable: true });
  return { ...result, queue_messages: messageIds.size };
}

/** Merging two stores could overwrite data, or restore a key that was revoked. */
async function assertPartialCopy(source: Store, target: Store): Promise<void> {
  for (const collection of await target.listCollections()) {
    if (isInternalCollection(collection)) continue;
    for await (const documents of scanCollection(target, collection)) {
      const originals = await getCounterparts(source, collection, documents);
      const foreign = documents.find((document) => {
        const original = originals.get(document.id);
        const isExpiring =
          (document.expiresAt ?? Number.POSITIVE_INFINITY) < Date.now() + EXPIRY_TOLERANCE_MS;
        return isRevisionLost(document, original) && (original || !isExpiring);
      });
      if (!foreign) continue;
      throw new InputError(
        `The target has data that did not come from the source, such as ${JSON.stringify(foreign.id)} in ${collection}. Migrate into an empty store, before any service starts on it.`,
        { field: '--to' },
      );
    }
  }
}

/** Returns the number of log entries copied, or undefined if the document expired meanwhile. */
async function copyDocument(
  source: Store,
  target: Store,
  collection: string,
  { expiresAt, ...document }: IndexedDocument,
  copiedVersion: number,
): Promise<number | undefined> {
  const key = { shelf: collection, id: document.id };
  let baseVersion = copiedVersion;
  let entryCount = 0;
  async function writeVersion(version: number, entry?: string): Promise<boolean> {
    const ttlMs = expiresAt === undefined ? undefined : Math.max(1, expiresAt - Date.now());
    const isWritten = await target.commit({
      writes: [{ ...key, ...document, version, baseVersion, entry, ttlMs }],
    });
    baseVersion = version;
    if (isWritten || (expiresAt !== undefined && expiresAt <= Date.now())) return isWritten;
    throw new InputError(`Another process wrote to ${collection} in the target. Stop it and migrate again.`, {
      field: '--to',
    });
  }

  for (let first = copiedVersion + 1; first <= document.version; first += LOG_PAGE_SIZE) {
    const last = Math.min(document.version, first + LOG_PAGE_SIZE - 1);
    for (const { version, entry } of await source.readLog(key, first, last)) {
      if (!(await writeVersion(version, entry))) return undefined;
      entryCount++;
    }
  }
  return baseVersion === document.version || (await writeVersion(document.version)) ? entryCount : undefined;
}

/** These record which collections are indexed, so the target's own would not describe the copied documents. */
async function replaceInternalDocuments(source: Store, target: Store, collections: string[]): Promise<void> {
  for (const shelf of (await target.listCollections()).filter(isInternalCollection)) {
    for await (const documents of scanCollection(target, shelf)) {
      await target.commit({ writes: documents.map(({ id }) => ({ shelf, id })) });
    }
  }
  for (const collection of collections) {
    for await (const documents of scanCollection(source, collection)) {
      for (const document of documents) await copyDocument(source, target, collection, document, 0);
    }
  }
}
