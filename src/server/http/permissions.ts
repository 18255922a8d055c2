import type { FastifyContextConfig } from 'fastify';
import { type Scope, scopeSchema } from '../features/keys/principal.js';

const READ_ROUTES = [
  '/metrics',
  '/v1/key',
  '/v1/taxonomy',
  '/v1/rules',
  '/v1/stats',
  '/v1/noise',
  '/v1/audit-log',
  '/v1/policies/:id/file',
  ...['key', ':id/report', ':id/traces', ':id/diff'].map((path) => `/v1/audits/${path}`),
  ...['runs', 'diagnoses'].flatMap((plural) => [
    `/v1/${plural}/:id/timeline`,
    `/v1/${plural}/:id/trajectory`,
  ]),
  ...[
    ...['runs', 'approvals', 'corrections', 'diagnoses', 'attributions', 'audits', 'trainings'],
    ...['policies', 'judges', 'monitors', 'webhooks', 'deliveries'],
  ].flatMap((plural) => [`/v1/${plural}`, `/v1/${plural}/:id`]),
].map((path) => `GET ${path}`);

/** The routes of the operator scopes. A route that is not listed needs `admin`, or `check` if its config says so. */
const ROUTES_BY_SCOPE = {
  read: new Set(READ_ROUTES),
  approve: new Set([...READ_ROUTES, 'POST /v1/approvals/:id']),
};

/** `METHOD /path/:parameter`, the key of every table of routes. */
export function getRouteName({
  method,
  url,
}: {
  method: string | string[];
  url?: string | undefined;
}): string {
  // A route for static files has both HEAD and GET.
  const name = typeof method === 'string' ? method : (method.find((other) => other !== 'HEAD') ?? 'GET');
  return `${name === 'HEAD' ? 'GET' : name} ${url}`;
}

export function isRouteAllowed(
  scope: Scope,
  routeName: string,
  access: FastifyContextConfig['access'],
): boolean {
  if (scope === 'admin') return true;
  return scope === 'check' ? access === 'check' : ROUTES_BY_SCOPE[scope].has(routeName);
}

/** In ascending order of privilege. */
export function listAllowedScopes(routeName: string, access: FastifyContextConfig['access']): Scope[] {
  return scopeSchema.options.filter((scope) => isRouteAllowed(scope, routeName, access));
}
