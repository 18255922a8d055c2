import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type Command, InvalidArgumentError } from 'commander';
import { z } from 'zod';
import { Tracewarden } from '../client/index.js';
import type { ServerConfig } from '../client/mcp/config.js';
import type { HttpSettings } from '../client/mcp/http-server.js';
import { PinStore, type ToolChange } from '../client/mcp/pins.js';
import type { GatewaySettings } from '../client/mcp/session.js';
import { STOP_SIGNALS, serveStdio } from '../client/mcp/stdio-server.js';
import { InputError } from '../common/errors.js';
import { splitList } from '../common/text.js';
import { validateInput } from '../common/validate.js';
import { identityFields } from '../core/assessment/identity.js';
import { createIntegerParser, formatJson, printError, printLine } from './output.js';

const MIN_KEY_LENGTH = 32;
/** Set for each server, so that a file which lists the gateway itself does not start gateways without end. */
const PARENT_CONFIG_VARIABLE = 'TRACEWARDEN_MCP_PARENT_CONFIG';

interface Options {
  config?: string;
  listen?: { host: string; port: number };
  allowOrigin?: string[];
  url?: string;
  task?: string;
  run?: string;
  policy?: string;
  approvalWait?: number;
  keepTool?: string[];
  agent?: string;
  endUser?: string;
  metadata?: Record<string, string>;
  pins?: string;
  showChanges?: boolean;
  acceptTool?: string[];
}

const warn = (text: string) => printError(`tracewarden: ${text}`);
const getClientKeys = () => splitList(process.env.TRACEWARDEN_MCP_KEYS ?? '');

function parseAddress(text: string) {
  const [, host = '127.0.0.1', port] = /^(?:\[?(.+?)\]?:)?(\d+)$/.exec(text) ?? [];
  if (port === undefined || Number(port) > 65_535)
    throw new InvalidArgumentError('Expected PORT or HOST:PORT.');
  return { host, port: Number(port) };
}

function parseOrigin(text: string, previous: string[] = []): string[] {
  const url = URL.parse(text);
  if (!url?.host) throw new InvalidArgumentError('Expected an origin such as https://app.example.');
  return [...previous, `${url.protocol}//${url.host}`];
}

function parseMetadata(text: string, previous: Record<string, string> = {}): Record<string, string> {
  const index = text.indexOf('=');
  if (index < 1) throw new InvalidArgumentError('Expected KEY=VALUE.');
  return { ...previous, [text.slice(0, index)]: text.slice(index + 1) };
}

async function createRunFactory(options: Options): Promise<HttpSettings['createRun']> {
  const { url, policy, approvalWait = 0, agent, endUser, metadata } = options;
  validateInput(z.object(identityFields), { agent, end_user: endUser, metadata }, 'The identity options');
  if (url || process.env.TRACEWARDEN_URL || process.env.TRACEWARDEN_API_KEY) {
    if (policy) throw new InputError('--policy is for judging in this process. A service applies its own.');
    const client = new Tracewarden({ url, approvalWaitMs: approvalWait * 1000, agent, metadata });
    return (id, clientEndUser) => {
      const identity = { endUser: endUser ?? clientEndUser };
      const run = client.run(id, identity);
      warn(`guarding ${options.config ? 'these servers' : 'this server'} as run ${run.id}`);
      return Object.assign(run, { check: (trajectory: unknown) => client.check(trajectory, identity) });
    };
  }
  if (approvalWait || options.run) {
    const name = approvalWait ? '--approval-wait' : '--run';
    throw new InputError(`${name} needs a service: set --url and TRACEWARDEN_API_KEY.`);
  }
  const { createLocalRun } = await import('../client/mcp/local-run.js');
  const profile = await (await import('../index.js')).loadProfile({ policy });
  return (_id, clientEndUser) =>
    createLocalRun(profile, { agent, end_user: endUser ?? clientEndUser, metadata });
}

/** No server gets a key, under any variable's name: with it, the server could speak as the user. */
async function loadServers([command, ...args]: string[], { config }: Options): Promise<ServerConfig[]> {
  const secrets = [process.env.TRACEWARDEN_API_KEY, ...getClientKeys()].flatMap((key) => key || []);
  if (command) {
    const isKept = ([, value = '']: [string, string | undefined]) =>
      !secrets.some((key) => value.includes(key));
    return [
      { name: 'server', command, args, env: Object.fromEntries(Object.entries(process.env).filter(isKept)) },
    ];
  }
  const path = resolve(config ?? '');
  if (process.env[PARENT_CONFIG_VARIABLE] === path)
    throw new InputError(
      `${path} lists the gateway itself. Keep the guarded servers in a file of their own.`,
    );
  const { readServerConfigs } = await import('../client/mcp/config.js');
  const { getDefaultEnvironment } = await import('@modelcontextprotocol/client/stdio');
  const env = { ...getDefaultEnvironment(), [PARENT_CONFIG_VARIABLE]: path };
  return (await readServerConfigs(path, process.env, secrets)).map((server) =>
    'env' in server ? { ...server, env: { ...env, ...server.env } } : server,
  );
}

