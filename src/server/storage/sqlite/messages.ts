import type { MessageTable } from '../lease-queue.js';
import { LEASE_MS, type QueueMessage, type QueueName } from '../store.js';
import type { Sqlite } from './database.js';
import type { Writer } from './writer.js';

const SELECT = 'SELECT id, lane, tenant, subject, due_at AS dueAt FROM tickets';

export class SqliteMessageTable implements MessageTable {
  private readonly statements;

  constructor(
    db: Sqlite,
    private readonly writer: Writer,
  ) {
    this.statements = {
      insert: db.prepare('INSERT OR IGNORE INTO tickets VALUES (?, ?, ?, ?, ?)'),
      count: db.prepare('SELECT count(*) AS count FROM tickets WHERE lane = ? AND tenant BETWEEN ? AND ?'),
      list: db.prepare(`${SELECT} WHERE id > ? ORDER BY id LIMIT 500`),
      nextTenant: db.prepare(`${SELECT} WHERE lane = ? AND tenant > ? ORDER BY tenant, due_at LIMIT 1`),
      firstDue: db.prepare(`${SELECT} WHERE lane = ? AND tenant = ? AND due_at <= ? ORDER BY due_at LIMIT 1`),
      postpone: db.prepare('UPDATE tickets SET due_at = ? WHERE id = ?'),
      remove: db.prepare('DELETE FROM tickets WHERE id = ?'),
    };
  }

  /** Call inside `Writer.write`. */
  insert({ id, lane, tenant, subject, dueAt }: QueueMessage): void {
    this.statements.insert.run([id, lane, tenant, subject, dueAt]);
  }

  count(queueName: QueueName, tenant?: string): number {
    return (this.statements.count.get([queueName, tenant ?? '', tenant ?? '~']) as { count: number }).count;
  }

  async *listAll(): AsyncGenerator<QueueMessage[]> {
    for (let afterId: string | undefined = ''; afterId !== undefined;) {
      const messages = this.statements.list.all([afterId]) as QueueMessage[];
      yield messages;
      afterId = messages.at(-1)?.id;
    }
  }

  async listDueTenants(queueName: QueueName): Promise<string[]> {
    const tenants: string[] = [];
    for (let afterTenant = ''; ;) {
      const row = this.statements.nextTenant.get([queueName, afterTenant]) as QueueMessage | undefined;
      if (!row) return tenants;
      if (row.dueAt <= Date.now()) tenants.push(row.tenant);
      afterTenant = row.tenant;
    }
  }

  lease(queueName: QueueName, tenant: string, limit: number): Promise<QueueMessage[]> {
    return this.writer.write(() => {
      const messages: QueueMessage[] = [];
      const now = Date.now();
      while (messages.length < limit) {
        const row = this.statements.firstDue.get([queueName, tenant, now]) as QueueMessage | undefined;
        if (!row) break;
        this.statements.postpone.run([now + LEASE_MS, row.id]);
        messages.push({ id: row.id, lane: queueName, tenant, subject: row.subject, dueAt: row.dueAt });
      }
      return messages;
    });
  }

  postpone(ids: string[], dueAt: number): Promise<void> {
    return this.writer.write(() => {
      for (const id of ids) this.statements.postpone.run([dueAt, id]);
    });
  }

  async remove(id: string): Promise<void> {
    await this.writer.write(() => this.statements.remove.run([id]));
  }
}
