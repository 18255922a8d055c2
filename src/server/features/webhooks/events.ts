import { z } from 'zod';
import type { JsonObject } from '../../../common/json.js';

const JOB_NAMES = ['diagnosis', 'attribution', 'audit', 'training'] as const;

export type JobName = (typeof JOB_NAMES)[number];

export const eventTypeSchema = z.enum([
  'verdict.unsafe',
  'gate.bypassed',
  'approval.requested',
  'approval.decided',
  'risk.alert',
  ...JOB_NAMES.flatMap((name) => [`${name}.succeeded`, `${name}.failed`] as const),
  'webhook.test',
]);

export type EventType = z.infer<typeof eventTypeSchema>;

export interface WebhookEvent {
  type: EventType;
  data: JsonObject;
  /** The console page that shows it, such as `runs/ID`. */
  page?: string;
  /** Also goes here, signed with the tenant's callback secret. */
  callbackUrl?: string | undefined;
}
