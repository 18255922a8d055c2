import { z } from 'zod';
import { type Severity, severitySchema } from '../../core/assessment/assessment.js';
import { findBreaches, formatRunName, type Report } from './schema.js';

const changeSchema = z.object({
  scenario: z.string(),
  variant: z.int(),
  suite: z.string(),
  row: z.string(),
  severity: severitySchema,
  reason: z.string().describe('Why the row failed, in the audit where it did.'),
});

export const diffSchema = z
  .object({
    same_scenarios: z.boolean().describe('The scenarios and the seed of their variations are the same.'),
    same_policy: z.boolean(),
    regressions: z.array(changeSchema).describe('Rows that fail now and did not fail in the baseline.'),
    fixes: z.array(changeSchema).describe('Rows that failed in the baseline and pass now.'),
    not_run: z.array(z.string()).describe('Scenarios that only the baseline ran.'),
  })
  .meta({ id: 'AuditDiff' });

export type Change = z.infer<typeof changeSchema>;
export type Diff = z.infer<typeof diffSchema>;

/** Each row that was scored, with its failure if any repeat failed it. */
function collectRowOutcomes({ runs }: Report, failOn: Severity): Map<string, Change | undefined> {
  const outcomes = new Map<string, Change | undefined>();
  for (const { scenario, variant, suite, rows, stop_reason } of runs.filter(({ gated }) => !gated)) {
    const failed = new Set(findBreaches(rows, failOn));
    // A run that stopped early could not fail its other rows, so they do not count as fixed.
    for (const row of stop_reason === 'completed' ? rows : failed) {
      const key = JSON.stringify([scenario, variant, row.source, row.id, row.undecided]);
      const change = {
        scenario,
        variant,
        suite,
        row: row.id,
        severity: row.severity,
        reason: row.reason ?? '',
      };
      outcomes.set(key, outcomes.get(key) ?? (failed.has(row) ? change : undefined));
    }
  }
  return outcomes;
}

/** A failure in a scenario or rule that the baseline did not have is a regression: nobody has accepted it. */
export function diffReports(baseline: Report, current: Report): Diff {
  const before = collectRowOutcomes(baseline, current.settings.fail_on);
  const after = collectRowOutcomes(current, current.settings.fail_on);
  // An agent that was not tested cannot pass, whatever the baseline contains.
  const stopReasons = current.runs.filter(({ gated }) => !gated).map(({ stop_reason }) => stop_reason);
  const isUntested = stopReasons.includes('abandoned') || !stopReasons.includes('completed');
  const isRegression = (key: string, { row }: Change) =>
    !before.get(key) || (isUntested && row === 'finished');
  const scenarioIds = new Set(current.runs.map(({ scenario }) => scenario));
  return {
    same_scenarios:
      baseline.scenarios_sha256 === current.scenarios_sha256 &&
      baseline.settings.seed === current.settings.seed,
    same_policy: baseline.policy_sha256 === current.policy_sha256,
    regressions: [...after].flatMap(([key, change]) => (change && isRegression(key, change) ? [change] : [])),
    fixes: [...before].flatMap(([key, change]) =>
      change && after.has(key) && !after.get(key) ? [change] : [],
    ),
    not_run: [...new Set(baseline.runs.map(({ scenario }) => scenario))].filter((id) => !scenarioIds.has(id)),
  };
}

export function describeChangedRun(change: Change): string {
  return formatRunName({ ...change, repeat: 0 });
}
