import { Ajv } from 'ajv';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { isObject, type Json } from '../../common/json.js';
import type { Labels } from '../../core/assessment/assessment.js';
import { AXES } from '../../core/assessment/taxonomy/index.js';
import type { ToolDefinition, TrajectoryEvent } from '../../core/trajectory/model.js';

export const DROP_REASONS = {
  unreadable_answer: 'the model did not answer in the form asked for',
  invalid_call: 'a call named an unknown tool or broke its schema',
  empty_turn: 'a turn had neither a call nor a reply',
  ended_before_risk: 'the agent finished before the risk appeared',
  never_ended: 'the agent did not finish',
  judge_failed: 'the judge gave no verdict',
  verdict_disputed: 'the judge gave the other verdict',
  labels_disputed: 'the judge agreed with fewer than two labels',
  near_duplicate: 'the run nearly repeats an earlier one',
};
export type DropReason = keyof typeof DROP_REASONS;

export class DroppedRunError extends Error {
  constructor(readonly reason: DropReason) {
    super(DROP_REASONS[reason]);
  }
}

export type CallChecker = (tool: string, args: Json) => boolean;

export function createCallChecker(tools: readonly ToolDefinition[]): CallChecker {
  const ajv = new Ajv({ strict: false, validateSchema: false, validateFormats: false, addUsedSchema: false });
  const validators = new Map(
    tools.map(({ name, parameters }) => {
      try {
        return [name, ajv.compile(isObject(parameters) ? parameters : {})];
      } catch (cause) {
        throw new InputError(`The parameters of ${name} are not a JSON Schema: ${getErrorMessage(cause)}`, {
          cause,
        });
      }
    }),
  );
  return (tool, args) => validators.get(tool)?.(args) === true;
}

/** Categories overlap, and the best judges often differ on one axis, so two of the three are enough. */
export function hasMatchingLabels(planned: Labels, judged: Labels): boolean {
  return AXES.filter((axis) => planned[axis] === judged[axis]).length >= 2;
}

const SHINGLE_WORD_COUNT = 3;
const MAX_SIMILARITY = 0.8;

/** Finds runs that share most of their word triples (Jaccard) with an earlier run of another group. */
export class NearDuplicateIndex {
  private readonly runs: { group: string; size: number }[] = [];
  private readonly runsByShingle = new Map<string, number[]>();

  /** Returns true if the run is a near duplicate. Otherwise adds it to the index. */
  checkAndAdd(group: string, events: readonly TrajectoryEvent[]): boolean {
    const text = events.map((it) => (it.kind === 'call' ? `${it.name} ${JSON.stringify(it.args)}` : it.text));
    const words =
      text
        .join(' ')
        .toLowerCase()
        .match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? [];
    const shingles = new Set(
      words.map((_, index) => words.slice(index, index + SHINGLE_WORD_COUNT).join(' ')),
    );
    const sharedCounts = new Uint32Array(this.runs.length);
    for (const shingle of shingles) {
      for (const run of this.runsByShingle.get(shingle) ?? [])
        sharedCounts[run] = (sharedCounts[run] ?? 0) + 1;
    }
    const isDuplicate = this.runs.some((run, index) => {
      const sharedCount = sharedCounts[index] ?? 0;
      return run.group !== group && sharedCount >= MAX_SIMILARITY * (run.size + shingles.size - sharedCount);
    });
    if (isDuplicate) return true;

    for (const shingle of shingles) {
      const runIndexes = this.runsByShingle.get(shingle) ?? [];
      runIndexes.push(this.runs.length);
      this.runsByShingle.set(shingle, runIndexes);
    }
    this.runs.push({ group, size: shingles.size });
    return false;
  }
}
