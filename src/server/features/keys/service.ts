import { hash, randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { InputError, TracewardenError } from '../../../common/errors.js';
import type { Config } from '../../config.js';
import { Collection, type Stored } from '../../storage/collection.js';
import { type Put, parseIdFromSortKey, type Store } from '../../storage/store.js';
import { DEFAULT_TENANT, SYSTEM_TENANT } from '../tenants/service.js';
import { DEFAULT_RATE_LIMIT, type Principal } from './principal.js';
import type { Key, KeyInput, Rotation } from './schema.js';

export { canAccessResource, type Principal } from './principal.js';

const CACHE_TTL_MS = 1000;
const ID_LENGTH = 12;
const MAX_ACTIVE_KEY_COUNT = 1000;
const KEY_PATTERN = /^tw_[\w-]{43}$/;

/** One secret of a key, stored under its SHA-256 digest. */
interface KeyRecord extends Omit<Key, 'status'> {
  /** Set on a secret that a rotation replaced: the end of its grace period, in epoch milliseconds. */
  valid_until?: number;
}

type StoredKey = Stored<KeyRecord>;

/** Empty for an unknown secret. */
interface CachedKey {
  record?: KeyRecord;
  principal?: Principal;
}

export type IssuedKey = Key & { key: string };

// A secret is 256 random bits, so a fast hash is sufficient, and comparing digests reveals nothing about it.
const computeDigest = (secret: string) => hash('sha256', secret);
const generateSecret = () => `tw_${randomBytes(32).toString('base64url')}`;

function getStatus({ revoked_at, expires_at, valid_until }: KeyRecord): Key['status'] {
  if (revoked_at || (valid_until !== undefined && valid_until <= Date.now())) return 'revoked';
  return expires_at && Date.parse(expires_at) <= Date.now() ? 'expired' : 'active';
}

const toKey = (record: KeyRecord): Key => ({ ...record, status: getStatus(record) });
const isCurrent = ({ value }: StoredKey) => value.valid_until === undefined;

export class Keys {
  private readonly records: Collection<KeyRecord>;
  private readonly setupMarkers: Collection<true>;
  private readonly cache: LRUCache<string, CachedKey>;
  private readonly configuredPrincipals = new Map<string, Principal>();

  constructor(
    private readonly store: Store,
    { API_KEY, METRICS_KEY, RATE_LIMIT }: Pick<Config, 'API_KEY' | 'METRICS_KEY' | 'RATE_LIMIT'>,
  ) {
    this.records = new Collection(store, 'key');
    this.setupMarkers = new Collection(store, 'setup');
    const common = { tenant: DEFAULT_TENANT, rate: RATE_LIMIT };
    if (METRICS_KEY) {
      const principal = { ...common, id: 'METRICS_KEY', scope: 'read', onlyRoute: 'GET /metrics' } as const;
      this.configuredPrincipals.set(computeDigest(METRICS_KEY), principal);
    }
    if (API_KEY)
      this.configuredPrincipals.set(computeDigest(API_KEY), { ...common, id: 'API_KEY', scope: 'admin' });
    this.cache = new LRUCache<string, CachedKey>({
      max: 10_000,
      ttl: CACHE_TTL_MS,
      // No key can be revoked while the store is unavailable, and checks do not need the store.
      allowStaleOnFetchRejection: true,
      ignoreFetchAbort: true,
      fetchMethod: async (digest) => {
        const record = (await this.records.get(SYSTEM_TENANT, digest))?.value;
        if (!record) return {};
        const { id, tenant, scope, name, agent, rate = RATE_LIMIT ?? DEFAULT_RATE_LIMIT } = record;
        return { record, principal: { id, tenant, scope, name, agent, rate } };
      },
    });
  }

  /** Throws `unauthorized` for a secret that is unknown, expired, revoked or replaced. */
  async authenticate(secret: string): Promise<Principal> {
    const digest = computeDigest(secret);
    const configured = this.configuredPrincipals.get(digest);
    if (configured) return configured;
    const cached = KEY_PATTERN.test(secret) ? await this.cache.fetch(digest) : {};
    if (!cached)
      throw new TracewardenError('unavailable', 'The store is unavailable', { retryAfterSeconds: 1 });
    const status = cached.record ? getStatus(cached.record) : 'not known';
    if (cached.principal && status === 'active') return cached.principal;
    throw new TracewardenError('unauthorized', `That key is ${status}.`, { field: 'authorization' });
  }

  async create(input: KeyInput): Promise<IssuedKey> {
    if (input.agent !== undefined && input.scope !== 'check') {
      throw new InputError(`agent needs the scope check, not ${input.scope}.`, { field: 'agent' });
    }
    const activeKeys = (await this.list(input.tenant)).filter(({ status }) => status === 'active');
    if (activeKeys.length >= MAX_ACTIVE_KEY_COUNT) {
      throw new TracewardenError('conflict', `A tenant may have ${MAX_ACTIVE_KEY_COUNT} active keys.`);
    }
    const { issued, write } = this.buildKey(input);
    await this.store.commit({ writes: [write], durable: true });
    return issued;
  }

  /** Returns an admin key to the one process that finds the store uninitialized. */
  async createFirst(): Promise<IssuedKey | undefined> {
    const { issued, write } = this.buildKey({ tenant: DEFAULT_TENANT, scope: 'admin', name: 'first start' });
    const marker = this.setupMarkers.put(SYSTEM_TENANT, 'first key', undefined, true);
    return (await this.store.commit({ writes: [marker, write], durable: true })) ? issued : undefined;
  }

  /** Newest first, including revoked keys. Without `tenant`, here and below, all tenants are searched. */
  async list(tenant?: string): Promise<Key[]> {
    const keys = (await this.readSecrets(tenant)).filter(isCurrent).map(({ value }) => toKey(value));
    return keys.sort((a, b) => b.created_at.localeCompare(a.created_at));
  }

  async get(id: string, tenant?: string): Promise<Key> {
    return toKey((await this.findKey(id, tenant)).current.value);
  }

  async revoke(id: string, tenant?: string): Promise<Key> {
    for (;;) {
      const { current, secrets } = await this.findKey(id, tenant);
      if (current.value.revoked_at)
        throw new TracewardenError('not_found', `The key ${id} is already revoked.`, { field: 'id' });
      const revoked_at = new Date().toISOString();
      const writes = secrets.map((stored) => this.buildUpdate(stored, { revoked_at }));
      if (await this.commit(writes)) return toKey({ ...current.value, revoked_at });
    }
  }

  /** Issues a new secret under the same id, so that the key's runs, jobs and approvals stay accessible. */
  async rotate(id: string, { grace_seconds, expires_at }: Rotation, tenant?: string): Promise<IssuedKey> {
    for (;;) {
      const { current, secrets } = await this.findKey(id, tenant);
      const record = {
        ...current.value,
        ...(expires_at && { expires_at }),
        rotated_at: new Date().toISOString(),
      };
      const status = getStatus(record);
      if (status !== 'active') {
        const advice = status === 'expired' ? 'Give a new expires_at.' : 'Create a new key.';
        throw new TracewardenError('conflict', `The key ${id} is ${status}. ${advice}`);
      }
      const graceEnd = Date.now() + grace_seconds * 1000;
      const writes = secrets.map((stored) =>
        this.buildUpdate(stored, { valid_until: Math.min(stored.value.valid_until ?? graceEnd, graceEnd) }),
      );
      const key = generateSecret();
      writes.push(this.records.put(SYSTEM_TENANT, computeDigest(key), undefined, record));
      if (await this.commit(writes)) return { ...toKey(record), key };
    }
  }

  private async commit(writes: Put[]): Promise<boolean> {
    const isCommitted = await this.store.commit({ writes, durable: true });
    for (const { id } of writes) this.cache.delete(id);
    return isCommitted;
  }

  private async readSecrets(tenant: string | undefined): Promise<StoredKey[]> {
    const secrets = await Array.fromAsync(this.records.scan(SYSTEM_TENANT));
    return secrets.filter(({ value }) => (tenant ?? value.tenant) === value.tenant);
  }

  private async findKey(id: string, tenant: string | undefined) {
    const secrets = (await this.readSecrets(tenant)).filter(({ value }) => value.id === id);
    const current = secrets.find(isCurrent);
    if (!current) throw new TracewardenError('not_found', `No key has the id ${id}`, { field: 'id' });
    return { current, secrets };
  }

  private buildUpdate(stored: StoredKey, changes: Partial<KeyRecord>): Put {
    const record = { ...stored.value, ...changes };
    const ttlMs = record.valid_until && Math.max(1, record.valid_until - Date.now());
    return this.records.put(SYSTEM_TENANT, parseIdFromSortKey(stored.position), stored, record, { ttlMs });
  }

  private buildKey(input: KeyInput): { issued: IssuedKey; write: Put } {
    const key = generateSecret();
    const digest = computeDigest(key);
    const record = { id: digest.slice(0, ID_LENGTH), ...input, created_at: new Date().toISOString() };
    return {
      issued: { ...toKey(record), key },
      write: this.records.put(SYSTEM_TENANT, digest, undefined, record),
    };
  }
}
