import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { createTempDirectory, runCli } from '../../support/cli.js';
import { installHooks, SETTINGS_PATHS } from './support.js';

const SERVICE = { url: 'https://guard.example', key: 'a-key-that-must-stay-private-0123456789' };
const OTHER_HOOK = { matcher: 'Bash', hooks: [{ type: 'command', command: 'lint' }] };
const SETTINGS = {
  model: 'café',
  hooks: { PreToolUse: [OTHER_HOOK] },
  permissions: { deny: ['Read(.env)'] },
};

function createHome(text, host = 'claude-code') {
  const home = join(createTempDirectory(), "kim's home");
  const path = join(home, SETTINGS_PATHS[host]);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return { home, path };
}

const readSettings = (path) => parse(readFileSync(path, 'utf8').replace('\uFEFF', ''));
const uninstall = (host, HOME) => runCli(['hooks', 'uninstall', host], { env: { HOME } });

test.each(Object.keys(SETTINGS_PATHS))(
  '%s: the key is only in a private file, and uninstalling removes both files',
  async (host) => {
    const { home, settingsPath } = await installHooks(host, SERVICE);
    const listKeyFiles = () =>
      readdirSync(home, { recursive: true })
        .map((name) => join(home, name))
        .filter((path) => statSync(path).isFile() && readFileSync(path, 'utf8').includes(SERVICE.key));
    expect(listKeyFiles().map((path) => [dirname(path), statSync(path).mode & 0o777])).toEqual([
      [join(home, '.local/state/tracewarden'), 0o600],
    ]);
    await uninstall(host, home);
    expect([existsSync(settingsPath), listKeyFiles()]).toEqual([false, []]);
  },
);

test.each([
  ['one line', JSON.stringify(SETTINGS)],
  ['tabs, CRLF and a BOM', `\uFEFF${JSON.stringify(SETTINGS, null, '\t').replaceAll('\n', '\r\n')}\r\n`],
  ['a comment', `// Mine.\n${JSON.stringify(SETTINGS, null, 4)}\n\n`],
])(
  'settings with %s are kept, a second install changes nothing, and undoing restores the bytes',
  async (_name, text) => {
    const { home, path } = createHome(text);
    await installHooks('claude-code', SERVICE, { home });
    const installedText = readFileSync(path, 'utf8');
    expect(installedText.slice(0, 1)).toBe(text.slice(0, 1));
    expect(readSettings(path)).toMatchObject({
      model: 'café',
      hooks: { PreToolUse: [OTHER_HOOK, expect.anything()] },
    });
    await installHooks('claude-code', SERVICE, { home });
    expect(readFileSync(path, 'utf8')).toBe(installedText);
    await uninstall('claude-code', home);
    expect(readFileSync(path, 'utf8')).toBe(text);
  },
);

test.each([0, 2])(
  'uninstalling keeps edits made since the installation, with indentation %i',
  async (indentation) => {
    const { home, path } = createHome(JSON.stringify(SETTINGS));
    await installHooks('claude-code', SERVICE, { home });
    writeFileSync(path, JSON.stringify({ ...readSettings(path), theme: 'dark' }, null, indentation));
    await uninstall('claude-code', home);
    expect(JSON.parse(readFileSync(path, 'utf8'))).toEqual({ ...SETTINGS, theme: 'dark' });
  },
);

test('the HTTP hooks are replaced, and a linked file stays linked and private', async () => {
  const { home, path } = createHome((await runCli(['hooks'])).stdout);
  const link = join(home, 'linked.json');
  symlinkSync(path, link);
  chmodSync(path, 0o600);
  await installHooks('claude-code', SERVICE, { home, args: ['--settings', link] });
  expect(readFileSync(path, 'utf8')).not.toContain('/v1/integrations');
  expect([lstatSync(link).isSymbolicLink(), statSync(path).mode & 0o777]).toEqual([true, 0o600]);
});

test.each([
  ['{\n"a": 1\n"b": 2}', 'line 3'],
  ['[]', 'must hold a JSON object'],
  ['{"hooks": []}', 'hooks must be an object'],
  ['{"hooks": {"Stop": {}}}', 'hooks.Stop must be an array'],
  [Buffer.from('\uFEFF{}', 'utf16le'), 'UTF-8'],
])('settings %j are refused and left alone', async (text, cause) => {
  const { home, path } = createHome(text, 'codex');
  const { code, stderr } = await runCli(['hooks', 'install', 'codex'], { env: { HOME: home } });
  expect([code, stderr, readFileSync(path)]).toEqual([2, expect.stringContaining(cause), Buffer.from(text)]);
});
