import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Database from 'libsql';
import pRetry from 'p-retry';
import { type Migration, selectPendingMigrations } from '../migrations.js';
import { SQLITE_MIGRATIONS } from './migrations.js';

export type Sqlite = Database.Database;

export const DATABASE_FILE_NAME = 'tracewarden.db';

/** How long a process waits for another process to finish migrating. */
const MIGRATION_TIMEOUT_MS = 30 * 60_000;
const MAX_WAL_BYTES = 8 * 1024 * 1024;

export function isBusyError(error: unknown): boolean {
  return error instanceof Error && 'code' in error && String(error.code).startsWith('SQLITE_BUSY');
}

export async function openDatabase(
  dataDirectory: string,
  migrations = SQLITE_MIGRATIONS,
): Promise<{ db: Sqlite; path: string }> {
  await mkdir(dataDirectory, { recursive: true, mode: 0o700 });
  const path = join(dataDirectory, DATABASE_FILE_NAME);
  // It holds runs and webhook secrets. SQLite creates the -wal and -shm files with the same mode.
  if (!existsSync(path)) await writeFile(path, '', { flag: 'a', mode: 0o600 });
  const db = new Database(path, { timeout: 1000 });
  try {
    await pRetry(() => initializeDatabase(db, migrations), {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: 20,
      maxTimeout: 500,
      maxRetryTime: MIGRATION_TIMEOUT_MS,
      shouldRetry: ({ error }) => isBusyError(error),
    });
  } catch (error) {
    db.close();
    throw error;
  }
  return { db, path };
}

function readVersion(db: Sqlite): number {
  return (db.prepare('PRAGMA user_version').get() as { user_version: number }).user_version;
}

function initializeDatabase(db: Sqlite, migrations: Migration[]): void {
  const version = readVersion(db);
  const isOutdated = selectPendingMigrations(migrations, version).length > 0;
  if (version === 0) db.exec('PRAGMA auto_vacuum = INCREMENTAL');
  // journal_mode is set at every start, because a restored backup does not have it.
  db.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = ${MAX_WAL_BYTES}`);
  // Version 1 was written without secure_delete, so its free space holds deleted content.
  if (version === 1) db.exec('VACUUM');
  if (isOutdated) migrateDatabase(db, migrations);
}

function migrateDatabase(db: Sqlite, migrations: Migration[]): void {
  db.exec('BEGIN IMMEDIATE');
  try {
    // The version is read under the write lock, because another process may have migrated meanwhile.
    for (const { version, script } of selectPendingMigrations(migrations, readVersion(db))) {
      db.exec(`${script}; PRAGMA user_version = ${version}`);
    }
    db.exec('COMMIT');
  } finally {
    if (db.inTransaction) db.exec('ROLLBACK');
  }
  db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
}
