import type { FastifyInstance, FastifyRequest, RouteOptions } from 'fastify';
import { isObject } from '../../../common/json.js';
import { getRouteName } from '../../http/permissions.js';
import { toActor } from '../keys/principal.js';
import type { AuditEvent, AuditLog } from './service.js';

type Fields = Record<string, unknown>;

/** Returns undefined for a request that needs no entry. */
type ActionResolver = (request: FastifyRequest) => string | undefined;

const toFields = (value: unknown): Fields => (isObject(value) ? value : {});

const ARTIFACTS = { policies: 'policy', judges: 'judge', monitors: 'monitor' };
const JOBS = { diagnoses: 'diagnosis', attributions: 'attribution', audits: 'audit', trainings: 'training' };

const ACTIONS: Record<string, string | ActionResolver> = {
  'POST /v1/approvals/:id': ({ body }) => `approval.${toFields(body).status}`,
  // Previews, which change nothing.
  'POST /v1/policies/:id/preview': () => undefined,
  'POST /v1/noise/exception': () => undefined,
  'POST /v1/corrections': 'correction.created',
  'DELETE /v1/corrections/:id': 'correction.deleted',
  'DELETE /v1/runs/:id': 'run.deleted',
  'DELETE /v1/end-users/:id': 'end_user.erased',
  'POST /v1/keys': 'key.created',
  'POST /v1/keys/:id/rotate': 'key.rotated',
  'DELETE /v1/keys/:id': 'key.revoked',
  'POST /v1/webhooks': 'webhook.created',
  'PATCH /v1/webhooks/:id': 'webhook.updated',
  'DELETE /v1/webhooks/:id': 'webhook.deleted',
  'POST /v1/webhooks/:id/test': 'webhook.tested',
  'POST /v1/webhooks/:id/rotate-secret': 'webhook.secret_rotated',
  'GET /v1/webhooks/callback/secret': 'webhook.secret_read',
  'POST /v1/deliveries/:id/redeliver': 'delivery.redelivered',
  'POST /v1/audits': 'audit.created',
  'POST /v1/trainings': 'training.created',
  'POST /v1/judges/:id/compare': 'judge.compared',
};
for (const [plural, name] of Object.entries(ARTIFACTS)) {
  ACTIONS[`POST /v1/${plural}`] = `${name}.uploaded`;
  ACTIONS[`POST /v1/${plural}/:id/activate`] = `${name}.activated`;
  ACTIONS[`POST /v1/${plural}/rollback`] = `${name}.rolled_back`;
}
for (const [plural, name] of Object.entries({ ...ARTIFACTS, ...JOBS })) {
  ACTIONS[`DELETE /v1/${plural}/:id`] = `${name}.deleted`;
}
for (const [plural, name] of Object.entries({ runs: 'run', diagnoses: 'diagnosis' })) {
  const resolve: ActionResolver = ({ query }) =>
    toFields(query).redact ? undefined : `${name}.read_unredacted`;
  for (const view of ['timeline', 'trajectory']) ACTIONS[`GET /v1/${plural}/:id/${view}`] = resolve;
}

/** Only these fields are copied to an entry, because an entry outlives an erasure. */
const DETAIL_FIELDS = [
  ...['run_id', 'diagnosis_id', 'verdict', 'decision', 'erased'],
  ...['scope', 'agent', 'expires_at', 'grace_seconds'],
  ...['events', 'format', 'enabled', 'header_names', 'force', 'activate'],
];

/** A route that changes state and is not in `ACTIONS` is recorded under its name, unless hosts call it. */
function findAction(route: RouteOptions): string | ActionResolver | undefined {
  const routeName = getRouteName(route);
  const isOperatorWrite = !routeName.startsWith('GET ') && (route.config?.access ?? 'admin') === 'admin';
  return ACTIONS[routeName] ?? (isOperatorWrite ? routeName : undefined);
}

function buildEvent(request: FastifyRequest, action: string, payload: unknown): AuditEvent {
  const isJson = request.method !== 'GET' && typeof payload === 'string' && payload.startsWith('{');
  const response: Fields = isJson ? JSON.parse(payload) : {};
  const fields = { ...toFields(request.query), ...toFields(request.body), ...response };
  const details = DETAIL_FIELDS.filter((name) => fields[name] !== undefined).map((name) => [
    name,
    fields[name],
  ]);
  const id = toFields(request.params).id ?? response.id;
  const path = request.routeOptions.url?.replace(/^\/v1\//, '') ?? '';
  return {
    actor: toActor(request.caller),
    action,
    resource: id === undefined ? path : `${path.split('/')[0]}/${id}`,
    ...(details.length > 0 && { details: Object.fromEntries(details) }),
    request_id: request.id,
  };
}

/** Appends an entry before the response of each successful audited request is sent. Register before the routes. */
export function registerAuditHook(app: FastifyInstance, auditLog: AuditLog): void {
  app.addHook('onRoute', (route) => {
    const resolver = findAction(route);
    if (!resolver) return;
    route.onSend = [route.onSend ?? []].flat().concat(async (request, reply, payload) => {
      // The pool thread that handled a forwarded request has recorded it.
      if (reply.statusCode >= 300 || request.isForwarded) return payload;
      const action = typeof resolver === 'string' ? resolver : resolver(request);
      if (!action) return payload;
      const event = buildEvent(request, action, payload);
      await auditLog.append(request.caller.tenant, event).catch((error) => {
        // A read can still be refused. A change is already committed, so its entry goes to the process log.
        if (request.method === 'GET') throw error;
        request.log.error(
          { err: error, tenant: request.caller.tenant, audit: event },
          'an audit entry was not stored',
        );
      });
      return payload;
    });
  });
}
