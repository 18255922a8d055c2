import { z } from 'zod';
import { allowedHostSchema } from '../../outbound/destination.js';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';

export const DEFAULT_TENANT = 'default';

/** Holds the documents that belong to no tenant. A tenant's name cannot start with an underscore. */
export const SYSTEM_TENANT = '_system';

const SETTINGS_ID = 'settings';

export const tenantNameSchema = z
  .string()
  .regex(/^[a-z0-9][a-z0-9_-]{0,62}$/, 'Expected up to 63 lower-case letters, digits, - and _');

export const auditHostsSchema = z.array(
  allowedHostSchema.refine((entry) => /:\d+$/.test(entry), 'Expected host:port'),
);

export type ArtifactName = 'policy' | 'judge' | 'monitor';

export interface TenantSettings {
  /** For each kind, the ids that were activated. The last is active, and a rollback removes it. */
  activated: Partial<Record<ArtifactName, string[]>>;
  /** The private `host:port` addresses that this tenant's audits may reach. */
  audit_hosts: string[];
}

const createDefaultSettings = (): TenantSettings => ({ activated: {}, audit_hosts: [] });

export class Tenants {
  private readonly settings: Collection<TenantSettings>;

  constructor(store: Store) {
    this.settings = new Collection(store, 'tenant');
  }

  async read(tenant: string): Promise<TenantSettings> {
    return (await this.settings.get(tenant, SETTINGS_ID))?.value ?? createDefaultSettings();
  }

  change(tenant: string, edit: (settings: TenantSettings) => void): Promise<TenantSettings> {
    const revise = (settings = createDefaultSettings()) => {
      edit(settings);
      return settings;
    };
    return this.settings.update(tenant, SETTINGS_ID, revise, { durable: true });
  }
}
