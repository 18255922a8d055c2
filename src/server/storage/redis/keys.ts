export const PREFIX = 'tracewarden';

export const VERSION_KEY = `${PREFIX}:version`;
/** A sorted set of the queue messages that are committed and may not be in their queue yet. */
export const OUTBOX_KEY = `${PREFIX}:outbox`;
/** A sorted set of `COLLECTION SORT_KEY`, scored by the time at which to check whether the document has expired. */
export const EXPIRY_CHECKS_KEY = `${PREFIX}:watch`;

/** A hash with the document's fields and its log entries, so that all of them expire together. */
export const getDocumentKey = (collection: string, id: string) => `${PREFIX}:doc:${collection}:${id}`;
/** A lexicographically sorted set of creation sort keys. */
export const getCollectionKey = (collection: string) => `${PREFIX}:shelf:${collection}`;
/** A lexicographically sorted set of `TAG SORT_KEY`. */
export const getTagIndexKey = (collection: string) => `${PREFIX}:tag-index:${collection}`;
/** A hash from sort key to tags. It outlives an expired document, so that the sweep can update the tag index. */
export const getTagsKey = (collection: string) => `${PREFIX}:tags:${collection}`;
/** A sorted set of ids, scored by activity time in microseconds. */
export const getActivityKey = (collection: string) => `${PREFIX}:activity:${collection}`;
export const getCounterKey = (key: string) => `${PREFIX}:counter:${key}`;
