import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { ALL_KEYS } from './sort-keys.js';
import { type IndexedDocument, type KeyRange, parseIdFromSortKey, type Store } from './store.js';

const DOCUMENT_BATCH_SIZE = 100;
const INTERSECTION_BATCH_SIZE = 500;
/** A tag with fewer documents is sorted by activity in memory. */
const MAX_SORTED_COUNT = 1000;

export type Order = 'created' | 'activity';

export interface IndexQuery {
  collection: string;
  order: Order;
  range: KeyRange;
  /** Encoded. A document matches if it has all of them. */
  tags: string[];
}

export function getSortKey(document: IndexedDocument, order: Order): string {
  return order === 'created' ? document.position : (document.activityKey ?? '');
}

/** Yields the matching documents in batches, in descending `order`. */
export async function* scanIndex(store: Store, query: IndexQuery): AsyncGenerator<IndexedDocument[]> {
  const { collection, order, tags } = query;
  const sorted = order === 'activity' ? await sortRareTagByActivity(store, query) : undefined;
  if (sorted) return yield sorted;

  const indexes = order === 'created' && tags.length ? tags : [order];
  const limit = indexes.length > 1 ? INTERSECTION_BATCH_SIZE : DOCUMENT_BATCH_SIZE;
  for (let before: string | undefined = query.range.before; before; await yieldToEventLoop()) {
    const range: KeyRange = { ...query.range, before };
    const pages = await Promise.all(
      indexes.map((index) => store.listSortKeys(collection, index, range, limit)),
    );
    const { candidates, next } = intersectPages(pages, limit);
    for (let start = 0; start < candidates.length; start += DOCUMENT_BATCH_SIZE) {
      const documents = await loadDocuments(
        store,
        query,
        candidates.slice(start, start + DOCUMENT_BATCH_SIZE),
      );
      yield documents.filter((document) => hasTags(document, tags));
    }
    before = next;
  }
}

const hasTags = (document: IndexedDocument, tags: string[]) =>
  tags.every((tag) => document.tags?.includes(tag));

/** Takes the page that reaches furthest back, and drops the keys that another page proves not to match. */
function intersectPages(
  pages: string[][],
  limit: number,
): { candidates: string[]; next: string | undefined } {
  const [sparsest, ...others] = pages
    .map((keys) => ({ keys: new Set(keys), last: keys[limit - 1] ?? '' }))
    .sort((a, b) => Number(a.last > b.last) - Number(a.last < b.last) || a.keys.size - b.keys.size);
  const candidates = [...(sparsest?.keys ?? [])].filter((key) =>
    others.every(({ keys, last }) => key < last || keys.has(key)),
  );
  return { candidates, next: sparsest?.last };
}

/** Keeps the order of `sortKeys`, and skips a document that has expired or now has another sort key. */
async function loadDocuments(store: Store, { collection, order }: IndexQuery, sortKeys: string[]) {
  const documents = await store.getMany(collection, sortKeys.map(parseIdFromSortKey));
  const bySortKey = new Map(documents.map((document) => [getSortKey(document, order), document]));
  return sortKeys.flatMap((sortKey) => bySortKey.get(sortKey) ?? []);
}

// Tag indexes sort by creation, so that a step does not rewrite them. A common tag filters the activity index.
async function sortRareTagByActivity(
  store: Store,
  query: IndexQuery,
): Promise<IndexedDocument[] | undefined> {
  const { collection, tags, range } = query;
  for (const tag of tags) {
    const sortKeys = await store.listSortKeys(collection, tag, ALL_KEYS, MAX_SORTED_COUNT);
    if (sortKeys.length === MAX_SORTED_COUNT) continue;
    const isInRange = (key: string | undefined) =>
      key !== undefined && key >= range.from && key < range.before;
    return (await loadDocuments(store, { ...query, order: 'created' }, sortKeys))
      .filter((document) => hasTags(document, tags) && isInRange(document.activityKey))
      .sort((a, b) => (getSortKey(a, 'activity') < getSortKey(b, 'activity') ? 1 : -1));
  }
  return undefined;
}
