import {
  type Consumer,
  type ErrorListener,
  LEASE_MS,
  type MessageHandler,
  type QueueMessage,
  type QueueName,
  RETRY_AFTER_ERROR_MS,
} from './store.js';

const POLL_INTERVAL_MS = 100;

/** A table of queue messages. A lease is a due time in the future, which its holder keeps postponing. */
export interface MessageTable {
  listDueTenants(queueName: QueueName): Promise<string[]>;
  /** Atomically takes up to `limit` due messages, and postpones them by `LEASE_MS`. */
  lease(queueName: QueueName, tenant: string, limit: number): Promise<QueueMessage[]>;
  postpone(ids: string[], dueAt: number): Promise<void>;
  remove(id: string): Promise<void>;
}

/** The queue of the SQL back ends. It polls for the messages of other processes. */
export class LeaseQueue {
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly table: MessageTable,
    private readonly onError: ErrorListener,
  ) {}

  /** Makes this process's consumers poll now. */
  notify(): void {
    for (const listener of this.listeners) listener();
  }

  consume(queueName: QueueName, concurrency: number, handle: MessageHandler): Consumer {
    const { table, onError } = this;
    const inFlight = new Map<QueueMessage, Promise<void>>();
    const countFreeSlots = (tenant: string) =>
      concurrency - [...inFlight.keys()].filter((message) => message.tenant === tenant).length;
    let polling: Promise<void> | undefined;
    let isNotified = false;
    let isClosed = false;

    async function processMessage(message: QueueMessage) {
      try {
        await handle(message);
      } catch (error) {
        onError(error);
        return table.postpone([message.id], Date.now() + RETRY_AFTER_ERROR_MS);
      }
      await table.remove(message.id);
    }
    async function leaseMessages(tenant: string) {
      const limit = countFreeSlots(tenant);
      for (const message of limit > 0 ? await table.lease(queueName, tenant, limit) : []) {
        const release = () => {
          inFlight.delete(message);
          poll();
        };
        inFlight.set(message, processMessage(message).catch(onError).then(release));
      }
    }
    async function pollWhileNotified() {
      while (isNotified && !isClosed) {
        isNotified = false;
        const tenants = await table.listDueTenants(queueName);
        await Promise.all(tenants.map((tenant) => leaseMessages(tenant).catch(onError)));
      }
    }
    function poll() {
      isNotified = true;
      polling ??= pollWhileNotified()
        .catch(onError)
        .finally(() => {
          polling = undefined;
        });
    }
    function renewLeases() {
      const ids = [...inFlight.keys()].map(({ id }) => id);
      if (ids.length) table.postpone(ids, Date.now() + LEASE_MS).catch(onError);
    }

    this.listeners.add(poll);
    const pollTimer = setInterval(poll, POLL_INTERVAL_MS);
    const renewalTimer = setInterval(renewLeases, LEASE_MS / 4);
    return {
      close: async () => {
        isClosed = true;
        this.listeners.delete(poll);
        clearInterval(pollTimer);
        await polling;
        await Promise.all(inFlight.values());
        clearInterval(renewalTimer);
      },
    };
  }
}
