import { z } from 'zod';

export const MAX_METADATA_KEY_COUNT = 64;

/** Who is acting, as the host states it beside `messages` or `trajectory`. */
export const identityFields = {
  agent: z.string().min(1).max(200).optional().describe('The name of the agent.'),
  end_user: z.string().min(1).max(320).optional().describe('The person for whom the agent acts.'),
  metadata: z
    .record(z.string().max(200), z.string().max(4096))
    .refine(
      (map) => Object.keys(map).length <= MAX_METADATA_KEY_COUNT,
      `Expected up to ${MAX_METADATA_KEY_COUNT} keys`,
    )
    .optional()
    .describe('Strings that policy conditions can test.'),
};

/** For request bodies, in which serializers write an unset field as null. */
export const identityInputFields = {
  agent: identityFields.agent.nullable(),
  end_user: identityFields.end_user.nullable(),
  metadata: identityFields.metadata.nullable(),
};

export type Identity = z.infer<z.ZodObject<typeof identityFields>>;

/** The identity fields of `source` that are set, without its other fields. */
export function pickIdentity({
  agent,
  end_user,
  metadata,
}: z.infer<z.ZodObject<typeof identityInputFields>>): Identity {
  return { ...(agent && { agent }), ...(end_user && { end_user }), ...(metadata && { metadata }) };
}
