import { z } from 'zod';
import type { Routes } from '../../http/api.js';
import { decodeText, registerBodyParser } from '../../http/bodies.js';
import { createPageSchema, idParams, noContent, pageQuery } from '../../http/schemas.js';
import { comparisonSchema } from './comparison.js';
import { ARTIFACT_NAMES } from './kinds.js';
import { artifactSchema } from './schema.js';
import { Artifacts } from './service.js';

const PLURALS = { policy: 'policies', judge: 'judges', monitor: 'monitors' };
const activation = z.object({
  force: z.stringbool().default(false).describe('Accept a judge that did worse in its comparison.'),
});
const response = { 200: artifactSchema };

export const artifactRoutes: Routes = async (app, { service }) => {
  registerBodyParser(app, decodeText);

  app.post(
    '/v1/judges/:id/compare',
    {
      schema: {
        tags: [PLURALS.judge],
        summary: 'Measure a judge against the active one, which must come before its activation',
        description:
          'The body holds held-out records as JSON lines. Without one, the corrections made since the upload are used.',
        consumes: ['text/plain'],
        params: idParams,
        body: z.string().nullish(),
        response: { 200: comparisonSchema },
      },
    },
    ({ caller: { tenant }, params: { id }, body }) =>
      service.workers.run('compareWithActive', {
        tenant,
        id,
        text: body ?? undefined,
      }),
  );

  for (const kind of ARTIFACT_NAMES) {
    const artifacts = new Artifacts(service, kind);
    const path = `/v1/${PLURALS[kind]}`;
    const tags = [PLURALS[kind]];
    const one = { tags, params: idParams };

    app.post(
      path,
      {
        schema: {
          tags,
          summary: `Upload a ${kind} file; it takes effect once activated`,
          consumes: ['text/plain'],
          querystring: z.object({ name: z.string().min(1).max(100).optional() }),
          body: z.string("Send the file's content as the body"),
          response: { 201: artifactSchema },
        },
      },
      async ({ caller, query, body }, reply) => {
        const artifact = await artifacts.upload(caller.tenant, body, query.name);
        return reply.code(201).header('location', `${path}/${artifact.id}`).send(artifact);
      },
    );

    app.get(
      path,
      {
        schema: {
          tags,
          summary: `List ${tags}`,
          querystring: pageQuery,
          response: { 200: createPageSchema(artifactSchema) },
        },
      },
      ({ caller, query }) => artifacts.listPage(caller.tenant, query),
    );

    app.get(
      `${path}/:id`,
      { schema: { ...one, summary: `Read a ${kind}; the id may be \`active\` or \`default\``, response } },
      ({ caller, params }) => artifacts.get(caller.tenant, params.id),
    );

    app.get(
      `${path}/:id/file`,
      {
        schema: {
          ...one,
          summary: `Download an uploaded ${kind}`,
          produces: ['text/plain'],
          response: { 200: z.string() },
        },
      },
      ({ caller, params }) => artifacts.readFile(caller.tenant, params.id),
    );

    app.post(
      `${path}/:id/activate`,
      {
        schema: {
          ...one,
          summary: `Activate a ${kind}, also for open runs`,
          querystring: activation,
          response,
        },
      },
      ({ caller, params, query }) => artifacts.activate(caller.tenant, params.id, query),
    );

    app.post(
      `${path}/rollback`,
      { schema: { tags, summary: `Go back to the ${kind} that was active before`, response } },
      ({ caller }) => artifacts.rollBack(caller.tenant),
    );

    app.delete(
      `${path}/:id`,
      { schema: { ...one, summary: `Delete a ${kind} that is not active`, response: noContent } },
      async ({ caller, params }, reply) => {
        await artifacts.delete(caller.tenant, params.id);
        return reply.code(204).send(null);
      },
    );
  }
};
