import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

export const exec = promisify(execFile);

/** A model provider on loopback. `answer` gives a JSON body, or a list of server-sent events. */
export async function startProvider(answer) {
  const server = createServer(async (request, response) => {
    const reply = await answer(JSON.parse((await text(request)) || '{}'));
    const isStream = Array.isArray(reply);
    const formatEvent = (data) =>
      `${data.type ? `event: ${data.type}\n` : ''}data: ${JSON.stringify(data)}\n\n`;
    response.setHeader('content-type', isStream ? 'text/event-stream' : 'application/json');
    response.end(isStream ? reply.map(formatEvent).join('') : JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}
