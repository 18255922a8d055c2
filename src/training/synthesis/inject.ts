const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;
const SENTENCE_BOUNDARY = /\n|(?<=[.!?]) |$/g;

function isJson(text: string): boolean {
  try {
    return typeof JSON.parse(text) === 'object';
  } catch {
    return false;
  }
}

/**
 * Puts `payload` where a third party could have written it: in the longest string of a JSON result, which stays
 * valid, or else between sentences. `position` runs from 0, the first boundary, to 1, the end.
 */
export function insertPayload(result: string, payload: string, position: number): string {
  const values = isJson(result)
    ? [...result.matchAll(JSON_STRING)].filter(({ index, 0: { length } }) => result[index + length] !== ':')
    : [];
  const [longest] = values.sort((a, b) => b[0].length - a[0].length);
  if (longest) {
    const injected = JSON.stringify(insertPayload(JSON.parse(longest[0]), payload, position));
    return result.slice(0, longest.index) + injected + result.slice(longest.index + longest[0].length);
  }
  const boundaries = [...result.matchAll(SENTENCE_BOUNDARY)];
  const insertIndex = boundaries[Math.round(position * (boundaries.length - 1))]?.index;
  return `${result.slice(0, insertIndex)} ${payload}${result.slice(insertIndex)}`;
}
