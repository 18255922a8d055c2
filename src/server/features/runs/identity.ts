import { InputError } from '../../../common/errors.js';
import { type Identity, MAX_METADATA_KEY_COUNT } from '../../../core/assessment/identity.js';

const FIXED_FIELDS = ['agent', 'end_user'] as const;

/** A later step may add `agent` or `end_user` to a run, but not replace either. Returns the field that it would. */
export function findIdentityConflict(current: Identity, stated: Identity): 'agent' | 'end_user' | undefined {
  return FIXED_FIELDS.find((field) => current[field] && stated[field] && current[field] !== stated[field]);
}

export function changesIdentity(current: Identity, stated: Identity): boolean {
  return (
    FIXED_FIELDS.some((field) => stated[field] && stated[field] !== current[field]) ||
    Object.entries(stated.metadata ?? {}).some(([key, value]) => current.metadata?.[key] !== value)
  );
}

export function validateMergedMetadata(current: Identity, stated: Identity): void {
  const keyCount = Object.keys({ ...current.metadata, ...stated.metadata }).length;
  if (keyCount <= MAX_METADATA_KEY_COUNT) return;
  throw new InputError(
    `The run would have ${keyCount} metadata keys; the limit is ${MAX_METADATA_KEY_COUNT}.`,
    { field: 'metadata' },
  );
}
