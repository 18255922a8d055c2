import { Webhook as Signer } from 'standardwebhooks';
import { z } from 'zod';
import { getErrorMessage } from '../../../common/errors.js';
import { parseRetryAfterMs } from '../../../common/retry-after.js';
import { type Post, sendPostRequest } from '../../outbound/request.js';

const MAX_RETRY_AFTER_MS = 24 * 3600 * 1000;

export const attemptSchema = z.object({
  at: z.iso.datetime(),
  duration_ms: z.number(),
  status: z.int().optional().describe("The receiver's HTTP status."),
  error: z.string().optional(),
});

export type Attempt = z.infer<typeof attemptSchema>;

/** Sends one Standard Webhooks message. `retryAfterMs` is the receiver's Retry-After, or 0. */
export async function attemptDelivery(
  url: string,
  id: string,
  secrets: string[],
  options: Post,
): Promise<{ attempt: Attempt; retryAfterMs: number }> {
  const now = new Date();
  const headers = {
    ...options.headers,
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': secrets.map((secret) => new Signer(secret).sign(id, now, options.body)).join(' '),
  };
  const getTiming = () => ({ at: now.toISOString(), duration_ms: Date.now() - now.getTime() });
  try {
    const response = await sendPostRequest(new URL(url), { ...options, headers });
    const retryAfterMs = Math.min(parseRetryAfterMs(response.headers['retry-after']), MAX_RETRY_AFTER_MS);
    return { attempt: { ...getTiming(), status: response.statusCode }, retryAfterMs };
  } catch (error) {
    return {
      attempt: { ...getTiming(), error: getErrorMessage(error) || 'The connection failed' },
      retryAfterMs: 0,
    };
  }
}
