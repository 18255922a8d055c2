import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { resolvePackagePath } from '../../src/common/paths.js';

export const CLI = resolvePackagePath('dist/cli/main.js');

/** Runs the built command line as a user would, with none of the developer's own settings. */
export function runCli(args: string[], { env = {}, cwd = resolvePackagePath(), input = '' } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: 256 * 1024 * 1024 };
    const child = execFile(process.execPath, [CLI, ...args], options, (_error, stdout, stderr) =>
      resolve({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** A directory that is removed when the current test ends. */
export function createTempDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'tracewarden-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}
