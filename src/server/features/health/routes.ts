import type { FastifyInstance } from 'fastify';
import { Gauge } from 'prom-client';
import { z } from 'zod';
import { TracewardenError } from '../../../common/errors.js';
import { PUBLIC } from '../../http/api.js';
import type { Metrics } from '../../metrics.js';
import type { Service } from '../../service.js';
import { DEFAULT_TENANT } from '../tenants/service.js';
import { checkReadiness, readinessSchema } from './readiness.js';
import { StoreProbe } from './store-probe.js';

const tags = ['operations'];

function registerStoreGauges({ registry }: Metrics, storeProbe: StoreProbe): void {
  new Gauge({
    name: 'tracewarden_store_writable',
    help: '1 if a write to the store succeeds, otherwise 0',
    registers: [registry],
    async collect() {
      this.set(Number((await storeProbe.checkHealth()).isWritable));
    },
  });
  new Gauge({
    name: 'tracewarden_store_warnings',
    help: 'The number of durability warnings that /readyz lists',
    registers: [registry],
    async collect() {
      this.set((await storeProbe.checkHealth()).warnings.length);
    },
  });
}

/** The probes and metrics that every process serves, including a worker. */
export async function registerOperationRoutes(
  app: FastifyInstance,
  { service, metrics }: { service: Service; metrics: Metrics },
) {
  const storeProbe = new StoreProbe(service.store, service.log);
  registerStoreGauges(metrics, storeProbe);
  const probe = { config: PUBLIC, logLevel: 'warn' } as const;

  app.get(
    '/healthz',
    {
      ...probe,
      schema: {
        tags,
        summary: 'Whether the process is alive',
        response: { 200: z.object({ status: z.literal('ok') }) },
      },
    },
    async () => ({ status: 'ok' }),
  );

  app.get(
    '/readyz',
    {
      ...probe,
      schema: {
        tags,
        summary: 'Whether it can give verdicts',
        response: { 200: readinessSchema, 503: readinessSchema },
      },
    },
    async (_request, reply) => {
      const state = await checkReadiness(service, storeProbe);
      return reply.code(state.status === 'ready' ? 200 : 503).send(state);
    },
  );

  app.get(
    '/metrics',
    {
      logLevel: 'warn',
      schema: {
        tags,
        summary: 'Prometheus metrics',
        produces: ['text/plain'],
        response: { 200: z.string() },
      },
    },
    async ({ caller }, reply) => {
      if (caller.tenant !== DEFAULT_TENANT) {
        throw new TracewardenError(
          'forbidden',
          `Metrics cover all tenants, so they need a key of the tenant ${DEFAULT_TENANT}.`,
        );
      }
      return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
    },
  );
}
