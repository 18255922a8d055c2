import type { z } from 'zod';
import { InputError } from './errors.js';

export function formatFieldPath(path: readonly PropertyKey[]): string {
  return path
    .map((key, index) => (typeof key === 'number' ? `[${key}]` : `${index ? '.' : ''}${String(key)}`))
    .join('');
}

/** Parses `value`, or throws an error that names `location` and the first invalid field. */
export function validateInput<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  location: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const unknownKeys = issue?.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const field = formatFieldPath([...(issue?.path ?? []), ...unknownKeys]);
  throw new InputError([location, field, issue?.message].filter(Boolean).join(': '), {
    field: field || location,
  });
}
