import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SYSTEM_TENANT } from '../features/tenants/service.js';
import { Collection } from '../storage/collection.js';
import { LEASE_MS, type Store } from '../storage/store.js';

const POLL_INTERVAL_MS = 15;

interface Lease {
  id: string;
  urgent: boolean;
  expiresAt: number;
}

export interface PermitOptions {
  signal?: AbortSignal | undefined;
  /** Goes ahead of the waiting tasks that are not urgent. */
  urgent?: boolean | undefined;
}

/**
 * Limits concurrent tasks across all threads and processes that share a store. One document lists their leases in
 * order, and the first `limit` hold a permit. The leases of a crashed process expire. While the store is
 * unavailable, tasks run without a permit, so callers keep a local limit as well.
 */
export class Semaphore {
  private readonly documents: Collection<Lease[]>;
  private readonly ownerId = randomUUID();
  private readonly localLeases = new Map<string, { urgent: boolean }>();
  private leaseCount = 0;
  private activeSync: Promise<unknown> = Promise.resolve();
  private queuedSync: Promise<Lease[] | undefined> | undefined;
  private activeRead: Promise<Lease[] | undefined> | undefined;
  private renewalTimer: NodeJS.Timeout | undefined;

  constructor(
    store: Store,
    private readonly name: string,
    private readonly limit: number,
    private readonly leaseMs = LEASE_MS,
  ) {
    this.documents = new Collection(store, 'semaphore');
  }

  async run<Result>(
    task: () => Promise<Result>,
    { signal, urgent = false }: PermitOptions = {},
  ): Promise<Result> {
    const id = `${this.ownerId}/${this.leaseCount++}`;
    this.localLeases.set(id, { urgent });
    this.renewalTimer ??= setInterval(() => this.syncLeases(), this.leaseMs / 4).unref();
    try {
      await this.waitForPermit(id, signal);
      return await task();
    } finally {
      this.localLeases.delete(id);
      if (!this.localLeases.size) {
        clearInterval(this.renewalTimer);
        this.renewalTimer = undefined;
      }
      void this.syncLeases();
    }
  }

  private async waitForPermit(id: string, signal: AbortSignal | undefined): Promise<void> {
    signal?.throwIfAborted();
    for (let pending = this.syncLeases(); ; pending = this.readLeases()) {
      const leases = await raceWithAbort(pending, signal);
      if (!leases || leases.slice(0, this.limit).some((lease) => lease.id === id)) return;
      await sleep(POLL_INTERVAL_MS, undefined, { signal });
    }
  }

  private readLeases(): Promise<Lease[] | undefined> {
    this.activeRead ??= this.documents
      .get(SYSTEM_TENANT, this.name)
      .then(
        (stored) => stored?.value.filter(({ expiresAt }) => expiresAt > Date.now()) ?? [],
        () => undefined,
      )
      .finally(() => {
        this.activeRead = undefined;
      });
    return this.activeRead;
  }

  /** Writes all local changes in one commit, after the commit in flight. Returns undefined if the store fails. */
  private syncLeases(): Promise<Lease[] | undefined> {
    this.queuedSync ??= this.activeSync.then(() => {
      this.queuedSync = undefined;
      return this.documents
        .update(SYSTEM_TENANT, this.name, (stored) => this.mergeLeases(stored))
        .catch(() => undefined);
    });
    this.activeSync = this.queuedSync;
    return this.queuedSync;
  }

  private mergeLeases(stored: Lease[] = []): Lease[] {
    const now = Date.now();
    const leases = stored.filter(
      ({ id, expiresAt }) => expiresAt > now && (this.localLeases.has(id) || !id.startsWith(this.ownerId)),
    );
    for (const [id, { urgent }] of this.localLeases) {
      const expiresAt = now + this.leaseMs;
      const existing = leases.find((lease) => lease.id === id);
      if (existing) existing.expiresAt = expiresAt;
      else {
        const index = urgent ? leases.findIndex((lease, index) => index >= this.limit && !lease.urgent) : -1;
        leases.splice(index < 0 ? leases.length : index, 0, { id, urgent, expiresAt });
      }
    }
    return leases;
  }
}

function raceWithAbort<Value>(promise: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    const onAbort = () => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    promise.then(resolve, reject).finally(() => signal?.removeEventListener('abort', onAbort));
  });
}
