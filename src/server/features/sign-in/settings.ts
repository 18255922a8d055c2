import { z } from 'zod';
import { splitList } from '../../../common/text.js';
import { DEFAULT_TENANT, tenantNameSchema } from '../tenants/service.js';

/** In descending order of privilege. A user with several roles gets the first. */
export const ROLES = ['admin', 'approve', 'read'] as const;

const LOOPBACK_HOSTS = ['127.0.0.1', 'localhost', '[::1]'];
const ROLE_MAPPING_PATTERN = /^(.*\S)\s*=\s*(admin|approve|read)$/i;

const roleMappingSchema = z
  .string()
  .regex(ROLE_MAPPING_PATTERN, 'Expected CLAIM_VALUE=ROLE, where ROLE is read, approve or admin')
  .transform((entry) => {
    const [, claimValue = '', role = ''] = ROLE_MAPPING_PATTERN.exec(entry) ?? [];
    return { claimValue, role: role.toLowerCase() };
  });

export const signInSettings = {
  OIDC_ISSUER: z
    .url({ protocol: /^https?$/ })
    .refine(
      (url) => /^https:/i.test(url) || LOOPBACK_HOSTS.includes(URL.parse(url)?.hostname ?? ''),
      'Expected an https URL; http is accepted only on loopback',
    )
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_SCOPES: z.string().default('openid profile email'),
  OIDC_ROLE_CLAIM: z.string().default('groups'),
  OIDC_ROLES: z.string().transform(splitList).pipe(z.array(roleMappingSchema).min(1)).optional(),
  OIDC_TENANT: tenantNameSchema.default(DEFAULT_TENANT),
  OIDC_SESSION_SECONDS: z.coerce.number().int().min(1).max(2_592_000).default(28_800),
};

export type SignInSettings = z.infer<z.ZodObject<typeof signInSettings>>;

export function validateSignInSettings(settings: SignInSettings, context: z.RefinementCtx): void {
  const required = ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_ROLES'] as const;
  const given = required.find((name) => settings[name]);
  const missing = required.find((name) => !settings[name]);
  if (given && missing)
    context.addIssue({ code: 'custom', path: [missing], message: `Required with ${given}` });
}
