import { z } from 'zod';
import { identityFields } from '../../../core/assessment/identity.js';
import type { Routes } from '../../http/api.js';
import { createPageSchema, idParams, noContent, pageQuery } from '../../http/schemas.js';
import { assertPublicDestination } from '../../outbound/destination.js';
import type { Principal } from '../keys/principal.js';
import { deliverySchema } from './delivery.js';
import { webhookChangesSchema, webhookInputSchema, webhookSchema } from './subscriptions.js';

const secret = z.string().describe('For any Standard Webhooks library.');
const tags = ['webhooks'];
const byId = { tags, params: idParams };

/** The path or query of a receiver's URL is often its credential, as with Slack. */
function maskUrl<Item extends { url: string }>({ scope }: Principal, item: Item): Item {
  return scope === 'admin' ? item : { ...item, url: `${new URL(item.url).origin}/[redacted]` };
}

export const webhookRoutes: Routes = async (app, { service: { subscriptions, deliveries, config } }) => {
  const checkUrl = (url: string) =>
    assertPublicDestination(url, config.WEBHOOK_ALLOW_HOSTS, {
      field: 'url',
      setting: 'WEBHOOK_ALLOW_HOSTS',
    });

  app.post(
    '/v1/webhooks',
    {
      schema: {
        tags,
        summary: 'Subscribe to events; the secret is shown only here',
        body: webhookInputSchema,
        response: { 201: webhookSchema.extend({ secret }) },
      },
    },
    async ({ caller, body }, reply) => {
      await checkUrl(body.url);
      const webhook = await subscriptions.create(caller.tenant, body);
      return reply.code(201).header('location', `/v1/webhooks/${webhook.id}`).send(webhook);
    },
  );

  app.get(
    '/v1/webhooks',
    {
      schema: {
        tags,
        summary: 'List webhooks',
        querystring: z.strictObject({}),
        response: { 200: z.object({ data: z.array(webhookSchema) }) },
      },
    },
    async ({ caller }) => ({
      data: (await subscriptions.read(caller.tenant)).webhooks.map((webhook) => maskUrl(caller, webhook)),
    }),
  );

  app.get(
    '/v1/webhooks/:id',
    { schema: { ...byId, summary: 'Read a webhook', response: { 200: webhookSchema } } },
    async ({ caller, params }) => maskUrl(caller, await subscriptions.get(caller.tenant, params.id)),
  );

  app.patch(
    '/v1/webhooks/:id',
    {
      schema: {
        ...byId,
        summary: 'Change, pause or resume a webhook',
        body: webhookChangesSchema,
        response: { 200: webhookSchema },
      },
    },
    async ({ caller, params, body }) => {
      if (body.url) await checkUrl(body.url);
      return subscriptions.update(caller.tenant, params.id, body);
    },
  );

  app.delete(
    '/v1/webhooks/:id',
    { schema: { ...byId, summary: 'Delete a webhook', response: noContent } },
    async ({ caller, params }, reply) => {
      await subscriptions.delete(caller.tenant, params.id);
      return reply.code(204).send(null);
    },
  );

  app.get(
    '/v1/webhooks/callback/secret',
    {
      schema: {
        tags,
        summary: 'Read the secret that signs `callback_url` deliveries',
        response: { 200: z.object({ secret }) },
      },
    },
    async ({ caller }) => ({ secret: await subscriptions.getCallbackSecret(caller.tenant) }),
  );

  app.post(
    '/v1/webhooks/:id/rotate-secret',
    {
      schema: {
        ...byId,
        summary: 'Make a new secret; the old one signs too for a day',
        description: 'The id `callback` stands for the secret of `callback_url` deliveries.',
        response: { 200: z.object({ secret }) },
      },
    },
    async ({ caller, params }) => ({ secret: await subscriptions.rotateSecret(caller.tenant, params.id) }),
  );

  app.post(
    '/v1/webhooks/:id/test',
    { schema: { ...byId, summary: 'Send a test event', response: { 202: deliverySchema } } },
    async ({ caller, params }, reply) =>
      reply.code(202).send(await deliveries.sendTest(caller.tenant, params.id)),
  );

  const filters = deliverySchema.pick({ webhook_id: true, event: true, status: true }).partial();
  app.get(
    '/v1/deliveries',
    {
      schema: {
        tags,
        summary: 'List deliveries with their attempts',
        querystring: pageQuery.extend({
          ...filters.shape,
          agent: identityFields.agent,
          end_user: identityFields.end_user,
        }),
        response: { 200: createPageSchema(deliverySchema) },
      },
    },
    async ({ caller, query: { cursor, limit, since, until, ...tags } }) => {
      const page = await deliveries.list(caller.tenant, { cursor, limit, since, until, tags });
      return { ...page, data: page.data.map((delivery) => maskUrl(caller, delivery)) };
    },
  );

  app.get(
    '/v1/deliveries/:id',
    { schema: { ...byId, summary: 'Read a delivery', response: { 200: deliverySchema } } },
    async ({ caller, params }) => maskUrl(caller, await deliveries.get(caller.tenant, params.id)),
  );

  app.post(
    '/v1/deliveries/:id/redeliver',
    {
      schema: {
        ...byId,
        summary: 'Send a delivery again, under the same id',
        response: { 202: deliverySchema },
      },
    },
    async ({ caller, params }, reply) =>
      reply.code(202).send(await deliveries.redeliver(caller.tenant, params.id)),
  );
};
