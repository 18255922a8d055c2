import type { Evaluation } from '../evaluate.js';

type MetricValue = number | null | undefined;
const isKnown = (value: MetricValue): value is number => Number.isFinite(value);

export const formatDecimal = (value: MetricValue) => (isKnown(value) ? value.toFixed(3) : 'n/a');
export const formatPercent = (value: MetricValue) =>
  isKnown(value) ? `${(100 * value).toFixed(1)}%` : 'n/a';
export const formatInterval = ({ low, high }: { low: number; high: number }) =>
  `${formatDecimal(low)} to ${formatDecimal(high)}`;

/** An evaluation as labelled lines, for a terminal or a page. */
export function buildMetricRows(metrics: Evaluation['metrics']): [label: string, value: string][] {
  const { dfa, auprc_gain: gain } = metrics;
  const rows: [string, string][] = [
    ['Runs', `${metrics.runs}, of which ${metrics.failed_runs} failed`],
    [
      'Prefixes',
      `${metrics.prefixes}, of which ${formatPercent(metrics.positive_rate)} fail within ${metrics.horizon} steps`,
    ],
    ['AUPRC', `${formatDecimal(metrics.auprc)} (95% over tasks: ${formatInterval(metrics.auprc_interval)})`],
    ['AUROC', formatDecimal(metrics.auroc)],
    ['Brier score', formatDecimal(metrics.brier)],
    ['Calibration error', formatDecimal(metrics.ece)],
    [
      'Successful runs alerted',
      `${formatPercent(metrics.false_alarms)} (budget ${formatPercent(metrics.budget)})`,
    ],
    ['Failed runs alerted', formatPercent(metrics.warned)],
    ['Failed runs alerted before their last step', formatPercent(metrics.warned_early)],
    ['Mean share of a failed run left at the alert', formatPercent(metrics.lead_time)],
  ];
  if (gain) rows.push(['AUPRC over the baseline', `${formatDecimal(gain.value)} (${formatInterval(gain)})`]);
  if (dfa)
    rows.push([
      'Automaton',
      `${dfa.states} states, AUPRC ${formatDecimal(dfa.auprc)}, abstains on ${formatPercent(dfa.abstained)} of prefixes`,
    ]);
  return rows;
}
