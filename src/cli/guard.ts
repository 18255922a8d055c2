import { InputError } from '../common/errors.js';
import { loadTaxonomy } from '../core/assessment/taxonomy/index.js';
import { createGuard, type Guard, readGuardSettings } from '../guard/index.js';

/** The guard model that the environment names, for a command that cannot do without one. */
export async function requireGuard(): Promise<Guard> {
  const guard = await createGuard(readGuardSettings(), await loadTaxonomy(process.env.TAXONOMY_FILE));
  if (!guard) throw new InputError('This needs a guard model. Set GUARD_BASE_URL and GUARD_MODEL.');
  return guard;
}
