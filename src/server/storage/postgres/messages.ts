import type { MessageTable } from '../lease-queue.js';
import { LEASE_MS, type QueueMessage, type QueueName } from '../store.js';
import type { Postgres } from './database.js';

const COLUMNS = 'id, queue AS lane, tenant, resource_id AS subject, due_at AS "dueAt"';

// Skips from one tenant to the next in the index, so the cost does not grow with the backlog.
const LIST_DUE_TENANTS = `
  WITH RECURSIVE heads AS (
    (SELECT tenant, due_at FROM tracewarden.messages WHERE queue = $1 ORDER BY tenant, due_at LIMIT 1)
    UNION ALL
    SELECT next.* FROM heads, LATERAL (
      SELECT tenant, due_at FROM tracewarden.messages
      WHERE queue = $1 AND tenant > heads.tenant ORDER BY tenant, due_at LIMIT 1
    ) next
  )
  SELECT tenant FROM heads WHERE due_at <= $2`;

const LEASE = `
  UPDATE tracewarden.messages SET due_at = $3::bigint + ${LEASE_MS} WHERE id = ANY (ARRAY(
    SELECT id FROM tracewarden.messages WHERE queue = $1 AND tenant = $2 AND due_at <= $3
    ORDER BY due_at LIMIT $4 FOR UPDATE SKIP LOCKED
  )) RETURNING ${COLUMNS}`;

const CLAIM_FOR_RELAY = `
  UPDATE tracewarden.messages SET relayed_at = $1 WHERE id = ANY (ARRAY(
    SELECT id FROM tracewarden.messages WHERE greatest(due_at, relayed_at) < $2 LIMIT $3 FOR UPDATE SKIP LOCKED
  )) RETURNING ${COLUMNS}`;

/** The queue itself without Redis, and the outbox with it. A row stays until its message has been processed. */
export class PostgresMessageTable implements MessageTable {
  constructor(private readonly db: Postgres) {}

  async count(queueName: QueueName, tenant?: string): Promise<number> {
    const text = 'SELECT count(*) FROM tracewarden.messages WHERE queue = $1 AND tenant BETWEEN $2 AND $3';
    return (await this.db.queryRow<{ count: number }>(text, [queueName, tenant ?? '', tenant ?? '~'])).count;
  }

  async *listAll(): AsyncGenerator<QueueMessage[]> {
    const text = `SELECT ${COLUMNS} FROM tracewarden.messages WHERE id > $1 ORDER BY id LIMIT 500`;
    for (let afterId: string | undefined = ''; afterId !== undefined;) {
      const messages: QueueMessage[] = await this.db.query(text, [afterId]);
      yield messages;
      afterId = messages.at(-1)?.id;
    }
  }

  async has(id: string): Promise<boolean> {
    return (await this.db.query('SELECT FROM tracewarden.messages WHERE id = $1', [id])).length > 0;
  }

  async listDueTenants(queueName: QueueName): Promise<string[]> {
    const rows = await this.db.query<{ tenant: string }>(LIST_DUE_TENANTS, [queueName, Date.now()]);
    return rows.map(({ tenant }) => tenant);
  }

  lease(queueName: QueueName, tenant: string, limit: number): Promise<QueueMessage[]> {
    return this.db.query(LEASE, [queueName, tenant, Date.now(), limit]);
  }

  /** Takes up to `limit` messages that were due, and last relayed, before `cutoffMs`. */
  claimForRelay(cutoffMs: number, limit: number): Promise<QueueMessage[]> {
    return this.db.query(CLAIM_FOR_RELAY, [Date.now(), cutoffMs, limit]);
  }

  async postpone(ids: string[], dueAt: number): Promise<void> {
    await this.db.query('UPDATE tracewarden.messages SET due_at = $2 WHERE id = ANY ($1)', [ids, dueAt]);
  }

  async remove(id: string): Promise<void> {
    await this.db.query('DELETE FROM tracewarden.messages WHERE id = $1', [id]);
  }
}
