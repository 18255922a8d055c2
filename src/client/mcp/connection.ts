// Transports to a server. They carry messages and know nothing of their meaning.
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { JSONRPCMessage, Transport } from '@modelcontextprotocol/client';
import { spawn } from 'cross-spawn';
import { getErrorMessage, InputError } from '../../common/errors.js';
import type { HttpServer, ServerConfig, StdioServer } from './config.js';
import { fetchExactly, restoreLongIntegers } from './exact-fetch.js';
import { type Fields, parseMessages, readLines, type Send, toFields, type Warn } from './protocol.js';

const SHUTDOWN_STEP_MS = 2000;

export interface SendOptions {
  requestSignal?: AbortSignal;
  headers?: Record<string, string> | undefined;
  onRequestStreamEnd?: () => void;
}

export interface Connection {
  /** Resolves with the exit code, after the last message has been delivered. */
  closed: Promise<number>;
  /** Aborting `requestSignal` closes the request's stream, which is how a stateless request is cancelled. */
  hasRequestStreams: boolean;
  send(message: Fields, options?: SendOptions): Promise<void>;
  close(): Promise<unknown>;
  endInput?(): void;
  kill?(signal: NodeJS.Signals): void;
}

async function openStdio(server: StdioServer, receive: Send, warn: Warn): Promise<Connection> {
  const { name, command, args, env, cwd } = server;
  const child = spawn(command, args, { env, cwd, stdio: ['pipe', 'pipe', 'inherit'], windowsHide: true });
  await once(child, 'spawn').catch((cause) => {
    throw new InputError(`Cannot start ${command}: ${getErrorMessage(cause)}`, { cause });
  });
  const { stdin, stdout } = child;
  if (!stdin || !stdout) throw new Error(`${command} has no standard streams.`);
  // A write to a server that has exited is reported through `closed`.
  stdin.on('error', () => {});
  child.on('error', (error) => warn(`${name}: ${error.message}`));
  const exited = new Promise<number>((resolve) =>
    child.once('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal ?? 'SIGKILL'])),
  );
  const relayOutput = async () => {
    for await (const line of readLines(stdout)) {
      const messages = parseMessages(line);
      if (!messages) warn(`${name} wrote a line that is not JSON-RPC: ${line.slice(0, 200)}`);
      for (const message of messages ?? []) receive(message);
    }
  };
  const relayed = relayOutput().catch((error) => {
    warn(`${name} is stopped: ${getErrorMessage(error)}`);
    child.kill('SIGKILL');
  });
  return {
    closed: relayed.then(() => exited),
    hasRequestStreams: false,
    send: async (message) => void stdin.write(`${JSON.stringify(message)}\n`),
    endInput: () => stdin.end(),
    kill: (signal) => child.kill(signal),
    async close() {
      stdin.end();
      for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
        await Promise.race([exited, sleep(SHUTDOWN_STEP_MS, undefined, { ref: false })]);
        child.kill(signal);
      }
      return exited;
    },
  };
}

async function openHttp({ url, headers, usesSse }: HttpServer, receive: Send): Promise<Connection> {
  const { SSEClientTransport, StreamableHTTPClientTransport } = await import('@modelcontextprotocol/client');
  const HttpTransport = usesSse ? SSEClientTransport : StreamableHTTPClientTransport;
  const transport: Transport = new HttpTransport(new URL(url), {
    requestInit: { headers },
    fetch: fetchExactly,
  });
  const { promise: closed, resolve } = Promise.withResolvers<number>();
  let initializeId: unknown;
  transport.onclose = () => resolve(0);
  transport.onmessage = (message: Fields) => {
    const { protocolVersion } = toFields(message.result);
    if (message.id === initializeId && typeof protocolVersion === 'string')
      transport.setProtocolVersion?.(protocolVersion);
    receive(restoreLongIntegers(message));
  };
  await transport.start();
  return {
    closed,
    hasRequestStreams: !usesSse,
    async send(message, options) {
      if (message.method === 'initialize') initializeId = message.id;
      await transport.send(message as JSONRPCMessage, options).catch((error: unknown) => {
        // 404 means that the server no longer has the session, so the next request has to open a new one.
        if (transport.sessionId && toFields(toFields(error).data).status === 404)
          setImmediate(() => transport.close());
        throw error;
      });
    },
    async close() {
      if (transport instanceof StreamableHTTPClientTransport) {
        const terminated = transport.terminateSession().catch(() => {});
        await Promise.race([terminated, sleep(SHUTDOWN_STEP_MS, undefined, { ref: false })]);
      }
      await transport.close();
    },
  };
}

export function openConnection(server: ServerConfig, receive: Send, warn: Warn): Promise<Connection> {
  return 'url' in server ? openHttp(server, receive) : openStdio(server, receive, warn);
}
