import { TracewardenError } from '../common/errors.js';

/** The model gave no usable answer. The message contains no text from the run or from the server. */
export class GuardError extends TracewardenError {
  constructor(
    message: string,
    readonly retryable: boolean,
    readonly retryAfterMs?: number,
  ) {
    super('unavailable', message, retryAfterMs ? { retryAfterSeconds: Math.ceil(retryAfterMs / 1000) } : {});
  }
}

/** The server answered, but the answer is truncated, contradictory or not in the profile's format. */
export class AnswerFormatError extends GuardError {
  constructor(message: string, retryable = true) {
    super(message, retryable);
  }
}

/** The server rejected a prompt as too long, or truncated it. */
export class OverflowError extends GuardError {
  constructor(readonly contextTokens?: number) {
    super("The prompt does not fit in the model's context.", false);
  }
}
