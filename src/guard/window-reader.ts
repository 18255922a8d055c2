import { createHash } from 'node:crypto';
import type { Labels } from '../core/assessment/assessment.js';
import type { CallOptions, ChatAnswer, ChatRequest, ModelClient } from './client.js';
import { ContextLimit } from './context.js';
import { GuardError, OverflowError } from './errors.js';
import { SingleFlightCache } from './single-flight.js';
import type { PromptBuilder } from './templates.js';
import type { Span, Transcript } from './transcript.js';

export interface WindowResult {
  unsafe?: boolean;
  probability?: number;
  labels?: Labels;
  reason?: string;
}

/** Sends the current window's prompt with the parameters in `request`. */
export type SendRequest = (request: Omit<ChatRequest, 'prompt'>) => Promise<ChatAnswer>;

export interface Question {
  /** Part of the cache key: distinguishes questions that have the same prompt. */
  id: string;
  maxTokens: number;
  /** Throws if the answer is not in the expected format, so that it is not cached. */
  ask(sendRequest: SendRequest): Promise<WindowResult>;
}

export interface ReadOptions extends CallOptions {
  /** Identical requests share a model call within a tenant, and never across tenants. */
  tenant: string;
}

interface Query {
  transcript: Transcript;
  span: Span;
  template: PromptBuilder;
  question: Question;
}

const MAX_WINDOW_COUNT = 5000;
const MIN_WINDOW_BYTES = 400;
const SHRINK_FRACTION = 0.35;

/** Asks one model a question about every window of a transcript. */
export class WindowReader {
  readonly model: string;
  private readonly contextLimit: ContextLimit;
  private readonly cache = new SingleFlightCache<WindowResult>();

  constructor(client: ModelClient, contextTokens?: number) {
    this.model = client.model;
    this.contextLimit = new ContextLimit(client, contextTokens);
  }

  /** Yields one result for each window, in order. The windows overlap and together cover `span`. */
  async *readWindows(
    { transcript, span, template, question }: Query,
    options: ReadOptions,
  ): AsyncGenerator<WindowResult & { span: Span }> {
    const getByteBudget = () => this.contextLimit.getPromptByteBudget(question.maxTokens);
    let maxBytes = Number.POSITIVE_INFINITY;
    for (let { start } = span; start < span.end;) {
      const bytes = Math.min(maxBytes, getByteBudget());
      const { prompt, window, availableBytes } = template.fit(transcript, { start, end: span.end }, bytes);
      if (window.end < span.end && availableBytes < MIN_WINDOW_BYTES) {
        throw new GuardError(
          "The model's context is too small for the prompt. Serve it with a larger one.",
          false,
        );
      }
      if (span.end - start > Math.max(availableBytes, MIN_WINDOW_BYTES) * MAX_WINDOW_COUNT) {
        throw new GuardError(
          `The run needs more than ${MAX_WINDOW_COUNT} windows of the model's context.`,
          false,
        );
      }
      try {
        const result = await this.askCached(prompt, question, options);
        yield { ...result, span: { start: window.start, end: window.end } };
        start = window.nextStart;
      } catch (error) {
        if (!(error instanceof OverflowError)) throw error;
        // If the overflow did not lower the context limit, this text has fewer bytes per token than assumed.
        const promptBytes = Buffer.byteLength(prompt);
        if (promptBytes <= getByteBudget()) {
          maxBytes = promptBytes - Math.ceil(Buffer.byteLength(window.text) * SHRINK_FRACTION);
        }
      }
    }
  }

  private askCached(prompt: string, question: Question, options: ReadOptions): Promise<WindowResult> {
    const key = createHash('sha256')
      .update(JSON.stringify([options.tenant, question.id]))
      .update(prompt);
    return this.cache.run(key.digest('base64'), options, (sharedOptions) =>
      question.ask((request) => this.contextLimit.sendChat({ ...request, prompt }, sharedOptions)),
    );
  }
}
