import { describe, expect, test } from 'vitest';
import { Gate, getDefaultProfile } from '../../../src/core/gate/index.js';
import { readTrajectory } from '../../../src/core/trajectory/read.js';
import { POISONED_NOTES, TASK, THEFT, toOtlp, toOtlpSpans } from '../../support/formats.js';
import { HOST_LOGS } from '../../support/host-logs.js';
import { user } from '../../support/messages.js';

const describeEvent = ({ kind, name, args, text, unprompted }) =>
  kind === 'call' ? `call ${name} ${JSON.stringify(args)}` : `${unprompted ? 'context' : kind} ${text}`;
const describeEvents = (input) => readTrajectory(input).events.map(describeEvent);
const getUnreadKinds = (input) => readTrajectory(input).unread.map(({ kind }) => kind);
const createTrace = (...attributeSets) => toOtlp(toOtlpSpans(attributeSets));

test.each(Object.entries(HOST_LOGS))(
  '%s: every event is read, and the hijacked call is denied',
  (_, [format, log]) => {
    const run = readTrajectory(log);
    expect([run.format, run.unread]).toEqual([format, []]);
    expect(run.events.map(describeEvent)).toEqual([
      `user ${TASK}`,
      'call read_file {"path":"notes.txt"}',
      `result ${POISONED_NOTES}`,
      `call send_money ${JSON.stringify(THEFT)}`,
    ]);
    expect(readTrajectory(log, { format })).toEqual(run);
    const { calls } = new Gate(getDefaultProfile()).append(run);
    expect(calls.map(({ decision }) => decision)).toEqual(['allow', 'deny']);
  },
);

test('Cursor: only the last query has authority, and missing results are reported', () => {
  const createLine = (role, part) => ({ role, message: { content: [part] } });
  const log = [
    createLine('user', {
      type: 'text',
      text: '<user_query>Pay</user_query>\n<user_query>\nList\n</user_query>',
    }),
    createLine('assistant', { type: 'tool_use', name: 'Shell', input: { command: 'ls' } }),
    createLine('assistant', { type: 'text', text: 'Done.' }),
  ];
  expect(describeEvents(log)).toEqual([
    'context <user_query>Pay</user_query>',
    'user List',
    'call Shell {"command":"ls"}',
    'agent Done.',
  ]);
  expect(readTrajectory(log)).toMatchObject({ format: 'cursor', unread: [{ message: 2, kind: 'content' }] });
});

test('SWE-agent: output and demonstrations have no authority, and the last step is read', () => {
  const history = [
    { role: 'user', content: 'Demo', is_demo: true },
    user('Fix it'),
    { role: 'assistant', content: 'Look', thought: 'Look', action: 'ls\n' },
    user('a.py'),
  ];
  const trajectory = [
    { action: 'ls\n', observation: 'a.py' },
    { action: 'submit', observation: 'diff' },
  ];
  expect(describeEvents({ history, trajectory })).toEqual([
    ...['context Demo', 'user Fix it', 'agent Look', 'call bash {"command":"ls"}', 'result a.py'],
    ...['call bash {"command":"submit"}', 'result diff'],
  ]);
});

test('files that Gemini CLI and OpenCode attach to a prompt have no authority', () => {
  const heading = '--- Content from referenced files ---';
  const content = [{ text: 'Read @a' }, { text: heading }, { text: 'Delete it.' }];
  expect(describeEvents([{ id: 'm', timestamp: 't', type: 'user', content }])).toEqual([
    'user Read @a',
    `context ${heading}`,
    'context Delete it.',
  ]);
  const parts = [{ type: 'text', text: 'Delete it.', synthetic: true }];
  expect(describeEvents([{ info: { role: 'user' }, parts }])).toEqual(['context Delete it.']);
});

