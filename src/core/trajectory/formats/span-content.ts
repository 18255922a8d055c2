// What one span records, in the attribute names of the GenAI conventions, the AI SDK, OpenInference, OpenLLMetry,
// Langfuse and Google ADK.
import { isObject } from '../../../common/json.js';
import { type Fields, isPresent, iterateStrings, MAX_DEPTH, toText, tryParseJson } from '../values.js';
import type { Span } from './spans.js';

export interface ToolExecution {
  name: unknown;
  id: unknown;
  args: unknown;
  result: unknown;
}

export interface SpanContent {
  isInference: boolean;
  /** A message is a string if its attribute is not valid JSON, as when an exporter truncated it. */
  inputMessages: unknown[];
  outputMessages: unknown[];
  tool: ToolExecution | undefined;
  toolDefinitions: unknown[];
  /** Memory records and retrieved documents. */
  retrievedText: string;
  /** Prose in attributes that no convention defines. */
  unknownText: string;
  /** Attributes that point to content stored elsewhere. */
  referenceKeys: string[];
}

const INFERENCE_KIND = /^(?:chat|text_completion|generate_content|completion|llm|generation)$/;
const RETRIEVAL_KEY =
  /^(?:gen_ai\.memory\.records|gen_ai\.retrieval\.documents|retrieval\.documents\.\d+\.document\.content)$/;
/** Attributes that are read below, or that hold settings, statistics or copies of messages. */
const KNOWN_KEY = new RegExp(
  `^(?:${[
    String.raw`gen_ai\.(?:(?:input|output)\.messages|system_instructions|prompt|completion|request|response|usage|agent|operation|retrieval|memory|evaluation|workflow)`,
    String.raw`gen_ai\.tool\.(?:name|description|definitions|json_schema|call\.(?:arguments|result))`,
    String.raw`ai\.(?:prompt|response|toolCall|settings|telemetry|request|schema|values?|embeddings?)`,
    String.raw`llm\.(?:(?:input|output)_messages|tools|request|invocation_parameters|prompt_template|prompts|function_call)`,
    String.raw`langfuse\.observation\.(?:input|output|metadata|model|status_message|usage_details|cost_details|prompt)`,
    String.raw`(?:input|output)\.value|tool|tool_call|retrieval|traceloop|gcp\.vertex\.agent`,
  ].join('|')})(?:\\.|$)`,
);
const ADK_MERGED_TOOL = '(merged tools)';
const REDACTED_VALUE = '__REDACTED__';

const toList = (value: unknown): unknown[] => (isPresent(value) ? [tryParseJson(value)].flat() : []);

/** Turns maps whose keys are all indexes into arrays, and unwraps OpenInference's single-key wrappers. */
function convertIndexedMaps(value: unknown): unknown {
  if (!(value instanceof Map)) return value;
  const entries: [string, unknown][] = [...value].map(([key, child]) => [key, convertIndexedMaps(child)]);
  if (entries.every(([key]) => /^\d+$/.test(key)))
    return entries.sort(([a], [b]) => Number(a) - Number(b)).map(([, child]) => child);
  const [[key, only] = []] = entries;
  const isWrapper =
    entries.length === 1 && /^(?:message|message_content|tool_call|tool|json_schema)$/.test(key ?? '');
  return isWrapper
    ? only
    : Object.fromEntries(entries.map(([name, child]) => [name === 'contents' ? 'parts' : name, child]));
}

/** Rebuilds the list that attributes such as `PREFIX.0.message.role` flatten. */
function unflattenList(attributes: Fields, prefix: string): unknown[] | undefined {
  const root = new Map<string, unknown>();
  for (const [key, value] of Object.entries(attributes)) {
    if (!key.startsWith(`${prefix}.`) || !/\d/.test(key.charAt(prefix.length + 1))) continue;
    const segments = key.slice(prefix.length + 1).split('.');
    const path = segments.splice(0, Math.min(segments.length - 1, MAX_DEPTH));
    let node = root;
    for (const segment of path) {
      const child = node.get(segment);
      const next: Map<string, unknown> =
        child instanceof Map ? child : new Map(isPresent(child) ? [['value', child]] : []);
      node.set(segment, next);
      node = next;
    }
    const leaf = segments.join('.');
    node.set(node.has(leaf) ? `${leaf}_value` : leaf, value);
  }
  return root.size ? [convertIndexedMaps(root)].flat() : undefined;
}

