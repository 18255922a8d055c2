import { randomBytes, randomUUID } from 'node:crypto';
import { z } from 'zod';
import { InputError, TracewardenError } from '../../../common/errors.js';
import { destinationSchema } from '../../outbound/destination.js';
import { Collection } from '../../storage/collection.js';
import { createQueueMessage, type QueueMessage, type Store } from '../../storage/store.js';
import { eventTypeSchema } from './events.js';
import { webhookFormatSchema } from './formats.js';

/** The `webhook_id` of deliveries to a request's own `callback_url`. */
export const CALLBACK = 'callback';
/** Prefixes a webhook's id in the queue message that reschedules its suspended deliveries. */
export const RESUME_PREFIX = 'resume/';

const MAX_WEBHOOK_COUNT = 50;
const MAX_HEADER_COUNT = 20;
const SECRET_OVERLAP_MS = 24 * 3600 * 1000;
// All of a tenant's webhooks are one document, so that announcing an event takes one read and no cache.
const REGISTRY_ID = 'all';
const HEADER_NAME_PATTERN = /^[\w!#$%&'*+.^`|~-]{1,100}$/;
const RESERVED_HEADER_PATTERN =
  /^(?:host|connection|expect|upgrade|te|trailer|transfer-encoding|content-(?:length|encoding)|webhook-(?:id|timestamp|signature))$/i;

const headersSchema = z
  .record(
    z.string(),
    z.string().regex(/^[\x20-\x7e]{1,4096}$/, 'Expected 1 to 4096 printable ASCII characters'),
  )
  .superRefine((headers, context) => {
    const names = Object.keys(headers);
    if (names.length > MAX_HEADER_COUNT) context.addIssue(`Expected up to ${MAX_HEADER_COUNT} headers`);
    for (const name of names) {
      if (HEADER_NAME_PATTERN.test(name) && !RESERVED_HEADER_PATTERN.test(name)) continue;
      context.addIssue({ code: 'custom', path: [name], message: 'This header name is invalid or reserved' });
    }
  })
  .describe('Sent with each delivery, such as `Authorization`. The values are never returned.');

const publicFields = {
  url: destinationSchema,
  events: z.array(eventTypeSchema).min(1).max(100),
  description: z.string().max(200).optional(),
  format: webhookFormatSchema.optional().describe('The shape of the body. The default is `standard`.'),
};

export const webhookInputSchema = z.strictObject({ ...publicFields, headers: headersSchema.optional() });

export const webhookChangesSchema = webhookInputSchema.extend({ enabled: z.boolean() }).partial();

export const webhookSchema = z
  .object({
    id: z.string(),
    ...publicFields,
    header_names: z.array(z.string()).optional(),
    enabled: z.boolean().describe('While false, events wait.'),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'Webhook' });

export type Webhook = z.infer<typeof webhookSchema>;

interface WebhookSecrets {
  current: string;
  previous?: { secret: string; until: number };
  headers?: Record<string, string>;
}

export interface Registry {
  webhooks: Webhook[];
  secrets: Record<string, WebhookSecrets>;
}

const generateSecret = () => `whsec_${randomBytes(32).toString('base64')}`;
const createEmptyRegistry = (): Registry => ({ webhooks: [], secrets: {} });

/** After a rotation the previous secret signs too, for `SECRET_OVERLAP_MS`. */
export function getSigningSecrets({ secrets }: Registry, id: string): string[] {
  const secret = secrets[id];
  if (!secret) return [];
  const { current, previous } = secret;
  return previous && previous.until > Date.now() ? [current, previous.secret] : [current];
}

function setHeaders(
  { secrets }: Registry,
  webhook: Webhook,
  headers: Record<string, string> | undefined,
): void {
  const webhookSecrets = secrets[webhook.id];
  if (!headers || !webhookSecrets) return;
  webhookSecrets.headers = headers;
  webhook.header_names = Object.keys(headers);
}

export class Subscriptions {
  private readonly registries: Collection<Registry>;

  constructor(private readonly store: Store) {
    this.registries = new Collection(store, 'webhook');
  }

  async read(tenant: string): Promise<Registry> {
    return (await this.registries.get(tenant, REGISTRY_ID))?.value ?? createEmptyRegistry();
  }

  async get(tenant: string, id: string): Promise<Webhook> {
    return this.requireWebhook(await this.read(tenant), id);
  }

  create(
    tenant: string,
    { headers, ...input }: z.infer<typeof webhookInputSchema>,
  ): Promise<Webhook & { secret: string }> {
    const webhook = { id: randomUUID(), ...input, enabled: true, created_at: new Date().toISOString() };
    return this.changeRegistry(tenant, (registry) => {
      if (registry.webhooks.push(webhook) > MAX_WEBHOOK_COUNT) {
        throw new TracewardenError(
          'conflict',
          `A tenant may have ${MAX_WEBHOOK_COUNT} webhooks. Delete one first.`,
        );
      }
      const secret = generateSecret();
      registry.secrets[webhook.id] = { current: secret };
      setHeaders(registry, webhook, headers);
      return { ...webhook, secret };
    });
  }

  update(
    tenant: string,
    id: string,
    { headers, ...changes }: z.infer<typeof webhookChangesSchema>,
  ): Promise<Webhook> {
    const applyChanges = (registry: Registry) => {
      const webhook = this.requireWebhook(registry, id);
      const isNewOrigin = new URL(changes.url ?? webhook.url).origin !== new URL(webhook.url).origin;
      if (isNewOrigin && webhook.header_names?.length && !headers) {
        const message =
          'The stored headers are not sent to another origin. Give headers with the new url, or {} for none.';
        throw new InputError(message, { field: 'headers' });
      }
      setHeaders(registry, webhook, headers);
      return Object.assign(webhook, changes);
    };
    return this.changeRegistry(
      tenant,
      applyChanges,
      changes.enabled ? [createResumeMessage(tenant, id)] : [],
    );
  }

  /** Its suspended deliveries are rescheduled, and then fail. */
  delete(tenant: string, id: string): Promise<void> {
    const removeWebhook = (registry: Registry) => {
      registry.webhooks.splice(registry.webhooks.indexOf(this.requireWebhook(registry, id)), 1);
      delete registry.secrets[id];
    };
    return this.changeRegistry(tenant, removeWebhook, [createResumeMessage(tenant, id)]);
  }

  rotateSecret(tenant: string, id: string): Promise<string> {
    return this.changeRegistry(tenant, (registry) => {
      if (id !== CALLBACK) this.requireWebhook(registry, id);
      const secrets = registry.secrets[id];
      const previous = secrets && { secret: secrets.current, until: Date.now() + SECRET_OVERLAP_MS };
      const current = generateSecret();
      registry.secrets[id] = { ...secrets, current, previous };
      return current;
    });
  }

  /** Generates the secret on first use. */
  async getCallbackSecret(tenant: string): Promise<string> {
    const [existing] = getSigningSecrets(await this.read(tenant), CALLBACK);
    if (existing) return existing;
    return this.changeRegistry(tenant, ({ secrets }) => {
      secrets[CALLBACK] ??= { current: generateSecret() };
      return secrets[CALLBACK].current;
    });
  }

  private requireWebhook({ webhooks }: Registry, id: string): Webhook {
    const found = webhooks.find((webhook) => webhook.id === id);
    if (!found) throw this.registries.notFound();
    return found;
  }

  private async changeRegistry<Result>(
    tenant: string,
    edit: (registry: Registry) => Result,
    tickets: QueueMessage[] = [],
  ): Promise<Result> {
    for (;;) {
      const current = await this.registries.get(tenant, REGISTRY_ID);
      const registry = current?.value ?? createEmptyRegistry();
      const result = edit(registry);
      const writes = [this.registries.put(tenant, REGISTRY_ID, current, registry)];
      if (await this.store.commit({ writes, tickets, durable: true })) return result;
    }
  }
}

function createResumeMessage(tenant: string, webhookId: string): QueueMessage {
  return createQueueMessage('deliveries', tenant, RESUME_PREFIX + webhookId);
}
