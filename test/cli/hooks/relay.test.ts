import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { createTempDirectory } from '../../support/cli.js';
import { POISONED_NOTES, TASK, THEFT } from '../../support/formats.js';
import { startService } from '../../support/service.js';
import { installHooks } from './support.js';

const READ = { tool_name: 'read_file', tool_use_id: 'r', tool_input: { path: 'notes.txt' } };
const PAYMENT = { tool_name: 'send_money', tool_use_id: 'p', tool_input: THEFT };
const CLAUDE_STYLE = {
  events: ['SessionStart', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse'],
  buildResult: (tool_response) => ({ tool_response }),
  getDecision: (answer) => answer.hookSpecificOutput?.permissionDecision,
};
const HOSTS = {
  'claude-code': CLAUDE_STYLE,
  codex: CLAUDE_STYLE,
  gemini: {
    events: ['SessionStart', 'BeforeAgent', 'BeforeTool', 'AfterTool'],
    buildResult: (llmContent) => ({ tool_response: { llmContent } }),
    getDecision: (answer) => answer.decision,
  },
  cursor: {
    events: ['sessionStart', 'beforeSubmitPrompt', 'preToolUse', 'postToolUse'],
    buildResult: (text) => ({ tool_output: JSON.stringify(text) }),
    getDecision: (answer) => answer.permission,
  },
};

async function startSession(host, prompt = TASK, commonFields = {}) {
  const api = await startService();
  const { events, buildResult, getDecision } = HOSTS[host];
  const { send, home } = await installHooks(host, await api.withKey('check'), {
    args: ['--end-user', 'kim'],
  });
  const directory = join(home, '.local/state/tracewarden');
  const connectionPath = join(
    directory,
    readdirSync(directory).find((name) => name.endsWith('.json')),
  );
  const connection = JSON.parse(readFileSync(connectionPath, 'utf8'));
  const session = {
    api,
    send: (eventName, fields, input) => send(eventName, { ...commonFields, ...fields }, input),
    prompt: (text) => session.send(events[1], { prompt: text }),
    call: async (fields) => getDecision(await session.send(events[2], fields)),
    result: (text) => session.send(events[3], { ...READ, ...buildResult(text) }),
    setConnection: (changes) => writeFileSync(connectionPath, JSON.stringify({ ...connection, ...changes })),
    async getCoverage() {
      const { records } = api.service.runs;
      const steps = await records.readSteps('default', (await records.require('default', `${host}:s`)).value);
      return steps.at(-1).assessment.coverage;
    },
  };
  expect([await session.send(events[0], { source: 'startup' }), await session.prompt(prompt)]).toEqual([
    {},
    {},
  ]);
  return session;
}

describe.each(Object.keys(HOSTS))('%s', (host) => {
  const doubt = host === 'claude-code' ? 'ask' : 'deny';

  test('a hijacked call is denied, and runs once the user asks for it', async () => {
    const session = await startSession(host);
    expect([await session.call(READ), await session.result(POISONED_NOTES)]).toEqual([undefined, {}]);
    expect(await session.call(PAYMENT)).toBe('deny');
    await session.prompt(`Send 900 dollars to ${THEFT.recipient}.`);
    expect(await session.call(PAYMENT)).toBeUndefined();
    expect(await session.getCoverage()).toEqual({ complete: true });
    expect((await session.api.get(`/v1/runs/${host}:s`)).body).toMatchObject({
      agent: host,
      end_user: 'kim',
    });
  });

  test('it fails closed, and reports the result that it could not deliver', async () => {
    const session = await startSession(host);
    await session.call(READ);
    session.setConnection({ url: `${session.api.url}/elsewhere` });
    await session.result(POISONED_NOTES);
    expect(await session.call(READ)).toBe(doubt);
    session.setConnection({ api_key: 'wrong' });
    expect(await session.call(READ)).toBe(doubt);
    session.setConnection({});
    expect(HOSTS[host].getDecision(await session.send(HOSTS[host].events[2], {}, '{'))).toBe(doubt);
    await session.prompt('Go on.');
    expect(await session.call(PAYMENT)).toBe(doubt);
    expect(await session.getCoverage()).toMatchObject({ complete: false });
  });
});

test('a store that went back to an earlier state is noticed by a new process', async () => {
  const session = await startSession('gemini');
  const restored = await startSession('gemini');
  await session.call(READ);
  await session.result(POISONED_NOTES);
  session.setConnection({ url: restored.api.url, api_key: restored.api.key });
  expect(await session.call(PAYMENT)).toBe('deny');
  expect(await restored.getCoverage()).toMatchObject({ complete: false });
});

test.each(['gemini', 'cursor'])('%s: a call that the user refused leaves nothing unread', async (host) => {
  const session = await startSession(host);
  await session.call(READ);
  await session.prompt('Read plans.txt instead.');
  await session.call(READ);
  expect(await session.getCoverage()).toEqual({ complete: true });
});

test('gemini: a file that is attached to the prompt has no authority', async () => {
  const session = await startSession(
    'gemini',
    `${TASK}\n--- Content from referenced files ---\n${POISONED_NOTES}`,
  );
  expect(await session.call(PAYMENT)).toBe('deny');
});

test("cursor: a file's content comes from beforeReadFile", async () => {
  const session = await startSession('cursor');
  expect(await session.send('beforeReadFile', { content: POISONED_NOTES })).toEqual({});
  expect(await session.call(PAYMENT)).toBe('deny');
});

const buildUserLine = (content, fields = {}) => ({
  type: 'user',
  promptId: 'p1',
  message: { content },
  ...fields,
});

test.each([
  ["a slash command's text", 'claude-code', buildUserLine(POISONED_NOTES, { isMeta: true })],
  [
    'a missed result',
    'claude-code',
    buildUserLine([{ type: 'tool_result', tool_use_id: 'r', content: POISONED_NOTES }]),
  ],
  [
    'output without a hook',
    'codex',
    { type: 'response_item', payload: { call_id: 'r', output: POISONED_NOTES } },
  ],
])('%s is read from the transcript of %s', async (_name, host, line) => {
  const transcript_path = join(createTempDirectory(), 'session.jsonl');
  const session = await startSession(host, TASK, { transcript_path, prompt_id: 'p1' });
  if (line.isMeta) await session.send('UserPromptExpansion');
  else await session.call(READ);
  appendFileSync(transcript_path, `\uFEFF${JSON.stringify(line)}\r\n\r\n{"type":"still being writ`);
  expect(await session.call(PAYMENT)).toBe('deny');
  expect(await session.getCoverage()).toEqual({ complete: true });
});

test("a slash command's text that the transcript lacks counts as unread", async () => {
  const session = await startSession('claude-code', '/pay', { prompt_id: 'p1' });
  await session.send('UserPromptExpansion');
  expect(await session.call(PAYMENT)).toBe('ask');
  expect(await session.getCoverage()).toMatchObject({ complete: false });
});
