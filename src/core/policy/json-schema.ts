import { z } from 'zod';
import { policySchema } from './schema.js';

/** The policy format for editors. Draft 7 is the one that all of them read. */
export function buildPolicyJsonSchema(): object {
  return z.toJSONSchema(policySchema, { io: 'input', target: 'draft-7', reused: 'ref' });
}
