import { type Evaluation, METRIC_NAMES, METRICS, type Summary } from '../training/evaluation/index.js';
import { printLine, printTable } from './output.js';

export const formatPercent = (share: number) => (100 * share).toFixed(1);

function printSummary(title: string, summary: Summary): void {
  printLine(`${title}: ${summary.records} runs`);
  const ratioRows = METRIC_NAMES.flatMap((metric) => {
    const [value, interval] = [summary[metric], summary.intervals[metric]];
    if (value === undefined || !interval || (metric === 'unknown' && value === 0)) return [];
    const range = `${formatPercent(interval.low)} to ${formatPercent(interval.high)}`;
    return [
      [
        `  ${METRICS[metric][0]}`,
        `${formatPercent(value).padStart(5)}%`,
        range,
        metric === 'f1' ? '' : `of ${interval.of}`,
      ],
    ];
  });
  const aurocRows = summary.auroc === undefined ? [] : [['  AUROC', summary.auroc.toFixed(3).padStart(6)]];
  printTable([
    ...ratioRows,
    ...aurocRows,
    ['  calibration error', summary.calibration_error.toFixed(3).padStart(6)],
  ]);
  printLine();
}

/** Each file's metrics with their 95% intervals, then those of all files together. */
export function printEvaluation(evaluation: Evaluation): void {
  const sources = Object.entries(evaluation.sources);
  for (const [name, summary] of sources) printSummary(name, summary);
  if (sources.length > 1) printSummary('All files', evaluation);
}
