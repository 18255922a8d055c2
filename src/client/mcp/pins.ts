// The first definition seen of each tool. One file for each tool lets several gateways share a directory.
import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import pLimit from 'p-limit';
import { z } from 'zod';
import { writeFileAtomically } from '../../common/atomic-write.js';
import { getErrorMessage, InputError } from '../../common/errors.js';
import { readJson } from '../../common/files.js';
import { validateInput } from '../../common/validate.js';
import { type Fields, omitFields } from './protocol.js';

const PIN_SUFFIX = '.pin.json';
const CHANGE_SUFFIX = '.change.json';

const pinSchema = z.object({
  version: z.literal(1),
  name: z.string(),
  definition: z.record(z.string(), z.unknown()),
});

export interface ToolChange {
  name: string;
  pinned: Fields | undefined;
  changed: Fields;
}

/** `_meta` is left out, since servers put values in it that differ between starts. */
const normalizeDefinition = (tool: Fields): Fields => JSON.parse(JSON.stringify(omitFields(tool, ['_meta'])));

export class PinStore {
  /** Sessions of one process would otherwise race for the first pin, and share a temporary file. */
  private readonly serialize = pLimit(1);

  constructor(readonly directory: string) {}

  /** Returns the pinned definition if `tool` differs from it. A tool with no pin is pinned now. */
  findConflict(name: string, tool: Fields): Promise<Fields | undefined> {
    return this.serialize(async () => {
      const definition = normalizeDefinition(tool);
      const pinned = await this.read(this.getPath(name, PIN_SUFFIX));
      if (!pinned) return void (await this.write(name, PIN_SUFFIX, definition));
      if (isDeepStrictEqual(pinned.definition, definition))
        return void (await rm(this.getPath(name, CHANGE_SUFFIX), { force: true }));
      await this.write(name, CHANGE_SUFFIX, definition);
      return pinned.definition;
    });
  }

  async listChanges(): Promise<ToolChange[]> {
    const fileNames = existsSync(this.directory) ? await readdir(this.directory) : [];
    const changes: ToolChange[] = [];
    for (const fileName of fileNames.filter((candidate) => candidate.endsWith(CHANGE_SUFFIX))) {
      const change = await this.read(join(this.directory, fileName));
      if (!change) continue;
      const pin = await this.read(this.getPath(change.name, PIN_SUFFIX));
      changes.push({ name: change.name, pinned: pin?.definition, changed: change.definition });
    }
    return changes.toSorted((a, b) => a.name.localeCompare(b.name));
  }

  async acceptChange({ name, changed }: ToolChange): Promise<void> {
    await this.write(name, PIN_SUFFIX, changed);
    await rm(this.getPath(name, CHANGE_SUFFIX), { force: true });
  }

  /** A server chooses `name`, so it is hashed and never used as a path. */
  private getPath(name: string, suffix: string): string {
    return join(this.directory, hash('sha256', name).slice(0, 32) + suffix);
  }

  private async read(path: string) {
    return existsSync(path) ? validateInput(pinSchema, await readJson(path), path) : undefined;
  }

  private async write(name: string, suffix: string, definition: Fields): Promise<void> {
    const text = `${JSON.stringify({ version: 1, name, definition }, null, 2)}\n`;
    await writeFileAtomically(this.getPath(name, suffix), [text], { mode: 0o600 }).catch((cause) => {
      const problem = `Cannot write a tool pin in ${this.directory}: ${getErrorMessage(cause)}`;
      throw new InputError(`${problem}. Set --pins to a writable directory.`, { cause });
    });
  }
}
