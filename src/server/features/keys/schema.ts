import { z } from 'zod';
import { identityFields } from '../../../core/assessment/identity.js';
import { DEFAULT_TENANT, tenantNameSchema } from '../tenants/service.js';
import { scopeSchema } from './principal.js';

export const expirySchema = z.iso
  .datetime({ offset: true, error: 'Expected an ISO 8601 time such as 2030-01-31T00:00:00Z' })
  .refine((time) => Date.parse(time) > Date.now(), 'Expected a time in the future')
  .describe('The key is refused from this time on.');

export const keyRequestSchema = z.strictObject({
  name: z.string().max(100).optional().describe('Who holds the key. The audit log shows it.'),
  scope: scopeSchema.default('check'),
  agent: identityFields.agent.describe('Binds a `check` key to this agent.'),
  rate: z.int().min(1).optional().describe('Requests a second.'),
  expires_at: expirySchema.optional(),
});

export const keyInputSchema = z.object({
  tenant: tenantNameSchema.default(DEFAULT_TENANT),
  ...keyRequestSchema.shape,
});

export const rotationSchema = z.strictObject({
  grace_seconds: z.int().min(0).max(604_800).default(0).describe('How long the old secret stays valid.'),
  expires_at: expirySchema.optional(),
});

export const keySchema = z
  .object({
    id: z.string(),
    tenant: z.string(),
    ...keyRequestSchema.shape,
    status: z.enum(['active', 'expired', 'revoked']),
    created_at: z.iso.datetime(),
    expires_at: z.iso.datetime({ offset: true }).optional(),
    rotated_at: z.iso.datetime().optional(),
    revoked_at: z.iso.datetime().optional(),
  })
  .meta({ id: 'Key' });

export type KeyInput = z.output<typeof keyInputSchema>;
export type Rotation = z.output<typeof rotationSchema>;
export type Key = z.output<typeof keySchema>;
