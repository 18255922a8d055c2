import { randomUUID } from 'node:crypto';
import { type FastifyBaseLogger, type FastifyInstance, fastify, LogController } from 'fastify';
import type { z } from 'zod';
import { TracewardenError } from '../../common/errors.js';
import { validateInput } from '../../common/validate.js';
import { registerAuditHook } from '../features/audit-log/hook.js';
import type { Metrics } from '../metrics.js';
import { registerRedactionHook } from '../redaction/hook.js';
import type { Service } from '../service.js';
import { createAccessHook } from './access.js';
import { decodeJson, forwardLargeBodies, registerBodyParser } from './bodies.js';
import { handleClientError, sendProblem } from './problems.js';
import { limitUploads } from './uploads.js';

const REQUEST_ID_PATTERN = /^[\w.:-]{1,100}$/;

/** A server with no routes yet: keys, limits, bodies and errors. */
export function createServer(service: Service): FastifyInstance {
  const app = fastify({
    loggerInstance: service.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: service.config.MAX_BODY_BYTES,
    requestTimeout: 120_000,
    routerOptions: { maxParamLength: 4096 },
    return503OnClosing: false,
    frameworkErrors: sendProblem,
    clientErrorHandler: handleClientError,
    genReqId({ headers: { 'x-request-id': given } }) {
      return typeof given === 'string' && REQUEST_ID_PATTERN.test(given) ? given : randomUUID();
    },
  });

  app.setValidatorCompiler(({ schema, httpPart = 'body' }) => (data) => {
    try {
      const value = validateInput(schema as z.ZodType, data, httpPart);
      // Fastify would replace the headers with the few that the schema names.
      return httpPart === 'headers' ? true : { value };
    } catch (error) {
      return { error: error as Error };
    }
  });
  // Answers are built from typed values, and the tests check them against their schemas.
  app.setSerializerCompiler(() => (data) => JSON.stringify(data));
  app.setErrorHandler(sendProblem);
  app.decorateRequest('caller', null as never);
  app.decorateRequest('isForwarded', false);
  registerAuditHook(app, service.auditLog);
  registerRedactionHook(app, service.runSecrets);

  const checkAccess = createAccessHook(service);
  app.addHook('onRequest', (request, reply) => {
    reply.header('x-request-id', request.id).header('x-content-type-options', 'nosniff');
    if (!request.is404) return checkAccess(request);
    return Promise.reject(
      new TracewardenError('not_found', `No endpoint takes ${request.method} at this path. See /docs.`),
    );
  });
  // Without this a connection that was busy when the drain began would be kept alive, and delay the exit.
  app.addHook('onSend', (_request, reply, payload, done) => {
    if (service.draining.aborted) reply.header('connection', 'close');
    done(null, payload);
  });
  registerBodyParser(app, decodeJson);
  limitUploads(app, service.config);
  forwardLargeBodies(app, service);
  return app;
}

/** Logs and measures each request by its route, without its content. */
export function observeRequests(app: FastifyInstance, metrics: Metrics): void {
  app.addHook('onResponse', (request, { statusCode: status, elapsedTime }, done) => {
    const route = `${request.method} ${request.routeOptions.url ?? 'unknown'}`;
    metrics.requests.observe({ route, status }, elapsedTime / 1000);
    const ms = Math.round(elapsedTime * 100) / 100;
    request.log.info(
      { route, status, ms, tenant: request.caller?.tenant, key: request.caller?.id },
      'request',
    );
    done();
  });
}
