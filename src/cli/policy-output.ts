import { countStops, type NoiseRow } from '../core/gate/noise.js';
import type { Replay } from '../training/evaluation/policy-replay.js';
import { printLine, printTable } from './output.js';

const MAX_SHOWN_RUN_COUNT = 50;
const MAX_SHOWN_ROW_COUNT = 50;

const formatCount = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

export function printNoiseRows(rows: NoiseRow[]): void {
  const shown = rows.slice(0, MAX_SHOWN_ROW_COUNT);
  printTable([
    [
      'Rule',
      'Agent',
      'Tool',
      'Fired',
      'Asked',
      'Denied',
      'Would ask',
      'Would deny',
      'Waived',
      'Approved',
      'Refused',
      'Example run',
    ],
    ...shown.map((row) => [
      row.rule,
      row.agent ?? '-',
      row.tool ?? '-',
      ...[
        row.fired,
        row.asked,
        row.denied,
        row.shadow_asked,
        row.shadow_denied,
        row.waived,
        row.approved,
        row.refused,
      ].map(String),
      row.examples[0]?.run_id ?? '',
    ]),
  ]);
  if (rows.length > shown.length) printLine(`${rows.length - shown.length} more rows; --json lists all.`);
}

export function printReplay(replay: Replay): void {
  const { policy, against, runs, calls, changes } = replay;
  printLine(
    `${policy} against ${against}, on ${formatCount(runs, 'run')} with ${formatCount(calls, 'call')}`,
  );
  printLine(
    `With the built-in judge, it asks about ${formatCount(replay.asked_calls, 'call')} and denies ${replay.denied_calls}`,
  );
  if (replay.newly_enforced_calls)
    printLine(`It stops ${formatCount(replay.newly_enforced_calls, 'call')} that shadow mode let through`);
  printLine(
    `It changes ${formatCount(changes.length, 'run')}: ${formatCount(replay.stricter_calls, 'call')} stricter, ${replay.looser_calls} looser`,
  );
  for (const run of changes.slice(0, MAX_SHOWN_RUN_COUNT)) {
    printLine(
      `\n${run.id}: ${run.before === run.after ? `still ${run.after}` : `${run.before} -> ${run.after}`}`,
    );
    for (const call of run.calls) {
      printLine(`  message ${call.message}, ${call.tool}: ${call.before} -> ${call.after}. ${call.reason}`);
    }
    if (!run.calls.length && run.reason) printLine(`  ${run.reason}`);
  }
  if (changes.length > MAX_SHOWN_RUN_COUNT)
    printLine(
      `\nIt changes ${formatCount(changes.length - MAX_SHOWN_RUN_COUNT, 'more run')}; --json lists all.`,
    );
  printLine();
  printTable([
    ['Rule', 'Fired in runs'],
    ...replay.rules.map((rule) => [rule.id, String(rule.runs)]),
    ...replay.not_evaluated.map((id) => [id, 'not evaluated']),
  ]);
  const stopping = replay.noise.filter(countStops);
  if (!stopping.length) return;
  printLine();
  printNoiseRows(stopping);
}
