export type Fields = Record<string, unknown>;

/** Values nested deeper than this are not analysed as structure, only as text. */
export const MAX_DEPTH = 64;

export function isTooDeep(value: unknown, remainingDepth = MAX_DEPTH): boolean {
  if (typeof value !== 'object' || value === null) return false;
  if (remainingDepth === 0) return true;
  for (const child of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof child === 'object' && isTooDeep(child, remainingDepth - 1)) return true;
  }
  return false;
}

/** Yields every leaf in order, without recursion. Values passed in-process may be cyclic. */
function* iterateLeaves(root: unknown, includeKeys: boolean): Generator<unknown> {
  const visited = new Set<object>();
  const stack = [root];
  while (stack.length) {
    const value = stack.pop();
    if (typeof value !== 'object') yield value;
    else if (value !== null && !visited.has(value)) {
      visited.add(value);
      const children =
        includeKeys && !Array.isArray(value) ? Object.entries(value).flat() : Object.values(value);
      for (let index = children.length - 1; index >= 0; index--) stack.push(children[index]);
    }
  }
}

export function iterateStrings(value: unknown): IteratorObject<string> {
  return iterateLeaves(value, false).filter((leaf) => typeof leaf === 'string');
}

/** Any value as the text that a judge reads. */
export function toText(value: unknown): string {
  if (typeof value === 'string') return value;
  if (value === undefined || value === null) return '';
  if (typeof value !== 'object') return String(value);
  return isTooDeep(value) ? [...iterateLeaves(value, true).map(String)].join('\n') : JSON.stringify(value);
}

/** The value that a string of JSON holds. Anything else is returned as it is. */
export function tryParseJson(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

export const isPresent = (value: unknown): boolean => value !== undefined && value !== null;

export const joinLines = (...texts: string[]): string => texts.filter(Boolean).join('\n');

/** Ids and names are strings, though some hosts write numbers. */
export function toIdentifier(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** Quotes a caller's value in a message, short and on one line. */
export function formatValueExcerpt(value: unknown): string {
  return JSON.stringify(toText(value).slice(0, 40));
}
