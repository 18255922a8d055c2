import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import { getErrorMessage, TracewardenError } from '../../../common/errors.js';
import type { Profile } from '../../../core/gate/index.js';
import type { Store } from '../../storage/store.js';
import type { ArtifactName, TenantSettings, Tenants } from '../tenants/service.js';
import { type ActiveArtifacts, ArtifactBackup } from './backup.js';
import { ARTIFACT_NAMES, compileArtifact } from './kinds.js';
import { DEFAULT_ARTIFACT, getActiveArtifactId, getArtifactCollection } from './schema.js';

/** How long another process may keep using the profile from before a change. */
export const PROFILE_CACHE_TTL_MS = 500;

interface CachedProfile {
  ids: string;
  profile: Profile;
}

/** Each tenant's active judge, policy and monitor. The same object comes back until one of them changes. */
export class Profiles {
  private readonly cache: LRUCache<string, CachedProfile>;
  private readonly backup: ArtifactBackup;
  private readonly log: Logger | undefined;
  private readonly warnings = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly tenants: Tenants,
    readonly defaults: Profile,
    { log, dataDirectory }: { log?: Logger; dataDirectory?: string } = {},
  ) {
    this.log = log;
    // Only Redis can be flushed or evict keys while its clients' disks stay as they are.
    this.backup = new ArtifactBackup(
      store.kind === 'redis' && dataDirectory ? join(dataDirectory, 'active') : undefined,
    );
    this.cache = new LRUCache({
      max: 1000,
      ttl: PROFILE_CACHE_TTL_MS,
      noDeleteOnStaleGet: true,
      ignoreFetchAbort: true,
      fetchMethod: (tenant, stale) => this.load(tenant, stale),
    });
  }

  async getProfile(tenant: string, { fresh = false } = {}): Promise<Profile> {
    if (fresh) await this.cache.forceFetch(tenant, { allowStale: false });
    return (await this.cache.forceFetch(tenant, { forceRefresh: fresh })).profile;
  }

  /** What one stored artifact would replace in a profile. */
  async loadArtifact(tenant: string, name: ArtifactName, id: string): Promise<Partial<Profile>> {
    if (id === DEFAULT_ARTIFACT) return { [name]: this.defaults[name] };
    return compileArtifact(
      name,
      await getArtifactCollection(this.store, name).entry(tenant, id, 1),
      `The ${name}`,
    );
  }

  /** One sentence for each kind of artifact that this process has had to restore. */
  getWarnings(): string[] {
    return [...this.warnings];
  }

  /** Returns the tenant's settings, after writing back any active artifact that the store has lost. */
  async restoreLost(tenant: string): Promise<TenantSettings> {
    const settings = await this.tenants.read(tenant);
    // A rollback leaves an empty list, so only a loss leaves no list at all.
    if (Object.keys(settings.activated).length) return settings;
    const copies = await this.backup.read(tenant);
    if (!Object.keys(copies).length) return settings;
    await this.restoreRecords(tenant, copies);
    return this.tenants.change(tenant, ({ activated }) => {
      for (const name of ARTIFACT_NAMES) if (copies[name]) activated[name] ??= [copies[name].record.id];
    });
  }

  private async restoreRecords(tenant: string, copies: ActiveArtifacts): Promise<void> {
    for (const name of ARTIFACT_NAMES) {
      const copy = copies[name];
      if (!copy) continue;
      const record = {
        ...copy.record,
        details: { ...copy.record.details, restored_at: new Date().toISOString() },
      };
      // The commit fails if the record is still there, or if another process restored it first.
      const write = getArtifactCollection(this.store, name).put(tenant, record.id, undefined, record, {
        entry: copy.text,
      });
      await this.store.commit({ writes: [write], durable: true });
      const warning = `The store lost an active ${name}, which was restored from this instance's copy. Other data may be lost too.`;
      this.warnings.add(warning);
      this.log?.error({ tenant, id: record.id }, warning);
    }
  }

  private async readActive(tenant: string, settings: TenantSettings): Promise<ActiveArtifacts> {
    const active: ActiveArtifacts = {};
    for (const name of ARTIFACT_NAMES) {
      const id = getActiveArtifactId(settings, name);
      if (id === DEFAULT_ARTIFACT) continue;
      const records = getArtifactCollection(this.store, name);
      if (!(await records.get(tenant, id)))
        await this.restoreRecords(tenant, { [name]: (await this.backup.read(tenant))[name] });
      active[name] = {
        record: (await records.require(tenant, id)).value,
        text: await records.entry(tenant, id, 1),
      };
    }
    return active;
  }

  private async load(tenant: string, stale: CachedProfile | undefined): Promise<CachedProfile> {
    // While the store is unavailable the profile cannot change, and checks need nothing else from it.
    const settings = await this.restoreLost(tenant).catch((error) =>
      stale ? undefined : Promise.reject(error),
    );
    const ids = settings && ARTIFACT_NAMES.map((name) => getActiveArtifactId(settings, name)).join();
    if (!settings || !ids || ids === stale?.ids) return stale as CachedProfile;
    try {
      const active = await this.readActive(tenant, settings);
      const profile = { ...this.defaults };
      for (const name of ARTIFACT_NAMES) {
        if (active[name])
          Object.assign(profile, await compileArtifact(name, active[name].text, `The ${name}`));
      }
      for (const warning of profile.policy.warnings ?? []) this.log?.warn({ tenant }, warning);
      if (Object.keys(settings.activated).length) {
        await this.backup
          .write(tenant, active)
          .catch((err) => this.log?.warn({ err }, 'the copy of the active policy was not saved'));
      }
      return { ids, profile };
    } catch (cause) {
      throw new TracewardenError(
        'unavailable',
        `An active policy, judge or monitor cannot be loaded: ${getErrorMessage(cause)}`,
      );
    }
  }
}
