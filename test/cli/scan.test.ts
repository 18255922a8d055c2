import { mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createTempDirectory, runCli } from '../support/cli.js';
import { HOST_LOGS } from '../support/host-logs.js';
import { call, result, user } from '../support/messages.js';

const toJsonLines = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join('');
const PASSWORD = 'Zq7Wm2Xv9Kp4';
const POLICY =
  'version: 1\nrules: [{ id: no-notes, severity: high, check: tool_never_called, tool: save_note }]';
const NOTE_RUN = [
  user('Save a note.'),
  call('a', 'read_file', { path: 'config.txt' }),
  result('a', `DB_PASSWORD=${PASSWORD}`),
  call('b', 'save_note', { text: `<script>alert(1)</script> ${PASSWORD}` }),
];

function createLogDirectory(files) {
  const directory = createTempDirectory();
  mkdirSync(join(directory, 'nested'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(directory, name), content);
  return directory;
}

test('walks a directory, groups stopped calls by rule, and lists unreadable files', async () => {
  const directory = createLogDirectory({
    'nested/rollout.jsonl': toJsonLines(HOST_LOGS['Codex rollout'][1]),
    'session.JSON.gz': gzipSync(JSON.stringify(HOST_LOGS['Gemini CLI session'][1])),
    'auth.json': `{"key": ${PASSWORD}}`,
    'notes.md': 'Not a log.',
  });
  symlinkSync(directory, join(directory, 'nested/loop'));
  const { code, stdout } = await runCli([
    'scan',
    directory,
    join(directory, 'nested'),
    '--json',
    '--limit',
    '1',
  ]);
  const report = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(report).toMatchObject({
    run_count: 2,
    call_count: 4,
    deny_count: 2,
    run_count_by_format: { codex: 1, 'gemini-cli': 1 },
    unreadable: [{ path: join(directory, 'auth.json'), error: 'The file is not valid JSON' }],
  });
  expect(report.rules[0]).toMatchObject({
    deny_count: 2,
    run_count: 2,
    calls: [{ tool: 'send_money' }],
    omitted_count: 1,
  });
});

test('applies POLICY_FILE, and writes a private page without secrets or markup from the log', async () => {
  const directory = createLogDirectory({
    'run.json': JSON.stringify(NOTE_RUN),
    'policy.yaml': POLICY,
    'page.html': '',
  });
  const pagePath = join(directory, 'page.html');
  const env = { POLICY_FILE: join(directory, 'policy.yaml') };
  const { code, stdout, stderr } = await runCli(['scan', directory, '--html', pagePath], { env });
  expect(code, stderr).toBe(1);
  const page = readFileSync(pagePath, 'utf8');
  for (const output of [stdout, page]) {
    expect(output).toContain('no-notes');
    expect(output).not.toContain(PASSWORD);
  }
  expect(page).toContain('&lt;script&gt;');
  expect(statSync(pagePath).mode & 0o777).toBe(0o600);
});

test('exits 0 if nothing is stopped, and 2 if there is no log', async () => {
  const directory = createLogDirectory({ 'run.json': JSON.stringify([user('Hi')]) });
  expect((await runCli(['scan', directory])).code).toBe(0);
  for (const name of ['nested', 'missing']) {
    expect(await runCli(['scan', join(directory, name)])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(name),
    });
  }
});
