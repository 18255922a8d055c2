import { getErrorMessage, InputError } from '../../common/errors.js';
import { readJsonLines } from '../../common/files.js';
import { isObject } from '../../common/json.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import { readTrajectory } from '../../core/trajectory/read.js';
import { readTrajectoryFile } from './trajectory-file.js';

export interface StoredRun {
  id: string;
  trajectory: Trajectory;
  /** Whatever else the run's line holds, such as a label. */
  fields: Record<string, unknown>;
}

function toRun(value: unknown, where: string): StoredRun {
  const fields = isObject(value) ? value : {};
  try {
    return { id: String(fields.id ?? where), trajectory: readTrajectory(value), fields };
  } catch (cause) {
    throw new InputError(`${where}: ${getErrorMessage(cause)}`, { cause });
  }
}

/** Runs that need no label: one in a `.json` file, and one a line in any other. */
export async function* readRuns(paths: readonly string[]): AsyncGenerator<StoredRun> {
  for (const path of paths) {
    if (/\.json(\.gz)?$/i.test(path))
      yield { id: path, trajectory: await readTrajectoryFile(path), fields: {} };
    else for await (const { value, where } of readJsonLines(path)) yield toRun(value, where);
  }
}
