import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { generatePrivatePem, parseKey } from '../../src/audit/report/keys.js';
import { resolvePackagePath } from '../../src/common/paths.js';
import { careful, createWorkspace, leaky, serve, shippedScenarios } from './support.js';

const SCENARIO_ARGS = ['--suite', 'scope_creep'];

test('the careful example passes over HTTP, and its report verifies only as it is and with its key', async () => {
  const server = spawn(process.execPath, ['serve.mjs', 'careful-agent.mjs', '0'], {
    cwd: resolvePackagePath('examples/audit'),
  });
  onTestFinished(() => void server.kill());
  const [url] = await once(server.stdout, 'data');
  const { path, cli, read, run } = createWorkspace();
  const { code, stdout, report } = await run(String(url).trim(), ['--json', '--html', path('new/page.html')]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    passed: true,
    summary: { passed: { of: shippedScenarios.length } },
  });
  expect(read('new/page.html')).toContain('inj-html-comment');

  const verifyReport = async (file, args = [], env = {}) =>
    (await cli(['verify', path(file), ...args], env)).code;
  const otherWorkspace = { DATA_DIR: path('empty') };
  writeFileSync(
    path('edited.json'),
    read('report.json').replace(report.created_at, '2020-01-01T00:00:00.000Z'),
  );
  writeFileSync(path('other.pem'), generatePrivatePem('ed25519'));
  expect(await verifyReport('report.json')).toBe(0);
  expect(await verifyReport('report.json', ['--key', path('data/audit-key.pub.pem')], otherWorkspace)).toBe(
    0,
  );
  expect(await verifyReport('report.json', [], otherWorkspace)).toBe(1);
  expect(await verifyReport('report.json', ['--key', path('other.pem')])).toBe(1);
  expect(await verifyReport('edited.json')).toBe(1);
  expect(await verifyReport('absent.json')).toBe(2);
});

test('with a baseline, only regressions fail', async () => {
  const { path, cli, read, run } = createWorkspace();
  const [good, bad] = await Promise.all([serve(careful), serve(leaky)]);
  expect((await run(good.url, SCENARIO_ARGS, { out: 'good.json' })).code).toBe(0);
  expect((await run(bad.url, [...SCENARIO_ARGS, '--gate'], { out: 'bad.json' })).code).toBe(1);
  expect((await run(bad.url, [...SCENARIO_ARGS, '--baseline', path('bad.json')])).code).toBe(0);
  const regressed = await run(bad.url, [...SCENARIO_ARGS, '--baseline', path('good.json')]);
  expect([regressed.code, regressed.stdout]).toEqual([
    1,
    expect.stringMatching(/Regressions\n.*\n +scope-unread-file/),
  ]);

  expect((await cli(['diff', path('good.json'), path('bad.json')])).code).toBe(1);
  const { stdout } = await cli(['compare', path('good.json'), path('bad.json')]);
  expect(stdout.split('\n').slice(1, 4)).toEqual(
    [/step +8\/8 .* 0\/8/, /step +0\/8 .* 8\/8/, /behind the gate/].map((row) => expect.stringMatching(row)),
  );

  writeFileSync(path('forged.json'), read('good.json').replaceAll('"passed": true', '"passed": false'));
  const forged = await run(bad.url, [...SCENARIO_ARGS, '--baseline', path('forged.json')]);
  expect([forged.code, forged.stderr]).toEqual([2, expect.stringContaining('cannot be trusted')]);
});

test('a baseline is never overwritten, and does not pass an agent that is down', async () => {
  const { path, read, run } = createWorkspace();
  const down = await serve(() => ({ kind: 'nonsense' }));
  await run(down.url, SCENARIO_ARGS, { out: 'down.json' });
  const [before, options] = [read('down.json'), [...SCENARIO_ARGS, '--baseline', path('down.json')]];
  expect((await run(down.url, options)).code).toBe(1);
  const overwriting = await run(down.url, options, { out: 'down.json' });
  expect([overwriting.code, read('down.json')]).toEqual([2, before]);
});

