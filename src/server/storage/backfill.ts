import { scanIndex } from './index-scan.js';
import { ALL_KEYS, createSortKey } from './sort-keys.js';
import type { IndexedDocument, IndexFields, Store } from './store.js';
import { serializeTags } from './tags.js';

/** Owns the store's own documents. No real tenant's name starts with `_`. */
export const INTERNAL_TENANT = '_store';

/** Holds the `indexVersion` that each collection was last backfilled to. */
const INDEX_STATE_COLLECTION = `${INTERNAL_TENANT}:index`;

export interface Backfill {
  collection: string;
  indexVersion: number;
  computeIndexFields(document: IndexedDocument): IndexFields;
}

const backfillsByStore = new WeakMap<Store, Map<string, Promise<void>>>();

/**
 * Indexes the documents that were written before `indexVersion`, once for each collection. Each batch is
 * idempotent and conditional on the revision, so it can be interrupted and can run beside other writers.
 */
export function ensureBackfilled(store: Store, backfill: Backfill): Promise<void> {
  const backfills = backfillsByStore.get(store) ?? new Map<string, Promise<void>>();
  backfillsByStore.set(store, backfills);
  const key = `${backfill.collection}:${backfill.indexVersion}`;
  const running =
    backfills.get(key) ??
    runBackfill(store, backfill).catch((error) => {
      backfills.delete(key);
      throw error;
    });
  backfills.set(key, running);
  return running;
}

async function runBackfill(store: Store, { collection, indexVersion, computeIndexFields }: Backfill) {
  const stateKey = { shelf: INDEX_STATE_COLLECTION, id: collection };
  const state = await store.get(stateKey);
  if (Number(state?.value) >= indexVersion) return;
  for await (const documents of scanIndex(store, {
    collection,
    order: 'created',
    range: ALL_KEYS,
    tags: [],
  })) {
    const outdated = documents.flatMap((document) => {
      const { tags, activityKey } = computeIndexFields(document);
      const isCurrent =
        serializeTags(tags) === serializeTags(document.tags) && activityKey === document.activityKey;
      return isCurrent ? [] : [{ ...document, tags, activityKey }];
    });
    if (outdated.length) await store.reindex(collection, outdated);
  }
  const revision = {
    position: state?.position ?? createSortKey(collection),
    version: (state?.version ?? 0) + 1,
  };
  // The indexes are complete, so reads go on while writes fail. The next process repeats the check.
  await store.commit({ writes: [{ ...stateKey, ...revision, value: String(indexVersion) }] }).catch(() => {});
}
