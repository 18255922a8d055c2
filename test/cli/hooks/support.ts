import { exec } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { expect } from 'vitest';
import { createTempDirectory, runCli } from '../../support/cli.js';

export const SETTINGS_PATHS = {
  'claude-code': '.claude/settings.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
  cursor: '.cursor/hooks.json',
};

/** Runs `hooks install` in a home directory. `send` runs the installed command of an event, as the host would. */
export async function installHooks(host, { url, key }, { home = createTempDirectory(), args = [] } = {}) {
  const env = { HOME: home, TRACEWARDEN_API_KEY: key };
  expect(await runCli(['hooks', 'install', host, '--url', url, ...args], { env })).toMatchObject({ code: 0 });
  const settingsPath = join(home, SETTINGS_PATHS[host]);
  const send = (hook_event_name, fields = {}, input = undefined) => {
    const entry = parse(readFileSync(settingsPath, 'utf8')).hooks[hook_event_name].at(-1);
    const ids = host === 'cursor' ? { conversation_id: 's' } : { session_id: 's' };
    return new Promise((resolve, reject) => {
      exec((entry.hooks?.[0] ?? entry).command, { env: {} }, (error, stdout) =>
        error ? reject(error) : resolve(JSON.parse(stdout)),
      ).stdin.end(input ?? JSON.stringify({ ...ids, hook_event_name, ...fields }));
    });
  };
  return { home, settingsPath, send };
}
