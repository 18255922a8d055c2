import { z } from 'zod';
import { InputError } from '../../../common/errors.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { idParams, noContent } from '../../http/schemas.js';
import { keyRequestSchema, keySchema, rotationSchema } from './schema.js';

const tags = ['keys'];
const byId = { tags, params: idParams };
const issuedKeySchema = keySchema.extend({ key: z.string().describe('The secret. It is shown only here.') });

export const keyRoutes: Routes = async (app, { service: { keys } }) => {
  app.get(
    '/v1/key',
    {
      config: ANY_KEY,
      schema: {
        tags,
        summary: 'Describe the key or session of this request',
        response: { 200: keySchema.pick({ id: true, tenant: true, scope: true, name: true, agent: true }) },
      },
    },
    async ({ caller: { id, tenant, scope, name, agent } }) => ({ id, tenant, scope, name, agent }),
  );

  app.post(
    '/v1/keys',
    { schema: { tags, summary: 'Create a key', body: keyRequestSchema, response: { 201: issuedKeySchema } } },
    async ({ caller, body }, reply) => {
      // A tenant's admin must not lift the limit that the operator set.
      if (body.rate && caller.rate && body.rate > caller.rate) {
        throw new InputError(`rate may be at most ${caller.rate}, the rate of this key.`, { field: 'rate' });
      }
      const issued = await keys.create({ rate: caller.rate, ...body, tenant: caller.tenant });
      return reply.code(201).header('location', `/v1/keys/${issued.id}`).send(issued);
    },
  );

  app.get(
    '/v1/keys',
    {
      schema: {
        tags,
        summary: 'List keys, including expired and revoked ones',
        querystring: z.strictObject({ status: keySchema.shape.status.optional() }),
        response: { 200: z.object({ data: z.array(keySchema) }) },
      },
    },
    async ({ caller, query }) => ({
      data: (await keys.list(caller.tenant)).filter(({ status }) => (query.status ?? status) === status),
    }),
  );

  app.get(
    '/v1/keys/:id',
    { schema: { ...byId, summary: 'Read a key', response: { 200: keySchema } } },
    ({ caller, params }) => keys.get(params.id, caller.tenant),
  );

  app.post(
    '/v1/keys/:id/rotate',
    {
      schema: {
        ...byId,
        summary: "Replace a key's secret; its runs and approvals stay its own",
        body: rotationSchema.nullish(),
        response: { 200: issuedKeySchema },
      },
    },
    ({ caller, params, body }) => keys.rotate(params.id, body ?? rotationSchema.parse({}), caller.tenant),
  );

  app.delete(
    '/v1/keys/:id',
    { schema: { ...byId, summary: 'Revoke a key; it stays in the list', response: noContent } },
    async ({ caller, params }, reply) => {
      await keys.revoke(params.id, caller.tenant);
      return reply.code(204).send(null);
    },
  );
};
