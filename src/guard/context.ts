import type { CallOptions, ChatAnswer, ChatRequest, ModelClient } from './client.js';
import { OverflowError } from './errors.js';

/** The context length that AgentDoG's models are documented to be served with. */
export const DEFAULT_CONTEXT_TOKENS = 16_384;
/** The smallest default among common servers, assumed when a server reports no token counts. */
const FALLBACK_CONTEXT_TOKENS = 4096;
/** No server's context is smaller, so a lower count never indicates truncation. */
const MIN_CONTEXT_TOKENS = 512;
/** Low for prose and about right for JSON. Denser text overflows, and is then read in smaller windows. */
const BYTES_PER_TOKEN = 3;
const MAX_PLAUSIBLE_BYTES_PER_TOKEN = 5;
/** Covers a chat template's own tokens, and a server that truncates slightly below its limit. */
const MARGIN_TOKENS = 64;
/** One token in every common tokenizer. */
const PADDING_TOKEN = ' and';

/** Context lengths are round numbers, and a truncated prompt's count is near one, or near half of one. */
function isNearRoundNumber(tokenCount: number): boolean {
  return tokenCount % 500 <= 4 || (tokenCount + 8) % 512 <= 16;
}

/** Detects a server's context length, and rejects any answer to a prompt that the server truncated. */
export class ContextLimit {
  private contextTokens: number;
  /** The server has reported a count high enough to be a real one. */
  private reportsTokenCounts = false;
  /** The longest prompt that the server is known to have read whole. */
  private verifiedTokens = 0;
  /** The count that the server reports for a prompt that it truncated. */
  private truncatedCount: number | undefined;
  /** Ollama truncates a prompt that exceeds its context to half of that context. */
  private truncatesToHalf = false;

  constructor(
    private readonly client: Pick<ModelClient, 'sendChat'>,
    private readonly configuredTokens?: number,
  ) {
    this.contextTokens = configuredTokens ?? DEFAULT_CONTEXT_TOKENS;
  }

  getPromptByteBudget(maxTokens: number): number {
    return computePromptByteBudget(this.contextTokens, maxTokens);
  }

  async sendChat(request: ChatRequest, options: CallOptions): Promise<ChatAnswer> {
    const { contextTokens } = this;
    const promptBytes = Buffer.byteLength(request.prompt + (request.prefill ?? ''));
    const freeTokens = Math.max(
      contextTokens / 4,
      contextTokens - MARGIN_TOKENS - promptBytes / BYTES_PER_TOKEN,
    );
    const maxTokens = Math.floor(Math.min(request.maxTokens, freeTokens));
    const fitted = { ...request, maxTokens };
    const answer = await this.sendRequest(fitted, options);
    const { isTruncated, promptTokens = 0, answerTokens = maxTokens } = answer;
    // An answer that is truncated before `maxTokens` has reached the end of the context.
    const isContextFull = isTruncated && answerTokens < maxTokens && promptTokens > 2 * MIN_CONTEXT_TOKENS;
    if (isContextFull || (await this.detectTruncation(fitted, promptBytes, promptTokens, options)))
      throw new OverflowError();
    return answer;
  }

  private async sendRequest(request: ChatRequest, options: CallOptions): Promise<ChatAnswer> {
    try {
      return await this.client.sendChat(request, options);
    } catch (error) {
      // An error may quote the prompt, and a run's text must not set the limit for all tenants.
      const statedTokens = error instanceof OverflowError && error.contextTokens;
      if (statedTokens && !request.prompt.includes(String(statedTokens))) this.lowerLimit(statedTokens);
      throw error;
    }
  }

