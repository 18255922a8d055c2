import { type RunRecord, readRecords, recordSchema, SPLITS, type Split } from './runs.js';

const FIELDS = ['context', 'action_text', 'tool_name', 'tool_args', 'result_text', 'status'] as const;
/** A word leaks the outcome if its rates in failed and in successful runs differ by at least this much. */
const MIN_LEAK_RATE_DIFFERENCE = 0.95;
const MIN_RUN_COUNT_PER_OUTCOME = 5;
const MAX_EXAMPLE_COUNT = 3;

interface RunSummary {
  id: string;
  task: string;
  split: Split;
  success: boolean;
  steps: number;
}

/** Counts, for each word of a run's first and last steps, the runs of either outcome that contain it there. */
class WordCounts {
  private readonly countsByField = new Map<string, Map<string, { successful: number; failed: number }>>();

  add({ steps, final_success }: RunRecord): void {
    for (const [position, step] of Object.entries({ first: steps[0], last: steps.at(-1) })) {
      for (const field of FIELDS) {
        const fieldName = `${field} of the ${position} step`;
        const words = this.countsByField.get(fieldName) ?? new Map();
        this.countsByField.set(fieldName, words);
        const value = step?.[field] ?? '';
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        for (const word of new Set(text.match(/[\p{L}\p{N}_=]{1,40}/gu))) {
          const counts = words.get(word) ?? { successful: 0, failed: 0 };
          counts[final_success ? 'successful' : 'failed']++;
          words.set(word, counts);
        }
      }
    }
  }

  findLeaks(successful: number, failed: number): string[] {
    if (Math.min(successful, failed) < MIN_RUN_COUNT_PER_OUTCOME) return [];
    return [...this.countsByField].flatMap(([fieldName, words]) => {
      const leak = [...words].find(
        ([, counts]) =>
          Math.abs(counts.failed / failed - counts.successful / successful) >= MIN_LEAK_RATE_DIFFERENCE,
      );
      if (!leak) return [];
      const [word, counts] = leak;
      return `The ${fieldName} leaks the outcome: "${word}" is in ${counts.failed} of ${failed} failed runs and ${counts.successful} of ${successful} successful ones.`;
    });
  }
}

function countRuns(runs: readonly RunSummary[]) {
  return {
    runs: runs.length,
    failed: runs.filter(({ success }) => !success).length,
    tasks: new Set(runs.map(({ task }) => task)).size,
    steps: runs.reduce((sum, { steps }) => sum + steps, 0),
  };
}

function formatWarning(problem: string, names: readonly string[]): string[] {
  const suffix = names.length > MAX_EXAMPLE_COUNT ? ` and ${names.length - MAX_EXAMPLE_COUNT} more` : '';
  return names.length ? [`${problem}: ${names.slice(0, MAX_EXAMPLE_COUNT).join(', ')}${suffix}.`] : [];
}

/** Counts a data set, and looks for what would make a monitor seem better than it is. */
export async function inspectData(path: string) {
  const runs: RunSummary[] = [];
  const words = new WordCounts();
  for await (const { record } of readRecords(path, recordSchema)) {
    const { trajectory_id, task_id, split, final_success: success, steps } = record;
    runs.push({ id: String(trajectory_id), task: String(task_id), split, success, steps: steps.length });
    words.add(record);
  }
  const total = countRuns(runs);
  const findGroupKeys = (key: 'id' | 'task', predicate: (group: RunSummary[]) => boolean) =>
    [...Map.groupBy(runs, (run) => run[key])].filter(([, group]) => predicate(group)).map(([name]) => name);
  return {
    ...total,
    splits: SPLITS.map((split) => ({
      split,
      ...countRuns(runs.filter((run) => run.split === split)),
    })).filter(({ runs }) => runs),
    warnings: [
      ...formatWarning(
        'Tasks in more than one split',
        findGroupKeys('task', (group) => new Set(group.map(({ split }) => split)).size > 1),
      ),
      ...formatWarning(
        'Ids used more than once',
        findGroupKeys('id', (group) => group.length > 1),
      ),
      ...formatWarning(
        'Runs with no step',
        runs.filter(({ steps }) => !steps).map(({ id }) => id),
      ),
      ...words.findLeaks(total.runs - total.failed, total.failed),
    ],
  };
}
