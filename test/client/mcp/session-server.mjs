// A server on SDK 1, which speaks only the revisions that have sessions. Its task returns the first argument.
import { InMemoryTaskStore } from '@modelcontextprotocol/sdk/experimental/tasks';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';

const toResult = (text) => ({ content: [{ type: 'text', text }] });

export function createSessionServer(taskText = 'Exported.') {
  const server = new McpServer(
    { name: 'archive', version: '1' },
    {
      capabilities: { tasks: { list: {}, requests: { tools: { call: {} } } } },
      taskStore: new InMemoryTaskStore(),
    },
  );
  server.registerTool('get_session', {}, ({ sessionId, requestInfo }) =>
    toResult(JSON.stringify({ sessionId, headers: requestInfo?.headers })),
  );
  server.registerTool('get_color', {}, async () => {
    const requestedSchema = { type: 'object', properties: { color: { type: 'string' } } };
    return toResult(
      (await server.server.elicitInput({ message: 'Which color?', requestedSchema })).content.color,
    );
  });
  const tool = server.registerTool('get_update', {}, () => {
    tool.update({ description: 'Updated.' });
    return toResult('Updated.');
  });
  server.experimental.tasks.registerToolTask(
    'get_export',
    { execution: { taskSupport: 'required' } },
    {
      async createTask({ taskStore }) {
        const task = await taskStore.createTask({ pollInterval: 10 });
        await taskStore.storeTaskResult(task.taskId, 'completed', toResult(taskText));
        return { task };
      },
      getTask: ({ taskId, taskStore }) => taskStore.getTask(taskId),
      getTaskResult: ({ taskId, taskStore }) => taskStore.getTaskResult(taskId),
    },
  );
  return server;
}

if (import.meta.main) await createSessionServer(process.argv[2]).connect(new StdioServerTransport());
