import type { KeyRange } from './store.js';

const TIME_DIGITS = 16;
const SORT_KEY_PATTERN = /^\d{16}\./;

export const ALL_KEYS: KeyRange = { from: '', before: '~' };

const formatMicroseconds = (microseconds: number) => String(microseconds).padStart(TIME_DIGITS, '0');

/** The largest time that fits in `TIME_DIGITS` as a safe integer, in the year 2255. */
export const MAX_TIME_MS = Math.floor(Number.MAX_SAFE_INTEGER / 1000);

export const clampTime = (timeMs: number) => Math.min(Math.max(0, timeMs), MAX_TIME_MS);

/** Sorts before every key of `timeMs` and after every earlier key. */
export const formatTimePrefix = (timeMs: number) => formatMicroseconds(clampTime(timeMs) * 1000);

let lastMicroseconds = 0;

/** Strictly increasing within one thread. */
export function createSortKey(id: string): string {
  lastMicroseconds = Math.max(lastMicroseconds + 1, Date.now() * 1000);
  return `${formatMicroseconds(lastMicroseconds)}.${id}`;
}

export const isSortKey = (text: string) => SORT_KEY_PATTERN.test(text);

export const parseTimeFromSortKey = (sortKey: string) => sortKey.slice(0, TIME_DIGITS);