  private async detectTruncation(
    request: ChatRequest,
    promptBytes: number,
    tokenCount: number,
    options: CallOptions,
  ) {
    // No tokenizer produces more tokens than bytes, so such a count is a constant and carries no information.
    if (tokenCount > promptBytes + MARGIN_TOKENS) return false;
    const isImplausiblyLow = promptBytes > tokenCount * MAX_PLAUSIBLE_BYTES_PER_TOKEN;
    const isBelowAnyLimit = tokenCount < MIN_CONTEXT_TOKENS - MARGIN_TOKENS;
    this.reportsTokenCounts ||= !isBelowAnyLimit;
    if (!tokenCount || !this.reportsTokenCounts) {
      const isUnverified =
        isImplausiblyLow && !this.configuredTokens && promptBytes > FALLBACK_CONTEXT_TOKENS * BYTES_PER_TOKEN;
      if (isUnverified || (!tokenCount && !this.configuredTokens)) this.lowerLimit(FALLBACK_CONTEXT_TOKENS);
      return isUnverified;
    }
    if (isBelowAnyLimit) return false;
    if (
      this.truncatedCount !== undefined &&
      !this.truncatesToHalf &&
      tokenCount > this.truncatedCount - MARGIN_TOKENS
    )
      return true;
    // A truncated prompt keeps at least half of the context.
    if (tokenCount < this.verifiedTokens / 2 - MARGIN_TOKENS) return false;
    const isSuspect =
      isImplausiblyLow ||
      Math.abs(tokenCount - (this.truncatedCount ?? 0)) <= MARGIN_TOKENS ||
      isNearRoundNumber(tokenCount) ||
      isNearRoundNumber(tokenCount + request.maxTokens);
    return isSuspect && this.probeTruncation(request, tokenCount, options);
  }

  /** Sends the prompt again with padding. A count that does not change is the server's count for any overflow. */
  private async probeTruncation(
    request: ChatRequest,
    tokenCount: number,
    options: CallOptions,
  ): Promise<boolean> {
    const paddedPrompt = request.prompt + PADDING_TOKEN.repeat(Math.ceil(tokenCount / 2));
    const paddedCount = await this.countTokens({ ...request, prompt: paddedPrompt }, options);
    if (paddedCount > tokenCount + MARGIN_TOKENS) {
      this.verifiedTokens = Math.max(this.verifiedTokens, paddedCount);
      return false;
    }
    // Only the padded prompt overflowed.
    if (paddedCount < tokenCount - MARGIN_TOKENS && paddedCount > tokenCount / 2 - MARGIN_TOKENS) {
      this.recordTruncation(paddedCount, true);
      return false;
    }
    const readsLongerPrompts = async () => {
      const prompt = PADDING_TOKEN.repeat(Math.ceil(tokenCount * 1.5));
      return (
        (await this.countTokens({ ...request, prompt, maxTokens: 1 }, options)) > tokenCount + MARGIN_TOKENS
      );
    };
    this.recordTruncation(tokenCount, this.truncatesToHalf || (await readsLongerPrompts()));
    return true;
  }

  /** Returns Infinity if the server rejects the prompt as too long: such a server never truncates. */
  private async countTokens(request: ChatRequest, options: CallOptions): Promise<number> {
    try {
      return (await this.sendRequest(request, options)).promptTokens ?? 0;
    } catch (error) {
      if (error instanceof OverflowError) return Number.POSITIVE_INFINITY;
      throw error;
    }
  }

  private recordTruncation(truncatedCount: number, isHalf: boolean): void {
    this.truncatedCount = truncatedCount;
    this.truncatesToHalf = isHalf;
    this.lowerLimit(isHalf ? 2 * truncatedCount : truncatedCount);
  }

  private lowerLimit(tokens: number): void {
    this.contextTokens = Math.min(this.contextTokens, Math.max(tokens, MIN_CONTEXT_TOKENS));
  }
}

/** Returns the prompt size that leaves space for the answer, for which at most a quarter of the context is reserved. */
export function computePromptByteBudget(contextTokens: number | undefined, maxTokens: number): number {
  const tokens = contextTokens ?? DEFAULT_CONTEXT_TOKENS;
  return Math.floor((tokens - Math.min(maxTokens, tokens / 4) - MARGIN_TOKENS) * BYTES_PER_TOKEN);
}
