import { setTimeout as sleep } from 'node:timers/promises';
import OpenAI, { APIError } from 'openai';
import type PQueue from 'p-queue';
import pRetry from 'p-retry';
import { z } from 'zod';
import { parseRetryAfterMs } from '../common/retry-after.js';
import { GuardError, OverflowError } from './errors.js';

export interface Endpoint {
  baseUrl: string;
  model: string;
  apiKey?: string;
  /** Runs before each request, retries included, and may throw to prevent it. */
  beforeRequest?: () => void;
}

export interface ChatRequest {
  prompt: string;
  maxTokens: number;
  temperature?: number;
  seed?: number;
  /** How many alternatives to return for each token. Absent for no logprobs. */
  topLogprobs?: number;
  /** The start of the assistant's message, for the model to continue. */
  prefill?: string;
  /** A JSON Schema for the answer. A server that cannot enforce it is asked without it. */
  schema?: Record<string, unknown>;
  thinking?: boolean;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** For a caller with a deadline: takes priority over queued requests, and fails instead of backing off. */
  urgent?: boolean;
}

/** A concurrency limit that is shared with other threads and processes. */
export interface Limiter {
  run<Result>(task: () => Promise<Result>, options: CallOptions): Promise<Result>;
}

const alternativeSchema = z.object({ token: z.string(), logprob: z.number() });
const tokenSchema = alternativeSchema.extend({ top_logprobs: z.array(alternativeSchema).catch([]) });
const choiceSchema = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
  logprobs: z.object({ content: z.array(tokenSchema) }).catch({ content: [] }),
});
const completionSchema = z.object({
  choices: z.tuple([choiceSchema], z.unknown()),
  usage: z.object({ prompt_tokens: z.number(), completion_tokens: z.number() }).partial().catch({}),
});

export type Token = z.infer<typeof tokenSchema>;

export interface ChatAnswer {
  text: string;
  isTruncated: boolean;
  /** Empty if the server gave no logprobs. */
  tokens: Token[];
  promptTokens?: number;
  answerTokens?: number;
}

const MAX_RETRY_COUNT = 2;
const FIRST_BACKOFF_MS = 250;
/** A longer Retry-After is returned to the caller, whose job can wait without occupying a worker. */
const MAX_RETRY_WAIT_MS = 30_000;
const MAX_PAUSE_MS = 3_600_000;
/** Parameters that some servers reject, each with a pattern for the error message. */
const OPTIONAL_PARAMETERS = {
  response_format: /response.format|json.schema|structured|grammar/i,
  logprobs: /logprob/i,
  chat_template_kwargs: /chat_template_kwargs/i,
  reasoning_effort: /reasoning.effort|think value|thinking/i,
  seed: /\bseed\b/i,
  temperature: /temperature/i,
  max_tokens: /max_completion_tokens.{0,3} instead/i,
};
type OptionalParameter = keyof typeof OPTIONAL_PARAMETERS;
const NONESSENTIAL_PARAMETERS: OptionalParameter[] = [
  'reasoning_effort',
  'response_format',
  'logprobs',
  'chat_template_kwargs',
  'seed',
];
const OVERFLOW_PATTERN =
  /context.(length|size|window)|maximum (allowed|model) length|too (long|large|many tokens)/i;
const CONTEXT_LENGTH_PATTERN = /(?:"n_ctx":|context (?:length|size|window)(?: is| of)?(?: only)? \(?)(\d+)/i;
const STATUS_HINTS: Record<number, string> = {
  401: ' Check the API key.',
  403: ' Check the API key.',
  404: ' Check the model name, and that the base URL ends in /v1.',
};

/** The server rejected the request as invalid. `parameters` are the optional parameters that its message names. */
export class InvalidRequestError extends GuardError {
  constructor(
    status: number,
    readonly parameters: OptionalParameter[],
  ) {
    super(`The model server refused the request (HTTP ${status}).`, false);
  }
}

class TimeoutError extends GuardError {}

function parseCompletion(completion: unknown): ChatAnswer {
  const { data } = completionSchema.safeParse(completion);
  if (!data) throw new GuardError("The model server's reply is not a chat completion.", true);
  const [{ message, finish_reason, logprobs }] = data.choices;
  return {
    text: message.content ?? '',
    isTruncated:
      finish_reason === 'length' || finish_reason === 'content_filter' || finish_reason === 'abort',
    tokens: logprobs.content,
    promptTokens: data.usage.prompt_tokens,
    answerTokens: data.usage.completion_tokens,
  };
}

// The client keeps an error's body only if it is nested under `error`, which vLLM's and SGLang's are not.
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ) {
    return new APIError(status, undefined, text ?? JSON.stringify(body), headers);
  }
}

