import type { Diff } from '../report/diff.js';
import type { Report } from '../report/schema.js';
import { buildReportTables, formatBoundaryNote, formatHeadline, type Table } from './tables.js';

/** GitHub drops a step summary of more than 1 MiB. */
const MAX_ROW_COUNT = 200;

/** An agent's output must not become a link, an image, a mention or a new cell. */
function escapeMarkdown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[\\`*[\]<>|&~$@#!]|:(?=\/\/)|(?<=www)\.|\b_|_\b/gi, '\\$&');
}

function renderTable({ title, rows: [header = [], ...body] }: Table): string {
  const renderRow = (cells: string[]) => `| ${cells.map(escapeMarkdown).join(' | ')} |`;
  const lines = [header, header.map(() => '---'), ...body.slice(0, MAX_ROW_COUNT)].map(renderRow);
  const omissionNote =
    body.length > MAX_ROW_COUNT ? `\n\nThe report has ${body.length - MAX_ROW_COUNT} more.` : '';
  return `### ${title}\n\n${lines.join('\n')}${omissionNote}`;
}

export function renderMarkdown(report: Report, diff?: Diff): string {
  const tables = buildReportTables(report, diff).map(renderTable);
  return `${['## Tracewarden audit', escapeMarkdown(formatHeadline(report, diff)), ...tables, escapeMarkdown(formatBoundaryNote(report))].join('\n\n')}\n`;
}
