import { z } from 'zod';
import { assessmentSchema } from '../../../core/assessment/assessment.js';
import { identityInputFields, pickIdentity } from '../../../core/assessment/identity.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import {
  createPageSchema,
  formatSchema,
  idempotencyHeaders,
  idParams,
  noContent,
} from '../../http/schemas.js';
import { registerContentRoutes } from '../timelines/routes.js';
import { listRuns, runQuerySchema } from './list.js';
import { outcomeSchema, runSchema } from './schema.js';

const stepSchema = z
  .looseObject({
    messages: z
      .unknown()
      .optional()
      .meta({ type: 'array', items: {}, description: 'The messages since the last step.' }),
    tools: z
      .unknown()
      .optional()
      .meta({ type: 'array', items: {}, description: "The agent's tools, when they are new." }),
    format: formatSchema,
    ...identityInputFields,
    confirmed_calls: z
      .array(z.string())
      .max(1000)
      .optional()
      .describe("Ids of calls that got `ask` and that the user confirmed in the host's own prompt."),
    offset: z.int().min(0).optional().describe('How many messages were sent before. It makes a retry safe.'),
  })
  .describe(
    "The next messages of the run. Another format's own fields, such as `input` or `system`, work here too.",
  );

export const runRoutes: Routes = async (app, { service }) => {
  const { runs } = service;
  const common = { tags: ['runs'], params: idParams };

  app.post(
    '/v1/runs/:id/steps',
    {
      config: ANY_KEY,
      schema: {
        ...common,
        summary: 'Add messages to a run, and get a decision on each new call',
        headers: idempotencyHeaders,
        body: stepSchema,
        response: { 200: assessmentSchema },
      },
    },
    ({ caller, params, headers, body }) => {
      const { format, offset, agent, end_user, metadata, confirmed_calls, ...input } = body;
      const idempotencyKey = headers['idempotency-key'];
      return runs.append({
        caller,
        runId: params.id,
        input,
        format,
        offset,
        identity: pickIdentity({ agent, end_user, metadata }),
        confirmedCalls: confirmed_calls,
        idempotencyKey,
      });
    },
  );

  app.post(
    '/v1/runs/:id/end',
    {
      config: ANY_KEY,
      schema: {
        ...common,
        summary: 'End a run, with its outcome if that is known',
        body: z.strictObject({ outcome: outcomeSchema.optional() }).nullish(),
        response: {
          200: z.object({
            id: z.string(),
            ended_at: z.iso.datetime().optional(),
            outcome: outcomeSchema.optional(),
            assessment: assessmentSchema.describe('Of the policy rules that only a finished run can break.'),
          }),
        },
      },
    },
    async ({ caller, params, body }) => {
      const { run, assessment } = await runs.end({ caller, runId: params.id, outcome: body?.outcome });
      return { id: run.id, ended_at: run.ended_at, outcome: run.outcome, assessment };
    },
  );

  app.get(
    '/v1/runs',
    {
      schema: {
        tags: ['runs'],
        summary: 'List runs',
        querystring: runQuerySchema,
        response: { 200: createPageSchema(runSchema).extend({ total: z.int().optional() }) },
      },
    },
    ({ caller, query }) => listRuns(runs.records, caller.tenant, query),
  );

  app.get(
    '/v1/runs/:id',
    { schema: { ...common, summary: "Read a run's state", response: { 200: runSchema } } },
    async ({ caller, params }) => (await runs.records.require(caller.tenant, params.id)).value,
  );

  registerContentRoutes(app, service, 'run', 'runs');

  app.delete(
    '/v1/runs/:id',
    { schema: { ...common, summary: 'Delete a run; its id then starts afresh', response: noContent } },
    async ({ caller, params }, reply) => {
      await runs.delete(caller.tenant, params.id);
      return reply.code(204).send(null);
    },
  );
};
