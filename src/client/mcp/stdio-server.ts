// Serves one host over this process's standard input and output.
import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorMessage } from '../../common/errors.js';
import { ERROR_CODE, type Fields, parseMessages, readLines, type Warn } from './protocol.js';
import type { GuardedRun } from './recorder.js';
import { type GatewaySettings, Session } from './session.js';
import type { Upstream } from './upstream.js';

const DRAIN_TIMEOUT_MS = 30_000;
const STREAM_METHODS = ['subscriptions/listen', 'events/stream'];

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

function writeMessage(message: Fields): void {
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
}

async function relayInput({ host, calls }: Session, warn: Warn): Promise<void> {
  try {
    for await (const line of readLines(process.stdin)) {
      const messages = parseMessages(line);
      if (!messages)
        writeMessage({ id: null, error: { code: ERROR_CODE.parse, message: 'Not a JSON-RPC message.' } });
      for (const message of messages ?? []) host.receive(message);
    }
  } catch (error) {
    warn(`The host's input is closed: ${getErrorMessage(error)}`);
  }
  host.endInput();
  await calls.waitForDecisions();
}

/** Lives as long as the one server does, and returns its exit code. */
async function serveTransparently(session: Session, warn: Warn): Promise<number> {
  const { connection } = await (session.upstreams[0] as Upstream).openTransparently();
  for (const signal of STOP_SIGNALS) process.on(signal, () => connection.kill?.(signal));
  void relayInput(session, warn).then(() => setImmediate(() => connection.endInput?.()));
  const exitCode = await connection.closed;
  await Promise.race([session.host.waitForResponses(), sleep(DRAIN_TIMEOUT_MS)]);
  await session.recorder.flush();
  return exitCode;
}

async function serveRouted(session: Session, warn: Warn): Promise<number> {
  const signalled = new Promise((resolve) => STOP_SIGNALS.map((signal) => process.on(signal, resolve)));
  const drained = relayInput(session, warn).then(() =>
    Promise.race([
      session.host.waitForResponses(({ method }) => !STREAM_METHODS.includes(method)),
      sleep(DRAIN_TIMEOUT_MS),
    ]),
  );
  await Promise.race([signalled, drained]);
  await session.close();
  return 0;
}

/** Resolves with the exit code. */
export function serveStdio(settings: GatewaySettings, run: GuardedRun): Promise<number> {
  const session = new Session(settings, run, settings.isPrefixed ? 'private' : 'transparent', writeMessage);
  return (settings.isPrefixed ? serveRouted : serveTransparently)(session, settings.warn);
}
