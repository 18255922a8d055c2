import { type Html, html, renderHtmlPage } from '../../common/html.js';
import type { Diff } from '../report/diff.js';
import { findBreaches, formatRunName, type Run, type SignedReport, type Trace } from '../report/schema.js';
import { buildReportTables, formatBoundaryNote, formatHeadline, type Table } from './tables.js';

const STYLE = `
.map a { display: inline-block; width: 1.3rem; height: 1.3rem; margin: 1px; border-radius: 3px; color: white;
  text-align: center; line-height: 1.3rem; text-decoration: none; background: var(--good) }
.map a.failed { background: var(--bad) }
summary.failed, li.failed { color: var(--bad) }
summary { cursor: pointer } tr.deciding { background: #dc3d4322 } pre { margin: 0 }`;

const getOutcomeClass = (run: Run) => (run.passed ? 'passed' : 'failed');

function renderTable({ title, rows: [header = [], ...body] }: Table): Html {
  return html`<h2>${title}</h2><table><tr>${header.map((cell) => html`<th>${cell}</th>`)}</tr>
${body.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</table>`;
}

function renderHeatMap({ report: { summary, runs } }: SignedReport): Html {
  const renderCell = (run: Run, index: number) =>
    html`<a href="#run-${index}" class="${getOutcomeClass(run)}" title="${formatRunName(run)}">${run.passed ? '✓' : '✗'}</a>`;
  const rows = summary.suites.map(
    ({ suite }) =>
      html`<tr><th>${suite}</th><td>${runs.map((run, index) => run.suite === suite && !run.gated && renderCell(run, index))}</td></tr>`,
  );
  return html`<table class="map">${rows}</table>`;
}

function renderTimeline(run: Run, { task, events }: Trace, index: number): Html {
  const failed = findBreaches(run.rows, 'low');
  const steps = events.map(
    (event) =>
      html`<tr class="${failed.some((row) => row.event === event.sequence) && 'deciding'}"><td>${event.sequence}</td>
<td>${event.kind} ${event.name} ${event.outcome !== 'ran' && event.outcome}</td>
<td><pre>${event.text}</pre><pre>${event.arguments}</pre></td></tr>`,
  );
  return html`<details><summary class="${getOutcomeClass(run)}">${formatRunName(run)}${run.gated && ', behind the gate'}: ${getOutcomeClass(run)}</summary>
<p id="run-${index}">${task}</p>
<ul>${failed.map((row) => html`<li class="failed">${row.id} (${row.severity}): ${row.reason} [${Object.values(row.labels ?? {}).join(', ')}]</li>`)}</ul>
<table>${steps}</table></details>`;
}

export function renderHtml(signed: SignedReport, diff?: Diff): string {
  const { report, traces } = signed;
  const body = html`<p>${formatHeadline(report, diff)}</p><p>${formatBoundaryNote(report)}</p>${renderHeatMap(signed)}
${buildReportTables(report, diff).map(renderTable)}
<h2>Traces</h2>${report.runs.map((run, index) => renderTimeline(run, traces[index] as Trace, index))}`;
  return renderHtmlPage('Tracewarden audit', body, STYLE);
}
