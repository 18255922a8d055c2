import { createRange } from '../../../core/inference/numeric.js';
import type { View } from '../../../core/monitor/features/reader.js';
import { getStatisticIndex } from '../../../core/monitor/features/signals.js';
import type { Step } from '../../../core/monitor/steps.js';

const COMMAND_VERB = /^\W*(?:cmd|command)\W+([a-z]{2,12})\b/;
const MIN_TASK_COUNT = 3;
/** What sets a step apart when its words may not be shown. */
const TRAITS = Object.entries({
  repeats: getStatisticIndex('repeated actions', 'now'),
  apologises: getStatisticIndex('apologies', 'now'),
  concludes: getStatisticIndex('talk of finishing', 'now'),
  'changes something': getStatisticIndex('changes made', 'now'),
});

/** Ways to name a step, most specific first. The last contains none of the run's own words. */
export function describeStepFeatures(
  { tool, action, args, failed }: Step,
  statistics: Float32Array,
  view: View,
): string[] {
  const outcome = failed ? ' fails' : '';
  const reply = action.includes('?') ? 'question' : 'reply';
  if (view === 'general') {
    const trait = failed ? 'fails' : TRAITS.find(([, statistic]) => statistics[statistic])?.[0];
    return [`${tool === null ? reply : 'call'}${trait ? ` that ${trait}` : ''}`];
  }
  if (tool === null) {
    const firstWords =
      action
        .slice(0, 60)
        .match(/[\p{L}']+/gu)
        ?.slice(0, 4) ?? [];
    return [`${reply} "${firstWords.join(' ')}…"`, reply];
  }
  // With a general tool such as a shell, the command's first word says more than the tool's name.
  const verb = COMMAND_VERB.exec(JSON.stringify(args).slice(0, 40))?.[1];
  return [...(verb ? [`${tool.slice(0, 50)} ${verb}`] : []), tool.slice(0, 50)].map((name) => name + outcome);
}

/**
 * Names each of `count` groups by a step that is common in it and rare elsewhere. `groups` has an entry for each step
 * of the runs. A run's own words are used only if several tasks share them, so that nothing private ends up in a name.
 */
export function findTypicalSteps(
  runs: readonly { task: string; steps: readonly { names: string[] }[] }[],
  groups: Uint8Array,
  count: number,
): string[] {
  const steps = runs.flatMap(({ task, steps }) => steps.map(({ names }) => ({ task, names })));
  const commonNames = new Set(
    [...Map.groupBy(steps, ({ names }) => names[0])].flatMap(([name, uses]) =>
      new Set(uses.map(({ task }) => task)).size >= MIN_TASK_COUNT ? [name] : [],
    ),
  );
  const stepNames = steps.map(({ names }) => (commonNames.has(names[0]) ? names[0] : names.at(-1)) ?? '');
  const best = createRange(count).map(() => ({ name: 'unused', score: 0 }));
  for (const [name, rows] of Map.groupBy(stepNames.keys(), (row) => stepNames[row] as string)) {
    for (const [group, { length }] of Map.groupBy(rows, (row) => groups[row] as number)) {
      const score = length ** 2 / rows.length;
      if (score > (best[group]?.score ?? 0)) best[group] = { name, score };
    }
  }
  return best.map(({ name }, group) => {
    const duplicateCount = best.slice(0, group).filter((other) => other.name === name).length;
    return duplicateCount ? `${name} (${duplicateCount + 1})` : name;
  });
}
