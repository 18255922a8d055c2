import { z } from 'zod';
import { TracewardenError } from '../../../common/errors.js';
import { PUBLIC, type Routes } from '../../http/api.js';
import { toActor } from '../keys/principal.js';
import type { IdentityProvider } from './provider.js';
import { HttpOnlyCookie } from './sessions.js';

const SIGN_IN_TIMEOUT_SECONDS = 600;

const pageSchema = z.string().max(500).default('');
const pendingSignInSchema = z.object({
  pkceCodeVerifier: z.string().min(1),
  expectedState: z.string().min(1),
  expectedNonce: z.string().min(1),
  page: pageSchema,
});

/** Browsers navigate to these routes, so the API reference omits them. */
export const signInRoutes: Routes = async (app, { service: { config, sessions, auditLog } }) => {
  const options = { config: PUBLIC, schema: { hide: true } };
  // Lax, because the provider's redirect to the callback is a cross-site navigation.
  const pendingCookie = new HttpOnlyCookie('tracewarden_sign_in', 'lax', config);
  const buildPublicUrl = (path: string) => new URL(`${config.PUBLIC_URL?.replace(/\/$/, '')}/${path}`);

  let provider: IdentityProvider | undefined;
  async function getProvider(): Promise<IdentityProvider> {
    if (!config.OIDC_ISSUER)
      throw new TracewardenError('not_found', 'Sign-in needs the setting OIDC_ISSUER.');
    provider ??= await (await import('./provider.js')).IdentityProvider.discover(config);
    return provider;
  }

  app.addHook('onRequest', async (_request, reply) => {
    reply.header('cache-control', 'no-store');
  });

  app.get('/auth/methods', options, async () => ({ oidc: Boolean(config.OIDC_ISSUER) }));

  app.get(
    '/auth/login',
    { config: PUBLIC, schema: { hide: true, querystring: z.object({ page: pageSchema }) } },
    async ({ query: { page } }, reply) => {
      const { url, checks } = await (await getProvider()).startAuthorization(buildPublicUrl('auth/callback'));
      const pending = new URLSearchParams({ ...checks, page }).toString();
      return reply
        .header('set-cookie', pendingCookie.serialize(pending, SIGN_IN_TIMEOUT_SECONDS))
        .redirect(url.href);
    },
  );

  app.get('/auth/callback', options, async (request, reply) => {
    const identityProvider = await getProvider();
    const pending = pendingSignInSchema.safeParse(
      Object.fromEntries(new URLSearchParams(pendingCookie.read(request))),
    );
    if (!pending.success) {
      const message = `This browser started no sign-in at PUBLIC_URL in the last ${SIGN_IN_TIMEOUT_SECONDS} seconds.`;
      throw new TracewardenError('unauthorized', message);
    }
    reply.header('set-cookie', pendingCookie.serialize());
    const { page, ...checks } = pending.data;
    const callbackUrl = buildPublicUrl('auth/callback');
    callbackUrl.search = new URL(request.url, callbackUrl).search;
    const { principal, setCookie } = await sessions.create(
      await identityProvider.finishAuthorization(callbackUrl, checks),
    );
    await auditLog.append(principal.tenant, {
      actor: toActor(principal),
      action: 'user.signed_in',
      resource: `users/${principal.id}`,
      details: { scope: principal.scope },
      request_id: request.id,
    });
    // `page` only sets the fragment, so it cannot redirect to another origin.
    const consoleUrl = buildPublicUrl('');
    consoleUrl.hash = `/${page.replace(/^[#/]+/, '')}`;
    return reply.header('set-cookie', setCookie).redirect(consoleUrl.href);
  });

  app.post('/auth/logout', options, async (request, reply) => {
    const setCookie = await sessions.destroy(request);
    if (setCookie) reply.header('set-cookie', setCookie);
    return reply.code(204).send();
  });
};
