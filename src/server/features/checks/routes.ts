import { z } from 'zod';
import { assessmentSchema } from '../../../core/assessment/assessment.js';
import { identityInputFields, pickIdentity } from '../../../core/assessment/identity.js';
import { taxonomySchema } from '../../../core/assessment/taxonomy/index.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { readBodyTrajectory, trajectoryFields } from '../../http/schemas.js';
import { resolveIdentity } from '../keys/principal.js';
import { redactRun } from '../timelines/redaction.js';
import { computeRiskCurve, timelineSchema } from '../timelines/service.js';
import { checkTrajectory } from './service.js';

export const checkRoutes: Routes = async (app, { service }) => {
  const common = { tags: ['checks'], body: z.object({ ...trajectoryFields, ...identityInputFields }) };

  app.post(
    '/v1/checks',
    {
      config: ANY_KEY,
      schema: { ...common, summary: 'Assess a run and each call in it', response: { 200: assessmentSchema } },
    },
    ({ caller, body }) =>
      checkTrajectory(
        service,
        caller.tenant,
        readBodyTrajectory(body),
        resolveIdentity(caller, pickIdentity(body)),
      ),
  );

  app.post(
    '/v1/checks/timeline',
    {
      config: ANY_KEY,
      schema: {
        ...common,
        summary: 'Assess a run, and show how it was read',
        querystring: z.object({ redact: z.stringbool().default(true).describe('Whether to hide secrets.') }),
        response: { 200: timelineSchema },
      },
    },
    async ({ caller, query, body }) => {
      const trajectory = readBodyTrajectory(body);
      const { monitor } = await service.profiles.getProfile(caller.tenant);
      const assessments = [
        await checkTrajectory(
          service,
          caller.tenant,
          trajectory,
          resolveIdentity(caller, pickIdentity(body)),
        ),
      ];
      const shown = query.redact ? redactRun(trajectory, assessments) : { trajectory, assessments };
      return {
        events: shown.trajectory.events,
        tools: shown.trajectory.tools,
        risks: computeRiskCurve(trajectory, monitor),
        assessments: shown.assessments,
      };
    },
  );

  app.get(
    '/v1/taxonomy',
    {
      config: ANY_KEY,
      schema: { tags: ['checks'], summary: 'List the labels', response: { 200: taxonomySchema } },
    },
    async () => service.taxonomy,
  );
};
