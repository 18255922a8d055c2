// Free of vitest, because the benchmarks and the chaos run use it too.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolvePackagePath } from '../../src/common/paths.js';

export const API_KEY = 'a-key-for-tests-0123456789-0123456789';

/** Calls the API over a socket. A body that is not a string goes as JSON, and an answer in JSON is parsed. */
export function createApiClient(url: string, key = API_KEY) {
  const send =
    (method) =>
    async (path: string, body?: unknown, headers = {}) => {
      const response = await fetch(url + path, {
        method,
        headers: {
          authorization: `Bearer ${key}`,
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...headers,
        },
        body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
      });
      const text = await response.text();
      const isJson = response.headers.get('content-type')?.includes('json') && text;
      return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
    };
  return { url, key, get: send('GET'), post: send('POST'), patch: send('PATCH'), delete: send('DELETE') };
}

export const LOCAL_SETTINGS = { API_KEY, PORT: '0', WEBHOOK_ALLOW_HOSTS: '127.0.0.1' };

const MAX_OUTPUT_LENGTH = 100_000;

/** Starts the built command line, or another script that prints the same start-up message. The caller stops it. */
export async function launchProcess(
  args: string[],
  settings: Record<string, string | undefined>,
  script = resolvePackagePath('dist/cli/main.js'),
) {
  const child = spawn(process.execPath, [script, ...args], { env: settings });
  const exited = once(child, 'exit');
  const stop = async (signal: NodeJS.Signals = 'SIGKILL') => {
    child.kill(signal);
    return (await exited)[0];
  };
  let output = '';
  await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        if (output.length > MAX_OUTPUT_LENGTH) return;
        output += text;
        if (/curl .*\n|is running/.test(output)) resolve(undefined);
      });
    }
    exited.then(() => reject(new Error(output)));
  });
  const url = /is (?:running )?at (\S+)/.exec(output)?.[1] ?? '';
  return { ...createApiClient(url), settings, pid: child.pid as number, output: () => output, stop };
}

export type Launched = Awaited<ReturnType<typeof launchProcess>>;
