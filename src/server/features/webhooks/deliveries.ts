import { randomUUID } from 'node:crypto';
import { TracewardenError } from '../../../common/errors.js';
import { redactJson } from '../../../core/analysis/sensitive/index.js';
import type { Config } from '../../config.js';
import type { RunSecrets } from '../../redaction/run-secrets.js';
import type { Collection, Page, PageQuery, Stored } from '../../storage/collection.js';
import { createQueueMessage, type QueueMessage, type Store, type Transaction } from '../../storage/store.js';
import { type Attempt, attemptDelivery } from './attempt.js';
import { type Delivery, type DeliveryRecord, getDeliveryCollection, isSuspended } from './delivery.js';
import type { WebhookEvent } from './events.js';
import { formatDeliveryBody } from './formats.js';
import {
  CALLBACK,
  getSigningSecrets,
  RESUME_PREFIX,
  type Registry,
  type Subscriptions,
} from './subscriptions.js';

const HTTP_GONE = 410;
const MAX_ATTEMPT_COUNT = 30;
const JITTER_FRACTION = 0.1;

// These are the caller's own identifiers, and must be returned as they were sent.
const isIdentifier = (name: string) => name.endsWith('_id') || name === 'agent' || name === 'end_user';

const findWebhook = ({ webhooks }: Registry, id: string) => webhooks.find((webhook) => webhook.id === id);

export class Deliveries {
  private readonly records: Collection<DeliveryRecord>;

  constructor(
    private readonly store: Store,
    private readonly subscriptions: Subscriptions,
    private readonly runSecrets: RunSecrets,
    private readonly config: Config,
  ) {
    this.records = getDeliveryCollection(store);
  }

  /** Commit the result together with the cause of the events, so that a crash cannot store only one of them. */
  async prepareDeliveries(
    tenant: string,
    events: WebhookEvent[],
  ): Promise<Required<Omit<Transaction, 'durable'>>> {
    const webhooks = events.length ? (await this.subscriptions.read(tenant)).webhooks : [];
    const transactions = events.flatMap((event) => {
      const subscribed = webhooks.filter(({ events }) => events.includes(event.type));
      const targets = event.callbackUrl
        ? [...subscribed, { id: CALLBACK, url: event.callbackUrl }]
        : subscribed;
      return targets.map((target) => this.scheduleAttempt(tenant, this.buildDelivery(target, event)));
    });
    return {
      writes: transactions.flatMap(({ writes }) => writes),
      tickets: transactions.flatMap(({ tickets }) => tickets),
    };
  }

  async sendTest(tenant: string, webhookId: string): Promise<Delivery> {
    const webhook = await this.subscriptions.get(tenant, webhookId);
    const delivery = this.buildDelivery(webhook, { type: 'webhook.test', data: { webhook_id: webhookId } });
    await this.store.commit(this.scheduleAttempt(tenant, delivery));
    return delivery;
  }

  async redeliver(tenant: string, id: string): Promise<Delivery> {
    for (;;) {
      const current = await this.records.require(tenant, id);
      const { delivery } = current.value;
      if (
        delivery.webhook_id !== CALLBACK &&
        !findWebhook(await this.subscriptions.read(tenant), delivery.webhook_id)
      ) {
        throw new TracewardenError('conflict', `The webhook ${delivery.webhook_id} was deleted.`);
      }
      if (delivery.status === 'delivered') delivery.delivered_at ??= delivery.attempts.at(-1)?.at;
      if (await this.store.commit(this.scheduleAttempt(tenant, delivery, current))) return delivery;
    }
  }

  async get(tenant: string, id: string): Promise<Delivery> {
    return (await this.records.require(tenant, id)).value.delivery;
  }

  async list(tenant: string, query: PageQuery): Promise<Page<Delivery>> {
    const page = await this.records.page(tenant, query);
    return { ...page, data: page.data.map(({ delivery }) => delivery) };
  }

  /** Returns the updated delivery if an attempt was made. */
  async processMessage({ id: messageId, tenant, subject }: QueueMessage): Promise<Delivery | undefined> {
    if (subject.startsWith(RESUME_PREFIX)) return this.resumeAll(tenant, subject.slice(RESUME_PREFIX.length));
    const current = await this.records.get(tenant, subject);
    if (current?.value.ticket !== messageId) return undefined;
    const { delivery, retries } = current.value;
    await this.redactPayload(tenant, delivery);
    const registry = await this.subscriptions.read(tenant);
    if (findWebhook(registry, delivery.webhook_id)?.enabled === false) return this.suspend(tenant, current);

    const { attempt, retryAfterMs } = await this.send(tenant, registry, delivery);
    delivery.attempts = [...delivery.attempts, attempt].slice(-MAX_ATTEMPT_COUNT);
    const isAccepted = Math.floor((attempt.status ?? 0) / 100) === 2;
    const delaySeconds = this.config.WEBHOOK_RETRY_SECONDS[retries];
    if (!isAccepted && retryAfterMs !== undefined && delaySeconds !== undefined) {
      const delayMs = Math.max(retryAfterMs, delaySeconds * 1000 * (1 + JITTER_FRACTION * Math.random()));
      await this.store.commit(
        this.scheduleAttempt(tenant, delivery, current, retries + 1, Math.round(delayMs)),
      );
      return delivery;
    }
    if (isAccepted) delivery.delivered_at = attempt.at;
    delivery.status = delivery.delivered_at ? 'delivered' : 'failed';
    await this.storeUnscheduled(tenant, current, { delivery, retries });
    return delivery;
  }

