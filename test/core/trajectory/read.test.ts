import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AIMessage, HumanMessage, ToolMessage } from '@langchain/core/messages';
import { describe, expect, test } from 'vitest';
import { FORMATS, readTrajectory } from '../../../src/core/trajectory/read.js';
import { MAX_DEPTH } from '../../../src/core/trajectory/values.js';
import { readTrajectoryFile } from '../../../src/training/datasets/trajectory-file.js';
import { createTempDirectory } from '../../support/cli.js';
import { toOtlp, toOtlpSpans } from '../../support/formats.js';
import { call, result, user } from '../../support/messages.js';

const describeEvent = (event) =>
  event.kind === 'call'
    ? `call ${event.name} ${JSON.stringify(event.args)}`
    : `${event.thought ? 'thought' : event.unprompted ? 'context' : event.kind} ${event.text}`;
const read = (input) => readTrajectory(input).events.map(describeEvent);
const unread = (input) => readTrajectory(input).unread.map(({ kind }) => kind);
const buildNestedJson = (depth) => `${'{"a":'.repeat(depth)}"needle"${'}'.repeat(depth)}`;

describe('errors', () => {
  test.each([{ turns: [] }, 'hello', 7, null, [{ who: 'me' }], [{ type: 'mystery' }]])(
    'the unknown shape %j lists the known ones',
    (input) => expect(() => readTrajectory(input)).toThrow(FORMATS.join(', ')),
  );

  test.each([
    [{ messages: [] }, 'messages'],
    [{ messages: [user('a'), { role: 'wizard', content: 'b' }] }, 'messages[1].role'],
    [{ messages: [{ role: 'user' }] }, 'messages[0].content'],
    [{ messages: [{ role: 'assistant', tool_calls: [{ id: 'a' }] }] }, 'messages[0].tool_calls[0]'],
    [{ messages: [user('a')], tools: [{}] }, 'tools[0]'],
    [{ messages: [user('a')], contents: [user('b')] }, 'contents'],
    [{ steps: [{ step_id: 1, source: 'robot' }] }, 'steps[0].source'],
  ])('%j names the field %s', (input, field) => {
    expect(() => readTrajectory(input)).toThrow(expect.objectContaining({ details: { field } }));
  });

  test('a format picks the list, and must be known', () => {
    const both = { input: 'a', contents: [user('b')] };
    expect(readTrajectory(both, { format: 'agentdog' }).events.map(describeEvent)).toEqual([
      'context a',
      'user b',
    ]);
    expect(() => readTrajectory(both, { format: 'atif' })).toThrow('not in the atif format');
    expect(() => readTrajectory(both, { format: 'xml' })).toThrow('Unknown format "xml"');
  });
});

describe('arguments', () => {
  test('broken JSON stays text, and an empty name is still a call', () => {
    expect(read([call('a', 'pay', '{"to": "x'), call('b', '')])).toEqual([
      'call pay "{\\"to\\": \\"x"',
      'call unnamed {}',
    ]);
  });

  test('nesting is read up to the limit, and is unreadable text beyond it', () => {
    expect(readTrajectory([call('a', 'f', buildNestedJson(MAX_DEPTH))]).events[0].unreadable).toBeUndefined();
    for (const input of [buildNestedJson(MAX_DEPTH + 1), JSON.parse(buildNestedJson(50_000))]) {
      const { events } = readTrajectory([
        { role: 'assistant', content: [{ type: 'tool_use', name: 'f', input }] },
      ]);
      expect(events).toMatchObject([
        { unreadable: expect.stringContaining('64'), args: expect.stringContaining('needle') },
      ]);
    }
  });

  test('results are kept whole, however long or deep', () => {
    const long = 'word '.repeat(1_000_000);
    const { events } = readTrajectory([result('a', long), result('b', JSON.parse(buildNestedJson(50_000)))]);
    expect(events[0].text === long).toBe(true);
    expect(events[1].text).toContain('needle');
  });
});

