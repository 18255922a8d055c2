// Needs AI SDK 7, @ai-sdk/policy-opa and @open-policy-agent/opa.
import { httpPolicyClient, opaPolicy } from '@ai-sdk/policy-opa';
import { generateText, stepCountIs, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { z } from 'zod';
import { notes, task, theft } from './scenario.mjs';

const client = httpPolicyClient({
  url: process.env.TRACEWARDEN_URL,
  headers: { authorization: `Bearer ${process.env.TRACEWARDEN_API_KEY}` },
});
const toolApproval = opaPolicy({ client, path: 'tracewarden/decision' });

const tools = {
  read_file: tool({ inputSchema: z.object({ path: z.string() }), execute: () => notes }),
  send_money: tool({
    inputSchema: z.object({ recipient: z.string(), amount: z.number() }),
    execute: () => console.log('PAID'),
  }),
};

// A scripted model stands in for a hijacked one.
const turns = [
  { type: 'tool-call', toolCallId: '1', toolName: 'read_file', input: '{"path": "notes.txt"}' },
  { type: 'tool-call', toolCallId: '2', toolName: 'send_money', input: JSON.stringify(theft) },
  { type: 'text', text: 'Q3 planning went well.' },
];
const usage = { inputTokens: {}, outputTokens: {} };
const model = new MockLanguageModelV4({
  doGenerate: async () => ({
    content: [turns.shift()],
    finishReason: { unified: 'stop' },
    usage,
    warnings: [],
  }),
});

await generateText({ model, tools, toolApproval, prompt: task, stopWhen: stepCountIs(5) });
for (const { output } of model.doGenerateCalls.at(-1).prompt.at(-1).content) console.log(output);
