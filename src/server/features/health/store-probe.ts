import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { getErrorMessage } from '../../../common/errors.js';
import { INTERNAL_TENANT } from '../../storage/backfill.js';
import { Collection } from '../../storage/collection.js';
import type { Store } from '../../storage/store.js';

// Larger than a typical step, so that the probe does not fit where steps no longer do.
const PROBE_BYTES = 16 * 1024;
const PROBE_TTL_MS = 60_000;

export interface StoreHealth {
  isWritable: boolean;
  warnings: string[];
}

/** Writes a document, because a store that is full, out of memory or read-only still answers reads. */
export class StoreProbe {
  private readonly id = randomUUID();
  private readonly probes: Collection<string>;
  private running: Promise<StoreHealth> | undefined;
  private previous: StoreHealth = { isWritable: true, warnings: [] };

  constructor(
    private readonly store: Store,
    private readonly log: Logger,
  ) {
    this.probes = new Collection(store, 'probe');
  }

  /** Concurrent callers share one write, since /readyz needs no key. */
  checkHealth(): Promise<StoreHealth> {
    this.running ??= this.runProbe().finally(() => {
      this.running = undefined;
    });
    return this.running;
  }

  private async runProbe(): Promise<StoreHealth> {
    const [warnings, isWritable] = await Promise.all([this.store.getDurabilityWarnings(), this.tryWrite()]);
    for (const warning of warnings) if (!this.previous.warnings.includes(warning)) this.log.warn(warning);
    this.previous = { isWritable, warnings };
    return this.previous;
  }

  private async tryWrite(): Promise<boolean> {
    try {
      const createValue = () => randomUUID().repeat(PROBE_BYTES / 36);
      await this.probes.update(INTERNAL_TENANT, this.id, createValue, { ttlMs: PROBE_TTL_MS });
      return true;
    } catch (error) {
      if (this.previous.isWritable) this.log.error(`Not ready: ${getErrorMessage(error)}`);
      return false;
    }
  }
}
