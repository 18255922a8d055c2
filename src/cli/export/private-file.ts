import { open } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';

const OWNER_ONLY_MODE = 0o600;

/** Writes a file that only its owner can read, also if it existed with wider permissions. */
export async function writePrivateFile(
  path: string,
  lines: Iterable<string> | AsyncIterable<string>,
): Promise<void> {
  await using file = await open(path, 'w', OWNER_ONLY_MODE);
  if ((await file.stat()).isFile()) await file.chmod(OWNER_ONLY_MODE);
  await pipeline(lines, file.createWriteStream());
}
