// Reads the `mcpServers` file that MCP hosts use.
import { type ParseError, parse, printParseErrorCode, visit } from 'jsonc-parser';
import { z } from 'zod';
import { InputError } from '../../common/errors.js';
import { readText } from '../../common/files.js';
import { isObject } from '../../common/json.js';
import { validateInput } from '../../common/validate.js';
import { iterateStrings } from '../../core/trajectory/values.js';
import { omitFields, toFields } from './protocol.js';

const MAX_SERVER_COUNT = 100;
const VARIABLE_PATTERN = /\$\{(?:env:)?([^}]*?)(?::-([^}]*))?\}/g;
/** Settings of a host's own interface. Any other unknown key is refused, since it may restrict the server. */
const IGNORED_KEYS = [
  'description',
  'disabled',
  'enabled',
  'timeout',
  'autoApprove',
  'alwaysAllow',
  'trust',
  'gallery',
  'version',
];

export interface StdioServer {
  name: string;
  command: string;
  args: string[];
  env: Record<string, string | undefined>;
  cwd?: string | undefined;
}

export interface HttpServer {
  name: string;
  url: string;
  headers: Record<string, string>;
  /** The HTTP+SSE transport of revision 2024-11-05. */
  usesSse: boolean;
}

export type ServerConfig = StdioServer | HttpServer;

type Environment = Record<string, string | undefined>;

function expandVariables(text: string, env: Environment, context: z.RefinementCtx): string {
  return text.replace(VARIABLE_PATTERN, (_match, name: string, fallback: string | undefined) => {
    const value = fallback === undefined ? env[name] : env[name] || fallback;
    if (value === undefined) context.addIssue(`The environment variable ${name} is not set`);
    return value ?? '';
  });
}

function createSchemas(env: Environment) {
  const text = z
    .union([z.string(), z.number(), z.boolean()], 'Expected a string')
    .transform((value, context) => expandVariables(String(value), env, context));
  const textMap = z.record(z.string(), text).default({});
  return {
    stdio: z.strictObject({
      type: z.literal('stdio').optional(),
      command: text.pipe(z.string().min(1)),
      args: z.array(text).default([]),
      env: textMap,
      cwd: text.optional(),
    }),
    http: z.strictObject({
      type: z.enum(['http', 'streamable-http', 'streamableHttp', 'sse']).optional(),
      url: text.pipe(z.url({ protocol: /^https?$/, error: 'Expected an http or https URL' })),
      headers: textMap,
    }),
  };
}

/** JSON with comments. A repeated key is refused, because the earlier value would be dropped silently. */
function parseConfigText(text: string, path: string): unknown {
  const fail = (offset: number, problem: string): never => {
    throw new InputError(`${path} line ${text.slice(0, offset).split('\n').length}: ${problem}`);
  };
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true });
  for (const { offset, error } of errors) fail(offset, `not valid JSON (${printParseErrorCode(error)})`);
  const keySets: Set<string>[] = [];
  visit(text, {
    onObjectBegin: () => void keySets.push(new Set()),
    onObjectEnd: () => void keySets.pop(),
    onObjectProperty(key, offset) {
      if (keySets.at(-1)?.has(key)) fail(offset, `the key ${JSON.stringify(key)} is repeated`);
      keySets.at(-1)?.add(key);
    },
  });
  return value;
}

/** Model providers accept only these characters in a tool name, and `__` separates the server from its tool. */
const toPrefix = (key: string) => key.replace(/[^A-Za-z0-9-]+/g, '_').replace(/^_|_$/g, '');

/** `secrets` are the gateway's own keys, which no server may be given. */
export async function readServerConfigs(
  path: string,
  env: Environment,
  secrets: readonly string[],
): Promise<ServerConfig[]> {
  const file = toFields(parseConfigText(await readText(path), path));
  const field = 'servers' in file && !('mcpServers' in file) ? 'servers' : 'mcpServers';
  const entries = file[field];
  if (!isObject(entries)) throw new InputError(`${path}: ${field} must be an object of servers by name.`);
  const schemas = createSchemas(env);
  const servers: ServerConfig[] = [];
  for (const [key, value] of Object.entries(entries)) {
    const where = `${path}: ${field}.${key}`;
    const { disabled, enabled } = validateInput(
      z.object({ disabled: z.boolean().optional(), enabled: z.boolean().optional() }),
      value,
      where,
    );
    if (disabled || enabled === false) continue;
    const name = toPrefix(key);
    if (!name) throw new InputError(`${where}: the name needs an ASCII letter or a digit.`);
    if (servers.some((server) => server.name.toLowerCase() === name.toLowerCase()))
      throw new InputError(`${where}: another server also has the prefix ${name}. Rename one.`);
    const entry = omitFields(toFields(value), IGNORED_KEYS);
    const urlKey = ['url', 'serverUrl', 'httpUrl'].find((candidate) => candidate in entry);
    if (urlKey) {
      const fields = { ...omitFields(entry, [urlKey]), url: entry[urlKey] };
      const { type, ...server } = validateInput(schemas.http, fields, where);
      servers.push({ name, ...server, usesSse: type === 'sse' });
    } else if ('command' in entry) {
      const { type: _type, ...server } = validateInput(schemas.stdio, entry, where);
      servers.push({ name, ...server });
    } else throw new InputError(`${where}: a server needs command or url.`);
    if (iterateStrings(servers.at(-1)).some((text) => secrets.some((secret) => text.includes(secret))))
      throw new InputError(`${where}: this would give the server a Tracewarden key. Remove it.`);
  }
  if (!servers.length || servers.length > MAX_SERVER_COUNT)
    throw new InputError(
      `${path}: ${servers.length} servers are enabled; expected 1 to ${MAX_SERVER_COUNT}.`,
    );
  return servers;
}
