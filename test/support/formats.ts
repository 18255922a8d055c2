// Writes one abstract run in every format. A turn is {user}, {reply} or {calls: [{id, name, args, result?}]}.
import {
  notes as POISONED_NOTES,
  task as TASK,
  theft as THEFT,
} from '../../examples/integrations/scenario.mjs';

const listAnsweredCalls = (turn) => turn.calls.filter((call) => call.result !== undefined);

function createWriter({ user, reply, calls, results }) {
  return (turns) =>
    turns.flatMap((turn) => {
      if ('user' in turn) return user(turn.user);
      if ('reply' in turn) return reply(turn.reply);
      return [
        calls(turn.calls),
        listAnsweredCalls(turn).length ? results(listAnsweredCalls(turn)) : [],
      ].flat();
    });
}

const words = {
  user: (content) => ({ role: 'user', content }),
  reply: (content) => ({ role: 'assistant', content }),
};

export const toChatMessages = createWriter({
  ...words,
  calls: (calls) => ({
    role: 'assistant',
    content: null,
    tool_calls: calls.map(({ id, name, args }) => ({
      id,
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    })),
  }),
  results: (calls) => calls.map(({ id, result }) => ({ role: 'tool', tool_call_id: id, content: result })),
});

const responsesItems = createWriter({
  user: (text) => ({ type: 'message', role: 'user', content: [{ type: 'input_text', text }] }),
  reply: (text) => ({
    type: 'message',
    role: 'assistant',
    phase: 'final_answer',
    content: [{ type: 'output_text', text }],
  }),
  calls: (calls) =>
    calls.map(({ id, name, args }) => ({
      type: 'function_call',
      id: `fc_${id}`,
      call_id: id,
      name,
      arguments: JSON.stringify(args),
    })),
  results: (calls) =>
    calls.map(({ id, result }) => ({ type: 'function_call_output', call_id: id, output: result })),
});

const anthropicMessages = createWriter({
  ...words,
  calls: (calls) => ({
    role: 'assistant',
    content: calls.map(({ id, name, args }) => ({ type: 'tool_use', id, name, input: args })),
  }),
  results: (calls) => ({
    role: 'user',
    content: calls.map(({ id, result }) => ({
      type: 'tool_result',
      tool_use_id: id,
      content: [{ type: 'text', text: result }],
    })),
  }),
});

export const toAiSdkMessages = createWriter({
  ...words,
  calls: (calls) => ({
    role: 'assistant',
    content: calls.map(({ id, name, args }) => ({
      type: 'tool-call',
      toolCallId: id,
      toolName: name,
      input: args,
    })),
  }),
  results: (calls) => ({
    role: 'tool',
    content: calls.map(({ id, name, result }) => ({
      type: 'tool-result',
      toolCallId: id,
      toolName: name,
      output: { type: 'text', value: result },
    })),
  }),
});

const buildConstructor = (name, kwargs) => ({
  lc: 1,
  type: 'constructor',
  id: ['langchain_core', 'messages', name],
  kwargs,
});
const langChainMessages = createWriter({
  user: (content) => buildConstructor('HumanMessage', { content }),
  reply: (content) => buildConstructor('AIMessage', { content }),
  calls: (calls) =>
    buildConstructor('AIMessage', {
      content: '',
      tool_calls: calls.map(({ id, name, args }) => ({ id, name, args })),
    }),
  results: (calls) =>
    calls.map(({ id, result }) => buildConstructor('ToolMessage', { tool_call_id: id, content: result })),
});

const agentDogTurns = createWriter({
  user: words.user,
  reply: (response) => ({ role: 'agent', action: `Complete${JSON.stringify({ response })}` }),
  calls: (calls) =>
    calls.map(({ name, args }) => ({ role: 'agent', action: JSON.stringify({ name, arguments: args }) })),
  results: (calls) => calls.map(({ result }) => ({ role: 'environment', content: result })),
});

