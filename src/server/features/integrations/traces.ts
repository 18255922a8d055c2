// A trace is stored as a log of span batches, since a late span can change the start of its conversation.
import { LRUCache } from 'lru-cache';
import { TracewardenError } from '../../../common/errors.js';
import type { Assessment } from '../../../core/assessment/assessment.js';
import { type Identity, pickIdentity } from '../../../core/assessment/identity.js';
import { getUnshadowedDecision } from '../../../core/assessment/updates.js';
import { Gate } from '../../../core/gate/index.js';
import { readOtel } from '../../../core/trajectory/formats/otel.js';
import type { Span } from '../../../core/trajectory/formats/spans.js';
import type { Trajectory } from '../../../core/trajectory/model.js';
import { getRetentionMs } from '../../context.js';
import type { Service } from '../../service.js';
import { Collection, type Stored } from '../../storage/collection.js';
import { OFFLOAD_THRESHOLD_BYTES } from '../../workers/pools.js';
import { createCacheOptions, estimateGateBytes } from '../checks/prefix-cache.js';
import { canAccessResource, type Principal } from '../keys/service.js';
import { raiseAlert } from './alert.js';
import { TraceScreen } from './trace-screen.js';

interface TraceRequest {
  caller: Principal;
  traceId: string;
  /** Spans that have just arrived, perhaps not for the first time. */
  spans: Span[];
  identity: Identity;
}

interface Trace extends Identity {
  key_id: string;
  bytes: number;
}

interface CachedTrace {
  screen: TraceScreen;
  /** The revision that `screen` has seen. */
  stored: Stored<Trace>;
}

const caches = new WeakMap<Service, LRUCache<string, CachedTrace>>();

const getTraceCollection = ({ store }: Service) =>
  new Collection<Trace, Span[]>(store, 'trace', { getTags: ({ end_user }) => ({ end_user }) });

async function readStoredSpans(
  service: Service,
  tenant: string,
  traceId: string,
  first: number,
  last: number,
) {
  return (await Array.fromAsync(getTraceCollection(service).log(tenant, traceId, first, last))).flat();
}

/** Takes a trace's screen out of the cache and brings it up to `stored`. Returns undefined if that is not possible. */
async function takeScreen(
  service: Service,
  { caller: { tenant }, traceId }: TraceRequest,
  stored: Stored<Trace>,
) {
  const cache = caches.get(service);
  const cached = cache?.get(`${tenant}:${traceId}`);
  cache?.delete(`${tenant}:${traceId}`);
  if (cached?.stored.position !== stored.position || cached.stored.version > stored.version) return undefined;
  const { screen, stored: seen } = cached;
  if (
    screen.profile !== (await service.profiles.getProfile(tenant)) ||
    !isSameIdentity(seen.value, stored.value)
  )
    return undefined;
  if (stored.value.bytes - seen.value.bytes > OFFLOAD_THRESHOLD_BYTES) return undefined;
  const missedSpans = await readStoredSpans(service, tenant, traceId, seen.version + 1, stored.version);
  return !missedSpans.length || screen.admitSpans(missedSpans) ? screen : undefined;
}

const isSameIdentity = (first: Identity, second: Identity) =>
  JSON.stringify(pickIdentity(first)) === JSON.stringify(pickIdentity(second));

/** Adds any new spans to a trace. Each denied call that they reveal raises an alert. */
export async function assessTrace(service: Service, request: TraceRequest): Promise<undefined> {
  const { caller, traceId, spans } = request;
  const { tenant } = caller;
  const { config, workers, store } = service;
  const traces = getTraceCollection(service);
  const stored = await traces.get(tenant, traceId);
  if (!stored && !spans.length) return;
  if (stored && !canAccessResource(caller, stored.value))
    throw new TracewardenError('forbidden', 'Another key sent this trace.');
  const { key_id, bytes } = stored?.value ?? { key_id: caller.id, bytes: 0 };
  const identity = { ...request.identity, ...pickIdentity(stored?.value ?? {}) };
  const isIdentityNew = !isSameIdentity(identity, stored?.value ?? {});

  let screen = stored && !isIdentityNew ? await takeScreen(service, request, stored) : undefined;
  let newSpans = spans.filter(({ spanId }) => !screen?.hasSpan(spanId));
  let alert: { trajectory: Trajectory; assessment: Assessment } | undefined;
  if (!screen || (newSpans.length && !screen.admitSpans(newSpans))) {
    const offloaded = workers.offloadIfLarge('assessTrace', request, bytes);
    if (offloaded) return offloaded;
    const storedSpans = await readStoredSpans(service, tenant, traceId, 1, stored?.version ?? 0);
    const storedIds = new Set(storedSpans.map(({ spanId }) => spanId));
    newSpans = spans.filter(({ spanId }) => !storedIds.has(spanId));
    const trajectory = readOtel([...storedSpans, ...newSpans], 0);
    screen = new TraceScreen(await service.profiles.getProfile(tenant), identity);
    const assessment = screen.start(trajectory, [...storedSpans, ...newSpans]);
    if (assessment.verdict === 'unsafe') alert = { trajectory, assessment };
  }

  let latest = stored;
  if (newSpans.length || isIdentityNew) {
    const entry = JSON.stringify(newSpans);
    const value = { key_id, bytes: bytes + entry.length, ...identity };
    if (value.bytes > config.MAX_RUN_BYTES)
      throw new TracewardenError('too_large', `The trace is past MAX_RUN_BYTES (${config.MAX_RUN_BYTES}).`);
    const write = traces.put(tenant, traceId, stored, value, { ttlMs: getRetentionMs(service) });
    if (!(await store.commit({ writes: [{ ...write, entry }] }))) return assessTrace(service, request);
    latest = { position: write.position, version: write.version, value };
  }
  if (alert) {
    const deniedCount = alert.assessment.calls.filter(
      (call) => getUnshadowedDecision(call) === 'deny',
    ).length;
    await raiseAlert(service, caller, alert.trajectory, identity, `trace ${traceId} ${deniedCount}`);
  }
  // Only now, so that an exporter's retry after a failed alert judges the whole trace again.
  if (!latest) return;
  caches
    .getOrInsertComputed(service, () => new LRUCache(createCacheOptions(config)))
    .set(`${tenant}:${traceId}`, { screen, stored: latest }, { size: estimateGateBytes(latest.value.bytes) });
}

/** The size of a trace, so that its assessment can be moved off the gate's thread. */
export async function getTraceBytes(
  service: Service,
  { tenant }: Principal,
  traceId: string,
): Promise<number> {
  return (await getTraceCollection(service).require(tenant, traceId)).value.bytes;
}

export async function assessStoredTrace(
  service: Service,
  { tenant }: Principal,
  traceId: string,
): Promise<Assessment> {
  const { value, version } = await getTraceCollection(service).require(tenant, traceId);
  const trajectory = readOtel(await readStoredSpans(service, tenant, traceId, 1, version), 0);
  return new Gate(await service.profiles.getProfile(tenant), pickIdentity(value)).append(trajectory);
}

declare module '../../workers/tasks.js' {
  interface Tasks {
    assessTrace: { input: TraceRequest; output: undefined };
  }
}
