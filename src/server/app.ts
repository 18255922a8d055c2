import type { FastifyInstance } from 'fastify';
import { registerConsoleRoutes } from './features/console/routes.js';
import { registerOperationRoutes } from './features/health/routes.js';
import { signInRoutes } from './features/sign-in/routes.js';
import { registerOpenApi } from './http/openapi.js';
import { createServer, observeRequests } from './http/server.js';
import type { Metrics } from './metrics.js';
import { ROUTES } from './routes.js';
import type { Service } from './service.js';

/** The whole app, not yet listening. Tests use this too. */
export function buildApp(service: Service, metrics: Metrics): FastifyInstance {
  const app = createServer(service);
  observeRequests(app, metrics);
  registerOpenApi(app);
  for (const routes of ROUTES) app.register(routes, { service });
  app.register(registerOperationRoutes, { service, metrics });
  app.register(signInRoutes, { service });
  app.register(registerConsoleRoutes);
  return app;
}
