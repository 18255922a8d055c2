import { readdir, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { getErrorMessage, InputError } from '../../common/errors.js';

export interface SkippedPath {
  path: string;
  error: string;
}

const LOG_FILE_NAME = /\.(?:json|jsonl|ndjson|traj)(?:\.gz)?$/i;
const IGNORED_DIRECTORIES = new Set(['node_modules', '.git']);

/** Lists each named file, and the log files under each named directory. Links inside a directory are not followed. */
export async function listLogFiles(paths: string[]): Promise<{ files: string[]; skipped: SkippedPath[] }> {
  const fileByAbsolutePath = new Map<string, string>();
  const skipped: SkippedPath[] = [];
  const walkDirectory = async (directory: string) => {
    const entries = await readdir(directory, { withFileTypes: true }).catch((error: unknown) => {
      skipped.push({ path: directory, error: getErrorMessage(error) });
      return [];
    });
    for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
      const path = join(directory, entry.name);
      if (entry.isDirectory() && !IGNORED_DIRECTORIES.has(entry.name)) await walkDirectory(path);
      else if (entry.isFile() && LOG_FILE_NAME.test(entry.name)) fileByAbsolutePath.set(resolve(path), path);
    }
  };
  for (const path of paths) {
    const stats = await stat(path).catch((cause: unknown) => {
      throw new InputError(`Cannot read ${path}: ${getErrorMessage(cause)}`, { cause });
    });
    if (stats.isDirectory()) await walkDirectory(path);
    else fileByAbsolutePath.set(resolve(path), path);
  }
  return { files: [...fileByAbsolutePath.values()], skipped };
}
