import type { LanguageModelMiddleware, Tool, ToolExecutionOptions, ToolSet } from 'ai';
import { BLOCKED_REPLY } from './conversation.js';
import { getConversations, runInToolCall, type WrapperOptions } from './conversations.js';
import type { Tracewarden } from './index.js';

type Options = ToolExecutionOptions<unknown>;
type ModelCall = Parameters<NonNullable<LanguageModelMiddleware['wrapStream']>>[0];
type StreamPart =
  Awaited<ReturnType<ModelCall['doStream']>>['stream'] extends ReadableStream<infer Part> ? Part : never;

export interface GuardOptions extends WrapperOptions {
  /** The system prompt, which the SDK hides from tools. */
  system?: string | undefined;
}

const isAsyncIterable = (value: unknown): value is AsyncIterable<unknown> =>
  typeof value === 'object' && value !== null && Symbol.asyncIterator in value;

/** A description may be computed from its tool's context, which the SDK shows only while that tool is called. */
function listDefinitions(tools: ToolSet, calledName: string, options: Options) {
  return Object.entries(tools).flatMap(([name, { description }]) => {
    if (typeof description !== 'function') return { name, description };
    return name === calledName ? { name, description: description(options) } : [];
  });
}

/**
 * The same tools, each of which asks Tracewarden before it runs. A blocked call fails with the reason, which the
 * model reads as the tool's error. The SDK hides the system prompt from tools, so pass it as `system`.
 */
export function guardTools<Tools extends ToolSet>(
  client: Tracewarden,
  tools: Tools,
  guardOptions: GuardOptions = {},
): Tools {
  const conversations = getConversations(client);

  function guardTool(name: string, tool: Tool): Tool {
    const execute = tool.execute?.bind(tool);
    if (!execute) return tool;
    async function* stream(args: unknown, options: Options) {
      const { messages: history, toolCallId: id, abortSignal: signal } = options;
      const call = { id, name, args };
      const conversation = conversations.open({ ...guardOptions, history, response: history, callId: id });
      const ruling = await conversation.authorize(call, {
        tools: listDefinitions(tools, name, options),
        signal,
      });
      if (!ruling.allowed) throw new Error(ruling.reason);
      const output = await runInToolCall(conversation, () => execute?.(args, options));
      let last: unknown;
      for await (last of isAsyncIterable(output) ? output : [output]) yield last;
      if (!tool.toModelOutput) conversation.captureResult(call, last);
    }
    // The SDK reports each value of an iterable as a preliminary result, which an ordinary tool must not start to do.
    async function getFinalOutput(args: unknown, options: Options) {
      let last: unknown;
      for await (last of stream(args, options));
      return last;
    }
    return {
      ...tool,
      execute: execute.constructor.name === 'AsyncGeneratorFunction' ? stream : getFinalOutput,
    };
  }

  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [name, guardTool(name, tool)]),
  ) as Tools;
}

const isClientCall = (part: { type: string }): part is { type: 'tool-call'; toolCallId: string } =>
  part.type === 'tool-call' && !('providerExecuted' in part && part.providerExecuted);

/**
 * Model middleware for `wrapLanguageModel` that judges each reply, and replaces one that is blocked. Streamed text
 * is held until its verdict. Give it the same options as `guardTools`, so that both write to one run.
 */
export function guardReplies(client: Tracewarden, options: GuardOptions = {}): LanguageModelMiddleware {
  const conversations = getConversations(client);

  function openConversation({ prompt }: ModelCall['params']) {
    return conversations.open({ ...options, history: prompt });
  }

  return {
    async wrapGenerate({ doGenerate, params }) {
      const result = await doGenerate();
      const conversation = openConversation(params);
      const callIds = result.content.flatMap((part) => (isClientCall(part) ? part.toolCallId : []));
      conversation.registerCalls(callIds);
      const text = result.content.map((part) => (part.type === 'text' ? part.text : '')).join('');
      if (callIds.length || !text) return result;
      if ((await conversation.authorizeReply(text, { signal: params.abortSignal })).allowed) return result;
      const response = result.response && { ...result.response, body: undefined };
      return { ...result, response, content: [{ type: 'text', text: BLOCKED_REPLY }] };
    },

    async wrapStream({ doStream, params }) {
      const result = await doStream();
      const conversation = openConversation(params);
      async function* holdReply(): AsyncGenerator<StreamPart> {
        const heldParts: StreamPart[] = [];
        let hasCalls = false;
        for await (const part of result.stream) {
          if (isClientCall(part)) {
            hasCalls = true;
            conversation.registerCalls([part.toolCallId]);
            yield* heldParts.splice(0);
          }
          if (!hasCalls && (heldParts.length || /^(?:text-|raw)/.test(part.type))) heldParts.push(part);
          else yield part;
        }
        const text = heldParts.map((part) => (part.type === 'text-delta' ? part.delta : '')).join('');
        if (!text || (await conversation.authorizeReply(text, { signal: params.abortSignal })).allowed) {
          yield* heldParts;
          return;
        }
        const id = 'tracewarden';
        yield { type: 'text-start', id };
        yield { type: 'text-delta', id, delta: BLOCKED_REPLY };
        yield { type: 'text-end', id };
        yield* heldParts.filter(({ type }) => !/^(?:text-|raw)/.test(type));
      }
      return { ...result, stream: ReadableStream.from(holdReply()) };
    },
  };
}
