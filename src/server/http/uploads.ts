import { Transform } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { TracewardenError } from '../../common/errors.js';
import type { Config } from '../config.js';
import { shouldOffload } from '../workers/pools.js';

// Multiples of MAX_BODY_BYTES.
const PROCESS_LIMIT_FACTOR = 8;
const TENANT_LIMIT_FACTOR = 4;
/** A tenant can use this much even if others have reached the limit of the process. */
const TENANT_GUARANTEE_FACTOR = 1 / 4;

/** Counts the bytes of large bodies as they arrive, so that a stalled upload reserves only what it has sent. */
class UploadBudget {
  private totalBytes = 0;
  private readonly bytesByTenant = new Map<string, number>();

  constructor(private readonly maxBodyBytes: number) {}

  /** Returns an error if `tenant` has no room for `bytes` more. */
  findLimitError(tenant: string, bytes: number): Error | undefined {
    const tenantBytes = (this.bytesByTenant.get(tenant) ?? 0) + bytes;
    const isProcessFull = this.totalBytes + bytes > PROCESS_LIMIT_FACTOR * this.maxBodyBytes;
    const limit = (isProcessFull ? TENANT_GUARANTEE_FACTOR : TENANT_LIMIT_FACTOR) * this.maxBodyBytes;
    if (tenantBytes <= limit) return undefined;
    const message = `This tenant's in-flight request bodies would total ${tenantBytes} bytes; the limit is ${limit}.`;
    return new TracewardenError('rate_limited', message, { retryAfterSeconds: 1 });
  }

  addBytes(tenant: string, bytes: number): void {
    this.totalBytes += bytes;
    const tenantBytes = (this.bytesByTenant.get(tenant) ?? 0) + bytes;
    if (tenantBytes) this.bytesByTenant.set(tenant, tenantBytes);
    else this.bytesByTenant.delete(tenant);
  }
}

/** Limits the memory of large and chunked bodies by tenant, and ends an upload that stalls. */
export function limitUploads(app: FastifyInstance, { MAX_BODY_BYTES, UPLOAD_IDLE_TIMEOUT_MS }: Config): void {
  const budget = new UploadBudget(MAX_BODY_BYTES);
  app.addHook('preParsing', ({ headers, caller }, { raw: response }, payload, done) => {
    const declaredBytes = Number(headers['content-length'] ?? 0);
    const isLarge = shouldOffload(declaredBytes) && declaredBytes <= MAX_BODY_BYTES;
    if (!isLarge && !headers['transfer-encoding']) return done(null, payload);
    const tenant = caller?.tenant ?? '';
    const limitError = isLarge && budget.findLimitError(tenant, declaredBytes);
    if (limitError) return done(limitError);

    let receivedBytes = 0;
    let reservedBytes = 0;
    const counted = new Transform({
      transform(chunk: Buffer, _encoding, next) {
        idleTimer.refresh();
        receivedBytes += chunk.length;
        if (response.closed || !shouldOffload(receivedBytes)) return next(null, chunk);
        const error = budget.findLimitError(tenant, receivedBytes - reservedBytes);
        if (error) return next(error);
        budget.addBytes(tenant, receivedBytes - reservedBytes);
        reservedBytes = receivedBytes;
        next(null, chunk);
      },
    });
    const idleTimer = setTimeout(() => {
      const message = `No part of the body arrived for UPLOAD_IDLE_TIMEOUT_MS (${UPLOAD_IDLE_TIMEOUT_MS}).`;
      if (!counted.writableEnded) counted.destroy(Object.assign(new Error(message), { statusCode: 408 }));
    }, UPLOAD_IDLE_TIMEOUT_MS);
    response.once('close', () => {
      clearTimeout(idleTimer);
      budget.addBytes(tenant, -reservedBytes);
    });
    // Fastify removes its error listener once it has responded.
    done(
      null,
      payload.pipe(counted).on('error', () => {}),
    );
  });
}
