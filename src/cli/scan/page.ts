import { type Html, html, renderHtmlPage } from '../../common/html.js';
import { type RuleSummary, type ScanReport, type StoppedCall, summarizeReport } from './report.js';

const STYLE = `
.deny { color: var(--bad) } .ask { color: var(--accent) } small { color: var(--muted) }
article { border-top: 1px solid var(--line); padding: .5rem 0 } article p { margin: .3rem 0 }
td, small, blockquote { overflow-wrap: anywhere }
blockquote { margin: .3rem 0; padding-left: .8rem; border-left: 3px solid var(--line) }`;

function renderCall({ path, message, tool, decision, reason, evidence, arguments: args }: StoppedCall): Html {
  return html`<article><p><b class="${decision}">${decision}</b> <code>${tool}</code>
<small>${path}, message ${message}</small></p><p>${reason}</p><pre>${args}</pre>
${evidence.map(
  (item) =>
    html`<blockquote><small>${item.message === null ? 'A tool description' : `Message ${item.message}`}</small><br>${item.text}</blockquote>`,
)}</article>`;
}

function renderRule({ id, calls, omitted_count }: RuleSummary, index: number): Html {
  return html`<h2 id="rule-${index}">${id}</h2>${calls.map(renderCall)}
${omitted_count > 0 && html`<p>${omitted_count} more. Raise <code>--limit</code> to list them.</p>`}`;
}

function renderPathTable(title: string, rows: [path: string, text: string][]): Html | false {
  const cells = rows.map(([path, text]) => html`<tr><td>${path}</td><td>${text}</td></tr>`);
  return (
    rows.length > 0 &&
    html`<details><summary>${title} (${rows.length})</summary><table>${cells}</table></details>`
  );
}

export function renderScanPage(report: ScanReport): string {
  const rows = report.rules.map(
    (rule, index) =>
      html`<tr><td><a href="#rule-${index}">${rule.id}</a></td><td>${rule.deny_count}</td><td>${rule.ask_count}</td><td>${rule.run_count}</td></tr>`,
  );
  const body = html`<p>${summarizeReport(report)}</p>
${rows.length > 0 && html`<table><tr><th>Rule</th><th>Deny</th><th>Ask</th><th>Runs</th></tr>${rows}</table>`}
${renderPathTable(
  'Unsafe runs',
  report.unsafe_runs.map(({ path, reason }) => [path, reason]),
)}
${renderPathTable(
  'Not scanned',
  report.unreadable.map(({ path, error }) => [path, error]),
)}
${report.rules.map(renderRule)}`;
  return renderHtmlPage('Tracewarden scan', body, STYLE);
}
