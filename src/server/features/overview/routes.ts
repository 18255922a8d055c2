import type { Routes } from '../../http/api.js';
import { countVerdicts, statsQuerySchema, statsSchema } from './service.js';

export const overviewRoutes: Routes = async (app, { service }) => {
  app.get(
    '/v1/stats',
    {
      schema: {
        tags: ['overview'],
        summary: 'Count verdicts over time, by label and by agent',
        querystring: statsQuerySchema,
        response: { 200: statsSchema },
      },
    },
    ({ caller, query }) => countVerdicts(service, caller.tenant, query),
  );
};
