import { z } from 'zod';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';
import { attemptSchema } from './attempt.js';
import { eventTypeSchema } from './events.js';

export const deliverySchema = z
  .object({
    id: z.string().describe('The `webhook-id` header, the same on every attempt.'),
    webhook_id: z.string(),
    url: z.string(),
    event: eventTypeSchema,
    status: z.enum(['pending', 'delivered', 'failed']),
    created_at: z.iso.datetime(),
    delivered_at: z.iso.datetime().optional().describe('When the receiver last accepted it.'),
    next_attempt_at: z.iso.datetime().optional().describe('Absent while the webhook is paused.'),
    attempts: z.array(attemptSchema),
    payload: z.object({
      type: eventTypeSchema,
      timestamp: z.iso.datetime(),
      data: z.record(z.string(), z.unknown()),
    }),
  })
  .meta({ id: 'Delivery' });

export type Delivery = z.infer<typeof deliverySchema>;

export interface DeliveryRecord {
  delivery: Delivery;
  /** The id of the only queue message that may make the next attempt, so that a duplicate starts no second series. */
  ticket?: string;
  retries: number;
}

/** Whether the delivery waits for its webhook to be resumed. */
export const isSuspended = ({ status, next_attempt_at }: Delivery) =>
  status === 'pending' && !next_attempt_at;

function getDeliveryTags({ delivery }: DeliveryRecord) {
  const { webhook_id, event, status, payload } = delivery;
  const { agent, end_user, run_id, diagnosis_id } = payload.data as Record<string, string | undefined>;
  return { webhook_id, event, status, agent, end_user, run_id, diagnosis_id };
}

export function getDeliveryCollection(store: Store): Collection<DeliveryRecord> {
  return new Collection(store, 'delivery', { getTags: getDeliveryTags });
}
