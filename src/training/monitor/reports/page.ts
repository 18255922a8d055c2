import { type Html, html, renderHtmlPage } from '../../../common/html.js';
import { createRange } from '../../../core/inference/numeric.js';
import type { AutomatonDescription } from '../../../core/monitor/describe.js';
import { computeCalibrationBins, computeOperatingPoints } from '../../ml/metrics.js';
import type { Evaluation } from '../evaluate.js';
import { computeConformalThreshold } from '../fitting/calibrate.js';
import { computeAlertMetrics, labelPrefixes } from '../metrics.js';
import { buildMetricRows, formatDecimal } from './metric-rows.js';

type Point = readonly [x: number, y: number];

const CHART_SIZE = 240;
const MAX_POINT_COUNT = 300;
const TICKS = [0, 0.25, 0.5, 0.75, 1];
const STYLE = `
.charts { display: flex; flex-wrap: wrap; gap: 1rem } figure { margin: 1rem 0; width: 19.5rem }
figcaption { font-size: .85rem } svg text { font-size: 11px; fill: var(--muted); text-anchor: middle }
polyline { fill: none; stroke-width: 2 } .grid { stroke: var(--line); stroke-width: 1 } circle { fill: var(--bad) }
.main { stroke: var(--accent) } .guide { stroke: var(--muted); stroke-dasharray: 4 4 }`;

const scaleX = (x: number) => (x * CHART_SIZE).toFixed(1);
const scaleY = (y: number) => ((1 - y) * CHART_SIZE).toFixed(1);

function renderLine(kind: string, points: readonly Point[]): Html {
  const stride = Math.ceil(points.length / MAX_POINT_COUNT);
  const sampledPoints = points.filter(
    (point, index) => (index % stride === 0 || index === points.length - 1) && point.every(Number.isFinite),
  );
  return html`<polyline class="${kind}" points="${sampledPoints.map(([x, y]) => `${scaleX(x)},${scaleY(y)}`).join(' ')}"/>`;
}

interface Chart {
  title: string;
  caption: string;
  axes: [x: string, y: string];
  main: Point[];
  guide: Point[];
  mark?: Point;
}

function renderChart({ title, caption, axes, main, guide, mark }: Chart): Html {
  const grid = TICKS.map(
    (tick) => html`${renderLine('grid', [
      [tick, 0],
      [tick, 1],
    ])}${renderLine('grid', [
      [0, tick],
      [1, tick],
    ])}
<text x="${scaleX(tick)}" y="${CHART_SIZE + 15}">${tick}</text><text x="-16" y="${scaleY(tick)}" dy="4">${tick}</text>`,
  );
  return html`<figure><svg viewBox="-50 -10 ${CHART_SIZE + 60} ${CHART_SIZE + 50}" role="img" aria-label="${title}">${grid}
<text x="${CHART_SIZE / 2}" y="${CHART_SIZE + 33}">${axes[0]}</text><text transform="translate(-38 ${CHART_SIZE / 2}) rotate(-90)">${axes[1]}</text>
${renderLine('guide', guide)}${renderLine('main', main)}${mark?.every(Number.isFinite) && html`<circle cx="${scaleX(mark[0])}" cy="${scaleY(mark[1])}" r="4"/>`}
</svg><figcaption><b>${title}.</b> ${caption}</figcaption></figure>`;
}

function buildCharts({ metrics, scored }: Evaluation): Chart[] {
  const prefixes = labelPrefixes(scored, metrics.horizon);
  const positives = prefixes.filter(({ positive }) => positive).length;
  const sweep = createRange(50).map((step) =>
    computeAlertMetrics(scored, computeConformalThreshold(scored, (step + 0.5) / 50)),
  );
  return [
    {
      title: 'Precision and recall',
      caption: 'Over prefixes. The dashed line is chance.',
      axes: ['recall', 'precision'],
      main: computeOperatingPoints(prefixes).map(({ truePositives, falsePositives }) => [
        truePositives / positives,
        truePositives / (truePositives + falsePositives),
      ]),
      guide: [
        [0, metrics.positive_rate],
        [1, metrics.positive_rate],
      ],
    },
    {
      title: 'Calibration',
      caption: 'In ten bins of risk. The dashed line is perfect.',
      axes: ['mean risk', 'share that fail within the horizon'],
      main: computeCalibrationBins(prefixes).map(({ meanScore, positiveRate }) => [meanScore, positiveRate]),
      guide: [
        [0, 0],
        [1, 1],
      ],
    },
    {
      title: 'Lead time against false alarms',
      caption:
        "Solid: failed runs alerted before their last step. Dashed: the mean share of a failed run left at the alert. The dot is this monitor's threshold.",
      axes: ['successful runs alerted', 'share'],
      main: sweep.map(({ false_alarms, warned_early }) => [false_alarms, warned_early]),
      guide: sweep.map(({ false_alarms, lead_time }) => [false_alarms, lead_time]),
      mark: [metrics.false_alarms, metrics.warned_early],
    },
  ];
}

function renderStateTable({ states }: AutomatonDescription): Html {
  const rows = states.map(
    ({ id, name, risk, visits, trusted, alert }) =>
      html`<tr><td>${id}</td><td>${name}</td><td>${formatDecimal(risk)}</td><td>${visits}</td><td>${alert && 'alerts'}${!trusted && id > 0 && 'abstains'}</td></tr>`,
  );
  return html`<h2>The automaton's states</h2>
<table><tr><th>State</th><th>Typically</th><th>Risk</th><th>Visits in training</th><th></th></tr>${rows}</table>`;
}

export function renderReportPage(
  evaluation: Evaluation,
  subject: string,
  automaton?: AutomatonDescription,
): string {
  const rows = buildMetricRows(evaluation.metrics).map(
    ([label, value]) => html`<tr><th>${label}</th><td>${value}</td></tr>`,
  );
  const body = html`<p>The ${evaluation.metrics.head} head, on ${subject}.</p><table>${rows}</table>
<div class="charts">${buildCharts(evaluation).map(renderChart)}</div>${automaton && renderStateTable(automaton)}`;
  return renderHtmlPage(`Monitor: ${evaluation.metrics.monitor}`, body, STYLE);
}
