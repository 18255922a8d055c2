import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';

/** A real llama.cpp server on loopback. LLAMA_SERVER names the program, if it is not on the PATH. */
export async function startLlamaServer(model: string, contextTokens: number, givenPort?: number) {
  const port = givenPort ?? (await getPort({ host: '127.0.0.1' }));
  const origin = `http://127.0.0.1:${port}`;
  const args = `--host 127.0.0.1 --port ${port} --ctx-size ${contextTokens} --parallel 1 --threads 1 --cache-ram 0`;
  const child = spawn(process.env.LLAMA_SERVER ?? 'llama-server', ['--model', model, ...args.split(' ')], {
    stdio: 'ignore',
  });
  await once(child, 'spawn');
  const exited = once(child, 'exit');
  while (!(await fetch(`${origin}/health`).catch(() => undefined))?.ok) {
    if (child.exitCode !== null) throw new Error(`llama-server could not serve ${model}`);
    await sleep(100);
  }
  return {
    origin,
    port,
    pid: child.pid,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
