export type ErrorCode =
  | 'invalid_input'
  | 'too_large'
  | 'unauthorized'
  | 'forbidden'
  | 'not_found'
  | 'conflict'
  | 'rate_limited'
  | 'unavailable';

export interface ErrorDetails {
  /** The setting or the path within the input that is invalid, such as `messages[3].role`. */
  field?: string;
  retryAfterSeconds?: number;
  /** For a conflict on `offset`: the stored number of messages. */
  messageCount?: number;
  cause?: unknown;
}

/** A failure whose message is safe and useful to show to the caller. */
export class TracewardenError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly details: ErrorDetails = {},
  ) {
    super(message, { cause: details.cause });
  }
}

/** Bad input: a 400 over HTTP, and exit 2 on the command line. */
export class InputError extends TracewardenError {
  constructor(message: string, details?: ErrorDetails) {
    super('invalid_input', message, details);
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
