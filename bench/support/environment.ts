import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { resolvePackagePath } from '../../src/common/paths.js';
import { startModelServer } from '../../test/support/model-server.js';
import { startPostgres } from '../../test/support/postgres.js';
import { LOCAL_SETTINGS, launchProcess } from '../../test/support/process.js';
import { startRedis } from '../../test/support/redis.js';

export const BACK_ENDS = ['sqlite', 'redis'] as const;

export const STORE_CONFIGURATIONS = [...BACK_ENDS, 'postgres', 'postgres+redis'] as const;

export type BackEnd = (typeof STORE_CONFIGURATIONS)[number];
export type Settings = Record<string, string | undefined>;

/** Processes and servers on loopback, which all end with the measurement. */
export class Environment {
  private readonly cleanups: (() => unknown)[] = [];

  static async use<Result>(measure: (environment: Environment) => Promise<Result>): Promise<Result> {
    const environment = new Environment();
    try {
      return await measure(environment);
    } finally {
      for (const cleanup of environment.cleanups.reverse()) await cleanup();
    }
  }

  addCleanup(cleanup: () => unknown): void {
    this.cleanups.push(cleanup);
  }

  /** An empty store, and the settings that select it. */
  async createStore(backEnd: BackEnd, fsync = 'always') {
    const DATA_DIR = mkdtempSync(join(tmpdir(), 'tracewarden-bench-'));
    this.addCleanup(() => rmSync(DATA_DIR, { recursive: true, force: true }));
    const postgres = backEnd.includes('postgres') ? await startPostgres() : undefined;
    if (postgres) this.addCleanup(postgres.stop);
    // Beside PostgreSQL, Redis persists nothing, so that a restart loses all its data.
    const config = postgres ? ['appendonly no'] : [];
    const redis = backEnd.includes('redis') ? await startRedis({ fsync, config }) : undefined;
    if (redis) this.addCleanup(redis.stop);
    const settings = { ...LOCAL_SETTINGS, DATA_DIR, REDIS_URL: redis?.url, DATABASE_URL: postgres?.url };
    return { redis, postgres, settings };
  }

  async startProcess(args: string[], settings: Settings, script?: string) {
    const launched = await launchProcess(args, settings, script);
    this.addCleanup(launched.stop);
    return launched;
  }

  async startService(backEnd: BackEnd, settings: Settings = {}) {
    return this.startProcess(['serve'], { ...(await this.createStore(backEnd)).settings, ...settings });
  }

  startBareServer() {
    return this.startProcess([], {}, resolvePackagePath('bench/support/bare.mjs'));
  }

  async startModel(script: Parameters<typeof startModelServer>[0] = {}) {
    const server = await startModelServer(script);
    this.addCleanup(server.close);
    return server;
  }
}

/** User and system time of all threads, from Linux's /proc. The resolution is 10 ms. */
export function readCpuMs(pid: number | undefined): number {
  if (!pid) return 0;
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1]?.split(' ') ?? [];
  return (Number(fields[11]) + Number(fields[12])) * 10;
}

export function readMemoryMb(pid: number, field: 'VmRSS' | 'VmHWM' = 'VmRSS'): number {
  return Math.round(
    Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024,
  );
}
