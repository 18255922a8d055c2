import { writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createTempDirectory, runCli } from '../support/cli.js';
import { startModelServer } from '../support/model-server.js';
import { startService } from '../support/service.js';
import { installHooks, SETTINGS_PATHS } from './hooks/support.js';

async function runDoctor(env) {
  const { code, stdout } = await runCli(['doctor', '--json'], {
    env: { HOME: createTempDirectory(), ...env },
  });
  return { code, ...Object.fromEntries(JSON.parse(stdout).checks.map(({ name, status }) => [name, status])) };
}

const toEnvironment = ({ url, key }) => ({ TRACEWARDEN_URL: url, TRACEWARDEN_API_KEY: key });

test('it runs every installed hook with the stored key, and notices one that was removed', async () => {
  const api = await (await startService()).withKey('check');
  const home = createTempDirectory();
  const installations = [];
  for (const host of Object.keys(SETTINGS_PATHS)) installations.push(await installHooks(host, api, { home }));
  expect(await runDoctor({ HOME: home })).toEqual({
    code: 0,
    service: 'ok',
    store: 'ok',
    key: 'ok',
    gate: 'ok',
    'guard model': 'skipped',
    ...Object.fromEntries(Object.keys(SETTINGS_PATHS).map((host) => [`${host} hooks`, 'ok'])),
  });
  writeFileSync(installations[1].settingsPath, '{}');
  expect(await runDoctor({ HOME: home })).toMatchObject({
    code: 1,
    'codex hooks': 'failed',
    'gemini hooks': 'ok',
  });
});

test('a wrong address or key fails, and an admin key is a warning', async () => {
  const api = await startService();
  expect(await runDoctor(toEnvironment({ ...api, url: `${api.url}/elsewhere` }))).toMatchObject({
    code: 1,
    service: 'failed',
  });
  expect(await runDoctor(toEnvironment({ ...api, key: 'wrong' }))).toMatchObject({
    code: 1,
    key: 'failed',
    gate: 'skipped',
  });
  expect(await runDoctor(toEnvironment(api))).toMatchObject({ code: 0, key: 'warning', gate: 'ok' });
});

test('shadow mode fails, since nothing is blocked', async () => {
  const POLICY_FILE = `${createTempDirectory()}/policy.yaml`;
  writeFileSync(POLICY_FILE, 'version: 1\nshadow: true\n');
  const api = await startService({ POLICY_FILE });
  const { home } = await installHooks('codex', api);
  expect(await runDoctor({ HOME: home })).toMatchObject({ code: 1, gate: 'failed', 'codex hooks': 'failed' });
});

test.each([
  ['safe', 'ok'],
  ['I like trains.', 'failed'],
])('a guard model that answers %j is %s', async (answer, status) => {
  const model = await startModelServer({ answer: () => answer });
  onTestFinished(model.close);
  const api = await startService({
    GUARD_BASE_URL: model.url,
    GUARD_MODEL: 'guard',
    GUARD_PROFILE: 'agentdog-1.0',
  });
  expect(await runDoctor(toEnvironment(await api.withKey('check')))).toMatchObject({ 'guard model': status });
});