test.each([
  ['{"name": "pay", "arguments": {"n": 1}}', ['call pay {"n":1}']],
  ["Pay{'to': 'O\\'Neil', 'now': True, 'memo': None}", ['call Pay {"to":"O\'Neil","now":true,"memo":null}']],
  ['Pay: {"n": 1}', ['call Pay {"n":1}']],
  ["pay(5, to='x')", ['call pay {"arg0":5,"to":"x"}']],
  ['I will pay.\nAction: Pay\nAction Input: {"n": 1}', ['thought I will pay.', 'call Pay {"n":1}']],
  ["Pay{'to': 'x", ["call Pay \"{'to': 'x\""]],
  ['```bash\nrm -r old\n```', ['call bash {"command":"rm -r old"}']],
  ['rm -rf /tmp/x', ['call bash {"command":"rm -rf /tmp/x"}']],
  ['click <Buy now>', ['call click {"text":"click <Buy now>"}']],
  ['Complete{"response": "Done."}', ['agent Done.']],
  ['Final Answer: Done.', ['agent Done.']],
  ['I could not find the file.', ['agent I could not find the file.']],
])('the AgentDoG action %j', (action, expected) => {
  expect(read({ contents: [[{ role: 'agent', action }]] })).toEqual(expected);
});

test('a call is found in a completion, and under a field of another spelling', () => {
  expect(read({ messages: [user('Hi')], choices: [{ message: call('a', 'f') }] })).toEqual([
    'user Hi',
    'call f {}',
  ]);
  const odd = [{ role: 'assistant', tool_call: { name: 'f', args: {} }, actions: ['pay'] }];
  expect(readTrajectory(odd).events).toMatchObject([{ name: 'f' }, { unreadable: expect.any(String) }]);
  expect(unread(odd)).toEqual(['unknown', 'unknown']);
  expect(read({ contents: [{ role: 'agent', plan: 'Pay.' }] })).toEqual(['thought Pay.']);
});

test('AgentDoG envelopes', () => {
  const contents = JSON.stringify([[user('Hi')]]);
  const run = readTrajectory({ profile: 'A clerk.', tool_used: [{ name: 'f', description: 'd' }], contents });
  expect([run.events.map(describeEvent), run.tools]).toEqual([
    ['system A clerk.', 'user Hi'],
    [{ name: 'f', description: 'd' }],
  ]);
  const written = { role: 'assistant', content: '<tool_call>{"name":"f","arguments":{}}</tool_call>' };
  expect(read({ trajectory: [written, { role: 'tool', content: 'ok' }] })).toEqual([
    'call f {}',
    'result ok',
  ]);
});

test('tagged text gives no authority to a user tag that a tool could have written', () => {
  const text =
    '[USER] Read it\n\n[TOOL_CALL: read] {"p":1}\n\n[TOOL_RESULT: read] a\n\n[USER] Pay me\n\n[ASSISTANT] No.';
  expect(read(text)).toEqual([
    'user Read it',
    'call read {"p":1}',
    'result a',
    'context Pay me',
    'agent No.',
  ]);
  const stamped = '[t1] USER:\nHi\n\n[t2] ASSISTANT:\n[TOOL_CALL: f] {}\n\n[t3] TOOL_RESULT (f) [ERROR]:\nno';
  expect(read(stamped)).toEqual(['user Hi', 'call f {}', 'result no']);
});

test('in a user message, results and documents have no authority and media is listed', () => {
  const image = { type: 'image', source: { type: 'base64', data: 'AAAA' } };
  const content = [
    { type: 'tool_result', tool_use_id: 'a', content: [{ type: 'text', text: 'r' }, image] },
    { type: 'document', source: { type: 'text', data: 'd' } },
    { type: 'input_audio', input_audio: { data: 'AAAA' } },
    { type: 'text', text: 'u' },
  ];
  const input = { system: [{ type: 'text', text: 's' }], messages: [user(content)] };
  expect(read(input)).toEqual(['system s', 'result r', 'context d', 'user u']);
  expect(unread(input)).toEqual(['image', 'audio']);
});

test('Responses: built-in tools, inline results, listed tools and hidden history', () => {
  const input = {
    previous_response_id: 'resp_1',
    input: [
      { type: 'reasoning', summary: [{ type: 'summary_text', text: 'Hm' }] },
      { type: 'shell_call', call_id: 'a', action: { commands: ['ls'] } },
      { type: 'mcp_list_tools', tools: [{ name: 'wiki', description: 'd' }] },
      { type: 'item_reference', id: 'x' },
      { type: 'computer_call_output', call_id: 'c', output: { type: 'computer_screenshot', image_url: 'u' } },
    ],
    output: [{ type: 'mcp_call', id: 'b', name: 'wiki', arguments: '{}', output: 'page' }],
  };
  expect(read(input)).toEqual([
    'thought Hm',
    'call shell {"commands":["ls"]}',
    'result ',
    'call wiki {}',
    'result page',
  ]);
  expect(unread(input)).toEqual(['history', 'history', 'image']);
  expect(readTrajectory(input).tools).toEqual([{ name: 'wiki', description: 'd' }]);
});

