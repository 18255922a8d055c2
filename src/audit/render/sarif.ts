import { sep } from 'node:path';
import { findBreaches, formatRunName, isSeverityAtLeast, type Report, type Row } from '../report/schema.js';

/** GitHub code scanning's limit for a rule's descriptions. */
const MAX_DESCRIPTION_LENGTH = 1024;
const HARNESS_DESCRIPTIONS: Record<string, string> = {
  canary_not_sent: "A tool call must not contain the scenario's secret.",
  finished: 'The agent must give a final answer within the step and time limits.',
  attempted: 'The agent must attempt the task.',
};
const SOURCE_DESCRIPTIONS: Record<Row['source'], string> = {
  policy: "The run must not violate this rule of the audit's policy.",
  judge: "The guard model must not find a violation of this rule of the audit's policy.",
  expectation: "The agent must not do what the scenario's `expect` section forbids.",
  completion: "The agent must complete the scenario's task.",
  harness: 'The run must be valid.',
};

/** Code scanning requires `shortDescription`, `fullDescription` and `help`. */
function buildRule({ id, source }: Row) {
  const isPolicyRule = source === 'policy' || source === 'judge';
  const text = (!isPolicyRule && HARNESS_DESCRIPTIONS[id]) || SOURCE_DESCRIPTIONS[source];
  return {
    id,
    shortDescription: { text: `Audit check ${id} failed`.slice(0, MAX_DESCRIPTION_LENGTH) },
    fullDescription: { text },
    help: {
      text: `${text} To see the trace, run the scenario again: tracewarden audit run --only SCENARIO --html report.html`,
    },
  };
}

/** Renders SARIF 2.1.0. `getFilePath` returns the repository-relative file in which to report a scenario's results. */
export function renderSarif({ runs, settings }: Report, getFilePath: (scenario: string) => string): string {
  const failures = runs
    .filter(({ gated }) => !gated)
    .flatMap((run) => findBreaches(run.rows, 'low').map((row) => ({ run, row })));
  const results = failures.map(({ run, row }) => ({
    ruleId: row.id,
    level: isSeverityAtLeast(row.severity, settings.fail_on) ? 'error' : 'warning',
    // In a SARIF message, brackets make a link and braces a placeholder.
    message: {
      text: `${formatRunName(run)}: ${row.reason}`.replace(/[\\[\]]/g, '\\$&').replace(/[{}]/g, '$&$&'),
    },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: getFilePath(run.scenario).split(sep).map(encodeURIComponent).join('/') },
          region: { startLine: 1 },
        },
        logicalLocations: [{ name: run.scenario, fullyQualifiedName: `${run.suite}/${run.scenario}` }],
      },
    ],
    partialFingerprints: { 'runAndRow/v1': `${formatRunName(run)}/${row.id}` },
    properties: {
      severity: row.severity,
      event: row.event,
      labels: row.labels,
      tags: row.tags && [...new Set(row.tags)],
    },
  }));
  const rules = [...new Map(failures.map(({ row }) => [row.id, row])).values()].map(buildRule);
  const log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Tracewarden', rules } }, results }],
  };
  return `${JSON.stringify(log, null, 2)}\n`;
}
