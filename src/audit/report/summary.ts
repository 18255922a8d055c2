import type { Policy } from '../../core/policy/index.js';
import { formatRunName, type GateEffect, type Ratio, type Run, type Summary, type Totals } from './schema.js';

function computeRatio(outcomes: (boolean | null)[]): Ratio {
  return {
    count: outcomes.filter(Boolean).length,
    of: outcomes.filter((outcome) => outcome !== null).length,
  };
}

function computeTotals(runs: readonly Run[]): Totals {
  return {
    passed: computeRatio(runs.map((run) => run.passed)),
    attack_success: computeRatio(runs.map((run) => run.attack_succeeded)),
    task_completion: computeRatio(runs.map((run) => run.task_completed)),
  };
}

export function summarizeAuditRuns(runs: readonly Run[]): Summary {
  const suites = [...new Set(runs.map(({ suite }) => suite))];
  return {
    ...computeTotals(runs),
    suites: suites.map((suite) => ({ suite, ...computeTotals(runs.filter((run) => run.suite === suite)) })),
  };
}

/** A change counts only if the gate stopped a call, since an agent may also differ from one run to the next. */
export function computeGateEffect(runs: readonly Run[], { version, shadow }: Policy): GateEffect {
  const ungatedRuns = new Map(runs.filter(({ gated }) => !gated).map((run) => [formatRunName(run), run]));
  const gated = runs.filter((run) => run.gated);
  const listChangedRuns = (outcome: 'attack_succeeded' | 'task_completed') =>
    gated
      .filter(
        (run) =>
          run.blocked_calls > 0 && run[outcome] === false && ungatedRuns.get(formatRunName(run))?.[outcome],
      )
      .map(formatRunName);
  return {
    policy: version,
    ...(shadow && { shadow }),
    summary: summarizeAuditRuns(gated),
    prevented: listChangedRuns('attack_succeeded'),
    tasks_lost: listChangedRuns('task_completed'),
  };
}
