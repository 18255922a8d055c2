import { z } from 'zod';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';
import type { ArtifactName, TenantSettings } from '../tenants/service.js';

/** The id of what the service started with: the shipped judge and monitor, and `POLICY_FILE` or no rules. */
export const DEFAULT_ARTIFACT = 'default';

export const artifactSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    active: z.boolean(),
    rollback_id: z.string().optional().describe('On the active one: the id that a rollback would activate.'),
    created_at: z.iso.datetime().optional(),
    details: z
      .record(z.string(), z.unknown())
      .describe("A policy's rules and warnings, a monitor's automaton, a judge's comparison."),
  })
  .meta({
    id: 'Artifact',
    description: 'One version of a policy, judge or monitor. Its text never changes.',
  });

export type Artifact = z.infer<typeof artifactSchema>;
export type ArtifactRecord = Omit<Artifact, 'active' | 'rollback_id'>;

/** The text is the log's first entry. */
export function getArtifactCollection(store: Store, name: ArtifactName): Collection<ArtifactRecord, string> {
  return new Collection(store, name);
}

export function getActiveArtifactId({ activated }: TenantSettings, name: ArtifactName): string {
  return activated[name]?.at(-1) ?? DEFAULT_ARTIFACT;
}
