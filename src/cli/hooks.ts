import { Argument, type Command } from 'commander';
import { InputError } from '../common/errors.js';
import { HOST_NAMES, type HostName } from '../server/features/integrations/hooks/protocol.js';
import { readConnection } from './hooks/connection.js';
import { installHooks, uninstallHooks } from './hooks/install.js';
import { buildHttpSettings, getSettingsPath, KEY_VARIABLE } from './hooks/settings.js';
import { createUrlOption, getDefaultUrl } from './hooks/url-option.js';
import { printError, printJson, printLine } from './output.js';

const URL_DESCRIPTION = 'where the host reaches the service; by default TRACEWARDEN_URL, or this machine';

interface InstallOptions {
  url?: string;
  settings?: string;
  agent?: string;
  endUser?: string;
}

function addHostCommand(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .addArgument(new Argument('<host>', 'the coding agent').choices(HOST_NAMES))
    .option('--settings <file>', "the settings file; by default the user's own");
}

function runInstall(host: HostName, options: InstallOptions): void {
  if (process.platform === 'win32')
    throw new InputError(
      'The command hook needs a POSIX shell. Use WSL, or the settings that `hooks` prints.',
    );
  const { url = getDefaultUrl(), settings = getSettingsPath(host), agent, endUser } = options;
  const connection = {
    url,
    api_key: process.env[KEY_VARIABLE]?.trim() || undefined,
    agent,
    end_user: endUser,
  };
  const connectionPath = installHooks(host, settings, connection);
  printLine(`Added the hooks to ${settings}. They call ${url}.`);
  printLine(
    readConnection(connectionPath).api_key
      ? `The key is in ${connectionPath}. Do not leave ${KEY_VARIABLE} in the agent's environment.`
      : `No key is stored, so the hooks read ${KEY_VARIABLE}. Install again with it set to store the key.`,
  );
  if (host === 'codex') printLine('Codex skips new hooks until you trust them: start it and enter /hooks.');
  printLine('Check the installation with `tracewarden doctor`.');
}

export function registerHooksCommand(command: Command): void {
  command
    .enablePositionalOptions()
    .addOption(createUrlOption(URL_DESCRIPTION))
    .option('--json', "print Claude Code's HTTP settings alone")
    .action(({ url = getDefaultUrl(), json }: { url?: string; json?: true }) => {
      printJson(buildHttpSettings(url));
      if (json) return;
      printError(`Merge this into .claude/settings.json, and start Claude Code with ${KEY_VARIABLE} set.`);
      printError('`tracewarden hooks install HOST` sees more of a session, and also connects other agents.');
    });

  addHostCommand(command, 'install', "add the hooks to a coding agent's settings")
    .addOption(createUrlOption(URL_DESCRIPTION))
    .option('--agent <name>', "the agent's name in runs and policies; by default the host's")
    .option('--end-user <id>', 'the person for whom the agent acts')
    .action((host: HostName, options: InstallOptions) =>
      runInstall(host, { url: command.opts().url, ...options }),
    );

  addHostCommand(command, 'uninstall', 'remove the hooks and the stored key').action(
    (host: HostName, { settings = getSettingsPath(host) }: InstallOptions) => {
      const isRemoved = uninstallHooks(host, settings);
      printLine(isRemoved ? `Removed the hooks from ${settings}.` : `${settings} has no Tracewarden hooks.`);
    },
  );
}
