import { v7 as uuid } from 'uuid';
import { TracewardenError } from '../../../common/errors.js';
import type { Profile } from '../../../core/gate/index.js';
import { describeMonitor } from '../../../core/monitor/index.js';
import { listRuleIds } from '../../../core/policy/index.js';
import type { Context } from '../../context.js';
import type { Collection, Page, PageQuery } from '../../storage/collection.js';
import type { ArtifactName } from '../tenants/service.js';
import { requireComparison } from './comparison.js';
import { compileArtifact } from './kinds.js';
import {
  type Artifact,
  type ArtifactRecord,
  DEFAULT_ARTIFACT,
  getActiveArtifactId,
  getArtifactCollection,
} from './schema.js';

const MAX_ACTIVATION_COUNT = 50;

function describeArtifact({ policy, monitor }: Partial<Profile>): Artifact['details'] {
  if (monitor) return { ...describeMonitor(monitor) };
  if (!policy) return {};
  const { version, shadow, warnings, agents } = policy;
  const shadowByAgent = Array.from(agents ?? [], ([name, { shadow }]) => ({ name, shadow }));
  return {
    version,
    shadow,
    rules: listRuleIds(policy),
    ...(agents?.size && { agents: shadowByAgent }),
    warnings,
  };
}

/** Removes the last activation. An id can follow itself in the list once the one in between is deleted. */
const dropLastActivation = (ids: string[]) => ids.slice(0, ids.findLastIndex((id) => id !== ids.at(-1)) + 1);

/** A tenant's versions of one part of its profile. */
export class Artifacts {
  private readonly records: Collection<ArtifactRecord, string>;

  constructor(
    private readonly context: Pick<Context, 'store' | 'tenants' | 'profiles'>,
    private readonly kind: ArtifactName,
  ) {
    this.records = getArtifactCollection(context.store, kind);
  }

  async upload(tenant: string, text: string, name: string = this.kind): Promise<Artifact> {
    const details = describeArtifact(
      await compileArtifact(this.kind, text, `The ${this.kind}`, { isUpload: true }),
    );
    const record = { id: uuid(), name, created_at: new Date().toISOString(), details };
    const write = this.records.put(tenant, record.id, undefined, record, { entry: text });
    await this.context.store.commit({ writes: [write], durable: true });
    return { ...record, active: false };
  }

  /** `id` may also be `active` or `default`. */
  async get(tenant: string, id: string): Promise<Artifact> {
    await this.context.profiles.restoreLost(tenant);
    const ids = (await this.context.tenants.read(tenant)).activated[this.kind] ?? [];
    const active = ids.at(-1) ?? DEFAULT_ARTIFACT;
    const record = await this.addWarnings(
      tenant,
      await this.getRecord(tenant, id === 'active' ? active : id),
    );
    if (record.id !== active) return { ...record, active: false };
    const rollback_id = ids.length ? (dropLastActivation(ids).at(-1) ?? DEFAULT_ARTIFACT) : undefined;
    return { ...record, active: true, rollback_id };
  }

  async readFile(tenant: string, id: string): Promise<string> {
    const stored = id === 'active' ? await this.getActiveId(tenant) : id;
    if (stored !== DEFAULT_ARTIFACT) return this.records.entry(tenant, stored, 1);
    throw new TracewardenError('not_found', `The default ${this.kind} was not uploaded, so it has no file.`, {
      field: 'id',
    });
  }

  /** The default comes last. */
  async listPage(tenant: string, query: PageQuery): Promise<Page<Artifact>> {
    await this.context.profiles.restoreLost(tenant);
    const [active, page] = await Promise.all([this.getActiveId(tenant), this.records.page(tenant, query)]);
    if (!page.next_cursor) page.data.push(await this.getRecord(tenant, DEFAULT_ARTIFACT));
    const records = await Promise.all(page.data.map((record) => this.addWarnings(tenant, record)));
    return { ...page, data: records.map((record) => ({ ...record, active: record.id === active })) };
  }

  async addDetails(tenant: string, id: string, details: Artifact['details']): Promise<void> {
    await this.records.update(tenant, id, (record) => {
      if (!record) throw this.records.notFound();
      return { ...record, details: { ...record.details, ...details } };
    });
  }

  async activate(tenant: string, id: string, { force = false } = {}): Promise<Artifact> {
    const [{ details }, active] = await Promise.all([this.getRecord(tenant, id), this.getActiveId(tenant)]);
    if (this.kind === 'judge' && id !== active && id !== DEFAULT_ARTIFACT)
      requireComparison(details.comparison, active, force);
    return this.changeActivations(tenant, (ids) =>
      ids.at(-1) === id ? ids : [...ids, id].slice(-MAX_ACTIVATION_COUNT),
    );
  }

  rollBack(tenant: string): Promise<Artifact> {
    return this.changeActivations(tenant, (ids) => {
      if (!ids.length)
        throw new TracewardenError('conflict', `No earlier ${this.kind} is left to go back to.`);
      return dropLastActivation(ids);
    });
  }

  async delete(tenant: string, id: string): Promise<void> {
    await this.records.require(tenant, id);
    await this.changeActivations(tenant, (ids) => {
      if (ids.at(-1) !== id) return ids.filter((other) => other !== id);
      throw new TracewardenError(
        'conflict',
        `That ${this.kind} is active. Activate another, or roll back, first.`,
      );
    });
    await this.records.delete(tenant, id);
  }

  private async changeActivations(tenant: string, revise: (ids: string[]) => string[]): Promise<Artifact> {
    await this.context.profiles.restoreLost(tenant);
    await this.context.tenants.change(tenant, ({ activated }) => {
      activated[this.kind] = revise(activated[this.kind] ?? []);
    });
    await this.context.profiles.getProfile(tenant, { fresh: true });
    return this.get(tenant, 'active');
  }

  /** A policy that an earlier release stored may have selectors that an upload would now be refused for. */
  private async addWarnings(tenant: string, record: ArtifactRecord): Promise<ArtifactRecord> {
    if (this.kind !== 'policy') return record;
    const { policy } = await this.context.profiles.loadArtifact(tenant, this.kind, record.id);
    return { ...record, details: { ...record.details, warnings: policy?.warnings } };
  }

  private async getActiveId(tenant: string): Promise<string> {
    return getActiveArtifactId(await this.context.tenants.read(tenant), this.kind);
  }

  private async getRecord(tenant: string, id: string): Promise<ArtifactRecord> {
    if (id !== DEFAULT_ARTIFACT) return (await this.records.require(tenant, id)).value;
    return {
      id,
      name: id,
      details: describeArtifact(await this.context.profiles.loadArtifact(tenant, this.kind, id)),
    };
  }
}
