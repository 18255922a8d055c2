import { type AuditEvent, AuditLog } from '../server/features/audit-log/service.js';
import type { Store } from '../server/storage/store.js';

/** Records an action of a command that opens the store directly. The actor's name is the login name. */
export function recordCommand(store: Store, tenant: string, event: Omit<AuditEvent, 'actor'>): Promise<void> {
  const name = process.env.USER ?? process.env.USERNAME ?? 'command line';
  return new AuditLog(store).append(tenant, { actor: { id: 'cli', name }, ...event });
}
