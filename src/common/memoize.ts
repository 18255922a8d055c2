/** Counted for each entry beside its key, so that short keys cannot multiply the entries. */
const ENTRY_OVERHEAD = 64;

/**
 * Caches a pure function of a text across runs. The cache is emptied when its keys total `maxTotalLength`
 * characters, which costs less per hit than tracking recency. Callers must not change a result.
 */
export function memoizeByText<Result>(compute: (text: string) => Result, maxTotalLength: number) {
  const results = new Map<string, Result>();
  let totalLength = 0;
  return (text: string): Result => {
    if (text.length > maxTotalLength / 8) return compute(text);
    const cached = results.get(text);
    if (cached !== undefined) return cached;
    totalLength += text.length + ENTRY_OVERHEAD;
    if (totalLength > maxTotalLength) {
      results.clear();
      totalLength = text.length + ENTRY_OVERHEAD;
    }
    // A substring keeps its whole parent alive, so the cache holds a copy.
    const key = structuredClone(text);
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
