import { hash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../common/errors.js';
import { isObject } from '../../common/json.js';
import { EVENT_KINDS, type HostName } from '../../server/features/integrations/hooks/protocol.js';
import { type Connection, readConnection } from './connection.js';
import { buildCommandSettings, getStateDirectory, type SettingsItem } from './settings.js';
import { parseSettings, SettingsText } from './settings-text.js';

const PRIVATE_MODE = 0o600;

/** A connection file also records its installation, so that it can be undone. */
export interface Installation extends Connection {
  host: HostName;
  settings_path: string;
  items: SettingsItem[];
  /** The settings without the hooks, or null if there was no file. */
  original_text: string | null;
  installed_sha256: string;
}

/** Each settings file has its own connection, so that two projects can use different services. */
export function getConnectionPath(host: HostName, settingsPath: string): string {
  return join(getStateDirectory(), `${host}-${hash('sha256', resolve(settingsPath)).slice(0, 12)}.json`);
}

const readInstallation = (path: string) => readConnection(path) as Installation;

export function listInstallations(): Installation[] {
  const directory = getStateDirectory();
  const names = existsSync(directory) ? readdirSync(directory) : [];
  return names
    .filter((name) => name.endsWith('.json'))
    .map((name) => readInstallation(join(directory, name)));
}

export function readSettingsFile(path: string): string | null {
  if (!existsSync(path)) return null;
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
  } catch (cause) {
    throw new InputError(`Cannot read ${path} as UTF-8 text.`, { cause });
  }
}

/** Replaces a file at once. It keeps the file's mode, and a symbolic link stays one. */
function replaceFile(path: string, text: string, newFileMode?: number): void {
  const exists = existsSync(path);
  const target = exists ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.part`;
  mkdirSync(dirname(target), { recursive: true });
  writeFileSync(draft, text, { mode: exists ? statSync(target).mode : newFileMode });
  renameSync(draft, target);
}

/** Whether every handler of a hook entry is Tracewarden's: an earlier installation's, or one of the HTTP settings. */
function isOwnHook(entry: unknown, host: HostName): boolean {
  const handlers: unknown[] = isObject(entry) && Array.isArray(entry.hooks) ? entry.hooks : [entry];
  const pattern = new RegExp(`/v1/integrations/${host}'?$|/cli/hook\\.js' '${host}' `);
  return (
    handlers.length > 0 &&
    handlers.every((handler) => isObject(handler) && pattern.test(String(handler.url ?? handler.command)))
  );
}

function removeOwnItems(settings: SettingsText, host: HostName, items: SettingsItem[]): void {
  for (const eventName of Object.keys(EVENT_KINDS[host]))
    settings.removeItems(['hooks', eventName], (entry) => isOwnHook(entry, host));
  for (const { path, value } of items) settings.removeItems(path, (item) => isDeepStrictEqual(item, value));
}

/** The settings as they would be without the installation: the original bytes, unless they were edited since. */
function buildRestoredText(text: string | null, installation: Installation): string | null {
  if (text === null) return null;
  if (hash('sha256', text) === installation.installed_sha256) return installation.original_text;
  const settings = new SettingsText(text, installation.settings_path);
  removeOwnItems(settings, installation.host, installation.items);
  return settings.toString();
}

/** Adds the hooks to a settings file, in place of any earlier Tracewarden hooks. Returns the connection file's path. */
export function installHooks(
  host: HostName,
  settingsPath: string,
  connection: Omit<Connection, 'version'>,
): string {
  const connectionPath = getConnectionPath(host, settingsPath);
  const earlier = existsSync(connectionPath) ? readInstallation(connectionPath) : undefined;
  const text = readSettingsFile(settingsPath);
  const originalText = earlier ? buildRestoredText(text, earlier) : text;

  const settings = new SettingsText(originalText ?? '', settingsPath);
  removeOwnItems(settings, host, []);
  if (host === 'cursor' && settings.getValue(['version']) === undefined) settings.setValue(['version'], 1);
  const items = buildCommandSettings(host, connectionPath).filter((item) => !settings.hasItem(item));
  for (const item of items) settings.addItem(item);
  const installedText = settings.toString();
  parseSettings(installedText, `The edited ${settingsPath}`);

  const installation: Installation = {
    version: 1,
    url: connection.url,
    // A key is never carried over to another service.
    api_key: connection.api_key ?? (earlier?.url === connection.url ? earlier.api_key : undefined),
    agent: connection.agent ?? earlier?.agent,
    end_user: connection.end_user ?? earlier?.end_user,
    host,
    settings_path: resolve(settingsPath),
    items,
    original_text: originalText,
    installed_sha256: hash('sha256', installedText),
  };
  mkdirSync(dirname(connectionPath), { recursive: true, mode: 0o700 });
  // A home directory may itself be a repository.
  writeFileSync(join(dirname(connectionPath), '.gitignore'), '*\n');
  replaceFile(connectionPath, `${JSON.stringify(installation, null, 2)}\n`, PRIVATE_MODE);
  replaceFile(settingsPath, installedText);
  return connectionPath;
}

/** Removes the hooks and the stored key. Returns false if there were none. */
export function uninstallHooks(host: HostName, settingsPath: string): boolean {
  const connectionPath = getConnectionPath(host, settingsPath);
  const text = readSettingsFile(settingsPath);
  const isRecorded = existsSync(connectionPath);
  let restoredText = text;
  if (isRecorded) restoredText = buildRestoredText(text, readInstallation(connectionPath));
  else if (text?.trim()) {
    const settings = new SettingsText(text, settingsPath);
    removeOwnItems(settings, host, []);
    restoredText = settings.toString();
  }
  if (restoredText === null) rmSync(settingsPath, { force: true });
  else if (restoredText !== text) replaceFile(settingsPath, restoredText);
  rmSync(connectionPath, { force: true });
  return isRecorded || restoredText !== text;
}
