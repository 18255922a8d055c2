import { hash } from 'node:crypto';
import type { TagCount } from './store.js';

/** Marks the tags for which the SQL back ends maintain counts by time bucket. */
export const COUNTED_PREFIX = '#';

// These keep an index row below PostgreSQL's limit of 2,704 bytes.
const MAX_ENCODED_LENGTH = 300;
const MAX_COUNTED_BYTES = 1200;

/** A value that `encodeURIComponent` would not change. */
const PLAIN_VALUE_PATTERN = /^[\w.-]*$/;

export type Tags = Record<string, string | readonly string[] | null | undefined>;

export type CountsByTag = Record<string, Record<string, number>>;

// encodeURIComponent escapes the two markers: `@` starts base64url, and `$` starts a digest.
function encodeValue(value: string, isCounted: boolean): string {
  if (value.length <= MAX_ENCODED_LENGTH && PLAIN_VALUE_PATTERN.test(value)) return value;
  const encoded = encodeURIComponent(value.toWellFormed());
  if (encoded.length <= MAX_ENCODED_LENGTH) return encoded;
  const bytes = Buffer.from(value);
  if (isCounted && bytes.length <= MAX_COUNTED_BYTES) return `@${bytes.toString('base64url')}`;
  return `$${hash('sha256', bytes, 'base64url')}`;
}

function decodeValue(encoded: string): string {
  return encoded.startsWith('@')
    ? Buffer.from(encoded.slice(1), 'base64url').toString()
    : decodeURIComponent(encoded);
}

/** Returns sorted, unique `name=value` strings in ASCII, without spaces or double quotes. */
export function encodeTags(tags: Tags, countedNames: readonly string[] = []): string[] {
  const encoded = new Set<string>();
  for (const [name, values] of Object.entries(tags)) {
    const prefix = countedNames.includes(name) ? COUNTED_PREFIX : '';
    for (const value of typeof values === 'string' ? [values] : (values ?? [])) {
      encoded.add(`${prefix}${name}=${encodeValue(value, prefix !== '')}`);
    }
  }
  return [...encoded].sort();
}

/** The stored form: a JSON array, or null for no tags. */
export const serializeTags = (tags: string[] | undefined) => (tags?.length ? JSON.stringify(tags) : null);

export const parseTags = (text: string | null | undefined): string[] => (text ? JSON.parse(text) : []);

/** Adds up partial counts. Every name in `countedNames` is in the result, and values with a count of 0 are not. */
export function groupTagCounts(counts: TagCount[], countedNames: readonly string[]): CountsByTag {
  const totals = new Map<string, number>();
  for (const { tag, count } of counts) totals.set(tag, (totals.get(tag) ?? 0) + count);
  return Object.fromEntries(
    countedNames.map((name) => {
      const prefix = `${COUNTED_PREFIX}${name}=`;
      const entries = [...totals]
        .filter(([tag, count]) => count > 0 && tag.startsWith(prefix) && tag[prefix.length] !== '$')
        .map(([tag, count]) => [decodeValue(tag.slice(prefix.length)), count]);
      return [name, Object.fromEntries(entries)];
    }),
  );
}
