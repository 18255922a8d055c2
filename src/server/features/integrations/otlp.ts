import { gunzipSync } from 'node:zlib';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { getErrorMessage, InputError, TracewardenError } from '../../../common/errors.js';
import { assessmentSchema } from '../../../core/assessment/assessment.js';
import { readSpans } from '../../../core/trajectory/formats/spans.js';
import { ANY_KEY, type Routes } from '../../http/api.js';
import { decodeJson, forwardIfLarge, registerBodyParser } from '../../http/bodies.js';
import { idParams, idSchema } from '../../http/schemas.js';
import { readIdentity } from './identity.js';
import { readTraceIdentities } from './otlp-identity.js';
import { decodeRequest, encodeResponse } from './otlp-protobuf.js';
import { assessStoredTrace, assessTrace, getTraceBytes } from './traces.js';

const PROTOBUF = 'application/x-protobuf';
const tags = ['integrations'];

const isProtobuf = ({ headers }: FastifyRequest) =>
  /^application\/(?:x-)?protobuf/i.test(headers['content-type'] ?? '');

function decompress(bytes: Buffer, encoding: string | undefined, maxOutputLength: number): Buffer {
  if (!encoding || encoding === 'identity') return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength });
  } catch (cause) {
    if (cause instanceof RangeError) {
      throw new TracewardenError(
        'too_large',
        `The body decompresses to more than MAX_BODY_BYTES (${maxOutputLength}).`,
      );
    }
    throw new InputError(`The body is not gzip: ${getErrorMessage(cause)}`, { field: 'content-encoding' });
  }
}

export const otlpRoutes: Routes = async (app, { service }) => {
  registerBodyParser(app, (encoded, request) => {
    const bytes = decompress(encoded, request.headers['content-encoding'], service.config.MAX_BODY_BYTES);
    return isProtobuf(request) ? decodeRequest(bytes) : decodeJson(bytes);
  });

  app.post(
    '/v1/traces',
    {
      config: ANY_KEY,
      schema: {
        tags,
        summary: 'OTLP/HTTP traces, in JSON or protobuf, plain or gzipped',
        body: z.looseObject({ resourceSpans: z.array(z.unknown()).optional() }).nullish(),
        response: {
          200: z.object({
            partialSuccess: z.object({ rejectedSpans: z.int(), errorMessage: z.string() }).optional(),
          }),
        },
      },
    },
    async (request, reply) => {
      const partialSuccess = { rejectedSpans: 0, errorMessage: '' };
      const resourceSpans = request.body?.resourceSpans ?? [];
      const spansByTrace = Map.groupBy(readSpans(resourceSpans), ({ traceId }) => traceId);
      const identities = readTraceIdentities(resourceSpans);
      for (const traceId of new Set([...spansByTrace.keys(), ...identities.keys()])) {
        const defaults = identities.get(traceId);
        const spans = spansByTrace.get(traceId) ?? [];
        // The end user is often named only on a root span that is not about the agent.
        if (!spans.length && !defaults?.end_user) continue;
        try {
          if (!idSchema.safeParse(traceId).success || spans.some(({ spanId }) => !spanId)) {
            throw new InputError('A span needs a traceId and a spanId.');
          }
          const identity = readIdentity(request, {}, defaults);
          await assessTrace(service, { caller: request.caller, traceId, spans, identity });
        } catch (error) {
          // The exporter retries these two. Any other refusal concerns one trace, and must not lose the rest.
          if (
            !(error instanceof TracewardenError) ||
            error.code === 'unavailable' ||
            error.code === 'rate_limited'
          )
            throw error;
          partialSuccess.rejectedSpans += spans.length;
          partialSuccess.errorMessage = error.message;
        }
      }
      const response = partialSuccess.rejectedSpans ? { partialSuccess } : {};
      return isProtobuf(request) ? reply.type(PROTOBUF).send(encodeResponse(response) as never) : response;
    },
  );

  app.get(
    '/v1/traces/:id',
    {
      schema: {
        tags,
        summary: 'Assess a trace as it stands',
        params: idParams,
        response: { 200: assessmentSchema },
      },
    },
    async ({ caller, params }, reply) => {
      const traceId = params.id.toLowerCase();
      const forwarded = forwardIfLarge(service, reply, await getTraceBytes(service, caller, traceId));
      return forwarded ?? assessStoredTrace(service, caller, traceId);
    },
  );
};
