import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { InputError } from '../../common/errors.js';
import type { Service } from '../service.js';
import { shouldOffload } from '../workers/pools.js';

const ASSUMED_COMPRESSION_RATIO = 30;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export interface ForwardedRequest {
  tenant: string | undefined;
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  url: string;
  headers: FastifyRequest['headers'];
  payload: Uint8Array | undefined;
}

export interface ForwardedReply {
  status: number;
  headers: Record<string, string | string[] | number | undefined>;
  payload: Uint8Array;
}

class LargeBody {
  constructor(
    readonly bytes: Buffer,
    readonly decodedSizeBytes: number,
  ) {}
}

export function decodeText(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch (cause) {
    throw new InputError('The body is not valid UTF-8. Send it as that, uncompressed.', {
      field: 'body',
      cause,
    });
  }
}

export function decodeJson(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch (cause) {
    // The parser's own message quotes the body, which may hold a secret.
    const position = /position \d+/.exec(String(cause));
    throw new InputError(`The body is not valid JSON${position ? ` at ${position}` : ''}.`, {
      field: 'body',
      cause,
    });
  }
}

/**
 * Reads the bodies of `scope`'s routes with `decode`, whatever their content type. A large one is not decoded
 * here: its whole request goes to a pool thread.
 */
export function registerBodyParser(
  scope: Pick<FastifyInstance, 'removeAllContentTypeParsers' | 'addContentTypeParser'>,
  decode: (bytes: Buffer, request: FastifyRequest) => unknown,
): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<Buffer>(
    ['application/json', '*'],
    { parseAs: 'buffer' },
    (request, bytes, done) => {
      const size = bytes.length * (request.headers['content-encoding'] ? ASSUMED_COMPRESSION_RATIO : 1);
      let body: unknown;
      try {
        if (bytes.length) body = shouldOffload(size) ? new LargeBody(bytes, size) : decode(bytes, request);
      } catch (error) {
        return done(error as Error);
      }
      done(null, body);
    },
  );
}

/** Answers the request from a pool thread, which runs the same routes. */
async function forwardRequest(
  { workers }: Service,
  request: FastifyRequest,
  reply: FastifyReply,
  sizeBytes: number,
): Promise<never> {
  const { body, url, id } = request;
  request.isForwarded = true;
  const payload =
    body instanceof LargeBody
      ? body.bytes
      : body === undefined
        ? undefined
        : Buffer.from(JSON.stringify(body));
  const { 'transfer-encoding': _chunked, 'content-length': _length, ...otherHeaders } = request.headers;
  const headers = { ...otherHeaders, 'x-request-id': id };
  const method = request.method as ForwardedRequest['method'];
  const forwarded = { tenant: request.caller?.tenant, method, url, headers, payload };
  const answer = await workers.runSized('handleForwardedRequest', forwarded, sizeBytes);
  const { connection: _connection, date: _date, ...answered } = answer.headers;
  const { buffer, byteOffset, byteLength } = answer.payload;
  return reply
    .code(answer.status)
    .headers(answered)
    .send(Buffer.from(buffer, byteOffset, byteLength)) as never;
}

export function forwardLargeBodies(app: FastifyInstance, service: Service): void {
  app.addHook('preValidation', (request, reply, done) => {
    if (request.body instanceof LargeBody)
      forwardRequest(service, request, reply, request.body.decodedSizeBytes).catch(done);
    else done();
  });
}

declare module '../workers/tasks.js' {
  interface Tasks {
    handleForwardedRequest: { input: ForwardedRequest; output: ForwardedReply };
  }
}

/** Forwards a request that must load `storedBytes` from the store. Returns undefined if it may run inline. */
export function forwardIfLarge(
  service: Service,
  reply: FastifyReply,
  storedBytes: number,
): Promise<never> | undefined {
  return shouldOffload(storedBytes) ? forwardRequest(service, reply.request, reply, storedBytes) : undefined;
}
