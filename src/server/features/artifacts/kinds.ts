import type { Profile } from '../../../core/gate/index.js';
import { parseJudgeModel } from '../../../core/judge/index.js';
import { parseMonitor } from '../../../core/monitor/index.js';
import type { ArtifactName } from '../tenants/service.js';

export const ARTIFACT_NAMES = ['policy', 'judge', 'monitor'] as const satisfies ArtifactName[];

/** The part of a profile that an artifact's text stands for. `source` names it in errors. */
export async function compileArtifact(
  name: ArtifactName,
  text: string,
  source: string,
  { isUpload = false } = {},
): Promise<Partial<Profile>> {
  if (name === 'judge') return { judge: parseJudgeModel(text, source) };
  if (name === 'monitor') return { monitor: parseMonitor(text, source) };
  // The expression and pattern engines are slow to load, and many installations have no policy.
  const { parsePolicy, parseStoredPolicy } = await import('../../../core/policy/parse.js');
  return { policy: (isUpload ? parsePolicy : parseStoredPolicy)(text, source) };
}
