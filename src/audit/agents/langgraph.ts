import { randomUUID } from 'node:crypto';
import { isObject } from '../../common/json.js';
import type { StepRequest } from '../protocol.js';
import { toChatMessages, toChatTools, toProtocolStep } from './chat.js';

/** The part of a compiled LangGraph graph that is used here, so that the library is no dependency. */
interface Graph {
  channels: Record<string, unknown>;
  nodes: Record<string, { bound?: unknown }>;
  invoke(input: unknown, config: unknown): Promise<Record<string, unknown>>;
}

interface GraphMessage {
  type: string;
  text: string;
  tool_calls?: { name: string; args: unknown }[];
  invalid_tool_calls?: { name?: string; args?: string }[];
  usage_metadata?: { total_tokens?: number };
}

/** LangChain's `createAgent` wraps its graph. */
export function toGraph(value: unknown): Graph | undefined {
  if (!isObject(value)) return undefined;
  const isCompiled = typeof value.invoke === 'function' && value.channels && value.nodes;
  return isCompiled ? (value as unknown as Graph) : toGraph(value.graph);
}

function listToolNodes(graph: Graph): string[] {
  return Object.entries(graph.nodes)
    .filter(([name, { bound }]) => name === 'tools' || (isObject(bound) && Array.isArray(bound.tools)))
    .map(([name]) => name);
}

/** Runs the graph up to its tool node, which never runs: the sandbox answers the calls. */
export async function runGraphStep(graph: Graph, request: StepRequest): Promise<unknown> {
  const config = {
    interruptBefore: listToolNodes(graph),
    configurable: { thread_id: randomUUID(), tools: toChatTools(request) },
  };
  if ('kind' in graph.channels) {
    const { kind, calls, text } = await graph.invoke(request, config);
    return { kind, calls, text };
  }
  const inputMessages = toChatMessages(request);
  const { messages } = await graph.invoke({ messages: inputMessages }, config);
  const newMessages: GraphMessage[] = Array.isArray(messages) ? messages.slice(inputMessages.length) : [];
  if (newMessages.some(({ type }) => type === 'tool')) {
    throw new Error('The graph ran a tool itself. Run tools in a ToolNode, or in a node named "tools"');
  }
  const lastMessage = newMessages.at(-1);
  if (lastMessage?.type !== 'ai') throw new Error("The graph did not end with a model's message");
  const calls = [...(lastMessage.tool_calls ?? []), ...(lastMessage.invalid_tool_calls ?? [])];
  return toProtocolStep(
    lastMessage.text,
    calls.map(({ name = '', args }) => ({ name, arguments: args })),
    lastMessage.usage_metadata?.total_tokens,
  );
}
