export interface PoolLimits {
  threadCount: number;
  /** The last free threads go only to tenants that have none. */
  reservedThreadCount: number;
  tasksPerThread: number;
}

interface Thread {
  index: number;
  /** The tenant of each running task. */
  tenants: string[];
  lastTenant?: string;
}

export interface ThreadLease {
  threadIndex: number;
  release(): void;
}

type Waiter = (lease: ThreadLease) => void;

/** Assigns tasks to threads so that one tenant's backlog does not delay another tenant. */
export class FairScheduler {
  private readonly threads: Thread[];
  /** Tenants are in round-robin order, and each tenant's tasks in arrival order. */
  private readonly waitersByTenant = new Map<string, Set<Waiter>>();

  constructor(private readonly limits: PoolLimits) {
    this.threads = Array.from({ length: limits.threadCount }, (_, index) => ({ index, tenants: [] }));
  }

  async acquire(tenant: string, signal?: AbortSignal): Promise<ThreadLease> {
    signal?.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<ThreadLease>();
    const waiters = this.waitersByTenant.getOrInsertComputed(tenant, () => new Set()).add(resolve);
    const onAbort = () => waiters.delete(resolve) && reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
    this.dispatchTasks();
    return promise.finally(() => signal?.removeEventListener('abort', onAbort));
  }

  private dispatchTasks(): void {
    for (let next = this.selectNext(); next; next = this.selectNext()) {
      const { tenant, waiters, waiter, thread } = next;
      waiters.delete(waiter);
      this.waitersByTenant.delete(tenant);
      if (waiters.size) this.waitersByTenant.set(tenant, waiters);
      thread.tenants.push(tenant);
      thread.lastTenant = tenant;
      const release = () => {
        thread.tenants.splice(thread.tenants.indexOf(tenant), 1);
        this.dispatchTasks();
      };
      waiter({ threadIndex: thread.index, release });
    }
  }

  /** The first waiting task of the tenant that uses the fewest threads, among those that can start. */
  private selectNext() {
    const candidates = [...this.waitersByTenant].flatMap(([tenant, waiters]) => {
      const [waiter] = waiters;
      if (!waiter) this.waitersByTenant.delete(tenant);
      const ownThreads = this.threads.filter(({ tenants }) => tenants.includes(tenant));
      const thread = this.selectThread(tenant, ownThreads);
      return waiter && thread ? [{ tenant, waiters, waiter, thread, ownCount: ownThreads.length }] : [];
    });
    return candidates.sort((a, b) => a.ownCount - b.ownCount)[0];
  }

  private selectThread(tenant: string, ownThreads: Thread[]): Thread | undefined {
    const { reservedThreadCount, tasksPerThread } = this.limits;
    const idleThreads = this.threads.filter(({ tenants }) => !tenants.length);
    if (idleThreads.length > (ownThreads.length ? reservedThreadCount : 0)) {
      // The tenant's previous thread has its runs cached. A low index is the most likely to be started already.
      return idleThreads.find(({ lastTenant }) => lastTenant === tenant) ?? idleThreads[0];
    }
    return (ownThreads.length ? ownThreads : this.threads)
      .filter(({ tenants }) => tenants.length < tasksPerThread)
      .sort((a, b) => a.tenants.length - b.tenants.length)[0];
  }
}
