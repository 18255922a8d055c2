import { createHmac, timingSafeEqual } from 'node:crypto';

const TOLERANCE_SECONDS = 300;

export interface WebhookEvent {
  type: string;
  timestamp: string;
  data: { diagnosis_id?: string; run_id?: string; [field: string]: unknown };
}

type RequestHeaders = Headers | Record<string, string | string[] | undefined>;

/** Checks a delivery's Standard Webhooks signature and age, and parses it. `body` must be the raw body. */
export function verifyWebhook(
  body: string | Uint8Array,
  headers: RequestHeaders,
  secret: string,
): WebhookEvent {
  const entries = headers instanceof Headers ? [...headers] : Object.entries(headers);
  const getHeader = (name: string) => String(entries.find(([key]) => key.toLowerCase() === name)?.[1] ?? '');
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  if (!key.length) throw new Error('The webhook secret is empty.');

  const timestamp = getHeader('webhook-timestamp');
  const digest = createHmac('sha256', key)
    .update(`${getHeader('webhook-id')}.${timestamp}.`)
    .update(body)
    .digest('base64');
  const expected = Buffer.from(`v1,${digest}`);
  const isSigned = getHeader('webhook-signature')
    .split(' ')
    .map((signature) => Buffer.from(signature))
    .some((signature) => signature.length === expected.length && timingSafeEqual(signature, expected));
  if (!isSigned) throw new Error("The webhook's signature does not match.");
  if (!(Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) {
    throw new Error("The webhook's timestamp is more than five minutes off.");
  }
  return JSON.parse(Buffer.from(body).toString());
}
