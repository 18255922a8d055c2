import { z } from 'zod';
import type { Routes } from '../../http/api.js';
import { createPageSchema, pageQuery } from '../../http/schemas.js';
import { auditEntrySchema } from './service.js';

export const auditLogRoutes: Routes = async (app, { service: { auditLog } }) => {
  app.get(
    '/v1/audit-log',
    {
      schema: {
        tags: ['audit-log'],
        summary: 'List who approved, changed, erased or read unredacted content',
        querystring: pageQuery.extend({
          actor: z.string().optional().describe("An actor's id."),
          action: z.string().optional(),
          resource: z.string().optional(),
        }),
        response: { 200: createPageSchema(auditEntrySchema) },
      },
    },
    ({ caller, query: { actor, action, resource, ...page } }) =>
      auditLog.listEntries(caller.tenant, { ...page, tags: { actor, action, resource } }),
  );
};
