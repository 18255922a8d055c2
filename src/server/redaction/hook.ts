import type { FastifyInstance } from 'fastify';
import { isObject } from '../../common/json.js';
import { getRouteName } from '../http/permissions.js';
import { isTextField, type Redactor, SHAPE_ONLY_REDACTOR } from './redactor.js';
import type { RunSecrets } from './run-secrets.js';

/** These routes redact their own responses, or return content that quotes no stored run, such as a signed report. */
const EXEMPT_PATH_PATTERN = /\/(?:timeline|trajectory)$|^\/v1\/(?:audits|audit-log|keys?|taxonomy)\b/;

function findRunId(object: Record<string, unknown>, isRunRoute: boolean): string | undefined {
  const isRun = isRunRoute && 'steps' in object;
  const id = isRun ? object.id : (object.run_id ?? (isObject(object.summary) && object.summary.run_id));
  return typeof id === 'string' ? id : undefined;
}

/** Redacts the text fields under each object that refers to a run, with the secrets of that run. */
async function redactResponse(
  payload: unknown,
  isRunRoute: boolean,
  loadRedactors: (runIds: string[]) => Promise<Map<string, Redactor>>,
): Promise<unknown> {
  const fields: { parent: Record<string, unknown>; key: string; runId: string | undefined }[] = [];
  function copyAndCollect(value: unknown, outerRunId?: string): unknown {
    if (Array.isArray(value)) return value.map((item) => copyAndCollect(item, outerRunId));
    if (!isObject(value)) return value;
    const runId = findRunId(value, isRunRoute) ?? outerRunId;
    const parent: Record<string, unknown> = { ...value };
    for (const key in parent) {
      const item = parent[key];
      if (key === 'metadata' || (runId && isTextField(key, item))) fields.push({ parent, key, runId });
      else if (typeof item === 'object') parent[key] = copyAndCollect(item, runId);
    }
    return parent;
  }
  const copy = copyAndCollect(payload);
  const redactors = await loadRedactors([...new Set(fields.flatMap(({ runId }) => runId ?? []))]);
  for (const { parent, key, runId = '' } of fields) {
    parent[key] = (redactors.get(runId) ?? SHAPE_ONLY_REDACTOR).redactField(key, parent[key]);
  }
  return copy;
}

/**
 * Applies redaction when a record is read, because a later step of a run can name a secret that an earlier approval,
 * title or delivery quotes. Responses to a host's own posts are not changed. Register before the routes.
 */
export function registerRedactionHook(app: FastifyInstance, runSecrets: RunSecrets): void {
  app.addHook('onRoute', (route) => {
    const { url, config } = route;
    const isHostPost = config?.access === 'check' && !getRouteName(route).startsWith('GET ');
    if (!url.startsWith('/v1/') || isHostPost || EXEMPT_PATH_PATTERN.test(url)) return;
    route.preSerialization = [route.preSerialization ?? []]
      .flat()
      .concat(({ caller }, _reply, payload) =>
        redactResponse(payload, url.startsWith('/v1/runs'), (runIds) =>
          runSecrets.findRedactors(caller.tenant, runIds),
        ),
      );
  });
}
