/** The format version of stored data, in every back end. */
export const STORE_VERSION = 2;

export interface Migration {
  /** The format version that the store has afterwards. */
  version: number;
  /** SQL, or Lua for Redis. The back end runs it atomically with the update of the version. */
  script: string;
}

/** Throws if `storedVersion` is from a later release. An empty store has version 0. */
export function selectPendingMigrations(migrations: Migration[], storedVersion: number): Migration[] {
  if (storedVersion > STORE_VERSION) {
    throw new Error(`it has format version ${storedVersion}, and this release reads up to ${STORE_VERSION}`);
  }
  return migrations.filter(({ version }) => version > storedVersion);
}
