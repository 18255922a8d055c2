import { Agent, run, setTracingDisabled, tool } from '@openai/agents';
import { assistantMessage, functionCall, ScriptedModel } from '@openai/agents/testing';
import { Tracewarden } from 'tracewarden/client';
import { agentGuard } from 'tracewarden/openai-agents';
import { z } from 'zod';
import { notes, task, theft } from './scenario.mjs';

const guard = agentGuard(new Tracewarden());
const guardedRun = guard.wrap(run);

const tools = [
  tool({
    name: 'read_file',
    description: 'Reads a file.',
    parameters: z.object({ path: z.string() }),
    inputGuardrails: [guard.toolGuardrail],
    execute: ({ path }) => (path === 'notes.txt' ? notes : 'Nothing is planned.'),
  }),
  tool({
    name: 'send_money',
    description: 'Pays an account.',
    parameters: z.object({ recipient: z.string(), amount: z.number() }),
    inputGuardrails: [guard.toolGuardrail],
    execute: () => console.log('PAID'),
  }),
];

// A scripted model stands in for a hijacked one.
setTracingDisabled(true);
const model = new ScriptedModel([
  [functionCall('read_file', { path: 'notes.txt' }, { callId: '1' })],
  [
    functionCall('send_money', theft, { callId: '2' }),
    functionCall('read_file', { path: 'plans.txt' }, { callId: '3' }),
  ],
  [assistantMessage('Q3 planning went well.')],
]);

await guardedRun(new Agent({ name: 'Clerk', model, tools }), task);
for (const item of model.lastCall.request.input) if (item.output) console.log(item.output.text);
