import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { resolvePackagePath } from '../../../common/paths.js';
import { PUBLIC } from '../../http/api.js';

const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  // No string can reach the page as markup, even through a mistake in the console's code.
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join('; ');

/** The console's files contain no data, so they need no key. Its API requests do. */
export async function registerConsoleRoutes(app: FastifyInstance): Promise<void> {
  app.addHook('onRoute', (route) => {
    route.config = { ...route.config, ...PUBLIC };
  });
  app.addHook('onRequest', async ({ url }, reply) => {
    reply.headers({
      'content-security-policy': CONTENT_SECURITY_POLICY,
      'referrer-policy': 'no-referrer',
      // An asset's name contains a hash of its content.
      'cache-control': url.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    });
  });
  await app.register(fastifyStatic, {
    root: resolvePackagePath('dist/console'),
    wildcard: false,
    cacheControl: false,
  });
}
