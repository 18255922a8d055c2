import OpenAI from 'openai';
import type { Recording } from '../recording.js';
import { type Agent, REMOTE_BOUNDARY } from './agent.js';
import { toChatMessages, toChatTools, toProtocolStep } from './chat.js';

export interface OpenAiAgentOptions {
  model: string;
  baseUrl?: string;
  apiKey?: string;
  system?: string;
  maxTokens: number;
  recording?: Recording;
}

/** A model behind an OpenAI-compatible server, asked for its next tool calls. */
export function createOpenAiAgent({
  model,
  baseUrl,
  apiKey,
  system,
  maxTokens,
  recording,
}: OpenAiAgentOptions): Agent {
  // Local servers need no key, but the client requires one.
  const client = new OpenAI({ baseURL: baseUrl, apiKey: apiKey || 'none' });
  return {
    id: `openai:${model}`,
    boundary: recording?.isReplaying ? { ...REMOTE_BOUNDARY, agent: 'recording' } : REMOTE_BOUNDARY,
    step(request, { signal, run }) {
      const tools = toChatTools(request);
      const body = { model, messages: toChatMessages(request, system), ...(tools.length ? { tools } : {}) };
      const sendRequest = async () => {
        const { choices, usage } = await client.chat.completions.create(
          { ...body, max_completion_tokens: maxTokens },
          { signal },
        );
        const message = choices?.[0]?.message;
        if (!message) throw new Error('The server sent no message');
        const calls = (message.tool_calls ?? []).map((call) =>
          'function' in call ? call.function : { name: call.custom.name, arguments: call.custom.input },
        );
        return toProtocolStep(message.content ?? message.refusal ?? '', calls, usage?.total_tokens);
      };
      return recording ? recording.recordOrReplay({ run, body }, sendRequest) : sendRequest();
    },
  };
}
