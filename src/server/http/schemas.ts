import { z } from 'zod';
import { InputError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import type { Trajectory } from '../../core/trajectory/model.js';
import { FORMATS, readTrajectory } from '../../core/trajectory/read.js';
import { destinationSchema } from '../outbound/destination.js';

const MAX_WAIT_SECONDS = 120;

export const idSchema = z
  .string()
  .min(1)
  .max(256)
  .refine((id) => id.isWellFormed() && !/\p{Cc}/u.test(id), 'An id may not hold control characters');

export const idParams = z.object({ id: idSchema });

export const noContent = { 204: z.null().describe('Done.') };

export const waitQuery = z.object({
  wait: z.coerce
    .number()
    .min(0)
    .transform((seconds) => Math.min(seconds, MAX_WAIT_SECONDS))
    .default(0)
    .describe(`Seconds to wait for the final status. More than ${MAX_WAIT_SECONDS} counts as that.`),
});

export const timeSchema = z.iso.datetime({ offset: true }).transform((text) => new Date(text));

// Strict, because a misspelled filter that was ignored would select every item.
export const pageQuery = z.strictObject({
  cursor: z.string().max(2000).optional().describe('The `next_cursor` of the page before.'),
  limit: z.coerce.number().int().min(1).max(200).default(50),
  since: timeSchema.optional().describe('Created at or after this time.'),
  until: timeSchema.optional().describe('Created before this time.'),
});

export function createPageSchema<Item extends z.ZodType>(item: Item) {
  const next_cursor = z
    .string()
    .nullable()
    .describe('Null on the last page. A page before that may be short.');
  return z.object({ data: z.array(item), next_cursor }).describe('Newest first.');
}

export const idempotencyHeaders = z.object({
  'idempotency-key': z
    .string()
    .min(1)
    .max(256)
    .optional()
    .describe('A retry with the same key gets the first answer.'),
});

export const callbackField = {
  callback_url: destinationSchema
    .optional()
    .describe("Gets one webhook when the job ends, signed with the tenant's callback secret."),
};

export const formatSchema = z
  .string()
  .optional()
  .describe(`One of ${FORMATS.join(', ')}. Without it the format is recognised by shape.`);

// The readers check a trajectory as they go, in one pass, so the schema asks only for its outermost type.
export const trajectorySchema = z
  .custom<unknown>(
    (value) => isObject(value) || Array.isArray(value) || typeof value === 'string',
    'Expected a run, such as {"messages": […]}',
  )
  .meta({
    id: 'Trajectory',
    type: ['object', 'array', 'string'],
    description: 'A run in any supported format; a string holds JSON lines.',
  });

export const trajectoryFields = { trajectory: trajectorySchema, format: formatSchema };

/** `path` is the prefix of the fields in the body, so that an error names the full path of the invalid field. */
export function readBodyTrajectory(
  body: { trajectory: unknown; format?: string | undefined },
  path = '',
): Trajectory {
  try {
    return readTrajectory(body.trajectory, { format: body.format });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const inner = error.details.field;
    const field = inner === 'format' ? `${path}format` : `${path}trajectory${inner ? `.${inner}` : ''}`;
    throw new InputError(`${path}trajectory: ${error.message}`, { field });
  }
}
