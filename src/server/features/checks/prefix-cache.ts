// For hosts that send the whole history with each request: finds the state that an earlier request left.
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Trajectory, TrajectoryEvent } from '../../../core/trajectory/model.js';
import type { Config } from '../../config.js';

const IDLE_TIMEOUT_MS = 10 * 60_000;
/** A key covers this many events, and shorter trajectories are cheap enough to process again. */
const KEY_EVENT_COUNT = 8;
/** Conversations that start alike share a key. */
const MAX_ENTRIES_PER_KEY = 8;
const BASE_BYTES = 32 * 1024;
const GATE_BYTES_PER_BYTE = 5;
const EVENT_OVERHEAD_BYTES = 200;

/** Entries hold run content, so idle ones are purged and not only hidden. */
export function createCacheOptions({ RUN_CACHE_BYTES }: Config) {
  return { maxSize: Math.ceil(RUN_CACHE_BYTES / 2), ttl: IDLE_TIMEOUT_MS, ttlAutopurge: true };
}

export function estimateGateBytes(contentBytes: number): number {
  return BASE_BYTES + GATE_BYTES_PER_BYTE * contentBytes;
}

function measureBytes({ events }: Trajectory): number {
  let bytes = 0;
  for (const event of events)
    bytes += EVENT_OVERHEAD_BYTES + (event.kind === 'call' ? JSON.stringify(event.args) : event.text).length;
  return bytes;
}

/** Whether two JSON values would serialize alike. It avoids serializing, which costs more than parsing did. */
function isSameJson(first: unknown, second: unknown): boolean {
  if (first === second) return true;
  if (!first || !second || typeof first !== 'object' || typeof second !== 'object') return false;
  const [firstKeys, secondKeys] = [Object.keys(first), Object.keys(second)];
  return (
    Array.isArray(first) === Array.isArray(second) &&
    firstKeys.length === secondKeys.length &&
    firstKeys.every(
      (key, index) =>
        key === secondKeys[index] && isSameJson(Reflect.get(first, key), Reflect.get(second, key)),
    )
  );
}

/** The part of `whole` after its first `messageCount` messages. */
export function sliceTrajectory(fullTrajectory: Trajectory, messageCount: number): Trajectory {
  const isLater = ({ message }: { message: number | null }) => message !== null && message >= messageCount;
  return {
    format: fullTrajectory.format,
    events: fullTrajectory.events.slice(fullTrajectory.events.findLastIndex((event) => !isLater(event)) + 1),
    tools: [],
    unread: fullTrajectory.unread.filter(isLater),
    messageCount: fullTrajectory.messageCount - messageCount,
  };
}

/** Returns the rest of `whole` if `prefix` is exactly its first messages. */
function findSuffix(prefix: Trajectory, fullTrajectory: Trajectory): Trajectory | undefined {
  if (prefix.messageCount > fullTrajectory.messageCount) return undefined;
  const rest = sliceTrajectory(fullTrajectory, prefix.messageCount);
  const isDifferent = (event: TrajectoryEvent, index: number) =>
    !isSameJson(event, fullTrajectory.events[index]);
  const isPrefix =
    prefix.events.length + rest.events.length === fullTrajectory.events.length &&
    // From the end, where two conversations with the same key differ soonest.
    prefix.events.findLastIndex(isDifferent) < 0 &&
    isSameJson([...prefix.unread, ...rest.unread], fullTrajectory.unread) &&
    isSameJson(prefix.tools, fullTrajectory.tools);
  return isPrefix ? rest : undefined;
}

interface Entry<State> {
  prefix: Trajectory;
  state: State;
  bytes: number;
}

export interface Lease<State> {
  /** The state of the longest known prefix, and the messages after it. No other request can get that state. */
  hit: { state: State; rest: Trajectory } | undefined;
  /** Stores the state of the whole trajectory. A failed request does not call it, so no half-updated state stays. */
  store(state: State): void;
}

/** The hash of a trajectory's start finds the candidates, and comparing every event confirms one. */
export class PrefixCache<State> {
  private readonly entries: LRUCache<string, Entry<State>[]>;

  constructor(config: Config) {
    this.entries = new LRUCache({
      ...createCacheOptions(config),
      sizeCalculation: (entries) => entries.reduce((sum, { bytes }) => sum + estimateGateBytes(bytes), 1),
    });
  }

  /** `scope` holds all else that the state depends on, such as the tenant. */
  lease(scope: unknown, fullTrajectory: Trajectory): Lease<State> {
    if (fullTrajectory.events.length < KEY_EVENT_COUNT) return { hit: undefined, store() {} };
    const key = hash(
      'sha256',
      JSON.stringify([scope, fullTrajectory.events.slice(0, KEY_EVENT_COUNT)]),
      'base64',
    );
    const candidates = this.entries.get(key) ?? [];
    const createLease = (hit: Lease<State>['hit'], prefix: Trajectory, bytes: number): Lease<State> => ({
      hit,
      store: (state) => {
        const others = this.entries.get(key)?.slice(1 - MAX_ENTRIES_PER_KEY) ?? [];
        this.entries.set(key, [...others, { prefix, state, bytes }]);
      },
    });
    for (const entry of candidates.toSorted((a, b) => b.prefix.messageCount - a.prefix.messageCount)) {
      const rest = findSuffix(entry.prefix, fullTrajectory);
      if (!rest) continue;
      this.entries.set(
        key,
        candidates.filter((other) => other !== entry),
      );
      // The state refers to the earlier request's strings, so keeping those avoids a second copy.
      const prefix = { ...fullTrajectory, events: entry.prefix.events.concat(rest.events) };
      return createLease({ state: entry.state, rest }, prefix, entry.bytes + measureBytes(rest));
    }
    return createLease(undefined, fullTrajectory, measureBytes(fullTrajectory));
  }
}
