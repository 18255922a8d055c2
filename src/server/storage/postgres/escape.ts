// PostgreSQL's text cannot hold U+0000, and an id is any string. The escape keeps the sort order.

export function escapeKey(key: string): string {
  return key.toWellFormed().replaceAll('\x01', '\x01\x02').replaceAll('\0', '\x01\x01');
}

export function unescapeKey(key: string): string {
  if (!key.includes('\x01')) return key;
  return key.replaceAll('\x01\x01', '\0').replaceAll('\x01\x02', '\x01');
}
