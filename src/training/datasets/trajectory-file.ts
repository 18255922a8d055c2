import { readText } from '../../common/files.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import { readTrajectory } from '../../core/trajectory/read.js';

/** Reads one run from JSON or JSONL. A labelled record gives its `trajectory`. `-` is standard input. */
export async function readTrajectoryFile(path: string, format?: string): Promise<Trajectory> {
  return readTrajectory(await readText(path), { format, source: path });
}