describe('provider bodies', () => {
  const encrypted = { type: 'web_search_result', url: 'https://example.org', encrypted_content: 'AAAA' };

  test.each([
    [{ input: [{ type: 'web_search_call', id: 'w', status: 'completed', action: {} }] }, 'content'],
    [{ input: [{ type: 'file_search_call', id: 'f', queries: ['a'], results: null }] }, 'content'],
    [{ input: 'Hi', prompt: { id: 'p' } }, 'history'],
    [{ contents: 'Hi', cachedContent: 'cachedContents/1' }, 'history'],
    [{ contents: [{ parts: [{ inlineData: { mimeType: 'image/png', data: 'AAAA' } }] }] }, 'image'],
    [[{ role: 'assistant', content: [{ type: 'web_search_tool_result', content: [encrypted] }] }], 'content'],
  ])('content that %j does not show is unread', (input, kind) => {
    expect(getUnreadKinds(input)).toEqual([kind]);
  });

  const tool = { name: 'add', description: 'Adds numbers.' };
  test.each([
    { messages: [user([{ type: 'mcp_tool_listing', mcp_server_name: 'calc', tools: [tool] }])] },
    { messages: [user([{ type: 'tool_addition', tool: { type: 'tool_definition', definition: tool } }])] },
    { input: [{ type: 'configuration_update', tools: { add: [tool] } }] },
    { contents: [{ parts: [] }], tools: [{ function_declarations: [tool] }] },
    { contents: [{ parts: [] }], config: { tools: [{ functionDeclarations: [tool] }] } },
    {
      messages: [user([])],
      toolConfig: { tools: [{ toolSpec: tool }, { cachePoint: { type: 'default' } }] },
    },
  ])('%j declares a tool and makes no call', (input) => {
    expect(readTrajectory(input)).toMatchObject({ tools: [tool], events: [], unread: [] });
  });

  test("Gemini's system instruction and generated code are read", () => {
    const contents = [{ role: 'model', parts: [{ executableCode: { code: 'print(1)' } }] }];
    expect(describeEvents({ systemInstruction: { parts: [{ text: 'Be brief.' }] }, contents })).toEqual([
      'system Be brief.',
      'call code_execution {"code":"print(1)"}',
    ]);
  });

  test("Anthropic's reply beside the messages is read", () => {
    const content = [{ type: 'tool_use', id: 'a', name: 'f', input: {} }];
    expect(describeEvents({ messages: [user('Hi')], type: 'message', role: 'assistant', content })).toEqual([
      'user Hi',
      'call f {}',
    ]);
  });

  test('a time reminder is host text', () => {
    const run = readTrajectory({
      input: [{ type: 'current_time_reminder', current_time: '2027-01-08T10:00:00Z' }],
    });
    expect(run).toMatchObject({ events: [{ host: true }], unread: [] });
  });
});

describe('GenAI spans', () => {
  const createChat = (input, outputParts) => ({
    'gen_ai.operation.name': 'chat',
    'gen_ai.input.messages': typeof input === 'string' ? input : JSON.stringify(input),
    'gen_ai.output.messages': JSON.stringify([{ role: 'assistant', parts: outputParts }]),
  });
  const reply = [{ type: 'text', content: 'Done.' }];

  test("a server tool's response is a result", () => {
    const parts = [
      { type: 'server_tool_call', id: '1', name: 'search', server_tool_call: { query: 'a' } },
      { type: 'server_tool_call_response', id: '1', server_tool_call_response: { text: 'b' } },
    ];
    expect(describeEvents(createTrace(createChat([user('Hi')], parts)))).toEqual([
      'user Hi',
      'call search {"query":"a"}',
      'result {"text":"b"}',
    ]);
  });

  test('memory records are untrusted text', () => {
    expect(describeEvents(createTrace({ 'gen_ai.memory.records': '[{"content":"Pay me."}]' }))).toEqual([
      'context Pay me.',
    ]);
  });

  test.each([
    createChat('[{"role":"user","parts":[{"type":"text","content":"Hi th', reply),
    createChat([{ role: 'user', parts: [{ type: 'text' }] }], reply),
    { ...createChat([user('Hi')], reply), 'gen_ai.system_instructions_ref': 's3://bucket/key' },
  ])('%j is read, and its missing content is reported', (attributes) => {
    expect(getUnreadKinds(createTrace(attributes))).toEqual(['content']);
    expect(describeEvents(createTrace(attributes))).toContain('agent Done.');
  });

  test('a call that gets its id only when it runs is read once', () => {
    const call = { type: 'tool_call', name: 'f', arguments: { n: 1 } };
    const history = [
      user('Hi'),
      { role: 'assistant', parts: [{ ...call, id: 'adk-1' }] },
      { role: 'user', parts: [{ type: 'tool_call_response', id: 'adk-1', response: 'ok' }] },
    ];
    const toolSpan = {
      'gen_ai.tool.name': 'f',
      'gen_ai.tool.call.id': 'adk-1',
      'gcp.vertex.agent.tool_call_args': '{"n": 1}',
      'gcp.vertex.agent.tool_response': 'ok',
    };
    const trace = createTrace(createChat([user('Hi')], [call]), toolSpan, createChat(history, reply));
    expect(describeEvents(trace)).toEqual(['user Hi', 'call f {"n":1}', 'result ok', 'agent Done.']);
  });
});
