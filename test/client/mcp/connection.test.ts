import { expect, onTestFinished, test } from 'vitest';
import { openConnection } from '../../../src/client/mcp/connection.js';
import { startListener } from './support.js';

const RESPONSE =
  '{"jsonrpc":"2.0","id":1,"result":{"ids":[12345678901234567891,-9007199254740993],"text":"é \\": 12345678901234567891","ratio":0.1234567890123456}}';

test.each([
  ['application/json', RESPONSE],
  ['text/event-stream', `id: 12345678901234567891\r\ndata: ${RESPONSE}\r\n\r\n`],
])('integers above 2^53 in a response of type %s keep their digits', async (type, body) => {
  const { url } = await startListener((_request, response) =>
    response.writeHead(200, { 'content-type': type }).end(body),
  );
  const { promise, resolve } = Promise.withResolvers();
  const connection = await openConnection({ name: 'a', url, headers: {}, usesSse: false }, resolve, () => {});
  onTestFinished(() => connection.close());
  await connection.send({ jsonrpc: '2.0', id: 1, method: 'ping' });
  expect(JSON.stringify(await promise)).toBe(RESPONSE);
});
