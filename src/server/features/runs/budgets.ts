import { hash } from 'node:crypto';
import type { Identity } from '../../../core/assessment/identity.js';
import { addAmounts, type BudgetChange, type SharedBudget } from '../../../core/policy/budget-ledger.js';
import { Collection, type Stored } from '../../storage/collection.js';
import type { Put, Store } from '../../storage/store.js';
import { KeyedMutex } from './keyed-mutex.js';

/** An amount stays in the total for at most one bucket longer than the window. */
const BUCKET_COUNT = 100;

/** What one end user or agent has spent of one budget. */
interface BudgetRecord {
  end_user?: string | undefined;
  created_ms: number;
  /** Amounts by the end of their time bucket, in epoch milliseconds. */
  buckets: Record<string, number>;
}

export function getBudgetCollection(store: Store): Collection<BudgetRecord> {
  return new Collection(store, 'budget', { getTags: ({ end_user }) => ({ end_user }) });
}

const getRecordId = ({ key, per }: SharedBudget, identity: Identity) =>
  // Agent names select a policy in any letter case, so they must also share a budget.
  hash(
    'sha256',
    JSON.stringify([key, per === 'agent' ? identity.agent?.toLowerCase() : identity.end_user]),
    'base64url',
  );

/** The shared budgets of one step. Its writes conflict with any other step that changed them since they were read. */
export class BudgetTransaction {
  readonly nowMs = Date.now();
  readonly totals = new Map<string, number>();
  private readonly loaded = new Map<string, Stored<BudgetRecord> | undefined>();

  constructor(
    private readonly records: Collection<BudgetRecord>,
    private readonly tenant: string,
    private readonly identity: Identity,
  ) {}

  /** Returns the buckets that are still within the window. */
  async load(budget: SharedBudget): Promise<Map<number, number>> {
    if (!this.loaded.has(budget.key)) {
      this.loaded.set(budget.key, await this.records.get(this.tenant, getRecordId(budget, this.identity)));
    }
    const buckets = Object.entries(this.loaded.get(budget.key)?.value.buckets ?? {})
      .map(([endMs, amount]) => [Number(endMs), amount] as const)
      .filter(([endMs]) => endMs + budget.windowMs > this.nowMs);
    this.totals.set(budget.key, buckets.map(([, amount]) => amount).reduce(addAmounts, 0));
    return new Map(buckets);
  }

  async buildWrites(changes: BudgetChange[]): Promise<Put[]> {
    const writes: Put[] = [];
    for (const [budget, group] of Map.groupBy(changes, ({ budget }) => budget)) {
      const buckets = await this.load(budget);
      const stored = this.loaded.get(budget.key);
      const created_ms = stored?.value.created_ms ?? this.nowMs;
      const bucketMs = Math.ceil(budget.windowMs / BUCKET_COUNT);
      for (const { amount, timeMs } of group) {
        // A replay under a new policy charges calls from before the budget existed, and those were never stored.
        if (amount < 0 && timeMs < created_ms) continue;
        const endMs = Math.ceil(timeMs / bucketMs) * bucketMs;
        buckets.set(endMs, Math.max(0, addAmounts(buckets.get(endMs) ?? 0, amount)));
      }
      const end_user = budget.per === 'end_user' ? this.identity.end_user : undefined;
      const record = { end_user, created_ms, buckets: Object.fromEntries(buckets) };
      const id = getRecordId(budget, this.identity);
      writes.push(this.records.put(this.tenant, id, stored, record, { ttlMs: budget.windowMs + bucketMs }));
    }
    return writes;
  }
}

export class Budgets {
  private readonly records: Collection<BudgetRecord>;
  private readonly locks = new KeyedMutex();

  constructor(store: Store) {
    this.records = getBudgetCollection(store);
  }

  /** Loads `budgets` and runs `action`. The locks only spare this process conflicts, each of which costs a replay. */
  withTransaction<Result>(
    { tenant, identity, budgets }: { tenant: string; identity: Identity; budgets: readonly SharedBudget[] },
    action: (transaction: BudgetTransaction) => Promise<Result>,
  ): Promise<Result> {
    if (!budgets.length) return action(new BudgetTransaction(this.records, tenant, identity));
    const loadAndRun = async () => {
      const transaction = new BudgetTransaction(this.records, tenant, identity);
      await Promise.all(budgets.map((budget) => transaction.load(budget)));
      return action(transaction);
    };
    // Every step takes its locks in the same order, which rules out a deadlock.
    const keys = budgets.map((budget) => `${tenant}:${getRecordId(budget, identity)}`).sort();
    return keys.reduce((inner, key) => () => this.locks.runExclusive(key, inner), loadAndRun)();
  }
}
