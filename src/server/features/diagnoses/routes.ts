import { z } from 'zod';
import { identityFields, pickIdentity } from '../../../core/assessment/identity.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import {
  callbackField,
  idempotencyHeaders,
  readBodyTrajectory,
  trajectoryFields,
} from '../../http/schemas.js';
import { Jobs } from '../../jobs/jobs.js';
import { acceptedSchema, registerJobRoutes, sendAccepted } from '../../jobs/routes.js';
import { matchesSearch, searchSchema } from '../runs/search.js';
import { getFilterTags, summaryFilterSchema, summarySchema } from '../runs/summary.js';
import { registerContentRoutes } from '../timelines/routes.js';
import { DIAGNOSIS, diagnosisResultSchema } from './job.js';

const MAX_BATCH_SIZE = 1000;

const requestSchema = z.object({
  ...trajectoryFields,
  ...identityFields,
  attribution: z.boolean().optional().describe('Also rank the sentences that drove the riskiest call.'),
  ...callbackField,
});

function buildSubmission(request: z.infer<typeof requestSchema>, path?: string) {
  const input = { trajectory: readBodyTrajectory(request, path), attribution: request.attribution };
  return { input, identity: pickIdentity(request), callbackUrl: request.callback_url };
}

export const diagnosisRoutes: Routes = async (app, { service }) => {
  const jobs = new Jobs(service, DIAGNOSIS);
  const common = { tags: ['diagnoses'], headers: idempotencyHeaders };

  app.post(
    '/v1/diagnoses',
    {
      config: ANY_KEY,
      schema: {
        ...common,
        summary: 'Queue a diagnosis of a whole run',
        body: requestSchema,
        response: { 202: acceptedSchema },
      },
    },
    async ({ caller, headers, body }, reply) =>
      sendAccepted(
        reply,
        jobs,
        await jobs.submit(caller, [buildSubmission(body)], headers['idempotency-key']),
      ),
  );

  app.post(
    '/v1/diagnoses/batch',
    {
      config: ANY_KEY,
      schema: {
        ...common,
        summary: 'Queue several diagnoses, all or none',
        body: z.object({ items: z.array(requestSchema).min(1).max(MAX_BATCH_SIZE) }),
        response: { 202: z.object({ data: z.array(acceptedSchema) }) },
      },
    },
    async ({ caller, headers, body }, reply) => {
      const submissions = body.items.map((item, index) => buildSubmission(item, `items[${index}].`));
      return reply
        .code(202)
        .send({ data: await jobs.submit(caller, submissions, headers['idempotency-key']) });
    },
  );

  const filter = {
    query: summaryFilterSchema.extend(searchSchema.shape),
    getTags: getFilterTags,
    matches: matchesSearch,
  };
  registerJobRoutes(app, jobs, { result: diagnosisResultSchema, summary: summarySchema, filter });
  registerContentRoutes(app, service, 'diagnosis', 'diagnoses');
};
