import { type Logger, pino } from 'pino';
import { getErrorMessage, TracewardenError } from '../common/errors.js';
import { redactText } from '../core/analysis/sensitive/index.js';
import type { Config } from './config.js';

const MIN_ERROR_INTERVAL_MS = 5000;

// Only our own messages are known to hold no trajectory text; for other errors only the stack is logged.
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { type: typeof error };
  const frames = error.stack?.split('\n').filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line));
  const code = 'code' in error ? String(error.code) : undefined;
  const isOwnError = error instanceof TracewardenError;
  return {
    type: error.constructor.name,
    code,
    message: isOwnError ? error.message : undefined,
    frames: isOwnError ? undefined : frames,
  };
}

/** JSON lines on standard output. A reader that stalls costs log lines, and never a verdict. */
export function createLogger({ LOG_LEVEL }: Config, descriptor = 1): Logger {
  const output = pino.destination({
    dest: descriptor,
    sync: false,
    minLength: 16_000,
    periodicFlush: 200,
    maxLength: 16 * 1024 * 1024,
  });
  return pino({ level: LOG_LEVEL, base: { pid: process.pid }, serializers: { err: describeError } }, output);
}

/** For errors of the store and its queues, which repeat many times a second during an outage. */
export function createErrorLogger(log: Logger): (error: unknown) => void {
  let suppressedUntil = 0;
  return (error) => {
    if (Date.now() < suppressedUntil) return;
    suppressedUntil = Date.now() + MIN_ERROR_INTERVAL_MS;
    log.error({ cause: redactText(getErrorMessage(error)).slice(0, 200) }, 'the store or a queue failed');
  };
}
