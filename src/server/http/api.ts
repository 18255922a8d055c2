import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Principal } from '../features/keys/principal.js';
import type { Service } from '../service.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Whether anyone, or a `check` key, may call the route. permissions.ts lists the routes of `read` and `approve`. */
    access?: 'public' | 'check' | 'admin';
    /** The key is the path parameter `key`, for a host that can be given nothing but a URL. */
    keyInPath?: boolean;
  }
  interface FastifyRequest {
    /** Set on every route that is not public. */
    caller: Principal;
    /** A pool thread handles the request, and runs its route hooks. */
    isForwarded: boolean;
  }
}

/** A group of routes. Each parses a request, calls one use case and returns its answer. */
export type Routes = FastifyPluginAsyncZod<{ service: Service }>;

export type Api = Parameters<Routes>[0];

export const PUBLIC = { access: 'public' } as const;
export const ANY_KEY = { access: 'check' } as const;
