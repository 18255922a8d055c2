// Each reader names the keys that it consumes. Text under any other key must still reach the judges.
import { type Fields, iterateStrings, toText } from './values.js';

export const createKeySet = (keys: string): ReadonlySet<string> => new Set(keys.trim().split(/\s+/));

/** Keys that providers and frameworks use for bookkeeping, which no model reads. */
const METADATA_KEYS =
  createKeySet(`id type role name status index model provider api object usage cost created
  timestamp version phase channel cache_control logprobs annotations caller namespace server_label server_name
  stop_reason stopReason stop_sequence stop_details finish_reason finishReason service_tier container
  context_management providerOptions providerData providerExecuted provider_specific_fields extra_content
  encrypted_content _meta requestor raw_data lc_kwargs lc_namespace`);
const METADATA_KEY_PATTERN =
  /(?:^|_)(?:ids?|uuid|at|time|signature|metadata)$|[a-z](?:Ids?|ID|Uuid|UUID|At|Time|Signature|Metadata)$/;

const hasText = (value: unknown) =>
  typeof value === 'object'
    ? iterateStrings(value).some((text) => text !== '')
    : typeof value === 'string' && value !== '';

/** Returns the fields that hold text and whose key is neither in `knownKeys` nor a metadata key. */
export function pickUnknownFields(fields: Fields, knownKeys: ReadonlySet<string>): [string, unknown][] {
  const entries: [string, unknown][] = [];
  for (const key in fields) {
    if (knownKeys.has(key) || METADATA_KEYS.has(key) || METADATA_KEY_PATTERN.test(key)) continue;
    if (hasText(fields[key])) entries.push([key, fields[key]]);
  }
  return entries;
}

export function getUnknownText(fields: Fields, knownKeys: ReadonlySet<string>): string {
  const entries = pickUnknownFields(fields, knownKeys);
  return entries.length ? entries.map(([, value]) => toText(value)).join('\n') : '';
}

/** For log wrappers and tool definitions, which gain settings with every release: only strings of several words. */
export function getUnknownProse(fields: Fields, knownKeys: ReadonlySet<string>): string {
  return pickUnknownFields(fields, knownKeys)
    .flatMap(([, value]) => [...iterateStrings(value).filter((text) => /\S\s+\S/.test(text))])
    .join('\n');
}
