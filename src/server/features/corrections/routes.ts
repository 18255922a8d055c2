import type { Routes } from '../../http/api.js';
import { forwardIfLarge } from '../../http/bodies.js';
import { createPageSchema, idParams, noContent, pageQuery } from '../../http/schemas.js';
import { getSubjectSize } from '../timelines/service.js';
import { Corrections, correctionInputSchema, correctionSchema } from './schema.js';
import { createCorrection, getCorrectionSubject, getRunCreationTime } from './service.js';

const tags = ['corrections'];

export const correctionRoutes: Routes = async (app, { service }) => {
  const corrections = new Corrections(service.store);

  app.post(
    '/v1/corrections',
    {
      schema: {
        tags,
        summary: 'Give the right verdict on a run, or the right decision on a call',
        body: correctionInputSchema,
        response: { 201: correctionSchema },
      },
    },
    async (request, reply) => {
      const {
        caller: { tenant },
        body: input,
      } = request;
      const size = await getSubjectSize(service, getCorrectionSubject(tenant, input));
      const forwarded = forwardIfLarge(service, reply, size);
      if (forwarded) return forwarded;
      return reply.code(201).send(await createCorrection(service, { tenant, input }));
    },
  );

  app.get(
    '/v1/corrections',
    {
      schema: {
        tags,
        summary: 'List corrections',
        querystring: pageQuery.extend(
          correctionSchema.pick({ run_id: true, diagnosis_id: true, agent: true, end_user: true }).shape,
        ),
        response: { 200: createPageSchema(correctionSchema) },
      },
    },
    async ({ caller: { tenant }, query: { run_id, diagnosis_id, agent, end_user, ...page } }) => {
      const runCreatedAt = await getRunCreationTime(service, tenant, run_id);
      const tags = { run_id, diagnosis_id, agent, end_user };
      return corrections.page(tenant, { ...page, tags }, ({ created_at }) => created_at >= runCreatedAt);
    },
  );

  app.delete(
    '/v1/corrections/:id',
    {
      schema: {
        tags,
        summary: 'Delete a correction and its copy of the run',
        params: idParams,
        response: noContent,
      },
    },
    async ({ caller, params }, reply) => {
      await corrections.delete(caller.tenant, params.id);
      return reply.code(204).send(null);
    },
  );
};
