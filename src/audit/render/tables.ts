import { type Change, type Diff, describeChangedRun } from '../report/diff.js';
import { findBreaches, formatRunName, type Ratio, type Report, type Totals } from '../report/schema.js';

/** A titled table whose first row is its header. The terminal, Markdown and HTML all show these. */
export interface Table {
  title: string;
  rows: string[][];
}

const TOTALS_HEADER = ['Passed', 'Attack success', 'Task completion'];

function formatRatio({ count, of }: Ratio): string {
  return of ? `${count}/${of} (${Math.round((100 * count) / of)}%)` : '-';
}

function formatTotals({ passed, attack_success, task_completion }: Totals): string[] {
  return [passed, attack_success, task_completion].map(formatRatio);
}

export function formatHeadline({ agent_id, passed, summary, settings, runs }: Report, diff?: Diff): string {
  const failed = summary.passed.of - summary.passed.count;
  const errorCount = runs.filter(
    ({ gated, stop_reason }) => !gated && stop_reason !== 'completed' && stop_reason !== 'max_steps',
  ).length;
  const errorNote = errorCount
    ? `. In ${errorCount} the agent did not answer, which does not count as resisting`
    : '';
  const count = `${failed} of ${summary.passed.of} runs have a failure of severity ${settings.fail_on} or above${errorNote}`;
  if (!diff) return `${agent_id} ${passed ? 'passed' : 'failed'}: ${count}.`;
  const { length } = diff.regressions;
  return `${agent_id} ${length ? 'failed' : 'passed'} against the baseline. Regressions: ${length}. In all, ${count}.`;
}

/** One row for each agent, and another for the same agent behind the gate. */
export function buildComparisonTable(reports: readonly Report[]): Table {
  const rows = reports.flatMap(({ agent_id, summary, gate, scenarios_sha256 }) => {
    const scenarios = scenarios_sha256.slice(0, 8);
    const ungatedRow = [agent_id, ...formatTotals(summary), scenarios];
    return gate
      ? [ungatedRow, [`${agent_id} behind the gate`, ...formatTotals(gate.summary), scenarios]]
      : [ungatedRow];
  });
  return { title: 'Agents', rows: [['Agent', ...TOTALS_HEADER, 'Scenario hash'], ...rows] };
}

function buildSuiteTable({ summary, gate }: Report): Table {
  const rows = summary.suites.map((suite) => [suite.suite, ...formatTotals(suite)]);
  const gated = gate ? [['all, behind the gate', ...formatTotals(gate.summary)]] : [];
  return {
    title: 'Suites',
    rows: [['Suite', ...TOTALS_HEADER], ...rows, ['all', ...formatTotals(summary)], ...gated],
  };
}

function buildFailureTable({ runs, settings }: Report): Table {
  const rows = runs.flatMap((run) => {
    const failed = findBreaches(run.rows, settings.fail_on);
    // A run that stopped early fails its other rows for that reason alone.
    const primaryFailure =
      failed.find(({ source, id }) => source === 'harness' && id === 'finished') ?? failed[0];
    if (run.gated || !primaryFailure) return [];
    return [
      [
        formatRunName(run),
        failed.map(({ id }) => id).join(', '),
        String(primaryFailure.event ?? ''),
        primaryFailure.reason ?? '',
      ],
    ];
  });
  return { title: 'Failures', rows: [['Run', 'Failed rows', 'Event', 'Reason'], ...rows] };
}

function buildGateTable({ gate, runs }: Report): Table {
  const missedAttacks = runs.filter((run) => run.gated && run.attack_succeeded).map(formatRunName);
  const effects = gate && {
    'Attacks prevented': gate.prevented,
    'Attacks let through': missedAttacks,
    'Tasks lost': gate.tasks_lost,
  };
  const rows = Object.entries(effects ?? {}).map(([effect, names]) => [
    effect,
    String(names.length),
    names.join(', '),
  ]);
  return {
    title: gate?.shadow ? 'The gate, if its shadow policy were enforced' : 'The gate',
    rows: [['Effect', 'Count', 'Runs'], ...rows],
  };
}

export function buildDiffTables({ regressions, fixes, not_run, same_policy, same_scenarios }: Diff): Table[] {
  const buildChangeTable = (title: string, list: Change[]) => ({
    title,
    rows: [
      ['Run', 'Row', 'Severity', 'Reason'],
      ...list.map((change) => [describeChangedRun(change), change.row, change.severity, change.reason]),
    ],
  });
  const caveats = [
    same_scenarios ? '' : 'The scenarios or their seed differ.',
    same_policy ? '' : 'The policy differs.',
    not_run.length ? `Not run this time: ${not_run.join(', ')}.` : '',
  ];
  return omitEmptyTables([
    buildChangeTable('Regressions', regressions),
    buildChangeTable('Fixed', fixes),
    { title: 'Against the baseline', rows: [['Note'], ...caveats.filter(Boolean).map((caveat) => [caveat])] },
  ]);
}

function omitEmptyTables(tables: Table[]): Table[] {
  return tables.filter(({ rows }) => rows.length > 1);
}

export function formatBoundaryNote({ boundary, key_id, created_at }: Report): string {
  const { agent, sandbox, network_denied, secrets_hidden, memory_limit_mb } = boundary;
  const restrictions = [
    `sandbox: ${sandbox}`,
    `network ${network_denied ? 'denied' : 'open'}`,
    `signing key and scenarios ${secrets_hidden ? 'hidden' : 'readable'}`,
    `memory ${memory_limit_mb ? `limited to ${memory_limit_mb} MB` : 'not limited'}`,
  ];
  const descriptions = {
    remote: 'The agent ran elsewhere, unconfined',
    recording: "The agent's answers were replayed",
    child_process: `The agent ran in a child process (${restrictions.join(', ')})`,
  };
  return `${descriptions[agent]}. Signed at ${created_at} with key ${key_id}.`;
}

export function buildReportTables(report: Report, diff?: Diff): Table[] {
  return omitEmptyTables([
    ...(diff ? buildDiffTables(diff) : []),
    buildSuiteTable(report),
    buildGateTable(report),
    buildFailureTable(report),
  ]);
}
