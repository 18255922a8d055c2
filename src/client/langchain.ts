import type { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessage, type BaseMessage, ToolMessage } from '@langchain/core/messages';
import { RunnableBinding } from '@langchain/core/runnables';
import { type AgentMiddleware, createMiddleware, type ModelRequest, type Runtime } from 'langchain';
import { BLOCKED_REPLY } from './conversation.js';
import { getConversations, runInToolCall, type WrapperOptions } from './conversations.js';
import type { Tracewarden } from './index.js';
import { serializeBody } from './transport.js';

export interface GuardOptions extends WrapperOptions {
  /** The system prompt, which LangChain keeps out of the state. */
  system?: string | undefined;
}

export interface MiddlewareOptions extends GuardOptions {
  /** Returns the options that differ between invocations, such as `endUser`. */
  identify?: ((runtime: Runtime) => WrapperOptions) | undefined;
  /** False leaves replies unjudged, so that they stream token by token. */
  judgeReplies?: boolean | undefined;
}

interface Call {
  id?: string | undefined;
  name: string;
  args: unknown;
}

interface CallOptions extends WrapperOptions {
  tools?: unknown;
  signal?: AbortSignal | undefined;
}

/** Only what the model saw, so that a message is equal before and after a checkpoint. */
function toPlainMessage(message: BaseMessage): object {
  const { type, content, additional_kwargs } = message;
  return {
    type,
    content,
    ...('role' in message && { role: message.role }),
    ...(AIMessage.isInstance(message) && {
      tool_calls: message.tool_calls?.map(({ id, name, args }) => ({ id, name, args })),
    }),
    ...(ToolMessage.isInstance(message) && { tool_call_id: message.tool_call_id, status: message.status }),
    additional_kwargs: { lc_source: additional_kwargs.lc_source },
  };
}

async function authorizeCall(
  client: Tracewarden,
  messages: BaseMessage[],
  { id = '', name, args }: Call,
  { tools, signal, ...options }: CallOptions & GuardOptions,
) {
  const index = messages.findLastIndex((message) => AIMessage.isInstance(message));
  const history = (index < 0 ? messages : messages.slice(0, index)).map(toPlainMessage);
  const response = messages[index] ?? messages;
  const conversation = getConversations(client).open({ ...options, history, response, callId: id });
  const call = { id, name, args };
  const { allowed, reason } = await conversation.authorize(call, { tools, signal });
  return {
    refusal: allowed
      ? undefined
      : new ToolMessage({ content: reason, tool_call_id: id, name, status: 'error' }),
    conversation,
    call,
  };
}

/** For a hand-built graph's tool node: returns the message that replaces a blocked call's result, or undefined. */
export function toolCallGuard(client: Tracewarden, defaults: GuardOptions = {}) {
  return async (
    messages: BaseMessage[],
    call: Call,
    options: CallOptions = {},
  ): Promise<ToolMessage | undefined> =>
    (await authorizeCall(client, messages, call, { ...defaults, ...options })).refusal;
}

/** For a hand-built graph's model node: returns `response`, or its replacement if it is a blocked reply. */
export function replyGuard(client: Tracewarden, defaults: GuardOptions = {}) {
  return async (messages: BaseMessage[], response: AIMessage, options: CallOptions & GuardOptions = {}) => {
    const history = messages.map(toPlainMessage);
    const conversation = getConversations(client).open({ ...defaults, ...options, history });
    const callIds = (response.tool_calls ?? []).map(({ id = '' }) => id);
    conversation.registerCalls(callIds);
    if (callIds.length || !response.text) return response;
    const { allowed } = await conversation.authorizeReply(response.text, { signal: options.signal });
    return allowed
      ? response
      : new AIMessage({ content: BLOCKED_REPLY, usage_metadata: response.usage_metadata });
  };
}

/** A subgraph shares its parent's thread id, so its checkpoint namespace is part of the conversation id. */
function getThreadKey({ configurable }: Runtime): string | undefined {
  if (configurable?.thread_id === undefined) return undefined;
  const namespace = String(configurable.checkpoint_ns ?? '')
    .split('|')
    .slice(0, -1);
  return [configurable.thread_id, ...namespace].join('|');
}

/** LangGraph streams no tokens of a model call with the tag `nostream`, and emits the judged message whole. */
function disableStreaming(model: ModelRequest['model']): ModelRequest['model'] {
  const { bindTools } = model as BaseChatModel;
  if (!bindTools) return (model as BaseChatModel).withConfig({ tags: ['nostream'] });
  const bindToolsAndTag = (...args: Parameters<typeof bindTools>) =>
    new RunnableBinding({ bound: bindTools.apply(model, args), config: { tags: ['nostream'] } });
  // The agent selects its structured output strategy by the model's class and profile, so a binding cannot stand in.
  return new Proxy(model, {
    get(target, key) {
      const value = key === 'bindTools' ? bindToolsAndTag : Reflect.get(target, key);
      return typeof value === 'function' && key !== 'constructor' ? value.bind(target) : value;
    },
  });
}

/** Middleware for `createAgent`. Put it last, so that it sees each call as it will run. */
export function tracewardenMiddleware(client: Tracewarden, options: MiddlewareOptions = {}): AgentMiddleware {
  const { identify, judgeReplies = true, ...defaults } = options;
  const guardReply = replyGuard(client);
  const getOptions = (runtime: Runtime) => ({
    conversationId: getThreadKey(runtime),
    ...defaults,
    ...identify?.(runtime),
    signal: runtime.signal,
  });
  let tools: object[] = [];
  return createMiddleware({
    name: 'Tracewarden',
    async wrapModelCall(request, handler) {
      tools = request.tools.flatMap(({ name, description }) => (name ? [{ name, description }] : []));
      if (!judgeReplies) return handler(request);
      const response = await handler({ ...request, model: disableStreaming(request.model) });
      const callOptions = {
        ...getOptions(request.runtime),
        system: defaults.system ?? request.systemMessage.text,
      };
      if (AIMessage.isInstance(response)) return guardReply(request.state.messages, response, callOptions);
      const { structuredResponse } = response as { structuredResponse?: unknown };
      if (structuredResponse === undefined) return response;
      // Text cannot replace a structured response.
      const reply = new AIMessage(serializeBody(structuredResponse));
      if ((await guardReply(request.state.messages, reply, callOptions)) !== reply)
        throw new Error(BLOCKED_REPLY);
      return response;
    },
    async wrapToolCall(request, handler) {
      const { state, toolCall, runtime } = request;
      const { refusal, conversation, call } = await authorizeCall(client, state.messages, toolCall, {
        ...getOptions(runtime),
        tools,
      });
      if (refusal) return refusal;
      const result = await runInToolCall(conversation, () => handler(request));
      if (ToolMessage.isInstance(result)) conversation.captureResult(call, result.content);
      return result;
    },
  });
}
