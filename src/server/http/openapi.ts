import { readFileSync } from 'node:fs';
import swagger from '@fastify/swagger';
import swaggerUi from '@fastify/swagger-ui';
import type { FastifyInstance } from 'fastify';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import { isObject } from '../../common/json.js';
import { resolvePackagePath } from '../../common/paths.js';
import { PUBLIC } from './api.js';
import { getRouteName, listAllowedScopes } from './permissions.js';
import { PROBLEM_TYPE, problemSchema } from './problems.js';

const problem = {
  description: 'A problem document.',
  content: { [PROBLEM_TYPE]: { schema: problemSchema } },
};

/** `GET /v1/runs/:id/timeline` gives `getRunsByIdTimeline`. A route's own `operationId` takes precedence. */
function deriveOperationId(method: string, url: string): string {
  const words =
    url
      .replace(/^\/v1\//, '')
      .replaceAll(':', 'by/')
      .match(/[a-z\d]+/gi) ?? [];
  return method.toLowerCase() + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

const BINARY_CONTENT = { 'application/octet-stream': { schema: { type: 'string', format: 'binary' } } };

/** A JSON replacer for constructs that are valid, but that client generators drop. */
function makePortable(key: string, node: unknown): unknown {
  if (!isObject(node)) return node;
  // Generators need `items` to name an element type.
  if ([node.type].flat().includes('array') && !node.items && !node.prefixItems) return { ...node, items: {} };
  // Generators send no text/plain body. The body parser accepts any media type, so the same bytes go as a file.
  if (key === 'requestBody' && isObject(node.content) && 'text/plain' in node.content) {
    const { 'text/plain': _, ...otherContent } = node.content;
    return { ...node, content: { ...otherContent, ...BINARY_CONTENT } };
  }
  // Fastify's wildcard `*` is not a valid parameter name.
  if (node.in === 'path' && node.name === '*') return { ...node, name: 'path' };
  if (key === 'paths')
    return Object.fromEntries(
      Object.entries(node).map(([path, item]) => [path.replace('{*}', '{path}'), item]),
    );
  return node;
}

/** Register before the routes. */
export function registerOpenApi(app: FastifyInstance): void {
  const { version, description } = JSON.parse(readFileSync(resolvePackagePath('package.json'), 'utf8'));
  app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Tracewarden',
        version,
        description,
        license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
      },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          header: { type: 'apiKey', in: 'header', name: 'x-api-key' },
        },
      },
      security: [{ bearer: [] }, { header: [] }],
    },
    transform(document) {
      const { schema, route, url } = document;
      const access = route.config?.access ?? 'admin';
      const scopes = listAllowedScopes(getRouteName({ method: route.method, url }), access);
      const described = {
        operationId: deriveOperationId(String(route.method), url),
        ...schema,
        ...(access === 'public' ? { security: [] } : { 'x-key-scope': scopes[0], 'x-key-scopes': scopes }),
        response: { ...(schema?.response as object), default: problem },
      };
      return jsonSchemaTransform({ ...document, schema: described });
    },
    transformObject: (document) =>
      JSON.parse(JSON.stringify(jsonSchemaTransformObject(document), makePortable)),
  });

  app.register(async (scope) => {
    scope.addHook('onRoute', (route) => {
      route.config = { ...route.config, ...PUBLIC };
    });
    scope.get('/openapi.json', { schema: { hide: true } }, async () => app.swagger());
    await scope.register(swaggerUi, {
      routePrefix: '/docs',
      staticCSP:
        "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
      logLevel: 'warn',
      theme: { title: 'Tracewarden API' },
    });
  });
}
