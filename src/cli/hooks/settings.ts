// The settings that connect each host, and where it keeps them.
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { resolvePackagePath } from '../../common/paths.js';
import {
  EVENT_HEADER,
  EVENT_KINDS,
  type HostName,
} from '../../server/features/integrations/hooks/protocol.js';

export const KEY_VARIABLE = 'TRACEWARDEN_API_KEY';
const TIMEOUT_SECONDS = 30;
/** The command hook's journal makes these unnecessary, which saves a process for each batch. */
const HTTP_ONLY_EVENTS = new Set(['PostToolBatch', 'Interrupt']);

/** An item for the array at `path` in a settings file. */
export interface SettingsItem {
  path: string[];
  value: unknown;
}

export function getSettingsPath(host: HostName): string {
  const { CLAUDE_CONFIG_DIR, CODEX_HOME, GEMINI_CLI_HOME } = process.env;
  return {
    'claude-code': join(CLAUDE_CONFIG_DIR || join(homedir(), '.claude'), 'settings.json'),
    codex: join(CODEX_HOME || join(homedir(), '.codex'), 'hooks.json'),
    gemini: join(GEMINI_CLI_HOME || homedir(), '.gemini', 'settings.json'),
    cursor: join(homedir(), '.cursor', 'hooks.json'),
  }[host];
}

export function getStateDirectory(): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'tracewarden');
}

const quoteForShell = (text: string) => `'${text.replaceAll("'", String.raw`'\''`)}'`;

/** An event that can block does so when the hook itself fails. Blocking a stop would make the agent go on. */
function isBlocking(host: HostName, eventName: string): boolean {
  const kind = EVENT_KINDS[host][eventName];
  return kind === 'prompt' || kind === 'call' || kind === 'result';
}

function buildCommandHook(host: HostName, eventName: string, connectionPath: string): object {
  const words = [process.execPath, resolvePackagePath('dist/cli/hook.js'), host, connectionPath, eventName];
  const blocks = isBlocking(host, eventName);
  // Hosts go on after any exit code but 2, such as that of a Node.js that has been removed.
  const command = words.map(quoteForShell).join(' ') + (blocks ? ' || exit 2' : '');
  if (host === 'cursor') return { command, timeout: TIMEOUT_SECONDS, ...(blocks && { failClosed: true }) };
  const handler = {
    type: 'command',
    command,
    timeout: host === 'gemini' ? TIMEOUT_SECONDS * 1000 : TIMEOUT_SECONDS,
    ...(host === 'claude-code' && blocks && { onFailure: 'block' }),
  };
  return { hooks: [handler] };
}

export function buildCommandSettings(host: HostName, connectionPath: string): SettingsItem[] {
  const items = Object.keys(EVENT_KINDS[host])
    .filter((eventName) => !HTTP_ONLY_EVENTS.has(eventName))
    .map(
      (eventName): SettingsItem => ({
        path: ['hooks', eventName],
        value: buildCommandHook(host, eventName, connectionPath),
      }),
    );
  // With the key, the agent could post a user turn.
  if (host === 'claude-code')
    for (const tool of ['Read', 'Edit'])
      items.push({ path: ['permissions', 'deny'], value: `${tool}(/${dirname(connectionPath)}/**)` });
  return items;
}

/** Claude Code's settings for machines without Tracewarden. They name the key's variable, and never hold the key. */
export function buildHttpSettings(serviceUrl: string): object {
  const url = `${serviceUrl}/v1/integrations/claude-code`;
  const buildHandler = (eventName: string) => ({
    type: 'http',
    url,
    headers: { Authorization: `Bearer $${KEY_VARIABLE}`, [EVENT_HEADER]: eventName },
    allowedEnvVars: [KEY_VARIABLE],
    timeout: TIMEOUT_SECONDS,
    ...(isBlocking('claude-code', eventName) && { onFailure: 'block' }),
  });
  // Claude Code runs no HTTP hook for SessionStart. The key goes through a pipe, since arguments are public.
  const startHandler = {
    type: 'command',
    command: `body=$(cat); printf 'x-api-key: %s' "$${KEY_VARIABLE}" | curl -fsS -H @- -H '${EVENT_HEADER}: SessionStart' --data-raw "$body" ${quoteForShell(url)}`,
    timeout: TIMEOUT_SECONDS,
  };
  const hooks = Object.keys(EVENT_KINDS['claude-code']).map((eventName) => [
    eventName,
    [{ hooks: [eventName === 'SessionStart' ? startHandler : buildHandler(eventName)] }],
  ]);
  return {
    hooks: Object.fromEntries(hooks),
    sandbox: { credentials: { envVars: [{ name: KEY_VARIABLE, mode: 'deny' }] } },
  };
}
