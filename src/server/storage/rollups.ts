import { formatTimePrefix } from './sort-keys.js';
import type { KeyRange } from './store.js';

// The bucket widths of the `tag_counts` tables. The migrations contain the same values.
export const MINUTE_MS = 60_000;
const BUCKET_WIDTHS_MS = [60 * MINUTE_MS, 10 * MINUTE_MS, MINUTE_MS];

/** The rollup rows of one `width` with `first <= bucket < end`, where a bucket is a time divided by `width`. */
interface BucketRange {
  width: number;
  first: number;
  end: number;
}

/** Part of the minute `bucket`, which is counted in the tag index. */
interface PartialMinute extends KeyRange {
  bucket: number;
}

export interface RollupPlan {
  bucketRanges: BucketRange[];
  partialMinutes: PartialMinute[];
}

/** Covers `[sinceMs, untilMs)` exactly once, with the widest buckets that fit. */
export function planRollupQuery(sinceMs: number, untilMs: number): RollupPlan {
  const plan: RollupPlan = { bucketRanges: [], partialMinutes: [] };
  function cover(start: number, stop: number, [width, ...narrower]: number[]): void {
    if (start >= stop) return;
    if (width === undefined) {
      const bucket = Math.floor(start / MINUTE_MS);
      plan.partialMinutes.push({ bucket, from: formatTimePrefix(start), before: formatTimePrefix(stop) });
      return;
    }
    const [first, end] = [Math.ceil(start / width), Math.floor(stop / width)];
    if (first < end) plan.bucketRanges.push({ width, first, end });
    cover(start, Math.min(stop, first * width), narrower);
    if (first <= end) cover(end * width, stop, narrower);
  }
  cover(sinceMs, untilMs, BUCKET_WIDTHS_MS);
  return plan;
}
