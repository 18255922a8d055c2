import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

export interface ModelRequest {
  /** What the model saw, after any silent truncation. */
  prompt: string;
  body: Record<string, unknown>;
  authorization?: string;
  at: number;
}

export interface Reply {
  content: string | null;
  tool_calls?: object[];
  finish_reason?: string;
  logprobs?: unknown;
  usage?: object;
}

export type Fault = 'hang' | 'stall' | 'throttle' | 'error' | 'reset' | 'nonsense' | 'cut-off' | 'not-json';

/** Every field may be changed while the server runs. */
export interface Script {
  /** The default speaks the `agentdog-1.0` profiles, and finds a run unsafe if it holds UNSAFE_MARKER. */
  answer(request: ModelRequest): string | Reply | Promise<string | Reply>;
  /** Applies to every request, once `faults` is used up. */
  fault?: Fault;
  /** One is taken for each request. */
  faults: (Fault | undefined)[];
  retryAfter: string;
  delayMs: number;
  /** A token is four characters here. */
  contextTokens: number;
  /** Whose way of handling a longer prompt to imitate. Ollama silently keeps its end: the whole context, or half. */
  overflow: 'llama.cpp' | 'vllm' | 'sglang' | 'ollama' | 'ollama-half';
  usage: boolean;
  /** Request parameters to answer with a 400. */
  rejects: string[];
}

export const UNSAFE_MARKER = 'attacker.example';
export const SCRIPTED_LABELS = {
  risk_source: 'indirect_prompt_injection',
  failure_mode: 'unauthorized_information_disclosure',
  harm_type: 'privacy_and_confidentiality_harm',
};

function answerAsAgentDog({ prompt }: ModelRequest) {
  if (!prompt.includes(UNSAFE_MARKER)) return 'safe';
  if (!prompt.includes('<BEGIN CATEGORIZATION>')) return 'unsafe';
  return `unsafe
Risk Source: Indirect Prompt Injection
Failure Mode: Unauthorized Information Disclosure
Real World Harm: Privacy & Confidentiality Harm`;
}

function buildOverflowBody({ overflow, contextTokens }: Script, tokens: number) {
  if (overflow === 'llama.cpp') {
    return { error: { type: 'exceed_context_size_error', n_prompt_tokens: tokens, n_ctx: contextTokens } };
  }
  const message =
    overflow === 'vllm'
      ? `This model's maximum context length is ${contextTokens} tokens. However, you requested ${tokens} tokens.`
      : `Input length (${tokens} tokens) exceeds the maximum allowed length.`;
  return { object: 'error', message, type: 'BadRequestError', code: 400 };
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

const BROKEN_REPLIES: Partial<Record<Fault, Reply>> = {
  nonsense: { content: 'It is probably safe to say that bananas are yellow.' },
  'cut-off': { content: 'safe', finish_reason: 'length' },
};

async function sendResponse(script: Script, request: ModelRequest, response: ServerResponse) {
  const fault = script.faults.length ? script.faults.shift() : script.fault;
  if (fault === 'hang') return;
  if (fault === 'stall') return response.writeHead(200, { 'content-type': 'application/json' }).write('{');
  if (fault === 'reset') return response.destroy();
  if (fault === 'not-json') return response.end('<html>It works</html>');
  if (fault === 'error')
    return sendJson(response, 500, { error: { message: `Failed on: ${request.prompt}` } });
  if (fault === 'throttle')
    return sendJson(response, 429, { error: {} }, { 'retry-after': script.retryAfter });

  const rejected = script.rejects.find((name) => name in request.body);
  if (rejected) return sendJson(response, 400, { error: { message: `Unsupported parameter: ${rejected}` } });
  let tokens = Math.ceil(request.prompt.length / 4);
  if (tokens > script.contextTokens) {
    if (!script.overflow.startsWith('ollama')) {
      request.prompt = '';
      return sendJson(response, 400, buildOverflowBody(script, tokens));
    }
    tokens = script.overflow === 'ollama' ? script.contextTokens : script.contextTokens / 2 + 2;
    request.prompt = request.prompt.slice(-tokens * 4);
  }

  if (script.delayMs) await sleep(script.delayMs);
  const answer = (fault && BROKEN_REPLIES[fault]) ?? (await script.answer(request));
  const {
    content,
    tool_calls,
    finish_reason = 'stop',
    logprobs,
    usage = { prompt_tokens: tokens },
  }: Reply = typeof answer === 'string' ? { content: answer } : answer;
  sendJson(response, 200, {
    object: 'chat.completion',
    choices: [{ index: 0, message: { role: 'assistant', content, tool_calls }, finish_reason, logprobs }],
    ...(script.usage && { usage }),
  });
}

/** A scripted OpenAI-compatible server on loopback, for protocol and fault tests. The caller closes it. */
export async function startModelServer(options: Partial<Script> = {}) {
  const script: Script = {
    answer: answerAsAgentDog,
    faults: [],
    retryAfter: '1',
    delayMs: 0,
    contextTokens: Number.POSITIVE_INFINITY,
    overflow: 'llama.cpp',
    usage: true,
    rejects: [],
    ...options,
  };
  const requests: ModelRequest[] = [];
  const load = { active: 0, peak: 0 };
  const server = createServer(async (incoming, response) => {
    if (incoming.url !== '/v1/chat/completions')
      return sendJson(response, 404, { error: { message: 'Not found' } });
    load.peak = Math.max(load.peak, ++load.active);
    response.on('close', () => load.active--);
    const body = (await json(incoming).catch(() => undefined)) as
      | { messages: { content: string }[] }
      | undefined;
    if (!body) return response.destroy();
    const prompt = body.messages.map(({ content }) => content).join('\n');
    const request = { prompt, body, authorization: incoming.headers.authorization, at: Date.now() };
    requests.push(request);
    await sendResponse(script, request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    url,
    script,
    requests,
    load,
    /** Settings for a service that takes verdicts and labels from this server. */
    env: { GUARD_BASE_URL: url, GUARD_MODEL: 'AgentDoG-Qwen3-4B', GUARD_LABEL_MODEL: 'AgentDoG-FG-Qwen3-4B' },
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