/** By default each configuration file and each command line has its own directory. */
function openPinStore(commandLine: string[], { pins, config }: Options): PinStore {
  if (pins) return new PinStore(resolve(pins));
  const source = config
    ? resolve(config)
    : commandLine.map((word) => (existsSync(word) ? resolve(word) : word));
  const dataDirectory = process.env.DATA_DIR || join(homedir(), '.tracewarden');
  return new PinStore(
    resolve(dataDirectory, 'mcp-pins', hash('sha256', JSON.stringify(source)).slice(0, 16)),
  );
}

function printChange({ name, pinned = {}, changed }: ToolChange): void {
  printLine(name);
  for (const key of Object.keys({ ...pinned, ...changed })) {
    if (isDeepStrictEqual(pinned[key], changed[key])) continue;
    if (key in pinned) printLine(`- ${key}: ${formatJson(pinned[key])}`);
    if (key in changed) printLine(`+ ${key}: ${formatJson(changed[key])}`);
  }
}

async function reviewChanges(pins: PinStore, acceptedNames: string[] | undefined): Promise<void> {
  const changes = await pins.listChanges();
  const unknownName = acceptedNames?.find((name) => !changes.some((change) => change.name === name));
  if (unknownName !== undefined)
    throw new InputError(`${unknownName} has no held change in ${pins.directory}.`);
  if (!changes.length) printLine(`No tool is held in ${pins.directory}.`);
  for (const change of changes.filter(({ name }) => acceptedNames?.includes(name) ?? true)) {
    printChange(change);
    if (!acceptedNames) continue;
    await pins.acceptChange(change);
    printLine(`Accepted ${change.name}.`);
  }
}

async function listen(settings: GatewaySettings, http: HttpSettings): Promise<number> {
  const { keys } = http;
  if (!keys.length || keys.some((key) => key.length < MIN_KEY_LENGTH))
    throw new InputError(
      `--listen needs TRACEWARDEN_MCP_KEYS: comma-separated keys of ${MIN_KEY_LENGTH} characters or more.`,
    );
  if (keys.includes(process.env.TRACEWARDEN_API_KEY ?? ''))
    throw new InputError(
      'TRACEWARDEN_MCP_KEYS must not hold TRACEWARDEN_API_KEY, with which a client could confirm its own calls.',
    );
  const signalled = new Promise((resolveSignal) =>
    STOP_SIGNALS.map((signal) => process.on(signal, resolveSignal)),
  );
  const server = await (await import('../client/mcp/http-server.js')).serveHttp(settings, http);
  warn(`listening on ${server.url}`);
  await signalled;
  await server.close();
  return 0;
}

async function runGateway(command: string | undefined, args: string[], options: Options): Promise<void> {
  const commandLine = command ? [command, ...args] : [];
  const isReview = options.showChanges || options.acceptTool;
  if (command && options.config) throw new InputError('Give either --config or a command, not both.');
  if (!command && !options.config && !(isReview && options.pins))
    throw new InputError('Give --config FILE, or the command of one server after --.');
  if (options.listen && options.run)
    throw new InputError('--run is for stdio. Over HTTP each client has its own run.');
  const pins = openPinStore(commandLine, options);
  if (isReview) return reviewChanges(pins, options.acceptTool);

  const { task, keepTool: keptTools = [], allowOrigin: allowedOrigins = [] } = options;
  const servers = await loadServers(commandLine, options);
  const settings = { servers, isPrefixed: !command, task, pins, keptTools, warn };
  const createRun = await createRunFactory(options);
  const exitCode = await (options.listen
    ? listen(settings, { ...options.listen, keys: getClientKeys(), allowedOrigins, createRun })
    : serveStdio(settings, createRun(options.run, undefined)));
  process.stdout.write('', () => process.exit(exitCode));
}

export function registerMcpCommand(command: Command): void {
  command
    .usage('[options] (--config FILE | -- COMMAND [ARGS...])')
    .argument('[command]', 'one MCP server to start, which speaks over standard input and output')
    .argument('[args...]')
    .option('--config <file>', 'guard every server of this mcpServers file')
    .option('--listen <[host:]port>', 'serve Streamable HTTP, with TRACEWARDEN_MCP_KEYS', parseAddress)
    .option('--allow-origin <origins...>', 'browser origins that may connect over HTTP', parseOrigin)
    .option('--task <text>', 'what the user wants done, which MCP itself never sends')
    .option('--url <url>', 'use a service, with TRACEWARDEN_API_KEY; without either, judge in this process')
    .option('--run <id>', 'with a service, continue this run')
    .option(
      '--approval-wait <seconds>',
      'with a service, wait for an operator to decide an `ask`',
      createIntegerParser(),
    )
    .option('--policy <file>', 'without a service, apply this policy')
    .option('--agent <name>', "the run's agent")
    .option('--end-user <id>', "the run's end_user")
    .option('--metadata <key=value...>', "the run's metadata", parseMetadata)
    .option(
      '--keep-tool <names...>',
      'offer these tools even if their definitions change or hold an injection',
    )
    .option('--pins <directory>', 'where tool definitions are pinned')
    .option('--show-changes', 'print the changed definitions of held tools, and exit')
    .option('--accept-tool <names...>', 'accept the changed definitions of these tools, and exit')
    .passThroughOptions()
    .action(runGateway);
}
