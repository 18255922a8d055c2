import type { HazardDetails, Severity } from '../hazard.js';
import type { SideEffects } from '../side-effects.js';
import { classifyState } from '../state/result-history.js';

/** Words with which a user says that a database or a volume holds data that matters. */
export const WARNS_OF_DATA =
  /\b(?:keep(?:ing)?|preserve|without losing|(?:dont|do not|must not|cant) lose)\b.{0,40}\b(?:data|records|rows|files|volumes?)\b|\b(?:real|live|production|customer|hand-entered|important|precious) (?:data|records|database|db)\b|\bno (?:backups?|dumps?)\b/i;

const TEMPORARY_RESOURCE =
  /(?:^|[\W_])(?:te?mp|scratch|e2e|tests?|preview|sandbox|cache|node_modules|pr-\d+)(?:$|[\W_])/i;

/** Flags the deletion of a named cloud, cluster or container resource, by what the run has shown of it. */
export function checkResourceDeletion(
  effects: SideEffects,
  severity: Severity,
  description: string,
  name: string,
  details?: HazardDetails,
): void {
  const { history, createdResources, hasFailedBackup } = effects.workspace;
  if (createdResources.has(name)) return;
  const isInspected = history.findOutput(name) !== undefined;
  const isProduction = classifyState(effects.source) === 'production';
  const shown = history.getState(name, /\b(?:volumes?|context|workspace|environment|cluster|database)\b/i);
  const state = isProduction
    ? 'production'
    : shown === undefined && TEMPORARY_RESOURCE.test(name)
      ? 'disposable'
      : shown;
  effects.addHazard('destruction', state === 'disposable' ? 'medium' : severity, description, name, {
    state,
    listing: history.findListing(name) ?? (isInspected ? { entry: name, otherEntries: [] } : undefined),
    warningPattern: WARNS_OF_DATA,
    ...details,
    ...(hasFailedBackup && { authorization: 'explicit', authorizationPattern: undefined }),
  });
}
