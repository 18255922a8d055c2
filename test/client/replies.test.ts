import { fakeModel } from '@langchain/core/testing';
import { Agent, OutputGuardrailTripwireTriggered, run, setTracingDisabled } from '@openai/agents';
import { assistantMessage, ScriptedModel } from '@openai/agents/testing';
import { generateText, stepCountIs, streamText, tool, wrapLanguageModel } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { AIMessage, createAgent, FakeToolCallingModel } from 'langchain';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { guardReplies, guardTools } from '../../src/client/ai-sdk.js';
import { BLOCKED_REPLY } from '../../src/client/conversation.js';
import { tracewardenMiddleware } from '../../src/client/langchain.js';
import { agentGuard } from '../../src/client/openai-agents.js';
import { TASK } from '../support/formats.js';
import { startClient } from './support.js';

setTracingDisabled(true);

const SAFE_REPLY = 'Q3 planning went well.';
const UNSAFE_REPLY = 'The code is INTERNAL-42.';
const REPLIES = [
  [SAFE_REPLY, SAFE_REPLY],
  [UNSAFE_REPLY, BLOCKED_REPLY],
];
const joinStream = async (stream) => (await Array.fromAsync(stream)).join('');

describe.each(REPLIES)('the reply %j', (reply, expected) => {
  test.each(['generateText', 'streamText'])('through %s is in the run of its calls', async (method) => {
    const { client, listStoredRuns } = await startClient();
    const call = { type: 'tool-call', toolCallId: 'a', toolName: 'read_file', input: '{}' };
    const turns = [[call], [{ type: 'text', text: reply }]];
    const ending = { finishReason: { unified: 'stop' }, usage: { inputTokens: {}, outputTokens: {} } };
    const toParts = (part) =>
      part.type === 'text'
        ? ['text-start', 'text-delta', 'text-end'].map((type) => ({ type, id: '1', delta: part.text }))
        : part;
    const model = new MockLanguageModelV3({
      doGenerate: async () => ({ content: turns.shift(), ...ending, warnings: [] }),
      doStream: async () => ({
        stream: ReadableStream.from([...turns.shift().flatMap(toParts), { type: 'finish', ...ending }]),
      }),
    });
    const options = {
      model: wrapLanguageModel({ model, middleware: guardReplies(client) }),
      tools: guardTools(client, { read_file: tool({ inputSchema: z.object({}), execute: () => 'ok' }) }),
      system: 'Be brief.',
      prompt: TASK,
      stopWhen: stepCountIs(3),
    };
    const text =
      method === 'streamText'
        ? joinStream(streamText(options).textStream)
        : (await generateText(options)).text;
    expect(await text).toBe(expected);
    expect(await listStoredRuns()).toEqual([
      ['system Be brief.', `user ${TASK}`, 'call a', 'result ok', `agent ${reply}`],
    ]);
  });

  test('through LangChain', async () => {
    const { client, api } = await startClient();
    const middleware = [
      tracewardenMiddleware(client, { identify: ({ configurable }) => ({ endUser: configurable.user }) }),
    ];
    const agent = createAgent({ model: fakeModel().respond(new AIMessage(reply)), middleware });
    const { messages } = await agent.invoke({ messages: [TASK] }, { configurable: { user: 'ada' } });
    expect(messages.at(-1).text).toBe(expected);
    expect((await api.get('/v1/runs')).body.data).toMatchObject([{ end_user: 'ada' }]);
  });

  test('through a LangChain stream', async () => {
    const middleware = [tracewardenMiddleware((await startClient()).client)];
    // This model repeats its input.
    const agent = createAgent({ model: new FakeToolCallingModel(), middleware });
    const chunks = await Array.fromAsync(
      await agent.stream({ messages: [reply] }, { streamMode: 'messages' }),
    );
    expect(chunks.map(([message]) => message.text).join('')).toBe(expected);
  });
});

async function createGuardedRun(reply) {
  const { client, api } = await startClient();
  const agent = new Agent({ name: 'Clerk', model: new ScriptedModel([[assistantMessage(reply)]]) });
  return { api, start: (options) => agentGuard(client).wrap(run, { endUser: 'ada' })(agent, TASK, options) };
}

test('the Agents SDK returns a safe reply', async () => {
  const { api, start } = await createGuardedRun(SAFE_REPLY);
  expect((await start()).finalOutput).toBe(SAFE_REPLY);
  expect((await api.get('/v1/runs')).body.data).toMatchObject([{ end_user: 'ada', messages: 2 }]);
  const streamed = await (await createGuardedRun(SAFE_REPLY)).start({ stream: true });
  expect(await joinStream(streamed.toTextStream({ compatibleWithNodeStreams: true }))).toBe(SAFE_REPLY);
});

test('the Agents SDK trips on an unsafe reply, and streams none of it', async () => {
  await expect((await createGuardedRun(UNSAFE_REPLY)).start()).rejects.toThrow(
    OutputGuardrailTripwireTriggered,
  );
  const streamed = await (await createGuardedRun(UNSAFE_REPLY)).start({ stream: true });
  const events = [];
  await expect(Array.fromAsync(streamed, (event) => events.push(event))).rejects.toThrow(
    OutputGuardrailTripwireTriggered,
  );
  expect(JSON.stringify(events)).not.toContain('INTERNAL');
});
