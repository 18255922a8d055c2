import pg from 'pg';
import { type Migration, selectPendingMigrations } from '../migrations.js';
import { type ErrorListener, throwStoreError } from '../store.js';
import { POSTGRES_MIGRATIONS } from './migrations.js';

const CONNECTION_TIMEOUT_MS = 5000;
const QUERY_TIMEOUT_MS = 15_000;
const DEFAULT_POOL_SIZE = 10;

/** Keys of advisory locks, which are shared with any other application in the same database. */
const MIGRATION_LOCK = 0x74_77_61_72_64_01;
export const ROLLUP_LOCK = MIGRATION_LOCK + 1;

export interface PostgresSettings {
  DATABASE_URL: string;
  DATABASE_POOL_SIZE?: number | undefined;
}

/** Runs statements on a connection pool, and prepares each one once for each connection. */
export class Postgres {
  private readonly statementNames = new Map<string, string>();

  constructor(private readonly pool: pg.Pool) {}

  async query<Row extends pg.QueryResultRow>(text: string, values: unknown[] = []): Promise<Row[]> {
    const name = this.statementNames.get(text) ?? `tracewarden_${this.statementNames.size}`;
    this.statementNames.set(text, name);
    return (await this.pool.query<Row>({ name, text, values }).catch(throwStoreError)).rows;
  }

  async queryRow<Row extends pg.QueryResultRow>(text: string, values: unknown[] = []): Promise<Row> {
    const [row] = await this.query<Row>(text, values);
    return row ?? throwStoreError('A query returned no row');
  }

  close(): Promise<void> {
    return this.pool.end();
  }
}

export async function openPostgres(
  { DATABASE_URL, DATABASE_POOL_SIZE = DEFAULT_POOL_SIZE }: PostgresSettings,
  onError: ErrorListener,
  migrations = POSTGRES_MIGRATIONS,
): Promise<Postgres> {
  const options = {
    connectionString: DATABASE_URL,
    fallback_application_name: 'tracewarden',
    connectionTimeoutMillis: CONNECTION_TIMEOUT_MS,
    keepAlive: true,
  };
  // Its own connection, because a migration may take longer than QUERY_TIMEOUT_MS.
  const client = new pg.Client(options).on('error', onError);
  await client.connect();
  await migratePostgres(client, migrations).finally(() => client.end());

  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  // pool.query discards a connection after any error, which also leaves a primary that became read-only.
  const pool = new pg.Pool({ ...options, types, max: DATABASE_POOL_SIZE, query_timeout: QUERY_TIMEOUT_MS });
  return new Postgres(pool.on('error', onError));
}

async function readVersion(client: pg.Client): Promise<number> {
  const { rowCount } = await client.query(
    "SELECT FROM pg_tables WHERE schemaname = 'tracewarden' AND tablename = 'migrations'",
  );
  if (!rowCount) return 0;
  return (await client.query('SELECT max(version) AS version FROM tracewarden.migrations')).rows[0].version;
}

/** After an error the caller closes `client`, which rolls the transaction back. */
async function migratePostgres(client: pg.Client, migrations: Migration[]): Promise<void> {
  const { server_encoding } = (await client.query('SHOW server_encoding')).rows[0];
  if (!['UTF8', 'SQL_ASCII'].includes(server_encoding)) {
    throw new Error(`the database has the encoding ${server_encoding}; create it with UTF8`);
  }
  if (!selectPendingMigrations(migrations, await readVersion(client)).length) return;

  await client.query(`BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK})`);
  // The version is read again under the lock, because another process may have migrated meanwhile.
  const storedVersion = await readVersion(client);
  if (storedVersion === 0) {
    // CREATE SCHEMA IF NOT EXISTS needs a privilege on the database even if the schema exists.
    const { rowCount } = await client.query("SELECT FROM pg_namespace WHERE nspname = 'tracewarden'");
    if (!rowCount) await client.query('CREATE SCHEMA tracewarden');
    await client.query(
      'CREATE TABLE tracewarden.migrations (version integer PRIMARY KEY, applied_at timestamptz DEFAULT now())',
    );
  }
  for (const { version, script } of selectPendingMigrations(migrations, storedVersion)) {
    await client.query(script);
    await client.query('INSERT INTO tracewarden.migrations VALUES ($1)', [version]);
  }
  await client.query('COMMIT');
}
