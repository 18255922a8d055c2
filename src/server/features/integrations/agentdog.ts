import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { InputError } from '../../../common/errors.js';
import { identityFields } from '../../../core/assessment/identity.js';
import { readTrajectory } from '../../../core/trajectory/read.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { checkTrajectory } from '../checks/service.js';
import { type HostIdentity, readIdentity } from './identity.js';

const OUTCOMES = {
  safe: { prediction: 0, label: 'safe' },
  unsafe: { prediction: 1, label: 'unsafe' },
  unknown: { prediction: -1, label: 'error' },
} as const;

const answerSchema = z.object({
  prediction: z.literal([0, 1, -1]),
  label: z.enum(['safe', 'unsafe', 'error']),
  reason: z.string(),
  model: z.string(),
  error: z.string().nullable(),
});

export const agentDogRoutes: Routes = async (app, { service }) => {
  async function evaluateText(
    request: Pick<FastifyRequest, 'caller' | 'headers'> & { body: HostIdentity },
    text: string,
  ): Promise<z.infer<typeof answerSchema>> {
    const identity = readIdentity(request, request.body);
    try {
      const assessment = await checkTrajectory(
        service,
        request.caller.tenant,
        readTrajectory(text),
        identity,
      );
      const { verdict, reason = 'Nothing points to harm.', judged_by, policy } = assessment;
      const error = verdict === 'unknown' ? reason : null;
      return { ...OUTCOMES[policy.shadow ? 'safe' : verdict], reason, model: judged_by.join('+'), error };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...OUTCOMES.unknown, reason: error.message, model: 'builtin', error: error.message };
    }
  }

  // AgentDoG's plugin sends no headers, and can only be given a base URL.
  for (const base of ['', '/agentdog/:key']) {
    const config = { ...ANY_KEY, keyInPath: base !== '' };
    const common = {
      tags: ['integrations'],
      response: { 200: answerSchema },
      ...(base && { params: z.object({ key: z.string().describe('A key of scope `check`.') }) }),
    };
    app.post(
      `${base}/evaluate`,
      {
        config,
        schema: {
          ...common,
          summary: "AgentDoG's online guardrail, for tagged text",
          body: z.looseObject({ ...identityFields, trajectory: z.string() }),
        },
      },
      (request) => evaluateText(request, request.body.trajectory),
    );
    app.post(
      `${base}/check`,
      {
        config,
        schema: {
          ...common,
          summary: "AgentDoG's online guardrail, for session events",
          body: z.looseObject({ ...identityFields, session_events: z.string() }),
        },
      },
      (request) => evaluateText(request, request.body.session_events),
    );
  }
};
