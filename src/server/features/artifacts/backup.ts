import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { v4 as uuid } from 'uuid';
import { z } from 'zod';
import { artifactSchema } from './schema.js';

const copySchema = z.object({ record: artifactSchema.omit({ active: true }), text: z.string() });

const backupSchema = z.object({
  version: z.literal(1),
  artifacts: z.partialRecord(z.enum(['policy', 'judge', 'monitor']), copySchema),
});

export type ActiveArtifacts = z.infer<typeof backupSchema>['artifacts'];

/** Copies of each tenant's active artifacts outside the store: in memory, and in `directory` if it is given. */
export class ArtifactBackup {
  private readonly copies = new Map<string, ActiveArtifacts>();

  constructor(private readonly directory: string | undefined) {}

  async write(tenant: string, artifacts: ActiveArtifacts): Promise<void> {
    this.copies.set(tenant, artifacts);
    if (!this.directory) return;
    await mkdir(this.directory, { recursive: true, mode: 0o700 });
    const temporaryPath = join(this.directory, `${uuid()}.tmp`);
    // A policy can hold the secrets that it protects.
    await writeFile(temporaryPath, JSON.stringify({ version: 1, artifacts }), { mode: 0o600 });
    await rename(temporaryPath, join(this.directory, `${tenant}.json`));
  }

  /** The file comes first, since another process on this machine may have seen a later activation. */
  async read(tenant: string): Promise<ActiveArtifacts> {
    const text =
      this.directory &&
      (await readFile(join(this.directory, `${tenant}.json`), 'utf8').catch(() => undefined));
    return text ? backupSchema.parse(JSON.parse(text)).artifacts : (this.copies.get(tenant) ?? {});
  }
}
