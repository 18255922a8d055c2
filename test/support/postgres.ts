import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import getPort from 'get-port';
import pg from 'pg';

const DEBIAN_DIRECTORY = '/usr/lib/postgresql';

// Debian installs the server's programs outside PATH.
function findBinaryDirectory() {
  const versions = existsSync(DEBIAN_DIRECTORY) ? readdirSync(DEBIAN_DIRECTORY).sort().reverse() : [];
  const server = [
    ...(process.env.PATH ?? '').split(delimiter),
    ...versions.map((version) => join(DEBIAN_DIRECTORY, version, 'bin')),
  ]
    .map((directory) => join(directory, 'postgres'))
    .find(existsSync);
  if (!server) throw new Error('The PostgreSQL server is not installed. test/run installs it.');
  return dirname(realpathSync(server));
}

// PostgreSQL does not run as root.
function getServerUser() {
  if (process.getuid?.() !== 0) return undefined;
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid: uid as number, gid: gid as number };
}

export async function runSql(connectionString: string, text: string) {
  const client = new pg.Client({ connectionString });
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** A real PostgreSQL server on loopback. `kill` stops it without a checkpoint, as a crash does, and keeps its data. */
export async function startPostgres({ fsync = 'on' } = {}) {
  const binaryDirectory = findBinaryDirectory();
  const port = await getPort({ host: '127.0.0.1' });
  const directory = mkdtempSync(join(tmpdir(), 'tracewarden-postgres-'));
  const user = getServerUser();
  if (user) chownSync(directory, user.uid, user.gid);
  const options = { ...user, cwd: directory };
  const initArgs = [
    '-D',
    directory,
    '-U',
    'tracewarden',
    '-A',
    'trust',
    '-E',
    'UTF8',
    '--no-locale',
    '--no-sync',
  ];
  execFileSync(join(binaryDirectory, 'initdb'), initArgs, options);
  const settings = { port, fsync, listen_addresses: '127.0.0.1', unix_socket_directories: '' };
  const args = ['-D', directory, ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)];
  const getUrl = (database: string) => `postgres://tracewarden@127.0.0.1:${port}/${database}`;
  let server;
  let databaseCount = 0;

  async function start() {
    server = spawn(join(binaryDirectory, 'postgres'), args, {
      ...options,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    await new Promise((resolve, reject) => {
      server.on('error', reject).on('exit', () => reject(new Error('postgres stopped')));
      server.stderr.on('data', (text) => String(text).includes('ready to accept') && resolve(undefined));
    });
  }
  async function kill() {
    if (server.kill('SIGQUIT')) await once(server, 'exit');
  }
  async function stop() {
    await kill();
    rmSync(directory, { recursive: true, force: true });
  }
  /** Returns the URL of a new, empty database. */
  async function createDatabase() {
    const name = `test_${databaseCount++}`;
    await runSql(getUrl('postgres'), `CREATE DATABASE ${name}`);
    return getUrl(name);
  }

  await start();
  return { url: getUrl('postgres'), binaryDirectory, createDatabase, start, kill, stop };
}