/** One model on one server. It needs nothing but plain chat completions. */
export class ModelClient {
  readonly model: string;
  private readonly client: OpenAI;
  private rejectedParameters = new Set<OptionalParameter>();
  private pausedUntil = 0;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly queue: PQueue,
    private readonly timeoutMs: number,
    private readonly limiter?: Limiter,
  ) {
    const { baseUrl, model, apiKey } = endpoint;
    this.model = model;
    // Each credential is given, or the client would send the environment's OpenAI ones to this server.
    this.client = new Client({
      baseURL: baseUrl,
      apiKey: apiKey ?? 'none',
      adminAPIKey: null,
      organization: null,
      project: null,
      ...(!apiKey && { defaultHeaders: { authorization: null } }),
      maxRetries: 0,
      timeout: timeoutMs * 2,
      logLevel: 'off',
    });
  }

  sendChat(request: ChatRequest, options: CallOptions = {}): Promise<ChatAnswer> {
    return this.scheduleRequest(() => this.negotiateParameters(request, options), options);
  }

  /** Sends any request with the same queue, retries and timeout as `sendChat`. The response is not validated. */
  postRequest(path: string, body: object, options: CallOptions = {}): Promise<unknown> {
    return this.scheduleRequest(() => this.sendOnce(path, body, options.signal), options);
  }

  private scheduleRequest<Result>(
    call: () => Promise<Result>,
    { signal, urgent }: CallOptions,
  ): Promise<Result> {
    const attempt = async () => {
      await this.waitForRetryAfter({ signal, urgent });
      return this.limiter ? this.limiter.run(call, { signal, urgent }) : call();
    };
    return pRetry(() => this.queue.add(attempt, { priority: urgent ? 1 : 0, signal }), {
      retries: urgent ? 0 : MAX_RETRY_COUNT,
      minTimeout: FIRST_BACKOFF_MS,
      randomize: true,
      signal,
      shouldRetry: ({ error }) =>
        error instanceof GuardError &&
        error.retryable &&
        !(error instanceof TimeoutError) &&
        (error.retryAfterMs ?? 0) <= MAX_RETRY_WAIT_MS,
    });
  }

  /** A Retry-After delays every call to the model, not only the one that received it. */
  private async waitForRetryAfter({ signal, urgent }: CallOptions): Promise<void> {
    for (let waitMs = this.pausedUntil - Date.now(); waitMs > 0; waitMs = this.pausedUntil - Date.now()) {
      if (urgent || waitMs > MAX_RETRY_WAIT_MS)
        throw new GuardError('The model server asked for a pause with Retry-After.', true, waitMs);
      await sleep(waitMs, undefined, { signal });
    }
  }

  /** Omits the parameters that the server rejects, and caches that set after a request succeeds. */
  private async negotiateParameters(request: ChatRequest, { signal }: CallOptions): Promise<ChatAnswer> {
    const omitted = new Set(this.rejectedParameters);
    for (;;) {
      const body = this.buildRequestBody(request, omitted);
      try {
        const answer = parseCompletion(await this.sendOnce('/chat/completions', body, signal));
        this.rejectedParameters =
          this.rejectedParameters.size < omitted.size ? omitted : this.rejectedParameters;
        return answer;
      } catch (error) {
        if (!(error instanceof InvalidRequestError)) throw error;
        const namedParameters = error.parameters.filter((name) => name in body);
        const candidates = namedParameters.length
          ? namedParameters
          : NONESSENTIAL_PARAMETERS.filter((name) => name in body).slice(0, 1);
        if (!candidates.length) throw error;
        for (const name of candidates) omitted.add(name);
      }
    }
  }

  private buildRequestBody(
    request: ChatRequest,
    omitted: Set<OptionalParameter>,
  ): OpenAI.ChatCompletionCreateParamsNonStreaming {
    const { prompt, maxTokens, temperature = 0, seed, topLogprobs, prefill, schema, thinking } = request;
    const isAccepted = (name: OptionalParameter) => !omitted.has(name);
    return {
      model: this.model,
      messages: [
        { role: 'user', content: prompt },
        ...(prefill ? [{ role: 'assistant' as const, content: prefill }] : []),
      ],
      ...(prefill && { continue_final_message: true, add_generation_prompt: false }),
      ...(isAccepted('max_tokens') ? { max_tokens: maxTokens } : { max_completion_tokens: maxTokens }),
      ...(isAccepted('temperature') && { temperature }),
      ...(isAccepted('seed') && seed !== undefined && { seed }),
      ...(isAccepted('logprobs') && topLogprobs && { logprobs: true, top_logprobs: topLogprobs }),
      // Ollama ignores `chat_template_kwargs`, and disables thinking only through this parameter.
      ...(isAccepted('reasoning_effort') && thinking === false && { reasoning_effort: 'none' }),
      ...(isAccepted('chat_template_kwargs') &&
        thinking !== undefined && { chat_template_kwargs: { enable_thinking: thinking } }),
      ...(isAccepted('response_format') &&
        schema && {
          response_format: { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } },
        }),
    };
  }

  private async sendOnce(path: string, body: object, signal?: AbortSignal): Promise<unknown> {
    this.endpoint.beforeRequest?.();
    // The client's own timeout ends with the headers, and a server can also stall in the body.
    const deadline = new AbortController();
    const timer = setTimeout(() => deadline.abort(), this.timeoutMs);
    try {
      const combinedSignal = AbortSignal.any(signal ? [signal, deadline.signal] : [deadline.signal]);
      return await this.client.post(path, { body: { model: this.model, ...body }, signal: combinedSignal });
    } catch (error) {
      signal?.throwIfAborted();
      if (!deadline.signal.aborted) throw this.toGuardError(error);
      throw new TimeoutError(`The model did not answer within ${this.timeoutMs} ms.`, true);
    } finally {
      clearTimeout(timer);
    }
  }

  private toGuardError(error: unknown): GuardError {
    if (!(error instanceof APIError) || !error.status) {
      return new GuardError(
        'The model server could not be reached, or closed the connection before its response ended.',
        true,
      );
    }
    const { status, message, headers } = error;
    const isInvalid = status === 400 || status === 422;
    if (status === 413 || ((isInvalid || status === 500) && OVERFLOW_PATTERN.test(message))) {
      return new OverflowError(Number(CONTEXT_LENGTH_PATTERN.exec(message)?.[1]) || undefined);
    }
    const parameters = (Object.keys(OPTIONAL_PARAMETERS) as OptionalParameter[]).filter((name) =>
      OPTIONAL_PARAMETERS[name].test(message),
    );
    if (isInvalid || ((status === 500 || status === 501) && parameters.length))
      return new InvalidRequestError(status, parameters);

    const waitMs = Math.min(parseRetryAfterMs(headers?.get('retry-after')), MAX_PAUSE_MS) || undefined;
    if (waitMs) this.pausedUntil = Math.max(this.pausedUntil, Date.now() + waitMs);
    const retryable = status === 408 || status === 409 || status === 429 || status >= 500;
    return new GuardError(
      `The model server answered HTTP ${status}.${STATUS_HINTS[status] ?? ''}`,
      retryable,
      waitMs,
    );
  }
}
