import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { resolvePackagePath } from '../src/common/paths.js';
import { SETTING_NAMES } from '../src/server/config.js';
import { CLI, createTempDirectory } from './support/cli.js';
import { startService } from './support/service.js';

const readPackageFile = (name) => readFileSync(resolvePackagePath(name), 'utf8');
const manualPages = readdirSync(resolvePackagePath('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const allPages = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'SECURITY.md', ...manualPages];

const CODE_BLOCK = /^```(\w*)\n([\s\S]*?)^```$/gm;

const listCodeBlocks = (page) =>
  Array.from(readPackageFile(page).matchAll(CODE_BLOCK), ([, language, code]) => ({ language, code }));

function listAnchors(page) {
  const headings = readPackageFile(page)
    .replace(CODE_BLOCK, '')
    .matchAll(/^#+ (.+)/gm);
  return Array.from(headings, ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** Runs shell code in a directory that has the checkout's examples, with the built command line behind `npx`. */
async function runShell(code, env) {
  const cwd = createTempDirectory();
  symlinkSync(resolvePackagePath('examples'), join(cwd, 'examples'));
  const script = `set -euo pipefail\nnpx() { node '${CLI}' "\${@:2}"; }\n${code}`;
  const options = { cwd, env: { PATH: process.env.PATH, ...env } };
  return (await promisify(execFile)('bash', ['-c', script], options)).stdout;
}

test('every link leads to a file, and to a heading if it names one', () => {
  const brokenLinks = allPages.flatMap((page) =>
    [...readPackageFile(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)]
      .filter(([, path, anchor]) => {
        const target = path ? join(dirname(page), path) : page;
        return !existsSync(resolvePackagePath(target)) || (anchor && !listAnchors(target).includes(anchor));
      })
      .map(([link]) => `${page}: ${link}`),
  );
  expect(brokenLinks).toEqual([]);
});

test('the README links to every page, and the pages name every setting', () => {
  expect(manualPages.filter((page) => !readPackageFile('README.md').includes(`(${page})`))).toEqual([]);
  const manual = manualPages.map(readPackageFile).join('\n');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('the changelog, the Helm chart and the Python client have the version of the package', () => {
  const { version } = JSON.parse(readPackageFile('package.json'));
  expect(readPackageFile('CHANGELOG.md')).toContain(`\n## ${version}\n`);
  expect(readPackageFile('docker/helm/tracewarden/Chart.yaml')).toContain(`\nappVersion: ${version}\n`);
  expect(readPackageFile('clients/python/pyproject.toml')).toContain(`\nversion = "${version}"\n`);
});

test("the README's request gets the response that it shows", async () => {
  const api = await startService();
  const blocks = listCodeBlocks('README.md');
  const request = blocks.find(({ code }) => code.startsWith('curl')).code;
  const response = await runShell(request.replace('http://127.0.0.1:8080', api.url), { API_KEY: api.key });
  expect(JSON.parse(response)).toMatchObject(
    JSON.parse(blocks.find(({ language }) => language === 'json').code),
  );
});

test('the step in the API page is allowed', async () => {
  const api = await startService();
  const [{ code }] = listCodeBlocks('docs/api.md');
  const response = await runShell(code.replace('http://127.0.0.1:8080', api.url), { API_KEY: api.key });
  expect(JSON.parse(response).calls).toMatchObject([{ tool: 'get_order', decision: 'allow' }]);
});

test('each command of the getting-started guide prints the lines that it shows', {
  timeout: 300_000,
}, async () => {
  const api = await startService();
  const [startCommand, ...blocks] = listCodeBlocks('docs/getting-started.md');
  expect(startCommand.code).toBe('npm ci && npm start\n');

  // A null byte takes the place of each output block, so the output splits into one part for each.
  const script = blocks.map(({ language, code }) => (language === 'sh' ? code : "printf '\\0'\n")).join('');
  const output = await runShell(script, { DATA_DIR: api.settings.DATA_DIR, TRACEWARDEN_URL: api.url });
  const parts = output.split('\0');
  const splitLines = (text) => text.replace(/ +/g, ' ').trim().split('\n');
  for (const [index, { code }] of blocks.filter(({ language }) => language === 'text').entries()) {
    const expectedLines = splitLines(code).map((line) =>
      line.endsWith('…') ? expect.stringContaining(line.slice(0, -1)) : line,
    );
    expect(splitLines(parts[index])).toEqual(expect.arrayContaining(expectedLines));
  }
  expect((await api.get('/v1/approvals?status=pending')).body.data).toMatchObject([{ tool: 'issue_refund' }]);
  expect((await api.get('/v1/policies/active')).body.details.shadow).toBe(true);
});
