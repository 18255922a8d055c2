import type { Routes } from '../../http/api.js';
import { callbackField, idempotencyHeaders } from '../../http/schemas.js';
import { Jobs } from '../../jobs/jobs.js';
import { acceptedSchema, registerJobRoutes, sendAccepted } from '../../jobs/routes.js';
import { TRAINING, trainingRequestSchema, trainingResultSchema, trainingSummarySchema } from './job.js';

export const trainingRoutes: Routes = async (app, { service }) => {
  const jobs = new Jobs(service, TRAINING);

  app.post(
    '/v1/trainings',
    {
      schema: {
        tags: ['trainings'],
        summary:
          'Queue the training of a monitor on a file of runs, or on the stored runs that have an outcome',
        headers: idempotencyHeaders,
        body: trainingRequestSchema.extend(callbackField).strict(),
        response: { 202: acceptedSchema },
      },
    },
    async ({ caller, headers, body: { callback_url, ...input } }, reply) =>
      sendAccepted(
        reply,
        jobs,
        await jobs.submit(caller, [{ input, callbackUrl: callback_url }], headers['idempotency-key']),
      ),
  );

  registerJobRoutes(app, jobs, { result: trainingResultSchema, summary: trainingSummarySchema });
};
