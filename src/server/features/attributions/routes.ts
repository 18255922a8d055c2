import type { z } from 'zod';
import { attributionRequestSchema, attributionSchema } from '../../../attribution/schema.js';
import { InputError, TracewardenError } from '../../../common/errors.js';
import { type Identity, identityFields, pickIdentity } from '../../../core/assessment/identity.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import {
  callbackField,
  formatSchema,
  idempotencyHeaders,
  idSchema,
  readBodyTrajectory,
  trajectorySchema,
} from '../../http/schemas.js';
import { Jobs, type Submission } from '../../jobs/jobs.js';
import { createJobCollection, type JobSource } from '../../jobs/records.js';
import { acceptedSchema, registerJobRoutes, sendAccepted } from '../../jobs/routes.js';
import type { Service } from '../../service.js';
import type { Principal } from '../keys/principal.js';
import { ATTRIBUTION, type AttributionInput, attributionSummarySchema } from './job.js';

const requestSchema = attributionRequestSchema.extend({
  trajectory: trajectorySchema.optional(),
  format: formatSchema,
  ...identityFields,
  run_id: idSchema.optional().describe('A stored run, in place of `trajectory`. Needs an admin key.'),
  diagnosis_id: idSchema
    .optional()
    .describe("A diagnosis's run, in place of `trajectory`. Needs an admin key."),
  ...callbackField,
});

async function readSourceIdentity(
  service: Service,
  tenant: string,
  { kind, id }: JobSource,
): Promise<Identity> {
  if (kind === 'run') return pickIdentity((await service.runs.records.require(tenant, id)).value);
  return pickIdentity((await createJobCollection(service.store, kind).require(tenant, id)).value.job);
}

async function buildSubmission(
  service: Service,
  { tenant, scope }: Principal,
  body: z.infer<typeof requestSchema>,
): Promise<Submission<AttributionInput>> {
  const { trajectory, format, run_id, diagnosis_id, callback_url: callbackUrl } = body;
  if ([trajectory, run_id, diagnosis_id].filter((source) => source !== undefined).length !== 1) {
    throw new InputError('Give exactly one of trajectory, run_id and diagnosis_id.', { field: 'trajectory' });
  }
  const request = attributionRequestSchema.parse(body);
  const id = run_id ?? diagnosis_id;
  if (id === undefined) {
    const input = { request, source: readBodyTrajectory({ trajectory, format }) };
    return { input, identity: pickIdentity(body), callbackUrl };
  }
  if (scope !== 'admin') throw new TracewardenError('forbidden', 'Only an admin key may read stored runs.');
  const source = { kind: run_id ? 'run' : 'diagnosis', id } as const;
  const identity = await readSourceIdentity(service, tenant, source);
  return { input: { request, source }, source, identity, callbackUrl };
}

export const attributionRoutes: Routes = async (app, { service }) => {
  const jobs = new Jobs(service, ATTRIBUTION);

  app.post(
    '/v1/attributions',
    {
      config: ANY_KEY,
      schema: {
        tags: ['attributions'],
        summary: 'Queue a ranking of the steps and sentences that drove an action',
        headers: idempotencyHeaders,
        body: requestSchema,
        response: { 202: acceptedSchema },
      },
    },
    async ({ caller, headers, body }, reply) => {
      if (body.scorer === 'likelihood' && !service.guard) {
        throw new InputError('The likelihood scorer needs a guard model, and this service has none.', {
          field: 'scorer',
        });
      }
      const submission = await buildSubmission(service, caller, body);
      return sendAccepted(reply, jobs, await jobs.submit(caller, [submission], headers['idempotency-key']));
    },
  );

  registerJobRoutes(app, jobs, { result: attributionSchema, summary: attributionSummarySchema });
};
