import { isMainThread } from 'node:worker_threads';
import type { FastifyRequest } from 'fastify';
import { TracewardenError } from '../../common/errors.js';
import type { Principal } from '../features/keys/principal.js';
import type { Service } from '../service.js';
import { getRouteName, isRouteAllowed, listAllowedScopes } from './permissions.js';
import { RateLimiter } from './rate-limiter.js';

const BEARER_PATTERN = /^bearer +(\S+)$/i;

function readKey({ params, headers }: FastifyRequest, isKeyInPath = false): string | undefined {
  if (isKeyInPath) return (params as { key?: string }).key;
  return BEARER_PATTERN.exec(headers.authorization ?? '')?.[1] ?? headers['x-api-key']?.toString();
}

function assertAuthorized(caller: Principal, config: FastifyRequest['routeOptions']['config']): void {
  const routeName = getRouteName(config);
  const deny = (message: string, field = 'authorization') =>
    new TracewardenError('forbidden', message, { field });
  if (config.keyInPath && caller.scope !== 'check') {
    throw deny('URLs are written to logs, so only a check key is accepted in the path.', 'key');
  }
  if (caller.onlyRoute && caller.onlyRoute !== routeName)
    throw deny(`This key is only for ${caller.onlyRoute}.`);
  if (isRouteAllowed(caller.scope, routeName, config.access)) return;
  const scopes = listAllowedScopes(routeName, config.access).join(' or ');
  throw deny(`${routeName} needs the scope ${scopes}, and the caller has ${caller.scope}.`);
}

/** Runs before the body is read, so that an unauthenticated request costs little. */
export function createAccessHook({
  keys,
  sessions,
  store,
}: Service): (request: FastifyRequest) => Promise<void> {
  const limiter = new RateLimiter(store);
  return async (request) => {
    const { config } = request.routeOptions;
    if (config.access === 'public') return;
    const key = readKey(request, config.keyInPath);
    const caller = key ? await keys.authenticate(key) : await sessions.authenticate(request);
    if (!caller) {
      throw new TracewardenError(
        'unauthorized',
        'Send a key as "Authorization: Bearer KEY" or in x-api-key.',
        {
          field: 'authorization',
        },
      );
    }
    request.caller = caller;
    // A request that reaches a pool thread was already counted on the main thread.
    if (isMainThread && caller.rate) await limiter.consume(caller.id, caller.rate);
    assertAuthorized(caller, config);
  };
}
