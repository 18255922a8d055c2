import { randomUUID } from 'node:crypto';
import { maxHeaderSize, STATUS_CODES } from 'node:http';
import type { Duplex } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type ErrorCode, TracewardenError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';

const STATUSES: Record<ErrorCode, number> = {
  invalid_input: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  rate_limited: 429,
  unavailable: 503,
};

export const PROBLEM_TYPE = 'application/problem+json';

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.string(),
    detail: z.string(),
    field: z.string().optional().describe('The invalid part of the request.'),
    message_count: z.int().optional().describe('On an `offset` conflict: how many messages the run has.'),
    request_id: z.string(),
  })
  .meta({ id: 'Problem', description: 'An RFC 9457 problem document.' });

/** What a caller may be told of an error. Anything unforeseen is a 500 that says nothing of its cause. */
export function toProblem(error: unknown, request: FastifyRequest) {
  if (error instanceof TracewardenError) {
    return { status: STATUSES[error.code], code: error.code, detail: error.message, ...error.details };
  }
  const status = isObject(error) ? Number(error.statusCode) : 500;
  if (status === 413) {
    const detail = `The body is larger than MAX_BODY_BYTES (${request.routeOptions.bodyLimit}).`;
    return { status, code: 'too_large', detail, field: 'body' };
  }
  if (status >= 400 && status < 500 && error instanceof Error) {
    return { status, code: 'invalid_input', detail: error.message };
  }
  request.log.error({ err: error }, 'a request failed');
  return { status: 500, code: 'internal', detail: 'The service failed. Its log has this request id.' };
}

export function sendProblem(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, detail, field, retryAfterSeconds, messageCount } = {
    field: undefined,
    retryAfterSeconds: undefined,
    messageCount: undefined,
    ...toProblem(error, request),
  };
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  const problem = {
    type: 'about:blank',
    title: STATUS_CODES[status],
    status,
    code,
    detail,
    field,
    message_count: messageCount,
    request_id: request.id,
  };
  reply.code(status).type(PROBLEM_TYPE).send(JSON.stringify(problem));
}

const CLIENT_ERRORS: Record<string, [status: number, code: ErrorCode, detail: string]> = {
  HPE_HEADER_OVERFLOW: [431, 'too_large', `The URL and headers are longer than ${maxHeaderSize} bytes.`],
  ERR_HTTP_REQUEST_TIMEOUT: [408, 'invalid_input', 'The request took too long to arrive.'],
};

/** Responds to bytes that could not be parsed as a request. */
export function handleClientError(error: { code: string }, socket: Duplex): void {
  const [status, code, detail] = CLIENT_ERRORS[error.code] ?? [
    400,
    'invalid_input',
    'The request is not valid HTTP.',
  ];
  const title = STATUS_CODES[status];
  const body = JSON.stringify({ type: 'about:blank', title, status, code, detail, request_id: randomUUID() });
  const head = `HTTP/1.1 ${status} ${title}\r\ncontent-type: ${PROBLEM_TYPE}\r\ncontent-length: ${body.length}`;
  if (socket.writable) socket.write(`${head}\r\nconnection: close\r\n\r\n${body}`);
  socket.destroy();
}
