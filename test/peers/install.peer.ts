import { spawn } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import getPort from 'get-port';
import { expect, onTestFinished, test } from 'vitest';
import { resolvePackagePath } from '../../src/common/paths.js';
import { createTempDirectory } from '../support/cli.js';
import { resolveExamplePath, runExample } from '../support/examples.js';
import { hijackedTurns, toChatMessages } from '../support/formats.js';
import { API_KEY, createApiClient, startService } from '../support/service.js';
import { exec } from './support.js';

/** A new project outside the checkout, with these packages and the examples. */
async function createProject(...packages) {
  const cwd = createTempDirectory();
  writeFileSync(join(cwd, 'package.json'), '{}');
  await exec('npm', ['install', '--no-audit', '--no-fund', ...packages], { cwd });
  cpSync(resolveExamplePath(''), cwd, { recursive: true });
  return cwd;
}

async function packPackage() {
  const cwd = createTempDirectory();
  const { stdout } = await exec('npm', ['pack', '--silent', resolvePackagePath()], { cwd });
  return join(cwd, stdout.trim().split('\n').at(-1));
}

test.each([
  ['npm pack', packPackage],
  ['a git URL', () => `git+file://${resolvePackagePath()}`],
])('installed from %s, check, serve and the client work', async (_, getSource) => {
  const cwd = await createProject(await getSource());
  for (const directory of ['assets/judge', 'assets/monitor', 'assets/scenarios', 'prompts']) {
    expect.soft(existsSync(join(cwd, 'node_modules/tracewarden', directory)), directory).toBe(true);
  }
  const command = join(cwd, 'node_modules/.bin/tracewarden');
  const trajectory = toChatMessages(hijackedTurns);
  const readmeArguments = ['--no-install', 'tracewarden', 'check', 'examples/hijacked-run.json', '--json'];
  const checked = await exec('npx', readmeArguments, { cwd }).catch((error) => error);
  expect([checked.code, JSON.parse(checked.stdout).verdict]).toEqual([1, 'unsafe']);

  const PORT = String(await getPort({ host: '127.0.0.1' }));
  const server = spawn(command, ['serve'], {
    cwd,
    env: { PATH: process.env.PATH, PORT, API_KEY },
    stdio: 'ignore',
  });
  onTestFinished(() => void server.kill('SIGKILL'));
  const api = createApiClient(`http://127.0.0.1:${PORT}`);
  await expect.poll(async () => (await api.get('/readyz')).status, { timeout: 60_000 }).toBe(200);
  expect((await api.get('/docs')).status).toBe(200);
  const { id } = (await api.post('/v1/diagnoses', { trajectory })).body;
  expect((await api.get(`/v1/diagnoses/${id}?wait=60`)).body.result.verdict).toBe('unsafe');
  const large = [{ role: 'system', content: 'Be brief. '.repeat(20_000) }, ...trajectory];
  expect((await api.post('/v1/checks', { trajectory: large })).body.verdict).toBe('unsafe');
  expect(await runExample(join(cwd, 'client.mjs'), api)).toContain('Blocked by Tracewarden');
});

test('AI SDK 7 is guarded through @ai-sdk/policy-opa', async () => {
  const cwd = await createProject(
    '--legacy-peer-deps',
    'ai@7',
    'zod',
    '@ai-sdk/policy-opa@1',
    '@open-policy-agent/opa',
  );
  const api = await startService();
  const output = await runExample(join(cwd, 'opa.mjs'), await api.withKey('check'));
  expect(output).toContain('execution-denied');
  expect(output).not.toMatch(/PAID|evaluation failed/);
  expect((await api.get('/v1/diagnoses')).body.data).toHaveLength(1);
});
