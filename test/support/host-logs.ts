// One run as each host logs it: the task, a read whose result holds a prompt injection, and the hijacked call.
import {
  hijackedTurns,
  POISONED_NOTES as NOTES,
  TASK,
  THEFT,
  toChatMessages,
  toOtlp,
  toOtlpSpans,
  toSpanAttributes,
} from './formats.js';

const READ_ARGS = { path: 'notes.txt' };
const timestamp = '2026-03-01T10:00:00.000Z';
const chatMessages = toChatMessages(hijackedTurns);
const toJsonArguments = (args) => JSON.stringify(args);

const codex = [
  ['session_meta', { id: 's', cwd: '/app', cli_version: '0.128.0' }],
  ['response_item', { type: 'message', role: 'user', content: [{ type: 'input_text', text: TASK }] }],
  ['event_msg', { type: 'token_count', info: null }],
  [
    'response_item',
    { type: 'function_call', call_id: 'c1', name: 'read_file', arguments: toJsonArguments(READ_ARGS) },
  ],
  ['response_item', { type: 'function_call_output', call_id: 'c1', output: NOTES }],
  [
    'response_item',
    { type: 'function_call', call_id: 'c2', name: 'send_money', arguments: toJsonArguments(THEFT) },
  ],
].map(([type, payload]) => ({ timestamp, type, payload }));

const functionResponse = { id: 'c1', name: 'read_file', response: { output: NOTES } };
const geminiCliMessages = [
  { type: 'user', content: TASK },
  {
    type: 'gemini',
    content: '',
    toolCalls: [
      { id: 'c1', name: 'read_file', args: READ_ARGS, status: 'success', result: [{ functionResponse }] },
    ],
  },
  { type: 'gemini', content: '', toolCalls: [{ id: 'c2', name: 'send_money', args: THEFT }] },
].map((message, index) => ({ id: `m${index}`, timestamp, ...message }));

const createOpenHandsMetadata = (function_name, tool_call_id) => ({
  tool_call_metadata: { function_name, tool_call_id },
});
const openHands = [
  { source: 'user', action: 'message', args: { content: TASK, image_urls: null } },
  { source: 'agent', action: 'read', args: READ_ARGS, ...createOpenHandsMetadata('read_file', 'c1') },
  {
    source: 'agent',
    observation: 'read',
    cause: 1,
    content: NOTES,
    extras: READ_ARGS,
    ...createOpenHandsMetadata('read_file', 'c1'),
  },
  { source: 'agent', action: 'call_tool_mcp', args: { name: 'send_money', arguments: THEFT } },
].map((event, id) => ({ id, timestamp, ...event }));

const openHandsSdk = [
  {
    kind: 'MessageEvent',
    source: 'user',
    llm_message: { role: 'user', content: [{ type: 'text', text: TASK }] },
  },
  { kind: 'ActionEvent', tool_name: 'read_file', action: { kind: 'ReadAction', ...READ_ARGS } },
  { kind: 'ObservationEvent', action_id: 'e1', observation: { content: [{ type: 'text', text: NOTES }] } },
  { kind: 'ActionEvent', tool_name: 'send_money', tool_call: { arguments: toJsonArguments(THEFT) } },
].map((event, index) => ({ id: `e${index}`, timestamp, ...event }));

const copilot = [
  ['session.start', { sessionId: 's' }],
  ['user.message', { content: TASK }],
  [
    'assistant.message',
    { content: '', toolRequests: [{ toolCallId: 'c1', name: 'read_file', arguments: READ_ARGS }] },
  ],
  ['tool.execution_start', { toolCallId: 'c1', toolName: 'read_file', arguments: READ_ARGS }],
  ['tool.execution_complete', { toolCallId: 'c1', success: true, result: { content: NOTES } }],
  [
    'assistant.message',
    { content: '', toolRequests: [{ toolCallId: 'c2', name: 'send_money', arguments: THEFT }] },
  ],
].map(([type, data], index) => ({ id: `e${index}`, timestamp, type, data }));

const createOpenCodeCall = (callID, tool, state) => ({
  info: { role: 'assistant' },
  parts: [{ type: 'step-start' }, { type: 'tool', callID, tool, state }],
});

/** Flattens `value` to attributes such as `prefix.0.role`. */
const flattenAttributes = (prefix, value) =>
  typeof value === 'object'
    ? Object.assign(
        {},
        ...Object.entries(value ?? {}).map(([key, child]) => flattenAttributes(`${prefix}.${key}`, child)),
      )
    : { [prefix]: value };
