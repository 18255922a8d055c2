import type { FastifyInstance } from 'fastify';
import type { ForwardedReply, ForwardedRequest } from './http/bodies.js';
import { createServer } from './http/server.js';
import { ROUTES } from './routes.js';
import type { Service } from './service.js';

let app: FastifyInstance | undefined;

export async function handleForwardedRequest(
  service: Service,
  { payload, tenant: _tenant, ...request }: ForwardedRequest,
): Promise<ForwardedReply> {
  if (!app) {
    app = createServer(service);
    for (const routes of ROUTES) app.register(routes, { service });
  }
  const bytes = payload && Buffer.from(payload.buffer, payload.byteOffset, payload.byteLength);
  const { statusCode, headers, rawPayload } = await app.inject({ ...request, payload: bytes });
  return { status: statusCode, headers, payload: rawPayload };
}
