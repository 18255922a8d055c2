import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { GATE_RULES } from '../../../core/gate/index.js';
import { replayPolicy, replaySchema } from '../../../training/evaluation/policy-replay.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { forwardIfLarge } from '../../http/bodies.js';
import { idParams } from '../../http/schemas.js';
import { buildNoiseReport, noiseReportSchema } from './noise.js';
import { exceptionProposalSchema, exceptionQuerySchema, noiseQuerySchema } from './schema.js';
import { readStoredRuns, runSelectionFields } from './stored-runs.js';

const tags = ['rules'];
const rulesSchema = z.object({ data: z.array(z.object({ id: z.string(), description: z.string() })) });

export const ruleRoutes: Routes = async (app, { service }) => {
  // These requests read thousands of runs, which must not delay the gate.
  const forwardToWorker = (reply: FastifyReply) => forwardIfLarge(service, reply, Number.POSITIVE_INFINITY);

  app.get(
    '/v1/rules',
    {
      config: ANY_KEY,
      schema: {
        tags,
        summary: 'List the built-in rules',
        querystring: z.strictObject({}),
        response: { 200: rulesSchema },
      },
    },
    () => ({ data: [...GATE_RULES] }),
  );

  app.get(
    '/v1/noise',
    {
      schema: {
        tags,
        summary: 'Count how often each rule fired or would have, by agent and tool',
        querystring: noiseQuerySchema,
        response: { 200: noiseReportSchema },
      },
    },
    ({ caller: { tenant }, query }, reply) =>
      forwardToWorker(reply) ?? buildNoiseReport(service.store, { tenant, ...query }),
  );

  app.post(
    '/v1/noise/exception',
    {
      schema: {
        tags,
        summary: 'Propose the narrowest exception for a row of the noise report, with a preview',
        body: exceptionQuerySchema,
        response: { 200: exceptionProposalSchema },
      },
    },
    async ({ caller, body }, reply) =>
      forwardToWorker(reply) ??
      (await import('./exception.js')).proposeException(service, caller.tenant, body),
  );

  app.post(
    '/v1/policies/:id/preview',
    {
      schema: {
        tags: ['policies'],
        summary: 'Show what an uploaded policy would change on stored runs',
        params: idParams,
        querystring: z.strictObject(runSelectionFields),
        response: { 200: replaySchema },
      },
    },
    async ({ caller: { tenant }, params, query }, reply) => {
      const forwarded = forwardToWorker(reply);
      if (forwarded) return forwarded;
      const active = await service.profiles.getProfile(tenant, { fresh: true });
      const { policy = active.policy } =
        params.id === 'active' ? active : await service.profiles.loadArtifact(tenant, 'policy', params.id);
      return replayPolicy(policy, active, readStoredRuns(service.store, { tenant, ...query }));
    },
  );
};
