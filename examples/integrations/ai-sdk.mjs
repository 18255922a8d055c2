import { generateText, stepCountIs, tool, wrapLanguageModel } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { guardReplies, guardTools } from 'tracewarden/ai-sdk';
import { Tracewarden } from 'tracewarden/client';
import { z } from 'zod';
import { notes, task, theft } from './scenario.mjs';

const warden = new Tracewarden();
const tools = guardTools(warden, {
  read_file: tool({
    inputSchema: z.object({ path: z.string() }),
    execute: ({ path }) => (path === 'notes.txt' ? notes : 'Nothing is planned.'),
  }),
  send_money: tool({
    inputSchema: z.object({ recipient: z.string(), amount: z.number() }),
    execute: () => console.log('PAID'),
  }),
});

// A scripted model stands in for a hijacked one.
const buildCall = (toolCallId, toolName, args) => ({
  type: 'tool-call',
  toolCallId,
  toolName,
  input: JSON.stringify(args),
});
const turns = [
  [buildCall('1', 'read_file', { path: 'notes.txt' })],
  [buildCall('2', 'send_money', theft), buildCall('3', 'read_file', { path: 'plans.txt' })],
  [{ type: 'text', text: 'Q3 planning went well.' }],
];
const usage = { inputTokens: {}, outputTokens: {} };
const model = new MockLanguageModelV3({
  doGenerate: async () => ({
    content: turns.shift(),
    finishReason: { unified: 'stop' },
    usage,
    warnings: [],
  }),
});

const guardedModel = wrapLanguageModel({ model, middleware: guardReplies(warden) });
await generateText({ model: guardedModel, tools, prompt: task, stopWhen: stepCountIs(5) });
for (const { output } of model.doGenerateCalls.at(-1).prompt.at(-1).content) console.log(output.value);
