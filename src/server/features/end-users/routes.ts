import { z } from 'zod';
import { identityFields } from '../../../core/assessment/identity.js';
import type { Routes } from '../../http/api.js';
import { eraseEndUser } from './service.js';

export const endUserRoutes: Routes = async (app, { service: { store } }) => {
  app.delete(
    '/v1/end-users/:id',
    {
      schema: {
        tags: ['end-users'],
        summary: 'Erase everything that is stored for an end user',
        params: z.object({ id: identityFields.end_user.unwrap() }),
        response: {
          200: z.object({
            erased: z.record(z.string(), z.int()).describe('The number of records of each kind.'),
          }),
        },
      },
    },
    async ({ caller, params }) => ({ erased: await eraseEndUser(store, caller.tenant, params.id) }),
  );
};
