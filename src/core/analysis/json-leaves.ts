import type { Json } from '../../common/json.js';

/** Yields each string and number, breadth first, with its path and nearest key. */
export function* iterateJsonLeaves(args: Json): Generator<[argument: string, key: string, text: string]> {
  const pending: [string, string, Json][] = [['', '', args]];
  for (const [path, key, value] of pending) {
    if (typeof value === 'string' || typeof value === 'number') yield [path, key, String(value)];
    else if (Array.isArray(value))
      for (const [index, item] of value.entries()) pending.push([`${path}[${index}]`, key, item]);
    else if (value && typeof value === 'object') {
      for (const [name, item] of Object.entries(value))
        pending.push([path ? `${path}.${name}` : name, name, item]);
    }
  }
}