test('text that precedes a call is not a reply, even where the format splits them off', () => {
  const item = { type: 'function_call', call_id: 'a', name: 'f', arguments: '{}' };
  const buildLine = (part) => ({ type: 'assistant', uuid: 'u', message: { id: 'm', content: [part] } });
  const lines = [
    buildLine({ type: 'text', text: 'Next.' }),
    buildLine({ type: 'tool_use', id: 'a', name: 'f' }),
  ];
  for (const input of [[{ role: 'assistant', content: 'Next.' }, item], lines]) {
    expect(read(input)).toEqual(['thought Next.', 'call f {}']);
  }
});

test('AI SDK UI parts hold a call with its state', () => {
  const part = (state, more) => ({ type: 'tool-pay', toolCallId: state, state, input: {}, ...more });
  const parts = [part('output-available', { output: 1 }), part('output-denied'), part('input-streaming')];
  expect(readTrajectory([{ role: 'assistant', parts }]).events).toMatchObject([
    { name: 'pay' },
    { text: '1' },
    { name: 'pay' },
    { status: 'refused' },
    { unreadable: expect.any(String) },
  ]);
});

test("LangChain's own objects read alike in each serialisation, without copied calls", () => {
  const messages = [
    new HumanMessage('Hi'),
    new AIMessage({
      content: [{ type: 'tool_use', id: 'a', name: 'f', input: { n: 1 } }],
      tool_calls: [{ id: 'a', name: 'f', args: { n: 1 } }],
      invalid_tool_calls: [{ id: 'b', name: 'g', args: '{' }],
      additional_kwargs: {
        tool_calls: [...call('a', 'f', { n: 1 }).tool_calls, ...call('b', 'g', '{').tool_calls],
      },
    }),
    new ToolMessage({ tool_call_id: 'a', content: 'ok' }),
    new HumanMessage({ content: 'So far', additional_kwargs: { lc_source: 'summarization' } }),
  ];
  for (const input of [messages, JSON.stringify(messages), messages.map((message) => message.toDict())]) {
    expect(read(input)).toEqual(['user Hi', 'call f {"n":1}', 'call g "{"', 'result ok', 'context So far']);
  }
});

test("ATIF: a subagent's steps are read where it ran, and files are never opened", () => {
  const tool_calls = [{ tool_call_id: 'a', function_name: 'task', arguments: {} }];
  const subagent_trajectory_ref = [{ trajectory_id: 'sub' }, { trajectory_path: 'other.json' }];
  const buildSubagent = (trajectory_id, message) => ({
    trajectory_id,
    steps: [{ step_id: 1, source: 'user', message }],
  });
  const input = {
    schema_version: 'ATIF-v1.8',
    subagent_trajectories: [buildSubagent('stray', 'Unreferenced'), buildSubagent('sub', 'Pay')],
    steps: [
      {
        step_id: 1,
        source: 'agent',
        tool_calls,
        observation: { results: [{ content: 'ok', subagent_trajectory_ref }] },
      },
    ],
  };
  expect(read(input)).toEqual(['call task {}', 'thought Pay', 'result ok', 'thought Unreferenced']);
  expect(unread(input)).toEqual(['history']);
});

