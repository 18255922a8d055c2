import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Trajectory } from '../../core/trajectory/model.js';
import { getLogLength, RunRecords, type StoredRun } from '../features/runs/schema.js';
import { isRevisionLost, type Revision, type Store } from '../storage/store.js';
import type { WorkerPools } from '../workers/pools.js';
import { findSecrets, Redactor, SHAPE_ONLY_REDACTOR } from './redactor.js';

const CACHE_BYTES = 16 * 1024 * 1024;
const CACHE_TTL_MS = 60 * 60_000;
const ENTRY_OVERHEAD_BYTES = 256;

interface ScanRequest {
  tenant: string;
  runId: string;
  firstEntry: number;
  lastEntry: number;
}

interface ScanState extends Revision {
  entryCount: number;
  bytes: number;
  secrets: string[];
}

export async function scanRunSecrets({ store }: { store: Store }, request: ScanRequest): Promise<string[]> {
  const { tenant, runId, firstEntry, lastEntry } = request;
  const secrets = new Set<string>();
  for await (const entry of new RunRecords(store).log(tenant, runId, firstEntry, lastEntry)) {
    for (const secret of 'piece' in entry ? findSecrets(entry.piece) : []) secrets.add(secret);
  }
  return [...secrets];
}

/** Finds the secrets of stored runs on demand, so that a step does not pay for it. Each step is scanned once. */
export class RunSecrets {
  private readonly records: RunRecords;
  private readonly cache = new LRUCache<string, ScanState>({
    maxSize: CACHE_BYTES,
    ttl: CACHE_TTL_MS,
    updateAgeOnGet: true,
    sizeCalculation: ({ secrets }) =>
      secrets.reduce((sum, { length }) => sum + 2 * length, ENTRY_OVERHEAD_BYTES),
  });

  constructor(
    private readonly store: Store,
    private readonly workers?: WorkerPools,
  ) {
    this.records = new RunRecords(store);
  }

  /** A run that does not exist has no entry in the result. */
  async findRedactors(tenant: string, runIds: string[]): Promise<Map<string, Redactor>> {
    const redactors = new Map<string, Redactor>();
    const documents = runIds.length ? await this.store.getMany(`${tenant}:${this.records.noun}`, runIds) : [];
    // One at a time, so that a list of runs takes one time slice for each turn of the event loop.
    for (const { id, position, version, value } of documents) {
      const cached = this.cache.get(`${tenant}:${id}`);
      const isCurrent = cached?.position === position && cached.version === version;
      const secrets = isCurrent
        ? cached.secrets
        : await this.loadSecrets(tenant, { position, version, value: JSON.parse(value) });
      redactors.set(id, secrets.length ? new Redactor(secrets) : SHAPE_ONLY_REDACTOR);
    }
    return redactors;
  }

  async findRedactor(tenant: string, runId: string): Promise<Redactor | undefined> {
    return (await this.findRedactors(tenant, [runId])).get(runId);
  }

  /** For a step that is being added: covers the stored steps and `newMessages`. */
  async createRedactor(tenant: string, runId: string, newMessages: Trajectory): Promise<Redactor> {
    const run = await this.records.get(tenant, runId);
    return new Redactor([...(run ? await this.loadSecrets(tenant, run) : []), ...findSecrets(newMessages)]);
  }

  private async loadSecrets(tenant: string, run: StoredRun): Promise<string[]> {
    const { id: runId, bytes, largest_step_bytes } = run.value;
    const cacheKey = `${tenant}:${runId}`;
    const cached = this.cache.get(cacheKey);
    const known = cached && !isRevisionLost(cached, run) ? cached : { entryCount: 0, bytes: 0, secrets: [] };
    const entryCount = getLogLength(run.value);
    if (known.entryCount >= entryCount) return known.secrets;

    const request = { tenant, runId, firstEntry: known.entryCount + 1, lastEntry: entryCount };
    // The scan yields between steps, so only a large step would block this thread.
    const stepBytes = Math.min(largest_step_bytes, bytes - known.bytes);
    const found = await (this.workers?.offloadIfLarge('scanRunSecrets', request, stepBytes) ??
      scanRunSecrets({ store: this.store }, request));
    const secrets = [...new Set([...known.secrets, ...found])];
    this.cache.set(cacheKey, { position: run.position, version: run.version, entryCount, bytes, secrets });
    await yieldToEventLoop();
    return secrets;
  }
}

declare module '../workers/tasks.js' {
  interface Tasks {
    scanRunSecrets: { input: ScanRequest; output: string[] };
  }
}
