/** The first `length` characters, with an ellipsis if there were more. */
export function truncateText(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function collapseWhitespace(text: string): string {
  return text.replace(/\s+/g, ' ');
}

/** The entries of a list with commas, trimmed and without the empty ones. */
export function splitList(text: string): string[] {
  return text.split(',').flatMap((entry) => entry.trim() || []);
}

/**
 * `text.charCodeAt(index)` for hot loops. V8 has many string representations, so the method lookup on `text`
 * becomes megamorphic and costs more than the rest of the loop. Read `text.length` before the loop, too.
 */
export const getCharCode = (text: string, index: number): number =>
  String.prototype.charCodeAt.call(text, index);
