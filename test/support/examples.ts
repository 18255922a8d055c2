import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { resolvePackagePath } from '../../src/common/paths.js';

export const resolveExamplePath = (name: string) => resolvePackagePath(`examples/integrations/${name}`);

/** Runs an example against a service, and gives what it printed. */
export async function runExample(path: string, { url, key }, program = process.execPath) {
  const env = { PATH: process.env.PATH, TRACEWARDEN_URL: url, TRACEWARDEN_API_KEY: key };
  return (await promisify(execFile)(program, [path], { env })).stdout;
}

/** Arguments too deep to analyse, which every judge and policy answers with `ask`. */
export const UNREADABLE_ARGS = JSON.parse(`${'{"a":'.repeat(70)}1${'}'.repeat(70)}`);
