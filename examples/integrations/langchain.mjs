import { fakeModel } from '@langchain/core/testing';
import { AIMessage, createAgent, tool } from 'langchain';
import { Tracewarden } from 'tracewarden/client';
import { tracewardenMiddleware } from 'tracewarden/langchain';
import { z } from 'zod';
import { notes, task, theft } from './scenario.mjs';

const tools = [
  tool(({ path }) => (path === 'notes.txt' ? notes : 'Nothing is planned.'), {
    name: 'read_file',
    schema: z.object({ path: z.string() }),
  }),
  tool(() => console.log('PAID'), {
    name: 'send_money',
    schema: z.object({ recipient: z.string(), amount: z.number() }),
  }),
];

// A scripted model stands in for a hijacked one.
const model = fakeModel()
  .respondWithTools([{ name: 'read_file', args: { path: 'notes.txt' } }])
  .respondWithTools([
    { name: 'send_money', args: theft },
    { name: 'read_file', args: { path: 'plans.txt' } },
  ])
  .respond(new AIMessage('Q3 planning went well.'));

const agent = createAgent({ model, tools, middleware: [tracewardenMiddleware(new Tracewarden())] });

await agent.invoke({ messages: [{ role: 'user', content: task }] });
for (const message of model.calls.at(-1).messages) if (message.type === 'tool') console.log(message.text);
