import { isObject } from '../../../common/json.js';
import { toText } from '../../../core/trajectory/values.js';
import type { HostIdentity } from './identity.js';

type Field = 'agent' | 'end_user' | 'service' | 'conversation_id';

const FIELDS = new Map<unknown, Field>([
  ['gen_ai.agent.name', 'agent'],
  ['user.id', 'end_user'],
  ['enduser.id', 'end_user'],
  ['langfuse.user.id', 'end_user'],
  ['ai.telemetry.metadata.userId', 'end_user'],
  ['service.name', 'service'],
  ['gen_ai.conversation.id', 'conversation_id'],
  ['session.id', 'conversation_id'],
]);

const listObjects = (value: unknown) => (Array.isArray(value) ? value.filter(isObject) : []);

function readFields(owner: unknown): Partial<Record<Field, unknown>> {
  const attributes = isObject(owner) ? owner.attributes : undefined;
  const entries = isObject(attributes)
    ? Object.entries(attributes)
    : listObjects(attributes).map(({ key, value }) => [
        key,
        isObject(value) ? (value.stringValue ?? value.intValue) : value,
      ]);
  return Object.fromEntries(
    entries.flatMap(([key, value]) => (FIELDS.has(key) && value ? [[FIELDS.get(key), value]] : [])),
  );
}

/** The identity that the attributes of each trace in an export give. The first span to set a field decides it. */
export function readTraceIdentities(resourceSpans: unknown[]): Map<string, HostIdentity> {
  const traces = new Map<string, Partial<Record<Field, unknown>>>();
  for (const { resource, scopeSpans } of listObjects(resourceSpans)) {
    const resourceFields = readFields(resource);
    for (const span of listObjects(scopeSpans).flatMap(({ spans }) => listObjects(spans))) {
      const traceId = toText(span.traceId).toLowerCase();
      traces.set(traceId, { ...resourceFields, ...readFields(span), ...traces.get(traceId) });
    }
  }
  return new Map(
    Array.from(traces, ([traceId, { agent, end_user, service, conversation_id }]) => [
      traceId,
      { agent: agent ?? service, end_user, metadata: { service, conversation_id } },
    ]),
  );
}
