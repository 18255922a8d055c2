import { readText } from '../../../common/files.js';
import { getDefaultProfile, type Profile } from '../../../core/gate/index.js';
import type { ArtifactName } from '../tenants/service.js';
import { ARTIFACT_NAMES, compileArtifact } from './kinds.js';

export type ProfileFiles = { [Name in ArtifactName]?: string | undefined };

/** The shipped profile, with any part replaced by a file. */
export async function loadProfile(files: ProfileFiles = {}): Promise<Profile> {
  const profile = getDefaultProfile();
  for (const name of ARTIFACT_NAMES) {
    const path = files[name];
    if (path) Object.assign(profile, await compileArtifact(name, await readText(path), path));
  }
  for (const warning of profile.policy.warnings ?? []) process.emitWarning(warning, 'PolicyWarning');
  return profile;
}
