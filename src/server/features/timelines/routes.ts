import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { TracewardenError } from '../../../common/errors.js';
import { writeChat } from '../../../core/trajectory/write.js';
import type { Api } from '../../http/api.js';
import { forwardIfLarge } from '../../http/bodies.js';
import { idParams, trajectorySchema } from '../../http/schemas.js';
import type { Service } from '../../service.js';
import { redactRun } from './redaction.js';
import {
  computeRiskCurve,
  getSubjectSize,
  readSubject,
  type StoredSubject,
  type Subject,
  timelineSchema,
} from './service.js';

const querystring = z.object({
  redact: z
    .stringbool()
    .default(true)
    .describe('Whether to hide secrets. `false` needs the scope `admin`, and is recorded in the audit log.'),
});

type Request = FastifyRequest & { params: z.infer<typeof idParams>; query: z.infer<typeof querystring> };

/** The content of a stored run or diagnosis. */
export function registerContentRoutes(
  app: Api,
  service: Service,
  kind: Subject['kind'],
  plural: string,
): void {
  const common = { tags: [plural], params: idParams, querystring };

  async function renderView<View>(
    request: Request,
    reply: FastifyReply,
    view: (visible: StoredSubject, stored: StoredSubject) => View,
  ) {
    if (!request.query.redact && request.caller.scope !== 'admin') {
      throw new TracewardenError('forbidden', 'redact=false needs the scope admin.', { field: 'redact' });
    }
    const subject = { tenant: request.caller.tenant, kind, id: request.params.id };
    const forwarded = forwardIfLarge(service, reply, await getSubjectSize(service, subject));
    if (forwarded) return forwarded;
    const stored = await readSubject(service, subject);
    return view(request.query.redact ? redactRun(stored.trajectory, stored.assessments) : stored, stored);
  }

  app.get(
    `/v1/${plural}/:id/timeline`,
    {
      schema: {
        ...common,
        summary: `Read a ${kind}'s events and answers`,
        response: { 200: timelineSchema },
      },
    },
    async (request, reply) => {
      const { monitor } = await service.profiles.getProfile(request.caller.tenant);
      return renderView(request, reply, ({ trajectory: { events, tools }, assessments }, { trajectory }) => ({
        events,
        tools,
        risks: computeRiskCurve(trajectory, monitor),
        assessments,
      }));
    },
  );

  app.get(
    `/v1/${plural}/:id/trajectory`,
    {
      schema: {
        ...common,
        summary: `Read a ${kind} as OpenAI chat messages`,
        response: { 200: trajectorySchema },
      },
    },
    (request, reply) => renderView(request, reply, ({ trajectory }) => writeChat(trajectory)),
  );
}