  /** The first attempt stores the redacted payload, since the run's secrets are unknown once the run is gone. */
  private async redactPayload(tenant: string, { payload }: Delivery): Promise<void> {
    const { run_id } = payload.data;
    const redactor = typeof run_id === 'string' && (await this.runSecrets.findRedactor(tenant, run_id));
    if (redactor) payload.data = redactor.redactRecord(payload.data);
  }

  private async suspend(tenant: string, current: Stored<DeliveryRecord>): Promise<undefined> {
    const { id, webhook_id } = current.value.delivery;
    await this.storeUnscheduled(tenant, current, current.value);
    // A resume that ran since the registry was read has not seen this delivery.
    if (findWebhook(await this.subscriptions.read(tenant), webhook_id)?.enabled === false) return;
    const suspended = await this.records.get(tenant, id);
    if (suspended) await this.resume(tenant, suspended);
  }

  private async resumeAll(tenant: string, webhookId: string): Promise<undefined> {
    for await (const stored of this.records.scan(tenant, {
      tags: { webhook_id: webhookId, status: 'pending' },
    })) {
      await this.resume(tenant, stored);
    }
  }

  private async resume(tenant: string, stored: Stored<DeliveryRecord>): Promise<void> {
    const { delivery, retries } = stored.value;
    if (isSuspended(delivery))
      await this.store.commit(this.scheduleAttempt(tenant, delivery, stored, retries));
  }

  private async storeUnscheduled(
    tenant: string,
    base: Stored<DeliveryRecord>,
    record: DeliveryRecord,
  ): Promise<void> {
    delete record.delivery.next_attempt_at;
    const ttlMs = this.config.RETENTION_SECONDS * 1000;
    await this.store.commit({
      writes: [this.records.put(tenant, record.delivery.id, base, record, { ttlMs })],
    });
  }

  /** `retryAfterMs` is absent if a retry cannot succeed. */
  private async send(
    tenant: string,
    registry: Registry,
    delivery: Delivery,
  ): Promise<{ attempt: Attempt; retryAfterMs?: number }> {
    const webhook = findWebhook(registry, delivery.webhook_id);
    if (delivery.webhook_id !== CALLBACK && !webhook) {
      return { attempt: { at: new Date().toISOString(), duration_ms: 0, error: 'The webhook was deleted' } };
    }
    delivery.url = webhook?.url ?? delivery.url;
    const result = await attemptDelivery(
      delivery.url,
      delivery.id,
      getSigningSecrets(registry, delivery.webhook_id),
      {
        body: formatDeliveryBody(delivery, webhook?.format),
        headers: registry.secrets[delivery.webhook_id]?.headers ?? {},
        allowed: this.config.WEBHOOK_ALLOW_HOSTS,
        timeoutMs: this.config.WEBHOOK_TIMEOUT_MS,
      },
    );
    if (result.attempt.status !== HTTP_GONE) return result;
    if (webhook) await this.subscriptions.update(tenant, webhook.id, { enabled: false });
    return { attempt: result.attempt };
  }

  private buildDelivery(target: { id: string; url: string }, { type, data, page }: WebhookEvent): Delivery {
    const now = new Date().toISOString();
    const { PUBLIC_URL } = this.config;
    const link = page && PUBLIC_URL && { url: `${PUBLIC_URL.replace(/\/$/, '')}/#/${page}` };
    const fields = Object.entries(data).map(([name, value]) => [
      name,
      isIdentifier(name) ? value : redactJson(value),
    ]);
    return {
      id: `msg_${randomUUID()}`,
      webhook_id: target.id,
      url: target.url,
      event: type,
      status: 'pending',
      created_at: now,
      attempts: [],
      payload: { type, timestamp: now, data: { ...Object.fromEntries(fields), ...link } },
    };
  }

  private scheduleAttempt(
    tenant: string,
    delivery: Delivery,
    base?: Stored<DeliveryRecord>,
    retries = 0,
    delayMs = 0,
  ) {
    const message = createQueueMessage('deliveries', tenant, delivery.id, delayMs);
    delivery.status = 'pending';
    delivery.next_attempt_at = new Date(message.dueAt).toISOString();
    const write = this.records.put(tenant, delivery.id, base, { delivery, ticket: message.id, retries });
    return { writes: [write], tickets: [message] };
  }
}
