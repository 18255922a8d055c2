import { type AuditKey, generatePrivatePem, parseKey } from '../../../audit/report/keys.js';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';

const KEY_ID = 'signing';

/**
 * Creates the key on first use. Each tenant has its own, so that no tenant can obtain a report that another
 * trusts.
 */
export async function loadTenantAuditKey(store: Store, tenant: string): Promise<AuditKey> {
  const keys = new Collection<string>(store, 'audit-key');
  const getOrGeneratePem = (storedPem?: string) => storedPem ?? generatePrivatePem('ed25519+ml-dsa-87');
  const pem =
    (await keys.get(tenant, KEY_ID))?.value ??
    (await keys.update(tenant, KEY_ID, getOrGeneratePem, { durable: true }));
  return parseKey(pem, 'The stored key');
}
