import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import { isObject } from '../../../common/json.js';
import { validateInput } from '../../../common/validate.js';
import { type Identity, identityFields } from '../../../core/assessment/identity.js';
import { tryParseJson } from '../../../core/trajectory/values.js';
import { type Principal, resolveIdentity } from '../keys/principal.js';

const identitySchema = z.object(identityFields);

/** Identity fields as a host supplies them, where one that is null or empty is not set. */
export interface HostIdentity {
  agent?: unknown;
  end_user?: unknown;
  metadata?: unknown;
}

function toMetadataEntries(metadata: unknown): [string, string][] {
  return Object.entries(isObject(metadata) ? metadata : {}).flatMap(([key, value]): [string, string][] =>
    value === undefined || value === null || value === '' || typeof value === 'object'
      ? []
      : [[key, String(value)]],
  );
}

/**
 * Takes each field from the `x-tracewarden-*` headers, else from `stated`, else from `defaults`. The key's own agent
 * replaces a default, and refuses any other that is stated.
 */
export function readIdentity(
  { caller, headers }: { caller: Principal; headers: IncomingHttpHeaders },
  stated: HostIdentity,
  defaults: HostIdentity = {},
): Identity {
  const header = headers['x-tracewarden-metadata'];
  const headerMetadata = header
    ? validateInput(identityFields.metadata, tryParseJson(header), 'x-tracewarden-metadata')
    : undefined;
  const entries = [defaults.metadata, stated.metadata, headerMetadata].flatMap(toMetadataEntries);
  const endUser = headers['x-tracewarden-end-user'] || stated.end_user || defaults.end_user || undefined;
  const identity = {
    agent: headers['x-tracewarden-agent'] || stated.agent || caller.agent || defaults.agent || undefined,
    end_user: typeof endUser === 'number' ? String(endUser) : endUser,
    metadata: entries.length ? Object.fromEntries(entries) : undefined,
  };
  return resolveIdentity(caller, validateInput(identitySchema, identity, 'The identity'));
}
