import { z } from 'zod';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { forwardIfLarge } from '../../http/bodies.js';
import { createPageSchema, idParams, waitQuery } from '../../http/schemas.js';
import { approvalQuerySchema, listApprovals } from './list.js';
import { approvalSchema, getApprovalCollection } from './schema.js';
import { decideApproval, readApproval } from './service.js';

const tags = ['approvals'];

export const approvalRoutes: Routes = async (app, { service }) => {
  const approvals = getApprovalCollection(service.store);

  app.get(
    '/v1/approvals',
    {
      schema: {
        tags,
        summary: 'List calls that got `ask`',
        querystring: approvalQuerySchema,
        response: { 200: createPageSchema(approvalSchema).extend({ total: z.int().optional() }) },
      },
    },
    ({ caller, query }) => listApprovals(service, caller.tenant, query),
  );

  app.get(
    '/v1/approvals/:id',
    {
      config: ANY_KEY,
      schema: {
        tags,
        summary: "Read an approval, or wait for an operator's answer",
        params: idParams,
        querystring: waitQuery,
        response: { 200: approvalSchema },
      },
    },
    ({ caller, params, query }) => readApproval(service, caller, params.id, query.wait),
  );

  app.post(
    '/v1/approvals/:id',
    {
      schema: {
        tags,
        summary: 'Approve or refuse a call',
        params: idParams,
        body: z.strictObject({
          status: z.enum(['approved', 'refused']),
          note: z.string().max(2000).optional(),
        }),
        response: { 200: approvalSchema },
      },
    },
    async (request, reply) => {
      const { tenant } = request.caller;
      const { id, run_id } = (await approvals.require(tenant, request.params.id)).value;
      const run = await service.runs.records.get(tenant, run_id);
      const forwarded = forwardIfLarge(service, reply, run?.value.bytes ?? 0);
      if (forwarded) return forwarded;
      return decideApproval(service, run_id, { caller: request.caller, id, ...request.body });
    },
  );
};
