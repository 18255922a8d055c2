import { z } from 'zod';
import { readJsonLines } from '../../../common/files.js';
import { validateInput } from '../../../common/validate.js';
import { readTrajectoryFile } from '../../datasets/trajectory-file.js';
import { idSchema, readEvents } from '../data/runs.js';
import { type ImportedRun, listFiles } from './importer.js';

const lineSchema = z.object({
  id: idSchema.nullish(),
  task: idSchema.nullish(),
  outcome: z
    .stringbool({ truthy: ['success'], falsy: ['failure'], error: 'expected success or failure' })
    .nullish(),
  trajectory: z.unknown().refine((value) => value !== undefined, 'is missing'),
});

/** Reads `{id?, task?, outcome, trajectory}`, where the trajectory is in any format. `location` names the line. */
export function parseRunLine(value: unknown, location: string): ImportedRun {
  const line = validateInput(lineSchema, value, location);
  const id = String(line.id ?? location);
  return {
    id,
    task: String(line.task ?? id),
    success: line.outcome ?? undefined,
    events: readEvents(line.trajectory, location),
  };
}

/** JSONL with one run on each line. */
export async function* importLines(path: string): AsyncGenerator<ImportedRun> {
  for await (const { value, where: location } of readJsonLines(path)) yield parseRunLine(value, location);
}

/** A run a file, in any format. Such a file records no outcome. */
export async function* importFiles(path: string): AsyncGenerator<ImportedRun> {
  for (const file of await listFiles(path, /\.jsonl?(\.gz)?$/i)) {
    yield { id: file, task: file, success: undefined, events: (await readTrajectoryFile(file)).events };
  }
}
