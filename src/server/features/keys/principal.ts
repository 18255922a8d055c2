import { z } from 'zod';
import { TracewardenError } from '../../../common/errors.js';
import { type Identity, pickIdentity } from '../../../core/assessment/identity.js';

export const scopeSchema = z.enum(['check', 'read', 'approve', 'admin']);

export const DEFAULT_RATE_LIMIT = 2000;

export type Scope = z.infer<typeof scopeSchema>;

/** The authenticated sender of a request: a key, or a user who signed in. */
export interface Principal {
  /** Stays the same when the key is rotated. */
  id: string;
  tenant: string;
  scope: Scope;
  name?: string | undefined;
  /** The only agent for which the key may act. */
  agent?: string | undefined;
  /** The limit in requests a second. */
  rate?: number | undefined;
  /** Restricts the scope to one route, such as `GET /metrics`. */
  onlyRoute?: string;
}

export const actorSchema = z
  .object({ id: z.string(), name: z.string() })
  .meta({ id: 'Actor', description: 'The key or signed-in user that performed an action.' });

export type Actor = z.infer<typeof actorSchema>;

export function toActor({ id, name }: Pick<Principal, 'id' | 'name'>): Actor {
  return { id, name: name ?? id };
}

/** A `check` key reaches only the resources that it created. Other scopes reach all of their tenant's. */
export function canAccessResource(caller: Principal, resource: { key_id: string }): boolean {
  return caller.scope !== 'check' || caller.id === resource.key_id;
}

/** Picks the identity fields of `stated`, and applies the key's agent. Throws if `stated` names another agent. */
export function resolveIdentity(caller: Principal, stated: Identity = {}): Identity {
  const { agent = caller.agent } = stated;
  if (caller.agent !== undefined && agent !== caller.agent) {
    throw new TracewardenError('forbidden', `This key is bound to the agent ${caller.agent}.`, {
      field: 'agent',
    });
  }
  return pickIdentity({ ...stated, agent });
}
