import { z } from 'zod';
import { getErrorMessage, InputError } from '../../../common/errors.js';
import { readJsonLines } from '../../../common/files.js';
import { validateInput } from '../../../common/validate.js';
import { readSteps } from '../../../core/monitor/steps.js';
import type { TrajectoryEvent } from '../../../core/trajectory/model.js';
import { readTrajectory } from '../../../core/trajectory/read.js';

export const SPLITS = ['train', 'val', 'calibration', 'test'] as const;
export type Split = (typeof SPLITS)[number];

/** A finished run with a known outcome. */
export interface Run {
  id: string;
  /** Runs of one task are alike, so they stay together in every split and fold. */
  task: string;
  success: boolean;
  split: Split;
  /** The file that it came from. */
  source?: string;
  events: TrajectoryEvent[];
}

export const idSchema = z.union([z.string(), z.number()], 'expected a string or a number');

const stepSchema = z.object({
  context: z.string().nullish(),
  action_text: z.string(),
  tool_name: z.string().nullish(),
  tool_args: z.unknown().optional(),
  result_text: z.string().nullish(),
  // In a finished run, a call with no recorded result is still a step.
  status: z.string().nullable().default('ok'),
});

/** All that scoring needs, so that it works before outcomes are known. */
export const unlabelledRecordSchema = z.object({ trajectory_id: idSchema, steps: z.array(stepSchema) });

export const recordSchema = unlabelledRecordSchema.extend({
  task_id: idSchema,
  final_success: z.boolean(),
  split: z
    .string()
    .nullish()
    .transform((name) => (name ?? 'train').trim().toLowerCase().replace('validation', 'val'))
    .pipe(z.enum(SPLITS)),
});

export type RunRecord = z.output<typeof recordSchema>;

/** The events of a run in any format. `location` names it in errors. */
export function readEvents(trajectory: unknown, location: string, format?: string): TrajectoryEvent[] {
  try {
    return readTrajectory(trajectory, { format }).events;
  } catch (cause) {
    throw new InputError(`${location}: ${getErrorMessage(cause)}`, { cause });
  }
}

/** Streams PrefixGuard JSONL. A bad line is reported with its number and field. */
export async function* readRecords<Fields extends { steps: unknown[] }>(
  path: string,
  schema: z.ZodType<Fields>,
) {
  for await (const { value, where: location } of readJsonLines(path)) {
    const record = validateInput(schema, value, location);
    const { steps } = record;
    yield {
      record,
      value,
      events: () => (steps.length ? readEvents({ steps }, location, 'prefixguard') : []),
    };
  }
}

/** The runs of some files, in the given splits. */
export async function* readRuns(
  paths: readonly string[],
  splits: readonly Split[] = SPLITS,
): AsyncGenerator<Run> {
  for (const path of paths) {
    for await (const { record, events } of readRecords(path, recordSchema)) {
      const { trajectory_id, task_id, final_success: success, split } = record;
      if (splits.includes(split))
        yield {
          id: String(trajectory_id),
          task: String(task_id),
          success,
          split,
          source: path,
          events: events(),
        };
    }
  }
}

/** A run as a line of PrefixGuard JSONL. The outcome goes in `final_success` and nowhere else. */
export function toRunRecord({ id, task, success, events }: Omit<Run, 'split'>): Omit<RunRecord, 'split'> {
  const steps = readSteps(events).map(({ context, action, tool, args, result, failed }) => ({
    context,
    action_text: action,
    tool_name: tool,
    tool_args: args,
    result_text: tool === null && result ? `user: ${result}` : result,
    status: failed ? 'tool_error' : 'ok',
  }));
  return { trajectory_id: id, task_id: task, final_success: success, steps };
}

export async function collectItems<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const collected: Item[] = [];
  for await (const item of items) collected.push(item);
  return collected;
}