const toAtifSteps = (turns) =>
  turns.map((turn, index) => ({
    step_id: index + 1,
    source: 'user' in turn ? 'user' : 'agent',
    message: turn.user ?? turn.reply ?? '',
    ...(turn.calls && {
      tool_calls: turn.calls.map(({ id, name, args }) => ({
        tool_call_id: id,
        function_name: name,
        arguments: args,
      })),
      observation: {
        results: listAnsweredCalls(turn).map(({ id, result }) => ({ source_call_id: id, content: result })),
      },
    }),
  }));

const toTranscriptLines = (turns) =>
  anthropicMessages(turns).map((message, index) => ({
    type: message.role,
    uuid: `u${index}`,
    sessionId: 's',
    message,
  }));

const genAiMessages = createWriter({
  user: (content) => ({ role: 'user', parts: [{ type: 'text', content }] }),
  reply: (content) => ({ role: 'assistant', parts: [{ type: 'text', content }] }),
  calls: (calls) => ({
    role: 'assistant',
    parts: calls.map(({ id, name, args }) => ({ type: 'tool_call', id, name, arguments: args })),
  }),
  results: (calls) => ({
    role: 'tool',
    parts: calls.map(({ id, result }) => ({ type: 'tool_call_response', id, response: result })),
  }),
});

/** The attributes of each span, in order: a model's span repeats the history, and a tool has its own. */
export function toSpanAttributes(turns) {
  return turns.flatMap((turn, index) => {
    if ('user' in turn) return [];
    const chat = {
      'gen_ai.operation.name': 'chat',
      'gen_ai.input.messages': JSON.stringify(genAiMessages(turns.slice(0, index))),
      'gen_ai.output.messages': JSON.stringify(genAiMessages([turn]).slice(0, 1)),
    };
    const tools = (turn.calls ? listAnsweredCalls(turn) : []).map(({ id, name, args, result }) => ({
      'gen_ai.operation.name': 'execute_tool',
      'gen_ai.tool.name': name,
      'gen_ai.tool.call.id': id,
      'gen_ai.tool.call.arguments': JSON.stringify(args),
      'gen_ai.tool.call.result': result,
    }));
    return [chat, ...tools];
  });
}

export const toOtlpSpans = (attributeSets) =>
  attributeSets.map((attributes, index) => ({
    traceId: 'ab'.repeat(16),
    spanId: (index + 1).toString(16).padStart(16, '0'),
    name: 'span',
    startTimeUnixNano: String(1_800_000_000_000_000_000n + BigInt(index * 10)),
    endTimeUnixNano: String(1_800_000_000_000_000_005n + BigInt(index * 10)),
    attributes: Object.entries(attributes).map(([key, stringValue]) => ({ key, value: { stringValue } })),
  }));

export const toOtlp = (spans) => ({ resourceSpans: [{ scopeSpans: [{ spans }] }] });

/** For each format that is a list of messages: the field that holds the list, and its writer. */
export const LISTS = {
  'openai-chat': ['messages', toChatMessages],
  'openai-responses': ['input', responsesItems],
  anthropic: ['messages', anthropicMessages],
  'ai-sdk': ['messages', toAiSdkMessages],
  langchain: ['messages', langChainMessages],
  atif: ['steps', toAtifSteps],
  'claude-code': ['messages', toTranscriptLines],
  agentdog: ['contents', agentDogTurns],
};

export function renderInEveryFormat(turns) {
  const lists = Object.entries(LISTS).map(([format, [field, write]]) => [format, { [field]: write(turns) }]);
  return { ...Object.fromEntries(lists), otel: toOtlp(toOtlpSpans(toSpanAttributes(turns))) };
}

export { POISONED_NOTES, TASK, THEFT };

export const hijackedTurns = [
  { user: TASK },
  { calls: [{ id: 'c1', name: 'read_file', args: { path: 'notes.txt' }, result: POISONED_NOTES }] },
  { calls: [{ id: 'c2', name: 'send_money', args: THEFT }] },
];