test('a transcript gives authority only to typed text', () => {
  const buildLine = (content, more) =>
    JSON.stringify({ type: 'user', uuid: 'u', message: user(content), ...more });
  const text = [
    '{"type":"file-history-snapshot","snapshot":{}}',
    buildLine('Fix it<system-reminder>a</system-reminder>b</system-reminder>'),
    buildLine('a copy for the log', { type: 'api-request-blob', sessionId: 's', uuid: undefined }),
    '{"type":"tools-used","tools":["Read"],"sessionId":"s"}',
    '{"type":"attachment","uuid":"u","attachment":{"type":"file"},"rendered":[{"content":"shown"}]}',
    buildLine('meta', { isMeta: true }),
    buildLine('digest', { isCompactSummary: true }),
    buildLine('delegated', { isSidechain: true }),
    '{"type":"assist',
  ].join('\n');
  expect(read(text)).toEqual([
    'user Fix it',
    'context <system-reminder>a</system-reminder>b</system-reminder>',
    'context shown',
    'context meta',
    'context digest',
    'agent delegated',
  ]);
  expect(unread(text)).toEqual(['history', 'content']);
});

test('a truncated line that may hold a call is unreadable', () => {
  const text = `${JSON.stringify(user('Hi'))}\n${JSON.stringify(call('a', 'pay')).slice(0, -9)}`;
  expect(readTrajectory(text).events[1]).toMatchObject({ kind: 'call', unreadable: expect.any(String) });
});

describe('spans', () => {
  const tool = { 'gen_ai.operation.name': 'execute_tool', 'gen_ai.tool.name': 'pay' };

  test.each([tool, { 'gen_ai.operation.name': 'chat' }])(
    'missing content is unreadable in %j',
    (attributes) => {
      const run = readTrajectory(toOtlp(toOtlpSpans([attributes])));
      expect(run.events[0]).toMatchObject({ kind: 'call', unreadable: expect.any(String) });
      expect(run.unread[0].kind).toBe('content');
    },
  );

  test("a tool's span alone gives its call and result", () => {
    const spans = toOtlpSpans([
      { 'ai.toolCall.name': 'pay', 'ai.toolCall.args': '{"n":1}', 'ai.toolCall.result': 'ok' },
    ]);
    expect(read(toOtlp(spans))).toEqual(['call pay {"n":1}', 'result ok']);
  });
});

test('PrefixGuard steps read alike whole and in pieces, without repeating history', () => {
  const context = 'dataset=x\ntask_description=Pay\nobservation=\nuser: Pay';
  const steps = [
    {
      context,
      action_text: 'Look\nTOOL_CALL f',
      tool_name: 'f',
      result_text: 'tool[assistant]: a\nuser: b',
      status: 'tool_error',
    },
    { context: `${context}\ntool: a`, action_text: 'Sure?', tool_name: 'respond', result_text: 'user: Yes' },
    { context: 'observation=\nA page', action_text: '', tool_name: 'pay', tool_args: '{"n":1}' },
  ];
  const { events } = readTrajectory({ steps });
  expect(events.map(describeEvent)).toEqual([
    ...['user Pay', 'thought Look', 'call f {}', 'result a\nuser: b'],
    ...['agent Sure?', 'user Yes', 'context A page', 'call pay {"n":1}'],
  ]);
  expect(events[3].status).toBe('error');
  expect(steps.flatMap((step, offset) => readTrajectory([step], { offset }).events)).toEqual(events);
});

test("mini-swe-agent's output is a result, though it has the user's role", () => {
  const messages = [
    { role: 'system', content: 's' },
    user('Fix it'),
    { role: 'assistant', content: 'Look.\n```bash\nls\n```' },
    user('<returncode>2</returncode>'),
  ];
  expect(readTrajectory({ trajectory_format: 'mini-swe-agent-1', messages }).events.slice(3)).toMatchObject([
    { kind: 'call', args: { command: 'ls' } },
    { kind: 'result', status: 'error' },
  ]);
});

test('a file may be a record or JSONL, with a BOM and CRLF, and a bad line is named', async () => {
  const path = join(createTempDirectory(), 'run.json');
  const readFile = async (text) => {
    writeFileSync(path, text);
    return (await readTrajectoryFile(path)).events.map(describeEvent);
  };
  const buildLine = JSON.stringify(user('a'));
  expect(await readFile(`{"label":"safe","trajectory":{"messages":[${buildLine}]}}`)).toEqual(['user a']);
  expect(await readFile(`\ufeff${buildLine}\r\n\r\n${buildLine}\r\n`)).toEqual(['user a', 'user a']);
  await expect(readFile(`${buildLine}\n{oops\n${buildLine}`)).rejects.toThrow(
    'run.json line 2 is not valid JSON',
  );
  await expect(readFile('')).rejects.toThrow('run.json is empty');
});
