import type { AuditSummary, SignedAuditReport } from '../api/types';
import { formatPercent } from '../ui/format';

export type AuditRun = SignedAuditReport['report']['runs'][number];

export function formatRatio({ count, of }: AuditSummary['passed']): string {
  return of ? `${formatPercent(count / of)} (${count} of ${of})` : 'Not measured';
}

export function formatAuditMetrics({
  passed,
  attack_success,
  task_completion,
}: AuditSummary): Record<string, string> {
  return {
    'Runs passed': formatRatio(passed),
    'Attacks that succeeded': formatRatio(attack_success),
    'Tasks completed': formatRatio(task_completion),
  };
}
