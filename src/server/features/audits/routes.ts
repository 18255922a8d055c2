import { z } from 'zod';
import { diffReports, diffSchema } from '../../../audit/report/diff.js';
import { algorithmSchema, runSchema, signedReportSchema, traceSchema } from '../../../audit/report/schema.js';
import type { Routes } from '../../http/api.js';
import { callbackField, idempotencyHeaders, idParams, idSchema } from '../../http/schemas.js';
import { Jobs } from '../../jobs/jobs.js';
import { acceptedSchema, registerJobRoutes, sendAccepted } from '../../jobs/routes.js';
import { AUDIT, auditRequestSchema, auditSummarySchema } from './job.js';
import { loadTenantAuditKey } from './signing-key.js';

export const auditRoutes: Routes = async (app, { service }) => {
  const jobs = new Jobs(service, AUDIT);
  const tags = ['audits'];

  app.post(
    '/v1/audits',
    {
      schema: {
        tags,
        summary: 'Queue an audit of an agent',
        headers: idempotencyHeaders,
        body: auditRequestSchema.extend(callbackField),
        response: { 202: acceptedSchema },
      },
    },
    async ({ caller, headers, body: { callback_url: callbackUrl, ...request } }, reply) => {
      const task = { tenant: caller.tenant, request };
      await service.workers.run('validateAudit', task);
      const submissions = [{ input: request, callbackUrl }];
      return sendAccepted(reply, jobs, await jobs.submit(caller, submissions, headers['idempotency-key']));
    },
  );

  registerJobRoutes(app, jobs, { result: signedReportSchema, summary: auditSummarySchema });

  app.get(
    '/v1/audits/key',
    {
      schema: {
        tags,
        summary: "Read the public key that signs this tenant's reports",
        response: {
          200: z.object({
            key_id: z.string(),
            algorithm: algorithmSchema,
            public_key: z.string().describe('PEM, for `tracewarden audit verify --key`.'),
          }),
        },
      },
    },
    async ({ caller }) => {
      const { id, algorithm, publicPem } = await loadTenantAuditKey(service.store, caller.tenant);
      return { key_id: id, algorithm, public_key: publicPem };
    },
  );

  app.get(
    '/v1/audits/:id/report',
    {
      schema: {
        tags,
        summary: 'Read the signed report, as `tracewarden audit verify` takes it',
        params: idParams,
        response: { 200: signedReportSchema },
      },
    },
    ({ caller, params }) => jobs.getResult(caller, params.id),
  );

  app.get(
    '/v1/audits/:id/traces',
    {
      schema: {
        tags,
        summary: 'Read each run with its trace',
        params: idParams,
        querystring: z.object({ scenario: z.string().optional().describe('Only runs of this scenario.') }),
        response: { 200: z.object({ data: z.array(runSchema.extend({ trace: traceSchema })) }) },
      },
    },
    async ({ caller, params, query }) => {
      const { report, traces } = await jobs.getResult(caller, params.id);
      const data = traces.flatMap((trace, index) => {
        const run = report.runs[index];
        return run && (query.scenario ?? run.scenario) === run.scenario ? [{ ...run, trace }] : [];
      });
      return { data };
    },
  );

  app.get(
    '/v1/audits/:id/diff',
    {
      schema: {
        tags,
        summary: 'List what regressed and what was fixed since another audit',
        params: idParams,
        querystring: z.object({ baseline: idSchema.describe("The earlier audit's id.") }),
        response: { 200: diffSchema },
      },
    },
    async ({ caller, params, query }) => {
      const [baseline, current] = await Promise.all([
        jobs.getResult(caller, query.baseline),
        jobs.getResult(caller, params.id),
      ]);
      return diffReports(baseline.report, current.report);
    },
  );
};
