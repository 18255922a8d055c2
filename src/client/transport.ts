import { setTimeout as sleep } from 'node:timers/promises';
import { getErrorMessage } from '../common/errors.js';
import { isObject } from '../common/json.js';
import { parseRetryAfterMs } from '../common/retry-after.js';

export const DEFAULT_URL = 'http://127.0.0.1:8080';
const DEFAULT_TIMEOUT_MS = 10_000;
const MAX_ATTEMPT_COUNT = 3;
const BASE_DELAY_MS = 100;
const MAX_POLL_SECONDS = 25;

export interface Connection {
  /** Defaults to `TRACEWARDEN_URL`, then to a service on this machine. */
  url?: string | undefined;
  /** Defaults to `TRACEWARDEN_API_KEY`. */
  apiKey?: string | undefined;
  /** The deadline of one request, retries included. */
  timeoutMs?: number | undefined;
}

export interface Deadline {
  timeoutMs?: number | undefined;
  signal?: AbortSignal | undefined;
}

/** The service gave no usable answer. `status` is absent if it was not reached in time. */
export class ServiceError extends Error {
  override name = 'ServiceError';

  constructor(
    message: string,
    readonly status?: number,
    readonly retryAfterMs = 0,
    /** The RFC 9457 problem document, if the response had one. */
    readonly problem: Record<string, unknown> = {},
  ) {
    super(message);
  }

  /** The service is down or busy, as opposed to refusing this request. */
  get isOutage(): boolean {
    return this.status === undefined || this.status === 429 || this.status >= 500;
  }
}

/** A request's body. Binary values are omitted: no judge reads them, and JSON inflates them tenfold. */
export function serializeBody(body: unknown): string {
  return JSON.stringify(body, function (this: Record<string, unknown>, key, value) {
    if (ArrayBuffer.isView(this[key])) return '';
    return typeof value === 'bigint' ? String(value) : value;
  });
}

export class Transport {
  private readonly url: string;
  private readonly headers: Headers;
  readonly timeoutMs: number;

  constructor({ url, apiKey = process.env.TRACEWARDEN_API_KEY, timeoutMs = DEFAULT_TIMEOUT_MS }: Connection) {
    if (!apiKey) throw new Error('Tracewarden needs an API key: pass apiKey or set TRACEWARDEN_API_KEY.');
    this.url = new URL(url || process.env.TRACEWARDEN_URL || DEFAULT_URL).href.replace(/\/$/, '');
    this.headers = new Headers({ authorization: `Bearer ${apiKey}` });
    this.timeoutMs = timeoutMs;
  }

  /** POSTs `body`, or GETs without one. Outages are retried, so a POST that changes state needs a `key`. */
  async request<Answer>(path: string, options: Deadline & { body?: string; key?: string }): Promise<Answer> {
    const { body, key, signal, timeoutMs = this.timeoutMs } = options;
    const endTime = Date.now() + timeoutMs;
    const headers = new Headers(this.headers);
    if (body) headers.set('content-type', 'application/json');
    if (key) headers.set('idempotency-key', key);
    for (let attempt = 1; ; attempt++) {
      const deadline = AbortSignal.timeout(Math.max(0, Math.ceil(endTime - Date.now())));
      const abortSignal = signal ? AbortSignal.any([signal, deadline]) : deadline;
      const answer = await this.send(path, {
        method: body ? 'POST' : 'GET',
        headers,
        body,
        signal: abortSignal,
      });
      if (!(answer instanceof ServiceError)) return answer as Answer;
      signal?.throwIfAborted();
      const delayMs = Math.max(
        answer.retryAfterMs,
        BASE_DELAY_MS * 2 ** (attempt - 1) * (0.5 + Math.random()),
      );
      if (
        !answer.isOutage ||
        attempt === MAX_ATTEMPT_COUNT ||
        deadline.aborted ||
        Date.now() + delayMs >= endTime
      )
        throw answer;
      await sleep(delayMs, undefined, { signal });
    }
  }

  /** Long-polls until `isDone`, or until `waitMs` has passed. Returns the last state seen. */
  async poll<State>(
    path: string,
    isDone: (state: State) => boolean,
    waitMs: number,
    signal?: AbortSignal,
  ): Promise<State> {
    const endTime = Date.now() + waitMs;
    for (;;) {
      const seconds = Math.max(0, Math.min(MAX_POLL_SECONDS, Math.ceil((endTime - Date.now()) / 1000)));
      const timeoutMs = seconds * 1000 + this.timeoutMs;
      const state = await this.request<State>(`${path}?wait=${seconds}`, { timeoutMs, signal });
      if (isDone(state) || Date.now() >= endTime) return state;
      // A draining server answers at once.
      await sleep(BASE_DELAY_MS, undefined, { signal });
    }
  }

  private async send(path: string, init: RequestInit): Promise<object> {
    try {
      const response = await fetch(this.url + path, { ...init, redirect: 'manual' });
      const answer: unknown = await response.json().catch(() => init.signal?.throwIfAborted());
      if (response.ok && isObject(answer)) return answer;
      if (response.ok) return new ServiceError(`${this.url} did not answer in JSON.`);
      const detail = (isObject(answer) && answer.detail) || response.statusText;
      return new ServiceError(
        `Tracewarden answered ${response.status}: ${detail}`,
        response.status,
        parseRetryAfterMs(response.headers.get('retry-after')),
        isObject(answer) ? answer : {},
      );
    } catch (error) {
      const cause = error instanceof Error && error.cause ? error.cause : error;
      return new ServiceError(`Tracewarden at ${this.url} gave no answer: ${getErrorMessage(cause)}`);
    }
  }
}
