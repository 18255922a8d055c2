/** A budget whose total is shared between runs, and so is kept by the caller. */
export interface SharedBudget {
  /** Unique within the policy, and stable across its versions. */
  key: string;
  ruleId: string;
  per: 'end_user' | 'agent';
  windowMs: number;
  matchesTool(name: string): boolean;
}

export interface BudgetChange {
  budget: SharedBudget;
  /** Negative if it releases an earlier charge. */
  amount: number;
  /** When the amount was charged, in epoch milliseconds. */
  timeMs: number;
}

/** The amount of one call against one budget. */
export interface BudgetCharge {
  ruleId: string;
  isShadow: boolean;
  /** Adds the amount to the total or removes it. Repeating the same value has no effect. */
  setSpent(isSpent: boolean): void;
}

/** Adds decimal amounts without binary rounding errors, so that 0.1 + 0.2 is within a limit of 0.3. */
export function addAmounts(first: number, second: number): number {
  return Number((first + second).toPrecision(15));
}

/** The budget totals that one run sees. Without `beginStep`, a shared budget counts this run only. */
export class BudgetLedger {
  private readonly totals = new Map<string, number>();
  private readonly changes: BudgetChange[] = [];
  private nowMs = 0;

  /** `sharedTotals` holds the stored total of each shared budget that the step can charge, by key. */
  beginStep(nowMs: number, sharedTotals: ReadonlyMap<string, number>): void {
    this.nowMs = nowMs;
    for (const [key, total] of sharedTotals) this.totals.set(key, total);
  }

  getTotal(key: string): number {
    return this.totals.get(key) ?? 0;
  }

  createCharge(key: string, amount: number, budget: SharedBudget | undefined): BudgetCharge['setSpent'] {
    let timeMs: number | undefined;
    return (isSpent) => {
      if (isSpent === (timeMs !== undefined)) return;
      const change = { amount: isSpent ? amount : -amount, timeMs: timeMs ?? this.nowMs };
      timeMs = isSpent ? this.nowMs : undefined;
      if (budget && this.nowMs - change.timeMs >= budget.windowMs) return;
      this.totals.set(key, Math.max(0, addAmounts(this.getTotal(key), change.amount)));
      if (budget) this.changes.push({ budget, ...change });
    };
  }

  /** The changes to shared budgets since the last call. */
  takeChanges(): BudgetChange[] {
    return this.changes.splice(0);
  }
}
