import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';

/** RFC 8785 JSON. */
export function toCanonicalJson(value: unknown): string {
  return canonicalize(value) ?? '';
}

export function computeSha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function computeDigest(value: unknown): string {
  return computeSha256(toCanonicalJson(value));
}

/** As Agentshield hashes a call's arguments: sorted, compact and escaped to ASCII. */
export function computeArgumentsDigest(args: unknown): string {
  const escapeCharacter = (char: string) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return computeSha256(toCanonicalJson(args).replace(/[^ -~]/g, escapeCharacter));
}
