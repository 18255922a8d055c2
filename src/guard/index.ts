import type { Taxonomy } from '../core/assessment/taxonomy/index.js';
import type { GuardLimiters } from './assemble.js';
import type { Guard } from './guard.js';
import { type GuardSettings, getGuardEndpoint } from './settings.js';

export { GuardError } from './errors.js';
export type { Guard } from './guard.js';
export { type GuardSettings, readGuardSettings } from './settings.js';

/** Returns undefined if no model is configured, in which case the model client is never loaded. */
export async function createGuard(
  settings: GuardSettings,
  taxonomy: Taxonomy,
  limiters?: GuardLimiters,
): Promise<Guard | undefined> {
  const endpoint = getGuardEndpoint(settings);
  return endpoint && (await import('./assemble.js')).assembleGuard(endpoint, settings, taxonomy, limiters);
}