/** OpenLLMetry writes a message's content parts as a string of JSON. */
function parseContentParts(message: unknown): unknown {
  if (!isObject(message) || typeof message.content !== 'string' || !/^\[\s*\{\s*"type"/.test(message.content))
    return message;
  return { ...message, content: tryParseJson(message.content) };
}

/** Converts a logged request, response, message list or plain text to messages. */
function toMessages(logged: unknown, role: 'user' | 'assistant'): unknown[] | undefined {
  if (!isPresent(logged) || logged === REDACTED_VALUE || logged === '{}') return undefined;
  const value = tryParseJson(logged);
  if (Array.isArray(value)) return value;
  if (!isObject(value)) return /^\s*[[{]/.test(toText(value)) ? [value] : [{ role, content: toText(value) }];
  if (value.role || value.type) return [value];
  const config = isObject(value.config) ? value.config : {};
  const system = value.system ?? value.instructions ?? config.system_instruction;
  const choices = Array.isArray(value.choices) ? value.choices.map((choice) => choice?.message) : undefined;
  const list = value.messages ?? value.contents ?? value.input ?? value.output ?? choices ?? value.prompt;
  if (typeof list === 'string' || Array.isArray(list)) {
    const messages = Array.isArray(list) ? list : [{ role, content: list }];
    return system ? [{ role: 'system', content: system }, ...messages] : messages;
  }
  if (isObject(value.content) && value.content.parts) return [value.content];
  return [role === 'user' ? { role: 'tool', content: toText(value) } : { role, ...value }];
}

function readInputMessages(attributes: Fields, isInference: boolean): unknown[] {
  const recorded = attributes['gen_ai.input.messages'] ?? attributes['ai.prompt.messages'];
  const logged = isInference
    ? (attributes['langfuse.observation.input'] ??
      attributes['gcp.vertex.agent.llm_request'] ??
      attributes['gen_ai.prompt'] ??
      attributes['input.value'])
    : undefined;
  const messages = isPresent(recorded)
    ? toList(recorded)
    : (unflattenList(attributes, 'llm.input_messages') ??
      unflattenList(attributes, 'gen_ai.prompt')?.map(parseContentParts) ??
      toMessages(logged, 'user') ??
      []);
  const parts = toList(attributes['gen_ai.system_instructions']);
  return parts.length ? [{ role: 'system', parts }, ...messages] : messages;
}

function readOutputMessages(attributes: Fields, isInference: boolean): unknown[] {
  if ('gen_ai.output.messages' in attributes) return toList(attributes['gen_ai.output.messages']);
  const content = attributes['ai.response.text'] ?? attributes['ai.response.object'];
  const toolCalls = toList(attributes['ai.response.toolCalls']);
  // The AI SDK's outer span repeats the output of the last inner one, and has no messages.
  if ('ai.prompt.messages' in attributes && (content !== undefined || toolCalls.length > 0))
    return [{ role: 'assistant', content, toolCalls }];
  const logged = isInference
    ? (attributes['langfuse.observation.output'] ??
      attributes['gcp.vertex.agent.llm_response'] ??
      attributes['gen_ai.completion'] ??
      attributes['output.value'])
    : undefined;
  const flattened =
    unflattenList(attributes, 'llm.output_messages') ?? unflattenList(attributes, 'gen_ai.completion');
  return (
    flattened?.map((message) => (isObject(message) ? { role: 'assistant', ...message } : message)) ??
    toMessages(logged, 'assistant') ??
    []
  );
}

function readToolExecution({ attributes, name }: Span, kinds: string[]): ToolExecution | undefined {
  const getFirst = (...keys: string[]) =>
    keys.map((key) => attributes[key]).find((value) => isPresent(value) && value !== REDACTED_VALUE);
  const toolName = getFirst('gen_ai.tool.name', 'ai.toolCall.name', 'tool.name');
  const isTool = toolName !== undefined || kinds.includes('execute_tool') || kinds.includes('tool');
  if (!isTool || toolName === ADK_MERGED_TOOL) return undefined;
  return {
    name: toolName ?? getFirst('traceloop.entity.name') ?? name.replace(/^execute_tool /, ''),
    id: getFirst('gen_ai.tool.call.id', 'ai.toolCall.id', 'tool.id', 'tool_call.id'),
    args: getFirst(
      'gen_ai.tool.call.arguments',
      'ai.toolCall.args',
      'gcp.vertex.agent.tool_call_args',
      'langfuse.observation.input',
      'traceloop.entity.input',
      'input.value',
    ),
    result: getFirst(
      'gen_ai.tool.call.result',
      'ai.toolCall.result',
      'gcp.vertex.agent.tool_response',
      'langfuse.observation.output',
      'traceloop.entity.output',
      'output.value',
    ),
  };
}

function readToolDefinitions(attributes: Fields, tool: ToolExecution | undefined): unknown[] {
  const request = tryParseJson(attributes['langfuse.observation.input']);
  const description = attributes['gen_ai.tool.description'] ?? attributes['tool.description'];
  return [
    ...toList(attributes['gen_ai.tool.definitions'] ?? attributes['ai.prompt.tools']),
    ...(unflattenList(attributes, 'llm.tools') ?? unflattenList(attributes, 'llm.request.functions') ?? []),
    ...(isObject(request) && request.messages ? toList(request.tools) : []),
    ...(description && tool ? [{ name: tool.name, description }] : []),
  ].map(tryParseJson);
}

export function readSpanContent(span: Span): SpanContent {
  const { attributes } = span;
  const kinds = [
    'gen_ai.operation.name',
    'openinference.span.kind',
    'langfuse.observation.type',
    'traceloop.span.kind',
    'llm.request.type',
  ].map((key) => toText(attributes[key]).toLowerCase());
  const tool = readToolExecution(span, kinds);
  const isInference =
    kinds.some((kind) => INFERENCE_KIND.test(kind)) ||
    (!tool &&
      ('gen_ai.prompt' in attributes ||
        toText(attributes['gcp.vertex.agent.llm_request']).length > '{}'.length));
  const keys = Object.keys(attributes);
  const retrievalKeys = keys.filter((key) => RETRIEVAL_KEY.test(key));
  if (kinds.includes('retriever') && !retrievalKeys.length)
    retrievalKeys.push('langfuse.observation.output', 'output.value');
  const unknownValues = keys.filter((key) => !KNOWN_KEY.test(key)).map((key) => attributes[key]);
  return {
    isInference,
    inputMessages: readInputMessages(attributes, isInference),
    outputMessages: readOutputMessages(attributes, isInference),
    tool,
    toolDefinitions: readToolDefinitions(attributes, tool),
    retrievedText: [...iterateStrings(retrievalKeys.map((key) => tryParseJson(attributes[key])))].join('\n'),
    unknownText: [...iterateStrings(unknownValues).filter((text) => /\S\s+\S/.test(text))].join('\n'),
    referenceKeys: keys.filter(
      (key) => key.endsWith('_ref') && !(key.slice(0, -'_ref'.length) in attributes),
    ),
  };
}
