/** Keeps both ends of a text, where a long one states its request. */
export function truncateMiddle(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length / 2)}\n${text.slice(-length / 2)}` : text;
}