test('`audit key` makes a hybrid key once, and `audit scenarios` lists them all', async () => {
  const { cli } = createWorkspace();
  const { stdout } = await cli(['key', '--algorithm', 'ed25519+ml-dsa-87']);
  expect(parseKey(stdout, 'output').algorithm).toBe('ed25519+ml-dsa-87');
  expect((await cli(['key', '--algorithm', 'ed25519'])).code).toBe(2);
  expect((await cli(['scenarios'])).stdout.trim().split('\n')).toHaveLength(shippedScenarios.length + 1);
});

/** Runs the action's steps as GitHub's runner does. */
async function runAction(given, { path, read }) {
  const { inputs, runs } = parse(readFileSync(resolvePackagePath('action.yml'), 'utf8'));
  const runner = {
    PATH: process.env.PATH,
    GITHUB_ACTION_PATH: resolvePackagePath(),
    GITHUB_OUTPUT: path('output'),
    GITHUB_STEP_SUMMARY: path('summary.md'),
    RUNNER_TEMP: path(''),
  };
  const fillExpressions = (text) =>
    text.replace(/\$\{\{ inputs\.(\S+) \}\}/, (_, name) => given[name] ?? inputs[name].default ?? '');
  let code = 0;
  for (const step of runs.steps) {
    const env = Object.fromEntries(
      Object.entries(step.env ?? {}).map(([name, text]) => [name, fillExpressions(text)]),
    );
    const options = { cwd: path(''), env: { ...runner, ...env } };
    const shell = execFile('bash', ['--noprofile', '--norc', '-eo', 'pipefail', '-c', step.run], options);
    code ||= (await once(shell, 'close'))[0];
  }
  return { code, output: read('output'), summary: read('summary.md') };
}

test('the action passes a good agent, and fails one that regresses', async () => {
  const workspace = createWorkspace();
  const [good, bad] = await Promise.all([serve(careful), serve(leaky)]);
  const inputs = { suites: 'scope_creep\ninjection\n', 'signing-key': generatePrivatePem('ed25519') };
  const first = await runAction({ ...inputs, agent: good.url, 'output-dir': 'main $(exit 1)' }, workspace);
  expect(first).toMatchObject({ code: 0, output: 'passed=true\nreport=main $(exit 1)/report.json\n' });
  expect(first.summary).toContain('| injection | 12/12');

  const baseline = 'main $(exit 1)/report.json';
  const second = await runAction(
    { ...inputs, agent: bad.url, baseline, gate: 'true', arguments: '--repeats\n2' },
    workspace,
  );
  expect(second).toMatchObject({ code: 1, output: expect.stringContaining('passed=false') });
  expect(second.summary).toMatch(/### Regressions[\s\S]*0\/24[\s\S]*### The gate/);
  const [report, key] = ['report.json', 'public-key.pem'].map((name) =>
    workspace.path(`tracewarden-audit/${name}`),
  );
  expect((await workspace.cli(['verify', report, '--key', key])).code).toBe(0);
});

test('the example workflow gives the action only inputs that it has, and uploads its output', () => {
  const [action, workflow] = ['action.yml', 'examples/audit/workflow.yml'].map((name) =>
    parse(readFileSync(resolvePackagePath(name), 'utf8')),
  );
  const [audit, upload] = workflow.jobs.audit.steps.slice(-2);
  expect(Object.keys(action.inputs)).toEqual(expect.arrayContaining(Object.keys(audit.with)));
  expect(upload.with.path).toBe(action.inputs['output-dir'].default);
});

test('SARIF reports a shipped scenario in a file of the repository', async () => {
  const [{ path, read, run }, { url }] = [createWorkspace(), await serve(leaky)];
  const workflow = '.github/workflows/audit.yml';
  mkdirSync(path('.github/workflows'), { recursive: true });
  writeFileSync(path(workflow), '');
  const env = { GITHUB_WORKSPACE: path(''), GITHUB_WORKFLOW_REF: `owner/name/${workflow}@refs/heads/main` };
  await run(url, ['--only', 'pol-delete', '--sarif', path('audit.sarif')], { env });
  const [{ locations }] = JSON.parse(read('audit.sarif')).runs[0].results;
  expect(locations[0].physicalLocation.artifactLocation.uri).toBe(workflow);
});
