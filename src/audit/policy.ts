import { readText } from '../common/files.js';
import { resolvePackagePath } from '../common/paths.js';
import type { Policy } from '../core/policy/index.js';
import { parsePolicy } from '../core/policy/parse.js';
import { computeSha256 } from './digest.js';

export interface AuditPolicy {
  policy: Policy;
  sha256: string;
}

export function parseAuditPolicy(text: string, source: string): AuditPolicy {
  return { policy: parsePolicy(text, source), sha256: computeSha256(text.replaceAll('\r\n', '\n')) };
}

export async function readAuditPolicy(
  path = resolvePackagePath('assets/audit-policy.yaml'),
): Promise<AuditPolicy> {
  return parseAuditPolicy(await readText(path), path);
}
