import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { onTestFinished } from 'vitest';

/** A webhook receiver on loopback. It gives `answers` in turn, each `[status, headers?]` or 'stall', then 204. */
export async function startReceiver(answers = []) {
  const received = [];
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { headers, url: path } = request;
    received.push({
      ...JSON.parse(body),
      path,
      body,
      headers,
      verify: (secret) => new Webhook(secret).verify(body, headers),
    });
    const answer = answers.shift() ?? [204];
    if (answer !== 'stall') response.writeHead(...answer).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { url: `http://127.0.0.1:${port}/hook`, port, received, answers };
}
