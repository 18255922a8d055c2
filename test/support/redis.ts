import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import getPort from 'get-port';
import { Redis } from 'ioredis';

/**
 * A real redis-server on loopback, configured as in Compose and then by the lines of `config`.
 * It starts with a copy of the files in the directory `from`. `kill` keeps its data.
 */
export async function startRedis({
  fsync = 'always',
  from = '',
  config = [] as string[],
  isSentinel = false,
} = {}) {
  const port = await getPort({ host: '127.0.0.1' });
  const dir = mkdtempSync(join(tmpdir(), 'tracewarden-redis-'));
  if (from) cpSync(from, dir, { recursive: true });
  const persistence = isSentinel ? [] : ['save ""', 'appendonly yes', `appendfsync ${fsync}`];
  const configFile = join(dir, 'redis.conf');
  writeFileSync(
    configFile,
    [`port ${port}`, `dir "${dir}"`, 'bind 127.0.0.1', ...persistence, ...config, ''].join('\n'),
  );
  const url = `redis://127.0.0.1:${port}`;
  let server;

  async function start() {
    const args = [configFile, ...(isSentinel ? ['--sentinel'] : [])];
    server = spawn('redis-server', args, { stdio: ['ignore', 'pipe', 'inherit'] });
    await new Promise((resolve, reject) => {
      server.on('error', reject).on('exit', () => reject(new Error('redis-server stopped')));
      server.stdout.on('data', (text) => /Ready to accept|\+monitor/.test(text) && resolve(undefined));
    });
  }
  async function kill() {
    if (server.kill('SIGKILL')) await once(server, 'exit');
  }
  async function stop() {
    await kill();
    rmSync(dir, { recursive: true, force: true });
  }
  async function sendCommand(name: string, ...args: (string | number)[]) {
    const client = new Redis(url);
    return client.call(name, ...args).finally(() => client.disconnect());
  }

  await start();
  return { url, port, dir, pid: () => server.pid, start, kill, stop, sendCommand };
}
