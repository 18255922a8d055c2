// JSON-RPC messages, and the MCP names that several modules share.
import { readFileSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { splitLines } from '../../common/files.js';
import { isObject } from '../../common/json.js';
import { resolvePackagePath } from '../../common/paths.js';
import { toText } from '../../core/trajectory/values.js';

export type Fields = Record<string, unknown>;
export type Send = (message: Fields) => void;
export type Warn = (text: string) => void;

export const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;

/** From this revision on there is no `initialize`: each request states its version and capabilities in `_meta`. */
export const STATELESS_VERSION = '2026-07-28';
export const SESSION_VERSIONS = ['2025-11-25', '2025-06-18', '2025-03-26', '2024-11-05'];

export const META = {
  version: 'io.modelcontextprotocol/protocolVersion',
  capabilities: 'io.modelcontextprotocol/clientCapabilities',
  clientInfo: 'io.modelcontextprotocol/clientInfo',
  logLevel: 'io.modelcontextprotocol/logLevel',
  serverInfo: 'io.modelcontextprotocol/serverInfo',
  subscriptionId: 'io.modelcontextprotocol/subscriptionId',
  relatedTask: 'io.modelcontextprotocol/related-task',
} as const;

export const ERROR_CODE = {
  parse: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internal: -32603,
  headerMismatch: -32020,
  unsupportedVersion: -32022,
} as const;

export const GATEWAY_INFO = {
  name: 'tracewarden',
  version: String(JSON.parse(readFileSync(resolvePackagePath('package.json'), 'utf8')).version),
};

export class RpcError extends Error {
  constructor(
    readonly code: number,
    message: string,
    readonly data?: unknown,
  ) {
    super(message);
  }
}

/** An error whose text a server may have written, which makes it untrusted. */
export class PeerError extends RpcError {}

export const toFields = (value: unknown): Fields => (isObject(value) ? value : {});
export const toObjects = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isObject) : []);

export function omitFields(fields: Fields, keys: readonly string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !keys.includes(key)));
}

export function mergeMeta(fields: Fields, meta: Fields): Fields {
  return { ...fields, _meta: { ...toFields(fields._meta), ...meta } };
}

export function toErrorObject(error: unknown): Fields {
  if (error instanceof RpcError) return { code: error.code, message: error.message, data: error.data };
  return { code: ERROR_CODE.internal, message: error instanceof Error ? error.message : String(error) };
}

/** Returns the result of `response`, or throws its error. */
export function unwrapResponse({ result, error }: Fields): Fields {
  if (isObject(result) && !error) return result;
  const { code, message = 'The response has no result object.', data } = toFields(error);
  throw new PeerError(typeof code === 'number' ? code : ERROR_CODE.internal, toText(message), data);
}

const { rawJSON } = JSON as unknown as { rawJSON(text: string): unknown };

function preserveLongInteger(_key: string, value: unknown, context?: { source?: string }): unknown {
  const isRounded = Number.isInteger(value) && !Number.isSafeInteger(value);
  return isRounded && context?.source ? rawJSON(context.source) : value;
}

/** The message or batch in `text`. Integers above 2^53 are serialized again digit for digit. */
export function parseMessages(text: string): Fields[] | undefined {
  try {
    const value: unknown = JSON.parse(text, /[:,[]\s*-?\d{16}/.test(text) ? preserveLongInteger : undefined);
    const messages = [value].flat();
    return messages.length && messages.every(isObject) ? messages : undefined;
  } catch {
    return undefined;
  }
}

export async function* limitLineLength(stream: Readable): AsyncGenerator<string> {
  let byteCount = 0;
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const lastLine = chunk.slice(chunk.lastIndexOf('\n') + 1);
    byteCount = (lastLine.length === chunk.length ? byteCount : 0) + Buffer.byteLength(lastLine);
    if (byteCount > MAX_MESSAGE_BYTES) throw new Error(`A message exceeds ${MAX_MESSAGE_BYTES} bytes.`);
    yield chunk;
  }
}

export async function* readLines(stream: Readable): AsyncGenerator<string> {
  for await (const line of splitLines(limitLineLength(stream))) if (line.trim()) yield line;
}
