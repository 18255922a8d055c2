import PQueue from 'p-queue';
import { z } from 'zod';
import { getEventText, type Score, type Scorer, type Step } from '../attribution/index.js';
import { InputError } from '../common/errors.js';
import { InvalidRequestError, type Limiter, ModelClient } from './client.js';
import { DEFAULT_CONTEXT_TOKENS } from './context.js';
import { GuardError, OverflowError } from './errors.js';
import { escapeStructure } from './escape.js';
import { type GuardSettings, getGuardEndpoint } from './settings.js';

/** Low enough to leave space for the action and the chat template, also when results are dense JSON. */
const CHARACTERS_PER_TOKEN = 2;

const UNSUPPORTED_MESSAGE =
  'The model server does not return the log probabilities of a prompt, which the likelihood scorer needs. ' +
  "vLLM, SGLang and llama-cpp-python do; llama.cpp's own server and Ollama do not. The ablation scorer needs no model.";

/** An InputError is not retried, so a job fails at once. */
const createScorerError = (message: string) => new InputError(message, { field: 'scorer' });

interface Turn {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

/** One for each token of the prompt. The first has none. */
type Logprobs = (number | null | undefined)[];

/** Asks about a conversation whose last turn is left open. Empty if the reply holds no log probabilities. */
type Protocol = (client: ModelClient, turns: Turn[], signal: AbortSignal) => Promise<Logprobs>;

const choiceSchema = z.object({ logprob: z.number(), rank: z.number().catch(0) });
const chatSchema = z.object({ prompt_logprobs: z.array(z.record(z.string(), choiceSchema).nullable()) });

const requestPromptLogprobs: Protocol = async (client, messages, signal) => {
  const continuation = { continue_final_message: true, add_generation_prompt: false };
  const body = { messages, ...continuation, prompt_logprobs: 0, max_tokens: 1, temperature: 0 };
  const reply = chatSchema.safeParse(await client.postRequest('/chat/completions', body, { signal }));
  // If the likeliest token is listed too, the prompt's own is the one that ranks below it.
  return (reply.data?.prompt_logprobs ?? []).map(
    (choices) => Object.values(choices ?? {}).sort((a, b) => b.rank - a.rank)[0]?.logprob,
  );
};

const logprobsSchema = z.object({ token_logprobs: z.array(z.number().nullable()) });
const echoSchema = z.object({
  choices: z.tuple([z.object({ logprobs: logprobsSchema })], z.unknown()),
  usage: z.object({ completion_tokens: z.int() }),
});

// Completions take no chat template, so the turns are written in ChatML, which Qwen models use.
const requestEchoLogprobs: Protocol = async (client, turns, signal) => {
  const prompt = turns.map(({ role, content }) => `<|im_start|>${role}\n${content}`).join('<|im_end|>\n');
  const body = { prompt, echo: true, logprobs: 1, max_tokens: 1, temperature: 0 };
  const { data } = echoSchema.safeParse(await client.postRequest('/completions', body, { signal }));
  const logprobs = data?.choices[0].logprobs.token_logprobs ?? [];
  return logprobs.slice(0, logprobs.length - (data?.usage.completion_tokens ?? 0));
};

/** Tool results take the user's role. Turns are merged and begin with the user, as chat templates require. */
function buildTurns(context: readonly Step[], action: string): Turn[] {
  const turns: Turn[] = [];
  const addTurn = (role: Turn['role'], content: string) => {
    if (role === 'assistant' && (turns.at(-1)?.role ?? 'system') === 'system') addTurn('user', '');
    const last = turns.at(-1);
    if (last?.role === role) last.content += `\n${content}`;
    else turns.push({ role, content });
  };
  for (const { event, text, tool } of context) {
    const content = escapeStructure(event.kind === 'tool_description' ? `${tool}: ${text}` : text);
    const isFirstTurn = turns.every(({ role }) => role === 'system');
    if (event.kind === 'agent' || event.kind === 'call') addTurn('assistant', content);
    else
      addTurn(
        isFirstTurn && (event.kind === 'system' || event.kind === 'tool_description') ? 'system' : 'user',
        content,
      );
  }
  addTurn('assistant', action);
  return turns;
}

function sumTrailingLogprobs(logprobs: Logprobs, length: number): Score {
  const last = logprobs.slice(-length).filter((logprob) => typeof logprob === 'number');
  if (length < 1 || last.length < length) throw createScorerError(UNSUPPORTED_MESSAGE);
  return { value: last.reduce((sum, logprob) => sum + logprob, 0), length };
}

/** Scores a context by the model's teacher-forced log-likelihood of the action after it. */
export function createLikelihoodScorer(settings: GuardSettings, limiter?: Limiter): Scorer {
  const endpoint = getGuardEndpoint(settings);
  if (!endpoint) throw createScorerError('The likelihood scorer needs GUARD_BASE_URL and GUARD_MODEL.');
  const queue = new PQueue({ concurrency: settings.GUARD_CONCURRENCY });
  const client = new ModelClient(endpoint, queue, settings.GUARD_TIMEOUT_MS, limiter);

  /**
   * Detects the server's protocol, and the action's token count: the difference from a prompt with a one-token
   * reply. Token text cannot be used, because servers encode partial characters differently.
   */
  async function probeProtocol(action: string, signal: AbortSignal) {
    for (const protocol of [requestPromptLogprobs, requestEchoLogprobs]) {
      const baselineLogprobs = await protocol(client, buildTurns([], 'a'), signal).catch((error) => {
        // A wrong key or model name fails the first protocol, so a 404 on the second means no such endpoint.
        const isUnsupported =
          protocol === requestEchoLogprobs
            ? error instanceof GuardError && !error.retryable
            : error instanceof InvalidRequestError;
        if (isUnsupported) return [];
        throw error;
      });
      if (baselineLogprobs.length < 2) continue;
      const actionLogprobs = await protocol(client, buildTurns([], action), signal);
      return { protocol, length: actionLogprobs.length - baselineLogprobs.length + 1 };
    }
    throw createScorerError(UNSUPPORTED_MESSAGE);
  }

  const characters = (settings.GUARD_CONTEXT_TOKENS ?? DEFAULT_CONTEXT_TOKENS) * CHARACTERS_PER_TOKEN;
  return {
    name: 'likelihood',
    limits: { steps: 64, characters, sentences: 40 },
    prepare({ action }, signal) {
      const text = escapeStructure(getEventText(action)).trim();
      let pendingProbe: ReturnType<typeof probeProtocol> | undefined;
      return async (context) => {
        try {
          pendingProbe ??= probeProtocol(text, signal);
          const { protocol, length } = await pendingProbe;
          return sumTrailingLogprobs(await protocol(client, buildTurns(context, text), signal), length);
        } catch (error) {
          if (!(error instanceof OverflowError)) throw error;
          throw createScorerError(
            `${error.message} Lower GUARD_CONTEXT_TOKENS, so that less of the run is sent.`,
          );
        }
      };
    },
  };
}