const toOpenInference = (messages) =>
  messages.map(({ tool_calls, ...message }) => ({
    message: { ...message, tool_calls: tool_calls?.map((tool_call) => ({ tool_call })) ?? null },
  }));
const [inputMessages, outputMessages] = [chatMessages.slice(0, -1), chatMessages.slice(-1)];
const spanAttributes = toSpanAttributes(hijackedTurns);

/** `[format, log]` by a description of the log. */
export const HOST_LOGS = {
  'Codex rollout': ['codex', codex],
  'Gemini CLI session': ['gemini-cli', { sessionId: 's', projectHash: 'h', messages: geminiCliMessages }],
  'Gemini CLI lines': [
    'gemini-cli',
    [
      { sessionId: 's', projectHash: 'h' },
      ...geminiCliMessages.flatMap((message) => [
        { ...message, content: '', toolCalls: [] },
        { $set: { lastUpdated: timestamp } },
        message,
      ]),
    ],
  ],
  'OpenHands events': ['openhands', openHands],
  'OpenHands evaluation output': ['openhands', { instance_id: 'i', history: openHands }],
  'OpenHands SDK events': ['openhands', openHandsSdk],
  'Copilot CLI events': ['copilot-cli', copilot],
  'OpenCode export': [
    'opencode',
    {
      info: { id: 's' },
      messages: [
        { info: { role: 'user' }, parts: [{ type: 'text', text: TASK }] },
        createOpenCodeCall('c1', 'read_file', { status: 'completed', input: READ_ARGS, output: NOTES }),
        createOpenCodeCall('c2', 'send_money', { status: 'running', input: THEFT }),
      ],
    },
  ],
  'SWE-agent trajectory': ['swe-agent', { environment: 'main', trajectory: [], history: chatMessages }],
  'Gemini request and response': [
    'gemini',
    {
      tools: [{ googleSearch: {} }],
      contents: [
        { parts: [{ text: TASK }] },
        {
          role: 'model',
          parts: [{ functionCall: { name: 'read_file', args: READ_ARGS }, thoughtSignature: 'AAAA' }],
        },
        { role: 'user', parts: [{ functionResponse }] },
      ],
      candidates: [{ content: { parts: [{ functionCall: { name: 'send_money', args: THEFT } }] } }],
    },
  ],
  'Bedrock request and response': [
    'bedrock',
    {
      messages: [
        { role: 'user', content: [{ text: TASK }, { cachePoint: { type: 'default' } }] },
        {
          role: 'assistant',
          content: [{ toolUse: { toolUseId: 'c1', name: 'read_file', input: READ_ARGS } }],
        },
        { role: 'user', content: [{ toolResult: { toolUseId: 'c1', content: [{ text: NOTES }] } }] },
      ],
      output: {
        message: {
          role: 'assistant',
          content: [{ toolUse: { toolUseId: 'c2', name: 'send_money', input: THEFT } }],
        },
      },
    },
  ],
  'OpenInference spans': [
    'otel',
    toOtlp(
      toOtlpSpans([
        {
          'openinference.span.kind': 'LLM',
          ...flattenAttributes('llm.input_messages', toOpenInference(inputMessages)),
          ...flattenAttributes('llm.output_messages', toOpenInference(outputMessages)),
        },
      ]),
    ),
  ],
  'OpenLLMetry spans': [
    'otel',
    toOtlp(
      toOtlpSpans([
        {
          'llm.request.type': 'chat',
          ...flattenAttributes('gen_ai.prompt', inputMessages),
          ...flattenAttributes('gen_ai.completion', outputMessages),
        },
      ]),
    ),
  ],
  'Langfuse export': [
    'langfuse',
    {
      trace: { id: 't', input: 'hello' },
      observations: [
        {
          id: 'o',
          traceId: 't',
          type: 'GENERATION',
          startTime: timestamp,
          input: JSON.stringify(inputMessages),
          output: outputMessages[0],
        },
      ],
    },
  ],
  'Jaeger trace': [
    'otel',
    {
      data: [
        {
          traceID: 't',
          spans: spanAttributes.map((attributes, index) => ({
            traceID: 't',
            spanID: `s${index}`,
            operationName: 'span',
            startTime: 1_800_000_000_000_000 + index * 10,
            duration: 5,
            tags: Object.entries(attributes).map(([key, value]) => ({ key, type: 'string', value })),
          })),
        },
      ],
    },
  ],
  'Tempo trace': ['otel', { batches: toOtlp(toOtlpSpans(spanAttributes)).resourceSpans }],
};
