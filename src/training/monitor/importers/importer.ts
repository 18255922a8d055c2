import { readdir, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Json } from '../../../common/json.js';
import type { TrajectoryEvent } from '../../../core/trajectory/model.js';

export interface ImportedRun {
  id: string;
  task: string;
  /** Undefined if the source records no outcome. */
  success: boolean | undefined;
  events: TrajectoryEvent[];
}

/** `path` itself if it is a file, or else the files under it whose names match. */
export async function listFiles(path: string, name: RegExp): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true });
  return entries
    .filter((file) => name.test(basename(file)))
    .sort()
    .map((file) => join(path, file));
}

export function buildCallEvents(
  message: number,
  name: string,
  args: Json,
  text: string,
  failed = false,
): TrajectoryEvent[] {
  const id = `call_${message}`;
  return [
    { kind: 'call', message, id, name, args },
    { kind: 'result', message, callId: id, text, ...(failed && { status: 'error' }) },
  ];
}
