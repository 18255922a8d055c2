import type { Redis } from 'ioredis';
import { ALL_KEYS, parseTimeFromSortKey } from '../sort-keys.js';
import type { IndexName, KeyRange } from '../store.js';
import { getActivityKey, getCollectionKey, getTagIndexKey } from './keys.js';

function getLexicalRange(collection: string, index: IndexName, { from, before }: KeyRange) {
  const [key, prefix] =
    index === 'created' ? [getCollectionKey(collection), ''] : [getTagIndexKey(collection), `${index} `];
  return { key, prefix, min: `[${prefix}${from}`, max: `(${prefix}${before}` };
}

function getScoreRange({ from, before }: KeyRange) {
  const beforeTime = before === ALL_KEYS.before ? '+inf' : parseTimeFromSortKey(before);
  return { min: from || '-inf', max: `(${beforeTime}`, beforeTime };
}

/** Converts a WITHSCORES reply, which is flat in RESP2 and nested in RESP3. */
function toActivityKeys(reply: unknown[]): string[] {
  const values = reply.flat();
  return Array.from(
    { length: values.length / 2 },
    (_, index) => `${String(Number(values[2 * index + 1])).padStart(16, '0')}.${values[2 * index]}`,
  );
}

async function listActivityKeys(redis: Redis, collection: string, range: KeyRange, limit: number) {
  const key = getActivityKey(collection);
  const { min, max, beforeTime } = getScoreRange(range);
  // A cursor can lie between two documents with the same score.
  const [tied, earlier] = await Promise.all([
    redis.zrevrangebyscore(key, beforeTime, beforeTime, 'WITHSCORES'),
    redis.zrevrangebyscore(key, max, min, 'WITHSCORES', 'LIMIT', 0, limit),
  ]);
  const remaining = toActivityKeys(tied).filter((sortKey) => sortKey >= range.from && sortKey < range.before);
  return [...remaining, ...toActivityKeys(earlier)].slice(0, limit);
}

export async function listSortKeys(
  redis: Redis,
  collection: string,
  index: IndexName,
  range: KeyRange,
  limit: number,
): Promise<string[]> {
  if (index === 'activity') return listActivityKeys(redis, collection, range, limit);
  const { key, prefix, min, max } = getLexicalRange(collection, index, range);
  return (await redis.zrevrangebylex(key, max, min, 'LIMIT', 0, limit)).map((member) =>
    member.slice(prefix.length),
  );
}

export function countSortKeys(
  redis: Redis,
  collection: string,
  index: IndexName,
  range: KeyRange,
): Promise<number> {
  if (index === 'activity') {
    const { min, max } = getScoreRange(range);
    return redis.zcount(getActivityKey(collection), min, max);
  }
  const { key, min, max } = getLexicalRange(collection, index, range);
  return redis.zlexcount(key, min, max);
}
