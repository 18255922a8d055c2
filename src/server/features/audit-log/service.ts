import { v7 as createUuid } from 'uuid';
import { z } from 'zod';
import { Collection, type Page, type PageQuery } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';
import { actorSchema } from '../keys/principal.js';

export const auditEntrySchema = z
  .object({
    id: z.string(),
    actor: actorSchema,
    action: z.string().describe('Such as `approval.refused` or `policy.activated`.'),
    resource: z.string().describe('The path under /v1, such as `approvals/ID`.'),
    details: z
      .record(z.string(), z.unknown())
      .optional()
      .describe('Ids, counts and settings. Never the content of a run, a note or a secret.'),
    request_id: z.string().optional(),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'AuditEntry' });

export type AuditEntry = z.infer<typeof auditEntrySchema>;
export type AuditEvent = Omit<AuditEntry, 'id' | 'created_at'>;

/** Append-only: no method changes or removes an entry, and entries do not expire. */
export class AuditLog {
  private readonly entries: Collection<AuditEntry>;

  constructor(private readonly store: Store) {
    this.entries = new Collection(store, 'audit-entry', {
      getTags: ({ actor, action, resource }) => ({ actor: actor.id, action, resource }),
    });
  }

  async append(tenant: string, event: AuditEvent): Promise<void> {
    const entry = { id: createUuid(), ...event, created_at: new Date().toISOString() };
    await this.store.commit({
      writes: [this.entries.put(tenant, entry.id, undefined, entry)],
      durable: true,
    });
  }

  listEntries(tenant: string, query: PageQuery): Promise<Page<AuditEntry>> {
    return this.entries.page(tenant, query);
  }
}
